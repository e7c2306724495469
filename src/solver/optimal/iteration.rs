//! One iteration of IDA* with the proof table: every sequence of one length. The work is split into parts, which threads
//! take in turn. A part has some of the solution's "endings", which are its last few moves.

use std::collections::{BTreeSet, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::by_class::ClassSearcher;
use super::key::{CLASSES, Class, KEYS};
use super::search::{Interrupted, Node, Searcher};
use super::sequences::SEQUENCE_LENGTH;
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
/// Up to this length, two endings have the same effect only if they differ in the order of opposite faces.
const MAX_UNIQUE_ENDING: Length = 3;
/// Each ending leaves at least this many moves beyond the table's deepest filter, which is some thousands of reads.
const MIN_DEPTH_LEFT: Length = 3;
/// A part of a search by class has about this many pairs of a class and an ending, and takes about a millisecond.
const PAIRS_PER_PART: usize = 256;
/// After this long the threads join, progress is reported, and the available threads are counted again.
const SLICE: Duration = Duration::from_millis(200);

/// How many solutions an iteration looks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    First,
    All,
}

/// An iteration is sure to find the solutions of its length only if there is no shorter solution.
pub struct Iteration<'a> {
    table: &'a Table,
    cubie: Cubie,
    wanted: Wanted,
    endings: Vec<Node>,
    order: Order,
    /// The parts before this index are searched.
    done: usize,
    solutions: Vec<Path>,
}

#[derive(Clone, Copy)]
enum Order {
    /// Each part is one ending, before which this many moves must still come.
    DepthFirst { moves_left: Length },
    /// Each part is this many endings, with this many classes.
    ByClass { endings: usize, classes: usize },
}

pub enum Outcome {
    /// The solutions, which are none if the length is ruled out.
    Finished(Vec<Vec<FaceTurn>>),
    Unfinished,
}

impl<'a> Iteration<'a> {
    pub fn new(cubie: Cubie, length: Length, wanted: Wanted, table: &'a Table) -> Iteration<'a> {
        let beyond_table = length.saturating_sub(table.size().max_distance());
        let (endings, order) = match beyond_table.checked_sub(SEQUENCE_LENGTH) {
            Some(ending @ ..=MAX_ENDING) => {
                let all = endings(cubie, ending);
                let endings = all.len().min(PAIRS_PER_PART);
                (all, Order::ByClass { endings, classes: PAIRS_PER_PART / endings })
            }
            Some(_) | None => {
                let ending = beyond_table.saturating_sub(MIN_DEPTH_LEFT).min(MAX_ENDING);
                (endings(cubie, ending), Order::DepthFirst { moves_left: length - ending })
            }
        };
        Iteration { table, cubie, wanted, endings, order, done: 0, solutions: Vec::new() }
    }

    fn parts(&self) -> usize {
        match self.order {
            Order::DepthFirst { .. } => self.endings.len(),
            Order::ByClass { endings, classes } => {
                self.endings.len().div_ceil(endings) * CLASSES.div_ceil(classes)
            }
        }
    }

    pub fn fraction_done(&self) -> Fraction {
        self.done as Fraction / self.parts() as Fraction
    }

    /// Runs one time slice. The first solution is that of the first part that has one, whatever the number of threads.
    pub fn advance(&mut self, budget: &Budget) -> Outcome {
        let slice = TimeSlice {
            iteration: self,
            budget,
            until: Instant::now() + SLICE,
            next: AtomicUsize::new(self.done),
            end: AtomicUsize::new(self.parts()),
        };
        let threads = budget.available_threads().min(self.parts());
        let results = parallel::map_on_threads(0..threads, |_| run_fastest(&slice));
        let found = results.iter().flatten().flatten();
        if self.wanted == Wanted::First
            && let Some((_, path)) = found.clone().min_by_key(|(part, _)| *part)
        {
            return Outcome::Finished(vec![in_usual_order(path.turns().rev())]);
        }
        if results.iter().all(Result::is_ok) {
            self.done = slice.next.into_inner();
            self.solutions.extend(found.map(|(_, path)| path));
        }
        if self.done < self.parts() {
            return Outcome::Unfinished;
        }
        // The endings left out those that are mirror images or rotations of others, and with them their solutions.
        let own = KEYS.views().iter().filter(|view| view.of(Portable, &self.cubie) == self.cubie);
        let images = own.flat_map(|view| {
            self.solutions
                .iter()
                .map(|path| in_usual_order(path.turns().rev().map(|turn| view.real(turn))))
        });
        Outcome::Finished(BTreeSet::from_iter(images).into_iter().collect())
    }
}

struct TimeSlice<'a> {
    iteration: &'a Iteration<'a>,
    budget: &'a Budget<'a>,
    until: Instant,
    /// The first part that no thread has taken.
    next: AtomicUsize,
    /// The parts from this index on are not needed.
    end: AtomicUsize,
}

impl SimdTask for &TimeSlice<'_> {
    /// Each solution comes with its part's index.
    type Output = Result<Vec<(usize, Path)>, Interrupted>;

    #[inline(always)]
    fn run(self, simd: impl Simd) -> Self::Output {
        let Iteration { table, wanted, endings: all_endings, order, .. } = self.iteration;
        let mut searcher = Searcher::new(table);
        let mut by_class = None;
        let mut found = Vec::new();
        while Instant::now() < self.until {
            let part = self.next.fetch_add(1, Ordering::Relaxed);
            if part >= self.end.load(Ordering::Relaxed) {
                break;
            }
            match *order {
                Order::DepthFirst { moves_left } => searcher.push(all_endings[part], moves_left),
                Order::ByClass { endings, classes } => {
                    let columns = CLASSES.div_ceil(classes);
                    let (first_ending, first_class) =
                        (part / columns * endings, part % columns * classes);
                    let endings =
                        &all_endings[first_ending..all_endings.len().min(first_ending + endings)];
                    let classes = first_class as Class..CLASSES.min(first_class + classes) as Class;
                    let by_class = by_class.get_or_insert_with(|| ClassSearcher::new(table));
                    by_class.search(endings, classes, &mut searcher, self.budget, simd)?;
                }
            }
            searcher.finish(self.budget, simd)?;
            found.extend(searcher.solutions.drain(..).map(|path| (part, path)));
            if *wanted == Wanted::First && !found.is_empty() {
                self.end.fetch_min(part, Ordering::Relaxed);
            }
        }
        Ok(found)
    }
}

/// Puts each pair of opposite faces in one order: U before D, R before L, and F before B.
fn in_usual_order(turns: impl Iterator<Item = FaceTurn>) -> Vec<FaceTurn> {
    let mut turns = Vec::from_iter(turns);
    turns.chunk_by_mut(|first, second| first.commutes_with(*second)).for_each(<[FaceTurn]>::sort);
    turns
}

/// All endings of a length. Of endings that the cube's own symmetry makes equivalent, most are left out.
fn endings(cubie: Cubie, length: Length) -> Vec<Node> {
    let own: Vec<&Symmetry> =
        ALL_SYMMETRIES.iter().filter(|symmetry| symmetry.view(cubie) == cubie).collect();
    let cubies = &FaceTurn::cubies();
    let mut nodes = vec![Node::root(cubie)];
    for moves in 1..=length {
        let children = |node: Node| node.turns.map(move |turn| node.child(turn, cubies, Portable));
        nodes = nodes.into_iter().flat_map(children).collect();
        if own.len() > 1 && moves <= MAX_UNIQUE_ENDING {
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
