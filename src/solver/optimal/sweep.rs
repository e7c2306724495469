//! Every sequence of one length, cut into endings that threads take in turn.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::search::{Interrupted, Node, Walker};
use super::table::Table;
use crate::solver::budget::Budget;
use crate::solver::cubie::Cubie;
use crate::solver::kernel::{Portable, Task, Vectors, run_fastest};
use crate::solver::parallel;
use crate::solver::symmetry::{ALL_SYMMETRIES, Symmetry};
use crate::solver::time_estimate::Fraction;
use crate::solver::turns::{Length, Path, Turn, TurnSet};

/// There are 43,239 of this length.
const LONGEST_ENDING: Length = 4;
/// Each ending is left at least this many moves beyond the table's reach, which is some thousands of reads.
const LEAST_WORK: Length = 3;
/// After this long the threads meet, progress is reported, and they are counted again.
const SLICE: Duration = Duration::from_millis(200);

/// It finds every solution of its length only if there is no shorter one.
pub struct Sweep<'a> {
    table: &'a Table,
    endings: Vec<Node>,
    /// The moves that each ending lacks.
    moves_left: Length,
    /// The endings before this place lead to no solution.
    done: usize,
}

pub enum Swept {
    Found(Vec<Turn>),
    Nothing,
    NotYet,
}

impl<'a> Sweep<'a> {
    pub fn new(cubie: Cubie, length: Length, table: &'a Table) -> Sweep<'a> {
        let ending = length.saturating_sub(table.size().reach() + LEAST_WORK).min(LONGEST_ENDING);
        Sweep { table, endings: endings(cubie, ending), moves_left: length - ending, done: 0 }
    }

    pub fn part_done(&self) -> Fraction {
        self.done as Fraction / self.endings.len() as Fraction
    }

    /// Works for one slice. The solution is that of the first ending that has one, however many threads look.
    pub fn advance(&mut self, budget: &Budget) -> Swept {
        let slice = Slice {
            sweep: self,
            budget,
            until: Instant::now() + SLICE,
            next: AtomicUsize::new(self.done),
            end: AtomicUsize::new(self.endings.len()),
        };
        let threads = budget.crew_size().min(self.endings.len());
        let results = parallel::each(0..threads, |_| run_fastest(&slice));
        let found = results.iter().flatten().flatten().min_by_key(|(place, _)| *place);
        if let Some((_, ending)) = found {
            return Swept::Found(ending.turns().rev().collect());
        }
        if results.iter().all(Result::is_ok) {
            self.done = slice.next.into_inner();
        }
        if self.done < self.endings.len() { Swept::NotYet } else { Swept::Nothing }
    }
}

struct Slice<'a> {
    sweep: &'a Sweep<'a>,
    budget: &'a Budget<'a>,
    until: Instant,
    /// The first ending that nobody has taken.
    next: AtomicUsize,
    /// None from here on is wanted.
    end: AtomicUsize,
}

impl Task for &Slice<'_> {
    /// A solution comes with its ending's place.
    type Output = Result<Option<(usize, Path)>, Interrupted>;

    #[inline(always)]
    fn run(self, vectors: impl Vectors) -> Self::Output {
        let Sweep { table, endings, moves_left, .. } = self.sweep;
        let mut walker = Walker::new(table);
        loop {
            let place = self.next.fetch_add(1, Ordering::Relaxed);
            if place >= self.end.load(Ordering::Relaxed) {
                return Ok(None);
            }
            if let Some(ending) =
                walker.finish(endings[place], *moves_left, self.budget, vectors)?
            {
                self.end.fetch_min(place, Ordering::Relaxed);
                return Ok(Some((place, ending)));
            }
            if Instant::now() >= self.until {
                return Ok(None);
            }
        }
    }
}

/// Of those that the cube's own symmetry makes alike, only one.
fn endings(cubie: Cubie, length: Length) -> Vec<Node> {
    let own: Vec<&Symmetry> =
        ALL_SYMMETRIES.iter().filter(|symmetry| symmetry.view(cubie) == cubie).collect();
    let cubies = &Turn::cubies();
    let mut nodes = vec![Node::root(cubie)];
    for _ in 0..length {
        let children = |node: Node| node.turns.map(move |turn| node.child(turn, cubies, Portable));
        nodes = nodes.into_iter().flat_map(children).collect();
        if own.len() > 1 {
            let mut seen = HashSet::new();
            nodes.retain(|node| {
                seen.insert(own.iter().map(|symmetry| symmetry.view(node.cubie)).min())
            });
            // One that was dropped may have allowed the opposite face next.
            for node in &mut nodes {
                node.turns = TurnSet::of_other_faces(node.ending.last());
            }
        }
    }
    nodes
}
