//! `twistack apply` and `twistack scramble`.

use std::io::Write;

use anyhow::Result;

use super::arguments::{ApplyArguments, CubeFormat, ScrambleArguments};
use super::console::Console;
use super::input::Reader;
use super::{ascii_net, batch};
use crate::puzzle::{Challenge, State};
use crate::solver;

pub fn apply(arguments: &ApplyArguments, console: &mut Console) -> Result<()> {
    let notation = arguments.notation.for_puzzle(arguments.subject.puzzle(), &console.text)?;
    let source = Reader::open(&arguments.source, &console.text)?.read_all(&console.text)?;
    let solved = State::solved(arguments.subject.puzzle());
    let moves = console.parse_moves(&source, &solved, notation)?;
    Ok(match arguments.format {
        CubeFormat::Net => {
            write!(console.out, "{}", ascii_net::of_any(solved.after(&moves), &console.settings))
        }
        CubeFormat::Facelets => writeln!(console.out, "{}", solved.after(&moves)),
        CubeFormat::Moves => writeln!(console.out, "{moves}"),
    }?)
}

pub fn scramble(arguments: &ScrambleArguments, console: &mut Console) -> Result<()> {
    let event = arguments.subject.event();
    let series = arguments.subject.dealing(arguments.options.seed).series(event);
    let seed = arguments.options.seed.or_random();
    let length = arguments.options.length;
    let make = move |serial| match length {
        Some(length) => solver::short_scramble(event.puzzle, length, seed, serial),
        None => series.scramble(seed, serial),
    };
    let count =
        arguments.count.unwrap_or(if event.challenge == Challenge::MultiBlind { 2 } else { 1 });
    batch::in_order(0..count, solver::cores(), make, &mut console.out, |scramble, out| {
        Ok(writeln!(out, "{scramble}")?)
    })
}
