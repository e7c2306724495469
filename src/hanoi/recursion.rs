//! The recursive function for each set of rules, described once as data.
//!
//! A `Procedure` is a list of `Line`s. A `Call` gives it arguments, which turn each line into a `Step`. Counting,
//! seeking, printing moves and the code on screen all work from this description.

use std::ops::Range;

use strum::{Display, EnumCount, IntoStaticStr};

use super::{Disk, DiskCount, Move, Peg};

/// A recursive function that moves a tower. Its name in the code on screen is derived from the variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Procedure {
    /// The textbook function for three pegs.
    #[strum(serialize = "hanoi")]
    Classic,
    /// The Frame–Stewart algorithm, for four pegs or more.
    Split,
    /// Cyclic rules: the tower goes to the next peg.
    OneOn,
    /// Cyclic rules: the tower goes to the peg after the next.
    TwoOn,
    /// Adjacent rules: the tower goes from one end to the other.
    Across,
    /// Adjacent rules: the tower goes from an end to the middle.
    Beside,
}

/// A peg parameter of a procedure: the source, the spare or the destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum PegRole {
    From,
    Via,
    To,
}

/// The disks that a call passes to an inner call. It prints as that call's `n` argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
pub enum DiskGroup {
    #[strum(to_string = "n - 1")]
    AllButLargest,
    /// Frame–Stewart: the smallest k disks, which wait on the via peg.
    #[strum(to_string = "k")]
    Parked,
    /// Frame–Stewart: the other n − k disks, which cannot use the via peg.
    #[strum(to_string = "n - k")]
    Rest,
}

/// A line of a procedure. The two roles are the pegs that its disks move from and to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Call(Procedure, DiskGroup, PegRole, PegRole),
    MoveLargest(PegRole, PegRole),
}

impl PegRole {
    /// The roles in the order of the function's parameters.
    pub const ALL: [PegRole; 3] = [PegRole::From, PegRole::Via, PegRole::To];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The role that is neither `first` nor `second`, which must differ.
    pub fn third(first: PegRole, second: PegRole) -> PegRole {
        PegRole::ALL[3 - first as usize - second as usize]
    }
}

impl Procedure {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub const fn lines(self) -> &'static [Line] {
        use DiskGroup::{AllButLargest, Parked, Rest};
        use Line::{Call, MoveLargest};
        use PegRole::{From, To, Via};
        use Procedure::{Across, Beside, Classic, OneOn, Split, TwoOn};
        match self {
            Classic => &[
                Call(Classic, AllButLargest, From, Via),
                MoveLargest(From, To),
                Call(Classic, AllButLargest, Via, To),
            ],
            Split => &[
                Call(Split, Parked, From, Via),
                Call(Split, Rest, From, To),
                Call(Split, Parked, Via, To),
            ],
            OneOn => &[
                Call(TwoOn, AllButLargest, From, Via),
                MoveLargest(From, To),
                Call(TwoOn, AllButLargest, Via, To),
            ],
            TwoOn => &[
                Call(TwoOn, AllButLargest, From, To),
                MoveLargest(From, Via),
                Call(OneOn, AllButLargest, To, From),
                MoveLargest(Via, To),
                Call(TwoOn, AllButLargest, From, To),
            ],
            Beside => &[
                Call(Across, AllButLargest, From, Via),
                MoveLargest(From, To),
                Call(Beside, AllButLargest, Via, To),
            ],
            Across => &[
                Call(Across, AllButLargest, From, To),
                MoveLargest(From, Via),
                Call(Across, AllButLargest, To, From),
                MoveLargest(Via, To),
                Call(Across, AllButLargest, From, To),
            ],
        }
    }
}

/// The pegs that a call may use, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PegSet(u8);

impl PegSet {
    pub const fn up_to(last: Peg) -> PegSet {
        PegSet((1 << last.0) - 1)
    }

    pub const fn without(self, peg: Peg) -> PegSet {
        PegSet(self.0 & !(1 << peg.index()))
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    const fn first(self) -> Peg {
        Peg(self.0.trailing_zeros() as u8 + 1)
    }
}

/// Calls with the same shape make the same number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CallShape {
    pub procedure: Procedure,
    pub disks: DiskCount,
    pub pegs: usize,
}

/// A procedure with its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub procedure: Procedure,
    pub disks: DiskCount,
    /// How many smaller disks are parked on other pegs. The call's own disks are the next larger ones.
    pub parked_above: DiskCount,
    pub from: Peg,
    pub to: Peg,
    pub pegs: PegSet,
}

impl Call {
    /// Turns a `Split` with three pegs or at most one disk into a `Classic` call, since there is nothing to split.
    pub(super) fn simplify(self) -> Call {
        let is_classic =
            self.procedure == Procedure::Split && (self.pegs.len() == 3 || self.disks.0 <= 1);
        if is_classic { Call { procedure: Procedure::Classic, ..self } } else { self }
    }

    /// The lines that the call runs. A call with no disks is the base case, and runs none.
    pub fn lines(self) -> &'static [Line] {
        if self.disks.0 == 0 { &[] } else { self.procedure.lines() }
    }

    pub fn peg(self, role: PegRole) -> Peg {
        match role {
            PegRole::From => self.from,
            PegRole::Via => self.pegs.without(self.from).without(self.to).first(),
            PegRole::To => self.to,
        }
    }

    pub fn smallest(self) -> Disk {
        Disk(self.parked_above.0 + 1)
    }

    pub fn largest(self) -> Disk {
        Disk(self.parked_above.0 + self.disks.0)
    }

    /// The indices of the call's disks, where disk 1 has index 0.
    pub fn disk_range(self) -> Range<usize> {
        usize::from(self.parked_above.0)..usize::from(self.largest().0)
    }

    /// Fills in a line's arguments. `parked` gives Frame–Stewart's k, and is called only if the line needs it.
    pub(super) fn resolve_line(self, line: Line, parked: impl FnOnce() -> DiskCount) -> Step {
        match line {
            Line::MoveLargest(from, to) => {
                Step::Move(Move { disk: self.largest(), from: self.peg(from), to: self.peg(to) })
            }
            Line::Call(procedure, group, from, to) => {
                let mut inner = Call { procedure, from: self.peg(from), to: self.peg(to), ..self };
                match group {
                    DiskGroup::AllButLargest => inner.disks.0 -= 1,
                    DiskGroup::Parked => inner.disks = parked(),
                    DiskGroup::Rest => {
                        let parked = parked();
                        inner.disks.0 -= parked.0;
                        inner.parked_above.0 += parked.0;
                        inner.pegs = self.pegs.without(self.peg(PegRole::Via));
                    }
                }
                Step::Call(inner.simplify())
            }
        }
    }

    pub(super) fn shape(self) -> CallShape {
        CallShape { procedure: self.procedure, disks: self.disks, pegs: self.pegs.len() }
    }
}

/// A line of a call, with its arguments filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Call(Call),
    Move(Move),
}

impl Step {
    pub(super) fn as_move(self) -> Option<Move> {
        if let Step::Move(mv) = self { Some(mv) } else { None }
    }

    /// The indices of the disks that the step moves, and the peg that they end on.
    pub(super) fn destination(self) -> (Range<usize>, Peg) {
        match self {
            Step::Call(call) => (call.disk_range(), call.to),
            Step::Move(mv) => (mv.disk.index()..mv.disk.index() + 1, mv.to),
        }
    }
}

/// A call on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StackFrame {
    pub call: Call,
    /// The running line, from 1. In the innermost frame it is the line that has just run, or 0 before the first.
    pub step: usize,
}
