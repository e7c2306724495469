//! `twistack solve`: one cube a line in, one solution a line out.

use std::io::{self, BufRead, BufReader, Write};
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::Args;
use indicatif::ProgressBar;
use strum::{VariantArray, VariantNames};

use super::arguments::{NotationArgument, Source, Subject};
use super::console::{BadInput, Console, Interrupted};
use super::input::Reader;
use super::search_progress::{LineNumber, Proving, Stopper};
use super::{batch, progress, values};
use crate::cube::{Cube, Face, LegalCube, Metric, Sequence, Size, revenge};
use crate::method::{self, Colour, Method, Request, fewest};
use crate::puzzle::{Moves, Notation, Puzzle, State};
use crate::settings::Colours;
use crate::solver::{self, Advice, Aids, Cancel, Length, Options, Progress, Quality};
use crate::text::{Phrase, Text, printable, t};

/// From this many cubes on, or this much time, the large tables repay the second that they take to build.
const MANY_CUBES: usize = 8;
const MUCH_TIME: Duration = Duration::from_secs(1);

#[derive(Debug, Args)]
pub struct SolveArguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    notation: NotationArgument,
    #[arg(long, conflicts_with = "notation", help = Phrase::ArgFacelets)]
    facelets: bool,
    #[arg(long, value_name = "L", help = Phrase::ArgMaxLength)]
    max_length: Option<Length>,
    #[arg(long, value_name = "T", help = Phrase::ArgTimeMs)]
    time_ms: Option<u64>,
    #[arg(long, help = Phrase::ArgOptimal)]
    optimal: bool,
    #[arg(long, conflicts_with_all = ["optimal", "time_ms", "max_length"], help = Phrase::ArgMethod)]
    #[arg(ignore_case = true, value_parser = values::choice::<Way>())]
    method: Option<Way>,
    #[arg(long, value_name = "T", value_parser = values::threads, help = Phrase::ArgThreads)]
    threads: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Way {
    Beginner,
    Cfop,
    Cross,
    Xcross,
}

enum Failure {
    BadLine(String),
    Unsolved(String),
}

struct Solver {
    arguments: SolveArguments,
    notation: Notation,
    text: Arc<Text>,
    colours: Colours,
    proving: Proving,
    stopper: Arc<Stopper>,
    threads: NonZeroUsize,
    /// How many cubes are being solved.
    busy: AtomicUsize,
}

pub fn run(arguments: SolveArguments, console: &mut Console) -> Result<()> {
    let text = Arc::clone(&console.text);
    check_flags(&arguments, &text)?;
    let notation = arguments.notation.for_puzzle(arguments.subject.puzzle(), &text)?;
    let between_cubes =
        if matches!(arguments.method, Some(Way::Beginner | Way::Cfop)) { "\n" } else { "" };
    let mut separator = "";
    let threads = arguments.threads.unwrap_or_else(solver::cores);
    let bar = progress_bar(&arguments);
    let cubes = cube_lines(&arguments, Arc::clone(&text))?.enumerate();
    let stopper = Arc::new(Stopper::default());
    if arguments.optimal || arguments.time_ms.is_some() {
        stopper.listen()?;
    }
    let solver = Solver {
        arguments,
        notation,
        text: Arc::clone(&text),
        colours: console.settings.colours(),
        proving: Proving::new(Arc::clone(&text), bar.clone(), threads, stopper.cancel.clone()),
        stopper: Arc::clone(&stopper),
        threads,
        busy: AtomicUsize::new(0),
    };
    let work = move |(index, (line, read)): (usize, (LineNumber, Result<String, BadInput>))| {
        solver
            .stopper
            .begin()
            .then(|| read.map(|written| (line, solver.solve(&written, line, index))))
    };
    let mut bad = 0;
    let mut unsolved = 0;
    let ended = batch::in_order(cubes, threads, work, &mut console.out, |done, out| {
        let (line, outcome) = done.ok_or(Interrupted)??;
        let printed = outcome.unwrap_or_else(|failure| {
            let (count, message) = match failure {
                Failure::BadLine(message) => (&mut bad, message),
                Failure::Unsolved(message) => (&mut unsolved, message),
            };
            *count += 1;
            format!("error: {}", t!(text, AtLine, line = line, message = printable(&message)))
        });
        let printed = format!("{}{printed}", std::mem::replace(&mut separator, between_cubes));
        bar.set_position(line as u64);
        // Where both go to one terminal, the bar steps aside for the line.
        if bar.is_hidden() || !io::IsTerminal::is_terminal(&io::stdout()) {
            writeln!(out, "{printed}")?;
        } else {
            bar.suspend(|| writeln!(out, "{printed}").and_then(|()| out.flush()))?;
        }
        stopper.note_printed();
        if stopper.is_done() { Err(Interrupted.into()) } else { Ok(()) }
    });
    bar.finish_and_clear();
    ended?;
    let summary = t!(text, CubesUnsolved, count = bad + unsolved);
    match (bad, unsolved) {
        (0, 0) => Ok(()),
        (0, _) => Err(anyhow!(summary)),
        _ => Err(BadInput(summary).into()),
    }
}

