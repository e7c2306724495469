//! The common form that every reader produces, and the builder that groups solves into its sessions.

use std::collections::HashMap;

use jiff::tz::TimeZone;

use super::error::{ImportError, ImportWarning, Result};
use super::solve_list::{SolveList, SortKey};
use super::{MAX_SESSIONS, puzzles};
use crate::event::Event;
use crate::settings::Language;
use crate::store::detect::{DetectError, EventDetector};
use crate::store::export::PRACTICE_SUFFIX;
use crate::timing::{
    PracticeReason, ScrambleTypeId, SessionInfo, SessionOptions, Solve, SolveDatabase, TimingMode,
};

pub struct ImportOptions<'a> {
    /// The session name to use where the file gives none.
    pub default_name: &'a str,
    /// The `--event` flag, which applies to solves whose puzzle the file does not name.
    pub event: Option<Event>,
    pub zone: &'a TimeZone,
    /// The user's language, which hints at the encoding of a file that is not Unicode.
    pub language: Language,
}

pub struct ImportedFile {
    pub sessions: Vec<ImportedSession>,
    pub edits: EditInfo,
    pub warnings: Vec<ImportWarning>,
}

/// How much a file says about the penalties and comments of solves that are already stored.
pub enum EditInfo {
    /// The format may omit penalties or comments, so a missing one means nothing.
    Partial,
    /// Every penalty and comment is as it was at the time of the export, so a missing one was removed.
    Complete,
    /// The file is a journal, in which every edit has a version. This holds all of its records except the solves.
    Versioned(Box<SolveDatabase>),
}

pub struct ImportedSession {
    pub info: SessionInfo,
    pub name_source: NameSource,
    pub puzzle_source: PuzzleSource,
    pub solves: SolveList,
    /// `None` unless the file gives a mode other than the default.
    pub timing_mode: Option<TimingMode>,
    pub options: SessionOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameSource {
    User,
    /// The file gives no name, so the session is named after the file or after its number.
    Fallback,
}

/// How a session's puzzle is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    File,
    Flag,
    /// Scrambles cannot tell one-handed solves from two-handed ones, or training scrambles from full ones.
    Scrambles,
}

pub(super) struct FileBuilder<'a> {
    options: &'a ImportOptions<'a>,
    sessions: Vec<SessionBuilder>,
    indices: HashMap<(String, Option<ScrambleTypeId>), usize>,
    is_over_limit: bool,
}

struct SessionBuilder {
    name: String,
    name_source: NameSource,
    /// `None` if the file does not name the puzzle.
    scramble_type: Option<ScrambleTypeId>,
    detector: EventDetector,
    solves: SolveList,
    timing_mode: Option<TimingMode>,
    options: SessionOptions,
}

/// Adds solves to one session of a `FileBuilder`.
pub(super) struct SolveSink<'a> {
    session: &'a mut SessionBuilder,
    practice: Option<PracticeReason>,
}

impl SolveSink<'_> {
    pub fn push(&mut self, solve: Solve, sort_key: Option<SortKey>) {
        if self.session.scramble_type.is_none() {
            self.session.detector.add(&solve);
        }
        let solve = Solve { practice: self.practice, imported: true, ..solve };
        self.session.solves.push(&solve, sort_key);
    }

    pub fn set_options(&mut self, options: SessionOptions) {
        self.session.options = options;
    }

    pub fn set_timing_mode(&mut self, mode: TimingMode) {
        self.session.timing_mode = Some(mode).filter(|mode| *mode != TimingMode::default());
    }
}

impl<'a> FileBuilder<'a> {
    pub fn new(options: &'a ImportOptions) -> FileBuilder<'a> {
        FileBuilder { options, sessions: Vec::new(), indices: HashMap::new(), is_over_limit: false }
    }

    /// Returns the session for solves to which the file gives no session name.
    pub fn unnamed_session(&mut self, puzzle: Option<ScrambleTypeId>) -> SolveSink<'_> {
        self.session(self.options.default_name, puzzle, NameSource::Fallback)
    }

