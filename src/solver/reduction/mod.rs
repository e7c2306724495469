//! Solves the 4x4 by reducing it to a 3x3 in three phases. Trying many solutions of each phase gives short totals.
//!
//! Seeds depend on the order of these searches, and on their limits.

mod centre_split;
mod moves;
mod pairing;
mod pairing_table;
mod phase1;
mod phase2;
mod phase3;

use std::sync::{LazyLock, OnceLock};

use rustc_hash::FxHashSet;

use self::moves::{
    AXES, CENTRES, Centres, TurnList, Wings, centre_sticker, centres_where, on_axis,
};
use self::pairing::Pairing;
use self::phase1::Phase1;
use self::phase2::Phase2;
use self::phase3::Phase3;
use super::budget::{Budget, NodeCount};
use super::kernel::{Portable, Simd, SimdTask, run_fastest};
use super::scramble::shuffle_and_orient;
use super::tables::SMALL;
use super::turns::{FaceTurn, Length};
use super::two_phase::TwoPhase;
use super::{orientation, parallel};
use crate::cube::pieces::{self, CORNERS, OrientedPiece, is_odd};
use crate::cube::random::SeededRng;
use crate::cube::wings::{self, EDGES, Wing};
use crate::cube::{Cube, Face, LegalCube, Move, Sequence, Size, Sticker};

/// How many solutions of phase 1 are found, how many of the best go on to phase 2, and how many of phase 2 go on.
const PHASE1_SOLUTIONS: usize = 10_000;
const PHASE1_KEPT: usize = 3000;
const PHASE2_SOLUTIONS: usize = 100;
/// The reduced cube is first solved in at most this many moves.
const MAX_3X3_LENGTH: Length = 21;
/// The nodes that are then spent on making it shorter.
const SHORTENING_NODES: NodeCount = 40_000;

struct Tables {
    phase1: Phase1,
    phase2: Phase2,
    phase3: Phase3,
}

static TABLES: OnceLock<Tables> = OnceLock::new();

impl Tables {
    /// Phase 3's pairing table takes as long as all the others, the 3x3's included, so it gets its own thread.
    fn new(simd: impl Simd) -> Tables {
        let build_others = || {
            LazyLock::force(&SMALL);
            (Phase1::new(), Phase2::new())
        };
        let ((phase1, phase2), phase3) = parallel::join(build_others, move || Phase3::new(simd));
        Tables { phase1, phase2, phase3 }
    }
}

/// What the three phases need to know of a cube.
struct Start {
    /// The centres of U and D, of R and L, and of F and B.
    pairs: [Centres; 3],
    /// The centres of the colours U, R and F.
    urf: Centres,
    wings: Wings,
    has_odd_corners: bool,
}

impl Start {
    fn from_cube(cube: &Cube) -> Option<Start> {
        let wing =
            |slot| wings::identify(wings::stickers(slot).map(|sticker| cube.sticker(sticker)));
        let corner = |faces| {
            let colours = pieces::stickers(faces, Size::FOUR).map(|sticker| cube.sticker(sticker));
            pieces::identify(colours, &CORNERS)
        };
        let mut all_wings = Wings::default();
        for slot in wings::all() {
            all_wings[usize::from(slot) / EDGES][usize::from(slot) % EDGES] = wing(slot)?;
        }
        let corners: Vec<_> = CORNERS.into_iter().map(corner).collect::<Option<_>>()?;
        Some(Start {
            pairs: AXES.map(|axis| centres_where(cube, |colour| colour.axis() == axis)),
            urf: centres_where(cube, |colour| colour.axis() == colour),
            wings: all_wings,
            has_odd_corners: pieces::is_odd_permutation(&corners),
        })
    }

