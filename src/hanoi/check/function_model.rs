//! A model of a recursive function on three pegs, which may have bugs, and an interpreter that runs it.

use itertools::Itertools;
use strum::EnumCount;

use super::printed_moves::{MoveNumber, Way};
use crate::hanoi::code::{Guard, Height, Statement};
use crate::hanoi::recursion::{Call, Line, Procedure, Role};
use crate::hanoi::{DiskCount, Peg};

/// An index into `FunctionModel::lines`.
pub type LinePlace = usize;
/// The argument `n`. It is signed, because a buggy function can take it below zero.
type Disks = i32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// Each statement with the procedure that contains it. The cyclic rules, for example, need two procedures.
    pub lines: Vec<(Procedure, Statement)>,
    pub guard: Guard,
    /// This and the next two fields are the outermost call.
    pub procedure: Procedure,
    pub disks: DiskCount,
    pub pegs: [Peg; 3],
}

/// One difference between a model and the correct function. Line indices refer to the correct function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    Rewritten(LinePlace, Statement),
    Guard(Guard),
    OuterPegs([Peg; 3]),
    OuterDisks(DiskCount),
    Swapped(LinePlace, LinePlace),
    Missing(LinePlace),
}

/// Iterates over the moves that a model prints, each with its `n`. It ends if the model recurses without printing.
pub struct Output<'a> {
    draft: &'a Draft,
    stack: Vec<Frame>,
}

struct Frame {
    procedure: Procedure,
    disks: Disks,
    pegs: [Peg; 3],
    /// The next line to run. It is `None` until the base case has been tested.
    next: Option<LinePlace>,
}

fn pick<const N: usize>(pegs: [Peg; 3], roles: [Role; N]) -> [Peg; N] {
    roles.map(|role| pegs[role as usize])
}

fn lowered(disks: Disks, height: Height) -> Disks {
    match height {
        Height::Of(_) => disks - 1,
        Height::Same => disks,
        Height::TwoLess => disks - 2,
    }
}

impl Draft {
    /// The correct function for a call, together with the other procedures that it calls.
    pub fn right(call: Call) -> Draft {
        let Call { procedure, disks, .. } = call;
        let callees = procedure.lines().iter().filter_map(|line| match line {
            Line::Call(callee, ..) => Some(*callee),
            Line::MoveLargest(..) => None,
        });
        let lines_of =
            |owner: Procedure| owner.lines().iter().map(move |&line| (owner, line.into()));
        let lines = [procedure].into_iter().chain(callees).unique().flat_map(lines_of).collect();
        let pegs = Role::ALL.map(|role| call.peg(role));
        Draft { lines, guard: Guard::AT_ZERO, procedure, disks, pegs }
    }

    /// Applies the bugs in order. `Swapped` and `Missing` change the line indices, so they must come last.
    pub fn with(&self, bugs: &[Fault]) -> Draft {
        let mut model = self.clone();
        for &bug in bugs {
            match bug {
                Fault::Rewritten(index, statement) => model.lines[index].1 = statement,
                Fault::Guard(base_case) => model.guard = base_case,
                Fault::OuterPegs(pegs) => model.pegs = pegs,
                Fault::OuterDisks(disks) => model.disks = disks,
                Fault::Swapped(first, second) => model.lines.swap(first, second),
                Fault::Missing(index) => _ = model.lines.remove(index),
            }
        }
        model
    }

    pub fn output(&self) -> Output<'_> {
        let disks = self.disks.get().into();
        let root = Frame { procedure: self.procedure, disks, pegs: self.pegs, next: None };
        Output { draft: self, stack: vec![root] }
    }

    pub fn never_ends(&self) -> bool {
        self.lines.iter().any(|(_, line)| matches!(line, Statement::Call(_, Height::Same, _)))
    }

    /// How many moves the function prints, provided that it ends. They are counted without running it.
    pub fn length(&self) -> MoveNumber {
        // `lengths[n + 1][procedure]` is the length of a call with that `n`, which starts at -1.
        let mut lengths: Vec<[MoveNumber; Procedure::COUNT]> = vec![[0; Procedure::COUNT]];
        for disks in 0..=Disks::from(self.disks.get()) {
            let (prints, returns) = self.base_case(disks);
            let mut totals = [MoveNumber::from(prints.is_some()); Procedure::COUNT];
            for &(procedure, statement) in self.lines.iter().filter(|_| !returns) {
                let more = match statement {
                    Statement::Print(_) => 1,
                    Statement::Call(inner, height, _) => {
                        let row = lengths.get((lowered(disks, height) + 1).max(0) as usize);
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
    fn base_case(&self, disks: Disks) -> (Option<[Role; 2]>, bool) {
        let applies = disks == Disks::from(self.guard.disks);
        (self.guard.prints.filter(|_| applies), disks <= 0 || applies && self.guard.returns)
    }
}

impl Iterator for Output<'_> {
    type Item = (Way, Disks);

    fn next(&mut self) -> Option<(Way, Disks)> {
        // Between two moves, the stack unwinds at most once and grows at most once. Any more is endless recursion.
        let calls = self.stack.len() + usize::from(self.draft.disks.get()) + 2;
        for _ in 0..2 * calls * (self.draft.lines.len() + 2) {
            let frame = self.stack.last_mut()?;
            let Frame { procedure, disks, pegs, next } = *frame;
            let Some(next) = next else {
                let (prints, returns) = self.draft.base_case(disks);
                frame.next = Some(if returns { self.draft.lines.len() } else { 0 });
                match prints {
                    Some(roles) => return Some((pick(pegs, roles), disks)),
                    None => continue,
                }
            };
            frame.next = Some(next + 1);
            match self.draft.lines.get(next) {
                None => _ = self.stack.pop(),
                Some((other, _)) if *other != procedure => {}
                Some(&(_, Statement::Print(roles))) => return Some((pick(pegs, roles), disks)),
                Some(&(_, Statement::Call(procedure, height, roles))) => {
                    let (disks, pegs) = (lowered(disks, height), pick(pegs, roles));
                    self.stack.push(Frame { procedure, disks, pegs, next: None });
                }
            }
        }
        self.stack.clear();
        None
    }
}
