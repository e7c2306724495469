//! Scrambles that set up one thing to practise.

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
use crate::cube::{Cube, LegalCube, Sequence, Size, Sticker};
use crate::solver::{self, Length, Options};

/// Any shorter, and a scramble might be the algorithm backwards.
const DISGUISED: RangeInclusive<usize> = 18..=26;
const DISGUISED_POCKET: RangeInclusive<usize> = 11..=16;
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

fn random(size: Size, length: usize, dice: &mut Dice) -> Sequence {
    ScrambleLength::new(length).map(|length| random_moves(size, length, dice)).unwrap_or_default()
}

/// A rotation that puts white down, then face turns.
pub fn scramble(order: DrillOrder) -> Sequence {
    let dice = &mut Dice::new(order.seed, 0);
    let size = order.exercise.size();
    let solved = Cube::solved(size);
    let start = solved
        .clone()
        .after(&look::tilt(&Cube::solved(Size::THREE), order.white))
        .after(&SPINS[dice.below(SPINS.len())]);
    let target = match order.exercise {
        Exercise::Stage(phase) => before_stage(phase, &start, order.white, dice),
        Exercise::Drill(Drill::Cross) => mixed(&start, order.white, 1, dice),
        Exercise::Drill(Drill::Case(case)) => {
            let beneath = left_to_do(case.set, dice);
            let [first, second, third] = [(); 3].map(|()| &TOP_TURNS[dice.below(TOP_TURNS.len())]);
            start.after(&joined(&[first, &beneath, second, &case.standard().inverse(), third]))
        }
    };
    let options = Options { max_length: QUICKLY_FOUND, ..Options::default() };
    // The solver undoes a random detour and the case together, in a way that resembles neither.
    let ways = std::iter::repeat_with(|| {
        let detour = random(size, DETOUR, dice);
        let solution =
            solver::solve(&LegalCube::try_from(&target.clone().after(&detour)).ok()?, &options)
                .ok()?;
        Some(joined(&[&detour, solution.moves()]).inverse().simplified(size))
    });
    let disguised = if size == Size::TWO { DISGUISED_POCKET } else { DISGUISED };
    let turns = ways
        .flatten()
        .enumerate()
        .find(|(tries, turns)| disguised.contains(&turns.len()) || *tries > MOST_TRIES);
    let turns = turns.map(|(_, turns)| turns).unwrap_or_default();
    let held = target.after(&turns.inverse());
    let rotation = Holding::all(size).iter().find(|holding| holding.of(&solved) == held);
    joined(&[&rotation.map(|holding| holding.moves.clone()).unwrap_or_default(), &turns])
}

/// Mixes up what the goal of a set ignores, as it would be in a solve.
fn left_to_do(set: &CaseSet, dice: &mut Dice) -> Sequence {
    let algorithms = |standard: Standard| Case::all(standard.set()).map(Case::standard);
    // Seeds rely on this draw, whatever the goal.
    let pll = dice.pick(&algorithms(Standard::Pll).collect::<Vec<_>>());
    match set.goal {
        Goal::Solved => return Sequence::default(),
        Goal::Oll => return pll.clone(),
        _mixed_by_whatever_keeps_it => {}
    }
    let others = ["M", "U M U'", "U' M' U", "U2 M U2", "U"].map(look::moves);
    let mut pool: Vec<&Sequence> =
        [Standard::Oll, Standard::Pll].into_iter().flat_map(algorithms).collect();
    pool.extend(&others);
    let is_harmless = |moves: &&Sequence| {
        let cube = Cube::solved(set.size).after(moves);
        let is_kept = |&sticker: &Sticker| {
            set.goal.covers(sticker, set.size) || set.from.covers(sticker, set.size)
        };
        Sticker::all(set.size).filter(is_kept).all(|it| cube.sticker(it) == it.face(set.size))
    };
    let harmless: Vec<&Sequence> = pool.into_iter().filter(is_harmless).collect();
    if harmless.is_empty() {
        return Sequence::default();
    }
    joined(&[(); MIXED].map(|()| dice.pick(&harmless)))
}

/// With at most so many edges of the cross home.
fn mixed(start: &Cube, white: Colour, most: usize, dice: &mut Dice) -> Cube {
    loop {
        let cube = start.clone().after(&random(Size::THREE, MIXED, dice));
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
