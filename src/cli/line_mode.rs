//! `twistack plain`: the cube game line by line, with no cursor movement.

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use anyhow::Result;

use super::arguments::ScrambleFlags;
use super::ascii_net;
use super::console::Console;
use super::input::Reader;
use crate::cube::{Cube, Metric, Size};
use crate::puzzle::{Notation, PuzzleState};
use crate::solver;
use crate::text::t;

const SIZE: Size = Size::THREE;

struct Game<'a> {
    console: &'a mut Console,
    input: Reader,
    cube: Cube,
    moves: usize,
}

pub fn run(options: ScrambleFlags, console: &mut Console) -> Result<()> {
    let input = Reader::stdin(&console.text);
    let mut game = Game { console, input, cube: Cube::solved(SIZE), moves: 0 };
    let is_set_up = game.set_up(options)?;
    let started = Instant::now();
    if is_set_up {
        game.play()?;
    }
    let farewell = game.console.text.farewell(started.elapsed(), game.moves);
    Ok(writeln!(game.console.out, "{farewell}")?)
}

impl Game<'_> {
    /// Asks for free play or a scramble, and sets the cube up. Returns false if the player quits.
    fn set_up(&mut self, options: ScrambleFlags) -> Result<bool> {
        loop {
            writeln!(self.console.out, "{}", t!(self.console.text, PlainMenu))?;
            match self.ask("> ")?.as_deref().map(str::trim) {
                None | Some("q" | "Q") => return Ok(false),
                Some("0") => return Ok(true),
                Some("1") => break,
                Some(_) => self.print_error(&t!(self.console.text, PlainBadChoice))?,
            }
        }
        let seed = options.seed.or_random();
        let scramble = solver::scramble_of_length(SIZE, options.length, seed, 0);
        writeln!(self.console.out, "{}: {scramble}", t!(self.console.text, Scramble))?;
        self.cube.apply_all(&scramble);
        Ok(true)
    }

    fn play(&mut self) -> Result<()> {
        self.print_net()?;
        while let Some(typed) = self.ask("CUBE> ")? {
            let line = match PuzzleState::from(&self.cube).parse_line(&typed, Notation::Sign) {
                Ok(line) => line,
                Err(error) => {
                    self.print_error(&self.console.underline_error(&error, &typed, SIZE.into()))?;
                    continue;
                }
            };
            for &turn in &line.moves.to_sequence() {
                self.cube.apply(turn);
                writeln!(self.console.out, "{turn}")?;
                self.print_net()?;
            }
            let turns = line.moves.length(Metric::Slice, SIZE.into());
            self.moves += turns;
            if turns > 0 && self.cube.is_solved() {
                writeln!(self.console.out, "{}", t!(self.console.text, PlainCongratulations))?;
                break;
            }
            if line.quits {
                break;
            }
        }
        Ok(())
    }

    /// Returns `None` at the end of the input.
    fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        write!(self.console.out, "{prompt}")?;
        self.console.out.flush()?;
        let answer = self.input.read_line(&self.console.text)?;
        // Only a terminal echoes the Enter that ends the prompt's line.
        if answer.is_none() || !io::stdin().is_terminal() {
            writeln!(self.console.out)?;
        }
        Ok(answer)
    }

    fn print_error(&mut self, message: &str) -> io::Result<()> {
        self.console.out.flush()?;
        writeln!(io::stderr(), "{message}")
    }

    fn print_net(&mut self) -> io::Result<()> {
        let net = ascii_net::draw_cube(&self.cube, self.console.settings.colours());
        writeln!(self.console.out, "{net}\n")
    }
}
