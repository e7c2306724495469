//! `twistack solve`: reads one puzzle from each line of the input, and prints the solutions in the same order.

mod fewest_moves;
mod line;

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use anyhow::{Result, ensure};
use clap::Args;
use indicatif::ProgressBar;
use strum::{VariantArray, VariantNames};

use self::line::{LineError, LineSolver};
use super::arguments::{InputArguments, NotationArgument, PuzzleArguments};
use super::console::{BadInputError, Console, InterruptedError};
use super::input::{InputLine, cube_lines};
use super::search_progress::SearchContext;
use super::{batch, progress, values};
use crate::cube::Size;
use crate::method::Method;
use crate::puzzle::Puzzle;
use crate::settings::Choice;
use crate::solver::cache::Fallback;
use crate::solver::{self, Length, SolutionQuality};
use crate::text::{Phrase, Text, printable, t};

#[derive(Debug, Args)]
pub struct SolveArguments {
    #[command(flatten)]
    input: InputArguments,
    #[command(flatten)]
    puzzle_args: PuzzleArguments,
    #[command(flatten)]
    notation: NotationArgument,
    #[arg(long, conflicts_with = "notation", help = Phrase::ArgFacelets)]
    facelets: bool,
    #[arg(long, value_name = "L", help = Phrase::ArgMaxLength)]
    #[arg(value_parser = values::number::<Length>(Phrase::ValueBadMaxLength))]
    max_length: Option<Length>,
    #[arg(long, value_name = "T", help = Phrase::ArgTimeMs)]
    time_ms: Option<u64>,
    #[arg(long, help = Phrase::ArgOptimal)]
    optimal: bool,
    #[arg(long, conflicts_with = "time_ms", help = Phrase::ArgAllShortest)]
    all: bool,
    #[arg(long, conflicts_with_all = ["optimal", "all", "time_ms", "max_length"], help = Phrase::ArgMethod)]
    #[arg(ignore_case = true, value_parser = values::choice::<SolveMethod>())]
    method: Option<SolveMethod>,
    #[arg(long, value_name = "T", value_parser = values::threads, help = Phrase::ArgThreads)]
    threads: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum SolveMethod {
    Beginner,
    TwoLook,
    Cfop,
    Cross,
    Xcross,
    Eo,
    Dr,
    Fmc,
}

impl SolveMethod {
    /// `None` for the methods that are not the coach's.
    fn whole_solve(self) -> Option<Method> {
        match self {
            SolveMethod::Beginner => Some(Method::Beginner),
            SolveMethod::TwoLook => Some(Method::TwoLook),
            SolveMethod::Cfop => Some(Method::Cfop),
            SolveMethod::Cross
            | SolveMethod::Xcross
            | SolveMethod::Eo
            | SolveMethod::Dr
            | SolveMethod::Fmc => None,
        }
    }

    fn supports(self, puzzle: Puzzle) -> bool {
        let suits = |size| self.whole_solve().is_some_and(|method| method.supports(size));
        puzzle == Puzzle::THREE || puzzle.size().is_some_and(suits)
    }
}

pub fn run(mut arguments: SolveArguments, console: &mut Console) -> Result<()> {
    let text = &console.text;
    check_flags(&arguments, text)?;
    let notation = arguments.notation.for_puzzle(arguments.puzzle_args.puzzle(), text)?;
    arguments.optimal |= arguments.all;
    let has_blocks = arguments.all
        || arguments
            .method
            .is_some_and(|method| method == SolveMethod::Fmc || method.whole_solve().is_some());
    let threads = arguments.threads.unwrap_or_else(batch::default_threads);
    let bar = progress_bar(&arguments.input);
    let cubes = cube_lines(&arguments.input, Arc::clone(text))?.enumerate();
    let fallback = if arguments.optimal { Fallback::BuildInMemory } else { Fallback::GoWithout };
    let context = Arc::new(SearchContext::new(Arc::clone(text), bar.clone(), threads, fallback));
    if arguments.optimal || arguments.time_ms.is_some() {
        Arc::clone(&context).handle_interrupts()?;
    }
    let (colours, running) = (console.settings.colours(), AtomicUsize::new(0));
    let solver = LineSolver { arguments, notation, colours, context: context.clone(), running };
    let work = move |(index, (line, input)): (usize, InputLine)| {
        let solve = |input: String| (line, solver.solve(&input, line, index));
        solver.context.start_cube().then(|| input.map(solve))
    };
    let (mut failures, mut has_invalid_line, mut separator) = (0, false, "");
    let ended = batch::in_order(cubes, threads, work, &mut console.out, |output, out| {
        let (line, solution) = output.ok_or(InterruptedError)??;
        let printed = solution.unwrap_or_else(|error| {
            failures += 1;
            has_invalid_line |= matches!(error, LineError::Invalid(_));
            let (LineError::Invalid(message) | LineError::Unsolved(message)) = error;
            format!("error: {}", t!(text, AtLine, line, message = printable(&message)))
        });
        bar.set_position(line as u64);
        // If the bar and the output share a terminal, the bar is hidden while the line is written.
        if bar.is_hidden() || !io::stdout().is_terminal() {
            writeln!(out, "{separator}{printed}")?;
        } else {
            bar.suspend(|| writeln!(out, "{separator}{printed}").and_then(|()| out.flush()))?;
        }
        separator = if has_blocks { "\n" } else { "" };
        context.finish_cube();
        if context.has_stopped() { Err(InterruptedError.into()) } else { Ok(()) }
    });
    bar.finish_and_clear();
    ended?;
    let summary = t!(text, CubesUnsolved, count = failures);
    ensure!(!has_invalid_line, BadInputError(summary));
    ensure!(failures == 0, summary);
    Ok(())
}

/// Rejects flags that do not apply to the puzzle.
fn check_flags(arguments: &SolveArguments, text: &Text) -> Result<(), BadInputError> {
    let puzzle = arguments.puzzle_args.puzzle();
    let can_be_optimal = puzzle.size().is_some_and(|size| size <= Size::THREE)
        || solver::guaranteed_quality(puzzle) == SolutionQuality::Shortest;
    Err(BadInputError(if !solver::has_solver(puzzle) {
        t!(text, NoSolver)
    } else if let Some(method) = arguments.method.filter(|method| !method.supports(puzzle)) {
        t!(text, MethodNotForPuzzle, method = method.name(), puzzle = text.puzzle(puzzle))
    } else if arguments.facelets && puzzle.size().is_none() {
        t!(text, OnlyForCubes, flag = "--facelets")
    } else if arguments.optimal && !can_be_optimal {
        t!(text, OnlyForSmallCubes, flag = "--optimal")
    } else if arguments.all && !can_be_optimal {
        t!(text, OnlyForSmallCubes, flag = "--all")
    } else if arguments.time_ms.is_some() && !can_be_optimal {
        t!(text, OnlyForSmallCubes, flag = "--time-ms")
    } else {
        return Ok(());
    }))
}

/// A file gets a bar. A pipe gets a spinner, because its lines cannot be counted in advance.
fn progress_bar(input: &InputArguments) -> ProgressBar {
    let count = |file| BufReader::new(file).split(b'\n').map_while(Result::ok).count() as u64;
    match input.file.as_ref().filter(|path| path.is_file()).map(File::open) {
        _ if input.moves.is_some() => ProgressBar::hidden(),
        Some(Ok(file)) => progress::bar(count(file)),
        Some(Err(_)) | None => progress::spinner(),
    }
}
