//! A move of a polyhedral puzzle, and its notation.

use std::fmt;

use winnow::Parser;
use winnow::combinator::{alt, opt, repeat};
use winnow::error::EmptyError;

use super::definition::{MoveSyntax, NamedLayer, Polyhedral};
use super::geometry::{LayerGeometry, StickerIndex};
use crate::cube::notation::ParsedMove;
use crate::cube::notation::lexemes::{
    Input, Parsed, Suffix, bracketed, letter, prime, suffix, symbol,
};
use crate::puzzle::{Steps, normalise_steps};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    puzzle: Polyhedral,
    /// An index into the definition's layers.
    layer: u8,
    steps: i8,
}

impl Polyhedral {
    /// Returns one clockwise step of each layer.
    pub fn basic_turns(self) -> impl Iterator<Item = Turn> + Clone {
        let layers = 0..self.definition().layers.len() as u8;
        layers.map(move |layer| Turn { puzzle: self, layer, steps: 1 })
    }

    /// Returns one clockwise step of the layer with exactly this name.
    pub fn basic_turn(self, name: &str) -> Option<Turn> {
        self.basic_turns().find(|step| step.named_layer().name == name)
    }

    /// Returns every way to hold the puzzle, starting with the present one. Each gives, for each sticker position, the
    /// position from which the rotation brings its sticker.
    pub fn orientations(self) -> Vec<Vec<StickerIndex>> {
        let mut all = vec![Vec::from_iter(0..self.geometry().stickers.len())];
        let mut next = 0;
        while let Some(sources) = all.get(next).cloned() {
            for rotation in self.basic_turns().filter(|step| step.is_rotation()) {
                let mut rotated = sources.clone();
                rotation.permute(&mut rotated);
                if !all.contains(&rotated) {
                    all.push(rotated);
                }
            }
            next += 1;
        }
        all
    }
}

impl Turn {
    pub fn puzzle(self) -> Polyhedral {
        self.puzzle
    }

    pub fn steps(self) -> Steps {
        self.steps.into()
    }

    pub fn step(self) -> Turn {
        Turn { steps: 1, ..self }
    }

    pub fn named_layer(self) -> NamedLayer {
        self.puzzle.definition().layers[usize::from(self.layer)]
    }

    pub fn layer(self) -> &'static LayerGeometry {
        &self.puzzle.geometry().layers[usize::from(self.layer)]
    }

    pub fn moves_sticker(self, index: usize) -> bool {
        self.layer().contains(self.puzzle.geometry().stickers[index].outline.centre())
    }

    pub fn is_rotation(self) -> bool {
        self.named_layer().cut.is_none()
    }

    pub fn times(self, times: Steps) -> Option<Turn> {
        let steps = normalise_steps(times * self.steps(), self.layer().order);
        (steps != 0).then_some(Turn { steps, ..self })
    }

    /// Applies this turn to `values`, which has one entry for each sticker.
    pub fn permute<T: Copy>(self, values: &mut [T]) {
        let layer = self.layer();
        let before = values.to_vec();
        for (from, value) in before.into_iter().enumerate() {
            let steps = 0..self.steps().rem_euclid(layer.order);
            values[steps.fold(from, |i, _| layer.destinations[i])] = value;
        }
    }
}

/// Parses a move by its standard name. The longest match wins, and on a tie the one whose case matches.
pub fn standard_move(input: &mut Input, puzzle: Polyhedral) -> Parsed<ParsedMove<Turn>> {
    let matches = puzzle.basic_turns().filter_map(|step| {
        let mut rest = *input;
        let (case_differs, suffix) = layer_move(&mut rest, step.named_layer()).ok()?;
        Some(((rest.len(), case_differs), step, suffix, rest))
    });
    let (_, step, suffix, rest) = matches.min_by_key(|(rank, ..)| *rank).ok_or(EmptyError)?;
    *input = rest;
    Ok(suffix.signed_times().map(|times| step.times(times)))
}

/// Parses a move of this layer, in either letter case. Also returns whether the case differs from the layer's name.
fn layer_move(input: &mut Input, layer: NamedLayer) -> Parsed<(bool, Suffix)> {
    let name = move |input: &mut Input| {
        let mut case_differs = false;
        for wanted in layer.name.chars() {
            case_differs |= letter(wanted.to_ascii_lowercase()).parse_next(input)? != wanted;
        }
        Ok(case_differs)
    };
    match layer.syntax {
        MoveSyntax::Primes => (name, suffix).parse_next(input),
        MoveSyntax::Brackets => bracketed(name).parse_next(input),
        MoveSyntax::Signs => (name, signs).parse_next(input),
    }
}

/// Parses `+`, `++`, `-` or `--`. It also accepts the em dash into which word processors turn `--`.
fn signs(input: &mut Input) -> Parsed<Suffix> {
    let run = |sign| repeat(1..=2, symbol(sign)).map(move |times: usize| (times, sign == '-'));
    let ((times, is_negative), prime) =
        (alt((run('+'), run('-'), symbol('—').value((2, true)))), opt(prime)).parse_next(input)?;
    Ok(Suffix { times: times as u64, inverted: is_negative != prime.is_some() })
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let NamedLayer { name, syntax, .. } = self.named_layer();
        let count = self.steps.unsigned_abs();
        let number = if count > 1 { count.to_string() } else { String::new() };
        let (prime, sign) = if self.steps < 0 { ("'", "-") } else { ("", "+") };
        match syntax {
            MoveSyntax::Primes => write!(f, "{name}{number}{prime}"),
            MoveSyntax::Signs => write!(f, "{name}{}", sign.repeat(count.into())),
            MoveSyntax::Brackets => write!(f, "[{name}{number}{prime}]"),
        }
    }
}