    fn solve_phase1(&self, tables: &Tables) -> Vec<(phase2::Position, TurnList)> {
        let has_odd_wings = is_odd(self.wings.iter().flat_map(|half| &half[..EDGES]).copied());
        let position = |(pair, turns): (usize, TurnList)| {
            let flips = turns.as_slice().iter().filter(|turn| turn.flips_wing_parity()).count();
            let [ring, urf] = turns.on_centres([self.pairs[(pair + 1) % 3], self.urf]);
            (tables.phase2.position(ring, urf, has_odd_wings != (flips % 2 == 1)), turns)
        };
        let mut all: Vec<_> = tables
            .phase1
            .solutions(self.pairs, PHASE1_SOLUTIONS)
            .into_iter()
            .map(position)
            .collect();
        all.sort_by_cached_key(|(start, turns)| turns.length + tables.phase2.distance(*start));
        all.truncate(PHASE1_KEPT);
        all
    }

    fn solve_phase2(&self, tables: &Tables, simd: impl Simd) -> Vec<TurnList> {
        let starts = self.solve_phase1(tables);
        let mut solutions = Vec::new();
        let mut levels = phase2::Levels::default();
        let mut total: Length = 0;
        loop {
            for (position, turns) in &starts {
                if turns.length + tables.phase2.distance(*position) <= total {
                    let start = (*position, turns.on_wings(self.wings, simd));
                    let length = total - turns.length;
                    tables.phase2.add_solutions(
                        start,
                        turns,
                        length,
                        &mut levels,
                        &mut solutions,
                        simd,
                    );
                }
                if solutions.len() >= PHASE2_SOLUTIONS {
                    solutions.truncate(PHASE2_SOLUTIONS);
                    return solutions;
                }
            }
            total += 1;
        }
    }

    fn phase3_position(&self, turns: &TurnList, tables: &Tables) -> (phase3::Position, Pairing) {
        let wings = turns.on_wings(self.wings, Portable);
        let axis_of = |pair: Centres| {
            AXES.into_iter().take_while(|&axis| pair != on_axis(axis)).count() as u8
        };
        // `is_rotated`: the cube ends a quarter rotation from its start, which swaps two edges and mirrors U, R and F.
        let is_rotated = is_odd(turns.on_centres(self.pairs).into_iter().map(axis_of));
        let mirror = if is_rotated { on_axis(Face::R) } else { 0 };
        let quarters = turns.as_slice().iter().filter(|turn| turn.flips_corner_parity()).count();
        let has_odd_edges = is_odd(wings[0][..EDGES].iter().map(|wing| wing % EDGES as Wing));
        let is_swapped = has_odd_edges ^ self.has_odd_corners ^ (quarters % 2 == 1) ^ is_rotated;
        let [urf] = turns.on_centres([self.urf]);
        (tables.phase3.position(urf ^ mirror, is_swapped), Pairing::from_wings(&wings))
    }

    /// The turns, and at most one rotation, that reduce the cube to a 3x3.
    fn reduce(&self, simd: impl Simd) -> Vec<Move> {
        let tables = TABLES.get_or_init(|| Tables::new(simd));
        let bounded = |turns: TurnList| {
            let (position, pairing) = self.phase3_position(&turns, tables);
            (
                turns.length + tables.phase3.distance(position, &pairing, simd),
                position,
                pairing,
                turns,
            )
        };
        let mut starts: Vec<_> = self.solve_phase2(tables, simd).into_iter().map(bounded).collect();
        starts.sort_by_key(|(bound, ..)| *bound);
        // Different turns often lead to the same start. Only the first, which is the shortest, can give the solution.
        let mut seen = FxHashSet::default();
        starts.retain(|&(_, position, pairing, _)| seen.insert((position, pairing)));
        let mut total = starts[0].0;
        loop {
            let within_total = starts.iter().take_while(|(bound, ..)| *bound <= total);
            for (_, position, pairing, turns) in within_total {
                let length = total - turns.length;
                if let Some(last) = tables.phase3.solve(*position, *pairing, length, simd) {
                    return turns.as_slice().iter().chain(&last).map(|&turn| turn.into()).collect();
                }
            }
            total += 1;
        }
    }
}

