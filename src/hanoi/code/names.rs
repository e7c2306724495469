//! The names of the pegs, for formatting and parsing.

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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PegNames(pub(in crate::hanoi) Vec<String>);

impl PegNames {
    pub fn new(naming: PegNaming) -> PegNames {
        let first = match naming {
            PegNaming::Letters => 'A',
            PegNaming::Digits => '1',
        };
        PegNames((first..).take(Rules::MAX_PEGS.into()).map(String::from).collect())
    }

    /// Accepts a peg's digit or its letter in either case, however pegs are named on screen.
    pub fn parse_peg(name: &str, rules: Rules) -> Option<Peg> {
        let namings = [PegNaming::Digits, PegNaming::Letters].map(PegNames::new);
        let is_named = |peg| namings.iter().any(|names| names.get(peg).eq_ignore_ascii_case(name));
        rules.pegs().find(|peg| is_named(*peg))
    }

    /// Parses one digit or letter for each disk, largest disk first.
    pub fn parse_position(text: &str, rules: Rules) -> Result<Position, Error> {
        let digit = |c: char| PegNames::parse_peg(&c.to_string(), rules).map(|peg| b'0' + peg.0);
        let digits: String = text.chars().map(|c| digit(c).map_or(c, char::from)).collect();
        Position::parse(&digits, rules)
    }

    /// For example, `A, B, C`.
    pub fn format_list(&self) -> String {
        self.0.join(", ")
    }

    pub fn get(&self, peg: Peg) -> &str {
        &self.0[peg.index()]
    }

    /// For example, `A→C`.
    pub fn format_move(&self, from: Peg, to: Peg) -> String {
        format!("{}→{}", self.get(from), self.get(to))
    }

    /// For example, `A→B→C→A`.
    pub fn format_cycle(&self) -> String {
        [1, 2, 3, 1].map(|number| self.get(Peg(number))).join("→")
    }

    /// Each disk's peg, largest disk first, such as `ACC`.
    pub fn format_position(&self, position: &Position) -> String {
        position.iter().rev().map(|(_, peg)| self.get(peg)).collect()
    }
}
