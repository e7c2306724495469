//! Solves the 3x3 in at most 20 face turns, and the 2x2 in the fewest.
//!
//! ```
//! use twistack::cube::{Cube, LegalCube, Sequence, Size};
//! use twistack::solver::{Options, solve};
//!
//! let mut cube = Cube::solved(Size::THREE);
//! cube.apply_all(&Sequence::parse("R U2 F' L D", Size::THREE)?);
//!
//! let solution = solve(&LegalCube::try_from(&cube)?, &Options::default())?;
//! assert_eq!(solution.moves().to_string(), "D' L' F U2 R'");
//! assert!(solution.is_shortest());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any_puzzle;
mod batch;
pub(crate) mod bfs;
mod budget;
#[cfg(feature = "app")]
pub(crate) mod cache;
mod coordinates;
mod cubie;
mod first_phase;
#[cfg(feature = "app")]
pub(crate) mod fmc;
mod fto;
pub(crate) mod generators;
pub(crate) mod ida;
mod kernel;
mod near_goal;
mod optimal;
mod orientation;
mod parallel;
mod pocket;
mod polyhedral;
mod proof;
mod pruning_table;
mod reduction;
mod roots;
mod scramble;
mod second_phase;
mod square1;
mod strategy;
mod symmetry;
mod table_source;
mod tables;
mod time_estimate;
pub(crate) mod training;
mod turns;
mod two_phase;

use std::num::NonZeroUsize;
use std::time::Duration;

pub(crate) use any_puzzle::{
    PuzzleSolution, SolutionQuality, guaranteed_quality, has_solver, is_solvable,
    list_shortest_of_puzzle, solve_puzzle,
};
pub use budget::Cancel;
pub(crate) use generators::short_scramble;
pub(crate) use kernel::instruction_set;
pub use optimal::{ByteCount, Table, TableError, TableSize};
pub(crate) use parallel::cores;
pub use scramble::scramble;
pub(crate) use scramble::scramble_of_length;
pub(crate) use table_source::{TableBuild, TableSource};
pub use turns::Length;

use self::budget::ThreadCount;
use self::strategy::{GODS_NUMBER, Strategy};
use crate::cube::{LegalCube, Move, Sequence, Size};

/// Two moves more than any cube needs, so that a hint's first solution comes at once.
const MAX_HINT_LENGTH: Length = GODS_NUMBER + 2;

/// What kind of solution is wanted. Start from the default, and set the fields that you need.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The most moves to accept; 20 by default. With a lower limit, the search gives up after `improve_for`, or after
    /// ten seconds if that is `None`.
    pub max_length: Length,
    /// How long to go on looking for shorter solutions. With `optimal`, when to stop proving.
    pub improve_for: Option<Duration>,
    /// Prove that the solution is shortest. Up to 14 moves that is quick; each further move takes 13 times as long.
    /// [`prove`] with a [`Table`] is some hundred times as fast.
    pub optimal: bool,
    /// Always use the large tables, which take 160 MB and a second or two to build, and are then over 50 times as fast.
    /// Otherwise they are built only for a search that needs them.
    pub large_tables: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options { max_length: GODS_NUMBER, improve_for: None, optimal: false, large_tables: false }
    }
}

/// Face turns that solve a cube in its present orientation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    moves: Sequence,
    lower_bound: Length,
}

impl Solution {
    /// The moves.
    pub fn moves(&self) -> &Sequence {
        &self.moves
    }

    /// No solution has fewer moves than this.
    pub fn lower_bound(&self) -> Length {
        self.lower_bound
    }

    /// Whether it is proven that no solution is shorter.
    pub fn is_shortest(&self) -> bool {
        self.moves.len() == usize::from(self.lower_bound)
    }
}

/// Why there is no solution within [`Options::max_length`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It is proven that no such solution exists.
    #[error("no solution of at most {max_length} moves exists")]
    Impossible {
        /// The limit.
        max_length: Length,
    },
    /// The time ran out. Such a solution may still exist.
    #[error("no solution of at most {max_length} moves was found in time")]
    NotFoundInTime {
        /// The limit.
        max_length: Length,
        /// No solution has fewer moves than this.
        lower_bound: Length,
    },
    /// The search was cancelled before it had found a solution.
    #[error("the search was cancelled")]
    Cancelled,
}

/// How far a proof has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The shortest solution so far.
    pub best: Option<&'a Sequence>,
    /// No solution has fewer moves than this. It is also the length that is being searched.
    pub lower_bound: Length,
    /// About how long it will take to finish searching that length.
    pub remaining: Duration,
    /// About how long the whole proof will take if nothing shorter turns up.
    pub remaining_at_most: Duration,
    /// The table that is being built for the proof just now.
    pub(crate) building: Option<TableBuild>,
}

impl<'a> Progress<'a> {
    /// The best solution, while a shorter one may still exist.
    pub(crate) fn unproven_best(&self) -> Option<&'a Sequence> {
        self.best.filter(|best| best.len() > self.lower_bound.into())
    }
}

/// Optional help that a caller can give to a search.
#[derive(Default)]
pub(crate) struct SolveExtras<'a> {
    /// Face turns that are known to solve the cube. No longer solution is returned.
    pub known: Option<Sequence>,
    pub thread_count: Option<ThreadCount<'a>>,
    pub table: Option<&'a dyn TableSource>,
}

