//! A recursive function on three pegs that may have mistakes in it, and what it prints.

use itertools::Itertools;
use strum::EnumCount;

use super::printed_moves::{MoveNumber, Way};
use crate::hanoi::code::{Guard, Height, Statement};
use crate::hanoi::recursion::{Call, Line, Procedure, Role};
use crate::hanoi::{DiskCount, Peg};

/// A place among a draft's lines.
pub type LinePlace = usize;
/// The argument `n`, which a wrong function can take below zero.
type Disks = i32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// Each with the procedure that it is in. Under the cyclic rules there are two.
    pub lines: Vec<(Procedure, Statement)>,
    pub guard: Guard,
    /// The outermost call.
    pub procedure: Procedure,
    pub disks: DiskCount,
    pub pegs: [Peg; 3],
}

/// One way in which a draft differs from the right function. Places are those in the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    Rewritten(LinePlace, Statement),
    Guard(Guard),
    OuterPegs([Peg; 3]),
    OuterDisks(DiskCount),
    Swapped(LinePlace, LinePlace),
    Missing(LinePlace),
}

/// The moves that a draft prints, each with its `n`. A recursion that goes on without printing ends it.
pub struct Output<'a> {
    draft: &'a Draft,
    stack: Vec<Frame>,
}

struct Frame {
    procedure: Procedure,
    disks: Disks,
    pegs: [Peg; 3],
    /// `None` before the base case's test.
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
    /// The function of a call, with all that it calls.
    pub fn right(call: Call) -> Draft {
        let Call { procedure, disks, .. } = call;
        let callees = procedure.lines().iter().filter_map(|line| match line {
            Line::Call(callee, ..) => Some(*callee),
            Line::MoveLargest(..) => None,
        });
        let lines_of = |owner: Procedure| owner.lines().iter().map(move |&it| (owner, it.into()));
        let lines = [procedure].into_iter().chain(callees).unique().flat_map(lines_of).collect();
        let pegs = Role::ALL.map(|role| call.peg(role));
        Draft { lines, guard: Guard::AT_ZERO, procedure, disks, pegs }
    }

    /// Those that shift lines have to come last.
    pub fn with(&self, faults: &[Fault]) -> Draft {
        let mut draft = self.clone();
        for &fault in faults {
            match fault {
                Fault::Rewritten(place, statement) => draft.lines[place].1 = statement,
                Fault::Guard(guard) => draft.guard = guard,
                Fault::OuterPegs(pegs) => draft.pegs = pegs,
                Fault::OuterDisks(disks) => draft.disks = disks,
                Fault::Swapped(first, second) => draft.lines.swap(first, second),
                Fault::Missing(place) => _ = draft.lines.remove(place),
            }
        }
        draft
    }

    pub fn output(&self) -> Output<'_> {
        let disks = self.disks.get().into();
        let root = Frame { procedure: self.procedure, disks, pegs: self.pegs, next: None };
        Output { draft: self, stack: vec![root] }
    }

    pub fn never_ends(&self) -> bool {
        self.lines.iter().any(|(_, line)| matches!(line, Statement::Call(_, Height::Same, _)))
    }

    /// How many moves it prints, if it ends.
    pub fn length(&self) -> MoveNumber {
        // By `n` from -1, and then by procedure.
        let mut lengths: Vec<[MoveNumber; Procedure::COUNT]> = vec![[0; Procedure::COUNT]];
        for disks in 0..=Disks::from(self.disks.get()) {
            let (prints, returns) = self.base_case(disks);
            let mut own = [MoveNumber::from(prints.is_some()); Procedure::COUNT];
            for &(procedure, statement) in self.lines.iter().filter(|_| !returns) {
                let more = match statement {
                    Statement::Print(_) => 1,
                    Statement::Call(inner, height, _) => {
                        let row = lengths.get((lowered(disks, height) + 1).max(0) as usize);
                        row.map_or(MoveNumber::MAX, |row| row[inner as usize])
                    }
                };
                own[procedure as usize] = own[procedure as usize].saturating_add(more);
            }
            lengths.push(own);
        }
        lengths[lengths.len() - 1][self.procedure as usize]
    }

    /// What the test at the top prints for this `n`, and whether the call then returns.
    fn base_case(&self, disks: Disks) -> (Option<[Role; 2]>, bool) {
        let applies = disks == Disks::from(self.guard.disks);
        (self.guard.prints.filter(|_| applies), disks <= 0 || applies && self.guard.returns)
    }
}

impl Iterator for Output<'_> {
    type Item = (Way, Disks);

    fn next(&mut self) -> Option<(Way, Disks)> {
        // Between two moves a function climbs the stack once at most, and goes down it once.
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
