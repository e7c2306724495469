//! The beginner's method: a daisy, then layer by layer, by rules that fit on one page.
//!
//! `stages` judges how far a solve has come, and `rules` picks the next step from the stickers alone.

mod examples;
mod rules;
mod stages;

pub use examples::{Example, example};
pub use stages::{BeginnerProgress, relevant_stickers};

use super::cube3;
pub use super::step::{Algorithm, Rule};
use super::step::{MethodStage, Step, StepReason};
use crate::cube::{Cube, Face};

/// No solve needs this many steps. The limit only keeps a bug from looping for ever.
const MAX_STEPS: usize = 100;

/// Returns the next step by the rules, or `None` if the cube is solved or no rule applies.
pub fn next_step(cube: &Cube, progress: BeginnerProgress) -> Option<Step> {
    let BeginnerProgress { stage, base, .. } = progress;
    if cube.is_solved() {
        return None;
    }
    let (down, reason) = match stage {
        MethodStage::Twist => (base.opposite(), StepReason::Rule(Rule::TurnOver)),
        _ => (base, StepReason::Rotate),
    };
    if super::centre(cube, Face::D) != down {
        let is_upside_down = super::centre(cube, Face::U) == down;
        let rotation = if is_upside_down {
            cube3::parse_moves("z2")
        } else {
            cube3::rotate_to_bottom(cube, down)
        };
        return Some(Step { setup: rotation, ..Step::new(stage, reason, base) });
    }
    let applicable = Rule::for_stage(stage).filter_map(|rule| {
        let setup = rule.setups().find(|setup| rule.matches(&cube.clone().after(setup)))?;
        Some((rule, setup))
    });
    let (rule, setup) =
        applicable.min_by_key(|(rule, setup)| (rule.is_last_resort(), setup.len()))?;
    let held = cube.clone().after(&setup);
    let chunks = rule.chunks(&held);
    let moves = chunks.iter().flat_map(|chunk| chunk.moves.repeat(chunk.times)).collect();
    let pieces = rule.piece(&held).into_iter().collect();
    Some(Step { setup, moves, chunks, pieces, ..Step::new(stage, StepReason::Rule(rule), base) })
}

/// Returns every step from this cube to the solved one.
pub fn steps(cube: &Cube, mut progress: BeginnerProgress) -> impl Iterator<Item = Step> {
    let mut cube = cube.clone();
    let steps = std::iter::from_fn(move || {
        let step = next_step(&cube, progress)?;
        cube.apply_all(&step.all_moves());
        progress = progress.advance(&cube);
        Some(step)
    });
    steps.take(MAX_STEPS)
}
