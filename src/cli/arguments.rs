//! The groups of arguments that several commands share.

use std::path::PathBuf;

use clap::Args;

use super::console::BadInputError;
use super::values;
use crate::cube::Size;
use crate::cube::random::{ScrambleLength, Seed};
use crate::event::{CaseChoice, Event, Odds};
use crate::puzzle::{Notation, Puzzle};
use crate::text::{Phrase, Text};

/// `--size` or `--event`, which say what puzzle a command is about.
#[derive(Clone, Copy, Debug, Args)]
pub struct PuzzleArguments {
    #[arg(long, value_name = "N", help = Phrase::ArgSize)]
    #[arg(value_parser = values::number::<Size>(Phrase::ValueBadSize))]
    pub size: Option<Size>,
    #[arg(long, value_name = "E", value_parser = values::event, help = Phrase::ArgEvent)]
    #[arg(conflicts_with = "size")]
    pub event: Option<Event>,
}

impl PuzzleArguments {
    pub fn event(self) -> Event {
        self.event.unwrap_or(Event::speed(self.size.unwrap_or(Size::THREE)))
    }

    pub fn is_given(self) -> bool {
        self.size.is_some() || self.event.is_some()
    }

    pub fn puzzle(self) -> Puzzle {
        self.event().puzzle()
    }
}

#[derive(Clone, Copy, Debug, Args)]
pub struct SeedArgument {
    #[arg(long, value_name = "S", help = Phrase::ArgSeed)]
    pub seed: Option<u64>,
}

impl SeedArgument {
    pub fn or_random(self) -> Seed {
        Seed(self.seed.unwrap_or_else(rand::random))
    }
}

#[derive(Debug, Args)]
pub struct DeviceArgument {
    #[arg(id = "device", long, value_name = "NAME|FILE", help = Phrase::ArgDevice)]
    pub name: Option<String>,
}

#[derive(Clone, Copy, Debug, Args)]
pub struct ScrambleFlags {
    #[arg(long, value_name = "L", value_parser = values::scramble_length, help = Phrase::ArgLength)]
    pub length: Option<ScrambleLength>,
    #[command(flatten)]
    pub seed: SeedArgument,
}

/// `--case` and `--odds`, which say what cases of a training type come up.
#[derive(Debug, Args)]
pub struct CaseArguments {
    #[arg(long = "case", value_name = "NAME", value_delimiter = ',', help = Phrase::ArgCase)]
    cases: Vec<String>,
    #[arg(long, help = Phrase::ArgOdds)]
    #[arg(ignore_case = true, value_parser = values::choice::<Odds>())]
    odds: Option<Odds>,
}

impl CaseArguments {
    /// `None` if neither flag is given.
    pub fn for_event(
        &self,
        event: Event,
        text: &Text,
    ) -> Result<Option<CaseChoice>, BadInputError> {
        if self.cases.is_empty() && self.odds.is_none() {
            return Ok(None);
        }
        let cases = text.parse_cases(event.scramble_type, self.cases.iter().map(String::as_str));
        Ok(Some(CaseChoice {
            cases: cases.map_err(BadInputError)?,
            odds: self.odds.unwrap_or_default(),
        }))
    }
}

/// Where the moves come from: the command line, a file or standard input.
#[derive(Debug, Args)]
pub struct InputArguments {
    #[arg(conflicts_with = "file", help = Phrase::ArgMoves)]
    pub moves: Option<String>,
    #[arg(long, value_name = "F", help = Phrase::ArgFile)]
    pub file: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct NotationArgument {
    #[arg(long, default_value = "sign", help = Phrase::ArgNotation)]
    #[arg(ignore_case = true, value_parser = values::choice::<Notation>())]
    notation: Notation,
}

impl NotationArgument {
    /// Returns the notation, or an error if the puzzle cannot be written in it.
    pub fn for_puzzle(&self, puzzle: Puzzle, text: &Text) -> Result<Notation, BadInputError> {
        let error = || BadInputError(text.notation_mismatch(self.notation, puzzle));
        self.notation.fits(puzzle).then_some(self.notation).ok_or_else(error)
    }
}
