//! Solves any puzzle: with its solver if it has one, and otherwise by undoing the moves that were made.

use super::polyhedral::PolyhedralSolver;
use super::{Cancel, fto, hint, reduction, square1};
use crate::cube::{Face, LegalCube, Metric, Size, legal_4x4};
use crate::puzzle::polyhedral::Polyhedral;
use crate::puzzle::{Moves, Puzzle, PuzzleState};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSolution {
    pub moves: Moves,
    pub quality: SolutionQuality,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionQuality {
    Shortest,
    Short,
    /// The solution only undoes the moves that were made.
    UndoesHistory,
}

/// The quality that a solution has for every state of the puzzle.
pub fn guaranteed_quality(puzzle: Puzzle) -> SolutionQuality {
    match puzzle {
        Puzzle::Cube(Size::TWO) | Puzzle::Polyhedral(Polyhedral::Pyraminx | Polyhedral::Skewb) => {
            SolutionQuality::Shortest
        }
        Puzzle::Cube(Size::THREE | Size::FOUR) | Puzzle::Square1 | Puzzle::FTO => {
            SolutionQuality::Short
        }
        Puzzle::Cube(_) | Puzzle::Polyhedral(Polyhedral::Megaminx) | Puzzle::Clock => {
            SolutionQuality::UndoesHistory
        }
    }
}

pub fn has_solver(puzzle: Puzzle) -> bool {
    guaranteed_quality(puzzle) != SolutionQuality::UndoesHistory
}

/// Tests whether stickers that were entered by hand can be solved. It ignores a Pyraminx's tips, and is false for a
/// puzzle that cannot be entered.
pub fn is_solvable(state: &PuzzleState) -> bool {
    match state {
        PuzzleState::Cube(cube) if cube.size() == Size::FOUR => {
            legal_4x4::parse_stickers(&cube.to_string(), Face::ALL.map(Face::letter)).is_ok()
        }
        PuzzleState::Cube(cube) => LegalCube::try_from(cube).is_ok(),
        PuzzleState::Polyhedral(stickers) => PolyhedralSolver::for_puzzle(stickers.puzzle())
            .is_some_and(|solver| solver.can_solve(stickers)),
        PuzzleState::Square1(_) | PuzzleState::Clock(_) => false,
    }
}

/// `history` has the moves that led here from solved, if known. Returns `None` if no solution is found or if cancelled.
pub fn solve_puzzle(
    state: &PuzzleState,
    history: Option<&Moves>,
    cancel: &Cancel,
) -> Option<PuzzleSolution> {
    let puzzle = state.puzzle();
    let undo_history = || {
        let mut moves = history?.simplified(puzzle).inverse().to_vec();
        while moves.pop_if(|last| last.is_rotation(puzzle)).is_some() {}
        Some(moves.into_iter().collect::<Moves>())
    };
    let quality = guaranteed_quality(puzzle);
    let moves = match state {
        _ if quality == SolutionQuality::UndoesHistory => undo_history()?,
        PuzzleState::Cube(cube) if cube.size() <= Size::THREE => {
            let solution = hint(&LegalCube::try_from(cube).ok()?, cancel)?;
            let quality = if solution.is_shortest() { SolutionQuality::Shortest } else { quality };
            return Some(PuzzleSolution { moves: solution.moves().clone().into(), quality });
        }
        PuzzleState::Polyhedral(stickers) if puzzle == Puzzle::FTO => {
            shorter(fto::solve(stickers)?, undo_history(), puzzle)
        }
        PuzzleState::Polyhedral(_) => list_shortest_of_puzzle(state)?.into_iter().next()?,
        PuzzleState::Cube(cube) => shorter(reduction::solve(cube)?.into(), undo_history(), puzzle),
        PuzzleState::Square1(square) => shorter(square1::solve(square)?, undo_history(), puzzle),
        PuzzleState::Clock(_) => return None,
    };
    Some(PuzzleSolution { moves, quality })
}

/// Every shortest solution of a Pyraminx or a Skewb. `None` for any other puzzle.
pub fn list_shortest_of_puzzle(state: &PuzzleState) -> Option<Vec<Moves>> {
    let PuzzleState::Polyhedral(stickers) = state else { return None };
    PolyhedralSolver::for_puzzle(stickers.puzzle())?.shortest(stickers)
}

fn shorter(found: Moves, known: Option<Moves>, puzzle: Puzzle) -> Moves {
    let length = |moves: &Moves| moves.length(Metric::Half, puzzle);
    known.filter(|known| length(known) < length(&found)).unwrap_or(found)
}
