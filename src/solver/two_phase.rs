//! Kociemba's search: reach ⟨U, D, R2, L2, F2, B2⟩, finish inside it, and try longer first phases for shorter totals.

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

// These decide which solution is found first, and so which scrambles a seed gives. They must not change.

/// A longer second phase costs more to search than another first phase does.
const LONGEST_SECOND_PHASE: Length = 12;
/// The first-phase length from which each number of pre-moves is worth the making of its roots.
const FIRST_ROUNDS: [Length; MOST_PREMOVES + 1] = [0, 0, 9, 10, 12];
/// Finished first phases that are gathered before the second phase runs.
const GATHERED: usize = 8;
/// A path that is in the group this few moves before its end only repeats a shorter one.
const SHORTEST_DETOUR: Length = 5;

#[derive(Clone, Copy)]
struct Node {
    path: Path,
    origin: Origin,
    place: Place,
}

/// A search that can be asked again and again for a shorter solution. It reads no clock but the budget's.
pub struct TwoPhase<'a, P> {
    tables: &'a P,
    roots: Roots,
    /// Solutions longer than this are of no interest.
    bound: Length,
    /// The first-phase length being searched, pre-moves included, and the number of pre-moves next in turn.
    round: Length,
    premoves: Length,
    /// For each number of pre-moves, the shortest first phase not yet searched.
    searched: [Length; MOST_PREMOVES + 1],
    /// The first holds the stack. There are others once threads have joined.
    hands: Vec<Hand>,
}

/// What one thread works with.
#[derive(Default)]
struct Hand {
    stack: Vec<Node>,
    batch: Vec<Node>,
    expander: Expander,
    /// Children that end the first phase.
    finished: Children,
    second: SecondPhase,
}

/// What all threads go by.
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
            hands: vec![Hand::default()],
        }
    }

    /// A solution shorter than any so far. `None` when the budget is spent, or the search is.
    pub fn next(&mut self, budget: &mut Budget) -> Option<Vec<Turn>> {
        let solution = self.another(budget)?;
        self.bound = (solution.len() as Length).saturating_sub(1);
        Some(solution)
    }

    /// As [`TwoPhase::next`], but it need not be shorter.
    pub fn another(&mut self, budget: &mut Budget) -> Option<Vec<Turn>> {
        loop {
            if let Some(solution) = self.search_slice(budget) {
                return Some(solution);
            }
            if budget.is_spent() {
                return None;
            }
            if self.hands[0].stack.is_empty() {
                self.begin_stage().continue_value()?;
            }
        }
    }

    fn search_slice(&mut self, budget: &mut Budget) -> Option<Vec<Turn>> {
        let goal = Goal::new(self.tables, &self.roots, self.bound);
        let threads = budget.threads().max(self.hands.len());
        if threads == 1 {
            return budget.spend_slice(|budget| {
                run_fastest(Shift { hand: &mut self.hands[0], goal: &goal, budget })
            });
        }
        self.hands.resize_with(threads, Hand::default);
        let dealt = parallel::deal(&mut self.hands[0].stack, threads);
        for (hand, stack) in self.hands.iter_mut().zip(dealt) {
            hand.stack = stack;
        }
        let found = parallel::work(&mut self.hands, budget, |hand, budget| {
            run_fastest(Shift { hand, goal: &goal, budget })
        });
        let stacks = self.hands.iter_mut().map(|hand| std::mem::take(&mut hand.stack));
        self.hands[0].stack = parallel::gather(stacks, |node| node.place.moves_left);
        found.into_iter().min_by_key(Vec::len)
    }

    /// Puts the roots with the next number of pre-moves on the stack, for every first-phase length now due.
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
                    let Root { origin, at, distance } = *root;
                    let place = Place { at, distance, moves_left, last: Turn::NONE };
                    let node = Node { path: Path::EMPTY, origin, place };
                    if moves_left == 0 { ended.push(node) } else { self.hands[0].stack.push(node) }
                }
            }
            *searched = self.round + 1;
            let goal = Goal::new(self.tables, &self.roots, self.bound);
            for node in ended.iter() {
                finish(node.origin, node.path, &goal, &mut self.hands[0].second, Portable);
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
    fn expand(&mut self, goal: &Goal<impl Pruning>, vectors: impl Vectors) -> Work {
        let tables = goal.tables;
        batch::take(&mut self.stack, &mut self.batch, batch::NODES);
        let children = self.expander.expand(&self.batch, |node| node.place, tables);
        let parent_of = |child: &Child| &self.batch[usize::from(child.parent)];
        // Of a last move and its reverse only the clockwise one is kept, and `finish` tries both.
        self.finished.clear();
        children.keep(|child| {
            let can_be_last = child.turn.is_first_phase_only() & child.turn.is_clockwise();
            self.finished.push_if((child.moves_left == 0) & can_be_last, *child);
            (child.moves_left > 0) & ((child.distance > 0) | (child.moves_left >= SHORTEST_DETOUR))
        });
        self.stack.extend(children.all().iter().map(|child| {
            let Node { path, origin, place } = parent_of(child);
            let Child { turn, distance, moves_left, .. } = *child;
            let at = tables.common().turned(place.at, turn);
            let place = Place { at, distance, moves_left, last: turn };
            Node { path: path.then(turn), origin: *origin, place }
        }));
        for child in self.finished.all() {
            let parent = parent_of(child);
            finish(parent.origin, parent.path.then(child.turn), goal, &mut self.second, vectors);
        }
        self.batch.len() as Work
    }
}

