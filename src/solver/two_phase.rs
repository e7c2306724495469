//! Kociemba's two-phase search: reach the group ⟨U, D, R2, L2, F2, B2⟩, then solve within that group. Longer and longer
//! first phases are tried, because they may give shorter totals.

use std::ops::ControlFlow::{self, Break, Continue};

use super::batch::{self, Child, Children};
use super::budget::{Budget, Work};
use super::cubie::Cubie;
use super::first_phase::{Expander, Place};
use super::kernel::{Portable, Task, Vectors, run_fastest};
use super::parallel;
use super::roots::{MOST_PREMOVES, Origin, Root, Roots};
use super::second_phase::SecondPhase;
use super::tables::Pruning;
use super::turns::{Length, Path, TURNS, Turn};

// These constants decide which solution is found first, and so which scrambles a seed gives. They must not change.

/// A longer second phase costs more to search than another first phase does.
const LONGEST_SECOND_PHASE: Length = 12;
/// For each number of pre-moves, the first-phase length from which its roots are worth building.
const FIRST_ROUNDS: [Length; MOST_PREMOVES + 1] = [0, 0, 9, 10, 12];
/// How many finished first phases are gathered before the second phase runs.
const GATHERED: usize = 8;
/// A path that is already in the group with fewer moves left than this only repeats a shorter path.
const SHORTEST_DETOUR: Length = 5;

#[derive(Clone, Copy)]
struct Node {
    path: Path,
    origin: Origin,
    state: Place,
}

/// A search that can be resumed for ever shorter solutions. It reads no clock except through the budget.
pub struct TwoPhase<'a, P> {
    tables: &'a P,
    roots: Roots,
    /// Solutions longer than this are of no interest.
    bound: Length,
    /// The first-phase length being searched, pre-moves included, and the number of pre-moves to search next.
    round: Length,
    premoves: Length,
    /// For each number of pre-moves, the shortest first phase not yet searched.
    searched: [Length; MOST_PREMOVES + 1],
    /// Between time slices the first worker holds the whole stack. There are others only once threads have joined.
    workers: Vec<Hand>,
}

/// The buffers of one thread.
#[derive(Default)]
struct Hand {
    stack: Vec<Node>,
    batch: Vec<Node>,
    expander: Expander,
    /// Children that end the first phase.
    finished: Children,
    second: SecondPhase,
}

/// What all threads read.
struct Goal<'a, P> {
    tables: &'a P,
    roots: &'a Roots,
    bound: Length,
    turns: [Cubie; TURNS],
}

impl<'a, P> Goal<'a, P> {
    fn new(tables: &'a P, roots: &'a Roots, bound: Length) -> Goal<'a, P> {
        Goal { tables, roots, bound, turns: Turn::cubies() }
    }
}

