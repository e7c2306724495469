//! Searches every sequence of a length, so what it finds is shortest and what it does not find does not exist.
//!
//! The first-phase table, read along all three axes, is the lower bound.

use super::batch::{self, Child};
use super::budget::{Budget, Work};
use super::cubie::Cubie;
use super::first_phase::{Expander, Place};
use super::parallel;
use super::symmetry::AXES;
use super::tables::{First, Pruning};
use super::turns::{Length, Path, Turn};

#[derive(Clone, Copy)]
struct Node {
    path: Path,
    /// Along the first axis.
    place: Place,
    others: [First; 2],
}

/// A proof in progress. It can be left and taken up again.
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

    /// The shortest solution, if it has at most `longest` moves and is found within the budget.
    pub fn search(
        &mut self,
        longest: Length,
        tables: &impl Pruning,
        budget: &mut Budget,
    ) -> Option<Vec<Turn>> {
        while self.lower_bound <= longest && !budget.is_spent() {
            if let Some(turns) = self.advance(tables, budget) {
                return Some(turns);
            }
        }
        None
    }

    /// For a length that another search has ruled out.
    pub fn rule_out_length(&mut self) {
        self.stack.clear();
        self.lower_bound += 1;
    }

    /// One slice of the search for a solution as long as the lower bound.
    pub fn advance(&mut self, tables: &impl Pruning, budget: &mut Budget) -> Option<Vec<Turn>> {
        if self.stack.is_empty() {
            if self.cubie == Cubie::SOLVED {
                return Some(Vec::new());
            }
            let along = AXES.each_ref().map(|axis| First::of(&axis.symmetry.view(self.cubie)));
            let distances =
                along.map(|at| tables.locate_first(at)).map(|lookup| tables.first_distance(lookup));
            let [a, b, c] = distances;
            let (least, most) = (a.min(b).min(c), a.max(b).max(c));
            if self.lower_bound < most.max(least + 1) {
                self.lower_bound = most.max(least + 1);
                return None;
            }
            let (at, distance, moves_left) = (along[0], distances[0], self.lower_bound);
            let place = Place { at, distance, moves_left, last: Turn::NONE };
            self.stack.push(Node { path: Path::EMPTY, place, others: [along[1], along[2]] });
        }
        let found = self.search_slice(tables, budget);
        if found.is_none() && self.stack.is_empty() {
            self.rule_out_length();
        }
        found.map(|path| path.turns().collect())
    }

    fn search_slice(&mut self, tables: &impl Pruning, budget: &mut Budget) -> Option<Path> {
        let threads = budget.threads();
        if threads == 1 {
            return budget.spend_slice(|slice| self.search_stack(tables, slice));
        }
        let dealt = parallel::deal(&mut self.stack, threads);
        let mut hands: Vec<Proof> =
            dealt.into_iter().map(|stack| Proof { stack, ..*self }).collect();
        let found =
            parallel::work(&mut hands, budget, |hand, slice| hand.search_stack(tables, slice));
        self.stack = parallel::gather(hands.into_iter().map(|hand| hand.stack), |node| {
            node.place.moves_left
        });
        found.into_iter().next()
    }

    /// `None` when the stack is empty or the budget spent.
    fn search_stack(&mut self, tables: &impl Pruning, budget: &mut Budget) -> Option<Path> {
        let mut expander = Expander::default();
        let mut batch = Vec::new();
        while !self.stack.is_empty() && !budget.is_spent() {
            batch::take(&mut self.stack, &mut batch, batch::NODES);
            budget.work += batch.len() as Work;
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
        tables: &impl Pruning,
    ) -> Option<Path> {
        let axes = &AXES[1..];
        let common = tables.common();
        let turned = |child: &Child, other: usize| {
            let parent = &batch[usize::from(child.parent)];
            common.turned(parent.others[other], axes[other].seen[child.turn.index()])
        };
        let children = expander.expand(batch, |node| node.place, tables);
        for other in 0..2 {
            for child in children.all_mut() {
                child.lookup = tables.locate_first(turned(child, other));
            }
            children.keep(|child| {
                let distance = tables.first_distance(child.lookup);
                child.has_slack |= distance < child.moves_left;
                distance <= child.moves_left
            });
        }
        for child in children.all() {
            let parent = &batch[usize::from(child.parent)];
            let Child { distance, moves_left, turn, .. } = *child;
            let path = parent.path.then(turn);
            if moves_left == 0 && path.applied_to(self.cubie) == Cubie::SOLVED {
                return Some(path);
            }
            // A solution's last move is a second-phase move for one axis, whose first phase thus ends sooner.
            if child.has_slack || distance < moves_left {
                let at = common.turned(parent.place.at, turn);
                let place = Place { at, distance, moves_left, last: turn };
                let others = [0, 1].map(|other| turned(child, other));
                self.stack.push(Node { path, place, others });
            }
        }
        None
    }
}