fn check_flags(arguments: &SolveArguments, text: &Text) -> Result<(), BadInput> {
    let puzzle = arguments.subject.puzzle();
    let is_small = puzzle.size().is_some_and(|size| size <= Size::THREE);
    let is_always_shortest = solver::best_for(puzzle) == Quality::Shortest;
    Err(BadInput(if !solver::has_solver(puzzle) {
        t!(text, NoSolver)
    } else if arguments.method.is_some() && puzzle != Puzzle::THREE {
        t!(text, CoachIs3x3)
    } else if arguments.facelets && puzzle.size().is_none() {
        t!(text, OnlyForCubes, flag = "--facelets")
    } else if arguments.optimal && !is_small && !is_always_shortest {
        t!(text, OnlyForSmallCubes, flag = "--optimal")
    } else if arguments.time_ms.is_some() && !is_small && !is_always_shortest {
        t!(text, OnlyForSmallCubes, flag = "--time-ms")
    } else {
        return Ok(());
    }))
}

type NumberedLines = Box<dyn Iterator<Item = (LineNumber, Result<String, BadInput>)> + Send>;

fn cube_lines(arguments: &SolveArguments, text: Arc<Text>) -> Result<NumberedLines, BadInput> {
    if arguments.source.moves.as_ref().is_some_and(|moves| moves.trim().is_empty()) {
        return Ok(Box::new(std::iter::once((1, Ok(String::new())))));
    }
    let mut reader = Reader::open(&arguments.source, &text)?;
    let is_skipped = |line: &str| {
        let is_block_comment = line.starts_with("/*") && line.find("*/") == Some(line.len() - 2);
        line.is_empty() || line.starts_with("//") || line.starts_with('#') || is_block_comment
    };
    let lines = (1..).zip(std::iter::from_fn(move || reader.read_line(&text).transpose()));
    Ok(Box::new(
        lines.filter(move |(_, line)| !line.as_ref().is_ok_and(|line| is_skipped(line.trim()))),
    ))
}

/// Hidden unless standard error is a terminal. The lines of a pipe cannot be counted ahead.
fn progress_bar(arguments: &SolveArguments) -> ProgressBar {
    let file = arguments
        .source
        .file
        .as_ref()
        .filter(|path| path.is_file())
        .and_then(|path| std::fs::File::open(path).ok());
    match file {
        _ if arguments.source.moves.is_some() => ProgressBar::hidden(),
        Some(file) => {
            progress::bar(BufReader::new(file).split(b'\n').map_while(Result::ok).count() as u64)
        }
        None => progress::spinner(),
    }
}

fn without_comment(line: &str) -> &str {
    line.split("//").next().unwrap_or_default()
}

impl Solver {
    fn solve(&self, written: &str, line: LineNumber, index: usize) -> Result<String, Failure> {
        let arguments = &self.arguments;
        let text = &*self.text;
        let Some(size) = arguments.subject.puzzle().size().filter(|size| *size <= Size::THREE)
        else {
            return self.solve_other(written);
        };
        let (cube, scramble) = self.read(written, size).map_err(Failure::BadLine)?;
        if let Some(method) = arguments.method {
            return self.steps(written, method).map_err(Failure::BadLine);
        }
        let improve_for = arguments.time_ms.map(Duration::from_millis);
        let options = Options {
            max_length: arguments.max_length.unwrap_or(Options::default().max_length),
            improve_for,
            optimal: arguments.optimal,
            large_tables: index >= MANY_CUBES || improve_for.is_some_and(|time| time >= MUCH_TIME),
        };
        let cancel = &self.stopper.cancel;
        let commentary = self.proving.commentary(line);
        let mut report = |progress: Progress| {
            if arguments.optimal {
                commentary.hear(progress);
            }
        };
        let crew = || {
            let threads = (self.threads.get() / self.busy.load(Ordering::Relaxed).max(1)).max(1);
            commentary.remind(threads);
            threads
        };
        let known = scramble.filter(|_| size == Size::THREE).as_ref().map(solver::undoing);
        let aids = Aids { known, crew: Some(&crew), table: self.proving.source() };
        self.busy.fetch_add(1, Ordering::Relaxed);
        let solution = solver::solve_reporting(&cube, &options, aids, cancel, &mut report);
        self.busy.fetch_sub(1, Ordering::Relaxed);
        let solution = solution.map_err(|error| Failure::Unsolved(text.solver_error(error)))?;
        if arguments.optimal && !solution.is_shortest() {
            self.proving.note(
                line,
                t!(text, Unproven, best = solution.moves().len(), bound = solution.lower_bound()),
            );
            if cancel.is_cancelled() {
                return Ok(format!("{} // {}", solution.moves(), t!(text, UnprovenMark)));
            }
        }
        Ok(solution.moves().to_string())
    }

