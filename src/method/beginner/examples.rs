//! An example cube for each rule. Random cubes are solved until every rule has come up, so no example can be wrong.

use std::sync::OnceLock;

use strum::VariantArray;

use super::stages::{BeginnerProgress, centres_only, relevant_stickers};
use crate::cube::random::{ScrambleLength, Seed, SeededRng, random_moves};
use crate::cube::{Cube, Face, Size};
use crate::method::cube3;
use crate::method::solved_pieces::Colour;
use crate::method::step::{MethodStage, Rule, Step, StepReason};

const SCRAMBLE_LENGTH: usize = 30;

#[derive(Clone, Debug)]
pub struct Example {
    /// The cube, held as the rule says.
    pub cube: Cube,
    /// For each sticker, whether its colour is shown.
    pub shown: Vec<bool>,
}

impl Example {
    /// Builds the picture for a step. `cube` is the cube before the step's setup moves.
    pub fn from_step(step: &Step, cube: &Cube) -> Example {
        let held = cube.clone().after(&step.setup);
        Example { shown: shown_stickers(step, &held), cube: held }
    }
}

pub fn example(rule: Rule, base: Colour) -> &'static Example {
    static ALL: [OnceLock<Vec<Example>>; Face::ALL.len()] = [const { OnceLock::new() }; _];
    &ALL[base.index()].get_or_init(|| find_examples(base))[rule as usize]
}

fn find_examples(base: Colour) -> Vec<Example> {
    let mut rng = SeededRng::new(Seed(0), 0);
    let length = ScrambleLength::new(SCRAMBLE_LENGTH).expect("a usual length");
    let mut found: Vec<Option<Example>> = vec![None; Rule::VARIANTS.len()];
    while found.iter().any(Option::is_none) {
        let mut cube =
            Cube::solved(Size::THREE).after(&random_moves(Size::THREE, length, &mut rng));
        for step in super::steps(&cube.clone(), BeginnerProgress::new(&cube, base)) {
            if let StepReason::Rule(rule) = step.reason {
                found[rule as usize].get_or_insert_with(|| Example::from_step(&step, &cube));
            }
            cube.apply_all(&step.all_moves());
        }
    }
    found.into_iter().flatten().collect()
}

/// Chooses the stickers to show: those of the step's piece, and as few others as possible.
fn shown_stickers(step: &Step, held: &Cube) -> Vec<bool> {
    let mut shown = match step.stage {
        stage if step.pieces.is_empty() => relevant_stickers(stage, held, step.base),
        MethodStage::Daisy
        | MethodStage::Cross
        | MethodStage::Corners
        | MethodStage::Middle
        | MethodStage::Twist => centres_only(),
        MethodStage::TopCorners => relevant_stickers(MethodStage::TopEdges, held, step.base),
        stage => relevant_stickers(stage, held, step.base),
    };
    for sticker in step.pieces.iter().flat_map(|piece| cube3::current_stickers(held, piece)) {
        shown[sticker.index()] =
            step.stage != MethodStage::Daisy || held.sticker(sticker) == step.base;
    }
    shown
}
