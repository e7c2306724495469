//! The FTO's first phase, with all faces: D gets its three triangles, and its three edges in the right cyclic order.

use super::coordinate::{Coordinate, Pair, PairTable, centre_edges};
use super::pieces::{PHASE_2_TURNS, Pieces, TURNS, TurnIndex, each_turn, turns_after};
use crate::solver::Length;
use crate::solver::bfs::FULL_DEPTH;
use crate::solver::ida::SearchSpace;

pub struct Phase1(PairTable<TURNS>);

impl Phase1 {
    pub fn new() -> Phase1 {
        let edges = Coordinate::new(Pieces::SOLVED.edges, |turn| turn.edges, centre_edges::<1>);
        let triangles = Coordinate::new(
            Pieces::SOLVED.centre_triangles,
            |turn| turn.centre_triangles,
            |colours| colours.map(|colour| colour.min(1)),
        );
        Phase1(PairTable::new([edges, triangles], vec![[0, 0]], FULL_DEPTH))
    }

    pub fn state(&self, pieces: &Pieces) -> Option<Pair> {
        self.0.pair(pieces.edges, pieces.centre_triangles)
    }
}

impl SearchSpace for Phase1 {
    type State = Pair;
    type Move = TurnIndex;

    /// A last move that the second phase can make too would only lengthen a shorter first phase.
    fn moves(
        &self,
        _: &Pair,
        last: Option<TurnIndex>,
        left: Length,
    ) -> impl Iterator<Item = TurnIndex> {
        each_turn(turns_after(last, if left == 0 { PHASE_2_TURNS } else { 0 }..TURNS))
    }

    fn apply(&self, state: &Pair, turn: TurnIndex) -> Pair {
        self.0.after(*state, turn)
    }

    fn lower_bound(&self, state: &Pair) -> Length {
        self.0.distance(*state)
    }
}
