//! The basic values (pegs, disks and moves), and the error for invalid ones.

use std::fmt;

/// A peg. Pegs are numbered from 1, left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peg(pub(crate) u8);

impl Peg {
    pub(crate) const FIRST: Peg = Peg(1);

    /// The peg's number, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

/// A disk. Disks are numbered from 1, smallest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Disk(pub(crate) u16);

impl Disk {
    /// The disk's number, from 1.
    pub const fn number(self) -> u16 {
        self.0
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

/// The height of a tower, from 0 to 10,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DiskCount(pub(crate) u16);

impl DiskCount {
    pub(crate) const MAX: DiskCount = DiskCount(10_000);

    /// For a taller tower, online judges expect only the number of moves, without the list.
    pub(crate) const MAX_LISTED: DiskCount = DiskCount(20);

    /// Creates a disk count, or returns [`Error::DiskCount`] if `disks` is more than 10,000.
    pub fn new(disks: u16) -> Result<DiskCount, Error> {
        (disks <= DiskCount::MAX.0).then_some(DiskCount(disks)).ok_or(Error::DiskCount)
    }

    /// The number of disks.
    pub const fn get(self) -> u16 {
        self.0
    }
}

/// A move of one disk from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// The disk that moves.
    pub disk: Disk,
    /// The peg it leaves.
    pub from: Peg,
    /// The peg it lands on.
    pub to: Peg,
}

impl Move {
    pub(crate) fn reversed(self) -> Move {
        Move { from: self.to, to: self.from, ..self }
    }
}

/// Error when creating an invalid tower, position, route or set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// More than 10,000 disks.
    #[error("the number of disks must be from 0 to 10000")]
    DiskCount,
    /// Fewer than 3 pegs, or more than 6.
    #[error("the number of pegs must be from 3 to 6")]
    PegCount,
    /// Two positions have different numbers of disks.
    #[error("the positions have different numbers of disks")]
    DifferentTowers,
    /// A position names a peg that the rules do not have.
    #[error("{found:?} is not a peg; pegs are 1 to {last}")]
    NoSuchPeg {
        /// The character that stands where a peg was expected.
        found: char,
        /// The last peg under the rules.
        last: Peg,
    },
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Disk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for DiskCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
