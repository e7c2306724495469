//! A model of a recursive function on three pegs, which may have bugs, and an interpreter that runs it.

use itertools::Itertools;
use strum::EnumCount;

use super::printed_moves::{MoveNumber, PegPair};
use crate::hanoi::code::{BaseCase, Height, Statement};
use crate::hanoi::recursion::{Call, Line, PegRole, Procedure};
use crate::hanoi::{DiskCount, Peg};

/// An index into `FunctionModel::lines`.
pub type LineIndex = usize;
/// The argument `n`. It is signed, because a buggy function can take it below zero.
type Disks = i32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FunctionModel {
    /// Each statement with the procedure that contains it. The cyclic rules, for example, need two procedures.
    pub lines: Vec<(Procedure, Statement)>,
    pub base_case: BaseCase,
    /// This and the next two fields are the outermost call.
    pub procedure: Procedure,
    pub disks: DiskCount,
    pub pegs: [Peg; 3],
}

/// One difference between a model and the correct function. Line indices refer to the correct function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bug {
    Rewritten(LineIndex, Statement),
    BaseCase(BaseCase),
    OuterPegs([Peg; 3]),
    OuterDisks(DiskCount),
    Swapped(LineIndex, LineIndex),
    Missing(LineIndex),
}

struct Frame {
    procedure: Procedure,
    disks: Disks,
    pegs: [Peg; 3],
    /// The next line to run. It is `None` until the base case has been tested.
    next: Option<LineIndex>,
}

fn select_pegs<const N: usize>(pegs: [Peg; 3], roles: [PegRole; N]) -> [Peg; N] {
    roles.map(|role| pegs[role as usize])
}

fn inner_disks(disks: Disks, height: Height) -> Disks {
    match height {
        Height::Group(_) => disks - 1,
        Height::Same => disks,
        Height::TwoLess => disks - 2,
    }
}

impl FunctionModel {
    /// The correct function for a call, together with the other procedures that it calls.
    pub fn correct(call: Call) -> FunctionModel {
        let Call { procedure, disks, .. } = call;
        let callees = procedure.lines().iter().filter_map(|line| match line {
            Line::Call(callee, ..) => Some(*callee),
            Line::MoveLargest(..) => None,
        });
        let lines_of =
            |owner: Procedure| owner.lines().iter().map(move |&line| (owner, line.into()));
        let lines = [procedure].into_iter().chain(callees).unique().flat_map(lines_of).collect();
        let pegs = PegRole::ALL.map(|role| call.peg(role));
        FunctionModel { lines, base_case: BaseCase::AT_ZERO, procedure, disks, pegs }
    }

    /// Applies the bugs in order. `Swapped` and `Missing` change the line indices, so they must come last.
    pub fn with_bugs(&self, bugs: &[Bug]) -> FunctionModel {
        let mut model = self.clone();
        for &bug in bugs {
            match bug {
                Bug::Rewritten(index, statement) => model.lines[index].1 = statement,
                Bug::BaseCase(base_case) => model.base_case = base_case,
                Bug::OuterPegs(pegs) => model.pegs = pegs,
                Bug::OuterDisks(disks) => model.disks = disks,
                Bug::Swapped(first, second) => model.lines.swap(first, second),
                Bug::Missing(index) => _ = model.lines.remove(index),
            }
        }
        model
    }

    /// Iterates over the printed moves, each with its `n`. It ends if the function recurses without printing.
    pub fn output(&self) -> impl Iterator<Item = (PegPair, Disks)> {
        let disks = self.disks.get().into();
        let root = Frame { procedure: self.procedure, disks, pegs: self.pegs, next: None };
        let mut stack = vec![root];
        std::iter::from_fn(move || self.run_to_next_move(&mut stack))
    }

    pub fn never_ends(&self) -> bool {
        self.lines.iter().any(|(_, line)| matches!(line, Statement::Call(_, Height::Same, _)))
    }

    /// How many moves the function prints, provided that it ends. They are counted without running it.
    pub fn move_count(&self) -> MoveNumber {
        // `lengths[n + 1][procedure]` is the length of a call with that `n`, which starts at -1.
        let mut lengths: Vec<[MoveNumber; Procedure::COUNT]> = vec![[0; Procedure::COUNT]];
        for disks in 0..=Disks::from(self.disks.get()) {
            let (prints, returns) = self.run_base_case(disks);
            let mut totals = [MoveNumber::from(prints.is_some()); Procedure::COUNT];
            for &(procedure, statement) in self.lines.iter().filter(|_| !returns) {
                let more = match statement {
                    Statement::Print(_) => 1,
                    Statement::Call(inner, height, _) => {
                        let row = lengths.get((inner_disks(disks, height) + 1).max(0) as usize);
                        row.map_or(MoveNumber::MAX, |row| row[inner as usize])
                    }
                };
                totals[procedure as usize] = totals[procedure as usize].saturating_add(more);
            }
            lengths.push(totals);
        }
        lengths[lengths.len() - 1][self.procedure as usize]
    }

    /// The move that the base case prints for this `n`, if any, and whether the call then returns.
    fn run_base_case(&self, disks: Disks) -> (Option<[PegRole; 2]>, bool) {
        let applies = disks == Disks::from(self.base_case.disks);
        (self.base_case.prints.filter(|_| applies), disks <= 0 || applies && self.base_case.returns)
    }

    fn run_to_next_move(&self, stack: &mut Vec<Frame>) -> Option<(PegPair, Disks)> {
        // Between two moves, the stack unwinds at most once and grows at most once. Any more is endless recursion.
        let calls = stack.len() + usize::from(self.disks.get()) + 2;
        for _ in 0..2 * calls * (self.lines.len() + 2) {
            let frame = stack.last_mut()?;
            let Frame { procedure, disks, pegs, next } = *frame;
            let Some(next) = next else {
                let (prints, returns) = self.run_base_case(disks);
                frame.next = Some(if returns { self.lines.len() } else { 0 });
                match prints {
                    Some(roles) => return Some((select_pegs(pegs, roles), disks)),
                    None => continue,
                }
            };
            frame.next = Some(next + 1);
            match self.lines.get(next) {
                None => _ = stack.pop(),
                Some((other, _)) if *other != procedure => {}
                Some(&(_, Statement::Print(roles))) => {
                    return Some((select_pegs(pegs, roles), disks));
                }
                Some(&(_, Statement::Call(procedure, height, roles))) => {
                    let (disks, pegs) = (inner_disks(disks, height), select_pegs(pegs, roles));
                    stack.push(Frame { procedure, disks, pegs, next: None });
                }
            }
        }
        stack.clear();
        None
    }
}
