//! From an attempt to a stored solve, and back.

use std::time::Duration;

use super::CubeTab;
use super::round::{Round, Stage};
use crate::app::shell::Outcome;
use crate::app::{Shell, Tone};
use crate::cube::Sequence;
use crate::text::{Phrase, t};
use crate::timing::{
    AttemptClock, Challenge, Discipline, Event, Id, Millis, Penalty, Practice, Record,
    ScrambleType, SessionInfo, Solve, TimedMoves, Timer, Timing, Unfinished, UnixTime, WINDOWS,
};

impl CubeTab {
    pub fn kind(&self) -> Discipline {
        let challenge = if self.is_blindfold { Challenge::Blindfolded } else { Challenge::Speed };
        let timing = if self.stopwatch.is_some() { Timing::Stopwatch } else { Timing::Virtual };
        Discipline { event: Event { size: self.round().size(), challenge }, timing }
    }

    pub fn session(&self, shell: &Shell) -> SessionInfo {
        shell.records.book.in_use(self.kind())
    }

    /// Stores the attempt on screen, as it stands by this clock.
    pub(super) fn store(&mut self, clock: AttemptClock, shell: &mut Shell) -> Id {
        let (round, session, time) =
            (self.round(), self.session(shell), clock.timer.elapsed(shell.now));
        let scramble = round.scramble.as_ref().map(Sequence::to_string).unwrap_or_default();
        let mut solve = Solve {
            id: shell.records.new_id(),
            session: session.id,
            date: Some(shell.date - time.as_secs() as UnixTime),
            moves: TimedMoves::new(round.history.made()),
            ..Solve::new(time.as_millis() as Millis, clock.penalty, scramble)
        };
        // Going back on a give-up is still the first try.
        let is_repeat = round.given_up_as.is_none() && shell.records.book.has_scramble_of(&solve);
        let helped = (round.was_helped && self.stopwatch.is_none()).then_some(Practice::Helped);
        solve.practice = helped.or(round.practice).or(is_repeat.then_some(Practice::Scramble));
        let (id, practice) = (solve.id, solve.practice);

        shell.ensure_session(&session);
        let bests = |shell: &Shell| {
            shell.records.book.session(session.id).map(|session| {
                session.summary().stats.rolling.each_ref().map(|rolling| rolling.best)
            })
        };
        let before = bests(shell).unwrap_or_default();
        shell.record(Record::Solve(solve));
        if shell.records.book.unfinished.is_some() {
            shell.record(Record::Unfinished(None));
        }
        let changes = WINDOWS.iter().zip(before).zip(bests(shell).unwrap_or_default());
        let beaten: Vec<String> = changes
            .filter_map(|((window, old), new)| {
                new.filter(|new| old.is_some_and(|old| *new < old))
                    .map(|new| format!("{} {new}", shell.text.window(*window)))
            })
            .collect();
        match practice {
            Some(why) => shell
                .say(Tone::Plain, t!(shell.text, StoredAsPractice, why = shell.text.practice(why))),
            None if beaten.is_empty() || !shell.records.is_loaded() => {}
            None => shell.say(Tone::Good, t!(shell.text, NewBest, bests = beaten.join(", "))),
        }
        id
    }

    /// Leaving a running attempt for another cube is a DNF, until it is undone.
    pub(super) fn abandon(&mut self, shell: &mut Shell) {
        if self.round().is_running() {
            let id =
                self.store(AttemptClock { penalty: Penalty::Dnf, ..self.round().clock }, shell);
            self.timeline.round_mut().given_up_as = Some(id);
            shell.notice = None;
        }
    }

    pub(in crate::app) fn keep_unfinished(&self, shell: &mut Shell) {
        let round = self.round();
        if let (Stage::Running, Some(scramble)) = (round.stage, &round.scramble) {
            shell.record(Record::Unfinished(Some(Unfinished {
                puzzle: ScrambleType::cube(round.size()),
                scramble: scramble.to_string(),
                moves: TimedMoves::new(round.history.made()),
                ms: round.clock.timer.elapsed(shell.now).as_millis() as Millis,
                penalty: round.clock.penalty,
                blindfolded: self.is_blindfold,
            })));
        }
    }

    pub fn offers_resume(&self, shell: &Shell) -> bool {
        shell.records.book.unfinished.is_some()
            && self.round().scramble.is_none()
            && self.stopwatch.is_none()
    }

    /// It stays on record until an attempt ends, so that a crash cannot lose it either.
    pub(super) fn resume(&mut self, shell: &mut Shell) -> Outcome {
        let round = shell.records.book.unfinished.as_ref().and_then(|unfinished| {
            let size = unfinished.puzzle.size()?;
            let mut round = Round::scrambled(
                size,
                Sequence::parse(&unfinished.scramble, size).ok()?,
                Some(Practice::Resumed),
            );
            unfinished.moves.parse(size)?.into_iter().for_each(|played| round.history.push(played));
            round.clock = AttemptClock {
                inspection: None,
                timer: Timer::Stopped(Duration::from_millis(unfinished.ms)),
                penalty: unfinished.penalty,
            };
            round.clock.timer.resume(shell.now);
            Some(Round { stage: Stage::Running, ..round })
        });
        let Some(round) = round.filter(|_| self.offers_resume(shell)) else {
            return shell.refuse(Phrase::NothingToResume);
        };
        self.begin(round, shell);
        Ok(())
    }
}
