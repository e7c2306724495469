//! One attempt at a puzzle, from its scramble to its stored result. The Cube tab, the Timer tab and the trainer use it.
//!
//! This file has the life cycle: [`Attempt::reset`], `start`, `finish` or `fail`, and `store`. A time source calls
//! these as input arrives: `stopwatch` for keys, and `virtual_puzzle` for turns. A typed result is simply stored, and
//! the Timer tab calls them for a smart cube or a mat.

mod challenge;
mod stopwatch;
pub mod view;
mod virtual_puzzle;

use std::time::{Duration, Instant};

use itertools::Itertools;

pub use challenge::{Challenge, Grade};
pub use stopwatch::{Readiness, StopwatchCommand};

use self::stopwatch::Hold;
use crate::context::{Context, Effect, Tone};
use crate::event::{Event, Goal, Scoring};
use crate::method::Colour;
use crate::method::splits::Reconstruction;
use crate::puzzle::Moves;
use crate::solver::PuzzleSolution;
use crate::text::t;
use crate::timing::{
    AttemptClock, CubeCount, Discipline, Id, Millis, MultiBlindScore, Penalty, PracticeReason,
    PuzzleMode, Record, Session, SessionStatus, Solve, SolveResult, TimeSource, Timer,
    UnfinishedAttempt, UnixTime, fmc,
};

#[derive(Debug)]
pub struct Attempt {
    pub event: Event,
    /// The event's scoring, unless the session has a scramble type that is not in the registry.
    pub scoring: Scoring,
    pub source: TimeSource,
    pub scramble: Option<Scramble>,
    state: AttemptState,
    pub clock: AttemptClock,
    /// The clock's reading at the end of each phase so far.
    pub phase_ends: Vec<Duration>,
    /// When the scramble came on screen. The trainer clears it when the user looks at something else.
    pub shown_at: Option<Instant>,
    /// The user has seen a hint or the answer, so the result will not count.
    pub was_helped: bool,
    /// A reason other than help why the result will not count.
    pub practice: Option<PracticeReason>,
    /// An earlier solve of this scramble is an undone DNF or a mistyped time, so this attempt is not a repeat.
    pub is_same_try: bool,
    /// The solve that the attempt was stored as, once it is solved. After a blindfolded DNF, it is that DNF.
    pub stored: Option<Id>,
    /// A round's time limit. Fewest moves and multi-blind have limits of their own.
    pub time_limit: Option<Duration>,
    /// The latest inspection call that the bell has rung for, in seconds.
    last_inspection_call: Option<u64>,

    // For the stopwatch.
    hold: Option<Hold>,

