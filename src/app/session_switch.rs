//! A session brings its event, and its way of timing.

use super::App;
use crate::components::sessions;
use crate::context::input::Chosen;
use crate::context::{FirstSession, Tab, Tone};
use crate::text::{printable, t};
use crate::timing::{Discipline, Id, Record, ScrambleType, Timing};

impl App {
    pub(super) fn use_session(&mut self, id: Id) {
        let shell = &self.shell;
        let Some(session) = shell.records.book.open_session(id) else { return };
        let name = printable(&session.info.name);
        let kind = shell.text.scramble_type(&session.info.puzzle);
        let wished = shell.records.book.timing_of(session).unwrap_or(shell.discipline.timing);
        let timing = self.take_up_session(id, wished);
        let message = match timing {
            Timing::Virtual => t!(self.shell.text, SessionInUseVirtual, kind = kind, name = name),
            Timing::Stopwatch => t!(self.shell.text, SessionInUse, kind = kind, name = name),
        };
        self.shell.say(Tone::Good, message);
        match (self.tab, timing) {
            (Tab::Solves, _) => self.solves.go_to(Some(id)),
            (_, Timing::Virtual) => self.open(Tab::Cube),
            (_, Timing::Stopwatch) => self.open(Tab::Timer),
        }
    }

    /// Returns how it will be timed, which is as wished if the Cube tab can have its event.
    fn take_up_session(&mut self, id: Id, wished: Timing) -> Timing {
        let shell = &mut self.shell;
        let book = &shell.records.book;
        let Some(info) = book.open_session(id).map(|session| session.info.clone()) else {
            return wished;
        };
        let event = book.event_of(&info);
        let scrambled = event.filter(|_| info.puzzle.has_scrambles());
        let virtual_event =
            scrambled.filter(|event| wished == Timing::Virtual && *event == event.for_one_puzzle());
        let timing = if virtual_event.is_some() { Timing::Virtual } else { Timing::Stopwatch };
        match virtual_event {
            Some(event) => self.cube.take_event(event, shell),
            None => self.timer.take_session(event, scrambled.is_none().then_some(info.id), shell),
        }
        if let Some(discipline) = scrambled.map(|event| Discipline { event, timing }) {
            if shell.records.book.last_used(discipline).id != info.id {
                shell.records.add(Record::Use { kind: discipline.into(), session: info.id });
            }
            shell.sessions.choose(discipline, info);
        }
        if timing == Timing::Stopwatch {
            self.timer.remember_session(shell);
        }
        shell.discipline.timing = timing;
        timing
    }

    /// Once the records are there. A solve that has begun meanwhile stays in the session that it began in.
    pub(super) fn open_first_session(&mut self) {
        let shell = &mut self.shell;
        let Some(first) = self.first_session.take().filter(|_| !self.timer.is_under_way()) else {
            return;
        };
        let chosen = match first {
            FirstSession::LastTimed => shell
                .records
                .book
                .last_timed(self.timer.attempt.event)
                .map(|session| Chosen::Stored(session.info.id)),
            FirstSession::Named(name) => Some(sessions::chosen(&name, shell)),
        };
        if let Some(chosen) = chosen {
            let id = sessions::opened(chosen, ScrambleType::of(self.timer.attempt.event), shell);
            self.take_up_session(id, Timing::Stopwatch);
        }
    }
}
