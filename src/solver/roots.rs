//! The roots of the two-phase search: the many equivalent problems that one cube poses.
//!
//! A solution can be sought along any of three axes, for the cube or for its inverse, which makes six views. Also, a
//! solution's last few moves can be guessed and applied before the scramble, as pre-moves.

use super::cubie::Cubie;
use super::kernel::{Simd, SimdTask, run_fastest};
use super::pruning_table::Lookup;
use super::symmetry::{AXES, UPRIGHT_SYMMETRIES};
use super::tables::{LowerBounds, Phase1Coords};
use super::turns::{FaceTurn, Length, Path, SIDE_QUARTERS};

pub const MAX_PREMOVES: usize = 4;
/// Three axes, each for the cube and its inverse.
const VIEWS: u8 = 6;

/// The root that a search node descends from: a view and its pre-moves.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    /// The axis times two, plus one for the inverse.
    view: u8,
    count: Length,
    /// The solution's last move comes first.
    premoves: [FaceTurn; MAX_PREMOVES],
}

impl Origin {
    pub fn premove_count(self) -> Length {
        self.count
    }

    /// The pre-move that directly follows the second phase in the solution.
    pub fn outermost(self) -> Option<FaceTurn> {
        self.count.checked_sub(1).map(|last| self.premoves[usize::from(last)])
    }

    #[must_use]
    pub fn with_outermost_reversed(mut self) -> Origin {
        let last = usize::from(self.count) - 1;
        self.premoves[last] = self.premoves[last].inverse();
        self
    }

    #[inline(always)]
    fn with_premove(self, premove: FaceTurn) -> Origin {
        // Writing one byte and then copying the whole would stall the processor.
        let premoves = std::array::from_fn(|i| {
            if i == usize::from(self.count) { premove } else { self.premoves[i] }
        });
        Origin { count: self.count + 1, premoves, ..self }
    }

    #[inline(always)]
    pub fn premove_turns(&self) -> &[FaceTurn] {
        &self.premoves[..usize::from(self.count)]
    }

    /// Converts a solution of this root into turns of the real cube.
    pub fn to_solution(self, path: Path) -> Vec<FaceTurn> {
        let axis = &AXES[usize::from(self.view / 2)];
        let turns = path.turns().chain(self.premove_turns().iter().rev().copied());
        let turns = turns.map(|turn| axis.real[turn.index()]);
        if self.view % 2 == 1 {
            turns.rev().map(FaceTurn::inverse).collect()
        } else {
            turns.collect()
        }
    }
}

#[derive(Clone, Copy)]
pub struct Root {
    pub origin: Origin,
    pub coords: Phase1Coords,
    pub distance: Length,
    /// The turn that the first move has to be able to follow.
    pub previous: FaceTurn,
}

pub struct Roots {
    views: [Cubie; VIEWS as usize],
    /// The turn that will be put before the solution, or [`FaceTurn::NONE`].
    previous: FaceTurn,
    /// The roots for each number of pre-moves, built when first needed.
    levels: [Vec<Root>; MAX_PREMOVES + 1],
}

impl Roots {
    pub fn new(cubie: Cubie) -> Roots {
        let both = [cubie, cubie.inverse()];
        let views = std::array::from_fn(|view| AXES[view / 2].symmetry.view(both[view % 2]));
        Roots { views, previous: FaceTurn::NONE, levels: Default::default() }
    }

    /// Leaves out the inverse views, in which the solution's first move is found last and so cannot be restricted.
    pub fn following(self, previous: FaceTurn) -> Roots {
        Roots { previous, ..self }
    }

    /// The turn that the first move from this origin has to be able to follow.
    fn previous_turn(&self, origin: Origin) -> FaceTurn {
        let seen = &AXES[usize::from(origin.view / 2)].seen;
        seen.get(self.previous.index()).copied().unwrap_or(FaceTurn::NONE)
    }

    /// The cube in this origin's view, without the pre-moves.
    #[inline(always)]
    pub fn view(&self, origin: Origin) -> Cubie {
        self.views[usize::from(origin.view)]
    }

    pub fn level(&mut self, premoves: Length, tables: &impl LowerBounds) -> &[Root] {
        if self.levels[usize::from(premoves)].is_empty() {
            let mut found = Vec::new();
            for view in 0..VIEWS {
                if premoves == 0 && self.is_worth_searching(view) || self.has_view(view) {
                    let origin = Origin { view, count: 0, premoves: Default::default() };
                    let cubie = self.view(origin);
                    let previous = self.previous_turn(origin);
                    run_fastest(AddRoots { origin, cubie, premoves, previous, found: &mut found });
                }
            }
            for chunk in found.chunks_mut(CHUNK) {
                let mut lookups = [Lookup::default(); CHUNK];
                for (root, lookup) in chunk.iter().zip(&mut lookups) {
                    *lookup = tables.locate_first(root.coords);
                }
                for (root, lookup) in chunk.iter_mut().zip(lookups) {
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

    fn is_worth_searching(&self, view: u8) -> bool {
        match self.previous {
            FaceTurn::NONE => !self.repeats_an_earlier_view(view),
            _ => view.is_multiple_of(2),
        }
    }

    /// A symmetric cube looks the same in several views.
    fn repeats_an_earlier_view(&self, view: u8) -> bool {
        let earlier = &self.views[..usize::from(view)];
        let cubie = self.views[usize::from(view)];
        UPRIGHT_SYMMETRIES.iter().any(|symmetry| earlier.contains(&symmetry.view(cubie)))
    }
}

/// How many roots are looked up together.
const CHUNK: usize = 256;

/// Adds to `found` the roots of one view with the given number of pre-moves.
struct AddRoots<'a> {
    origin: Origin,
    cubie: Cubie,
    premoves: Length,
    previous: FaceTurn,
    found: &'a mut Vec<Root>,
}

impl SimdTask for AddRoots<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self, simd: impl Simd) {
        let AddRoots { origin, cubie, premoves, previous, found } = self;
        if premoves == 0 {
            return found.push(Root {
                origin,
                coords: Phase1Coords::from_cubie(&cubie),
                distance: 0,
                previous,
            });
        }
        let turns = FaceTurn::cubies();
        let mut inner = vec![(origin, cubie)];
        for _ in 1..premoves {
            for (origin, cubie) in std::mem::take(&mut inner) {
                for turn in origin.outermost().unwrap_or(FaceTurn::NONE).followers() {
                    inner.push((
                        origin.with_premove(turn),
                        simd.compose(&turns[turn.index()], &cubie),
                    ));
                }
            }
        }
        found.reserve(inner.len() * SIDE_QUARTERS.len());
        // The second phase could make any other outermost move itself, and the inverse is tried at no extra cost.
        for (origin, cubie) in inner {
            let last = origin.outermost().unwrap_or(FaceTurn::NONE);
            for turn in SIDE_QUARTERS {
                let is_absorbed = turn.face() % 3 == last.face() % 3 && !last.is_first_phase_only();
                if turn.may_follow(last) && !is_absorbed {
                    let coords =
                        Phase1Coords::from_cubie(&simd.compose(&turns[turn.index()], &cubie));
                    found.push(Root {
                        origin: origin.with_premove(turn),
                        coords,
                        distance: 0,
                        previous,
                    });
                }
            }
        }
    }
}
