//! The beginner's method: a daisy, then layer by layer, by rules that fit on one page.

mod examples;
mod rules;
mod stages;

pub use examples::{Example, example};
pub use stages::{Standing, matters};

use super::look::{self, joined};
pub use super::rule::{Algorithm, Chunk, Rule};
use super::step::{Phase, Step, Why};
use crate::cube::{Cube, Face, Sequence};

/// No cube needs as many steps. The bound only keeps a mistake from looping for ever.
const MOST_STEPS: usize = 100;

/// What the rules say to do next. `None` once the cube is solved, or if it has come apart.
pub fn next_step(cube: &Cube, standing: Standing) -> Option<Step> {
    let Standing { stage, base, .. } = standing;
    let step = |why, setup: Sequence, chunks: Vec<Chunk>, pieces| {
        let moves = chunks.iter().flat_map(|chunk| chunk.all_moves().to_vec()).collect();
        Step { phase: stage, why, setup, moves, chunks, base, pieces, case: None }
    };
    if cube.is_solved() {
        return None;
    }
    let (down, why) = match stage {
        Phase::Twist => (base.opposite(), Why::Rule(Rule::TurnOver)),
        _before_the_last => (base, Why::Hold),
    };
    if super::centre(cube, Face::D) != down {
        let is_upside_down = super::centre(cube, Face::U) == down;
        let hold = if is_upside_down { look::moves("z2") } else { look::tilt(cube, down) };
        return Some(step(why, hold, Vec::new(), Vec::new()));
    }
    let applicable = Rule::of(stage).filter_map(|rule| {
        let setup = rule.setups().find(|setup| rule.sees(&cube.clone().after(setup)))?;
        Some((rule, setup))
    });
    let (rule, setup) =
        applicable.min_by_key(|(rule, setup)| (rule.is_last_resort(), setup.len()))?;
    let held = cube.clone().after(&setup);
    Some(step(Why::Rule(rule), setup, rule.chunks(&held), rule.piece(&held).into_iter().collect()))
}

/// Every step from here on.
pub fn steps(cube: &Cube, mut standing: Standing) -> impl Iterator<Item = Step> {
    let mut cube = cube.clone();
    let steps = std::iter::from_fn(move || {
        let step = next_step(&cube, standing)?;
        cube.apply_all(&joined(&[&step.setup, &step.moves]));
        standing = standing.moved_on(&cube);
        Some(step)
    });
    steps.take(MOST_STEPS)
}
