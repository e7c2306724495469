//! Teaches the beginner's method. The user may make any moves, as long as what was solved ends up solved again.
//!
//! Whenever that is so, the tutor records a [`Checkpoint`] and works out the next step from there.

use strum::{VariantArray, VariantNames};

use super::{CoachOptions, CurrentStep, moves_back_to};
use crate::components::board::History;
use crate::components::move_guide::MoveGuide;
use crate::cube::{Cube, Move, Sequence};
use crate::method::beginner::{self, BeginnerProgress, Example};
use crate::method::{self, Colour, MethodStage, Step};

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
    /// The stage's rules.
    Try,
    /// Only the stage's goal.
    Alone,
}

/// How much of the current step is revealed. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintLevel {
    None,
    Piece,
    Rule,
    Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FinishedStage {
    pub stage: MethodStage,
    /// The help that the user had. Unless every move was shown, it is `Try` after a hint and `Alone` without one.
    pub help: HelpLevel,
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
    pub moves_back: Option<Sequence>,
    /// The tutor pauses after each stage, until the user goes on.
    pub paused_after: Option<FinishedStage>,
    hinted_stages: Vec<MethodStage>,
}

/// A point in the history at which everything solved so far is intact, with the step that comes next.
#[derive(Debug)]
struct Checkpoint {
    position: usize,
    cube: Cube,
    progress: BeginnerProgress,
    step: Option<Step>,
    guide: MoveGuide,
}

impl Checkpoint {
    fn new(cube: &Cube, position: usize, progress: BeginnerProgress) -> Checkpoint {
        let step = beginner::next_step(cube, progress);
        let moves = step.as_ref().map(Step::all_moves).unwrap_or_default();
        let guide = MoveGuide::new(cube.into(), moves.into(), false);
        Checkpoint { position, cube: cube.clone(), progress, step, guide }
    }
}

impl HelpLevel {
    /// The help that the user has in fact had, after choosing this level.
    pub fn taken(self, took_hints: bool) -> HelpLevel {
        match self {
            HelpLevel::Show => HelpLevel::Show,
            HelpLevel::Try | HelpLevel::Alone if took_hints => HelpLevel::Try,
            HelpLevel::Try | HelpLevel::Alone => HelpLevel::Alone,
        }
    }

    fn first_hint_level(self) -> HintLevel {
        if self == HelpLevel::Show { HintLevel::Moves } else { HintLevel::None }
    }
}

impl Tutor {
    /// `cube` is the cube at `position` in the history.
    pub fn new(cube: &Cube, position: usize, options: CoachOptions, white: Colour) -> Tutor {
        let progress = BeginnerProgress::new(cube, method::base_colour(cube, white));
        Tutor {
            options,
            white,
            checkpoints: vec![Checkpoint::new(cube, position, progress)],
            seen_moves: Vec::new(),
            hint_level: options.help.first_hint_level(),
            moves_back: None,
            paused_after: None,
            hinted_stages: Vec::new(),
        }
    }

    fn latest(&self) -> &Checkpoint {
        &self.checkpoints[self.checkpoints.len() - 1]
    }

    pub fn progress(&self) -> BeginnerProgress {
        self.latest().progress
    }

    pub fn is_finished(&self) -> bool {
        let is_past_last = self.options.last_stage.is_some_and(|last| self.progress().stage > last);
        is_past_last || self.latest().cube.is_solved()
    }

    pub fn was_unaided(&self) -> bool {
        self.options.help != HelpLevel::Show && self.hinted_stages.is_empty()
    }

