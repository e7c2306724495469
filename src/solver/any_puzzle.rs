//! Solves any puzzle: with its solver if it has one, and otherwise by undoing the moves that were made.

use super::carved::Solver;
use super::{Cancel, hint, reduction, square1};
use crate::cube::{LegalCube, Metric, Size};
use crate::puzzle::carved::Carved;
use crate::puzzle::{Moves, Puzzle, State};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub moves: Moves,
    pub quality: Quality,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    Shortest,
    Short,
    /// The solution only undoes the moves that were made.
    WayBack,
}

/// The quality that a solution has for every state of the puzzle.
pub fn best_for(puzzle: Puzzle) -> Quality {
    match puzzle {
        Puzzle::Cube(Size::TWO) | Puzzle::Carved(Carved::Pyraminx | Carved::Skewb) => {
            Quality::Shortest
        }
        Puzzle::Cube(Size::THREE | Size::FOUR) | Puzzle::Square1 => Quality::Short,
        Puzzle::Cube(_) | Puzzle::Carved(Carved::Megaminx) | Puzzle::Clock => Quality::WayBack,
    }
}

pub fn has_solver(puzzle: Puzzle) -> bool {
    best_for(puzzle) != Quality::WayBack
}

/// `history` has the moves that led here from solved, if known. Returns `None` if no solution is found or if cancelled.
pub fn advise(state: &State, history: Option<&Moves>, cancel: &Cancel) -> Option<Advice> {
    let puzzle = state.puzzle();
    let undo_history = || {
        let mut moves = history?.simplified(puzzle).inverse().to_vec();
        while moves.pop_if(|last| last.is_rotation(puzzle)).is_some() {}
        Some(moves.into_iter().collect::<Moves>())
    };
    let quality = best_for(puzzle);
    let moves = match state {
        _ if quality == Quality::WayBack => undo_history()?,
        State::Cube(cube) if cube.size() <= Size::THREE => {
            let solution = hint(&LegalCube::try_from(cube).ok()?, cancel)?;
            let quality = if solution.is_shortest() { Quality::Shortest } else { quality };
            return Some(Advice { moves: solution.moves().clone().into(), quality });
        }
        State::Carved(stickers) => Solver::of(stickers.puzzle())?.shortest(stickers)?,
        State::Cube(cube) => shorter(reduction::solve(cube)?.into(), undo_history(), puzzle),
        State::Square1(square) => shorter(square1::solve(square)?, undo_history(), puzzle),
        State::Clock(_) => return None,
    };
    Some(Advice { moves, quality })
}

fn shorter(found: Moves, known: Option<Moves>, puzzle: Puzzle) -> Moves {
    let length = |moves: &Moves| moves.length(Metric::Half, puzzle);
    known.filter(|known| length(known) < length(&found)).unwrap_or(found)
}
