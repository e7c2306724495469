//! `twistack apply` and `twistack scramble`.

use std::io::Write;

use anyhow::Result;

use super::arguments::{ApplyArguments, CubeFormat, ScrambleArguments};
use super::console::Console;
use super::source::Reader;
use super::{batch, net};
use crate::cube::Cube;
use crate::solver;

pub fn apply(arguments: &ApplyArguments, console: &mut Console) -> Result<()> {
    let source = Reader::open(&arguments.source, &console.text)?.all(&console.text)?;
    let moves = console.parse_moves(&source, arguments.size)?;
    let cube = || Cube::solved(arguments.size).after(&moves);
    Ok(match arguments.format {
        CubeFormat::Net => {
            write!(console.out, "{}", net::letters(&cube(), console.settings.colours()))
        }
        CubeFormat::Facelets => writeln!(console.out, "{}", cube()),
        CubeFormat::Moves => writeln!(console.out, "{moves}"),
    }?)
}

pub fn scramble(arguments: &ScrambleArguments, console: &mut Console) -> Result<()> {
    let size = arguments.size;
    let seed = arguments.options.seed.or_random();
    let length = arguments.options.length;
    let make = move |serial| solver::scramble_of_length(size, length, seed, serial);
    batch::in_order(0..arguments.count, None, make, &mut console.out, |scramble, out| {
        Ok(writeln!(out, "{scramble}")?)
    })
}
