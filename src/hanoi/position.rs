use std::fmt;

use super::{Disk, DiskCount, Error, Peg, Rules};

/// The peg of every disk. It prints as one digit a disk, largest first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(super) Vec<Peg>);

impl Position {
    /// Reads one digit a disk, largest first.
    pub fn parse(text: &str, rules: Rules) -> Result<Position, Error> {
        let last = rules.last_peg();
        let peg = |found: char| {
            let named = rules.pegs().find(|peg| found.to_digit(10) == Some(peg.0.into()));
            named.ok_or(Error::NoSuchPeg { found, last })
        };
        let mut pegs: Vec<Peg> = text.chars().map(peg).collect::<Result<_, _>>()?;
        DiskCount::new(u16::try_from(pegs.len()).map_err(|_| Error::DiskCount)?)?;
        pegs.reverse();
        Ok(Position(pegs))
    }

    /// The number of disks.
    pub fn disks(&self) -> DiskCount {
        DiskCount(self.0.len() as u16)
    }

    /// The disks on a peg, from the bottom up.
    pub fn disks_on(&self, peg: Peg) -> impl Iterator<Item = Disk> + '_ {
        (1..=self.disks().0).rev().map(Disk).filter(move |disk| self.0[disk.index()] == peg)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().rev().try_for_each(|peg| write!(f, "{peg}"))
    }
}
