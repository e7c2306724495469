//! Looks at a cube so that its EO axis is `fb` and its DR axis is `ud`. One set of tables then serves every axis.

use std::sync::LazyLock;

use itertools::Itertools;

use super::Axis;
use crate::cube::{Face, LegalCube, Move, Sequence};
use crate::solver::cubie::Cubie;
use crate::solver::ida::{self, SearchSpace};
use crate::solver::symmetry::{ALL_SYMMETRIES, Symmetry};
use crate::solver::tables::{LowerBounds, Phase1Coords, SMALL, SmallTables};
use crate::solver::turns::{FaceTurn, Length, TURNS};

/// Every cube reaches DR within this many moves.
const MAX_DIRECT_DR: Length = 12;

pub struct Frame {
    pub eo: Axis,
    pub dr: Axis,
    symmetry: Symmetry,
    /// For each turn as it looks in this frame, the real turn.
    real: [FaceTurn; TURNS],
}

/// One frame for each pair of different axes.
pub static FRAMES: LazyLock<Vec<Frame>> = LazyLock::new(|| {
    let frames = ALL_SYMMETRIES.iter().filter_map(|&symmetry| {
        let real = symmetry.real_turns();
        let [front, top] =
            [Face::F, Face::U].map(|face| real[FaceTurn::clockwise(face.index()).index()]);
        let [eo, dr] = [front, top].map(|turn| Axis::of(Move::from(turn).face));
        // A mirror would turn the last move of a step anticlockwise.
        front.is_clockwise().then_some(Frame { eo, dr, symmetry, real })
    });
    frames
        .unique_by(|frame| (frame.eo, frame.dr))
        .sorted_by_key(|frame| (frame.eo as u8, frame.dr as u8))
        .collect()
});

impl Frame {
    pub fn view(&self, cube: &LegalCube) -> Cubie {
        self.symmetry.view(cube.pieces.into())
    }

    /// The real moves. Opposite faces are put in the usual order: U D, R L and F B.
    pub fn moves(&self, turns: impl Iterator<Item = FaceTurn>) -> Sequence {
        let mut real = turns.map(|turn| self.real[turn.index()]).collect_vec();
        real.chunk_by_mut(|first, second| first.commutes_with(*second)).for_each(<[_]>::sort);
        real.into_iter().map(Move::from).collect()
    }
}

/// The first phase of the two-phase search is DR, so its small tables give the lower bound.
struct DirectDr(&'static SmallTables);

impl SearchSpace for DirectDr {
    type State = Phase1Coords;
    type Move = FaceTurn;

    fn moves(
        &self,
        _: &Phase1Coords,
        last: Option<FaceTurn>,
        _: Length,
    ) -> impl Iterator<Item = FaceTurn> {
        last.unwrap_or(FaceTurn::NONE).followers()
    }

    fn apply(&self, coords: &Phase1Coords, turn: FaceTurn) -> Phase1Coords {
        self.0.common().apply(*coords, turn)
    }

    fn lower_bound(&self, coords: &Phase1Coords) -> Length {
        self.0.first_distance(self.0.locate_first(*coords))
    }
}

/// A shortest DR on the normal scramble. Unlike a person's, it need not pass through an EO on the way.
pub fn shortest_direct_dr(cube: &LegalCube, axis: Axis) -> Sequence {
    let solve = |frame: &Frame| {
        let start = Phase1Coords::from_cubie(&frame.view(cube));
        Some(
            frame.moves(ida::solve_shortest(&DirectDr(&SMALL), &start, MAX_DIRECT_DR)?.into_iter()),
        )
    };
    FRAMES.iter().find(|frame| frame.dr == axis).and_then(solve).unwrap_or_default()
}
