//! The lines of a recursive function, right or wrong.

use crate::hanoi::recursion::{Line, Part, Procedure, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Statement {
    /// With its arguments for from, via and to.
    Call(Procedure, Height, [Role; 3]),
    /// From and to.
    Print([Role; 2]),
}

/// The number of disks that a call passes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Height {
    Of(Part),
    Same,
    TwoLess,
}

/// The base case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Guard {
    /// The `n` that it tests for.
    pub disks: u8,
    pub prints: Option<[Role; 2]>,
    pub returns: bool,
}

impl Guard {
    pub const AT_ZERO: Guard = Guard { disks: 0, prints: None, returns: true };
    /// The other right way to write it.
    pub const AT_ONE: Guard =
        Guard { disks: 1, prints: Some([Role::From, Role::To]), returns: true };
}

impl Statement {
    /// From where to where it takes its disks.
    pub fn way(self) -> [Role; 2] {
        let (Statement::Call(_, _, [from, _, to]) | Statement::Print([from, to])) = self;
        [from, to]
    }
}

impl Height {
    pub fn name(self) -> &'static str {
        match self {
            Height::Of(part) => part.name(),
            Height::Same => "n",
            Height::TwoLess => "n - 2",
        }
    }
}

impl From<Line> for Statement {
    fn from(line: Line) -> Statement {
        match line {
            Line::Call(procedure, part, from, to) => {
                Statement::Call(procedure, Height::Of(part), [from, Role::besides(from, to), to])
            }
            Line::MoveLargest(from, to) => Statement::Print([from, to]),
        }
    }
}
