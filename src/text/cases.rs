//! Reads and writes the names of a training type's cases.

use itertools::Itertools;

use super::{Text, printable, t};
use crate::event::{CaseIndex, CaseTable, SCRAMBLE_TYPES, ScrambleType};

/// Far more than any type has cases.
const MAX_NAMES: usize = 1000;

impl Text {
    /// The type's cases, or the message that it has none.
    pub fn case_table(
        &self,
        scramble_type: &'static ScrambleType,
    ) -> Result<&'static CaseTable, String> {
        scramble_type.case_table().ok_or_else(|| {
            let types = SCRAMBLE_TYPES.iter().filter(|row| row.case_table().is_some());
            let types = types.map(|row| row.id).join(" ");
            t!(self, TypeHasNoCases, event = self.event(scramble_type.into()), types)
        })
    }

    /// The cases that the names choose, or the message that says which name is wrong.
    pub fn parse_cases<'n>(
        &self,
        scramble_type: &'static ScrambleType,
        names: impl Iterator<Item = &'n str> + Clone,
    ) -> Result<Vec<CaseIndex>, String> {
        let table = self.case_table(scramble_type)?;
        if names.clone().nth(MAX_NAMES).is_some() {
            return Err(t!(self, TooManyCases, limit = MAX_NAMES));
        }
        table.choose(names).map_err(|name| {
            let groups = table.groups().into_iter().map(|(group, _)| group).join(" ");
            let event = self.event(scramble_type.into());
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
