//! One attempt at a puzzle, from its scramble to its stored result. The Cube tab, the Timer tab and the trainer use it.
//!
//! This file has the life cycle: [`Attempt::reset`], `start`, `finish` or `fail`, and `store`. A time source calls those
//! when its input arrives: `stopwatch` for keys, and `virtual_puzzle` for turns. A typed result is simply stored.

mod stopwatch;
pub mod view;
mod virtual_puzzle;

use std::time::{Duration, Instant};

use itertools::Itertools;

pub use stopwatch::{Readiness, StopwatchCommand};

use self::stopwatch::Hold;
use crate::context::{Effect, Shell, Tone};
use crate::event::{Event, Scoring};
use crate::method::splits::Reconstruction;
use crate::puzzle::Moves;
use crate::text::t;
use crate::timing::{
    AttemptClock, CubeCount, Cubes, Discipline, Fate, Id, Millis, Penalty, Practice, Record,
    Session, Solve, SolveResult, Source, Timer, Timing, Unfinished, UnixTime, fewest,
};

#[derive(Debug)]
pub struct Attempt {
    pub event: Event,
    /// The event's scoring, unless the session has a scramble type that is not in the registry.
    pub scoring: Scoring,
    pub source: Source,
    pub scramble: Option<Scramble>,
    stage: Stage,
    pub clock: AttemptClock,
    /// The clock's reading at the end of each phase so far.
    pub phase_ends: Vec<Duration>,
    /// When the scramble came on screen. The trainer clears it when the user looks at something else.
    pub shown_at: Option<Instant>,
    /// The user has seen a hint or the answer, so the result will not count.
    pub was_helped: bool,
    /// Another reason why the result will not count.
    pub practice: Option<Practice>,
    /// A stored solve with this scramble belongs to this same try, such as a DNF that was undone or a mistyped time.
    pub is_same_try: bool,
    /// The solve that the attempt was stored as, once it is solved.
    pub stored: Option<Id>,
    /// The latest inspection call that the bell has rung for, in seconds.
    last_call: Option<u64>,

    // For the stopwatch.
    hold: Option<Hold>,

    // For the virtual puzzle.
    /// The time from `shown_at` to the first turn.
    time_to_first_turn: Option<Duration>,
    /// How many moves the solver needs for the scramble, once it has been asked.
    pub solver_length: Option<usize>,
    pub reconstruction: Option<Box<Reconstruction>>,
    /// The unfinished solve that this attempt resumes. Its record stays until the attempt ends, so a crash cannot lose it.
    resumes: Option<Unfinished>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Free play: the clock runs from the first turn to a solved puzzle, and nothing is stored.
    Free,
    /// Scrambled, and perhaps being inspected.
    Ready,
    /// Blindfolded, before the first turn. The clock is already running.
    Memorising,
    Running,
    Failed,
    Solved,
}

#[derive(Clone, Debug)]
pub struct Scramble {
    /// The text that is stored with the solve.
    pub written: String,
    /// The moves for each cube: several for multi-blind, and none for a puzzle that we do not have.
    pub cubes: Vec<Moves>,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Dealt,
    /// A short scramble, or one that the user chose. A solve of it is practice.
    Practice,
    Pasted {
        number: usize,
        of: usize,
    },
}

impl Scramble {
    /// Several cubes' scrambles are written as a numbered list, as csTimer does.
    pub fn of(cubes: Vec<Moves>, origin: Origin) -> Scramble {
        let written = match &cubes[..] {
            [only] => only.to_string(),
            several => {
                (1..).zip(several).map(|(number, moves)| format!("{number}) {moves}")).join("\n")
            }
        };
        Scramble { written, cubes, origin }
    }
}

impl Attempt {
    /// Starts in free play.
    pub fn new(event: Event, source: Source) -> Attempt {
        Attempt {
            event,
            scoring: event.scoring(),
            source,
            scramble: None,
            stage: Stage::Free,
            clock: AttemptClock::default(),
            phase_ends: Vec::new(),
            shown_at: None,
            was_helped: false,
            practice: None,
            is_same_try: false,
            stored: None,
            last_call: None,
            hold: None,
            time_to_first_turn: None,
            solver_length: None,
            reconstruction: None,
            resumes: None,
        }
    }

