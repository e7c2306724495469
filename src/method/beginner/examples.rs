//! An example cube for each rule. Random cubes are solved until every rule has come up, so no example can be wrong.

use std::sync::OnceLock;

use strum::VariantArray;

use super::stages::{Standing, centres_only, matters};
use crate::cube::random::{Dice, ScrambleLength, Seed, random_moves};
use crate::cube::{Cube, Face, Size};
use crate::method::look;
use crate::method::solved_pieces::Colour;
use crate::method::step::{Phase, Rule, Step, Why};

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
    pub fn of(step: &Step, cube: &Cube) -> Example {
        let held = cube.clone().after(&step.setup);
        Example { shown: shown(step, &held), cube: held }
    }
}

pub fn example(rule: Rule, base: Colour) -> &'static Example {
    static ALL: [OnceLock<Vec<Example>>; Face::ALL.len()] = [const { OnceLock::new() }; _];
    &ALL[base.index()].get_or_init(|| find(base))[rule as usize]
}

fn find(base: Colour) -> Vec<Example> {
    let mut rng = Dice::new(Seed(0), 0);
    let length = ScrambleLength::new(SCRAMBLE_LENGTH).expect("a usual length");
    let mut found: Vec<Option<Example>> = vec![None; Rule::VARIANTS.len()];
    while found.iter().any(Option::is_none) {
        let mut cube =
            Cube::solved(Size::THREE).after(&random_moves(Size::THREE, length, &mut rng));
        for step in super::steps(&cube.clone(), Standing::of(&cube, base)) {
            if let Why::Rule(rule) = step.why {
                found[rule as usize].get_or_insert_with(|| Example::of(&step, &cube));
            }
            cube.apply_all(&step.all_moves());
        }
    }
    found.into_iter().flatten().collect()
}

/// Chooses the stickers to show: those of the step's piece, and as few others as possible.
fn shown(step: &Step, held: &Cube) -> Vec<bool> {
    let mut shown = match step.phase {
        stage if step.pieces.is_empty() => matters(stage, held, step.base),
        Phase::Daisy | Phase::Cross | Phase::Corners | Phase::Middle | Phase::Twist => {
            centres_only()
        }
        Phase::TopCorners => matters(Phase::TopEdges, held, step.base),
        stage => matters(stage, held, step.base),
    };
    for sticker in step.pieces.iter().flat_map(|piece| look::place_of(held, piece)) {
        shown[sticker.index()] = step.phase != Phase::Daisy || held.sticker(sticker) == step.base;
    }
    shown
}
