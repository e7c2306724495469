//! Teaches a course. The user may make any moves, as long as what was solved ends up solved again.
//!
//! Whenever that is so, the tutor records a [`Checkpoint`] and works out the next step from there.

use strum::{VariantArray, VariantNames};

use super::{CoachOptions, CurrentStep, Detour};
use crate::components::board::History;
use crate::components::move_guide::MoveGuide;
use crate::cube::{Cube, Face, Layers, Move, Sequence};
use crate::method::course::{self, Diagnosis, Mistake, MistakeKind, Progress};
use crate::method::cube3::Piece;
use crate::method::{self, Colour, Course, MethodStage, Step};

/// How many moves solved pieces may stay out of place. It is longer than any algorithm that a beginner may know.
const MAX_DETOUR: usize = 16;
/// The same for the last stage. Other ways of twisting the corners keep the first two layers broken throughout it.
const MAX_TWIST_DETOUR: usize = 60;

/// How much the tutor shows before the user asks for a hint.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum HelpLevel {
    /// Every move.
    #[default]
    Show,
    /// Every instruction, but not how far to turn.
    Try,
    /// Only the stage's goal.
    Alone,
}

/// How much of the current step is revealed. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintLevel {
    None,
    Instruction,
    Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FinishedStage {
    pub stage: MethodStage,
    /// The help that the user had. A hint makes `Alone` count as `Try`.
    pub help: HelpLevel,
}

/// A departure from the instruction on screen that left the earlier stages intact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Move { made: Move, wanted: Move },
    Algorithm(MistakeKind),
    OtherMoves,
    LostPetal,
}

#[derive(Debug)]
pub struct Tutor {
    options: CoachOptions,
    white: Colour,
    /// The latest is last. There is always at least one.
    checkpoints: Vec<Checkpoint>,
    /// The moves since the first checkpoint, as `follow` last saw them. Comparing them shows what has been undone.
    seen_moves: Vec<Move>,
    pub hint_level: HintLevel,
    /// `None` while the cube is at the latest checkpoint, or part of the way through its step.
    pub(super) detour: Option<Detour>,
    /// The tutor pauses after each stage, until the user goes on.
    pub paused_after: Option<FinishedStage>,
}

/// A point in the history at which everything solved so far is intact, with the step that comes next.
#[derive(Debug)]
struct Checkpoint {
    position: usize,
    cube: Cube,
    progress: Progress,
    step: Option<Step>,
    guide: MoveGuide,
    /// The slip that led here.
    slip: Option<Slip>,
}

impl Checkpoint {
    fn new(cube: &Cube, position: usize, progress: Progress, focus: &[Piece]) -> Checkpoint {
        let step = course::next_step(cube, progress, focus);
        let moves = step.as_ref().map(Step::all_moves).unwrap_or_default();
        let guide = MoveGuide::new(cube.into(), moves.into(), false);
        Checkpoint { position, cube: cube.clone(), progress, step, guide, slip: None }
    }

    /// Updates the guide, and returns whether `cube` is on the step's path. While a piece is hidden in the middle of
    /// a rule, the user may turn the top any number of times before finding the right amount.
    fn follow(&mut self, cube: &Cube) -> bool {
        let state = cube.into();
        let index = self.step.as_ref().and_then(Step::adjustment_index);
        self.guide.follow(&state)
            || index.is_some_and(|index| self.guide.follow_wrong_amount(&state, index))
    }
}

impl HelpLevel {
    /// The help that the user has in fact had, after choosing this level.
    pub fn taken(self, took_hints: bool) -> HelpLevel {
        if took_hints { self.min(HelpLevel::Try) } else { self }
    }

    fn first_hint_level(self) -> HintLevel {
        match self {
            HelpLevel::Show => HintLevel::Moves,
            HelpLevel::Try => HintLevel::Instruction,
            HelpLevel::Alone => HintLevel::None,
        }
    }
}

impl Tutor {
    /// `cube` is the cube at `position` in the history.
    pub fn new(
        course: Course,
        cube: &Cube,
        position: usize,
        options: CoachOptions,
        white: Colour,
    ) -> Tutor {
        let progress = method::judge_progress(course, cube, white);
        Tutor {
            options,
            white,
            checkpoints: vec![Checkpoint::new(cube, position, progress, &[])],
            seen_moves: Vec::new(),
            hint_level: options.help.first_hint_level(),
            detour: None,
            paused_after: None,
        }
    }

    fn latest(&self) -> &Checkpoint {
        &self.checkpoints[self.checkpoints.len() - 1]
    }

    pub fn progress(&self) -> Progress {
        self.latest().progress
    }

    pub fn is_finished(&self) -> bool {
        let is_past_last = self.options.last_stage.is_some_and(|last| self.progress().stage > last);
        is_past_last || self.latest().cube.is_solved()
    }

    pub fn was_helped(&self) -> bool {
        self.options.was_helped
    }

