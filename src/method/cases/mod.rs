//! The cases of a set, and which of them a cube is in.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::goal::Goal;
use super::look::{self, TILTS, TOP_TURNS, joined};
use super::set_file::{CaseSet, SetError};
use super::solved_pieces::Colour;
use crate::cube::{Cube, Sequence};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Asset {
    two_look_oll: Vec<String>,
    two_look_pll: Vec<String>,
    beginner: HashMap<String, Algorithm>,
}

#[derive(Deserialize)]
#[serde(from = "String")]
struct Algorithm(Sequence);

impl From<String> for Algorithm {
    fn from(text: String) -> Algorithm {
        Algorithm(look::moves(&text))
    }
}

static ASSET: LazyLock<Asset> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/algorithms.toml"))
        .expect("the built-in algorithms are valid")
});

pub(super) fn beginner(name: &str) -> &'static Sequence {
    &ASSET.beginner[name].0
}

/// The sets that come with twistack, each named as in its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Standard {
    F2l,
    Oll,
    Pll,
    Coll,
    Cmll,
    Cll,
}

impl Standard {
    pub fn named(name: &str) -> Option<Standard> {
        Standard::VARIANTS.iter().copied().find(|&set| name.eq_ignore_ascii_case(set.into()))
    }

    pub fn set(self) -> &'static CaseSet {
        const COUNT: usize = Standard::VARIANTS.len();
        static SETS: [OnceLock<CaseSet>; COUNT] = [const { OnceLock::new() }; COUNT];
        let file = match self {
            Standard::F2l => include_str!("../../../assets/sets/f2l.toml"),
            Standard::Oll => include_str!("../../../assets/sets/oll.toml"),
            Standard::Pll => include_str!("../../../assets/sets/pll.toml"),
            Standard::Coll => include_str!("../../../assets/sets/coll.toml"),
            Standard::Cmll => include_str!("../../../assets/sets/cmll.toml"),
            Standard::Cll => include_str!("../../../assets/sets/cll.toml"),
        };
        SETS[self as usize]
            .get_or_init(|| CaseSet::read(file, |_| false).expect("the built-in sets are valid"))
    }

    /// Those of its cases that are enough in two goes.
    pub fn two_look(self) -> impl Iterator<Item = Case> {
        let names: &[String] = match self {
            Standard::Oll => &ASSET.two_look_oll,
            Standard::Pll => &ASSET.two_look_pll,
            Standard::F2l | Standard::Coll | Standard::Cmll | Standard::Cll => &[],
        };
        Case::all(self.set()).filter(|case| names.iter().any(|name| name == case.name()))
    }
}

/// A file of the user's, which lasts as long as the program.
#[derive(Debug)]
pub struct OwnSet {
    pub file: String,
    pub read: Result<CaseSet, SetError>,
}

impl PartialEq for OwnSet {
    fn eq(&self, other: &OwnSet) -> bool {
        self.file == other.file
    }
}

impl Eq for OwnSet {}

/// The user's own algorithms.
pub type Algorithms = BTreeMap<Case, Sequence>;

#[derive(Clone, Copy)]
pub struct Case {
    pub set: &'static CaseSet,
    index: usize,
}

impl Case {
    pub fn all(set: &'static CaseSet) -> impl Iterator<Item = Case> {
        (0..set.cases.len()).map(move |index| Case { set, index })
    }

    /// From its printed form, such as `OLL 27`.
    pub fn named(name: &str, own: &'static [OwnSet]) -> Option<Case> {
        let (set, case) = name.split_once(' ')?;
        let of_user =
            || own.iter().filter_map(|own| own.read.as_ref().ok()).find(|own| own.name == set);
        Case::all(Standard::named(set).map(Standard::set).or_else(of_user)?)
            .find(|it| it.name() == case)
    }

    /// Of a cube with its first layer down. `None` if there is nothing to do.
    pub fn recognise(set: Standard, cube: &Cube) -> Option<Case> {
        let (from, goal) = ends(set.set(), cube);
        let base = from.base(cube).filter(|_| goal.base(cube).is_none())?;
        Case::all(set.set()).find(|case| fitting(cube, case.standard(), goal, base).is_some())
    }

    pub fn name(self) -> &'static str {
        &self.set.cases[self.index].0
    }

    pub fn standard(self) -> &'static Sequence {
        &self.set.cases[self.index].1
    }

    pub fn algorithm(self, own: &Algorithms) -> &Sequence {
        own.get(&self).unwrap_or(self.standard())
    }

    /// The turn of the top, and then the algorithm.
    pub fn solution(self, cube: &Cube, own: &Algorithms) -> Option<[Sequence; 2]> {
        let algorithm = self.algorithm(own);
        Some([self.fitting(cube, algorithm)?.clone(), algorithm.clone()])
    }

    /// All the moves, with the last turn of the top where the goal is a solved cube.
    pub fn answer(self, cube: &Cube, own: &Algorithms) -> Option<Sequence> {
        let [turn, algorithm] = self.solution(cube, own)?;
        let last = look::last_turn(&cube.clone().after(&turn).after(&algorithm));
        let last = last.filter(|_| self.set.goal == Goal::Solved).cloned().unwrap_or_default();
        Some(joined(&[&turn, &algorithm, &last]).simplified(self.set.size))
    }

    /// The algorithm, ending with the first layer down, if it solves this case from some angle.
    pub fn checked(self, algorithm: &Sequence) -> Option<Sequence> {
        let case = Cube::solved(self.set.size).after(&self.standard().inverse());
        let mut endings = TILTS.iter().map(|tilt| joined(&[algorithm, tilt]));
        endings.find(|upright| self.fitting(&case, upright).is_some())
    }

    fn fitting(self, cube: &Cube, algorithm: &Sequence) -> Option<&'static Sequence> {
        let (from, goal) = ends(self.set, cube);
        fitting(cube, algorithm, goal, from.base(cube)?)
    }

    /// No two sets have the same name.
    fn key(&self) -> (&str, usize) {
        (&self.set.name, self.index)
    }
}

/// A set's start and goal on this cube. In a solve, a pair is put in while others may still be open.
fn ends(set: &CaseSet, cube: &Cube) -> (Goal, Goal) {
    let is_pair = (set.from, set.goal) == (Goal::ThreePairs, Goal::TwoLayers);
    if is_pair && set.from.base(cube).is_none() {
        (Goal::Cross, Goal::Pair)
    } else {
        (set.from, set.goal)
    }
}

/// The turn of the top after which the algorithm reaches the goal.
fn fitting(
    cube: &Cube,
    algorithm: &Sequence,
    goal: Goal,
    base: Colour,
) -> Option<&'static Sequence> {
    TOP_TURNS
        .iter()
        .find(|turn| goal.base(&cube.clone().after(turn).after(algorithm)) == Some(base))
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
