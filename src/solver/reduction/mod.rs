//! The 4x4, reduced to a 3x3 in three phases. Short totals come from trying many endings of each.
//!
//! Seeds depend on the order of these searches, and on their limits.

mod centre_split;
mod moves;
mod pairing;
mod phase1;
mod phase2;
mod phase3;

use std::sync::{LazyLock, OnceLock};

use self::moves::{AXES, CENTRES, Centres, Trail, Wings, centre_sticker, centres_where, on_axis};
use self::pairing::Pairing;
use self::phase1::Phase1;
use self::phase2::Phase2;
use self::phase3::Phase3;
use super::budget::{Budget, Work};
use super::kernel::{Portable, Task, Vectors, run_fastest};
use super::scramble::mix;
use super::tables::SMALL;
use super::turns::{Length, Turn};
use super::two_phase::TwoPhase;
use super::{holding, parallel};
use crate::cube::pieces::{self, CORNERS, Placed};
use crate::cube::random::Dice;
use crate::cube::wings::{self, EDGES, Wing};
use crate::cube::{Cube, Face, LegalCube, Move, Sequence, Size, Sticker};

/// How many endings of the first phase are looked at, how many of them go on, and how many of the second go on.
const FIRST_ENDINGS: usize = 10_000;
const FIRST_KEPT: usize = 3000;
const SECOND_ENDINGS: usize = 100;
/// The 3x3 is solved within the first, and made shorter for as long as the second allows.
const LONGEST_FINISH: Length = 21;

const SHORTENING: Work = 40_000;

struct Tables {
    phase1: Phase1,
    phase2: Phase2,
    phase3: Phase3,
}

static TABLES: OnceLock<Tables> = OnceLock::new();

impl Tables {
    /// The pairing takes as long as all the rest, the 3x3's included.
    fn new(vectors: impl Vectors) -> Tables {
        let build_others = || {
            LazyLock::force(&SMALL);
            (Phase1::new(), Phase2::new())
        };
        let ((phase1, phase2), phase3) = parallel::join(build_others, move || Phase3::new(vectors));
        Tables { phase1, phase2, phase3 }
    }
}

/// What the three phases need to know of a cube.
struct Start {
    /// The centres of U and D, of R and L, and of F and B.
    pairs: [Centres; 3],
    /// Those of U, R and F.
    firsts: Centres,
    wings: Wings,
    has_odd_corners: bool,
}

fn is_odd(values: impl Iterator<Item = u8>) -> bool {
    pieces::is_odd(&values.map(|piece| Placed { piece, turned: 0 }).collect::<Vec<_>>())
}

impl Start {
    fn of(cube: &Cube) -> Option<Start> {
        let wing =
            |place| wings::identify(wings::stickers(place).map(|sticker| cube.sticker(sticker)));
        let corner = |faces| {
            let colours = pieces::stickers(faces, Size::FOUR).map(|sticker| cube.sticker(sticker));
            pieces::identify(colours, &CORNERS)
        };
        let mut halves = Wings::default();
        for place in wings::all() {
            halves[usize::from(place) / EDGES][usize::from(place) % EDGES] = wing(place)?;
        }
        let corners: Vec<_> = CORNERS.into_iter().map(corner).collect::<Option<_>>()?;
        Some(Start {
            pairs: AXES.map(|axis| centres_where(cube, |colour| colour.axis() == axis)),
            firsts: centres_where(cube, |colour| colour.axis() == colour),
            wings: halves,
            has_odd_corners: pieces::is_odd(&corners),
        })
    }

