//! The statements of a recursive function. Unlike `Line`, they can also express a student's bugs.

use crate::hanoi::recursion::{Line, Part, Procedure, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Statement {
    /// A recursive call, with its arguments for from, via and to.
    Call(Procedure, Height, [Role; 3]),
    /// Prints a move, given its from and to pegs.
    Print([Role; 2]),
}

/// The `n` argument of a recursive call. `Same` (n) and `TwoLess` (n − 2) are always bugs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Height {
    Of(Part),
    Same,
    TwoLess,
}

/// The `if n == disks` test at the top of the function, which may print a move and may return.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Guard {
    pub disks: u8,
    pub prints: Option<[Role; 2]>,
    pub returns: bool,
}

impl Guard {
    pub const AT_ZERO: Guard = Guard { disks: 0, prints: None, returns: true };
    /// The other correct base case: with one disk, print its move and return.
    pub const AT_ONE: Guard =
        Guard { disks: 1, prints: Some([Role::From, Role::To]), returns: true };
}

impl Statement {
    /// The pegs that the statement moves its disks from and to.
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
