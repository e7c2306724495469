//! A lesson on a smart cube. It starts from the cube as it is, unless the cube is already past what the lesson teaches.
//! Then the user is first led to the lesson's own scramble.

use super::{Lesson, LessonCommand};
use crate::components::board::{BoardCommand, History};
use crate::components::coach::{Coach, CoachOptions, CubeKind};
use crate::components::smart_cube::{GuideStatus, Mirror, ScrambleGuide};
use crate::context::{Context, JobError, WorkerId};
use crate::cube::random::SeededRng;
use crate::cube::{Cube, Move};
use crate::method::drills::Exercise;
use crate::method::hold::Hold;
use crate::method::{self, Course};
use crate::tabs::learn::course::MenuItem;

#[derive(Debug, Default)]
pub struct SmartLesson {
    mirror: Mirror,
    /// The cube is not ready for the lesson yet.
    pub is_setting_up: bool,
    /// `None` until the scramble is there.
    pub guide: Option<ScrambleGuide>,
}

impl Lesson {
    pub fn on_smart_cube(
        item: MenuItem,
        real: Cube,
        options: CoachOptions,
        rng: &mut SeededRng,
        ctx: &mut Context,
    ) -> Lesson {
        let options = CoachOptions { cube_kind: CubeKind::Smart, ..options };
        let mut lesson = Lesson::new(item, History::new(real), options);
        let is_setting_up = !lesson.can_start(ctx);
        lesson.smart = Some(SmartLesson { is_setting_up, ..SmartLesson::default() });
        if is_setting_up {
            let stage = options.last_stage.unwrap_or(lesson.course().stages()[0]);
            lesson.scrambler.request(Exercise::Stage(stage), rng, ctx);
        }
        lesson
    }

    fn course(&self) -> Course {
        self.item.course().unwrap_or(Course::Beginner)
    }

    pub fn is_setting_up(&self) -> bool {
        self.smart.as_ref().is_some_and(|smart| smart.is_setting_up)
    }

    /// Whether the cube on the board still needs what the lesson teaches. A whole solve has to start from the beginning.
    pub fn can_start(&self, ctx: &Context) -> bool {
        let (cube, course) = (self.board.cube(), self.course());
        let stage = method::judge_progress(course, cube, ctx.white_face()).stage;
        let latest = self.options.last_stage.unwrap_or(course.stages()[0]);
        !cube.is_solved() && (stage <= latest || matches!(self.item, MenuItem::CoachMine(_)))
    }

    pub(super) fn end_set_up(&mut self) {
        self.smart = Some(SmartLesson::default());
        self.board.clear_history();
        self.coach = Some(Coach::new(self.options, WorkerId::LearnCoach));
        (self.elapsed, self.last_command_at) = Default::default();
    }

    /// Collects the scramble, and ends the set-up once the cube has reached it.
    pub(super) fn follow_set_up(
        &mut self,
        turn: Option<Move>,
        ctx: &mut Context,
    ) -> Result<(), JobError> {
        let Some(smart) = &mut self.smart else { return Ok(()) };
        if let Some(scramble) = self.scrambler.poll(ctx)? {
            let target = Cube::solved(self.board.cube().size()).after(&scramble);
            smart.guide = Some(ScrambleGuide::for_state(&target, WorkerId::LearnSetUp));
        }
        let Some(guide) = &mut smart.guide else { return Ok(()) };
        guide.follow(ctx.smart_cube(), turn, ctx);
        if guide.status() == GuideStatus::Done {
            self.end_set_up();
        }
        Ok(())
    }

    /// Catches up with the smart cube. `turn` is the sensed turn that has just been made, if any.
    pub fn follow_cube(&mut self, turn: Option<Move>, ctx: &mut Context) {
        let (Some(real), Some(smart)) = (ctx.smart_cube(), &mut self.smart) else { return };
        let history = self.board.history();
        let position = turn.and_then(|turn| smart.mirror.position_before(turn, &real, history));
        match turn.zip(position) {
            // The move was shown with the keys, and the user has now copied it.
            _ if Mirror::shows(history.state(), &real) => smart.mirror = Mirror::default(),
            Some((turn, position)) => self.mirror_turn(turn, position, ctx),
            None => {
                smart.mirror = Mirror::default();
                self.board.replace(History::new(Hold::of(history.cube()).rotate(&real)));
            }
        }
        if self.is_setting_up() && self.follow_set_up(turn, ctx).is_err() {
            ctx.notify_job_failed();
        }
    }

    fn mirror_turn(&mut self, turn: Move, position: usize, ctx: &mut Context) {
        if position != self.board.history().position() {
            self.board.run(BoardCommand::GoTo(position), Default::default(), ctx);
            let _ = self.after_input(ctx);
        }
        let coach = self.coach.as_ref().filter(|_| !self.is_setting_up());
        let expected = coach.map(Coach::upcoming_moves).unwrap_or_default();
        let Some(smart) = &mut self.smart else { return };
        let command = smart.mirror.command(turn, self.board.cube(), &expected);
        if self.is_setting_up() {
            self.board.run(command, Default::default(), ctx);
        } else {
            self.introducing = None;
            self.run(LessonCommand::Board(command), ctx);
        }
    }
}