    fn after_first_phase(&self, tables: &Tables) -> Vec<(phase2::Position, Trail)> {
        let has_odd_wings = is_odd(self.wings.iter().flat_map(|half| &half[..EDGES]).copied());
        let position = |(pair, trail): (usize, Trail)| {
            let swaps =
                trail.steps().iter().filter(|&&step| phase2::flips_wing_parity(step)).count();
            let [around, firsts] =
                [self.pairs[(pair + 1) % 3], self.firsts].map(|centres| trail.on_centres(centres));
            (tables.phase2.position(around, firsts, has_odd_wings != (swaps % 2 == 1)), trail)
        };
        let mut all: Vec<_> =
            tables.phase1.solutions(self.pairs, FIRST_ENDINGS).into_iter().map(position).collect();
        all.sort_by_cached_key(|(at, trail)| trail.length + tables.phase2.distance(*at));
        all.truncate(FIRST_KEPT);
        all
    }

    fn after_second_phase(&self, tables: &Tables, vectors: impl Vectors) -> Vec<Trail> {
        let starts = self.after_first_phase(tables);
        let mut endings = Vec::new();
        let mut total: Length = 0;
        loop {
            for (at, trail) in &starts {
                if trail.length + tables.phase2.distance(*at) <= total {
                    let start = (*at, trail.on_wings(self.wings, vectors));
                    let length = total - trail.length;
                    tables.phase2.add_solutions(start, trail, length, &mut endings, vectors);
                }
                if endings.len() >= SECOND_ENDINGS {
                    endings.truncate(SECOND_ENDINGS);
                    return endings;
                }
            }
            total += 1;
        }
    }

    fn third_position(&self, trail: &Trail, tables: &Tables) -> (phase3::Position, Pairing) {
        let wings = trail.on_wings(self.wings, Portable);
        let axis_of = |pair: Centres| {
            let centres = trail.on_centres(pair);
            AXES.into_iter().take_while(|&axis| centres != on_axis(axis)).count() as u8
        };
        // The cube then ends a quarter rotation from where it began, which swaps two edges and mirrors U, R and F.
        let is_rotated = is_odd(self.pairs.into_iter().map(axis_of));
        let mirror = if is_rotated { on_axis(Face::R) } else { 0 };
        let quarters = trail.steps().iter().filter(|step| step.moves_corners_oddly()).count();
        let has_odd_edges = is_odd(wings[0][..EDGES].iter().map(|wing| wing % EDGES as Wing));
        let is_swapped = has_odd_edges ^ self.has_odd_corners ^ (quarters % 2 == 1) ^ is_rotated;
        let urf = trail.on_centres(self.firsts) ^ mirror;
        (tables.phase3.position(urf, is_swapped), Pairing::of(&wings))
    }

    /// Turns and a rotation that leave a 3x3.
    fn reduced(&self, vectors: impl Vectors) -> Vec<Move> {
        let tables = TABLES.get_or_init(|| Tables::new(vectors));
        let bounded = |trail: Trail| {
            let (at, pairing) = self.third_position(&trail, tables);
            (trail.length + tables.phase3.distance(at, &pairing), at, pairing, trail)
        };
        let mut starts: Vec<_> =
            self.after_second_phase(tables, vectors).into_iter().map(bounded).collect();
        starts.sort_by_key(|(least, ..)| *least);
        let mut total = starts[0].0;
        loop {
            for (_, at, pairing, trail) in starts.iter().take_while(|(least, ..)| *least <= total) {
                if let Some(last) =
                    tables.phase3.solve(*at, *pairing, total - trail.length, vectors)
                {
                    return trail.steps().iter().chain(&last).map(|&step| step.into()).collect();
                }
            }
            total += 1;
        }
    }
}

/// The face turns that solve a 4x4 whose centres and edges are whole.
fn finish(cube: &Cube) -> Option<Vec<Turn>> {
    let lines = [0, 1, 3];
    let stickers = Face::ALL.into_iter().flat_map(|face| {
        lines.into_iter().flat_map(move |row| {
            lines.map(|column| cube.sticker(Sticker::at(Size::FOUR, face, row, column)))
        })
    });
    let legal = LegalCube::try_from(&Cube::from_stickers(Size::THREE, stickers)).ok()?;
    let mut search = TwoPhase::new(legal.pieces.into(), LONGEST_FINISH, &*SMALL);
    let mut best = search.next(&mut Budget::default())?;
    let budget = &mut Budget::default().within(SHORTENING);
    while !best.is_empty()
        && let Some(shorter) = search.next(budget)
    {
        best = shorter;
    }
    Some(best)
}

