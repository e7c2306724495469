//! Finds a session by discipline, by name or by last use, and works out what a session is used for.

use super::SolveDatabase;
use crate::event::Event;
use crate::puzzle::Puzzle;
use crate::timing::{
    Discipline, DisciplineKey, Id, PuzzleMode, ScrambleTypeId, Session, SessionInfo, SessionStatus,
    Solve, Subject, TimeSource, UnixTime,
};

/// Is added to the name of the virtual puzzle's session when a session of real solves has the default name.
const VIRTUAL_SUFFIX: &str = " virtual";

impl SolveDatabase {
    /// Returns the session that a new window uses for a discipline: the one used last, which may be an imported one. If
    /// there is none, returns a session named after the discipline, which may not be stored yet.
    pub fn session_for(&self, discipline: Discipline) -> SessionInfo {
        if let Some(session) = self.most_recent(discipline) {
            return session.info.clone();
        }
        let mut fresh = default_session(discipline, ScrambleTypeId::from_event(discipline.event));
        let mut same_name = self.open_sessions().filter(|other| other.info.name == fresh.name);
        if same_name.any(|other| is_unfit_for(other, discipline)) {
            fresh =
                SessionInfo::new(format!("{}{VIRTUAL_SUFFIX}", fresh.name), fresh.scramble_type);
        }
        // The session with this id may have been merged, or renamed and used for something else.
        while self.session(fresh.id).is_some_and(|other| {
            other.status != SessionStatus::Deleted || other.info.name != fresh.name
        }) {
            fresh.id = Id(fresh.id.0.wrapping_add(1));
        }
        fresh
    }

    fn most_recent(&self, discipline: Discipline) -> Option<&Session> {
        let active = self.active_session(&discipline.into());
        let is_match = |session: &&Session| {
            // Recorded moves do not prove that a session is virtual, because a smart cube records them too.
            let seems_real = || {
                session.solve_count() > 0
                    && session.inferred_puzzle_mode() != Some(PuzzleMode::Virtual)
            };
            let mode =
                self.stated_puzzle_mode(session).or(seems_real().then_some(PuzzleMode::Real));
            mode == Some(discipline.mode)
                && session.info.scramble_type.has_scrambles()
                && self.event_of(&session.info) == Some(discipline.event)
        };
        let by_solves = self
            .open_sessions()
            .filter(is_match)
            .map(|session| (session, session.last_solve_time()));
        // `max_by_key` returns the last of equals, so the active session beats a solve made in the same second.
        by_solves.chain(active).max_by_key(|(_, used)| *used).map(|(session, _)| session)
    }

    /// Returns the active session for `kind`, and when it was last selected or solved in.
    fn active_session(&self, kind: &DisciplineKey) -> Option<(&Session, Option<UnixTime>)> {
        let session = self.open_session(*self.active_sessions.get(kind)?)?;
        let selected =
            self.changes.latest(&Subject::ActiveSession(kind.clone())).map(|change| change.version);
        Some((session, selected.max(session.last_solve_time())))
    }

    /// Whether a session is the default or the active session of a discipline.
    fn is_for_discipline(&self, session: &SessionInfo, discipline: Discipline) -> bool {
        let default = default_session(discipline, session.scramble_type.clone());
        let has_default_name = default.id == session.id
            || default.name == session.name
            || discipline.mode == PuzzleMode::Virtual
                && session.name.strip_suffix(VIRTUAL_SUFFIX) == Some(&default.name);
        has_default_name
            && !self.session(session.id).is_some_and(|stored| is_unfit_for(stored, discipline))
            || self.is_active(&discipline.into(), session.id)
    }

    /// Returns whether a session is for a virtual or a real puzzle, if its timing mode or its discipline says so.
    fn stated_puzzle_mode(&self, session: &Session) -> Option<PuzzleMode> {
        if session.timing_mode.is_some() {
            return session.inferred_puzzle_mode();
        }
        self.discipline_mode(&session.info, self.event_of(&session.info)?)
    }

