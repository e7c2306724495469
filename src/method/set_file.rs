//! Parses an algorithm set from its TOML file, and checks every case. docs/learning.md describes the format.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use itertools::Itertools;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_spanned::Spanned;

use super::cube3::concat;
use super::goal::Goal;
use super::orientation::{Orientation, destinations};
use crate::cube::{Cube, Face, NotationError, Sequence, Size, Sticker};

const VERSION: i64 = 1;
pub const MAX_BYTES: usize = 1 << 20;
pub const MAX_CASES: usize = 1000;
pub const MAX_ALGORITHM_MOVES: usize = 100;
/// The longest name of a set or a case, in characters.
pub const MAX_NAME_CHARS: usize = 16;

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
    pub kind: SetErrorKind,
}

/// A `String` in a variant is a case's name, unless the variant says otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetErrorKind {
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
    BreaksStart(String),
    NothingToDo(String),
    /// Two algorithms solve the same case.
    DuplicateCase(String, String),
}

#[derive(Deserialize)]
struct VersionOnly {
    version: Spanned<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SetFile {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    name: Spanned<String>,
    puzzle: Spanned<String>,
    from: Spanned<String>,
    goal: Spanned<String>,
    cases: BTreeMap<String, Spanned<String>>,
}

/// Identifies a case: its stickers, with those that the goal ignores blanked, under the AUFs that sort first.
type CaseKey = Vec<Option<Face>>;

impl CaseSet {
    /// Parses a set. `is_taken` tests whether another set already has a name.
    pub fn parse(text: &str, is_taken: impl Fn(&str) -> bool) -> Result<CaseSet, SetError> {
        let line_at = |offset| text.bytes().take(offset).filter(|&b| b == b'\n').count() + 1;
        let error_at =
            |span: Range<usize>, kind| SetError { line: Some(line_at(span.start)), kind };
        let unreadable = |error: toml_edit::de::Error| SetError {
            line: error.span().filter(|span| span.end > 0).map(|span| line_at(span.start)),
            kind: SetErrorKind::Unreadable(error.message().into()),
        };
        let VersionOnly { version } = toml_edit::de::from_str(text).map_err(unreadable)?;
        if *version.get_ref() != VERSION {
            return Err(error_at(version.span(), SetErrorKind::Version));
        }
        let written: SetFile = toml_edit::de::from_str(text).map_err(unreadable)?;
        let name = written.name.get_ref();
        if !is_valid_name(name) {
            return Err(error_at(written.name.span(), SetErrorKind::BadName));
        } else if is_taken(name) {
            return Err(error_at(written.name.span(), SetErrorKind::NameTaken));
        } else if !(1..=MAX_CASES).contains(&written.cases.len()) {
            return Err(SetError { line: None, kind: SetErrorKind::CaseCount });
        }
        let size = parse_choice(&written.puzzle, &[("2x2", Size::TWO), ("3x3", Size::THREE)])
            .map_err(|kind| error_at(written.puzzle.span(), kind))?;
        let goals: Vec<_> = Goal::all_for(size).iter().map(|&goal| (goal.into(), goal)).collect();
        let parse_goal =
            |value| parse_choice(value, &goals).map_err(|kind| error_at(value.span(), kind));
        let (from, goal) = (parse_goal(&written.from)?, parse_goal(&written.goal)?);
        let mut set = CaseSet { name: name.clone(), size, from, goal, cases: Vec::new() };
        let mut seen: HashMap<CaseKey, &String> = HashMap::new();
        for (name, moves) in written.cases.iter().sorted_by_key(|(_, moves)| moves.span().start) {
            let (algorithm, key) = check_case(&set, name, moves.get_ref())
                .map_err(|kind| error_at(moves.span(), kind))?;
            if let Some(first) = seen.insert(key, name) {
                let kind = SetErrorKind::DuplicateCase(first.clone(), name.clone());
                return Err(error_at(moves.span(), kind));
            }
            set.cases.push((name.clone(), algorithm));
        }
        Ok(set)
    }
}

/// Names may not contain spaces, because stored tries use a space to separate the set's name from the case's.
fn is_valid_name(name: &str) -> bool {
    (1..=MAX_NAME_CHARS).contains(&name.chars().count())
        && name.chars().all(|c| c.is_alphanumeric() || "-_+'/.".contains(c))
}

fn parse_choice<T: Copy>(
    value: &Spanned<String>,
    choices: &[(&'static str, T)],
) -> Result<T, SetErrorKind> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(value.get_ref()));
    found.map(|(_, choice)| *choice).ok_or_else(|| {
        let names = choices.iter().map(|(name, _)| *name).collect();
        SetErrorKind::NotOneOf(value.get_ref().clone(), names)
    })
}

/// Parses and checks one case. Returns its algorithm and its key.
fn check_case(set: &CaseSet, name: &str, text: &str) -> Result<(Sequence, CaseKey), SetErrorKind> {
    let size = set.size;
    if !is_valid_name(name) {
        return Err(SetErrorKind::BadName);
    }
    let moves = Sequence::parse(text, size)
        .map_err(|error| SetErrorKind::Notation(name.into(), size, error))?;
    if moves.len() > MAX_ALGORITHM_MOVES {
        return Err(SetErrorKind::TooLong(name.into()));
    }
    // The algorithm may leave the cube rotated, so look for the rotation that undoes that.
    let keeps_start = |rotation: &&Orientation| {
        let setup = concat(&[&moves, &rotation.moves]).inverse();
        set.from.is_exactly_reached(&Cube::solved(size).after(&setup))
    };
    let rotation = Orientation::all(size)
        .iter()
        .find(keeps_start)
        .ok_or_else(|| SetErrorKind::BreaksStart(name.into()))?;
    let key = case_key(set, &concat(&[&moves, &rotation.moves]));
    if key == case_key(set, &Sequence::default()) {
        return Err(SetErrorKind::NothingToDo(name.into()));
    }
    let without_y = rotation.moves.iter().copied().filter(|turn| turn.face != Face::U).collect();
    Ok((concat(&[&moves, &without_y]), key))
}

fn case_key(set: &CaseSet, algorithm: &Sequence) -> CaseKey {
    let size = set.size;
    let ends = &destinations(algorithm, size);
    let aufs = Orientation::aufs(size);
    let angles = aufs.iter().cartesian_product(aufs).map(|(before, after)| {
        let homes = Sticker::all(size).map(|s| after.origin(ends[before.origin(s).index()]));
        homes.map(|home| set.goal.covers(home, size).then(|| home.face(size))).collect()
    });
    angles.min().unwrap_or_default()
}
