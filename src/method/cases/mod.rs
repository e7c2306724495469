//! Algorithm sets such as OLL and PLL, their cases, and case recognition.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::cube3::{self, AUFS, BOTTOM_ROTATIONS, concat};
use super::goal::Goal;
use super::set_file::{CaseSet, SetError};
use super::solved_pieces::Colour;
use crate::cube::{Cube, LegalCube, Sequence};
use crate::event::CaseFamily;

/// The contents of `assets/algorithms.toml`.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct AlgorithmFile {
    two_look_oll: Vec<String>,
    two_look_pll: Vec<String>,
}

static ALGORITHM_FILE: LazyLock<AlgorithmFile> = LazyLock::new(|| {
    toml_edit::de::from_str(include_str!("../../../assets/algorithms.toml"))
        .expect("the built-in algorithms are valid")
});

/// The built-in sets. Each variant's name is the `name` in the set's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "UPPERCASE")]
pub enum StandardSet {
    F2l,
    Oll,
    Pll,
    Coll,
    Zbll,
    Cmll,
    Cll,
    #[strum(serialize = "EG-1")]
    Eg1,
    #[strum(serialize = "EG-2")]
    Eg2,
}

impl StandardSet {
    pub fn from_name(name: &str) -> Option<StandardSet> {
        StandardSet::VARIANTS.iter().copied().find(|&set| name.eq_ignore_ascii_case(set.into()))
    }

    /// Whether a user's own set may have this set's name, and then takes its place. These are the sets that people most often
    /// keep their own list of.
    pub fn is_replaceable(self) -> bool {
        matches!(self, StandardSet::Zbll | StandardSet::Eg1 | StandardSet::Eg2)
    }

    pub fn is_replaced(self, custom: &[CustomSet]) -> bool {
        custom.iter().flat_map(|file| &file.result).any(|set| set.name == <&str>::from(self))
    }

    pub fn set(self) -> &'static CaseSet {
        static SETS: [OnceLock<CaseSet>; StandardSet::VARIANTS.len()] =
            [const { OnceLock::new() }; _];
        let file = match self {
            StandardSet::F2l => include_str!("../../../assets/sets/f2l.toml"),
            StandardSet::Oll => include_str!("../../../assets/sets/oll.toml"),
            StandardSet::Pll => include_str!("../../../assets/sets/pll.toml"),
            StandardSet::Coll => include_str!("../../../assets/sets/coll.toml"),
            StandardSet::Cmll => include_str!("../../../assets/sets/cmll.toml"),
            StandardSet::Cll => include_str!("../../../assets/sets/cll.toml"),
            StandardSet::Zbll => include_str!("../../../assets/sets/zbll.toml"),
            StandardSet::Eg1 => include_str!("../../../assets/sets/eg1.toml"),
            StandardSet::Eg2 => include_str!("../../../assets/sets/eg2.toml"),
        };
        SETS[self as usize]
            .get_or_init(|| CaseSet::parse(file, |_| false).expect("the built-in sets are valid"))
    }

    /// Returns the cases of two-look OLL or two-look PLL. The other sets have none.
    pub fn two_look(self) -> impl Iterator<Item = Case> {
        let names: &[String] = match self {
            StandardSet::Oll => &ALGORITHM_FILE.two_look_oll,
            StandardSet::Pll => &ALGORITHM_FILE.two_look_pll,
            _ => &[],
        };
        names.iter().filter_map(move |name| Case::all(self.set()).find(|case| case.name() == name))
    }
}

/// A set from one of the user's files, or the error in that file. It is loaded once and lives as long as the program.
#[derive(Debug, PartialEq, Eq)]
pub struct CustomSet {
    pub file: String,
    pub result: Result<CaseSet, SetError>,
}

/// The algorithms that the user has chosen in place of the standard ones.
pub type CustomAlgorithms = BTreeMap<Case, Sequence>;

#[derive(Clone, Copy)]
pub struct Case {
    pub set: &'static CaseSet,
    index: usize,
}

impl Case {
    pub fn all(set: &'static CaseSet) -> impl Iterator<Item = Case> {
        (0..set.cases.len()).map(move |index| Case { set, index })
    }

    /// Finds a case by its printed name, such as `OLL 27`.
    pub fn from_name(name: &str, custom: &'static [CustomSet]) -> Option<Case> {
        let (set_name, case_name) = name.split_once(' ')?;
        let mut custom = custom.iter().filter_map(|file| file.result.as_ref().ok());
        let standard = || StandardSet::from_name(set_name).map(StandardSet::set);
        let set = custom.find(|set| set.name == set_name).or_else(standard)?;
        Case::all(set).find(|case| case.name() == case_name)
    }

