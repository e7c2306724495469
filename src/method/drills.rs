//! Scrambles that set up one thing to practise.

use super::cases::{Algorithms, Case, Layer};
use super::look::{self, SPINS, TOP_TURNS, joined};
use super::plan::{Request, plan};
use super::progress::{Colour, Progress};
use super::step::{Method, Phase};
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
    /// A stage of the beginner's method, with those before it done.
    Stage(Phase),
    Case(Case),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrillOrder {
    pub drill: Drill,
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
    let target = match order.drill {
        Drill::Stage(phase) => before_stage(phase, &start, order.white, dice),
        Drill::Case(case) => {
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

fn before_stage(phase: Phase, start: &Cube, white: Colour, dice: &mut Dice) -> Cube {
    loop {
        let cube = start.clone().after(&random(MIXED, dice));
        if phase == Phase::Cross && Progress::of(&cube).cross_edges(white) < 2 {
            return cube;
        }
        let steps = plan(&Request {
            cube: cube.clone(),
            method: Method::Beginner,
            white,
            algorithms: Algorithms::new(),
        });
        if phase != Phase::Cross
            && steps
                .iter()
                .any(|step| step.phase == phase && step.base == white && step.moves.len() > 1)
        {
            return steps
                .iter()
                .take_while(|step| step.phase < phase)
                .fold(cube, |cube, step| cube.after(&step.all_moves()));
        }
    }
}