    /// Any puzzle but the 2x2 and the 3x3.
    fn solve_other(&self, written: &str) -> Result<String, Failure> {
        let text = &*self.text;
        let puzzle = self.arguments.subject.puzzle();
        let (state, made) = if self.arguments.facelets {
            let cube = revenge::from_letters(without_comment(written), self.colours.letters());
            (cube.map_err(|error| Failure::BadLine(text.state_error(&error)))?.into(), None)
        } else {
            let moves = self.read_moves(written).map_err(Failure::BadLine)?;
            (State::solved(puzzle).after(&moves), Some(moves))
        };
        let advice = solver::advise(&state, made.as_ref(), &Cancel::default());
        let Advice { moves, quality } =
            advice.ok_or_else(|| Failure::Unsolved(t!(text, JobFailed)))?;
        match self
            .arguments
            .max_length
            .filter(|&limit| moves.length(Metric::Half, puzzle) > limit.into())
        {
            None => Ok(moves.to_string()),
            Some(limit) if quality == Quality::Shortest => {
                Err(Failure::Unsolved(t!(text, SolverImpossible, limit = limit)))
            }
            Some(limit) => Err(Failure::Unsolved(t!(text, SolverTooLong, limit = limit))),
        }
    }

    fn read_moves(&self, written: &str) -> Result<Moves, String> {
        let text = &*self.text;
        let puzzle = self.arguments.subject.puzzle();
        if puzzle.size().is_some_and(|size| self.looks_like_facelets(written, size)) {
            return Err(t!(text, LooksLikeFacelets));
        }
        State::solved(puzzle).parse_in(written, self.notation).map_err(|error| {
            let column = written[..error.span().start].chars().count() + 1;
            t!(text, AtColumn, column = column, message = text.notation_error(&error, puzzle))
        })
    }

    /// For a line that has been read once already.
    fn steps(&self, written: &str, way: Way) -> Result<String, String> {
        let text = &*self.text;
        let colours = self.colours;
        let cube = if self.arguments.facelets {
            LegalCube::stickers(without_comment(written), colours.letters())
                .map_err(|error| text.state_error(&error))?
        } else {
            Cube::solved(Size::THREE).after(&self.read_moves(written)?.of_cube())
        };
        let on_each_colour = |find: &dyn Fn(Colour) -> Option<Sequence>,
                              name: fn(&Text, String) -> String| {
            let line = |place: usize| {
                let colour = Face::ALL[place];
                Some(
                    format!("{} // {}", find(colour)?, name(text, text.colour(colour, colours)))
                        .trim_start()
                        .to_owned(),
                )
            };
            let lines: Option<Vec<String>> = colours.listed().into_iter().map(line).collect();
            lines.map(|lines| lines.join("\n")).ok_or_else(|| t!(text, JobFailed))
        };
        let method = match way {
            Way::Beginner => Method::Beginner,
            Way::Cfop => Method::Cfop,
            Way::Cross => {
                return on_each_colour(
                    &|colour| Some(fewest::cross(&cube, colour)),
                    |text, colour| t!(text, CrossOf, colour = colour),
                );
            }
            Way::Xcross => {
                let find = |colour| fewest::extended_cross(&cube, colour, &Cancel::default());
                return on_each_colour(&find, |text, colour| {
                    t!(text, ExtendedCrossOf, colour = colour)
                });
            }
        };
        let steps = method::plan(&Request {
            cube,
            method,
            white: Face::ALL[colours.white()],
            algorithms: Default::default(),
        });
        let lines = steps.iter().map(|step| {
            format!(
                "{} // {}: {}",
                step.all_moves(),
                text.phase(step.phase),
                text.why(step, colours)
            )
        });
        Ok(if steps.is_empty() {
            format!("// {}", t!(text, SolvedQuietly))
        } else {
            lines.collect::<Vec<_>>().join("\n")
        })
    }

    /// The cube, and the moves that made it if it was given as moves.
    fn read(&self, written: &str, size: Size) -> Result<(LegalCube, Option<Sequence>), String> {
        let text = &*self.text;
        let legal = if self.arguments.facelets {
            LegalCube::from_letters(without_comment(written), size, self.colours.letters())
                .map(|cube| (cube, None))
        } else {
            let moves = self.read_moves(written)?.of_cube();
            LegalCube::try_from(&Cube::solved(size).after(&moves)).map(|cube| (cube, Some(moves)))
        };
        legal.map_err(|error| text.state_error(&error))
    }

    fn looks_like_facelets(&self, written: &str, size: Size) -> bool {
        written.split(|letter: char| !letter.is_ascii_alphabetic()).any(|run| {
            run.len() == 54
                || size == Size::FOUR && run.len() == 96
                || size == Size::TWO
                    && LegalCube::from_letters(run, Size::TWO, self.colours.letters()).is_ok()
        })
    }
}