    /// Finds the case on a cube whose first layer is down. Returns `None` for a skip, or if no case of the set fits.
    pub fn recognise(set: StandardSet, cube: &Cube) -> Option<Case> {
        let (from, goal) = start_and_goal(set.set(), cube);
        let base = from.reached_colour(cube).filter(|_| goal.reached_colour(cube).is_none())?;
        if set == StandardSet::Zbll {
            // Trying each of the 472 algorithms would be slow.
            let table = CaseFamily::Zbll.table();
            let found = &table.cases[table.recognise(&LegalCube::try_from(cube).ok()?.pieces)?];
            return Case::all(set.set()).find(|case| case.name() == found.name);
        }
        Case::all(set.set())
            .find(|case| find_pre_auf(cube, case.standard_algorithm(), goal, base).is_some())
    }

    pub fn name(self) -> &'static str {
        &self.set.cases[self.index].0
    }

    pub fn standard_algorithm(self) -> &'static Sequence {
        &self.set.cases[self.index].1
    }

    pub fn algorithm(self, custom: &CustomAlgorithms) -> &Sequence {
        custom.get(&self).unwrap_or(self.standard_algorithm())
    }

    /// Returns the pre-AUF and the algorithm that solve this case on `cube`.
    pub fn auf_and_algorithm(
        self,
        cube: &Cube,
        custom: &CustomAlgorithms,
    ) -> Option<[Sequence; 2]> {
        let algorithm = self.algorithm(custom);
        Some([self.pre_auf(cube, algorithm)?.clone(), algorithm.clone()])
    }

    /// Returns the whole solution: the pre-AUF, the algorithm and, if the goal is a solved cube, the final AUF.
    pub fn answer(self, cube: &Cube, custom: &CustomAlgorithms) -> Option<Sequence> {
        let [pre_auf, algorithm] = self.auf_and_algorithm(cube, custom)?;
        let auf = cube3::final_auf(&cube.clone().after(&pre_auf).after(&algorithm));
        let auf = auf.filter(|_| self.set.goal == Goal::Solved).cloned().unwrap_or_default();
        Some(concat(&[&pre_auf, &algorithm, &auf]).simplified(self.set.size))
    }

    /// Checks that an algorithm solves this case from some angle. Returns it with a rotation added, if one is needed to
    /// end with the first layer down.
    pub fn check_algorithm(self, algorithm: &Sequence) -> Option<Sequence> {
        let case = Cube::solved(self.set.size).after(&self.standard_algorithm().inverse());
        let mut endings = BOTTOM_ROTATIONS.iter().map(|rotation| concat(&[algorithm, rotation]));
        endings.find(|upright| self.pre_auf(&case, upright).is_some())
    }

    fn pre_auf(self, cube: &Cube, algorithm: &Sequence) -> Option<&'static Sequence> {
        let (from, goal) = start_and_goal(self.set, cube);
        find_pre_auf(cube, algorithm, goal, from.reached_colour(cube)?)
    }

    /// Identifies the case. The set's address tells a built-in set from a user's that replaces it.
    fn key(&self) -> (&str, usize, *const CaseSet) {
        (&self.set.name, self.index, self.set)
    }
}

/// Returns a set's start and goal on this cube. For F2L in a real solve, other slots may still be unsolved.
fn start_and_goal(set: &CaseSet, cube: &Cube) -> (Goal, Goal) {
    let is_pair = (set.from, set.goal) == (Goal::ThreePairs, Goal::F2l);
    if is_pair && set.from.reached_colour(cube).is_none() {
        (Goal::Cross, Goal::Pair)
    } else {
        (set.from, set.goal)
    }
}

/// Returns the AUF after which the algorithm reaches the goal.
fn find_pre_auf(
    cube: &Cube,
    moves: &Sequence,
    goal: Goal,
    base: Colour,
) -> Option<&'static Sequence> {
    AUFS.iter().find(|auf| goal.reached_colour(&cube.clone().after(auf).after(moves)) == Some(base))
}

impl PartialEq for Case {
    fn eq(&self, other: &Case) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Case {}

impl PartialOrd for Case {
    fn partial_cmp(&self, other: &Case) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Case {
    fn cmp(&self, other: &Case) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.set.name, self.name())
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests;
