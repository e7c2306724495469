//! The proof that needs no table on disk: IDA* over every sequence of each length, so the first solution is shortest.
//!
//! The lower bound is the first phase's pruning table, read along all three axes.

use super::batch::{self, Child};
use super::budget::{Budget, NodeCount};
use super::cubie::Cubie;
use super::first_phase::{Expander, Phase1State};
use super::parallel;
use super::symmetry::AXES;
use super::tables::{LowerBounds, Phase1Coords};
use super::turns::{FaceTurn, Length, Path};

#[derive(Clone, Copy)]
struct Node {
    path: Path,
    /// The state along the first axis. `others` has the coordinates along the other two.
    state: Phase1State,
    others: [Phase1Coords; 2],
}

/// A proof in progress, which can be paused and resumed.
pub struct Proof {
    cubie: Cubie,
    /// No solution is shorter than this.
    pub lower_bound: Length,
    stack: Vec<Node>,
}

impl Proof {
    pub fn new(cubie: Cubie) -> Proof {
        Proof { cubie, lower_bound: 0, stack: Vec::new() }
    }

    /// The shortest solution, if it has at most `max_length` moves and is found within the budget.
    pub fn search(
        &mut self,
        max_length: Length,
        tables: &impl LowerBounds,
        budget: &mut Budget,
    ) -> Option<Vec<FaceTurn>> {
        while self.lower_bound <= max_length && !budget.is_spent() {
            if let Some(turns) = self.advance(tables, budget) {
                return Some(turns);
            }
        }
        None
    }

    /// Moves on to the next length, because this one has no solution.
    pub fn rule_out_length(&mut self) {
        self.stack.clear();
        self.lower_bound += 1;
    }

    /// Runs one time slice of the search for a solution whose length is the lower bound.
    pub fn advance(
        &mut self,
        tables: &impl LowerBounds,
        budget: &mut Budget,
    ) -> Option<Vec<FaceTurn>> {
        if self.stack.is_empty() {
            if self.cubie == Cubie::SOLVED {
                return Some(Vec::new());
            }
            let views = AXES
                .each_ref()
                .map(|axis| Phase1Coords::from_cubie(&axis.symmetry.view(self.cubie)));
            let distances = views.map(|coords| tables.first_distance(tables.locate_first(coords)));
            let [a, b, c] = distances;
            let (least, most) = (a.min(b).min(c), a.max(b).max(c));
            if self.lower_bound < most.max(least + 1) {
                self.lower_bound = most.max(least + 1);
                return None;
            }
            let (coords, distance, moves_left) = (views[0], distances[0], self.lower_bound);
            let state = Phase1State { coords, distance, moves_left, last: FaceTurn::NONE };
            self.stack.push(Node { path: Path::EMPTY, state, others: [views[1], views[2]] });
        }
        let found = self.search_slice(tables, budget);
        if found.is_none() && self.stack.is_empty() {
            self.rule_out_length();
        }
        found.map(|path| path.turns().collect())
    }

    fn search_slice(&mut self, tables: &impl LowerBounds, budget: &mut Budget) -> Option<Path> {
        let threads = budget.threads();
        if threads == 1 {
            return budget.spend_slice(|slice| self.search_stack(tables, slice));
        }
        let stacks = parallel::split_stack(&mut self.stack, threads);
        let mut workers: Vec<Proof> =
            stacks.into_iter().map(|stack| Proof { stack, ..*self }).collect();
        let search = |worker: &mut Proof, slice: &mut Budget| worker.search_stack(tables, slice);
        let found = parallel::run_slice(&mut workers, budget, search);
        let stacks = workers.into_iter().map(|worker| worker.stack);
        self.stack = parallel::merge_stacks(stacks, |node| node.state.moves_left);
        found.into_iter().next()
    }

    /// `None` when the stack is empty or the budget spent.
    fn search_stack(&mut self, tables: &impl LowerBounds, budget: &mut Budget) -> Option<Path> {
        let mut expander = Expander::default();
        let mut batch = Vec::new();
        while !self.stack.is_empty() && !budget.is_spent() {
            batch::pop_batch(&mut self.stack, &mut batch, batch::BATCH_SIZE);
            budget.nodes += batch.len() as NodeCount;
            if let Some(path) = self.expand(&batch, &mut expander, tables) {
                return Some(path);
            }
        }
        None
    }

    fn expand(
        &mut self,
        batch: &[Node],
        expander: &mut Expander,
        tables: &impl LowerBounds,
    ) -> Option<Path> {
        let axes = &AXES[1..];
        let common = tables.common();
        let turned = |child: &Child, other: usize| {
            let parent = &batch[usize::from(child.parent)];
            common.apply(parent.others[other], axes[other].seen[child.turn.index()])
        };
        let children = expander.expand(batch, |node| node.state, tables);
        for other in 0..2 {
            for child in children.as_mut_slice() {
                child.lookup = tables.locate_first(turned(child, other));
            }
            children.retain(|child| {
                let distance = tables.first_distance(child.lookup);
                child.has_slack |= distance < child.moves_left;
                distance <= child.moves_left
            });
        }
        for child in children.as_slice() {
            let parent = &batch[usize::from(child.parent)];
            let Child { distance, moves_left, turn, .. } = *child;
            let path = parent.path.then(turn);
            if moves_left == 0 && path.applied_to(self.cubie) == Cubie::SOLVED {
                return Some(path);
            }
            // A solution's last move is a second-phase move on some axis, so on that axis the first phase ends a move
            // sooner.
            if child.has_slack || distance < moves_left {
                let coords = common.apply(parent.state.coords, turn);
                let state = Phase1State { coords, distance, moves_left, last: turn };
                let others = [0, 1].map(|other| turned(child, other));
                self.stack.push(Node { path, state, others });
            }
        }
        None
    }
}