impl<'a> SolveExtras<'a> {
    /// Offers only a table that is already in memory.
    pub fn with_table(table: Option<&'a Table>) -> SolveExtras<'a> {
        SolveExtras {
            table: table.map(|table| table as &dyn TableSource),
            ..SolveExtras::default()
        }
    }
}

/// Solves a cube. Any 2x2, and any 3x3 within 10 moves of solved, gets a shortest solution.
pub fn solve(cube: &LegalCube, options: &Options) -> Result<Solution, Error> {
    solve_until(cube, options, &Cancel::default())
}

/// As [`solve`], but it stops when `cancel` says so, with the best solution so far if there is one.
///
/// Building a set of tables is not interrupted.
pub fn solve_until(
    cube: &LegalCube,
    options: &Options,
    cancel: &Cancel,
) -> Result<Solution, Error> {
    solve_with_progress(cube, options, SolveExtras::default(), cancel, &mut |_| {})
}

/// Finds the shortest solution, and tells `report` how far it has come several times a second.
///
/// With a table of 1 GB a typical cube takes a second or two, and with none up to an hour. If `cancel` stops it, the answer is
/// the best so far, and not [shortest](Solution::is_shortest).
///
/// ```
/// use std::num::NonZeroUsize;
/// use twistack::cube::{Cube, LegalCube, Sequence, Size};
/// use twistack::solver::{Cancel, Table, TableSize, prove};
///
/// let mut cube = Cube::solved(Size::THREE);
/// cube.apply_all(&Sequence::parse("R U R' U' R' F R2 U' R' U' R U R' F'", Size::THREE)?);
///
/// let cancel = Cancel::default();
/// let table = Table::build(TableSize::Tiny, NonZeroUsize::MIN, &cancel, |_| {})?;
/// let solution = prove(&LegalCube::try_from(&cube)?, Some(&table), NonZeroUsize::MIN, &cancel, |progress| {
///     println!("at least {} moves", progress.lower_bound);
/// })?;
/// assert!(solution.is_shortest() && solution.moves().len() == 11);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn prove(
    cube: &LegalCube,
    table: Option<&Table>,
    threads: NonZeroUsize,
    cancel: &Cancel,
    mut report: impl FnMut(Progress),
) -> Result<Solution, Error> {
    let thread_count = || threads.get();
    let extras =
        SolveExtras { thread_count: Some(&thread_count), ..SolveExtras::with_table(table) };
    let options = Options { optimal: true, ..Options::default() };
    solve_with_progress(cube, &options, extras, cancel, &mut report)
}

/// Runs one of the two proofs with no help from the two-phase search, so that benchmarks can compare them.
#[cfg(feature = "test-support")]
pub(crate) fn bare_proof(
    cube: &LegalCube,
    table: Option<&Table>,
    threads: usize,
) -> Option<Sequence> {
    let cancel = Cancel::default();
    let thread_count = || threads;
    let extras = SolveExtras { thread_count: Some(&thread_count), ..SolveExtras::default() };
    Strategy::new(cube.pieces.into(), GODS_NUMBER, &cancel, extras, &mut |_| {}).bare_proof(table)
}

/// The number of solutions of a cube whose shortest has `length` moves. Benchmarks time this, because its work does not
/// depend on how soon the first solution turns up.
#[cfg(feature = "test-support")]
pub(crate) fn count_shortest(cube: &LegalCube, length: Length, table: &Table) -> Option<usize> {
    let extras = SolveExtras::with_table(Some(table));
    Some(list_shortest(cube, length, extras, &Cancel::default(), &mut |_| {})?.len())
}

pub(crate) fn solve_with_progress(
    cube: &LegalCube,
    options: &Options,
    extras: SolveExtras,
    cancel: &Cancel,
    report: &mut dyn FnMut(Progress),
) -> Result<Solution, Error> {
    let max_length = options.max_length;
    match solve_if_2x2(cube) {
        Some(shortest) if shortest.lower_bound > max_length => {
            Err(Error::Impossible { max_length })
        }
        Some(shortest) => Ok(shortest),
        None => Strategy::new(cube.pieces.into(), max_length, cancel, extras, report).run(options),
    }
}

/// Every solution of a cube whose shortest has `length` moves. The two orders of opposite faces count as one.
///
/// `None` if the search is cancelled, or gets no table.
pub(crate) fn list_shortest(
    cube: &LegalCube,
    length: Length,
    extras: SolveExtras,
    cancel: &Cancel,
    report: &mut dyn FnMut(Progress),
) -> Option<Vec<Sequence>> {
    let cubie = cube.pieces.into();
    let solutions = match cube.size() {
        Size::TWO => pocket::list_exact(cubie, length),
        _ => Strategy::new(cubie, length, cancel, extras, report).list(length)?,
    };
    Some(solutions.into_iter().map(|turns| turns.into_iter().map(Move::from).collect()).collect())
}

/// Finds a good solution within tens of milliseconds and a few megabytes. Returns `None` only if cancelled.
pub(crate) fn hint(cube: &LegalCube, cancel: &Cancel) -> Option<Solution> {
    let (cubie, extras) = (cube.pieces.into(), SolveExtras::default());
    solve_if_2x2(cube)
        .or_else(|| Strategy::new(cubie, MAX_HINT_LENGTH, cancel, extras, &mut |_| {}).hint())
}

fn solve_if_2x2(cube: &LegalCube) -> Option<Solution> {
    (cube.size() == Size::TWO).then(|| {
        let moves: Sequence =
            pocket::solve_shortest(cube.pieces.into()).into_iter().map(Move::from).collect();
        Solution { lower_bound: moves.len() as Length, moves }
    })
}
