//! Works out which peg each of a program's names stands for.

use super::line_parser::RawMove;
use super::tokens::Name;
use crate::hanoi::code::PegNames;
use crate::hanoi::recursion::PegRole;
use crate::hanoi::{Peg, Rules};

/// Sets of letters for three pegs, left to right. For example, "SAD" is source, auxiliary and destination.
const INITIALS: [&str; 14] = [
    "ABC", "XYZ", "PQR", "SAD", "STD", "SHD", "SID", "SAT", "SHT", "SME", "SVE", "LMR", "LCR",
    "FVT",
];

pub struct PegMapping {
    rules: Rules,
    first_number: u32,
    letters: &'static str,
    pub names: PegNames,
}

impl PegMapping {
    /// Infers the names from the first moves. Numbers start at 0 if a 0 appears before the last peg's number does.
    pub fn new(opening: impl Iterator<Item = RawMove>, rules: Rules) -> PegMapping {
        let seen: Vec<Name> = opening.flat_map(|parsed| [parsed.from, parsed.to]).collect();
        let last = Name::Number(rules.last_peg().number().into());
        let clue = seen.iter().find(|name| [Name::Number(0), last].contains(name));
        let first_number = u32::from(clue != Some(&Name::Number(0)));
        let fits = |letters: &&str| {
            seen.iter().all(|name| !matches!(name, Name::Letter(c) if !letters.contains(*c)))
        };
        let initials = INITIALS.into_iter().filter(|_| rules.has_three_pegs()).find(fits);
        let letters = initials.unwrap_or("ABCDEF");
        let name_of = |peg: Peg| {
            let names_peg =
                |name: &&Name| matches!(name, Name::Word(role, _) if role_peg(*role, rules) == peg);
            match (seen.first(), seen.iter().find(names_peg)) {
                (Some(Name::Word(..)), Some(word)) => word.to_string(),
                (Some(Name::Letter(_)), _) => letters[peg.index()..][..1].into(),
                _ => (peg.index() as u32 + first_number).to_string(),
            }
        };
        let names = PegNames(rules.pegs().map(name_of).collect());
        PegMapping { rules, first_number, letters, names }
    }

    pub fn peg(&self, name: Name) -> Option<Peg> {
        let index = match name {
            Name::Number(number) => number.checked_sub(self.first_number)? as usize,
            Name::Letter(letter) => self.letters.find(letter)?,
            Name::Word(role, _) => return Some(role_peg(role, self.rules)),
        };
        self.rules.pegs().nth(index)
    }
}

fn role_peg(role: PegRole, rules: Rules) -> Peg {
    match role {
        PegRole::From => Peg::FIRST,
        PegRole::Via => Peg(2),
        PegRole::To => rules.last_peg(),
    }
}
