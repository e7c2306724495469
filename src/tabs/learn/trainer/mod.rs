//! The case trainer: it teaches new cases, and sets up and times known ones, on the virtual cube or on a real one.

pub mod algorithm_search;
mod commands;
mod smart_cube;
pub mod teaching;

use std::time::{Duration, Instant};

use self::algorithm_search::AlgorithmSearch;
use self::smart_cube::SmartDrill;
use self::teaching::{Answer, Phase};
use super::schedule::{self, Status, Workload};
use super::scrambler::Scrambler;
use super::training_sets::{TrainingSet, drill_name, goal_of, is_ticked};
use crate::components::attempt::{Attempt, AttemptState};
use crate::components::board::{Board, History};
use crate::components::coach::{self, Coach};
use crate::components::scroll::ListScroll;
use crate::context::input::RowIndex;
use crate::context::{Context, JobError, Tone};
use crate::cube::Cube;
use crate::cube::random::SeededRng;
use crate::event::Event;
use crate::method::SolvedPieces;
use crate::method::cases::Case;
use crate::method::drills::{Drill, Exercise};
use crate::puzzle::Moves;
use crate::tabs::KeyUse;
use crate::text::t;
use crate::timing::{AttemptClock, Cues, Millis, PhaseCount, Record, TimeSource, TrainerAttempt};

pub use commands::TrainerCommand;

/// On the virtual cube, a longer recognition time means that the user was away, so it is not stored.
const MAX_RECOGNITION: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub struct Trainer {
    pub set: TrainingSet,
    pub drills: Vec<Drill>,
    pub drill: Drill,
    pub board: Board,
    /// The attempt at `drill`. If it is a test and had help, it is stored as a failure.
    pub attempt: Attempt,
    pub phase: Phase,
    /// The case's solution, and how far the cube has followed it. `None` for the cross, and until the scramble is there.
    pub answer: Option<Answer>,
    /// The coach shows the answer for the cross, which has no algorithm.
    pub coach: Option<Coach>,
    pub last: Option<TrainerAttempt>,
    /// The selected row of the case list. `None` while the list is closed.
    pub list_row: Option<RowIndex>,
    pub list_scroll: ListScroll,
    /// It opens over the case list.
    pub search: Option<AlgorithmSearch>,
    scrambler: Scrambler,
    /// The phases of a case on a real cube. With two, a key press marks the end of recognition.
    real_phases: PhaseCount,
    /// `None` until the smart cube is turned during this case.
    smart: Option<SmartDrill>,
}

impl Trainer {
    /// `drills` must not be empty.
    pub fn new(
        set: TrainingSet,
        drills: Vec<Drill>,
        rng: &mut SeededRng,
        ctx: &mut Context,
    ) -> Trainer {
        let drill = pick_drill(set, &drills, None, rng, ctx);
        let mut scrambler = Scrambler::new();
        scrambler.request(Exercise::Drill(drill), rng, ctx);
        let size = Exercise::Drill(drill).size();
        let mut attempt = Attempt::new(Event::speed(size), TimeSource::Virtual);
        attempt.reset(None, ctx.now);
        Trainer {
            set,
            drills,
            drill,
            board: Board::new(History::new(Cube::solved(size))),
            attempt,
            phase: Phase::for_drill(drill, ctx),
            answer: None,
            coach: None,
            last: None,
            list_row: None,
            list_scroll: ListScroll::default(),
            search: None,
            scrambler,
            real_phases: PhaseCount::TWO,
            smart: None,
        }
    }

    pub fn scramble(&self) -> Option<&Moves> {
        self.scrambler.scramble.as_ref()
    }

    pub fn is_real(&self) -> bool {
        self.attempt.source != TimeSource::Virtual
    }

    /// The case that is selected in the list, or else the one being trained. `None` for the cross.
    pub fn case(&self) -> Option<Case> {
        self.list_row.map_or(self.drill, |row| self.drills[row]).case()
    }

    /// Whether the list of cases, or that of the algorithms found, is on screen in place of the case.
    pub fn shows_list(&self) -> bool {
        self.list_row.is_some() || self.search.is_some()
    }

    pub fn phases(&self) -> PhaseCount {
        if self.drill == Drill::Cross { PhaseCount::ONE } else { self.real_phases }
    }

    /// On a real cube the case is hidden until the timer starts, or there would be nothing to recognise.
    pub fn hides_case(&self) -> bool {
        let is_revealed =
            self.attempt.is_running() || self.attempt.was_helped || self.phase != Phase::Test;
        self.is_real() && self.drill != Drill::Cross && !is_revealed
    }

    /// Gives up timing recognition, because the case is no longer on screen.
    pub fn cancel_recognition(&mut self) {
        self.attempt.shown_at = None;
    }

