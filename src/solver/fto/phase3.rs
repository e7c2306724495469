//! The FTO's third phase, with D, R, L and B, which solves the 933,120 states that the second leaves.

use super::coordinate::Coordinate;
use super::pieces::{PHASE_3_TURNS, Pieces, TurnIndex, each_turn, turns_after};
use crate::solver::Length;
use crate::solver::ida::{self, TableSpace};

/// More moves than this phase ever needs.
pub const MAX_LENGTH: Length = 14;

pub struct Phase3 {
    edges: Coordinate<PHASE_3_TURNS>,
    corners: Coordinate<PHASE_3_TURNS>,
}

impl Phase3 {
    pub fn new() -> Phase3 {
        Phase3 {
            edges: Coordinate::new(Pieces::SOLVED.edges, |turn| turn.edges, |all| all),
            corners: Coordinate::new(Pieces::SOLVED.corners, |turn| turn.corners, |all| all),
        }
    }

    /// A shortest solution, if it has at most `max_length` moves.
    pub fn solve(&self, pieces: &Pieces, max_length: Length) -> Option<Vec<TurnIndex>> {
        let start = [self.edges.value(pieces.edges)?, self.corners.value(pieces.corners)?];
        let tables = [&self.edges.table, &self.corners.table];
        let moves = |last, _| each_turn(turns_after(last, 0..PHASE_3_TURNS));
        ida::solve_shortest(&TableSpace { tables, moves }, &start, max_length)
    }
}
