//! The solution as it plays, or as a debugger steps through it.

pub mod commands;

use std::time::{Duration, Instant};

use crate::context::FRAME;
use crate::hanoi::{
    CallPath, Direction, DiskCount, Moment, MoveCount, Position, Rules, Solution, StackFrame,
    StepKind,
};
use crate::tabs::hanoi::autoplay::Run;
use crate::tabs::hanoi::flight::Flight;
use crate::tabs::hanoi::speed::Speed;

/// How long the pegs take to run through moves that are not one block's.
const SWEEP: Duration = Duration::from_millis(700);

#[derive(Clone, Debug)]
pub struct Watch {
    pub solution: Solution,
    pub moment: Moment,
    pub flight: Option<Flight>,
    /// How many of the moves made the flight stands for. None of them, if it goes back.
    flight_moves: MoveCount,
    run: Option<Run>,
    sweep: Option<Sweep>,
    /// The depth of the call that the user picked. Otherwise the innermost one is shown.
    pinned: Option<usize>,
}

#[derive(Clone, Debug)]
struct Sweep {
    from: MoveCount,
    started: Instant,
    shown: Moment,
}

impl Watch {
    pub fn new(disks: DiskCount, rules: Rules) -> Watch {
        Watch::of(Solution::new(disks, rules))
    }

    pub fn of(solution: Solution) -> Watch {
        let moment = solution.seek(&MoveCount::ZERO);
        Watch {
            solution,
            moment,
            flight: None,
            flight_moves: 1u8.into(),
            run: None,
            sweep: None,
            pinned: None,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.run.is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.moment.moves_made() == self.solution.count()
    }

    pub fn is_before_first_line(&self) -> bool {
        matches!(self.moment.stack(), [StackFrame { step: 0, .. }])
    }

    pub fn is_after_last_line(&self) -> bool {
        matches!(self.moment.stack(), [StackFrame { call, step }] if *step == call.lines().len())
    }

    pub fn shown(&self) -> &Position {
        self.sweep.as_ref().map_or(&self.moment, |sweep| &sweep.shown).position()
    }

    /// The moves that have been seen to end.
    pub fn landed(&self) -> MoveCount {
        let made = self.moment.moves_made();
        match (&self.sweep, self.flight) {
            (Some(sweep), _) => sweep.shown.moves_made().clone(),
            (None, Some(_)) => made - made.min(&self.flight_moves),
            (None, None) => made.clone(),
        }
    }

    pub fn is_sweeping(&self) -> bool {
        self.sweep.is_some()
    }

    /// At once, in a call of which so many lines have run.
    pub fn stand_in(&mut self, path: &CallPath, lines: usize) {
        self.moment = self.solution.enter_call(path).unwrap_or(self.moment.clone());
        for _ in 0..lines {
            self.moment = self.solution.debug_step(
                &self.moment,
                path.len(),
                StepKind::Over,
                Direction::Forward,
            );
        }
    }

    pub fn selected_depth(&self) -> usize {
        self.pinned.unwrap_or(usize::MAX).min(self.moment.stack().len() - 1)
    }

    pub fn selected(&self) -> StackFrame {
        self.moment.stack()[self.selected_depth()]
    }

    pub fn select(&mut self, depth: usize) {
        self.pinned = Some(depth).filter(|depth| depth + 1 < self.moment.stack().len());
    }

    pub fn enter(&mut self, path: &CallPath, now: Instant) {
        if let Some(moment) = self.solution.enter_call(path) {
            self.go_to(moment, now);
            self.pinned = None;
        }
    }

    pub fn play(&mut self, speed: &Speed, since: Instant) {
        if self.is_at_end() {
            self.seek(&MoveCount::ZERO);
        }
        let since = self.flight.map_or(since, |flight| flight.landing().max(since));
        self.run =
            Some(Run { from: self.moment.moves_made().clone(), since, speed: speed.clone() });
        self.sweep = None;
    }

    pub fn pause(&mut self) {
        self.run = None;
    }

    /// Paused, with every disk on its peg.
    pub fn come_to_rest(&mut self) {
        self.run = None;
        self.flight = None;
        self.sweep = None;
    }

    pub fn seek(&mut self, number: &MoveCount) {
        self.moment = self.solution.seek(number);
        self.come_to_rest();
    }

    pub fn one_move(&mut self, direction: Direction, now: Instant) {
        let made = self.moment.moves_made();
        let number = match direction {
            Direction::Forward => made + 1u8,
            Direction::Back => made.max(&1u8.into()) - 1u8,
        };
        self.glide_to(&number, now);
    }

    pub fn glide_to(&mut self, number: &MoveCount, now: Instant) {
        self.go_to(self.solution.seek(number), now);
    }

    pub fn step(&mut self, stride: StepKind, direction: Direction, now: Instant) {
        self.go_to(
            self.solution.debug_step(&self.moment, self.selected_depth(), stride, direction),
            now,
        );
        self.pinned = None;
    }

    fn go_to(&mut self, moment: Moment, now: Instant) {
        self.come_to_rest();
        let before = std::mem::replace(&mut self.moment, moment);
        let from = before.moves_made();
        let to = self.moment.moves_made();
        self.flight_moves = to - from.min(to);
        self.flight = Flight::between(before.position(), self.moment.position(), now);
        if self.flight.is_none() && from != to {
            self.sweep = Some(Sweep { from: from.clone(), started: now, shown: before });
        }
    }

    pub fn advance(&mut self, now: Instant) {
        if let Some(run) = &self.run {
            let number = run.reached(now).min(self.solution.count().clone());
            if number > *self.moment.moves_made() {
                self.moment = self.solution.seek(&number);
                self.flight_moves = 1u8.into();
                self.flight = self.moment.last_move().and_then(|made| run.flight(&number, made));
            }
        }
        if self.is_at_end() {
            self.pause();
        }
        self.flight.take_if(|flight| now >= flight.landing());
        self.sweep.take_if(|sweep| now >= sweep.started + SWEEP);
        if let Some(sweep) = &mut self.sweep {
            let done = now.saturating_duration_since(sweep.started).as_micros();
            let whole = SWEEP.as_micros();
            let number = (&sweep.from * (whole - done) + self.moment.moves_made() * done) / whole;
            sweep.shown = self.solution.seek(&number);
        }
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        if self.flight.is_some() || self.sweep.is_some() {
            return Some(now + FRAME);
        }
        self.run.as_ref().map(|run| run.next_frame(self.moment.moves_made(), now))
    }
}