    pub fn key_use(&self) -> KeyUse<'_> {
        match self.attempt.source {
            _ if self.shows_list() || self.phase == Phase::Result => KeyUse::Commands,
            TimeSource::Virtual => KeyUse::Board(&self.board),
            _real_cube => KeyUse::Stopwatch(&self.attempt),
        }
    }

    pub fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        let tick = self.attempt.next_change(ctx);
        self.board.next_frame(ctx).into_iter().chain(tick).min().filter(|_| !self.shows_list())
    }

    /// Collects the scramble and updates the coach. Fails if the scramble could not be made.
    pub fn after_input(&mut self, ctx: &mut Context) -> Result<(), JobError> {
        if self.scrambler.apply_if_ready(&mut self.board, ctx)? {
            self.find_answer(ctx);
            if !self.is_real() {
                self.attempt.clock = AttemptClock::default();
                self.attempt.shown_at = (!self.shows_list()).then_some(ctx.now);
            }
        }
        if let Some(search) = &mut self.search {
            search.poll(ctx)?;
        }
        self.match_hold(ctx);
        if let Some(answer) = &mut self.answer {
            answer.follow(&self.board);
        }
        coach::follow_or_close(&mut self.coach, self.board.history(), ctx);
        Ok(())
    }

    fn find_answer(&mut self, ctx: &Context) {
        let Drill::Case(case) = self.drill else { return };
        let start = self.board.history().start_cube();
        let custom = ctx.records.custom_algorithms();
        self.answer = Answer::new(case.algorithm(&custom), goal_of(case, self.set), start);
    }

    /// Whether every move of the answer is on screen.
    pub fn shows_answer(&self) -> bool {
        self.phase == Phase::Moves || self.attempt.was_helped
    }

    /// Stores a failure if the user has begun a test or has seen its answer.
    pub fn abandon(&mut self, ctx: &mut Context) {
        let is_begun = !self.scrambler.is_waiting() && !self.board.history().all_moves().is_empty();
        if self.phase != Phase::Result && (is_begun || self.attempt.was_helped) {
            self.record(ctx);
        }
    }

    pub fn close_search(&mut self, ctx: &mut Context) {
        if let Some(search) = self.search.take() {
            search.cancel(ctx);
        }
    }

    fn is_done(&self, ctx: &Context) -> bool {
        let cube = self.board.cube();
        match self.drill {
            Drill::Cross => SolvedPieces::new(cube).cross_edges(ctx.white_face()) == 4,
            Drill::Case(case) => goal_of(case, self.set).is_reached_on(ctx.white_face(), cube),
        }
    }

    fn record(&mut self, ctx: &mut Context) {
        let attempt = &self.attempt;
        let recognition =
            attempt.recognition_time().filter(|&time| self.is_real() || time <= MAX_RECOGNITION);
        // A real cube's clock runs during recognition too, while the virtual cube's starts with the first turn.
        let timed_recognition = recognition.filter(|_| self.is_real()).unwrap_or_default();
        let execution = attempt.elapsed(ctx.now).saturating_sub(timed_recognition);
        let failed = attempt.state() != AttemptState::Solved || attempt.was_helped;
        // Only a test can be failed, and only by someone who has been taught the case or has solved it.
        if failed && (self.phase != Phase::Test || Status::of(self.drill, ctx) == Status::New) {
            return;
        }
        let stored = TrainerAttempt {
            ms: execution.as_millis() as Millis,
            // Before a test, the case is named on screen.
            recognition: recognition
                .filter(|_| self.phase == Phase::Test)
                .map(|time| time.as_millis() as Millis),
            failed,
            date: Some(ctx.records.date),
            cues: self.phase.cues(),
            ..TrainerAttempt::new(ctx.records.new_id(), drill_name(self.drill))
        };
        ctx.records.add(Record::TrainerAttempt(stored.clone()));
        self.last = Some(stored);
        self.announce_schedule(ctx);
    }

    /// After a case that was done without cues, says when it comes back, and whether that is all for today.
    fn announce_schedule(&self, ctx: &mut Context) {
        let (Drill::Case(case), Status::Known { days_left, .. }) =
            (self.drill, Status::of(self.drill, ctx))
        else {
            return;
        };
        let active = active_drills(self.set, &self.drills, ctx);
        let Workload { due, new, next_due_in, .. } = Workload::of(&active, ctx);
        let is_enough = due == 0 && (new == 0 || !may_teach(self.set, &self.drills, ctx));
        let message = match next_due_in.filter(|_| is_enough) {
            Some(days) => t!(ctx.text, TrainEnough, days),
            None => t!(ctx.text, TrainRight, case = ctx.text.case(case), days = days_left),
        };
        ctx.notify(Tone::Good, message);
    }

    /// A case that has just been done with every move shown comes again at once, with fewer cues.
    fn next_case(&mut self, rng: &mut SeededRng, ctx: &mut Context) {
        let is_just_taught =
            self.phase.cues() == Cues::Moves && self.attempt.state() == AttemptState::Solved;
        let drill = match is_just_taught {
            true => self.drill,
            false => pick_drill(self.set, &self.drills, Some(self.drill), rng, ctx),
        };
        self.train(drill, rng, ctx);
    }

    fn train(&mut self, drill: Drill, rng: &mut SeededRng, ctx: &mut Context) {
        self.drill = drill;
        self.phase = Phase::for_drill(drill, ctx);
        self.answer = None;
        self.smart = None;
        self.attempt.reset(None, ctx.now);
        self.coach = None;
        self.list_row = None;
        self.close_search(ctx);
        self.scrambler.request(Exercise::Drill(drill), rng, ctx);
    }
}

/// Cases that the user or a review has picked are taught however many have been taught today.
fn may_teach(set: TrainingSet, drills: &[Drill], ctx: &Context) -> bool {
    let is_picked =
        set == TrainingSet::FromReview || active_drills(set, drills, ctx).len() < drills.len();
    is_picked || schedule::can_teach_more(drills, ctx)
}

fn pick_drill(
    set: TrainingSet,
    drills: &[Drill],
    last: Option<Drill>,
    rng: &mut SeededRng,
    ctx: &Context,
) -> Drill {
    schedule::pick(&active_drills(set, drills, ctx), last, may_teach(set, drills, ctx), rng, ctx)
}

/// The ticked drills, or all of them if none is ticked. Ticks do not apply to the cases that a review picked.
pub fn active_drills(set: TrainingSet, drills: &[Drill], ctx: &Context) -> Vec<Drill> {
    let ticked: Vec<_> = drills.iter().copied().filter(|&drill| is_ticked(drill, ctx)).collect();
    if ticked.is_empty() || set == TrainingSet::FromReview { drills.to_vec() } else { ticked }
}
