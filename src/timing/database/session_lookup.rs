//! Which session is meant: by a discipline, by a name, or by having been used last.

use super::Book;
use crate::puzzle::{Challenge, Event, Puzzle};
use crate::timing::changes::Subject;
use crate::timing::event::{Discipline, Timing};
use crate::timing::record::{Fate, Id, SessionInfo, Solve, Source, UnixTime};
use crate::timing::session::Session;
use crate::timing::stored_names::{Kind, ScrambleType, Supply};

const TIMINGS: [Timing; 2] = [Timing::Virtual, Timing::Stopwatch];
/// Ends the name of the virtual puzzle's session where one of real solves has the usual name.
const VIRTUAL: &str = " virtual";

impl Book {
    /// Where a window's solves of a discipline go at first: the session that was used for it last, imported or
    /// not, or else one that is named after it and may be yet to record.
    pub fn last_used(&self, discipline: Discipline) -> SessionInfo {
        if let Some(session) = self.most_recent(discipline) {
            return session.info.clone();
        }
        let mut fresh = default_session(discipline, ScrambleType::of(discipline.event));
        if self.open_sessions().any(|it| it.info.name == fresh.name && is_unfit_for(it, discipline))
        {
            fresh = SessionInfo::new(format!("{}{VIRTUAL}", fresh.name), fresh.puzzle);
        }
        // The session with this id may have been merged, or renamed and put to another use.
        while self
            .session(fresh.id)
            .is_some_and(|it| it.fate != Fate::Deleted || it.info.name != fresh.name)
        {
            fresh.id = Id(fresh.id.0.wrapping_add(1));
        }
        fresh
    }

    fn most_recent(&self, discipline: Discipline) -> Option<&Session> {
        let chosen = self.chosen_for(&discipline.into());
        let is_for_it = |session: &&Session| {
            // Moves alone do not show that a session is the virtual cube's, since a smart cube records them too.
            let seems_real = || session.listed() > 0 && session.timing() != Some(Timing::Virtual);
            let timing = self.stated_timing(session).or(seems_real().then_some(Timing::Stopwatch));
            timing == Some(discipline.timing)
                && session.info.puzzle.supply() != Supply::None
                && self.event_of(&session.info) == Some(discipline.event)
        };
        let by_solves = self.open_sessions().filter(is_for_it).map(|it| (it, it.last_solved()));
        // The last of equals is taken, so a choice wins over a solve of the same second.
        by_solves.chain(chosen).max_by_key(|(_, used)| *used).map(|(session, _)| session)
    }

    /// With the time when it was last chosen or solved in.
    fn chosen_for(&self, kind: &Kind) -> Option<(&Session, Option<UnixTime>)> {
        let session = self.open_session(*self.in_use.get(kind)?)?;
        let chosen = self.changes.latest(&Subject::Use(kind.clone())).map(|it| it.version);
        Some((session, chosen.max(session.last_solved())))
    }

    /// Whether a session was made for a discipline, or is the one chosen for it.
    fn serves(&self, session: &SessionInfo, discipline: Discipline) -> bool {
        let default = default_session(discipline, session.puzzle.clone());
        let is_named_for_it = default.id == session.id
            || default.name == session.name
            || discipline.timing == Timing::Virtual
                && session.name.strip_suffix(VIRTUAL) == Some(&default.name);
        is_named_for_it && !self.session(session.id).is_some_and(|it| is_unfit_for(it, discipline))
            || self.is_chosen(&discipline.into(), session.id)
    }

    /// How a session is timed, where its own settings or its use say so.
    fn stated_timing(&self, session: &Session) -> Option<Timing> {
        if session.way.is_some() {
            return session.timing();
        }
        let event = self.event_of(&session.info)?;
        TIMINGS.into_iter().find(|&timing| self.serves(&session.info, Discipline { event, timing }))
    }

    /// `None` where nothing tells: it is empty, or its moves may be a smart cube's.
    pub fn timing_of(&self, session: &Session) -> Option<Timing> {
        self.stated_timing(session).or_else(|| session.timing())
    }

    /// `None` for a puzzle that we lack.
    pub fn event_of(&self, session: &SessionInfo) -> Option<Event> {
        let event = session.puzzle.event()?;
        let blindfolded = Event { challenge: Challenge::Blindfolded, ..event };
        // A blindfolded session may be stored with the type of its cube, since a 7x7 has no other.
        let serves = |event| {
            TIMINGS.iter().any(|&timing| self.serves(session, Discipline { event, timing }))
        };
        let is_blindfolded =
            event.challenge == Challenge::Speed && serves(blindfolded) && !serves(event);
        Some(if is_blindfolded { blindfolded } else { event })
    }

    /// An open session comes before a deleted one, then the same spelling, and then one for this puzzle.
    pub fn session_named(&self, name: &str, puzzle: Puzzle) -> Option<&Session> {
        let folded = name.to_lowercase();
        let namesakes = self.sessions().filter(|session| {
            (self.is_open(session) || session.fate == Fate::Deleted)
                && session.info.name.to_lowercase() == folded
        });
        namesakes.min_by_key(|session| {
            let is_other_puzzle = session.info.puzzle.puzzle() != Some(puzzle);
            (!self.is_open(session), session.info.name != name, is_other_puzzle)
        })
    }

    /// The session that the Timer tab was last used in. Before its first use, that is the latest session of
    /// `event`, or failing that of any event on a real puzzle.
    pub fn last_timed(&self, event: Event) -> Option<&Session> {
        let real = self.open_sessions().filter(|it| self.timing_of(it) == Some(Timing::Stopwatch));
        self.chosen_for(&Kind::timer())
            .map(|(session, _)| session)
            .or_else(|| self.most_recent(Discipline { event, timing: Timing::Stopwatch }))
            .or_else(|| real.max_by_key(|session| session.last_solved()))
    }

    pub fn is_chosen(&self, kind: &Kind, session: Id) -> bool {
        self.in_use.get(kind) == Some(&session)
    }
}

/// A session of real solves is not the virtual puzzle's, even if another timer gave it the same name, such as `3x3`.
fn is_unfit_for(session: &Session, discipline: Discipline) -> bool {
    let is_real = || {
        let first_finish = session.solves().find(|solve| !solve.result.is_dnf());
        first_finish.is_some_and(|solve| solve.moves.is_empty())
    };
    discipline.timing == Timing::Virtual && is_real()
}

fn default_session(discipline: Discipline, puzzle: ScrambleType) -> SessionInfo {
    SessionInfo::new(discipline.to_string(), puzzle)
}

impl Session {
    pub fn last_solved(&self) -> Option<UnixTime> {
        self.newest().map(Solve::place)
    }

    fn timing(&self) -> Option<Timing> {
        match (self.way.map(|way| way.source), self.newest()) {
            (Some(Source::Virtual), _) => Some(Timing::Virtual),
            (Some(Source::Keys | Source::Typed), _) => Some(Timing::Stopwatch),
            (None, Some(solve)) if solve.moves.is_empty() => Some(Timing::Stopwatch),
            (None, Some(solve)) if solve.moves_label.is_none() && !solve.imported => {
                Some(Timing::Virtual)
            }
            (None, Some(_) | None) => None,
        }
    }
}
