//! Scrambles that set up a case or a stage to practise.

use std::ops::RangeInclusive;

use super::cases::{Case, StandardSet};
use super::course::{self, Progress};
use super::cube3::{self, AUFS, Y_ROTATIONS, concat};
use super::goal::Goal;
use super::orientation::Orientation;
use super::set_file::CaseSet;
use super::solved_pieces::{Colour, SolvedPieces};
use super::step::{MethodStage, Step, StepReason};
use crate::cube::random::{ScrambleLength, Seed, SeededRng, random_moves};
use crate::cube::{Cube, LegalCube, Sequence, Size};
use crate::solver::{self, Length, Options};

/// The scramble lengths to aim for on a 3x3 and a 2x2. A shorter scramble might be the algorithm backwards.
const LENGTHS_3X3: RangeInclusive<usize> = 18..=26;
const LENGTHS_2X2: RangeInclusive<usize> = 11..=16;
/// The number of random moves that disguise a scramble.
const DETOUR_LENGTH: usize = 5;
/// The number of random moves, or random algorithms, that mix up a cube.
const MIX_LENGTH: usize = 40;
/// A solution length that the solver reaches almost at once.
const QUICK_SOLUTION_LENGTH: Length = 22;
/// After this many tries, a scramble of any length is accepted.
const MAX_TRIES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    Cross,
    Case(Case),
}

impl Drill {
    pub fn case(self) -> Option<Case> {
        match self {
            Drill::Case(case) => Some(case),
            Drill::Cross => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// A stage of a course, with the earlier stages solved.
    Stage(MethodStage),
    Drill(Drill),
}

impl Exercise {
    pub fn size(self) -> Size {
        match self {
            Exercise::Drill(Drill::Case(case)) => case.set.size,
            Exercise::Stage(stage) => stage.course().size(),
            Exercise::Drill(Drill::Cross) => Size::THREE,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrillRequest {
    pub exercise: Exercise,
    pub white: Colour,
    pub seed: Seed,
}

fn random_sequence(size: Size, length: usize, rng: &mut SeededRng) -> Sequence {
    ScrambleLength::new(length).map(|length| random_moves(size, length, rng)).unwrap_or_default()
}

/// Returns a rotation that puts white on the bottom, followed by face turns.
pub fn scramble(request: DrillRequest) -> Sequence {
    let rng = &mut SeededRng::new(request.seed, 0);
    let size = request.exercise.size();
    let solved = Cube::solved(size);
    let start = held_solved(size, request.white, rng);
    let target = match request.exercise {
        Exercise::Stage(stage) => cube_before_stage(stage, &start, request.white, rng),
        Exercise::Drill(Drill::Cross) => random_cube(&start, request.white, 1, rng),
        Exercise::Drill(Drill::Case(case)) => with_case(start, case, rng),
    };
    let options = Options { max_length: QUICK_SOLUTION_LENGTH, ..Options::default() };
    // The solver undoes some random moves and the case together, so the scramble resembles neither.
    let candidates = std::iter::repeat_with(|| {
        let detour = random_sequence(size, DETOUR_LENGTH, rng);
        let cube = LegalCube::try_from(&target.clone().after(&detour)).ok()?;
        let solution = solver::solve(&cube, &options).ok()?;
        Some(concat(&[&detour, solution.moves()]).inverse().simplified(size))
    });
    let lengths = if size == Size::TWO { LENGTHS_2X2 } else { LENGTHS_3X3 };
    let mut tries = candidates.flatten().enumerate();
    let found = tries.find(|(i, turns)| lengths.contains(&turns.len()) || *i > MAX_TRIES);
    let turns = found.map(|(_, turns)| turns).unwrap_or_default();
    let rotated = target.after(&turns.inverse());
    let rotation =
        Orientation::all(size).iter().find(|rotation| rotation.apply(&solved) == rotated);
    concat(&[&rotation.map(|rotation| rotation.moves.clone()).unwrap_or_default(), &turns])
}

/// A cube with this case on it, from a random angle. It takes no search, since it comes without a scramble.
pub fn case_cube(case: Case, white: Colour, rng: &mut SeededRng) -> Cube {
    with_case(held_solved(case.set.size, white, rng), case, rng)
}

/// A solved cube with white on the bottom, and any side in front.
fn held_solved(size: Size, white: Colour, rng: &mut SeededRng) -> Cube {
    let white_down = cube3::rotate_to_bottom(&Cube::solved(Size::THREE), white);
    Cube::solved(size).after(&white_down).after(&Y_ROTATIONS[rng.below(Y_ROTATIONS.len())])
}

fn with_case(solved: Cube, case: Case, rng: &mut SeededRng) -> Cube {
    let later_stages = mix_later_stages(case.set, rng);
    let [first, second, third] = [(); 3].map(|()| &AUFS[rng.below(AUFS.len())]);
    let setup = case.standard_algorithm().inverse();
    solved.after(&concat(&[first, &later_stages, second, &setup, third]))
}

/// Returns moves that mix up the pieces which the set's goal ignores, as a real solve would leave them.
fn mix_later_stages(set: &CaseSet, rng: &mut SeededRng) -> Sequence {
    let algorithms =
        |standard: StandardSet| Case::all(standard.set()).map(Case::standard_algorithm);
    match set.goal {
        Goal::Solved => return Sequence::default(),
        Goal::Oll => return rng.choose(&algorithms(StandardSet::Pll).collect::<Vec<_>>()).clone(),
        _ => {}
    }
    let others = ["M", "U M U'", "U' M' U", "U2 M U2", "U"].map(cube3::parse_moves);
    let mut pool: Vec<&Sequence> =
        [StandardSet::Oll, StandardSet::Pll].into_iter().flat_map(algorithms).collect();
    pool.extend(&others);
    pool.retain(|moves| {
        let cube = Cube::solved(set.size).after(moves);
        set.goal.is_exactly_reached(&cube) && set.from.is_exactly_reached(&cube)
    });
    if pool.is_empty() {
        return Sequence::default();
    }
    concat(&[(); MIX_LENGTH].map(|()| rng.choose(&pool)))
}

/// Scrambles the cube until at most `max_cross_edges` edges of the white cross are solved. A 2x2 has none.
fn random_cube(start: &Cube, white: Colour, max_cross_edges: usize, rng: &mut SeededRng) -> Cube {
    loop {
        let cube = start.clone().after(&random_sequence(start.size(), MIX_LENGTH, rng));
        if cube.size() == Size::TWO
            || SolvedPieces::new(&cube).cross_edges(white) <= max_cross_edges
        {
            return cube;
        }
    }
}

/// Returns a random cube on which the earlier stages are solved, and this stage needs more than lining up.
fn cube_before_stage(stage: MethodStage, start: &Cube, white: Colour, rng: &mut SeededRng) -> Cube {
    loop {
        let cube = random_cube(start, white, 0, rng);
        let steps: Vec<Step> =
            course::steps(&cube, Progress::new(stage.course(), &cube, white)).collect();
        let is_rule = |step: &Step| step.reason != StepReason::Rotate;
        let has_work = |step: &Step| {
            step.stage == stage && is_rule(step) && step.parts.iter().any(|p| !step.is_set_up(p))
        };
        if steps.iter().any(has_work) {
            let earlier = steps.iter().take_while(|step| step.stage < stage || !is_rule(step));
            return earlier.fold(cube, |cube, step| cube.after(&step.all_moves()));
        }
    }
}
