//! Steps that were worked out in advance, followed a move at a time.

use super::{Place, way_back};
use crate::components::board::History;
use crate::components::move_guide::MoveGuide;
use crate::context::{Context, Tone};
use crate::cube::{Cube, Sequence};
use crate::method::{MethodStage, Step};

#[derive(Debug)]
pub struct Plan {
    steps: Vec<Step>,
    guide: MoveGuide,
    /// How many moves the history had when the cube was last on the plan.
    on_plan_at: usize,
    pub way_back: Option<Sequence>,
}

impl Plan {
    pub fn new(
        cube: &Cube,
        position: usize,
        mut steps: Vec<Step>,
        until: Option<MethodStage>,
    ) -> Plan {
        steps.retain(|step| until.is_none_or(|last| step.stage <= last));
        let moves = steps.iter().flat_map(|step| step.all_moves().to_vec()).collect();
        Plan {
            guide: MoveGuide::new(cube.into(), moves, false),
            steps,
            on_plan_at: position,
            way_back: None,
        }
    }

    /// `None` when all the moves are made.
    pub fn place(&self) -> Option<Place<'_>> {
        let mut made = self.guide.done;
        for step in &self.steps {
            match made.checked_sub(step.all_moves().len()) {
                Some(later) => made = later,
                None => return Some(Place { step, made }),
            }
        }
        None
    }

    pub fn rest_of_step(&self) -> Sequence {
        self.guide
            .next(self.place().map_or(0, |Place { step, made }| step.all_moves().len() - made))
            .to_sequence()
    }

    /// Holding the cube another way is no mistake, and neither is undoing past the start, but both need a new plan.
    pub fn is_only_turned_round(&self, history: &History) -> bool {
        let since = history.made().get(self.on_plan_at..).unwrap_or_default();
        since.iter().all(|played| played.turn.is_rotation(history.puzzle()))
            && !self.guide.clone().follow(history.state())
    }

    pub fn follow(&mut self, history: &History, ctx: &mut Context) {
        if self.guide.follow(history.state()) {
            self.on_plan_at = history.position();
            self.way_back = None;
            return;
        }
        if self.way_back.is_none()
            && let Some(made) = history.made().last()
            && let Some(&wanted) = self.guide.rest().first()
        {
            ctx.notify(Tone::Warning, ctx.text.wrong_move(made.turn, wanted));
        }
        self.way_back = Some(way_back(history, self.on_plan_at..history.position()));
    }
}