/// The face turns that solve a 4x4 whose centres are solved and whose edges are paired.
fn solve_as_3x3(cube: &Cube) -> Option<Vec<FaceTurn>> {
    let lines = [0, 1, 3];
    let stickers = Face::ALL.into_iter().flat_map(|face| {
        lines.into_iter().flat_map(move |row| {
            lines.map(|column| cube.sticker(Sticker::at(Size::FOUR, face, row, column)))
        })
    });
    let legal = LegalCube::try_from(&Cube::from_stickers(Size::THREE, stickers)).ok()?;
    let mut search = TwoPhase::new(legal.pieces.into(), MAX_3X3_LENGTH, &*SMALL);
    let mut best = search.next_shorter(&mut Budget::default())?;
    let budget = &mut Budget::default().max_nodes(SHORTENING_NODES);
    while !best.is_empty()
        && let Some(shorter) = search.next_shorter(budget)
    {
        best = shorter;
    }
    Some(best)
}

impl SimdTask for &Start {
    type Output = Vec<Move>;

    fn run(self, simd: impl Simd) -> Vec<Move> {
        self.reduce(simd)
    }
}

/// A solution that may contain a rotation.
fn solve_with_rotation(cube: &Cube) -> Option<Sequence> {
    let mut moves = run_fastest(&Start::from_cube(cube)?);
    moves.extend(solve_as_3x3(&cube.clone().after(&moves))?.into_iter().map(Move::from));
    Some(moves.into())
}

/// A solution in face turns, `Uw`, `Rw` and `Fw`. Returns `None` if the stickers are not those of a 4x4.
pub fn solve(cube: &Cube) -> Option<Sequence> {
    if cube.is_solved() {
        return Some(Sequence::default());
    }
    Some(orientation::without_rotations(&solve_with_rotation(cube)?, Size::FOUR))
}

/// A scramble for which every state is equally likely.
pub fn scramble(rng: &mut SeededRng) -> Sequence {
    loop {
        if let Some(scramble) = scramble_for(&random_cube(rng)) {
            return scramble;
        }
    }
}

/// A scramble that gives exactly this cube, in some orientation, and not one with its colours permuted.
fn scramble_for(cube: &Cube) -> Option<Sequence> {
    let solution = solve_with_rotation(cube)?;
    let solved = cube.clone().after(&solution);
    let rotations =
        orientation::all().find(|rotations| Cube::solved(Size::FOUR).after(rotations) == solved)?;
    Some(orientation::without_rotations(
        &[&rotations[..], &solution.inverse()].concat(),
        Size::FOUR,
    ))
}

fn random_cube(rng: &mut SeededRng) -> Cube {
    let mut colours = vec![Face::U; Sticker::all(Size::FOUR).count()];
    let mut corners: [OrientedPiece; 8] = pieces::solved();
    shuffle_and_orient(&mut corners, 3, rng);
    for (faces, placed) in CORNERS.into_iter().zip(corners) {
        let stickers = pieces::stickers(faces, Size::FOUR);
        for (position, colour) in CORNERS[usize::from(placed.piece)].into_iter().enumerate() {
            colours[stickers[(position + usize::from(placed.orientation)) % 3].index()] = colour;
        }
    }
    let mut shuffled: Vec<Wing> = wings::all().collect();
    rng.shuffle(&mut shuffled);
    for (slot, wing) in wings::all().zip(shuffled) {
        for (sticker, colour) in wings::stickers(slot).into_iter().zip(wings::faces(wing)) {
            colours[sticker.index()] = colour;
        }
    }
    let mut centres: [Face; CENTRES] = std::array::from_fn(|slot| Face::ALL[slot / 4]);
    rng.shuffle(&mut centres);
    for (slot, colour) in centres.into_iter().enumerate() {
        colours[centre_sticker(slot).index()] = colour;
    }
    Cube::from_stickers(Size::FOUR, colours.into_iter())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Seed;

    #[test]
    fn every_processor_finds_the_same_reduction() {
        let start = Start::from_cube(&random_cube(&mut SeededRng::new(Seed(2), 0))).unwrap();
        assert_eq!(run_fastest(&start), start.reduce(Portable));
    }

    #[test]
    fn a_scramble_gives_the_state_that_was_drawn() {
        for serial in 0..6 {
            let cube = random_cube(&mut SeededRng::new(Seed(1), serial));
            let scrambled = Cube::solved(Size::FOUR).after(&scramble_for(&cube).unwrap());
            assert!(
                orientation::all().any(|rotations| scrambled.clone().after(&rotations) == cube)
            );
        }
    }
}
