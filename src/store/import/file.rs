//! The common form that every reader produces, and the builder that groups solves into its sessions.

use std::collections::HashMap;

use jiff::tz::TimeZone;

use super::problems::{Broken, Note};
use super::solve_list::{Rank, SolveList};
use super::{MAX_SESSIONS, puzzles};
use crate::event::Event;
use crate::settings::Language;
use crate::store::detect::{Detector, Undetected};
use crate::store::export::PRACTICE;
use crate::timing::{Book, Practice, ScrambleType, SessionInfo, Solve, Way};

pub struct Context<'a> {
    /// The session name to use where the file gives none.
    pub name: &'a str,
    /// The `--event` flag, which applies to solves whose puzzle the file does not name.
    pub event: Option<Event>,
    pub zone: &'a TimeZone,
    /// The user's language, which hints at the encoding of a file that is not Unicode.
    pub language: Language,
}

pub struct File {
    pub sessions: Vec<Incoming>,
    pub edits: Edits,
    pub notes: Vec<Note>,
}

/// How much a file says about the penalties and comments of solves that are already stored.
pub enum Edits {
    /// The format may omit penalties or comments, so a missing one means nothing.
    Partial,
    /// Every penalty and comment is as it was at the time of the export, so a missing one was removed.
    Current,
    /// The file is a journal, in which every edit has a version. This holds all of its records except the solves.
    Versioned(Box<Book>),
}

pub struct Incoming {
    pub info: SessionInfo,
    pub naming: Naming,
    pub puzzle_source: PuzzleSource,
    pub solves: SolveList,
    /// `None` unless the file gives a mode other than the default.
    pub way: Option<Way>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    ByUser,
    /// The file gives no name, so the session is named after the file or after its number.
    StandIn,
}

/// How a session's puzzle is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    File,
    Flag,
    /// Scrambles cannot tell one-handed solves from two-handed ones, or training scrambles from full ones.
    Scrambles,
}

#[derive(Default)]
pub(super) struct Sessions {
    all: Vec<Gathered>,
    places: HashMap<(String, Option<ScrambleType>), usize>,
    is_over_limit: bool,
}

struct Gathered {
    name: String,
    naming: Naming,
    /// `None` if the file does not name the puzzle.
    puzzle: Option<ScrambleType>,
    detector: Detector,
    solves: SolveList,
    way: Option<Way>,
}

/// Adds solves to one session of a `FileBuilder`.
pub(super) struct Intake<'a> {
    session: &'a mut Gathered,
    practice: Option<Practice>,
}

impl Intake<'_> {
    pub fn push(&mut self, solve: Solve, sort_key: Option<Rank>) {
        if self.session.puzzle.is_none() {
            self.session.detector.add(&solve);
        }
        let solve = Solve { practice: self.practice, imported: true, ..solve };
        self.session.solves.push(&solve, sort_key);
    }

    pub fn timed(&mut self, mode: Way) {
        self.session.way = Some(mode).filter(|mode| *mode != Way::default());
    }
}

impl Sessions {
    /// Returns the latest session with this name and scramble type, creating it if necessary. Solves of an exported
    /// `NAME (practice)` session go back into `NAME` as practice.
    pub fn named(
        &mut self,
        name: &str,
        puzzle: Option<ScrambleType>,
        naming: Naming,
    ) -> Intake<'_> {
        let base_name = name.strip_suffix(PRACTICE);
        let key = (base_name.unwrap_or(name).to_owned(), puzzle);
        let index = match self.places.get(&key) {
            Some(&index) => index,
            // The file will be rejected, so it does not matter where its remaining solves go.
            None if self.all.len() == MAX_SESSIONS => {
                self.is_over_limit = true;
                0
            }
            None => {
                let (name, puzzle) = key.clone();
                let (detector, solves) = Default::default();
                self.all.push(Gathered { name, naming, puzzle, detector, solves, way: None });
                self.places.insert(key, self.all.len() - 1);
                self.all.len() - 1
            }
        };
        Intake { session: &mut self.all[index], practice: base_name.map(|_| Practice::Imported) }
    }

    /// Starts a new session, even if another has the same name.
    pub fn another(
        &mut self,
        name: &str,
        puzzle: Option<ScrambleType>,
        naming: Naming,
    ) -> Intake<'_> {
        self.places.remove(&(name.into(), puzzle.clone()));
        self.named(name, puzzle, naming)
    }

    pub fn check_limit(&self) -> Result<(), Broken> {
        if self.is_over_limit { Err(Broken::TooManySessions) } else { Ok(()) }
    }

    pub fn into_file(
        mut self,
        edits: Edits,
        mut warnings: Vec<Note>,
        options: &Context,
    ) -> Result<File, Broken> {
        self.check_limit()?;
        self.all.retain(|session| session.puzzle.is_some() || !session.solves.is_empty());
        if options.event.is_some() && self.all.iter().all(|session| session.puzzle.is_some()) {
            warnings.push(Note::EventUnused);
        }
        let sessions = self.all.into_iter().map(|session| session.finished(options.event));
        Ok(File { sessions: sessions.collect::<Result<_, _>>()?, edits, notes: warnings })
    }
}

impl Gathered {
    fn finished(self, flag: Option<Event>) -> Result<Incoming, Broken> {
        let Gathered { name, naming, puzzle, detector, mut solves, way } = self;
        // `--event` covers a whole file, so it must not turn a session called `2x2` into a 3x3 session.
        let may_use_name =
            naming == Naming::ByUser && detector.event() == Err(Undetected::NoScrambles);
        let by_name =
            || puzzles::event_in_words(&name).filter(|_| may_use_name).map(ScrambleType::of);
        let (puzzle, puzzle_source) = match (puzzle.or_else(by_name), flag) {
            (Some(puzzle), _) => (puzzle, PuzzleSource::File),
            (None, Some(event)) => (ScrambleType::of(event), PuzzleSource::Flag),
            (None, None) => match detector.event() {
                Ok(event) => (ScrambleType::of(event), PuzzleSource::Scrambles),
                Err(cause) => return Err(Broken::UnknownPuzzle { session: name, why: cause }),
            },
        };
        solves.sort();
        solves.decode_as(puzzle.scoring());
        Ok(Incoming { info: SessionInfo::new(name, puzzle), naming, puzzle_source, solves, way })
    }
}