impl<'a, P: Pruning> TwoPhase<'a, P> {
    pub fn new(cubie: Cubie, bound: Length, tables: &'a P) -> TwoPhase<'a, P> {
        TwoPhase {
            tables,
            roots: Roots::new(cubie),
            bound: bound.min(Path::LONGEST),
            round: 0,
            premoves: 0,
            searched: Default::default(),
            workers: vec![Hand::default()],
        }
    }

    /// Finds a solution shorter than any so far. Returns `None` when the budget is spent or the search is exhausted.
    pub fn next(&mut self, budget: &mut Budget) -> Option<Vec<Turn>> {
        let solution = self.another(budget)?;
        self.bound = (solution.len() as Length).saturating_sub(1);
        Some(solution)
    }

    /// As [`TwoPhase::next_shorter`], but it does not tighten the bound, so the next solution need not be shorter.
    pub fn another(&mut self, budget: &mut Budget) -> Option<Vec<Turn>> {
        loop {
            if let Some(solution) = self.search_slice(budget) {
                return Some(solution);
            }
            if budget.is_spent() {
                return None;
            }
            if self.workers[0].stack.is_empty() {
                self.begin_stage().continue_value()?;
            }
        }
    }

    fn search_slice(&mut self, budget: &mut Budget) -> Option<Vec<Turn>> {
        let shared = Goal::new(self.tables, &self.roots, self.bound);
        let threads = budget.threads().max(self.workers.len());
        if threads == 1 {
            return budget.spend_slice(|budget| {
                run_fastest(Shift { worker: &mut self.workers[0], shared: &shared, budget })
            });
        }
        self.workers.resize_with(threads, Hand::default);
        let stacks = parallel::deal(&mut self.workers[0].stack, threads);
        for (worker, stack) in self.workers.iter_mut().zip(stacks) {
            worker.stack = stack;
        }
        let found = parallel::work(&mut self.workers, budget, |worker, budget| {
            run_fastest(Shift { worker, shared: &shared, budget })
        });
        let stacks = self.workers.iter_mut().map(|worker| std::mem::take(&mut worker.stack));
        self.workers[0].stack = parallel::gather(stacks, |node| node.state.moves_left);
        found.into_iter().min_by_key(Vec::len)
    }

    /// Pushes the roots with the next number of pre-moves, for every first-phase length that is now due.
    fn begin_stage(&mut self) -> ControlFlow<()> {
        if self.round > self.bound {
            return Break(());
        }
        let premoves = self.premoves;
        if self.round >= FIRST_ROUNDS[usize::from(premoves)] {
            let roots = self.roots.level(premoves, self.tables);
            let searched = &mut self.searched[usize::from(premoves)];
            let mut ended = Vec::new();
            let nearest = roots.iter().map(|root| root.distance).min().unwrap_or(0);
            for length in ((premoves + nearest).max(*searched)..=self.round).rev() {
                let moves_left = length - premoves;
                for root in roots.iter().filter(|root| root.distance <= moves_left) {
                    let Root { origin, coords, distance } = *root;
                    let state = Place { coords, distance, moves_left, last: Turn::NONE };
                    let node = Node { path: Path::EMPTY, origin, state };
                    let stack = &mut self.workers[0].stack;
                    if moves_left == 0 { ended.push(node) } else { stack.push(node) }
                }
            }
            *searched = self.round + 1;
            let shared = Goal::new(self.tables, &self.roots, self.bound);
            for node in ended.iter() {
                finish(node.origin, node.path, &shared, &mut self.workers[0].second, Portable);
            }
        }
        self.premoves = (premoves + 1) % self.searched.len() as Length;
        self.round += Length::from(self.premoves == 0);
        Continue(())
    }
}

impl Hand {
    /// Returns how many nodes it expanded.
    #[inline(always)]
    fn expand(&mut self, shared: &Goal<impl Pruning>, simd: impl Vectors) -> Work {
        let tables = shared.tables;
        batch::take(&mut self.stack, &mut self.batch, batch::NODES);
        let children = self.expander.expand(&self.batch, |node| node.state, tables);
        let parent_of = |child: &Child| &self.batch[usize::from(child.parent)];
        // Of a last move and its inverse only the clockwise one is kept, because `start_second_phase` tries both.
        self.finished.clear();
        children.keep(|child| {
            let can_be_last = child.turn.is_first_phase_only() & child.turn.is_clockwise();
            self.finished.push_if((child.moves_left == 0) & can_be_last, *child);
            (child.moves_left > 0) & ((child.distance > 0) | (child.moves_left >= SHORTEST_DETOUR))
        });
        self.stack.extend(children.all().iter().map(|child| {
            let Node { path, origin, state } = parent_of(child);
            let Child { turn, distance, moves_left, .. } = *child;
            let coords = tables.common().turned(state.coords, turn);
            let state = Place { coords, distance, moves_left, last: turn };
            Node { path: path.then(turn), origin: *origin, state }
        }));
        for child in self.finished.all() {
            let parent = parent_of(child);
            finish(parent.origin, parent.path.then(child.turn), shared, &mut self.second, simd);
        }
        self.batch.len() as Work
    }
}

/// One thread's share of a time slice.
struct Shift<'a, 'b, P> {
    worker: &'a mut Hand,
    shared: &'a Goal<'a, P>,
    budget: &'a mut Budget<'b>,
}

impl<P: Pruning> Task for Shift<'_, '_, P> {
    /// `None` when the stack is empty or the budget spent.
    type Output = Option<Vec<Turn>>;

    #[inline(always)]
    fn run(self, simd: impl Vectors) -> Option<Vec<Turn>> {
        let Shift { worker, shared, budget } = self;
        loop {
            let is_due = worker.stack.is_empty() || worker.second.waiting() >= GATHERED;
            if is_due
                && let Some((origin, path)) =
                    worker.second.next_solution(shared.bound, shared.tables, &mut budget.work)
            {
                return Some(origin.solution(path));
            }
            if worker.stack.is_empty() || budget.is_spent() {
                return None;
            }
            budget.work += worker.expand(shared, simd);
        }
    }
}

/// Passes a finished first phase on to the second, with its last move and its outermost pre-move in both directions.
#[inline(always)]
fn finish(
    origin: Origin,
    path: Path,
    shared: &Goal<impl Pruning>,
    second: &mut SecondPhase,
    simd: impl Vectors,
) {
    let Some(left) = shared.bound.checked_sub(origin.premoves() + path.length()) else { return };
    let moves_left = left.min(LONGEST_SECOND_PHASE);
    let cubie_of = |turn: Turn| &shared.turns[turn.index()];
    let mut cubie = shared.roots.view(origin);
    for &premove in origin.turns() {
        cubie = simd.compose(cubie_of(premove), &cubie);
    }
    for turn in path.turns() {
        cubie = simd.compose(&cubie, cubie_of(turn));
    }
    let mut ends = [(cubie, origin, path); 4];
    let mut count = 1;
    if path.last() != Turn::NONE {
        ends[1] =
            (simd.compose(&cubie, cubie_of(path.last().half())), origin, path.with_last_reversed());
        count = 2;
    }
    if let Some(outermost) = origin.outermost() {
        for state in 0..count {
            let (cubie, _, path) = ends[state];
            let cubie = simd.compose(cubie_of(outermost.half()), &cubie);
            ends[count + state] = (cubie, origin.with_outermost_reversed(), path);
        }
        count *= 2;
    }
    second.offer(&ends[..count], moves_left, shared.tables);
}
