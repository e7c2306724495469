//! A turn of one of a definition's layers, and how it is written.

use std::fmt;

use winnow::Parser;
use winnow::combinator::{alt, opt, repeat};
use winnow::error::EmptyError;
use winnow::stream::Stream;

use super::definition::{Carved, NamedLayer, Spelling};
use super::geometry::Layer;
use crate::cube::notation::Word;
use crate::cube::notation::lexemes::{
    Input, Parsed, Suffix, bracketed, character, prime, suffix, symbol,
};
use crate::puzzle::{Steps, shortest_way};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    puzzle: Carved,
    /// Its place among the definition's layers.
    layer: u8,
    steps: i8,
}

impl Carved {
    /// One clockwise step of each layer.
    pub fn steps(self) -> impl Iterator<Item = Turn> + Clone {
        (0..self.definition().layers.len() as u8).map(move |layer| Turn {
            puzzle: self,
            layer,
            steps: 1,
        })
    }
}

impl Turn {
    pub fn puzzle(self) -> Carved {
        self.puzzle
    }

    pub fn steps(self) -> Steps {
        self.steps.into()
    }

    pub fn step(self) -> Turn {
        Turn { steps: 1, ..self }
    }

    pub fn named(self) -> NamedLayer {
        self.puzzle.definition().layers[usize::from(self.layer)]
    }

    pub fn layer(self) -> &'static Layer {
        &self.puzzle.carving().layers[usize::from(self.layer)]
    }

    pub fn is_rotation(self) -> bool {
        self.named().cut.is_none()
    }

    pub fn times(self, times: Steps) -> Option<Turn> {
        let steps = shortest_way(times * self.steps(), self.layer().order);
        (steps != 0).then_some(Turn { steps, ..self })
    }

    /// Carries one value a sticker through this turn.
    pub fn permute<T: Copy>(self, values: &mut [T]) {
        let layer = self.layer();
        let before = values.to_vec();
        for (from, value) in before.into_iter().enumerate() {
            let steps = 0..self.steps().rem_euclid(layer.order);
            values[steps.fold(from, |place, _| layer.leads_to[place])] = value;
        }
    }
}

/// The move with the longest spelling here. Either case will do where the other one means nothing.
pub fn own_word(input: &mut Input, puzzle: Carved) -> Parsed<Word<Turn>> {
    let start = input.checkpoint();
    let mut readings = Vec::new();
    for step in puzzle.steps() {
        input.reset(&start);
        if let Ok((case, suffix)) = spelt(input, step.named()) {
            readings.push(((input.eof_offset(), case), step, suffix, input.checkpoint()));
        }
    }
    let (_, step, suffix, end) =
        readings.into_iter().min_by_key(|(rank, ..)| *rank).ok_or(EmptyError)?;
    input.reset(&end);
    Ok(suffix.signed_times().map(|times| step.times(times)))
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Case {
    AsNamed,
    Other,
}

fn spelt(input: &mut Input, layer: NamedLayer) -> Parsed<(Case, Suffix)> {
    let name = move |input: &mut Input| {
        let mut case = Case::AsNamed;
        for wanted in layer.name.chars() {
            let found =
                character.verify(|found| found.eq_ignore_ascii_case(&wanted)).parse_next(input)?;
            if found != wanted {
                case = Case::Other;
            }
        }
        Ok(case)
    };
    match layer.spelling {
        Spelling::Primes => (name, suffix).parse_next(input),
        Spelling::Brackets => bracketed(name).parse_next(input),
        Spelling::Signs => (name, signs).parse_next(input),
    }
}

/// `+`, `++`, `-` or `--`, and the dash that word processors make of that.
fn signs(input: &mut Input) -> Parsed<Suffix> {
    let run = |sign| repeat(1..=2, symbol(sign)).map(move |times: usize| (times, sign == '-'));
    let ((times, is_negative), prime) =
        (alt((run('+'), run('-'), symbol('—').value((2, true)))), opt(prime)).parse_next(input)?;
    Ok(Suffix { times: times as u64, inverted: is_negative != prime.is_some() })
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let NamedLayer { name, spelling, .. } = self.named();
        let count = self.steps.unsigned_abs();
        let number = if count > 1 { count.to_string() } else { String::new() };
        let (prime, sign) = if self.steps < 0 { ("'", "-") } else { ("", "+") };
        match spelling {
            Spelling::Primes => write!(f, "{name}{number}{prime}"),
            Spelling::Signs => write!(f, "{name}{}", sign.repeat(count.into())),
            Spelling::Brackets => write!(f, "[{name}{number}{prime}]"),
        }
    }
}
