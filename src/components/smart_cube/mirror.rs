//! Shows a smart cube's turns on a board.
//!
//! The cube cannot tell `r` from `L`, or sense a rotation. So where a lesson asks for such a move and the turns fit it,
//! the board makes that move. Any other turn goes to the face with the same centre, however the board's cube is held.

use super::first_quarters;
use crate::components::board::{BoardCommand, History};
use crate::cube::{Amount, Cube, Move, Size};
use crate::method::hold::Hold;
use crate::puzzle::{Moves, PuzzleState, Turn};

/// How many moves the keys may have taken the board ahead of the real cube, or behind it.
const MAX_DISTANCE: usize = 60;

#[derive(Debug, Default)]
pub struct Mirror {
    /// Sensed turns that may be one side of the slice move that is asked for.
    pending: Vec<Move>,
}

impl Mirror {
    /// Whether the board shows the real cube, in any hold.
    pub fn shows(state: &PuzzleState, real: &Cube) -> bool {
        let cube = state.as_cube().filter(|cube| cube.size() == Size::THREE);
        cube.is_some_and(|cube| Hold::STANDARD.rotate(cube) == *real)
    }

    /// Where in its history the board shows the real cube as it was before `turn`, nearest to the present first.
    pub fn position_before(&self, turn: Move, real: &Cube, history: &History) -> Option<usize> {
        let undone: Vec<Move> =
            self.pending.iter().chain([&turn]).rev().map(|it| it.inverse()).collect();
        let before = real.clone().after(&undone);
        let distance = |turns: &mut dyn Iterator<Item = Turn>| {
            let mut state = history.state().clone();
            turns.take(MAX_DISTANCE).position(|turn| {
                state.apply(turn);
                Mirror::shows(&state, &before)
            })
        };
        let (applied, later) = history.all_moves().split_at(history.position());
        if Mirror::shows(history.state(), &before) {
            return Some(applied.len());
        }
        let back = distance(&mut applied.iter().rev().map(|timed| timed.turn.inverse()));
        let forward = || distance(&mut later.iter().map(|timed| timed.turn));
        back.map(|steps| applied.len() - 1 - steps).or_else(|| Some(applied.len() + 1 + forward()?))
    }

    /// The command that makes a sensed turn on a board that shows `cube`, and on which `expected` should come next.
    pub fn command(&mut self, turn: Move, cube: &Cube, expected: &[Move]) -> BoardCommand {
        let rotations = expected.iter().take_while(|turn| turn.is_rotation(Size::THREE)).count();
        let mut moves = expected[..rotations].to_vec();
        let hold = Hold::of(cube).after_all(&moves);
        self.pending.push(turn);

        let next = expected.get(rotations).copied();
        let limit = if next.is_some_and(|next| next.amount == Amount::Half) { 2 } else { 1 };
        let count = |pending: &[Move], turn: &Move| pending.iter().filter(|it| *it == turn).count();
        let mut quarters =
            next.into_iter().flat_map(first_quarters).map(|it| (it, hold.sensed(it)));
        let fitting = quarters.find(|(_, sensed)| {
            self.pending
                .iter()
                .all(|turn| sensed.contains(turn) && count(&self.pending, turn) <= limit)
        });
        match fitting {
            Some((quarter, sensed)) if sensed.iter().all(|turn| self.pending.contains(turn)) => {
                for turn in sensed {
                    if let Some(index) = self.pending.iter().position(|pending| *pending == turn) {
                        self.pending.remove(index);
                    }
                }
                moves.push(quarter);
            }
            Some(_) => {}
            None => moves.extend(self.pending.drain(..).map(|turn| hold.as_face_turn(turn))),
        }
        BoardCommand::Mirror(Moves::from_iter(moves))
    }
}
