//! The number of pegs, and the moves that are allowed between them.

use strum::{VariantArray, VariantNames};

use super::recursion::{Call, PegSet, Procedure};
use super::{DiskCount, Error, Peg};

/// The number of pegs, and between which of them a disk may move.
///
/// # Examples
///
/// ```
/// use twistack::hanoi::{DiskCount, Rules, Solution};
///
/// let solution = Solution::new(DiskCount::new(8)?, Rules::with_pegs(4)?);
/// assert_eq!(solution.count().to_string(), "33"); // 255 on three pegs
/// # Ok::<(), twistack::hanoi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) variant: RuleVariant,
    pub(super) pegs: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum RuleVariant {
    Classic,
    Cyclic,
    Adjacent,
}

impl Rules {
    /// Three pegs. A disk may move to any other peg.
    pub const CLASSIC: Rules = Rules::three_pegs(RuleVariant::Classic);
    /// Three pegs. A disk may only move 1→2, 2→3 or 3→1.
    pub const CYCLIC: Rules = Rules::three_pegs(RuleVariant::Cyclic);
    /// Three pegs. A disk may only move to a neighbouring peg.
    pub const ADJACENT: Rules = Rules::three_pegs(RuleVariant::Adjacent);

    pub(crate) const MAX_PEGS: u8 = 6;

    pub(crate) const fn three_pegs(variant: RuleVariant) -> Rules {
        Rules { variant, pegs: 3 }
    }

    /// The classic rules on 3 to 6 pegs. Returns [`Error::PegCount`] for any other number.
    pub fn with_pegs(pegs: u8) -> Result<Rules, Error> {
        let rules = Rules { variant: RuleVariant::Classic, pegs };
        (3..=Rules::MAX_PEGS).contains(&pegs).then_some(rules).ok_or(Error::PegCount)
    }

    /// The rightmost peg, which the tower has to reach.
    pub const fn last_peg(self) -> Peg {
        Peg(self.pegs)
    }

    /// The pegs, left to right.
    pub fn pegs(self) -> impl Iterator<Item = Peg> {
        (1..=self.pegs).map(Peg)
    }

    /// The peg with this number, counting from 1, or `None` if these rules have no such peg.
    pub fn peg(self, number: u8) -> Option<Peg> {
        self.pegs().find(|peg| peg.number() == number)
    }

    pub(crate) fn allows(self, from: Peg, to: Peg) -> bool {
        if from.max(to) > self.last_peg() {
            return false;
        }
        match self.variant {
            RuleVariant::Classic => from != to,
            RuleVariant::Cyclic => to.0 == from.0 % 3 + 1,
            RuleVariant::Adjacent => from.0.abs_diff(to.0) == 1,
        }
    }

    /// Whether the solution is proven to be shortest. Frame–Stewart is proven only for up to four pegs.
    pub(crate) fn is_proven_shortest(self) -> bool {
        self.pegs <= 4
    }

    pub(crate) fn has_three_pegs(self) -> bool {
        self.pegs == 3
    }

    /// The call that moves the smallest `disks` disks from one peg to another, and may use every peg.
    pub(super) fn tower_call(self, disks: DiskCount, from: Peg, to: Peg) -> Call {
        let procedure = match (self.variant, self.allows(from, to)) {
            (RuleVariant::Classic, _) => Procedure::Split,
            (RuleVariant::Cyclic, true) => Procedure::OneOn,
            (RuleVariant::Cyclic, false) => Procedure::TwoOn,
            (RuleVariant::Adjacent, true) => Procedure::Beside,
            (RuleVariant::Adjacent, false) => Procedure::Across,
        };
        let pegs = PegSet::up_to(self.last_peg());
        Call { procedure, disks, parked_above: DiskCount(0), from, to, pegs }.simplify()
    }
}
