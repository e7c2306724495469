//! A picture for each rule, found by solving cubes until the rule comes up, so that it cannot be wrong.

use std::sync::OnceLock;

use strum::VariantArray;

use super::stages::{Standing, matters};
use crate::cube::random::{Dice, ScrambleLength, Seed, random_moves};
use crate::cube::{Cube, Face, Size};
use crate::method::look;
use crate::method::rule::Rule;
use crate::method::solved_pieces::Colour;
use crate::method::step::{Phase, Step, Why};

const MIXED: usize = 30;

#[derive(Clone, Debug)]
pub struct Example {
    /// Held as the rule says.
    pub cube: Cube,
    /// For each sticker, whether its colour is shown.
    pub shown: Vec<bool>,
}

impl Example {
    /// From the cube before the step.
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
    let mut dice = Dice::new(Seed(0), 0);
    let length = ScrambleLength::new(MIXED).expect("a usual length");
    let mut found: Vec<Option<Example>> = vec![None; Rule::VARIANTS.len()];
    while found.iter().any(Option::is_none) {
        let mut cube =
            Cube::solved(Size::THREE).after(&random_moves(Size::THREE, length, &mut dice));
        for step in super::steps(&cube.clone(), Standing::of(&cube, base)) {
            if let Why::Rule(rule) = step.why {
                found[rule as usize].get_or_insert_with(|| Example::of(&step, &cube));
            }
            cube.apply_all(&step.all_moves());
        }
    }
    found.into_iter().flatten().collect()
}

/// The step's piece, and as little else as will do.
fn shown(step: &Step, held: &Cube) -> Vec<bool> {
    let centres =
        || (0..held.face(Face::U).len() * Face::ALL.len()).map(|place| place % 9 == 4).collect();
    let mut shown = match step.phase {
        Phase::Daisy | Phase::Cross | Phase::Corners | Phase::Middle | Phase::Twist
            if !step.pieces.is_empty() =>
        {
            centres()
        }
        Phase::TopCorners if !step.pieces.is_empty() => matters(Phase::TopEdges, held, step.base),
        stage => matters(stage, held, step.base),
    };
    for sticker in step.pieces.iter().flat_map(|piece| look::place_of(held, piece)) {
        shown[sticker.index()] = step.phase != Phase::Daisy || held.sticker(sticker) == step.base;
    }
    shown
}