    /// Returns the latest session with this name and scramble type, creating it if necessary. Solves of an exported
    /// `NAME (practice)` session go back into `NAME` as practice.
    pub fn session(
        &mut self,
        name: &str,
        puzzle: Option<ScrambleTypeId>,
        name_source: NameSource,
    ) -> SolveSink<'_> {
        let base_name = name.strip_suffix(PRACTICE_SUFFIX);
        let key = (base_name.unwrap_or(name).to_owned(), puzzle);
        let index = match self.indices.get(&key) {
            Some(&index) => index,
            // The file will be rejected, so it does not matter where its remaining solves go.
            None if self.sessions.len() == MAX_SESSIONS => {
                self.is_over_limit = true;
                0
            }
            None => {
                let (name, scramble_type) = key.clone();
                let (detector, solves) = Default::default();
                self.sessions.push(SessionBuilder {
                    name,
                    name_source,
                    scramble_type,
                    detector,
                    solves,
                    timing_mode: None,
                    options: SessionOptions::default(),
                });
                self.indices.insert(key, self.sessions.len() - 1);
                self.sessions.len() - 1
            }
        };
        let practice = base_name.map(|_| PracticeReason::Imported);
        SolveSink { session: &mut self.sessions[index], practice }
    }

    /// Starts a new session, even if another has the same name.
    pub fn new_session(
        &mut self,
        name: &str,
        puzzle: Option<ScrambleTypeId>,
        name_source: NameSource,
    ) -> SolveSink<'_> {
        self.indices.remove(&(name.into(), puzzle.clone()));
        self.session(name, puzzle, name_source)
    }

    pub fn check_limit(&self) -> Result<()> {
        if self.is_over_limit { Err(ImportError::TooManySessions) } else { Ok(()) }
    }

    pub fn finish(
        mut self,
        edits: EditInfo,
        mut warnings: Vec<ImportWarning>,
    ) -> Result<ImportedFile> {
        self.check_limit()?;
        self.sessions
            .retain(|session| session.scramble_type.is_some() || !session.solves.is_empty());
        let flag = self.options.event;
        if flag.is_some() && self.sessions.iter().all(|session| session.scramble_type.is_some()) {
            warnings.push(ImportWarning::EventUnused);
        }
        let sessions = self.sessions.into_iter().map(|session| session.finish(flag));
        Ok(ImportedFile { sessions: sessions.collect::<Result<_, _>>()?, edits, warnings })
    }
}

impl SessionBuilder {
    fn finish(self, flag: Option<Event>) -> Result<ImportedSession> {
        let SessionBuilder {
            name,
            name_source,
            scramble_type,
            detector,
            mut solves,
            timing_mode,
            options,
        } = self;
        // `--event` covers a whole file, so it must not turn a session called `2x2` into a 3x3 session.
        let may_use_name =
            name_source == NameSource::User && detector.event() == Err(DetectError::NoScrambles);
        let by_name = puzzles::parse_event_in_heading(&name).filter(|_| may_use_name);
        let stated = scramble_type.or(by_name.map(ScrambleTypeId::from_event));
        let (puzzle, puzzle_source) = match (stated, flag) {
            (Some(puzzle), _) => (puzzle, PuzzleSource::File),
            (None, Some(event)) => (ScrambleTypeId::from_event(event), PuzzleSource::Flag),
            (None, None) => match detector.event() {
                Ok(event) => (ScrambleTypeId::from_event(event), PuzzleSource::Scrambles),
                Err(cause) => return Err(ImportError::UnknownPuzzle { session: name, cause }),
            },
        };
        solves.finish(puzzle.scoring());
        let info = SessionInfo::new(name, puzzle);
        Ok(ImportedSession { info, name_source, puzzle_source, solves, timing_mode, options })
    }
}