    /// Returns the puzzle mode in which a session is the default or the active one of `event`, if it is either.
    fn discipline_mode(&self, session: &SessionInfo, event: Event) -> Option<PuzzleMode> {
        let fits = |&mode: &PuzzleMode| self.is_for_discipline(session, Discipline { event, mode });
        [PuzzleMode::Virtual, PuzzleMode::Real].into_iter().find(fits)
    }

    /// Returns `None` if nothing shows the puzzle mode: the session is empty, or its moves may be a smart cube's.
    pub fn puzzle_mode_of(&self, session: &Session) -> Option<PuzzleMode> {
        self.stated_puzzle_mode(session).or_else(|| session.inferred_puzzle_mode())
    }

    /// Returns `None` for a puzzle that twistack does not have.
    pub fn event_of(&self, session: &SessionInfo) -> Option<Event> {
        let event = session.scramble_type.event()?;
        let blindfolded = event.with_blindfold(true);
        // A blindfolded session may be stored with its cube's plain scramble type, since the 7x7 has no other.
        let is_for = |event| self.discipline_mode(session, event).is_some();
        let is_blindfolded = event.variant().is_empty() && is_for(blindfolded) && !is_for(event);
        Some(if is_blindfolded { blindfolded } else { event })
    }

    /// Finds a session by name, ignoring case. Prefers an open session, then the exact spelling, then one for `puzzle`.
    pub fn find_session(&self, name: &str, puzzle: Puzzle) -> Option<&Session> {
        let lower = name.to_lowercase();
        let same_name = self.sessions().filter(|session| {
            (self.is_open(session) || session.status == SessionStatus::Deleted)
                && session.info.name.to_lowercase() == lower
        });
        same_name.min_by_key(|session| {
            let is_other_puzzle = session.info.scramble_type.puzzle() != Some(puzzle);
            (!self.is_open(session), session.info.name != name, is_other_puzzle)
        })
    }

    /// Returns the session last used on the Timer tab. Before the tab's first use, that is the latest stopwatch session
    /// of `event`, or else of any event.
    pub fn last_timer_session(&self, event: Event) -> Option<&Session> {
        let is_real = |session: &&Session| self.puzzle_mode_of(session) == Some(PuzzleMode::Real);
        let real = self.open_sessions().filter(is_real);
        self.active_session(&DisciplineKey::timer())
            .map(|(session, _)| session)
            .or_else(|| self.most_recent(Discipline { event, mode: PuzzleMode::Real }))
            .or_else(|| real.max_by_key(|session| session.last_solve_time()))
    }

    pub fn is_active(&self, kind: &DisciplineKey, session: Id) -> bool {
        self.active_sessions.get(kind) == Some(&session)
    }
}

/// A session of real solves is unfit for the virtual puzzle, even if another timer gave it the same name, such as
/// `3x3`.
fn is_unfit_for(session: &Session, discipline: Discipline) -> bool {
    let is_real = || {
        let first_finish = session.solves().find(|solve| !solve.result.is_dnf());
        first_finish.is_some_and(|solve| solve.moves.is_empty())
    };
    discipline.mode == PuzzleMode::Virtual && is_real()
}

fn default_session(discipline: Discipline, scramble_type: ScrambleTypeId) -> SessionInfo {
    SessionInfo::new(discipline.to_string(), scramble_type)
}

impl Session {
    pub fn last_solve_time(&self) -> Option<UnixTime> {
        self.newest().map(Solve::sort_time)
    }

    fn inferred_puzzle_mode(&self) -> Option<PuzzleMode> {
        match (self.timing_mode.map(|mode| mode.source), self.newest()) {
            (Some(TimeSource::Virtual), _) => Some(PuzzleMode::Virtual),
            (Some(_real_puzzle), _) => Some(PuzzleMode::Real),
            (None, Some(solve)) if solve.moves.is_empty() => Some(PuzzleMode::Real),
            (None, Some(solve)) if solve.moves_label.is_none() && !solve.imported => {
                Some(PuzzleMode::Virtual)
            }
            (None, Some(_) | None) => None,
        }
    }
}