    pub(super) fn current_step(&self) -> Option<CurrentStep<'_>> {
        let Checkpoint { step, guide, .. } = self.latest();
        let step = step.as_ref().filter(|_| self.paused_after.is_none() && !self.is_finished())?;
        Some(CurrentStep { step, moves_done: guide.done, guide })
    }

    /// The user's cube after the step's set-up moves, to illustrate the step's rule.
    pub fn example(&self) -> Option<Example> {
        Some(Example::from_step(self.current_step()?.step, &self.latest().cube))
    }

    /// Whether solved pieces have been out of place for too long for this to be the middle of an algorithm.
    pub fn has_lost_progress(&self) -> bool {
        let is_twisting = self.progress().stage == MethodStage::Twist;
        let limit = if is_twisting { MAX_TWIST_DETOUR } else { MAX_DETOUR };
        self.moves_back.as_ref().is_some_and(|back| back.len() > limit)
    }

    pub fn shows_moves_back(&self) -> bool {
        self.moves_back.is_some() && (self.hint_level > HintLevel::None || self.has_lost_progress())
    }

    pub fn has_next_hint(&self) -> bool {
        match self.moves_back {
            Some(_) => !self.shows_moves_back() && !self.is_finished(),
            None => self.hint_level < HintLevel::Moves && self.current_step().is_some(),
        }
    }

    pub fn give_hint(&mut self) {
        let has_piece = self.latest().step.as_ref().is_some_and(|step| !step.pieces.is_empty());
        self.hint_level = match self.hint_level {
            HintLevel::None if has_piece || self.moves_back.is_some() => HintLevel::Piece,
            HintLevel::None | HintLevel::Piece => HintLevel::Rule,
            HintLevel::Rule | HintLevel::Moves => HintLevel::Moves,
        };
        self.hinted_stages.push(self.progress().stage);
    }

    /// Catches up with the board. Returns the stages that have just been finished.
    pub fn follow(&mut self, history: &History) -> Vec<FinishedStage> {
        let start = self.checkpoints[0].position;
        let Some(later) = history.applied_moves().get(start..) else {
            self.restart(history);
            return Vec::new();
        };
        let moves: Vec<Move> = later.iter().filter_map(|timed| timed.turn.as_cube_move()).collect();
        let is_on_track = |latest: &mut Checkpoint| latest.guide.follow(history.state());
        if moves == self.seen_moves
            && (self.moves_back.is_some() || self.checkpoints.last_mut().is_some_and(is_on_track))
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
        let fresh = Tutor::new(history.cube(), history.position(), self.options, self.white);
        *self = Tutor { hinted_stages: std::mem::take(&mut self.hinted_stages), ..fresh };
    }

    /// Goes through the moves since the latest checkpoint, and adds one wherever the solved pieces are intact again.
    fn replay_from_checkpoint(&mut self, history: &History) -> Vec<FinishedStage> {
        let mut finished = Vec::new();
        let mut cube = self.latest().cube.clone();
        let mut last_on_track = self.latest().position;
        self.follow_step(&cube);
        for (position, &turn) in
            (1..).zip(&history.applied_turns().to_sequence()).skip(last_on_track)
        {
            cube.apply(turn);
            self.paused_after = None;
            let before = self.progress();
            if self.follow_step(&cube) {
                last_on_track = position;
            } else if before.is_kept_by(&cube) {
                last_on_track = position;
                let checkpoint = Checkpoint::new(&cube, position, before.advance(&cube));
                let is_newly_solved = cube.is_solved() && !self.latest().cube.is_solved();
                if checkpoint.progress.stage > before.stage || is_newly_solved {
                    let stage = before.stage;
                    let help = self.options.help.taken(self.hinted_stages.contains(&stage));
                    self.paused_after = Some(FinishedStage { stage, help });
                    finished.extend(self.paused_after);
                }
                self.add_checkpoint(checkpoint);
            }
        }
        let back = moves_back_to(last_on_track, history);
        self.moves_back = Some(back).filter(|back| !back.is_empty());
        finished
    }

    /// Updates the step's progress. Returns whether `cube` is on the step's path and has moves left to make.
    fn follow_step(&mut self, cube: &Cube) -> bool {
        let Some(Checkpoint { guide, .. }) = self.checkpoints.last_mut() else { return false };
        guide.follow(&cube.into()) && guide.done < guide.moves.len()
    }

    /// A hint is kept if its step is unfinished, and the new step has the same piece and rule.
    fn add_checkpoint(&mut self, checkpoint: Checkpoint) {
        let rule_and_pieces = |checkpoint: &Checkpoint| {
            checkpoint.step.as_ref().map(|step| (step.reason, step.pieces.clone()))
        };
        let is_step_done = self.latest().guide.remaining().is_empty();
        if is_step_done || rule_and_pieces(&checkpoint) != rule_and_pieces(self.latest()) {
            self.hint_level = self.options.help.first_hint_level();
        }
        self.checkpoints.push(checkpoint);
    }
}
