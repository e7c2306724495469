//! How the trainer teaches a case: first how to recognise it, then every move, then only the names of its triggers.

use crate::components::board::Board;
use crate::components::move_guide::MoveGuide;
use crate::context::Context;
use crate::cube::{Cube, Move, Sequence};
use crate::method::cases::{Case, CustomAlgorithms};
use crate::method::cube3;
use crate::method::drills::Drill;
use crate::method::goal::Goal;
use crate::method::triggers::{self, Trigger};
use crate::tabs::learn::schedule::Status;
use crate::timing::Cues;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The case is named and described. Someone who knows it already can just solve it.
    Recognise,
    Moves,
    Names,
    Test,
}

impl Phase {
    /// The cross has no algorithm to teach.
    pub fn for_drill(drill: Drill, ctx: &Context) -> Phase {
        match Status::of(drill, ctx) {
            _ if drill == Drill::Cross => Phase::Test,
            Status::New => Phase::Recognise,
            Status::Learning(Cues::Moves) => Phase::Moves,
            Status::Learning(Cues::Names) => Phase::Names,
            Status::Learning(Cues::None) | Status::Known { .. } => Phase::Test,
        }
    }

    pub fn cues(self) -> Cues {
        match self {
            Phase::Moves => Cues::Moves,
            Phase::Names => Cues::Names,
            Phase::Recognise | Phase::Test => Cues::None,
        }
    }
}

/// A case's solution on the cube that is on the board.
#[derive(Debug)]
pub struct Answer {
    /// The turn of the top that sets the case up for its algorithm, and the one that finishes the cube.
    pub aufs: [Sequence; 2],
    pub triggers: Vec<Trigger>,
    pub guide: MoveGuide,
    pub is_followed: bool,
}

impl Answer {
    pub fn new(case: Case, cube: &Cube, custom: &CustomAlgorithms) -> Option<Answer> {
        let [first, algorithm] = case.auf_and_algorithm(cube, custom)?;
        let last = cube3::final_auf(&cube.clone().after(&first).after(&algorithm));
        let last = last.filter(|_| case.set.goal == Goal::Solved).cloned().unwrap_or_default();
        let moves = cube3::concat(&[&first, &algorithm, &last]);
        let guide = MoveGuide::new(cube.into(), moves.into(), false);
        Some(Answer {
            aufs: [first, last],
            triggers: triggers::split(&algorithm),
            guide,
            is_followed: true,
        })
    }

    /// Catches up with the board. The `R` of an `R'` that is still being typed is not yet a wrong move.
    pub fn follow(&mut self, board: &Board) {
        if !self.next_move().is_some_and(|turn| board.is_partway_to(turn.into())) {
            self.is_followed = self.guide.follow(board.state());
        }
    }

    pub fn next_move(&self) -> Option<Move> {
        self.guide.remaining().first().filter(|_| self.is_followed)?.as_cube_move()
    }
}
