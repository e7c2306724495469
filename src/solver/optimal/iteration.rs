//! One iteration of IDA* with the proof table: every sequence of one length. The work is split by the solution's last
//! few moves, its "ending", and threads take endings in turn.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::search::{Interrupted, Node, Searcher};
use super::table::Table;
use crate::solver::budget::Budget;
use crate::solver::cubie::Cubie;
use crate::solver::kernel::{Portable, Simd, SimdTask, run_fastest};
use crate::solver::parallel;
use crate::solver::symmetry::{ALL_SYMMETRIES, Symmetry};
use crate::solver::time_estimate::Fraction;
use crate::solver::turns::{FaceTurn, Length, Path, TurnSet};

/// There are 43,239 endings of this length.
const MAX_ENDING: Length = 4;
/// Each ending leaves at least this many moves beyond the table's deepest filter, which is some thousands of reads.
const MIN_DEPTH_LEFT: Length = 3;
/// After this long the threads join, progress is reported, and the available threads are counted again.
const SLICE: Duration = Duration::from_millis(200);

/// An iteration is sure to find a solution of its length only if there is no shorter solution.
pub struct Iteration<'a> {
    table: &'a Table,
    endings: Vec<Node>,
    /// How many moves must still come before each ending.
    moves_left: Length,
    /// The endings before this index lead to no solution.
    done: usize,
}

pub enum Outcome {
    Found(Vec<FaceTurn>),
    NoSolution,
    Unfinished,
}

impl<'a> Iteration<'a> {
    pub fn new(cubie: Cubie, length: Length, table: &'a Table) -> Iteration<'a> {
        let ending =
            length.saturating_sub(table.size().max_distance() + MIN_DEPTH_LEFT).min(MAX_ENDING);
        Iteration { table, endings: endings(cubie, ending), moves_left: length - ending, done: 0 }
    }

    pub fn fraction_done(&self) -> Fraction {
        self.done as Fraction / self.endings.len() as Fraction
    }

    /// Runs one time slice. The solution is that of the first ending that has one, whatever the number of threads.
    pub fn advance(&mut self, budget: &Budget) -> Outcome {
        let slice = TimeSlice {
            iteration: self,
            budget,
            until: Instant::now() + SLICE,
            next: AtomicUsize::new(self.done),
            end: AtomicUsize::new(self.endings.len()),
        };
        let threads = budget.available_threads().min(self.endings.len());
        let results = parallel::map_on_threads(0..threads, |_| run_fastest(&slice));
        let found = results.iter().flatten().flatten().min_by_key(|(index, _)| *index);
        if let Some((_, ending)) = found {
            return Outcome::Found(ending.turns().rev().collect());
        }
        if results.iter().all(Result::is_ok) {
            self.done = slice.next.into_inner();
        }
        if self.done < self.endings.len() { Outcome::Unfinished } else { Outcome::NoSolution }
    }
}

struct TimeSlice<'a> {
    iteration: &'a Iteration<'a>,
    budget: &'a Budget<'a>,
    until: Instant,
    /// The first ending that no thread has taken.
    next: AtomicUsize,
    /// The endings from this index on are not needed.
    end: AtomicUsize,
}

impl SimdTask for &TimeSlice<'_> {
    /// A solution comes with its ending's index.
    type Output = Result<Option<(usize, Path)>, Interrupted>;

    #[inline(always)]
    fn run(self, simd: impl Simd) -> Self::Output {
        let Iteration { table, endings, moves_left, .. } = self.iteration;
        let mut walker = Searcher::new(table);
        loop {
            let index = self.next.fetch_add(1, Ordering::Relaxed);
            if index >= self.end.load(Ordering::Relaxed) {
                return Ok(None);
            }
            if let Some(ending) = walker.complete(endings[index], *moves_left, self.budget, simd)? {
                self.end.fetch_min(index, Ordering::Relaxed);
                return Ok(Some((index, ending)));
            }
            if Instant::now() >= self.until {
                return Ok(None);
            }
        }
    }
}

/// All endings of a length. Of endings that the cube's own symmetry makes equivalent, only one is kept.
fn endings(cubie: Cubie, length: Length) -> Vec<Node> {
    let own: Vec<&Symmetry> =
        ALL_SYMMETRIES.iter().filter(|symmetry| symmetry.view(cubie) == cubie).collect();
    let cubies = &FaceTurn::cubies();
    let mut nodes = vec![Node::root(cubie)];
    for _ in 0..length {
        let children = |node: Node| node.turns.map(move |turn| node.child(turn, cubies, Portable));
        nodes = nodes.into_iter().flat_map(children).collect();
        if own.len() > 1 {
            let mut seen = HashSet::new();
            nodes.retain(|node| {
                seen.insert(own.iter().map(|symmetry| symmetry.view(node.cubie)).min())
            });
            // An ending that was dropped may have allowed the opposite face next.
            for node in &mut nodes {
                node.turns = TurnSet::other_faces(node.ending.last());
            }
        }
    }
    nodes
}