    // For the virtual puzzle.
    /// What ends the attempt before the puzzle is solved, with the colour that it is built on.
    early_goal: Option<(Goal, Colour)>,
    /// The time from `shown_at` to the first turn.
    time_to_first_turn: Option<Duration>,
    /// The solver's solution of the scramble, once it has been asked.
    pub solver_solution: Option<PuzzleSolution>,
    pub reconstruction: Option<Box<Reconstruction>>,
    /// The saved attempt that this one resumes. Its record stays until the attempt ends, so a crash cannot lose it.
    resumes: Option<UnfinishedAttempt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptState {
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
    pub text: String,
    /// The moves for each cube: several for multi-blind, and none for a puzzle that we do not have.
    pub cubes: Vec<Moves>,
    pub origin: ScrambleOrigin,
    /// A solve of it has been stored since it was generated.
    pub is_used: bool,
    /// A pasted list has it as an extra, such as `E1`.
    pub is_extra: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScrambleOrigin {
    Generated,
    /// A short scramble, or one that the user chose. A solve of it is practice.
    Practice,
    /// The scramble is kept secret, since it is the answer backwards. No solve is stored in a session.
    Challenge(Challenge),
    /// Scramble `number`, counted from 1, of a pasted list of `total` scrambles.
    Pasted {
        number: usize,
        total: usize,
    },
}

impl Scramble {
    /// Several cubes' scrambles are written as a numbered list, as csTimer does.
    pub fn new(cubes: Vec<Moves>, origin: ScrambleOrigin) -> Scramble {
        let text = match &cubes[..] {
            [only] => only.to_string(),
            several => {
                (1..).zip(several).map(|(number, moves)| format!("{number}) {moves}")).join("\n")
            }
        };
        Scramble::written_as(text, cubes, origin)
    }

    pub fn written_as(text: String, cubes: Vec<Moves>, origin: ScrambleOrigin) -> Scramble {
        Scramble { text, cubes, origin, is_used: false, is_extra: false }
    }

    pub fn is_practice(&self) -> bool {
        self.origin == ScrambleOrigin::Practice
    }
}

impl Attempt {
    /// Starts in free play.
    pub fn new(event: Event, source: TimeSource) -> Attempt {
        Attempt {
            event,
            scoring: event.scoring(),
            source,
            scramble: None,
            state: AttemptState::Free,
            clock: AttemptClock::default(),
            phase_ends: Vec::new(),
            shown_at: None,
            was_helped: false,
            practice: None,
            is_same_try: false,
            stored: None,
            time_limit: None,
            last_inspection_call: None,
            hold: None,
            early_goal: None,
            time_to_first_turn: None,
            solver_solution: None,
            reconstruction: None,
            resumes: None,
        }
    }

    /// Gets ready for the next scramble. The last time stays on the clock, and a key that is still held stays held.
    pub fn reset(&mut self, scramble: Option<Scramble>, now: Instant) {
        self.clock.timer.stop(now);
        let is_practice = scramble.as_ref().is_some_and(Scramble::is_practice);
        *self = Attempt {
            scoring: self.scoring,
            scramble,
            state: AttemptState::Ready,
            clock: self.clock,
            shown_at: Some(now),
            practice: is_practice.then_some(PracticeReason::Scramble),
            hold: self.hold,
            ..Attempt::new(self.event, self.source)
        };
    }

    pub fn state(&self) -> AttemptState {
        self.state
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, AttemptState::Memorising | AttemptState::Running)
    }

    pub fn discipline(&self) -> Discipline {
        let mode = match self.source {
            TimeSource::Virtual => PuzzleMode::Virtual,
            TimeSource::Keys | TimeSource::Typed | TimeSource::SmartCube | TimeSource::Mat => {
                PuzzleMode::Real
            }
        };
        Discipline { event: self.event, mode }
    }

    /// The scramble of the first cube, which is the only one outside multi-blind.
    pub fn scramble_moves(&self) -> Option<&Moves> {
        self.scramble.as_ref()?.cubes.first()
    }

    pub fn challenge(&self) -> Option<Challenge> {
        let ScrambleOrigin::Challenge(challenge) = self.scramble.as_ref()?.origin else {
            return None;
        };
        Some(challenge)
    }

    pub fn scramble_text(&self) -> String {
        self.scramble.as_ref().map(|scramble| scramble.text.clone()).unwrap_or_default()
    }

    /// How many cubes a multi-blind attempt has. `None` in any other event.
    pub fn cube_count(&self) -> Option<CubeCount> {
        let count = self.scramble.as_ref()?.cubes.len() as CubeCount;
        (self.scoring == Scoring::Points && count >= MultiBlindScore::MIN_CUBES).then_some(count)
    }

    pub fn has_inspection(&self, ctx: &Context) -> bool {
        // The virtual puzzle starts memorising as soon as it is scrambled.
        let is_wanted_blindfolded = matches!(self.source, TimeSource::Keys | TimeSource::Mat)
            && ctx.settings.blind_inspection.is_on();
        ctx.settings.inspection.is_on()
            && self.event.scoring() != Scoring::Moves
            && (!self.event.is_blindfolded || is_wanted_blindfolded)
            && self.challenge().is_none()
    }

    pub fn elapsed(&self, now: Instant) -> Duration {
        let has_started = self.state != AttemptState::Ready;
        if has_started { self.clock.timer.elapsed(now) } else { Duration::ZERO }
    }

    /// How long the user looked before turning. On a real cube that is the first phase, if there are several.
    pub fn recognition_time(&self) -> Option<Duration> {
        self.time_to_first_turn.or(self.phase_ends.first().copied())
    }

    pub fn mark_helped(&mut self) {
        self.was_helped |= self.state != AttemptState::Solved;
    }

    pub fn start(&mut self, now: Instant) {
        self.clock.start(now);
        self.state = AttemptState::Running;
    }

    /// Starts with time already on the clock, for an attempt that was left unfinished.
    pub fn start_from(&mut self, elapsed: Millis, now: Instant) {
        let timer = Timer::Stopped(Duration::from_millis(elapsed));
        self.clock = AttemptClock { timer, ..AttemptClock::default() };
        self.clock.timer.resume(now);
        self.state = AttemptState::Running;
    }

    pub fn finish(&mut self, now: Instant) {
        self.clock.timer.stop(now);
        self.state = AttemptState::Solved;
    }

    pub fn fail(&mut self, now: Instant) {
        self.clock.timer.stop(now);
        self.clock.penalty = Penalty::Dnf;
        self.state = AttemptState::Failed;
    }

    /// Rings the bell when the inspection reaches a judge's call (8 and 12 seconds). Call this before every input.
    pub fn ring_inspection_calls(&mut self, ctx: &mut Context) {
        let call = self.clock.inspection.and_then(|inspection| inspection.latest_call(ctx.now));
        if call > self.last_inspection_call {
            ctx.request(Effect::Bell);
        }
        self.last_inspection_call = call;
    }

    /// Stops the clock at the event's time limit. Returns whether the limit has just ended the attempt.
    pub fn finish_at_limit(&mut self, now: Instant) -> bool {
        let limit = match self.scoring {
            Scoring::Time => self.time_limit,
            Scoring::Moves => Some(fmc::TIME_LIMIT),
            Scoring::Points => self.cube_count().map(MultiBlindScore::time_limit),
        };
        let reached = limit.filter(|limit| self.is_running() && self.elapsed(now) >= *limit);
        let Some(limit) = reached else { return false };
        self.clock.timer = Timer::Stopped(limit);
        if self.scoring == Scoring::Time {
            self.clock.penalty = Penalty::Dnf;
        }
        self.state = AttemptState::Solved;
        true
    }

    /// Builds a solve from the clock's current time and penalty.
    pub fn timed_solve(&self, ctx: &Context) -> Solve {
        let time = self.elapsed(ctx.now);
        let result = SolveResult::timed(time.as_millis() as Millis, self.clock.penalty);
        Solve {
            date: Some(ctx.records.date - time.as_secs() as UnixTime),
            phases: self.phase_ends.iter().map(|end| end.as_millis() as Millis).collect(),
            ..Solve::new(result, self.scramble_text())
        }
    }

    fn practice_reason(&self) -> Option<PracticeReason> {
        if self.was_helped { Some(PracticeReason::Helped) } else { self.practice }
    }

    /// Some training types have only a few thousand scrambles. One that is generated again by chance is a new try.
    fn is_repeat(&self, solve: &Solve, ctx: &Context) -> bool {
        let is_new_drill = self.event.scramble_type.is_training()
            && self.scramble.as_ref().is_some_and(|scramble| {
                scramble.origin == ScrambleOrigin::Generated && !scramble.is_used
            });
        !is_new_drill && !solve.scramble.is_empty() && ctx.records.database.has_scramble_of(solve)
    }

    /// Stores the attempt's solve in the active session. Only the first, unaided try at a scramble counts.
    pub fn store(&mut self, solve: Solve, ctx: &mut Context) -> Id {
        let is_repeat = !self.is_same_try && self.is_repeat(&solve, ctx);
        self.practice =
            self.practice.or(solve.practice).or(is_repeat.then_some(PracticeReason::Scramble));
        let practice = self.practice_reason();

        let session = ctx.active_session(self.discipline());
        let records = &mut ctx.records;
        // A resumed attempt keeps its id, unless another window has finished it meanwhile.
        let has_id = solve.id != Solve::NO_ID && records.database.solve(solve.id).is_none();
        let id = if has_id { solve.id } else { records.new_id() };
        records.ensure_session(&session);
        let stored = records.database.session(session.id);
        // The solve must be the session's newest, even if another machine's clock has dated one in the future.
        let latest =
            stored.and_then(Session::last_solve_time).filter(|latest| *latest >= solve.sort_time());
        let order = latest.map(|latest| latest.saturating_add(1));
        if stored.is_some_and(|stored| stored.status == SessionStatus::Deleted) {
            records.add(Record::Status { id: session.id, status: SessionStatus::Open });
        }
        records.add(Record::Solve(Solve { id, session: session.id, order, practice, ..solve }));
        id
    }

    /// Stores the solve, and tells the user why it does not count or which personal bests it has beaten.
    pub fn store_and_announce(&mut self, solve: Solve, ctx: &mut Context) -> Id {
        let id = self.store(solve, ctx);
        self.stored = Some(id);
        let text = &ctx.text;
        // Until the journal is loaded, the bests would be only those of this run.
        let session = ctx.records.database.solve(id).filter(|_| ctx.records.is_loaded());
        if let Some(reason) = self.practice_reason() {
            let reason = text.practice_reason(reason);
            ctx.notify(Tone::Plain, t!(text, StoredAsPractice, reason));
        } else if let Some(bests) =
            session.and_then(|(session, _)| text.new_pbs(session, &ctx.settings.averages.windows()))
        {
            ctx.notify(Tone::Good, t!(text, NewBest, bests));
        }
        id
    }
}
