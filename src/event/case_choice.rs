//! Which cases of a training type come up, and how often.

use strum::{VariantArray, VariantNames};

use super::cases::{CaseIndex, CaseTable, TrainingCase};
use super::names::normalise;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Odds {
    /// As in real solves, where a symmetric case such as the H permutation is rarer.
    #[default]
    Real,
    Equal,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CaseChoice {
    /// In ascending order. If it is empty, every case comes up.
    pub cases: Vec<CaseIndex>,
    pub odds: Odds,
}

impl CaseChoice {
    pub fn allows(&self, case: CaseIndex) -> bool {
        self.cases.is_empty() || self.cases.binary_search(&case).is_ok()
    }
}

impl TrainingCase {
    /// The name, followed by the group if the name does not show it, as in `27 OCLL`.
    pub fn label(&self) -> String {
        if self.name.starts_with(&self.group) {
            self.name.clone()
        } else {
            format!("{} {}", self.name, self.group)
        }
    }

    /// `name` must be normalised.
    fn is_chosen_by(&self, name: &str) -> bool {
        let mut names =
            [&self.name, &self.group].into_iter().chain(&self.aliases).map(|own| normalise(own));
        names.any(|own| own == name || matches!((&*own, name), ("s", "sune") | ("as", "antisune")))
    }
}

impl CaseTable {
    /// The cases that these names of cases and groups choose, in order. The error is a name that chooses none.
    pub fn choose<'n>(
        &self,
        names: impl IntoIterator<Item = &'n str>,
    ) -> Result<Vec<CaseIndex>, &'n str> {
        let mut chosen = Vec::new();
        for name in names {
            let before = chosen.len();
            match self.numbered_range(name) {
                Some(range) => chosen.extend(range),
                None => {
                    let plain = normalise(self.name_from_cstimer(name).as_deref().unwrap_or(name));
                    chosen.extend(
                        (0..self.cases.len()).filter(|&case| self.cases[case].is_chosen_by(&plain)),
                    );
                }
            }
            if chosen.len() == before {
                return Err(name);
            }
            chosen.sort_unstable();
            chosen.dedup();
        }
        Ok(chosen)
    }

    /// The cases of a range such as `21-27`. It is empty if either end is no case, or if they are in the wrong order.
    fn numbered_range(&self, name: &str) -> Option<Vec<CaseIndex>> {
        let (first, last) = name.split_once('-')?;
        let range = first.parse::<u8>().ok()?..=last.parse().ok()?;
        let cases =
            range.map(|number| self.cases.iter().position(|case| case.name.parse() == Ok(number)));
        Some(cases.collect::<Option<_>>().unwrap_or_default())
    }

    /// Each group's name and cases, in the order of their first cases.
    pub fn groups(&self) -> Vec<(&str, Vec<CaseIndex>)> {
        let mut groups: Vec<(&str, Vec<CaseIndex>)> = Vec::new();
        for (index, case) in self.cases.iter().enumerate() {
            match groups.iter_mut().find(|(name, _)| *name == case.group) {
                Some((_, members)) => members.push(index),
                None => groups.push((&case.group, vec![index])),
            }
        }
        groups
    }
}
