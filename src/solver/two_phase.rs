//! Kociemba's two-phase search: reach the group ⟨U, D, R2, L2, F2, B2⟩, then solve within that group. Longer and longer
//! first phases are tried, because they may give shorter totals.

use std::ops::ControlFlow::{self, Break, Continue};

use super::batch::{self, Child, Children};
use super::budget::{Budget, NodeCount};
use super::cubie::Cubie;
use super::first_phase::{Expander, Phase1State};
use super::kernel::{Portable, Simd, SimdTask, run_fastest};
use super::parallel;
use super::roots::{MAX_PREMOVES, Origin, Root, Roots};
use super::second_phase::SecondPhase;
use super::tables::LowerBounds;
use super::turns::{FaceTurn, Length, Path, TURNS};

// These constants decide which solution is found first, and so which scrambles a seed gives. They must not change.

/// A longer second phase costs more to search than another first phase does.
const MAX_SECOND_PHASE: Length = 12;
/// For each number of pre-moves, the first-phase length from which its roots are worth building.
const FIRST_ROUNDS: [Length; MAX_PREMOVES + 1] = [0, 0, 9, 10, 12];
/// How many finished first phases are gathered before the second phase runs.
const STARTS_PER_BATCH: usize = 8;
/// A path that is already in the group with fewer moves left than this only repeats a shorter path.
const MIN_DETOUR: Length = 5;

#[derive(Clone, Copy)]
struct Node {
    path: Path,
    origin: Origin,
    state: Phase1State,
}

/// A search that can be resumed for ever shorter solutions. It reads no clock except through the budget.
pub struct TwoPhase<'a, P> {
    tables: &'a P,
    roots: Roots,
    /// Solutions longer than this are of no interest.
    bound: Length,
    max_second_phase: Length,
    /// The first-phase length being searched, pre-moves included, and the number of pre-moves to search next.
    round: Length,
    premoves: Length,
    /// For each number of pre-moves, the shortest first phase not yet searched.
    searched: [Length; MAX_PREMOVES + 1],
    /// Between time slices the first worker holds the whole stack. There are others only once threads have joined.
    workers: Vec<Worker>,
}

/// The buffers of one thread.
#[derive(Default)]
struct Worker {
    stack: Vec<Node>,
    batch: Vec<Node>,
    expander: Expander,
    /// Children that end the first phase.
    finished: Children,
    second: SecondPhase,
}

/// What all threads read.
struct Shared<'a, P> {
    tables: &'a P,
    roots: &'a Roots,
    bound: Length,
    max_second_phase: Length,
    turns: [Cubie; TURNS],
}

impl<'a, P> Shared<'a, P> {
    fn new(tables: &'a P, roots: &'a Roots, bound: Length, max_second_phase: Length) -> Self {
        Shared { tables, roots, bound, max_second_phase, turns: FaceTurn::cubies() }
    }
}

