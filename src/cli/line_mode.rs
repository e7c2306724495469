//! `twistack plain`: the cube game line by line, with no cursor movement.

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use anyhow::Result;

use super::arguments::ScrambleOptions;
use super::ascii_net;
use super::console::Console;
use super::input::Reader;
use crate::cube::{Cube, Metric, Size};
use crate::puzzle::{Notation, State};
use crate::solver;
use crate::text::t;

const SIZE: Size = Size::THREE;

struct Game<'a> {
    console: &'a mut Console,
    input: Reader,
    cube: Cube,
    moves: usize,
}

pub fn run(options: ScrambleOptions, console: &mut Console) -> Result<()> {
    let mut game = Game { console, input: Reader::stdin(), cube: Cube::solved(SIZE), moves: 0 };
    let is_set_up = game.menu(options)?;
    let started = Instant::now();
    if is_set_up {
        game.play()?;
    }
    let farewell = game.console.text.farewell(started.elapsed(), game.moves);
    Ok(writeln!(game.console.out, "{farewell}")?)
}

impl Game<'_> {
    /// Returns whether the player chose a game.
    fn menu(&mut self, options: ScrambleOptions) -> Result<bool> {
        loop {
            writeln!(self.console.out, "{}", t!(self.console.text, PlainMenu))?;
            match self.ask("> ")?.as_deref().map(str::trim) {
                None | Some("q" | "Q") => return Ok(false),
                Some("0") => return Ok(true),
                Some("1") => break,
                Some(_) => self.complain(&t!(self.console.text, PlainBadChoice))?,
            }
        }
        let scramble =
            solver::scramble_of_length(SIZE, options.length, options.seed.or_random(), 0);
        writeln!(self.console.out, "{}: {scramble}", t!(self.console.text, Scramble))?;
        self.cube.apply_all(&scramble);
        Ok(true)
    }

    fn play(&mut self) -> Result<()> {
        self.print_net()?;
        while let Some(typed) = self.ask("CUBE> ")? {
            let line = match State::from(&self.cube).read_line(&typed, Notation::Sign) {
                Ok(line) => line,
                Err(error) => {
                    self.complain(&self.console.point_at(&error, &typed, SIZE.into()))?;
                    continue;
                }
            };
            for &turn in &line.moves.of_cube() {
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

    fn complain(&mut self, message: &str) -> io::Result<()> {
        self.console.out.flush()?;
        writeln!(io::stderr(), "{message}")
    }

    fn print_net(&mut self) -> io::Result<()> {
        writeln!(
            self.console.out,
            "{}",
            ascii_net::letters(&self.cube, self.console.settings.colours())
        )
    }
}
