//! What every reader makes of its file.

use std::collections::HashMap;

use encoding_rs::Encoding;
use jiff::tz::TimeZone;

use super::problems::{Broken, Note};
use super::solve_list::{Rank, SolveList};
use super::{MAX_SESSIONS, puzzles};
use crate::event::Event;
use crate::store::detect::{Detector, Undetected};
use crate::store::export::PRACTICE;
use crate::timing::{Book, Practice, ScrambleType, SessionInfo, Solve, Way};

/// What is needed to read a file besides its bytes.
pub struct Context<'a> {
    /// For a file that names no session.
    pub name: &'a str,
    /// For the solves whose puzzle the file does not name.
    pub event: Option<Event>,
    pub zone: &'a TimeZone,
    /// For text that is not Unicode.
    pub legacy_encoding: &'static Encoding,
}

pub struct File {
    pub sessions: Vec<Incoming>,
    pub edits: Edits,
    pub notes: Vec<Note>,
}

/// What a file can say about solves that are stored already.
pub enum Edits {
    /// It may leave out penalties or comments, so only those that it has mean anything.
    Partial,
    /// Each solve's penalty and comment are as they were when it was exported.
    Current,
    /// One of our own files, without its solves. Every edit has its version.
    Versioned(Box<Book>),
}

pub struct Incoming {
    pub info: SessionInfo,
    pub naming: Naming,
    pub puzzle_source: PuzzleSource,
    pub solves: SolveList,
    /// Where the file says, and it is not the usual one.
    pub way: Option<Way>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    ByUser,
    /// After the file, for want of a name.
    StandIn,
}

/// How a session's puzzle is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    File,
    Flag,
    /// These cannot tell one-handed solves from others, nor training scrambles from full ones.
    Scrambles,
}

/// Gathers solves into sessions.
#[derive(Default)]
pub(super) struct Sessions {
    all: Vec<Gathered>,
    places: HashMap<(String, Option<ScrambleType>), usize>,
    is_over_limit: bool,
}

struct Gathered {
    name: String,
    naming: Naming,
    /// `None` where the file does not say.
    puzzle: Option<ScrambleType>,
    detector: Detector,
    solves: SolveList,
    way: Option<Way>,
}

/// Where one session's solves go.
pub(super) struct Intake<'a> {
    session: &'a mut Gathered,
    practice: Option<Practice>,
}

impl Intake<'_> {
    pub fn push(&mut self, solve: Solve, rank: Option<Rank>) {
        if self.session.puzzle.is_none() {
            self.session.detector.add(&solve);
        }
        let solve = Solve { practice: self.practice, imported: true, ..solve };
        self.session.solves.push(&solve, rank);
    }

    pub fn timed(&mut self, way: Way) {
        self.session.way = Some(way).filter(|way| *way != Way::default());
    }
}

impl Sessions {
    /// The latest session with this name, or a new one. Practice that we exported goes back to its session.
    pub fn named(
        &mut self,
        name: &str,
        puzzle: Option<ScrambleType>,
        naming: Naming,
    ) -> Intake<'_> {
        let own_name = name.strip_suffix(PRACTICE);
        let key = (own_name.unwrap_or(name).to_owned(), puzzle);
        let place = match self.places.get(&key) {
            Some(&place) => place,
            // The file will be refused, so it does not matter where the rest of it goes.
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
        Intake { session: &mut self.all[place], practice: own_name.map(|_| Practice::Imported) }
    }

    /// A new session, even if another has its name.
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
        mut notes: Vec<Note>,
        context: &Context,
    ) -> Result<File, Broken> {
        self.check_limit()?;
        self.all.retain(|session| session.puzzle.is_some() || !session.solves.is_empty());
        if context.event.is_some() && self.all.iter().all(|session| session.puzzle.is_some()) {
            notes.push(Note::EventUnused);
        }
        let sessions = self.all.into_iter().map(|session| session.finished(context.event));
        Ok(File { sessions: sessions.collect::<Result<_, _>>()?, edits, notes })
    }
}

impl Gathered {
    fn finished(self, flag: Option<Event>) -> Result<Incoming, Broken> {
        let Gathered { name, naming, puzzle, detector, mut solves, way } = self;
        // One `--event` is for a whole file, so it must not turn a session called `2x2` into a 3x3's.
        let is_told_by_name =
            naming == Naming::ByUser && detector.event() == Err(Undetected::NoScrambles);
        let by_name =
            || puzzles::event_in_words(&name).filter(|_| is_told_by_name).map(ScrambleType::of);
        let (puzzle, puzzle_source) = match (puzzle.or_else(by_name), flag) {
            (Some(puzzle), _) => (puzzle, PuzzleSource::File),
            (None, Some(event)) => (ScrambleType::of(event), PuzzleSource::Flag),
            (None, None) => match detector.event() {
                Ok(event) => (ScrambleType::of(event), PuzzleSource::Scrambles),
                Err(why) => return Err(Broken::UnknownPuzzle { session: name, why }),
            },
        };
        solves.sort();
        solves.decode_as(puzzle.scoring());
        Ok(Incoming { info: SessionInfo::new(name, puzzle), naming, puzzle_source, solves, way })
    }
}
