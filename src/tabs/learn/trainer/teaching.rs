//! How the trainer teaches a case: first how to recognise it, then every move, then only the names of its triggers.

use crate::components::board::Board;
use crate::components::move_guide::MoveGuide;
use crate::context::Context;
use crate::cube::{Cube, Move, Sequence};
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
    /// The moves have been made, and their result stays on screen.
    Result,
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
            Phase::Moves | Phase::Result => Cues::Moves,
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
    algorithm: Sequence,
    goal: Goal,
    /// The cube as the algorithm needs it.
    pub set_up: Cube,
    pub triggers: Vec<Trigger>,
    pub guide: MoveGuide,
    pub is_followed: bool,
}

impl Answer {
    pub fn new(algorithm: &Sequence, goal: Goal, cube: &Cube) -> Option<Answer> {
        let reaches_goal = |auf: &&Sequence| {
            goal.reached_colour(&cube.clone().after(auf).after(algorithm)).is_some()
        };
        let first = cube3::AUFS.iter().find(reaches_goal)?.clone();
        let set_up = cube.clone().after(&first);
        let last = cube3::final_auf(&set_up.clone().after(algorithm));
        let last = last.filter(|_| goal == Goal::Solved).cloned().unwrap_or_default();
        let moves = cube3::concat(&[&first, algorithm, &last]);
        Some(Answer {
            aufs: [first, last],
            algorithm: algorithm.clone(),
            goal,
            set_up,
            triggers: triggers::split(algorithm),
            guide: MoveGuide::new(cube.into(), moves.into(), false),
            is_followed: true,
        })
    }

    /// Catches up with the board. The `R` of an `R'` that is still being typed is not yet a wrong move, and nor is any
    /// turn of the top before the algorithm.
    pub fn follow(&mut self, board: &Board) {
        if self.next_move().is_some_and(|turn| board.is_partway_to(turn.into())) {
            return;
        }
        self.is_followed = self.guide.follow(board.state());
        let is_only_lined_up =
            cube3::AUFS.iter().any(|auf| self.set_up.clone().after(auf) == *board.cube());
        if !self.is_followed
            && is_only_lined_up
            && let Some(afresh) = Answer::new(&self.algorithm, self.goal, board.cube())
        {
            *self = afresh;
        }
    }

    pub fn next_move(&self) -> Option<Move> {
        self.guide.remaining().first().filter(|_| self.is_followed)?.as_cube_move()
    }
}
