//! Reads and writes the names of a training type's cases.

use itertools::Itertools;

use super::{Text, printable, t};
use crate::event::{CaseChoice, CaseIndex, CaseTable, Odds, SCRAMBLE_TYPES, ScrambleType};

/// Far more than any type has cases.
const MAX_NAMES: usize = 1000;
const MAX_LIST_LENGTH: usize = 30;

impl Text {
    /// Says that an event has no cases, and which events do.
    pub fn no_cases(&self, event: String) -> String {
        let types = SCRAMBLE_TYPES.iter().filter(|row| row.has_cases()).map(|row| row.id).join(" ");
        t!(self, TypeHasNoCases, event, types)
    }

    /// As in `Ua Ub Z · equal odds`. A long list is given by its number.
    pub fn case_choice(&self, table: &CaseTable, choice: &CaseChoice) -> String {
        let names = case_names(table, &choice.cases).join(" ");
        let (chosen, count) = (choice.cases.len(), table.cases.len());
        let cases = match chosen {
            _ if chosen == 0 || chosen == count => t!(self, AllCases, count),
            _ if names.len() > MAX_LIST_LENGTH => t!(self, SomeCases, chosen, count),
            _ => t!(self, OnlyCases, names),
        };
        if choice.odds == Odds::Equal { format!("{cases}, {}", t!(self, EqualOdds)) } else { cases }
    }

    /// The cases that the names choose, or the message that says which name is wrong.
    pub fn parse_cases<'n>(
        &self,
        scramble_type: &'static ScrambleType,
        names: impl Iterator<Item = &'n str> + Clone,
    ) -> Result<Vec<CaseIndex>, String> {
        let event = self.event(scramble_type.into());
        let table = scramble_type.case_table().ok_or_else(|| self.no_cases(event.clone()))?;
        if names.clone().nth(MAX_NAMES).is_some() {
            return Err(t!(self, TooManyCases, limit = MAX_NAMES));
        }
        table.choose(names).map_err(|name| {
            let groups = table.groups().into_iter().map(|(group, _)| group).join(" ");
            t!(
                self,
                NoSuchCase,
                event,
                name = printable(name),
                example = &table.cases[0].name,
                groups
            )
        })
    }
}

/// Names these cases briefly: a group that is there in full goes by its own name.
pub fn case_names(table: &CaseTable, cases: &[CaseIndex]) -> Vec<String> {
    let names = table.groups().into_iter().flat_map(|(group, members)| {
        let chosen = members.iter().filter(|case| cases.contains(case)).collect_vec();
        if chosen.len() == members.len() && members.len() > 2 {
            return vec![group.to_string()];
        }
        chosen.into_iter().map(|&case| table.cases[case].name.clone()).collect()
    });
    names.collect()
}