    /// Gets ready for the next scramble. The last time stays on the clock, and a key that is still held stays held.
    pub fn reset(&mut self, scramble: Option<Scramble>, now: Instant) {
        self.clock.timer.stop(now);
        let is_practice = scramble.as_ref().is_some_and(|new| new.origin == Origin::Practice);
        *self = Attempt {
            scoring: self.scoring,
            scramble,
            stage: Stage::Ready,
            clock: self.clock,
            shown_at: Some(now),
            practice: is_practice.then_some(Practice::Scramble),
            hold: self.hold,
            ..Attempt::new(self.event, self.source)
        };
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Memorising | Stage::Running)
    }

    pub fn discipline(&self) -> Discipline {
        let timing = match self.source {
            Source::Virtual => Timing::Virtual,
            Source::Keys | Source::Typed => Timing::Stopwatch,
        };
        Discipline { event: self.event, timing }
    }

    /// The scramble of the first cube, which is the only one outside multi-blind.
    pub fn scramble_moves(&self) -> Option<&Moves> {
        self.scramble.as_ref()?.cubes.first()
    }

    pub fn written_scramble(&self) -> String {
        self.scramble.as_ref().map(|scramble| scramble.written.clone()).unwrap_or_default()
    }

    /// How many cubes a multi-blind attempt has. `None` in any other event.
    pub fn cube_count(&self) -> Option<CubeCount> {
        let count = self.scramble.as_ref()?.cubes.len() as CubeCount;
        (self.scoring == Scoring::Points && count >= Cubes::FEWEST).then_some(count)
    }

    pub fn has_inspection(&self, shell: &Shell) -> bool {
        self.event.has_inspection() && shell.settings.inspection.is_on()
    }

    pub fn elapsed(&self, now: Instant) -> Duration {
        if self.stage == Stage::Ready { Duration::ZERO } else { self.clock.timer.elapsed(now) }
    }

    /// How long the user looked before turning. On a real cube that is the first phase, if there are several.
    pub fn recognition(&self) -> Option<Duration> {
        self.time_to_first_turn.or(self.phase_ends.first().copied())
    }

    pub fn mark_helped(&mut self) {
        self.was_helped |= self.stage != Stage::Solved;
    }

    pub fn start(&mut self, now: Instant) {
        self.clock.start(now);
        self.stage = Stage::Running;
    }

    /// Starts with time already on the clock, for an attempt that was left unfinished.
    pub fn start_from(&mut self, elapsed: Millis, now: Instant) {
        self.clock = AttemptClock {
            timer: Timer::Stopped(Duration::from_millis(elapsed)),
            ..AttemptClock::default()
        };
        self.clock.timer.resume(now);
        self.stage = Stage::Running;
    }

    pub fn finish(&mut self, now: Instant) {
        self.clock.timer.stop(now);
        self.stage = Stage::Solved;
    }

    pub fn fail(&mut self, now: Instant) {
        self.clock.timer.stop(now);
        self.clock.penalty = Penalty::Dnf;
        self.stage = Stage::Failed;
    }

    /// Rings the bell at each call of the inspection. Call it before every input.
    pub fn ring_inspection_calls(&mut self, shell: &mut Shell) {
        let call = self.clock.inspection.and_then(|inspection| inspection.call(shell.now));
        if call > self.last_call {
            shell.request(Effect::Bell);
        }
        self.last_call = call;
    }

    /// Stops the clock at the event's time limit. Returns whether the limit has just ended the attempt.
    pub fn finish_at_limit(&mut self, now: Instant) -> bool {
        let limit = match self.scoring {
            Scoring::Time => None,
            Scoring::Moves => Some(fewest::TIME_LIMIT),
            Scoring::Points => self.cube_count().map(Cubes::time_limit),
        };
        let Some(limit) = limit.filter(|limit| self.is_running() && self.elapsed(now) >= *limit)
        else {
            return false;
        };
        self.clock.timer = Timer::Stopped(limit);
        self.stage = Stage::Solved;
        true
    }

    /// The solve that the clock shows now.
    pub fn timed_solve(&self, shell: &Shell) -> Solve {
        let time = self.elapsed(shell.now);
        let result = SolveResult::timed(time.as_millis() as Millis, self.clock.penalty);
        Solve {
            date: Some(shell.records.date - time.as_secs() as UnixTime),
            phases: self.phase_ends.iter().map(|end| end.as_millis() as Millis).collect(),
            ..Solve::new(result, self.written_scramble())
        }
    }

    /// Stores the attempt's solve in the active session. Only the first, unaided try at a scramble counts.
    pub fn store(&mut self, solve: Solve, shell: &mut Shell) -> Id {
        let is_repeat = !self.is_same_try
            && !solve.scramble.is_empty()
            && shell.records.book.has_scramble_of(&solve);
        self.practice =
            self.practice.or(solve.practice).or(is_repeat.then_some(Practice::Scramble));
        let practice = if self.was_helped { Some(Practice::Helped) } else { self.practice };

        let session = shell.session_for(self.discipline());
        let records = &mut shell.records;
        // A resumed attempt brings its id, unless another window has finished it meanwhile.
        let has_id = solve.id != Solve::NO_ID && records.book.solve(solve.id).is_none();
        let id = if has_id { solve.id } else { records.new_id() };
        records.ensure_session(&session);
        let stored = records.book.session(session.id);
        // The solve must be the session's newest, even if another machine's clock has dated one in the future.
        let latest =
            stored.and_then(Session::last_solved).filter(|latest| *latest >= solve.place());
        let order = latest.map(|latest| latest.saturating_add(1));
        if stored.is_some_and(|stored| stored.fate == Fate::Deleted) {
            records.add(Record::Fate { id: session.id, fate: Fate::Open });
        }
        records.add(Record::Solve(Solve { id, session: session.id, order, practice, ..solve }));
        id
    }

    /// Stores the solve, and tells the user why it does not count or which personal bests it has beaten.
    pub fn store_and_announce(&mut self, solve: Solve, shell: &mut Shell) -> Id {
        let id = self.store(solve, shell);
        self.stored = Some(id);
        let text = &shell.text;
        // Until the journal is loaded, the bests would be only those of this run.
        let session = shell.records.book.solve(id).filter(|_| shell.records.is_loaded());
        if let Some(why) = self.was_helped.then_some(Practice::Helped).or(self.practice) {
            shell.say(Tone::Plain, t!(text, StoredAsPractice, why = text.practice(why)));
        } else if let Some(bests) = session.and_then(|(session, _)| text.new_bests(session)) {
            shell.say(Tone::Good, t!(text, NewBest, bests = bests));
        }
        id
    }
}
