//! Each recursion, described once as data. Counting, seeking, listing and the code on screen read it.

use std::ops::Range;

use strum::{EnumCount, IntoStaticStr};

use super::{Disk, DiskCount, Move, Peg};

/// A recursive function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Procedure {
    /// Three pegs.
    #[strum(serialize = "hanoi")]
    Classic,
    /// Frame–Stewart, for four pegs or more.
    Split,
    /// Cyclic rules: the tower goes one peg on.
    OneOn,
    /// Cyclic rules: the tower goes two pegs on.
    TwoOn,
    /// Adjacent rules: the tower goes from one end to the other.
    Across,
    /// Adjacent rules: the tower goes from an end to the middle.
    Beside,
}

/// What a peg is to one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    From,
    Via,
    To,
}

/// The disks that a call hands to an inner call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    AllButLargest,
    /// The smallest few, which wait on the via peg.
    Parked,
    /// Those under the parked ones. They cannot use the via peg.
    Rest,
}

/// A line of a procedure. With no disks, a procedure runs none of its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Call(Procedure, Part, Role, Role),
    MoveLargest(Role, Role),
}

impl Role {
    /// In the order of the function's parameters.
    pub const ALL: [Role; 3] = [Role::From, Role::Via, Role::To];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The one that is neither of two different roles.
    pub fn besides(first: Role, second: Role) -> Role {
        Role::ALL.into_iter().find(|role| ![first, second].contains(role)).unwrap_or(Role::Via)
    }
}

impl Part {
    pub fn name(self) -> &'static str {
        match self {
            Part::AllButLargest => "n - 1",
            Part::Parked => "k",
            Part::Rest => "n - k",
        }
    }
}

impl Procedure {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub const fn lines(self) -> &'static [Line] {
        use Line::{Call, MoveLargest};
        use Part::{AllButLargest, Parked, Rest};
        use Procedure::{Across, Beside, Classic, OneOn, Split, TwoOn};
        use Role::{From, To, Via};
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

    pub const fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    const fn first(self) -> Peg {
        Peg(self.0.trailing_zeros() as u8 + 1)
    }
}

/// All that the number of a call's moves depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub procedure: Procedure,
    pub disks: DiskCount,
    pub pegs: usize,
}

/// A procedure with its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub procedure: Procedure,
    pub disks: DiskCount,
    /// How many smaller disks are parked out of this call's way.
    pub parked_above: DiskCount,
    pub from: Peg,
    pub to: Peg,
    pub pegs: PegSet,
}

impl Call {
    /// With three pegs or a single disk there is nothing to split.
    pub(super) fn resolved(self) -> Call {
        let is_classic =
            self.procedure == Procedure::Split && (self.pegs.count() == 3 || self.disks.0 <= 1);
        if is_classic { Call { procedure: Procedure::Classic, ..self } } else { self }
    }

    pub fn lines(self) -> &'static [Line] {
        if self.disks.0 == 0 { &[] } else { self.procedure.lines() }
    }

    pub fn peg(self, role: Role) -> Peg {
        match role {
            Role::From => self.from,
            Role::Via => self.pegs.without(self.from).without(self.to).first(),
            Role::To => self.to,
        }
    }

    pub fn smallest(self) -> Disk {
        Disk(self.parked_above.0 + 1)
    }

    pub fn largest(self) -> Disk {
        Disk(self.parked_above.0 + self.disks.0)
    }

    /// The call's disks, as indices from the smallest disk of all.
    pub fn span(self) -> Range<usize> {
        usize::from(self.parked_above.0)..usize::from(self.largest().0)
    }

    pub(super) fn step(self, line: Line, parked: impl FnOnce() -> DiskCount) -> Step {
        match line {
            Line::MoveLargest(from, to) => {
                Step::Move(Move { disk: self.largest(), from: self.peg(from), to: self.peg(to) })
            }
            Line::Call(procedure, part, from, to) => {
                let mut inner = Call { procedure, from: self.peg(from), to: self.peg(to), ..self };
                match part {
                    Part::AllButLargest => inner.disks.0 -= 1,
                    Part::Parked => inner.disks = parked(),
                    Part::Rest => {
                        let parked = parked();
                        inner.disks.0 -= parked.0;
                        inner.parked_above.0 += parked.0;
                        inner.pegs = self.pegs.without(self.peg(Role::Via));
                    }
                }
                Step::Call(inner.resolved())
            }
        }
    }

    pub(super) fn shape(self) -> Shape {
        Shape { procedure: self.procedure, disks: self.disks, pegs: self.pegs.count() }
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

    pub(super) fn destination(self) -> (Range<usize>, Peg) {
        match self {
            Step::Call(call) => (call.span(), call.to),
            Step::Move(mv) => (mv.disk.index()..mv.disk.index() + 1, mv.to),
        }
    }
}

/// A call on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub call: Call,
    /// The line, from 1, that is running. In the innermost frame it has just run, and 0 is none yet.
    pub step: usize,
}
