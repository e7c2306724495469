//! The statements of a recursive function. Unlike `Line`, they can also express a student's bugs.

use crate::hanoi::recursion::{DiskGroup, Line, PegRole, Procedure};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Statement {
    /// A recursive call, with its arguments for from, via and to.
    Call(Procedure, Height, [PegRole; 3]),
    /// Prints a move, given its from and to pegs.
    Print([PegRole; 2]),
}

/// The `n` argument of a recursive call. `Same` (n) and `TwoLess` (n − 2) are always bugs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum Height {
    #[strum(transparent)]
    Group(DiskGroup),
    #[strum(to_string = "n")]
    Same,
    #[strum(to_string = "n - 2")]
    TwoLess,
}

/// The `if n == disks` test at the top of the function, which may print a move and may return.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BaseCase {
    pub disks: u8,
    pub prints: Option<[PegRole; 2]>,
    pub returns: bool,
}

impl BaseCase {
    pub const AT_ZERO: BaseCase = BaseCase { disks: 0, prints: None, returns: true };
    /// The other correct base case: with one disk, print its move and return.
    pub const AT_ONE: BaseCase =
        BaseCase { disks: 1, prints: Some([PegRole::From, PegRole::To]), returns: true };
}

impl Statement {
    /// The pegs that the statement moves its disks from and to.
    pub fn endpoints(self) -> [PegRole; 2] {
        let (Statement::Call(_, _, [from, _, to]) | Statement::Print([from, to])) = self;
        [from, to]
    }
}

impl From<Line> for Statement {
    fn from(line: Line) -> Statement {
        match line {
            Line::Call(procedure, group, from, to) => {
                let via = PegRole::third(from, to);
                Statement::Call(procedure, Height::Group(group), [from, via, to])
            }
            Line::MoveLargest(from, to) => Statement::Print([from, to]),
        }
    }
}