impl Task for &Start {
    type Output = Vec<Move>;

    fn run(self, vectors: impl Vectors) -> Vec<Move> {
        self.reduced(vectors)
    }
}

/// It may hold a rotation.
fn solution(cube: &Cube) -> Option<Sequence> {
    let mut moves = run_fastest(&Start::of(cube)?);
    moves.extend(finish(&cube.clone().after(&moves))?.into_iter().map(Move::from));
    Some(moves.into())
}

/// Face turns and `Uw`, `Rw` and `Fw`. `None` if the stickers are no 4x4.
pub fn solve(cube: &Cube) -> Option<Sequence> {
    if cube.is_solved() {
        return Some(Sequence::default());
    }
    Some(holding::without_rotations(&solution(cube)?, Size::FOUR))
}

/// Every state is equally likely.
pub fn scramble(dice: &mut Dice) -> Sequence {
    loop {
        if let Some(scramble) = scramble_for(&random_cube(dice)) {
            return scramble;
        }
    }
}

/// It gives this very cube, held some way, and not one with its colours changed round.
fn scramble_for(cube: &Cube) -> Option<Sequence> {
    let solution = solution(cube)?;
    let solved = cube.clone().after(&solution);
    let rotations =
        holding::all().find(|rotations| Cube::solved(Size::FOUR).after(rotations) == solved)?;
    Some(holding::without_rotations(&[&rotations[..], &solution.inverse()].concat(), Size::FOUR))
}

fn random_cube(dice: &mut Dice) -> Cube {
    let mut colours = vec![Face::U; Sticker::all(Size::FOUR).count()];
    let mut corners: [Placed; 8] = pieces::at_home();
    mix(&mut corners, 3, dice);
    for (faces, placed) in CORNERS.into_iter().zip(corners) {
        let stickers = pieces::stickers(faces, Size::FOUR);
        for (at, colour) in CORNERS[usize::from(placed.piece)].into_iter().enumerate() {
            colours[stickers[(at + usize::from(placed.turned)) % 3].index()] = colour;
        }
    }
    let mut shuffled: Vec<Wing> = wings::all().collect();
    dice.shuffle(&mut shuffled);
    for (place, wing) in wings::all().zip(shuffled) {
        for (sticker, colour) in wings::stickers(place).into_iter().zip(wings::faces(wing)) {
            colours[sticker.index()] = colour;
        }
    }
    let mut centres: [Face; CENTRES] = std::array::from_fn(|place| Face::ALL[place / 4]);
    dice.shuffle(&mut centres);
    for (place, colour) in centres.into_iter().enumerate() {
        colours[centre_sticker(place).index()] = colour;
    }
    Cube::from_stickers(Size::FOUR, colours.into_iter())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Seed;

    #[test]
    fn the_pairing_table_has_the_published_counts() {
        let totals = vec![1, 4, 16, 55, 324, 1922, 12275, 77640, 485359, 2778197];
        let tables = TABLES.get_or_init(|| Tables::new(Portable));
        assert_eq!(tables.phase3.pairings.census(), (1538, totals));
    }

    #[test]
    fn every_processor_finds_the_same_reduction() {
        let start = Start::of(&random_cube(&mut Dice::new(Seed(2), 0))).unwrap();
        assert_eq!(run_fastest(&start), start.reduced(Portable));
    }

    #[test]
    fn a_scramble_gives_the_state_that_was_drawn() {
        for serial in 0..6 {
            let cube = random_cube(&mut Dice::new(Seed(1), serial));
            let scrambled = Cube::solved(Size::FOUR).after(&scramble_for(&cube).unwrap());
            assert!(holding::all().any(|rotations| scrambled.clone().after(&rotations) == cube));
        }
    }
}
