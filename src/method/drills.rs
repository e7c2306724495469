//! Scrambles that set up a case or a stage to practise.

use std::ops::RangeInclusive;

use super::beginner::{self, Standing};
use super::cases::{Case, Standard};
use super::goal::Goal;
use super::holding::Holding;
use super::look::{self, SPINS, TOP_TURNS, joined};
use super::set_file::CaseSet;
use super::solved_pieces::{Colour, Progress};
use super::step::{Phase, Step};
use crate::cube::random::{Dice, ScrambleLength, Seed, random_moves};
use crate::cube::{Cube, LegalCube, Sequence, Size};
use crate::solver::{self, Length, Options};

/// The scramble lengths to aim for on a 3x3 and a 2x2. A shorter scramble might be the algorithm backwards.
const DISGUISED: RangeInclusive<usize> = 18..=26;
const DISGUISED_POCKET: RangeInclusive<usize> = 11..=16;
/// The number of random moves that disguise a scramble.
const DETOUR: usize = 5;
/// The number of random moves, or random algorithms, that mix up a cube.
const MIXED: usize = 40;
/// A solution length that the solver reaches almost at once.
const QUICKLY_FOUND: Length = 22;
/// After this many tries, a scramble of any length is accepted.
const MOST_TRIES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    Cross,
    Case(Case),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// A stage of the beginner's method, with the earlier stages solved.
    Stage(Phase),
    Drill(Drill),
}

impl Exercise {
    pub fn size(self) -> Size {
        match self {
            Exercise::Drill(Drill::Case(case)) => case.set.size,
            Exercise::Stage(_) | Exercise::Drill(Drill::Cross) => Size::THREE,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrillOrder {
    pub exercise: Exercise,
    pub white: Colour,
    pub seed: Seed,
}

fn random(size: Size, length: usize, rng: &mut Dice) -> Sequence {
    ScrambleLength::new(length).map(|length| random_moves(size, length, rng)).unwrap_or_default()
}

/// Returns a rotation that puts white on the bottom, followed by face turns.
pub fn scramble(request: DrillOrder) -> Sequence {
    let rng = &mut Dice::new(request.seed, 0);
    let size = request.exercise.size();
    let solved = Cube::solved(size);
    let white_down = look::tilt(&Cube::solved(Size::THREE), request.white);
    let start = solved.clone().after(&white_down).after(&SPINS[rng.below(SPINS.len())]);
    let target = match request.exercise {
        Exercise::Stage(stage) => before_stage(stage, &start, request.white, rng),
        Exercise::Drill(Drill::Cross) => mixed(&start, request.white, 1, rng),
        Exercise::Drill(Drill::Case(case)) => {
            let later_stages = left_to_do(case.set, rng);
            let [first, second, third] = [(); 3].map(|()| &TOP_TURNS[rng.below(TOP_TURNS.len())]);
            start.after(&joined(&[first, &later_stages, second, &case.standard().inverse(), third]))
        }
    };
    let options = Options { max_length: QUICKLY_FOUND, ..Options::default() };
    // The solver undoes some random moves and the case together, so the scramble resembles neither.
    let candidates = std::iter::repeat_with(|| {
        let detour = random(size, DETOUR, rng);
        let cube = LegalCube::try_from(&target.clone().after(&detour)).ok()?;
        let solution = solver::solve(&cube, &options).ok()?;
        Some(joined(&[&detour, solution.moves()]).inverse().simplified(size))
    });
    let lengths = if size == Size::TWO { DISGUISED_POCKET } else { DISGUISED };
    let mut tries = candidates.flatten().enumerate();
    let found = tries.find(|(i, turns)| lengths.contains(&turns.len()) || *i > MOST_TRIES);
    let turns = found.map(|(_, turns)| turns).unwrap_or_default();
    let rotated = target.after(&turns.inverse());
    let rotation = Holding::all(size).iter().find(|rotation| rotation.of(&solved) == rotated);
    joined(&[&rotation.map(|rotation| rotation.moves.clone()).unwrap_or_default(), &turns])
}

/// Returns moves that mix up the pieces which the set's goal ignores, as a real solve would leave them.
fn left_to_do(set: &CaseSet, rng: &mut Dice) -> Sequence {
    let algorithms = |standard: Standard| Case::all(standard.set()).map(Case::standard);
    match set.goal {
        Goal::Solved => return Sequence::default(),
        Goal::Oll => return rng.pick(&algorithms(Standard::Pll).collect::<Vec<_>>()).clone(),
        _ => {}
    }
    let others = ["M", "U M U'", "U' M' U", "U2 M U2", "U"].map(look::moves);
    let mut pool: Vec<&Sequence> =
        [Standard::Oll, Standard::Pll].into_iter().flat_map(algorithms).collect();
    pool.extend(&others);
    pool.retain(|moves| {
        let cube = Cube::solved(set.size).after(moves);
        set.goal.is_exactly_reached(&cube) && set.from.is_exactly_reached(&cube)
    });
    if pool.is_empty() {
        return Sequence::default();
    }
    joined(&[(); MIXED].map(|()| rng.pick(&pool)))
}

/// Scrambles the cube until at most `max_cross_edges` edges of the white cross are solved.
fn mixed(start: &Cube, white: Colour, max_cross_edges: usize, rng: &mut Dice) -> Cube {
    loop {
        let cube = start.clone().after(&random(Size::THREE, MIXED, rng));
        if Progress::of(&cube).cross_edges(white) <= max_cross_edges {
            return cube;
        }
    }
}

/// Returns a random cube on which the earlier stages are solved, and this stage needs some moves.
fn before_stage(stage: Phase, start: &Cube, white: Colour, rng: &mut Dice) -> Cube {
    loop {
        let cube = mixed(start, white, 0, rng);
        let steps: Vec<Step> = beginner::steps(&cube, Standing::of(&cube, white)).collect();
        if steps.iter().any(|step| step.phase == stage && !step.moves.is_empty()) {
            let earlier = steps.iter().take_while(|step| step.phase < stage);
            return earlier.fold(cube, |cube, step| cube.after(&step.all_moves()));
        }
    }
}
