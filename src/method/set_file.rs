//! Reads a set of cases from its file, and checks every case. docs/learning.md has the format.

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
/// In characters, for a set and for a case.
pub const LONGEST_NAME: usize = 16;

/// A set of cases that has been checked.
#[derive(Debug)]
pub struct CaseSet {
    pub name: String,
    pub size: Size,
    /// What is solved in every case already.
    pub from: Goal,
    pub goal: Goal,
    /// Each name with its algorithm, which ends with the first layer down. A case is whatever that solves.
    pub cases: Vec<(String, Sequence)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetError {
    pub line: Option<usize>,
    pub fault: SetFault,
}

/// A `String` in it is a case's name, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetFault {
    /// In the words of the parser or the system.
    Unreadable(String),
    Version,
    TooLarge,
    /// What was written, and what could have been.
    NotOneOf(String, Vec<&'static str>),
    BadName,
    NameTaken,
    CaseCount,
    Notation(String, Size, NotationError),
    TooLong(String),
    /// Its moves take apart what `from` has solved.
    Breaks(String),
    NothingToDo(String),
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

/// What is left of a case when all that its goal ignores is blanked, from the angle at which that sorts first.
type Likeness = Vec<Option<Face>>;

/// A fault, and the byte at which it starts.
type Located = (Option<usize>, SetFault);

fn at<T>(value: &Spanned<T>, fault: SetFault) -> Located {
    (Some(value.span().start), fault)
}

impl CaseSet {
    /// `is_taken` says whether another set has a name.
    pub fn read(text: &str, is_taken: impl Fn(&str) -> bool) -> Result<CaseSet, SetError> {
        read(text, is_taken).map_err(|(start, fault)| {
            let line_at =
                |start| text.bytes().take(start).filter(|byte| *byte == b'\n').count() + 1;
            SetError { line: start.map(line_at), fault }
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
    let goals = Goal::NAMES.iter().copied().zip(Goal::ALL.iter().copied());
    let goals: Vec<_> = goals.filter(|(_, goal)| goal.is_for(size)).collect();
    let mut set = CaseSet {
        name: name.clone(),
        size,
        from: one_of(&written.from, &goals)?,
        goal: one_of(&written.goal, &goals)?,
        cases: Vec::new(),
    };
    let mut seen: HashMap<Likeness, &String> = HashMap::new();
    for (name, moves) in written.cases.iter().sorted_by_key(|(_, moves)| moves.span().start) {
        let (algorithm, likeness) =
            check(&set, name, moves.get_ref()).map_err(|fault| at(moves, fault))?;
        if let Some(twin) = seen.insert(likeness, name) {
            return Err(at(moves, SetFault::Twins(twin.clone(), name.clone())));
        }
        set.cases.push((name.clone(), algorithm));
    }
    Ok(set)
}

/// Without spaces, since a space parts the set's name from the case's where tries are stored.
fn is_name(name: &str) -> bool {
    (1..=LONGEST_NAME).contains(&name.chars().count())
        && name.chars().all(|letter| letter.is_alphanumeric() || "-_+'/.".contains(letter))
}

fn one_of<T: Copy>(written: &Spanned<String>, choices: &[(&'static str, T)]) -> Result<T, Located> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(written.get_ref()));
    found.map(|(_, choice)| *choice).ok_or_else(|| {
        let names = choices.iter().map(|(name, _)| *name).collect();
        at(written, SetFault::NotOneOf(written.get_ref().clone(), names))
    })
}

fn check(set: &CaseSet, name: &str, written: &str) -> Result<(Sequence, Likeness), SetFault> {
    let size = set.size;
    if !is_name(name) {
        return Err(SetFault::BadName);
    }
    let moves = Sequence::parse(written, size)
        .map_err(|error| SetFault::Notation(name.into(), size, error))?;
    if moves.len() > LONGEST_ALGORITHM {
        return Err(SetFault::TooLong(name.into()));
    }
    // Moves may leave the cube held another way, which this rotation makes up for.
    let keeps_start = |rotation: &&Holding| {
        let case = Cube::solved(size).after(&joined(&[&moves, &rotation.moves]).inverse());
        Sticker::all(size)
            .filter(|&it| set.from.covers(it, size))
            .all(|it| case.sticker(it) == it.face(size))
    };
    let rotation =
        Holding::all(size).iter().find(keeps_start).ok_or_else(|| SetFault::Breaks(name.into()))?;
    let seen = likeness(set, &joined(&[&moves, &rotation.moves]));
    if seen == likeness(set, &Sequence::default()) {
        return Err(SetFault::NothingToDo(name.into()));
    }
    let tilt = rotation.moves.iter().copied().filter(|turn| turn.face != Face::U).collect();
    Ok((joined(&[&moves, &tilt]), seen))
}

fn likeness(set: &CaseSet, algorithm: &Sequence) -> Likeness {
    let size = set.size;
    let ends = &destinations(algorithm, size);
    let tops = Holding::of_the_top(size);
    let angles = tops.iter().cartesian_product(tops).map(|(before, after)| {
        let home = |sticker| after.origin(ends[before.origin(sticker).index()]);
        Sticker::all(size)
            .map(home)
            .map(|home| set.goal.covers(home, size).then(|| home.face(size)))
            .collect()
    });
    angles.min().unwrap_or_default()
}