impl<'a, P: LowerBounds> TwoPhase<'a, P> {
    pub fn new(cubie: Cubie, bound: Length, tables: &'a P) -> TwoPhase<'a, P> {
        TwoPhase {
            tables,
            roots: Roots::new(cubie),
            bound: bound.min(Path::MAX_LENGTH),
            max_second_phase: MAX_SECOND_PHASE,
            round: 0,
            premoves: 0,
            searched: Default::default(),
            workers: vec![Worker::default()],
        }
    }

    pub fn with_max_second_phase(self, max_second_phase: Length) -> Self {
        TwoPhase { max_second_phase, ..self }
    }

    /// Skips the first phases that are shorter than `length`, pre-moves included.
    pub fn with_min_first_phase(self, length: Length) -> Self {
        TwoPhase { round: length, searched: [length; _], ..self }
    }

    /// Skips the first phases whose first move would merge with `turn`.
    pub fn following(self, turn: FaceTurn) -> Self {
        TwoPhase { roots: self.roots.following(turn), ..self }
    }

    /// Finds a solution shorter than any so far. Returns `None` when the budget is spent or the search is exhausted.
    pub fn next_shorter(&mut self, budget: &mut Budget) -> Option<Vec<FaceTurn>> {
        let solution = self.next_solution(budget)?;
        self.bound = (solution.len() as Length).saturating_sub(1);
        Some(solution)
    }

    /// As [`TwoPhase::next_shorter`], but it does not tighten the bound, so the next solution need not be shorter.
    pub fn next_solution(&mut self, budget: &mut Budget) -> Option<Vec<FaceTurn>> {
        loop {
            if let Some(solution) = self.search_slice(budget) {
                return Some(solution);
            }
            if budget.is_spent() {
                return None;
            }
            if self.workers[0].stack.is_empty() {
                self.push_next_roots().continue_value()?;
            }
        }
    }

    fn search_slice(&mut self, budget: &mut Budget) -> Option<Vec<FaceTurn>> {
        let shared = Shared::new(self.tables, &self.roots, self.bound, self.max_second_phase);
        let threads = budget.threads().max(self.workers.len());
        if threads == 1 {
            return budget.spend_slice(|budget| {
                run_fastest(WorkerTask { worker: &mut self.workers[0], shared: &shared, budget })
            });
        }
        self.workers.resize_with(threads, Worker::default);
        let stacks = parallel::split_stack(&mut self.workers[0].stack, threads);
        for (worker, stack) in self.workers.iter_mut().zip(stacks) {
            worker.stack = stack;
        }
        let found = parallel::run_slice(&mut self.workers, budget, |worker, budget| {
            run_fastest(WorkerTask { worker, shared: &shared, budget })
        });
        let stacks = self.workers.iter_mut().map(|worker| std::mem::take(&mut worker.stack));
        self.workers[0].stack = parallel::merge_stacks(stacks, |node| node.state.moves_left);
        found.into_iter().min_by_key(Vec::len)
    }

    /// Pushes the roots with the next number of pre-moves, for every first-phase length that is now due.
    fn push_next_roots(&mut self) -> ControlFlow<()> {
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
                    let Root { origin, coords, distance, previous } = *root;
                    let state = Phase1State { coords, distance, moves_left, last: previous };
                    let node = Node { path: Path::EMPTY, origin, state };
                    let stack = &mut self.workers[0].stack;
                    if moves_left == 0 { ended.push(node) } else { stack.push(node) }
                }
            }
            *searched = self.round + 1;
            let shared = Shared::new(self.tables, &self.roots, self.bound, self.max_second_phase);
            for node in ended.iter() {
                start_second_phase(
                    node.origin,
                    node.path,
                    &shared,
                    &mut self.workers[0].second,
                    Portable,
                );
            }
        }
        self.premoves = (premoves + 1) % self.searched.len() as Length;
        self.round += Length::from(self.premoves == 0);
        Continue(())
    }
}

impl Worker {
    /// Returns how many nodes it expanded.
    #[inline(always)]
    fn expand(&mut self, shared: &Shared<impl LowerBounds>, simd: impl Simd) -> NodeCount {
        let tables = shared.tables;
        batch::pop_batch(&mut self.stack, &mut self.batch, batch::BATCH_SIZE);
        let children = self.expander.expand(&self.batch, |node| node.state, tables);
        let parent_of = |child: &Child| &self.batch[usize::from(child.parent)];
        // Of a last move and its inverse only the clockwise one is kept, because `start_second_phase` tries both.
        self.finished.clear();
        children.retain(|child| {
            let can_be_last = child.turn.is_first_phase_only() & child.turn.is_clockwise();
            self.finished.push_if((child.moves_left == 0) & can_be_last, *child);
            (child.moves_left > 0) & ((child.distance > 0) | (child.moves_left >= MIN_DETOUR))
        });
        self.stack.extend(children.as_slice().iter().map(|child| {
            let Node { path, origin, state } = parent_of(child);
            let Child { turn, distance, moves_left, .. } = *child;
            let coords = tables.common().apply(state.coords, turn);
            let state = Phase1State { coords, distance, moves_left, last: turn };
            Node { path: path.then(turn), origin: *origin, state }
        }));
        for child in self.finished.as_slice() {
            let parent = parent_of(child);
            start_second_phase(
                parent.origin,
                parent.path.then(child.turn),
                shared,
                &mut self.second,
                simd,
            );
        }
        self.batch.len() as NodeCount
    }
}

