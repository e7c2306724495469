//! `twistack solve`: reads one puzzle from each line of the input, and prints the solutions in the same order.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;
use indicatif::ProgressBar;
use itertools::Itertools;
use strum::{VariantArray, VariantNames};

use super::arguments::{InputArguments, NotationArgument, PuzzleArguments};
use super::console::{BadInputError, Console, InterruptedError};
use super::input::Reader;
use super::search_progress::{LineNumber, SearchContext};
use super::{batch, progress, values};
use crate::cube::{Cube, LegalCube, Metric, Sequence, Size, StateError, legal_4x4};
use crate::method::{self, Method, PlanRequest, shortest};
use crate::puzzle::{Moves, Notation, Puzzle, PuzzleState};
use crate::settings::{Choice, ColourScheme};
use crate::solver::cache::Fallback;
use crate::solver::{
    self, Cancel, Length, Options, Progress, PuzzleSolution, SolutionQuality, SolveExtras,
};
use crate::text::{Phrase, Text, printable, t};

/// The large tables take a second to build. That pays off from this many cubes on, or from this `--time-ms` on.
const MANY_CUBES: usize = 8;
const MUCH_TIME: Duration = Duration::from_secs(1);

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
}

impl SolveMethod {
    /// `None` for the methods that solve only a cross.
    fn whole_solve(self) -> Option<Method> {
        match self {
            SolveMethod::Beginner => Some(Method::Beginner),
            SolveMethod::TwoLook => Some(Method::TwoLook),
            SolveMethod::Cfop => Some(Method::Cfop),
            SolveMethod::Cross | SolveMethod::Xcross => None,
        }
    }

    fn supports(self, puzzle: Puzzle) -> bool {
        let suits = |size| self.whole_solve().is_some_and(|method| method.supports(size));
        puzzle == Puzzle::THREE || puzzle.size().is_some_and(suits)
    }
}

/// Why one line has no solution. The other lines are solved all the same.
enum LineError {
    Invalid(String),
    Unsolved(String),
}

struct LineSolver {
    arguments: SolveArguments,
    notation: Notation,
    colours: ColourScheme,
    context: Arc<SearchContext>,
    /// How many cubes are being solved at the moment. They share the threads equally.
    running: AtomicUsize,
}