/// One thread's share of a slice.
struct Shift<'a, 'b, P> {
    hand: &'a mut Hand,
    goal: &'a Goal<'a, P>,
    budget: &'a mut Budget<'b>,
}

impl<P: Pruning> Task for Shift<'_, '_, P> {
    /// `None` when the stack is empty or the budget spent.
    type Output = Option<Vec<Turn>>;

    #[inline(always)]
    fn run(self, vectors: impl Vectors) -> Option<Vec<Turn>> {
        let Shift { hand, goal, budget } = self;
        loop {
            let is_due = hand.stack.is_empty() || hand.second.waiting() >= GATHERED;
            if is_due
                && let Some((origin, path)) =
                    hand.second.next_solution(goal.bound, goal.tables, &mut budget.work)
            {
                return Some(origin.solution(path));
            }
            if hand.stack.is_empty() || budget.is_spent() {
                return None;
            }
            budget.work += hand.expand(goal, vectors);
        }
    }
}

/// Hands a finished first phase on, with its last move and its outermost pre-move each both ways round.
#[inline(always)]
fn finish(
    origin: Origin,
    path: Path,
    goal: &Goal<impl Pruning>,
    second: &mut SecondPhase,
    vectors: impl Vectors,
) {
    let Some(left) = goal.bound.checked_sub(origin.premoves() + path.length()) else { return };
    let moves_left = left.min(LONGEST_SECOND_PHASE);
    let of = |turn: Turn| &goal.turns[turn.index()];
    let mut cubie = goal.roots.view(origin);
    for &premove in origin.turns() {
        cubie = vectors.compose(of(premove), &cubie);
    }
    for turn in path.turns() {
        cubie = vectors.compose(&cubie, of(turn));
    }
    let mut ends = [(cubie, origin, path); 4];
    let mut count = 1;
    if path.last() != Turn::NONE {
        ends[1] =
            (vectors.compose(&cubie, of(path.last().half())), origin, path.with_last_reversed());
        count = 2;
    }
    if let Some(outermost) = origin.outermost() {
        for place in 0..count {
            let (cubie, _, path) = ends[place];
            let cubie = vectors.compose(of(outermost.half()), &cubie);
            ends[count + place] = (cubie, origin.with_outermost_reversed(), path);
        }
        count *= 2;
    }
    second.offer(&ends[..count], moves_left, goal.tables);
}
