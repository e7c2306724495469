//! `twistack apply` and `twistack scramble`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use strum::{VariantArray, VariantNames};

use super::arguments::{
    CaseArguments, InputArguments, NotationArgument, PuzzleArguments, ScrambleFlags,
};
use super::console::{BadInputError, Console};
use super::input::Reader;
use super::{ascii_net, batch, values};
use crate::cube::Size;
use crate::event::Scoring;
use crate::method::effort::Effort;
use crate::puzzle::PuzzleState;
use crate::solver;
use crate::text::{Phrase, t};

#[derive(Debug, Args)]
pub struct ApplyArguments {
    #[command(flatten)]
    input: InputArguments,
    #[command(flatten)]
    puzzle_args: PuzzleArguments,
    #[command(flatten)]
    notation: NotationArgument,
    #[arg(long, default_value = "net", help = Phrase::ArgApplyFormat)]
    #[arg(ignore_case = true, value_parser = values::choice::<CubeFormat>())]
    format: CubeFormat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum CubeFormat {
    Net,
    Facelets,
    Moves,
    Effort,
}

#[derive(Debug, Args)]
pub struct ScrambleArguments {
    #[command(flatten)]
    puzzle_args: PuzzleArguments,
    #[arg(long, value_name = "K", help = Phrase::ArgCount)]
    count: Option<u64>,
    #[command(flatten)]
    cases: CaseArguments,
    #[command(flatten)]
    options: ScrambleFlags,
}

pub fn apply(arguments: &ApplyArguments, console: &mut Console) -> Result<()> {
    let notation = arguments.notation.for_puzzle(arguments.puzzle_args.puzzle(), &console.text)?;
    let source = Reader::open(&arguments.input, &console.text)?.read_all(&console.text)?;
    let solved = PuzzleState::solved(arguments.puzzle_args.puzzle());
    let moves = console.parse_moves(&source, &solved, notation)?;
    let printed = match arguments.format {
        CubeFormat::Net => ascii_net::draw(solved.after(&moves), &console.settings),
        CubeFormat::Facelets => solved.after(&moves).to_string(),
        CubeFormat::Moves => moves.to_string(),
        CubeFormat::Effort if solved.puzzle().size().is_some_and(|size| size <= Size::THREE) => {
            Effort::of_algorithm(&moves.to_sequence()).to_string()
        }
        CubeFormat::Effort => {
            return Err(BadInputError(t!(console.text, EffortNeedsSmallCube)).into());
        }
    };
    Ok(writeln!(console.out, "{printed}")?)
}

pub fn scramble(arguments: &ScrambleArguments, console: &mut Console) -> Result<()> {
    let event = arguments.puzzle_args.event();
    let seed = arguments.options.seed.or_random();
    let length = arguments.options.length;
    let cases = arguments.cases.for_event(event, &console.text)?;
    if length.is_some() && event.scramble_type.is_training() {
        return Err(BadInputError(t!(console.text, LengthOfTraining)).into());
    }
    let cases = cases.unwrap_or_default();
    let make = move |serial| match length {
        Some(length) => solver::short_scramble(event.puzzle(), length, seed, serial),
        None => event.scramble_type.scramble(&cases, seed, serial),
    };
    let default_count = if event.scoring() == Scoring::Points { 2 } else { 1 };
    let serials = 0..arguments.count.unwrap_or(default_count);
    batch::in_order(serials, batch::default_threads(), make, &mut console.out, |scramble, out| {
        Ok(writeln!(out, "{scramble}")?)
    })
}