pub fn run(mut arguments: SolveArguments, console: &mut Console) -> Result<()> {
    let text = &console.text;
    check_flags(&arguments, text)?;
    let notation = arguments.notation.for_puzzle(arguments.puzzle_args.puzzle(), text)?;
    arguments.optimal |= arguments.all;
    let has_blocks = arguments.all || arguments.method.and_then(SolveMethod::whole_solve).is_some();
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

type InputLine = (LineNumber, Result<String, BadInputError>);

/// Returns the lines that are neither blank nor comments. A blank `MOVES` argument is a solved cube, however.
fn cube_lines(
    input: &InputArguments,
    text: Arc<Text>,
) -> Result<impl Iterator<Item = InputLine> + use<>> {
    let is_solved_cube = input.moves.as_ref().is_some_and(|moves| moves.trim().is_empty());
    let mut reader = Reader::open(input, &text)?;
    let is_skipped = |line: &str| {
        let is_block_comment = line.starts_with("/*") && line.find("*/") == Some(line.len() - 2);
        line.is_empty() || line.starts_with("//") || line.starts_with('#') || is_block_comment
    };
    let lines = (1..).zip(std::iter::from_fn(move || reader.read_line(&text).transpose()));
    let lines = lines.filter(move |(_, line)| !line.as_ref().is_ok_and(|s| is_skipped(s.trim())));
    Ok(is_solved_cube.then(|| (1, Ok(String::new()))).into_iter().chain(lines))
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

fn strip_comment(line: &str) -> &str {
    line.split("//").next().unwrap_or_default()
}

impl LineSolver {
    /// `index` counts the cubes from 0, without the skipped lines.
    fn solve(&self, input: &str, line: LineNumber, index: usize) -> Result<String, LineError> {
        let arguments = &self.arguments;
        let size = arguments.puzzle_args.puzzle().size().filter(|size| *size <= Size::THREE);
        let Some(size) = size else { return self.solve_other_puzzle(input) };
        let (cube, scramble) = if arguments.facelets {
            (LegalCube::from_letters(strip_comment(input), size, self.colours.letters()), None)
        } else {
            let moves = self.parse_moves(input)?.to_sequence();
            (LegalCube::try_from(&Cube::solved(size).after(&moves)), Some(moves))
        };
        let cube = cube.map_err(|error| self.invalid_state(error))?;
        if let Some(method) = arguments.method {
            return self.solve_by_method(input, size, method);
        }
        let known =
            scramble.filter(|_| size == Size::THREE).as_ref().map(solver::inverse_in_face_turns);
        self.running.fetch_add(1, Ordering::Relaxed);
        let solved = self.search(&cube, known, line, index);
        self.running.fetch_sub(1, Ordering::Relaxed);
        solved
    }

    /// Solves a 2x2 or a 3x3. `known` is the inverse of its scramble.
    fn search(
        &self,
        cube: &LegalCube,
        known: Option<Sequence>,
        line: LineNumber,
        index: usize,
    ) -> Result<String, LineError> {
        let LineSolver { arguments, context, running, .. } = self;
        let text = &*context.text;
        let improve_for = arguments.time_ms.map(Duration::from_millis);
        let options = Options {
            max_length: arguments.max_length.unwrap_or(Options::default().max_length),
            improve_for,
            optimal: arguments.optimal,
            // A proof builds the tables that it needs, within the memory that there is.
            large_tables: !arguments.optimal
                && (index >= MANY_CUBES || improve_for.is_some_and(|time| time >= MUCH_TIME)),
        };
        let reporter = context.reporter(line);
        let mut report = |progress: Progress| {
            if arguments.optimal {
                reporter.report_proof(progress);
            }
        };
        let thread_count = || {
            let threads = (context.threads.get() / running.load(Ordering::Relaxed).max(1)).max(1);
            reporter.remind(threads);
            threads
        };
        let extras = |known| SolveExtras {
            known,
            thread_count: Some(&thread_count),
            table: context.tables.source(),
        };
        let solution = solver::solve_with_progress(
            cube,
            &options,
            extras(known),
            &context.cancel,
            &mut report,
        );
        context.report_table_error();
        let solution = solution.map_err(|error| LineError::Unsolved(text.solver_error(error)))?;
        let moves = solution.moves();
        if arguments.optimal && !solution.is_shortest() {
            reporter.print(t!(text, Unproven, best = moves.len(), bound = solution.lower_bound()));
            if context.cancel.is_cancelled() {
                return Ok(format!("{moves} // {}", t!(text, UnprovenMark)));
            }
        }
        if !arguments.all {
            return Ok(moves.to_string());
        }
        let (length, mut report) =
            (solution.lower_bound(), |progress: Progress| reporter.report_listing(progress));
        match solver::list_shortest(cube, length, extras(None), &context.cancel, &mut report) {
            Some(all) => Ok(all.iter().join("\n")),
            None if context.cancel.is_cancelled() => {
                Ok(format!("{moves} // {}", t!(text, IncompleteMark)))
            }
            None => Err(LineError::Unsolved(t!(text, ListingNeedsMemory))),
        }
    }

    /// Solves any puzzle but the 2x2 and the 3x3. `--max-length` only checks the result.
    fn solve_other_puzzle(&self, input: &str) -> Result<String, LineError> {
        let (text, puzzle) = (&*self.context.text, self.arguments.puzzle_args.puzzle());
        let (state, scramble) = if self.arguments.facelets {
            let cube = legal_4x4::parse_stickers(strip_comment(input), self.colours.letters());
            (cube.map_err(|error| self.invalid_state(error))?.into(), None)
        } else {
            let moves = self.parse_moves(input)?;
            (PuzzleState::solved(puzzle).after(&moves), Some(moves))
        };
        let found = solver::solve_puzzle(&state, scramble.as_ref(), &Cancel::default());
        let PuzzleSolution { moves, quality } =
            found.ok_or_else(|| LineError::Unsolved(t!(text, JobFailed)))?;
        let is_exceeded = |limit: &Length| moves.length(Metric::Half, puzzle) > usize::from(*limit);
        Err(LineError::Unsolved(match self.arguments.max_length.filter(is_exceeded) {
            None if self.arguments.all => {
                return Ok(solver::list_shortest_of_puzzle(&state)
                    .unwrap_or_default()
                    .iter()
                    .join("\n"));
            }
            None => return Ok(moves.to_string()),
            Some(limit) if quality == SolutionQuality::Shortest => {
                t!(text, SolverImpossible, limit)
            }
            Some(limit) => t!(text, SolverTooLong, limit),
        }))
    }

    /// Solves a cube as a person would, in lines of `moves // comment`. The input must be known to be a legal cube.
    fn solve_by_method(
        &self,
        input: &str,
        size: Size,
        method: SolveMethod,
    ) -> Result<String, LineError> {
        let (text, colours) = (&*self.context.text, self.colours);
        let cube = if self.arguments.facelets {
            let cube = LegalCube::parse_stickers(strip_comment(input), size, colours.letters());
            cube.map_err(|error| self.invalid_state(error))?
        } else {
            Cube::solved(size).after(&self.parse_moves(input)?.to_sequence())
        };
        let Some(method) = method.whole_solve() else { return self.solve_crosses(&cube, method) };
        let white = colours.white_face();
        let steps =
            method::plan(&PlanRequest { cube, method, white, algorithms: Default::default() });
        if steps.is_empty() {
            return Ok(format!("// {}", t!(text, CubeIsSolved)));
        }
        let mut lines = steps.iter().map(|step| {
            let (stage, reason) = (text.method_stage(step.stage), text.step_reason(step, colours));
            format!("{} // {stage}: {reason}", step.all_moves().simplified(size))
        });
        Ok(lines.join("\n"))
    }

    /// Returns a line for each colour, with its shortest cross or extended cross.
    fn solve_crosses(&self, cube: &Cube, method: SolveMethod) -> Result<String, LineError> {
        let text = &*self.context.text;
        let mut lines = Vec::new();
        for face in self.colours.listing_order() {
            let colour = text.colour(face, self.colours);
            let (moves, comment) = if method == SolveMethod::Cross {
                (Some(shortest::cross(cube, face)), t!(text, CrossOf, colour))
            } else {
                let moves = shortest::xcross(cube, face, &Cancel::default());
                (moves, t!(text, ExtendedCrossOf, colour))
            };
            let moves = moves.ok_or_else(|| LineError::Invalid(t!(text, JobFailed)))?;
            lines.push(format!("{moves} // {comment}").trim_start().to_owned());
        }
        Ok(lines.join("\n"))
    }

    fn parse_moves(&self, input: &str) -> Result<Moves, LineError> {
        let (text, puzzle) = (&*self.context.text, self.arguments.puzzle_args.puzzle());
        if puzzle.size().is_some_and(|size| self.looks_like_facelets(input, size)) {
            return Err(LineError::Invalid(t!(text, LooksLikeFacelets)));
        }
        PuzzleState::solved(puzzle).parse_in(input, self.notation).map_err(|error| {
            let column = input[..error.span().start].chars().count() + 1;
            let message = text.notation_error(&error, puzzle);
            LineError::Invalid(t!(text, AtColumn, column, message))
        })
    }

    fn invalid_state(&self, error: StateError) -> LineError {
        LineError::Invalid(self.context.text.state_error(&error))
    }

    /// Facelets such as `UUUU…` are also valid moves, so a forgotten `--facelets` would solve the wrong cube.
    fn looks_like_facelets(&self, input: &str, size: Size) -> bool {
        let is_2x2 = |run| LegalCube::from_letters(run, Size::TWO, self.colours.letters()).is_ok();
        input.split(|c: char| !c.is_ascii_alphabetic()).any(|run| {
            run.len() == 54
                || size == Size::FOUR && run.len() == 96
                || size == Size::TWO && is_2x2(run)
        })
    }
}
