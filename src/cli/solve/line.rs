//! Solves the puzzle on one line of the input.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use itertools::Itertools;

use super::{SolveArguments, SolveMethod, fewest_moves};
use crate::cli::search_progress::{LineNumber, SearchContext};
use crate::cube::{Cube, LegalCube, Metric, Sequence, Size, StateError, legal_4x4};
use crate::method::shortest::{self, Front};
use crate::method::{self, PlanRequest};
use crate::puzzle::{Moves, Notation, PuzzleState};
use crate::settings::ColourScheme;
use crate::solver::{
    self, Cancel, Length, Options, Progress, PuzzleSolution, SolutionQuality, SolveExtras,
};
use crate::text::t;

/// The large tables take a second to build. That pays off from this many cubes on, or from this `--time-ms` on.
const MANY_CUBES: usize = 8;
const MUCH_TIME: Duration = Duration::from_secs(1);

/// Why one line has no solution. The other lines are solved all the same.
pub enum LineError {
    Invalid(String),
    Unsolved(String),
}

pub struct LineSolver {
    pub arguments: SolveArguments,
    pub notation: Notation,
    pub colours: ColourScheme,
    pub context: Arc<SearchContext>,
    /// How many cubes are being solved at the moment. They share the threads equally.
    pub running: AtomicUsize,
}

fn strip_comment(line: &str) -> &str {
    line.split("//").next().unwrap_or_default()
}

impl LineSolver {
    /// `index` counts the cubes from 0, without the skipped lines.
    pub fn solve(&self, input: &str, line: LineNumber, index: usize) -> Result<String, LineError> {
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
        match arguments.method {
            Some(SolveMethod::Eo) => return Ok(fewest_moves::edge_orientations(&cube)),
            Some(SolveMethod::Dr) => return Ok(fewest_moves::domino_reductions(&cube)),
            Some(SolveMethod::Fmc) => return Ok(fewest_moves::write_up(&cube, &self.context.text)),
            Some(method) => return self.solve_by_method(input, size, method),
            None => {}
        }
        let known = scramble
            .filter(|_| size == Size::THREE)
            .map(|moves| moves.inverse().to_face_turns().simplified(size));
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
                (Some(shortest::cross(cube, face, Front::Kept)), t!(text, CrossOf, colour))
            } else {
                let moves = shortest::xcross(cube, face, Front::Kept, &Cancel::default());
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
