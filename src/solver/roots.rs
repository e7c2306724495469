//! The many equivalent problems that one cube poses.
//!
//! A solution can be sought along any of three axes, and for the cube or its inverse: six views. And its last few
//! moves can be guessed and applied before the scramble, as pre-moves.

use super::cubie::Cubie;
use super::kernel::{Task, Vectors, run_fastest};
use super::pruning_table::Lookup;
use super::symmetry::{AXES, UPRIGHT_SYMMETRIES};
use super::tables::{First, Pruning};
use super::turns::{Length, Path, SIDE_QUARTERS, Turn};

pub const MOST_PREMOVES: usize = 4;
/// Three axes, each for the cube and its inverse.
const VIEWS: u8 = 6;

/// Which problem a search node belongs to.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    /// The axis times two, plus one for the inverse.
    view: u8,
    count: Length,
    /// The solution's last move comes first.
    premoves: [Turn; MOST_PREMOVES],
}

impl Origin {
    pub fn premoves(self) -> Length {
        self.count
    }

    /// The pre-move that follows the second phase.
    pub fn outermost(self) -> Option<Turn> {
        self.count.checked_sub(1).map(|last| self.premoves[usize::from(last)])
    }

    #[must_use]
    pub fn with_outermost_reversed(mut self) -> Origin {
        let last = usize::from(self.count) - 1;
        self.premoves[last] = self.premoves[last].inverse();
        self
    }

    #[inline(always)]
    fn with(self, premove: Turn) -> Origin {
        // Writing one byte and then copying the whole would stall the processor.
        let premoves = std::array::from_fn(|place| {
            if place == usize::from(self.count) { premove } else { self.premoves[place] }
        });
        Origin { count: self.count + 1, premoves, ..self }
    }

    #[inline(always)]
    pub fn turns(&self) -> &[Turn] {
        &self.premoves[..usize::from(self.count)]
    }

    /// A solution of this problem, as turns of the real cube.
    pub fn solution(self, path: Path) -> Vec<Turn> {
        let axis = &AXES[usize::from(self.view / 2)];
        let turns = path.turns().chain(self.turns().iter().rev().copied());
        let turns = turns.map(|turn| axis.real[turn.index()]);
        if self.view % 2 == 1 { turns.rev().map(Turn::inverse).collect() } else { turns.collect() }
    }
}

#[derive(Clone, Copy)]
pub struct Root {
    pub origin: Origin,
    pub at: First,
    pub distance: Length,
}

pub struct Roots {
    views: [Cubie; VIEWS as usize],
    /// By the number of pre-moves, each worked out when first needed.
    levels: [Vec<Root>; MOST_PREMOVES + 1],
}

impl Roots {
    pub fn new(cubie: Cubie) -> Roots {
        let both = [cubie, cubie.inverse()];
        let views = std::array::from_fn(|view| AXES[view / 2].symmetry.view(both[view % 2]));
        Roots { views, levels: Default::default() }
    }

    /// Before the pre-moves.
    #[inline(always)]
    pub fn view(&self, origin: Origin) -> Cubie {
        self.views[usize::from(origin.view)]
    }

    pub fn level(&mut self, premoves: Length, tables: &impl Pruning) -> &[Root] {
        if self.levels[usize::from(premoves)].is_empty() {
            let mut found = Vec::new();
            for view in 0..VIEWS {
                if premoves == 0 && !self.repeats_an_earlier_view(view) || self.has_view(view) {
                    let origin = Origin { view, count: 0, premoves: Default::default() };
                    let cubie = self.view(origin);
                    run_fastest(Guess { origin, cubie, premoves, found: &mut found });
                }
            }
            for some in found.chunks_mut(CHUNK) {
                let mut lookups = [Lookup::default(); CHUNK];
                for (root, lookup) in some.iter().zip(&mut lookups) {
                    *lookup = tables.locate_first(root.at);
                }
                for (root, lookup) in some.iter_mut().zip(lookups) {
                    root.distance = tables.first_distance(lookup);
                }
            }
            self.levels[usize::from(premoves)] = found;
        }
        &self.levels[usize::from(premoves)]
    }

    fn has_view(&self, view: u8) -> bool {
        self.levels[0].iter().any(|root| root.origin.view == view)
    }

    /// A symmetric cube looks the same in several views.
    fn repeats_an_earlier_view(&self, view: u8) -> bool {
        let earlier = &self.views[..usize::from(view)];
        let cubie = self.views[usize::from(view)];
        UPRIGHT_SYMMETRIES.iter().any(|symmetry| earlier.contains(&symmetry.view(cubie)))
    }
}

/// Roots looked up together.
const CHUNK: usize = 256;

/// Adds the roots of one view with so many pre-moves.
struct Guess<'a> {
    origin: Origin,
    cubie: Cubie,
    premoves: Length,
    found: &'a mut Vec<Root>,
}

impl Task for Guess<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self, vectors: impl Vectors) {
        let Guess { origin, cubie, premoves, found } = self;
        if premoves == 0 {
            return found.push(Root { origin, at: First::of(&cubie), distance: 0 });
        }
        let turns = Turn::cubies();
        let mut inner = vec![(origin, cubie)];
        for _ in 1..premoves {
            for (origin, cubie) in std::mem::take(&mut inner) {
                for turn in origin.outermost().unwrap_or(Turn::NONE).followers() {
                    inner.push((origin.with(turn), vectors.compose(&turns[turn.index()], &cubie)));
                }
            }
        }
        found.reserve(inner.len() * SIDE_QUARTERS.len());
        // The second phase could make any other outermost move itself, and tries its reverse at no cost.
        for (origin, cubie) in inner {
            let last = origin.outermost().unwrap_or(Turn::NONE);
            for turn in SIDE_QUARTERS {
                let is_absorbed = turn.face() % 3 == last.face() % 3 && !last.is_first_phase_only();
                if turn.may_follow(last) && !is_absorbed {
                    let at = First::of(&vectors.compose(&turns[turn.index()], &cubie));
                    found.push(Root { origin: origin.with(turn), at, distance: 0 });
                }
            }
        }
    }
}
