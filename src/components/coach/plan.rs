//! A solution whose steps are worked out in advance, and which the user follows a move at a time.

use super::{CurrentStep, Detour};
use crate::components::board::History;
use crate::components::move_guide::MoveGuide;
use crate::context::{Context, Tone};
use crate::cube::Cube;
use crate::method::course::Diagnosis;
use crate::method::{MethodStage, Step};

#[derive(Debug)]
pub struct Plan {
    steps: Vec<Step>,
    guide: MoveGuide,
    /// The history's position when the cube last matched the plan.
    last_on_track: usize,
    /// `None` while the cube matches the plan.
    pub(super) detour: Option<Detour>,
}

impl Plan {
    /// `cube` is the cube at `position` in the history.
    pub fn new(
        cube: &Cube,
        position: usize,
        mut steps: Vec<Step>,
        last_stage: Option<MethodStage>,
    ) -> Plan {
        steps.retain(|step| last_stage.is_none_or(|last| step.stage <= last));
        let moves = steps.iter().flat_map(|step| step.all_moves().to_vec()).collect();
        let guide = MoveGuide::new(cube.into(), moves, false);
        Plan { steps, guide, last_on_track: position, detour: None }
    }

    /// `None` when all the moves are made.
    pub(super) fn current_step(&self) -> Option<CurrentStep<'_>> {
        let mut moves_done = self.guide.done;
        for step in &self.steps {
            match moves_done.checked_sub(step.all_moves().len()) {
                Some(in_later_steps) => moves_done = in_later_steps,
                None => return Some(CurrentStep { step, moves_done, guide: &self.guide }),
            }
        }
        None
    }

    /// Whether the cube has left the plan without a wrong move: by rotations alone, or by undoing past its start.
    pub fn is_outdated(&self, history: &History) -> bool {
        let later = history.applied_moves().get(self.last_on_track..).unwrap_or_default();
        later.iter().all(|timed| timed.turn.is_rotation(history.puzzle()))
            && !self.guide.clone().follow(history.state())
    }

    /// Catches up with the board, and warns of the first move that leaves the plan.
    pub fn follow(&mut self, history: &History, ctx: &mut Context) {
        if self.guide.follow(history.state()) {
            self.last_on_track = history.position();
            self.detour = None;
            return;
        }
        if self.detour.is_none()
            && let Some(made) = history.applied_moves().last()
            && let Some(&expected) = self.guide.remaining().first()
        {
            ctx.notify(Tone::Warning, ctx.text.wrong_move(made.turn, expected, ctx.settings.keys));
        }
        self.detour = Some(Detour::new(self.last_on_track, Diagnosis::Unknown, history));
    }
}
