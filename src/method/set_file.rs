//! Parses an algorithm set from its TOML file, and checks every case. docs/learning.md describes the format.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_spanned::Spanned;

use super::goal::Goal;
use super::holding::{Holding, destinations};
use super::look::joined;
use crate::cube::{Cube, Face, NotationError, Sequence, Size, Sticker};

const VERSION: i64 = 1;
pub const MOST_BYTES: usize = 1 << 20;
pub const MOST_CASES: usize = 1000;
pub const LONGEST_ALGORITHM: usize = 100;
/// The longest name of a set or a case, in characters.
pub const LONGEST_NAME: usize = 16;

/// An algorithm set whose cases have all been checked.
#[derive(Debug, PartialEq, Eq)]
pub struct CaseSet {
    pub name: String,
    pub size: Size,
    /// What is already solved in every case.
    pub from: Goal,
    pub goal: Goal,
    /// Each case's name and algorithm. The algorithm defines the case, and ends with the first layer down.
    pub cases: Vec<(String, Sequence)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetError {
    pub line: Option<usize>,
    pub fault: SetFault,
}

/// A `String` in a variant is a case's name, unless the variant says otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetFault {
    /// The message from the TOML parser or the operating system.
    Unreadable(String),
    Version,
    TooLarge,
    /// The value that was written, and the values that are allowed.
    NotOneOf(String, Vec<&'static str>),
    BadName,
    NameTaken,
    CaseCount,
    Notation(String, Size, NotationError),
    TooLong(String),
    /// The algorithm breaks what `from` says is solved.
    Breaks(String),
    NothingToDo(String),
    /// Two algorithms solve the same case.
    Twins(String, String),
}

#[derive(Deserialize)]
struct Versioned {
    version: Spanned<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    name: Spanned<String>,
    puzzle: Spanned<String>,
    from: Spanned<String>,
    goal: Spanned<String>,
    cases: BTreeMap<String, Spanned<String>>,
}

/// Identifies a case: its stickers, with those that the goal ignores blanked, under the AUFs that sort first.
type Likeness = Vec<Option<Face>>;

/// An error, with the offset of the byte at which it starts.
type Located = (Option<usize>, SetFault);

fn at<T>(value: &Spanned<T>, kind: SetFault) -> Located {
    (Some(value.span().start), kind)
}

impl CaseSet {
    /// Parses a set. `is_taken` tests whether another set already has a name.
    pub fn read(text: &str, is_taken: impl Fn(&str) -> bool) -> Result<CaseSet, SetError> {
        read(text, is_taken).map_err(|(start, kind)| {
            let line =
                start.map(|start| text.bytes().take(start).filter(|&b| b == b'\n').count() + 1);
            SetError { line, fault: kind }
        })
    }
}

fn read(text: &str, is_taken: impl Fn(&str) -> bool) -> Result<CaseSet, Located> {
    let unreadable = |error: toml_edit::de::Error| {
        let start = error.span().filter(|span| span.end > 0).map(|span| span.start);
        (start, SetFault::Unreadable(error.message().into()))
    };
    let Versioned { version } = toml_edit::de::from_str(text).map_err(unreadable)?;
    if *version.get_ref() != VERSION {
        return Err(at(&version, SetFault::Version));
    }
    let written: Written = toml_edit::de::from_str(text).map_err(unreadable)?;
    let name = written.name.get_ref();
    if !is_name(name) {
        return Err(at(&written.name, SetFault::BadName));
    } else if is_taken(name) {
        return Err(at(&written.name, SetFault::NameTaken));
    } else if !(1..=MOST_CASES).contains(&written.cases.len()) {
        return Err((None, SetFault::CaseCount));
    }
    let size = one_of(&written.puzzle, &[("2x2", Size::TWO), ("3x3", Size::THREE)])?;
    let goals: Vec<_> = Goal::all_for(size).iter().map(|&goal| (goal.into(), goal)).collect();
    let mut set = CaseSet {
        name: name.clone(),
        size,
        from: one_of(&written.from, &goals)?,
        goal: one_of(&written.goal, &goals)?,
        cases: Vec::new(),
    };
    let mut seen: HashMap<Likeness, &String> = HashMap::new();
    for (name, moves) in written.cases.iter().sorted_by_key(|(_, moves)| moves.span().start) {
        let (algorithm, key) =
            check(&set, name, moves.get_ref()).map_err(|kind| at(moves, kind))?;
        if let Some(first) = seen.insert(key, name) {
            return Err(at(moves, SetFault::Twins(first.clone(), name.clone())));
        }
        set.cases.push((name.clone(), algorithm));
    }
    Ok(set)
}

/// Names may not contain spaces, because stored tries use a space to separate the set's name from the case's.
fn is_name(name: &str) -> bool {
    (1..=LONGEST_NAME).contains(&name.chars().count())
        && name.chars().all(|c| c.is_alphanumeric() || "-_+'/.".contains(c))
}

fn one_of<T: Copy>(value: &Spanned<String>, choices: &[(&'static str, T)]) -> Result<T, Located> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(value.get_ref()));
    found.map(|(_, choice)| *choice).ok_or_else(|| {
        let names = choices.iter().map(|(name, _)| *name).collect();
        at(value, SetFault::NotOneOf(value.get_ref().clone(), names))
    })
}

/// Parses and checks one case. Returns its algorithm and its key.
fn check(set: &CaseSet, name: &str, text: &str) -> Result<(Sequence, Likeness), SetFault> {
    let size = set.size;
    if !is_name(name) {
        return Err(SetFault::BadName);
    }
    let moves = Sequence::parse(text, size)
        .map_err(|error| SetFault::Notation(name.into(), size, error))?;
    if moves.len() > LONGEST_ALGORITHM {
        return Err(SetFault::TooLong(name.into()));
    }
    // The algorithm may leave the cube rotated, so look for the rotation that undoes that.
    let keeps_start = |rotation: &&Holding| {
        let setup = joined(&[&moves, &rotation.moves]).inverse();
        set.from.is_exactly_reached(&Cube::solved(size).after(&setup))
    };
    let rotation =
        Holding::all(size).iter().find(keeps_start).ok_or_else(|| SetFault::Breaks(name.into()))?;
    let key = likeness(set, &joined(&[&moves, &rotation.moves]));
    if key == likeness(set, &Sequence::default()) {
        return Err(SetFault::NothingToDo(name.into()));
    }
    let without_y = rotation.moves.iter().copied().filter(|turn| turn.face != Face::U).collect();
    Ok((joined(&[&moves, &without_y]), key))
}

fn likeness(set: &CaseSet, algorithm: &Sequence) -> Likeness {
    let size = set.size;
    let ends = &destinations(algorithm, size);
    let aufs = Holding::of_the_top(size);
    let angles = aufs.iter().cartesian_product(aufs).map(|(before, after)| {
        let homes = Sticker::all(size).map(|s| after.origin(ends[before.origin(s).index()]));
        homes.map(|home| set.goal.covers(home, size).then(|| home.face(size))).collect()
    });
    angles.min().unwrap_or_default()
}
