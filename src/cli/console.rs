//! What every command works with: the settings, the words and standard output.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::Arc;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::cube::NotationError;
use crate::puzzle::{Moves, Notation, Puzzle, State};
use crate::settings::{Detected, Settings};
use crate::text::{Text, printable, t};

/// How much of a long line is quoted on each side of a fault, in characters.
const CONTEXT: usize = 32;

/// The user's arguments or input are at fault, which is exit code 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadInput(pub String);

/// Exit code 1, for a reason that the output has given.
#[derive(Debug, thiserror::Error)]
#[error("see the output")]
pub struct AlreadySaid;

/// Ctrl+C ended the work, and what there was of it has been printed.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

pub struct Console {
    pub settings: Settings,
    pub detected: Detected,
    pub text: Arc<Text>,
    pub out: BufWriter<Box<dyn Write>>,
}

impl Console {
    pub fn new(settings: Settings, detected: Detected) -> Console {
        let text = Arc::new(Text::new(settings.language(&detected)));
        Console {
            settings,
            detected,
            text,
            out: BufWriter::with_capacity(1 << 16, standard_output()),
        }
    }

    /// A file or a pipe gets the text exactly. A terminal must not obey what is in it.
    pub fn write_users_text(&mut self, text: &str) -> io::Result<()> {
        if !io::stdout().is_terminal() {
            return self.out.write_all(text.as_bytes());
        }
        text.lines().try_for_each(|line| writeln!(self.out, "{}", printable(line)))
    }

    pub fn parse_moves(
        &self,
        text: &str,
        from: &State,
        notation: Notation,
    ) -> Result<Moves, BadInput> {
        from.parse_in(text, notation)
            .map_err(|error| BadInput(self.point_at(&error, text, from.puzzle())))
    }

    /// The error with its line and column, then that line with the fault underlined.
    pub fn point_at(&self, error: &NotationError, source: &str, puzzle: Puzzle) -> String {
        let (before, from_fault) = source.split_at(error.span().start);
        let line_before = before.rsplit('\n').next().unwrap_or_default();
        let column = line_before.chars().count();
        let lead = printable(
            &line_before.chars().skip(column.saturating_sub(CONTEXT)).collect::<String>(),
        );
        let rest: String =
            from_fault.lines().next().unwrap_or_default().chars().take(CONTEXT).collect();
        let marks = printable(&rest[..rest.len().min(error.span().len())]).width().max(1);
        let line = before.matches('\n').count() + 1;
        let message = self.text.notation_error(error, puzzle);
        let headline =
            t!(self.text, AtLineColumn, line = line, column = column + 1, message = message);
        format!(
            "{headline}\n  {lead}{}\n  {}{}",
            printable(&rest),
            " ".repeat(lead.width()),
            "^".repeat(marks)
        )
    }
}

/// Prints a line on standard error. Unlike `eprintln!`, this does not panic if the terminal is gone.
pub fn print_stderr(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Prints `error: ` and a message, which may quote the user's text and may have several lines.
pub fn print_error(message: &str) {
    print_stderr(format!("error: {}", message.lines().map(printable).join("\n")));
}

/// `Stdout` searches everything written for line ends; its bare descriptor does not.
#[cfg(unix)]
fn standard_output() -> Box<dyn Write> {
    use std::os::fd::AsFd;
    match io::stdout().as_fd().try_clone_to_owned() {
        Ok(descriptor) => Box::new(std::fs::File::from(descriptor)),
        Err(_) => Box::new(io::stdout()),
    }
}

#[cfg(not(unix))]
fn standard_output() -> Box<dyn Write> {
    Box::new(io::stdout())
}
