//! The debugger, which plays the solution and steps through its recursion in both directions.

mod commands;

use std::time::{Duration, Instant};

pub use commands::{DebuggerCommand, STEP_ACTIONS, debugger_actions, seek_by_progress_bar};

use super::autoplay::Autoplay;
use super::flight::Flight;
use super::speed::Speed;
use crate::context::FRAME;
use crate::hanoi::{
    CallPath, Direction, DiskCount, Moment, MoveCount, Position, Rules, Solution, StackFrame,
    StepKind,
};

const SWEEP_DURATION: Duration = Duration::from_millis(700);

#[derive(Clone, Debug)]
pub struct Debugger {
    pub solution: Solution,
    pub moment: Moment,
    pub flight: Option<Flight>,
    /// How many of the moves made are still in the air during `flight`. It is 0 for a step backwards.
    moves_in_flight: MoveCount,
    autoplay: Option<Autoplay>,
    sweep: Option<Sweep>,
    /// The depth of the call that the user selected. With `None`, the innermost call is selected.
    pinned_depth: Option<usize>,
}

/// A fast-forward or rewind through the moves of a step that cannot be shown as one flight.
#[derive(Clone, Debug)]
struct Sweep {
    from: MoveCount,
    started: Instant,
    shown: Moment,
}

impl Debugger {
    pub fn new(disks: DiskCount, rules: Rules) -> Debugger {
        Debugger::with_solution(Solution::new(disks, rules))
    }

    pub fn with_solution(solution: Solution) -> Debugger {
        let moment = solution.seek(&MoveCount::ZERO);
        Debugger {
            solution,
            moment,
            flight: None,
            moves_in_flight: 1u8.into(),
            autoplay: None,
            sweep: None,
            pinned_depth: None,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.autoplay.is_some()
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

    pub fn shown_position(&self) -> &Position {
        self.sweep.as_ref().map_or(&self.moment, |sweep| &sweep.shown).position()
    }

    /// The number of moves made, without those that are still being animated.
    pub fn moves_landed(&self) -> MoveCount {
        let made = self.moment.moves_made();
        match (&self.sweep, self.flight) {
            (Some(sweep), _) => sweep.shown.moves_made().clone(),
            (None, Some(_)) => made - made.min(&self.moves_in_flight),
            (None, None) => made.clone(),
        }
    }

    pub fn is_sweeping(&self) -> bool {
        self.sweep.is_some()
    }

    /// Jumps into a call, without animation, and steps over its first `lines` lines.
    pub fn jump_into_call(&mut self, path: &CallPath, lines: usize) {
        self.moment = self.solution.enter_call(path).unwrap_or(self.moment.clone());
        let depth = path.len();
        for _ in 0..lines {
            self.moment =
                self.solution.debug_step(&self.moment, depth, StepKind::Over, Direction::Forward);
        }
    }

    pub fn selected_depth(&self) -> usize {
        self.pinned_depth.unwrap_or(usize::MAX).min(self.moment.stack().len() - 1)
    }

    pub fn selected_frame(&self) -> StackFrame {
        self.moment.stack()[self.selected_depth()]
    }

    pub fn select_call(&mut self, depth: usize) {
        self.pinned_depth = Some(depth).filter(|depth| depth + 1 < self.moment.stack().len());
    }

    pub fn enter_call(&mut self, path: &CallPath, now: Instant) {
        if let Some(moment) = self.solution.enter_call(path) {
            self.animate_to(moment, now);
            self.pinned_depth = None;
        }
    }

    pub fn play(&mut self, speed: &Speed, starts_at: Instant) {
        if self.is_at_end() {
            self.seek(&MoveCount::ZERO);
        }
        let starts_at = self.flight.map_or(starts_at, |flight| flight.lands_at().max(starts_at));
        self.autoplay = Some(Autoplay::new(self.moment.moves_made().clone(), starts_at, speed));
        self.sweep = None;
    }

    pub fn pause(&mut self) {
        self.autoplay = None;
    }

    /// Pauses, and ends every animation.
    pub fn stop(&mut self) {
        self.autoplay = None;
        self.flight = None;
        self.sweep = None;
    }

    /// Jumps to just after move `number`, without animation.
    pub fn seek(&mut self, number: &MoveCount) {
        self.moment = self.solution.seek(number);
        self.stop();
    }

    pub fn step_one_move(&mut self, direction: Direction, now: Instant) {
        let made = self.moment.moves_made();
        let number = match direction {
            Direction::Forward => made + 1u8,
            Direction::Back => made.max(&1u8.into()) - 1u8,
        };
        self.animate_to_move(&number, now);
    }

    pub fn animate_to_move(&mut self, number: &MoveCount, now: Instant) {
        self.animate_to(self.solution.seek(number), now);
    }

    pub fn step(&mut self, kind: StepKind, direction: Direction, now: Instant) {
        let depth = self.selected_depth();
        self.animate_to(self.solution.debug_step(&self.moment, depth, kind, direction), now);
        self.pinned_depth = None;
    }

    fn animate_to(&mut self, moment: Moment, now: Instant) {
        self.stop();
        let before = std::mem::replace(&mut self.moment, moment);
        let from = before.moves_made();
        let to = self.moment.moves_made();
        self.moves_in_flight = to - from.min(to);
        self.flight = Flight::between(before.position(), self.moment.position(), now);
        if self.flight.is_none() && from != to {
            self.sweep = Some(Sweep { from: from.clone(), started: now, shown: before });
        }
    }

    pub fn tick(&mut self, now: Instant) {
        if let Some(autoplay) = &self.autoplay {
            let number = autoplay.current_move(now).min(self.solution.count().clone());
            if number > *self.moment.moves_made() {
                self.moment = self.solution.seek(&number);
                self.moves_in_flight = 1u8.into();
                self.flight = self.moment.last_move().and_then(|mv| autoplay.flight(&number, mv));
            }
        }
        if self.is_at_end() {
            self.pause();
        }
        self.flight.take_if(|flight| now >= flight.lands_at());
        self.sweep.take_if(|sweep| now >= sweep.started + SWEEP_DURATION);
        if let Some(sweep) = &mut self.sweep {
            let elapsed = now.saturating_duration_since(sweep.started).as_micros();
            let whole = SWEEP_DURATION.as_micros();
            let number =
                (&sweep.from * (whole - elapsed) + self.moment.moves_made() * elapsed) / whole;
            sweep.shown = self.solution.seek(&number);
        }
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        if self.flight.is_some() || self.sweep.is_some() {
            return Some(now + FRAME);
        }
        self.autoplay.as_ref().map(|autoplay| autoplay.next_frame(self.moment.moves_made(), now))
    }
}