/// One thread's share of a time slice.
struct WorkerTask<'a, 'b, P> {
    worker: &'a mut Worker,
    shared: &'a Shared<'a, P>,
    budget: &'a mut Budget<'b>,
}

impl<P: LowerBounds> SimdTask for WorkerTask<'_, '_, P> {
    /// `None` when the stack is empty or the budget spent.
    type Output = Option<Vec<FaceTurn>>;

    #[inline(always)]
    fn run(self, simd: impl Simd) -> Option<Vec<FaceTurn>> {
        let WorkerTask { worker, shared, budget } = self;
        loop {
            let is_due = worker.stack.is_empty() || worker.second.start_count() >= STARTS_PER_BATCH;
            if is_due
                && let Some((origin, path)) =
                    worker.second.next_solution(shared.bound, shared.tables, &mut budget.nodes)
            {
                return Some(origin.to_solution(path));
            }
            if worker.stack.is_empty() || budget.is_spent() {
                return None;
            }
            budget.nodes += worker.expand(shared, simd);
        }
    }
}

/// Passes a finished first phase on to the second, with its last move and its outermost pre-move in both directions.
#[inline(always)]
fn start_second_phase(
    origin: Origin,
    path: Path,
    shared: &Shared<impl LowerBounds>,
    second: &mut SecondPhase,
    simd: impl Simd,
) {
    let Some(left) = shared.bound.checked_sub(origin.premove_count() + path.length()) else {
        return;
    };
    let moves_left = left.min(shared.max_second_phase);
    let cubie_of = |turn: FaceTurn| &shared.turns[turn.index()];
    let mut cubie = shared.roots.view(origin);
    for &premove in origin.premove_turns() {
        cubie = simd.compose(cubie_of(premove), &cubie);
    }
    for turn in path.turns() {
        cubie = simd.compose(&cubie, cubie_of(turn));
    }
    let mut ends = [(cubie, origin, path); 4];
    let mut count = 1;
    if path.last() != FaceTurn::NONE {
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
    second.add_starts(&ends[..count], moves_left, shared.tables);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::random::{Seed, SeededRng};
    use crate::solver::scramble::random_cubie;
    use crate::solver::tables::SMALL;

    fn solve_portably(cubie: Cubie, budget: &mut Budget) -> Option<Vec<FaceTurn>> {
        let mut search = TwoPhase::new(cubie, 21, &*SMALL);
        loop {
            search.push_next_roots().continue_value()?;
            let shared =
                &Shared::new(search.tables, &search.roots, search.bound, search.max_second_phase);
            let task = WorkerTask { worker: &mut search.workers[0], shared, budget };
            if let Some(solution) = task.run(Portable) {
                return Some(solution);
            }
        }
    }

    #[test]
    fn the_vector_kernel_finds_the_same_solutions_as_the_portable_one() {
        let mut rng = SeededRng::new(Seed(1), 0);
        for _ in 0..20 {
            let cubie = random_cubie(&mut rng);
            let [fast, portable] = &mut [Budget::default(); 2];
            let solution = TwoPhase::new(cubie, 21, &*SMALL).next_solution(fast).unwrap();
            assert_eq!(Some(solution), solve_portably(cubie, portable));
            assert_eq!(fast.nodes, portable.nodes);
        }
    }
}
