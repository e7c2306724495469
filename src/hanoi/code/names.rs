//! What pegs, and the parts of the recursion, are called.

use crate::hanoi::recursion::{Part, Procedure, Role};
use crate::hanoi::{Error, Peg, Position, Rules};
use strum::{VariantArray, VariantNames};

/// What Hanoi's pegs are called on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum PegNaming {
    #[default]
    Letters,
    Digits,
}

/// One name for each peg, from the left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PegNames(Vec<String>);

impl PegNames {
    pub fn new(naming: PegNaming) -> PegNames {
        let first = match naming {
            PegNaming::Letters => 'A',
            PegNaming::Digits => '1',
        };
        (first..).take(Rules::MOST_PEGS.into()).map(String::from).collect()
    }

    /// By its digit or its letter, whichever way pegs are shown.
    pub fn peg_named(name: &str, rules: Rules) -> Option<Peg> {
        let namings = [PegNaming::Digits, PegNaming::Letters].map(PegNames::new);
        rules
            .pegs()
            .find(|peg| namings.iter().any(|names| names.of(*peg).eq_ignore_ascii_case(name)))
    }

    /// Each disk's peg by its digit or its letter, largest disk first.
    pub fn read_position(text: &str, rules: Rules) -> Result<Position, Error> {
        let as_digit = |name: char| {
            PegNames::peg_named(&name.to_string(), rules)
                .map_or(name.to_string(), |peg| peg.to_string())
        };
        Position::parse(&text.chars().map(as_digit).collect::<String>(), rules)
    }

    /// `A, B, C`.
    pub fn listed(&self) -> String {
        self.0.join(", ")
    }

    pub fn of(&self, peg: Peg) -> &str {
        &self.0[peg.index()]
    }

    /// `A→C`.
    pub fn way(&self, from: Peg, to: Peg) -> String {
        format!("{}→{}", self.of(from), self.of(to))
    }

    /// `A→B→C→A`.
    pub fn round(&self) -> String {
        [1, 2, 3, 1].map(|number| self.of(Peg(number))).join("→")
    }

    /// Largest disk first.
    pub fn position(&self, position: &Position) -> String {
        position.each_disk().rev().map(|(_, peg)| self.of(peg)).collect()
    }
}

impl FromIterator<String> for PegNames {
    fn from_iter<I: IntoIterator<Item = String>>(names: I) -> PegNames {
        PegNames(names.into_iter().collect())
    }
}

impl Role {
    /// In the order of the function's parameters.
    pub const ALL: [Role; 3] = [Role::From, Role::Via, Role::To];

    pub fn name(self) -> &'static str {
        match self {
            Role::From => "from",
            Role::Via => "via",
            Role::To => "to",
        }
    }

    /// The one that is neither of two different roles.
    pub fn besides(first: Role, second: Role) -> Role {
        Role::ALL.into_iter().find(|role| ![first, second].contains(role)).unwrap_or(Role::Via)
    }
}

impl Procedure {
    pub fn name(self) -> &'static str {
        match self {
            Procedure::Classic => "hanoi",
            Procedure::Split => "split",
            Procedure::OneOn => "one_on",
            Procedure::TwoOn => "two_on",
            Procedure::Across => "across",
            Procedure::Beside => "beside",
        }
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
