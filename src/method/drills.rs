//! Scrambles that set up one thing to practise.

use super::beginner::{self, Standing};
use super::cases::{Case, Layer};
use super::look::{self, SPINS, TOP_TURNS, joined};
use super::progress::{Colour, Progress};
use super::step::{Phase, Step};
use crate::cube::random::{Dice, ScrambleLength, Seed, random_moves};
use crate::cube::{Cube, LegalCube, Sequence, Size};
use crate::solver::{self, Length, Options};

/// Any shorter, and a scramble might be the algorithm backwards.
const DISGUISED: std::ops::RangeInclusive<usize> = 18..=26;
const DETOUR: usize = 5;
const MIXED: usize = 40;
/// A length that the solver reaches almost at once.
const QUICKLY_FOUND: Length = 22;
/// After this many, a scramble of any length will do.
const MOST_TRIES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    Cross,
    Case(Case),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// A stage of the beginner's method, with those before it done.
    Stage(Phase),
    Drill(Drill),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrillOrder {
    pub exercise: Exercise,
    pub white: Colour,
    pub seed: Seed,
}

fn random(length: usize, dice: &mut Dice) -> Sequence {
    ScrambleLength::new(length)
        .map(|length| random_moves(Size::THREE, length, dice))
        .unwrap_or_default()
}

/// A rotation that puts white down, then face turns.
pub fn scramble(order: DrillOrder) -> Sequence {
    let dice = &mut Dice::new(order.seed, 0);
    let solved = Cube::solved(Size::THREE);
    let start = solved
        .clone()
        .after(&look::tilt(&solved, order.white))
        .after(&SPINS[dice.below(SPINS.len())]);
    let target = match order.exercise {
        Exercise::Stage(phase) => before_stage(phase, &start, order.white, dice),
        Exercise::Drill(Drill::Cross) => mixed(&start, order.white, 1, dice),
        Exercise::Drill(Drill::Case(case)) => {
            let beneath = Layer::Pll
                .cases()
                .nth(dice.below(Layer::Pll.cases().count()))
                .filter(|_| case.layer == Layer::Oll)
                .map(|pll| pll.standard().clone());
            let [first, second, third] = [(); 3].map(|()| &TOP_TURNS[dice.below(TOP_TURNS.len())]);
            start.after(&joined(&[
                first,
                &beneath.unwrap_or_default(),
                second,
                &case.standard().inverse(),
                third,
            ]))
        }
    };
    let options = Options { max_length: QUICKLY_FOUND, ..Options::default() };
    // The solver undoes a random detour and the case together, in a way that resembles neither.
    let ways = std::iter::repeat_with(|| {
        let detour = random(DETOUR, dice);
        let solution =
            solver::solve(&LegalCube::try_from(&target.clone().after(&detour)).ok()?, &options)
                .ok()?;
        Some(joined(&[&detour, solution.moves()]).inverse().simplified(Size::THREE))
    });
    let turns = ways
        .flatten()
        .enumerate()
        .find(|(tries, turns)| DISGUISED.contains(&turns.len()) || *tries > MOST_TRIES)
        .map(|(_, turns)| turns);
    joined(&[&look::rotation_to(&solved, &target), &turns.unwrap_or_default()])
}

/// With at most so many edges of the cross home.
fn mixed(start: &Cube, white: Colour, most: usize, dice: &mut Dice) -> Cube {
    loop {
        let cube = start.clone().after(&random(MIXED, dice));
        if Progress::of(&cube).cross_edges(white) <= most {
            return cube;
        }
    }
}

fn before_stage(phase: Phase, start: &Cube, white: Colour, dice: &mut Dice) -> Cube {
    loop {
        let cube = mixed(start, white, 0, dice);
        let steps: Vec<Step> = beginner::steps(&cube, Standing::of(&cube, white)).collect();
        if steps.iter().any(|step| step.phase == phase && !step.moves.is_empty()) {
            let earlier = steps.iter().take_while(|step| step.phase < phase);
            return earlier.fold(cube, |cube, step| cube.after(&step.all_moves()));
        }
    }
}
