//! Switches to a session, and with it to its event and to the tab on which it is timed.

use super::App;
use crate::components::{session_options, sessions};
use crate::context::input::SessionChoice;
use crate::context::{FirstSession, Tab, Tone};
use crate::text::{printable, t};
use crate::timing::{Discipline, Id, PuzzleMode, Record, ScrambleTypeId};

impl App {
    pub(super) fn use_session(&mut self, id: Id) {
        let ctx = &self.ctx;
        let Some(session) = ctx.records.database.open_session(id) else { return };
        let name = printable(&session.info.name);
        let kind = ctx.text.scramble_type(&session.info.scramble_type);
        let preferred =
            ctx.records.database.puzzle_mode_of(session).unwrap_or(ctx.last_discipline.mode);
        let timing = self.activate_session(id, preferred);
        let message = match timing {
            PuzzleMode::Virtual => {
                t!(self.ctx.text, ActiveSessionVirtual, kind, name)
            }
            PuzzleMode::Real => t!(self.ctx.text, ActiveSession, kind, name),
        };
        self.ctx.notify(Tone::Good, message);
        match (self.tab, timing) {
            (Tab::Solves, _) => self.solves.show_session(Some(id)),
            (_, PuzzleMode::Virtual) => self.open_tab(Tab::Cube),
            (_, PuzzleMode::Real) => self.open_tab(Tab::Timer),
        }
    }

    /// Returns how the session will be timed: as `preferred`, unless the Cube tab cannot play the session's event.
    fn activate_session(&mut self, id: Id, preferred: PuzzleMode) -> PuzzleMode {
        let ctx = &mut self.ctx;
        let database = &ctx.records.database;
        let Some(info) = database.open_session(id).map(|session| session.info.clone()) else {
            return preferred;
        };
        let event = database.event_of(&info);
        let scrambled_event = event.filter(|_| info.scramble_type.has_scrambles());
        let virtual_event = scrambled_event.filter(|event| {
            preferred == PuzzleMode::Virtual && *event == event.for_virtual_puzzle()
        });
        let mode = if virtual_event.is_some() { PuzzleMode::Virtual } else { PuzzleMode::Real };
        match virtual_event {
            Some(event) => self.cube.switch_event(event, ctx),
            None => {
                self.timer.switch_session(event, scrambled_event.is_none().then_some(info.id), ctx)
            }
        }
        if let Some(discipline) = scrambled_event.map(|event| Discipline { event, mode }) {
            if ctx.records.database.session_for(discipline).id != info.id {
                ctx.records
                    .add(Record::ActiveSession { kind: discipline.into(), session: info.id });
            }
            ctx.sessions.activate(discipline, info);
        }
        if mode == PuzzleMode::Real {
            self.timer.remember_session(ctx);
        }
        ctx.last_discipline.mode = mode;
        mode
    }

    /// Call this after [`Self::open_first_session`]. A session of another type keeps its cases.
    pub(super) fn choose_first_cases(&mut self) {
        let Some(choice) = self.first_cases.take() else { return };
        let session = self.ctx.active_session(self.timer.attempt.discipline());
        if session.scramble_type == ScrambleTypeId::from_event(self.cube.attempt.event) {
            session_options::choose_cases(&session, &choice, &mut self.ctx);
        }
    }

    /// Call this once the journal has loaded. If a solve has begun meanwhile, the Timer tab stays in its session.
    pub(super) fn open_first_session(&mut self) {
        let ctx = &mut self.ctx;
        let Some(first) = self.first_session.take().filter(|_| !self.timer.is_under_way()) else {
            return;
        };
        let event = self.timer.attempt.event;
        let choice = match first {
            FirstSession::LastTimed => {
                let Some(last) = ctx.records.database.last_timer_session(event) else { return };
                SessionChoice::Stored(last.info.id)
            }
            FirstSession::Named(name) => sessions::choice_by_name(&name, ctx),
        };
        let id = sessions::ensure_open(choice, ScrambleTypeId::from_event(event), ctx);
        self.activate_session(id, PuzzleMode::Real);
    }
}
