use super::Peg;

/// A tower, position or set of rules that does not exist.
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
    /// A position holds a character that names no peg.
    #[error("{found:?} is not a peg; pegs are 1 to {last}")]
    NoSuchPeg {
        /// The character.
        found: char,
        /// The highest peg there is.
        last: Peg,
    },
}