    /// Whether the user is meant to follow the step on screen, and not to find a way of their own.
    pub fn is_leading(&self) -> bool {
        self.hint_level == HintLevel::Moves || self.options.help == HelpLevel::Try
    }

    /// A slip is mentioned until the user makes the next right move.
    pub fn slip(&self) -> Option<Slip> {
        self.latest().slip.filter(|_| self.latest().guide.done == 0)
    }

    /// The cube before the current step.
    pub fn step_start(&self) -> &Cube {
        &self.latest().cube
    }

    pub(super) fn current_step(&self) -> Option<CurrentStep<'_>> {
        let Checkpoint { step, guide, .. } = self.latest();
        let step = step.as_ref().filter(|_| self.paused_after.is_none() && !self.is_finished())?;
        Some(CurrentStep { step, moves_done: guide.done, guide })
    }

    /// Whether solved pieces have been out of place for too long for this to be the middle of an algorithm.
    pub fn has_lost_progress(&self) -> bool {
        let limit = if self.progress().stage.is_twist() { MAX_TWIST_DETOUR } else { MAX_DETOUR };
        self.detour.as_ref().is_some_and(|detour| detour.moves_back.len() > limit)
    }

    pub fn shows_detour(&self) -> bool {
        self.detour.as_ref().is_some_and(|detour| {
            let is_certain = matches!(&detour.diagnosis, Diagnosis::Mistake(one) if one.is_certain);
            is_certain || self.hint_level > HintLevel::None || self.has_lost_progress()
        })
    }

    pub fn has_next_hint(&self) -> bool {
        match self.detour {
            Some(_) => !self.shows_detour() && !self.is_finished(),
            None => self.hint_level < HintLevel::Moves && self.current_step().is_some(),
        }
    }

    pub fn give_hint(&mut self) {
        self.hint_level = match self.hint_level {
            HintLevel::None => HintLevel::Instruction,
            HintLevel::Instruction | HintLevel::Moves => HintLevel::Moves,
        };
        self.options.was_helped = true;
    }

    /// Catches up with the board. Returns the stages that have just been finished.
    pub fn follow(&mut self, history: &History) -> Vec<FinishedStage> {
        let start = self.checkpoints[0].position;
        let Some(later) = history.applied_moves().get(start..) else {
            self.restart(history);
            return Vec::new();
        };
        let moves: Vec<Move> = later.iter().filter_map(|timed| timed.turn.as_cube_move()).collect();
        let is_on_track = |latest: &mut Checkpoint| latest.follow(history.cube());
        if moves == self.seen_moves
            && (self.detour.is_some() || self.checkpoints.last_mut().is_some_and(is_on_track))
        {
            return Vec::new();
        }
        // Drop the checkpoints whose moves have been undone.
        let kept = self.seen_moves.iter().zip(&moves).take_while(|(old, new)| old == new).count();
        self.checkpoints.retain(|checkpoint| checkpoint.position <= start + kept);
        let Checkpoint { cube, position, .. } = self.latest();
        if cube.clone().after(&moves[position - start..]) != *history.cube() {
            self.restart(history);
            return Vec::new();
        }
        self.seen_moves = moves;
        self.paused_after = None;
        self.replay_from_checkpoint(history)
    }

    /// Starts again from the current cube, when the history was replaced or undone past the first checkpoint.
    fn restart(&mut self, history: &History) {
        let (course, cube) = (self.progress().course(), history.cube());
        *self = Tutor::new(course, cube, history.position(), self.options, self.white);
    }

    /// Goes through the moves since the latest checkpoint, and adds one wherever the solved pieces are intact again.
    fn replay_from_checkpoint(&mut self, history: &History) -> Vec<FinishedStage> {
        let mut finished = Vec::new();
        let mut cube = self.latest().cube.clone();
        let mut last_on_track = self.latest().position;
        self.follow_step(&cube);
        let moves = history.applied_turns().to_sequence();
        for (position, &turn) in (1..).zip(&moves).skip(last_on_track) {
            cube.apply(turn);
            self.paused_after = None;
            let before = self.progress();
            if self.follow_step(&cube) && !self.is_finished_early(&cube) {
                last_on_track = position;
            } else if before.is_kept_by(&cube) {
                let mut checkpoint =
                    Checkpoint::new(&cube, position, before.advance(&cube), self.focus());
                let is_newly_solved = cube.is_solved() && !self.latest().cube.is_solved();
                if checkpoint.progress.stage > before.stage || is_newly_solved {
                    let stage = before.stage;
                    let help = self.options.help.taken(self.options.was_helped);
                    self.paused_after = Some(FinishedStage { stage, help });
                    finished.extend(self.paused_after);
                }
                let made = &moves[..position];
                checkpoint.slip = self.find_slip(made, last_on_track, checkpoint.progress, history);
                last_on_track = position;
                self.add_checkpoint(checkpoint);
            }
        }
        let detour = Detour::new(last_on_track, Diagnosis::Unknown, history);
        self.detour = (!detour.moves_back.is_empty()).then(|| {
            match self.diagnose(&moves, last_on_track, history) {
                Diagnosis::Mistake(mistake) => {
                    Detour::new(mistake.position, Diagnosis::Mistake(mistake), history)
                }
                diagnosis => Detour { diagnosis, ..detour },
            }
        });
        finished
    }

    /// A user who sees no moves may finish a stage in the middle of its step, as by `R U R'` without Righty's last `U'`.
    fn is_finished_early(&self, cube: &Cube) -> bool {
        let progress = self.progress();
        self.hint_level == HintLevel::None
            && !progress.stage.is_twist()
            && progress.is_kept_by(cube)
            && progress.advance(cube).stage > progress.stage
    }

    /// Explains the `moves` after the first `on_track`, which have left the latest step.
    fn diagnose(&self, moves: &[Move], on_track: usize, history: &History) -> Diagnosis {
        let Checkpoint { position, progress, step, guide, .. } = self.latest();
        let shown = step.as_ref().filter(|_| self.is_leading());
        // While the user follows a step, earlier work may be out of place. It was intact at the checkpoint.
        let diagnosis =
            course::diagnose(history.start_cube(), moves, *position..on_track, *progress, shown);
        let is_setting_up = |step: &&Step| {
            step.part_at(guide.done).is_some_and(|(part, _)| step.is_set_up(&step.parts[part]))
        };
        // If the set-up was skipped, that comes before any slip within the algorithm. The twists name their own.
        let has_begun = match &diagnosis {
            Diagnosis::Mistake(mistake) => {
                mistake.kind != MistakeKind::Mirror && !progress.stage.is_twist()
            }
            Diagnosis::Unfinished(_) => true,
            Diagnosis::Unknown => false,
        };
        let skipped = shown.filter(is_setting_up).filter(|_| has_begun);
        skipped
            .and_then(|step| Mistake::wrong_hold(step, on_track))
            .map_or(diagnosis, Diagnosis::Mistake)
    }

    /// Judges `moves` that have left the step after the first `on_track`, and have led to `reached`.
    fn find_slip(
        &self,
        moves: &[Move],
        on_track: usize,
        reached: Progress,
        history: &History,
    ) -> Option<Slip> {
        let (before, wanted) = (self.progress(), self.step_move()?);
        let stray = Sequence::from(moves[on_track..].to_vec()).simplified(history.cube().size());
        // In the last layer, the count also rises by chance.
        let is_counted = before.stage == MethodStage::Daisy || before.stage.is_piece_by_piece();
        let is_progress = reached.stage > before.stage || is_counted && reached.done > before.done;
        let is_only_lining_up =
            stray.iter().all(|turn| turn.face.axis() == Face::U || turn.layers == Layers::Whole);
        match stray[..] {
            _ if self.hint_level == HintLevel::None || is_progress => None,
            _ if before.stage == MethodStage::Daisy && reached.done < before.done => {
                Some(Slip::LostPetal)
            }
            [made] if self.hint_level == HintLevel::Moves => Some(Slip::Move { made, wanted }),
            _ if is_only_lining_up => self.slip(),
            _ => Some(match self.diagnose(moves, on_track, history) {
                Diagnosis::Mistake(mistake) if mistake.is_certain => Slip::Algorithm(mistake.kind),
                _ => Slip::OtherMoves,
            }),
        }
    }

    /// The move with which the step goes on from where the cube last followed it.
    pub(super) fn step_move(&self) -> Option<Move> {
        self.latest().guide.remaining().first()?.as_cube_move()
    }

    /// The pieces to stay with: those on screen, or those for which the user has just finished a step.
    fn focus(&self) -> &[Piece] {
        let Checkpoint { step, guide, .. } = self.latest();
        let is_followed = self.hint_level > HintLevel::None || guide.remaining().is_empty();
        step.as_ref().filter(|_| is_followed).map_or(&[], |step| &step.pieces)
    }

    /// Updates the step's progress. Returns whether `cube` is on the step's path and has moves left to make.
    fn follow_step(&mut self, cube: &Cube) -> bool {
        let Some(latest) = self.checkpoints.last_mut() else { return false };
        latest.follow(cube) && latest.guide.done < latest.guide.moves.len()
    }

    /// A hint stays until its piece is done, or in the last layer until its step is.
    fn add_checkpoint(&mut self, checkpoint: Checkpoint) {
        let latest = self.latest();
        let [old, new] =
            [latest, &checkpoint].map(|one| one.step.as_ref().map(|step| &step.pieces));
        let is_step_done = old.is_some_and(Vec::is_empty) && latest.guide.remaining().is_empty();
        if is_step_done || old != new || checkpoint.progress.stage != latest.progress.stage {
            self.hint_level = self.options.help.first_hint_level();
        }
        self.checkpoints.push(checkpoint);
    }
}
