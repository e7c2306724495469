//! The solution as it plays: where it is, and how it moves on.

use std::time::{Duration, Instant};

use super::flight::Flight;
use super::speed::Speed;
use crate::app::FRAME;
use crate::hanoi::{DiskCount, Moment, MoveCount, Rules, Solution};

/// A move shorter than this is not seen to fly.
const SHORTEST_FLIGHT: Duration = Duration::from_millis(60);
const LONGEST_FLIGHT: Duration = Duration::from_millis(1200);

#[derive(Debug)]
pub struct Watch {
    pub solution: Solution,
    pub moment: Moment,
    pub speed: Speed,
    pub flight: Option<Flight>,
    run: Option<Run>,
}

/// The place is worked out from the time since this, so a slow frame loses nothing.
#[derive(Debug)]
struct Run {
    from: MoveCount,
    /// When the move after `from` starts.
    since: Instant,
}

impl Watch {
    pub fn new(disks: DiskCount, rules: Rules, speed: Speed) -> Watch {
        let solution = Solution::new(disks, rules);
        let (moment, speed) = (solution.seek(&MoveCount::ZERO), speed.limited(solution.count()));
        Watch { solution, moment, speed, flight: None, run: None }
    }

    pub fn is_playing(&self) -> bool {
        self.run.is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.moment.moves_made() == self.solution.count()
    }

    pub fn play(&mut self, since: Instant) {
        if self.is_at_end() {
            self.seek(&MoveCount::ZERO);
        }
        self.run = Some(Run { from: self.moment.moves_made().clone(), since });
    }

    pub fn pause(&mut self) {
        self.run = None;
    }

    pub fn set_speed(&mut self, speed: Speed, now: Instant) {
        self.speed = speed;
        if self.is_playing() {
            let landing = self.flight.map(|flight| flight.started + flight.duration);
            self.play(landing.unwrap_or(now));
        }
    }

    pub fn seek(&mut self, number: &MoveCount) {
        self.moment = self.solution.seek(number);
        (self.flight, self.run) = (None, None);
    }

    pub fn forward(&mut self, now: Instant) {
        if !self.is_at_end() {
            self.seek(&(self.moment.moves_made() + 1u8));
            self.flight = self.moment.last_move().map(|made| Flight::quick(made, now));
        }
    }

    pub fn back(&mut self, now: Instant) {
        let made = self.moment.moves_made().clone();
        let undone = self.solution.seek(&made).last_move();
        self.seek(&(made.max(1u8.into()) - 1u8));
        self.flight = undone.map(|undone| Flight::quick(undone.reversed(), now));
    }

    pub fn advance(&mut self, now: Instant) {
        if let Some(run) = self.run.as_ref().filter(|run| run.since <= now) {
            let finished = self.speed.moves_in(now - run.since);
            let number = (&run.from + &finished + 1u8).min(self.solution.count().clone());
            if number > *self.moment.moves_made() {
                self.moment = self.solution.seek(&number);
                let started = run.since + self.speed.time_for(&(number - &run.from - 1u8));
                let duration = self.speed.time_for(&1u8.into()).mul_f32(0.8).min(LONGEST_FLIGHT);
                let visible = self.moment.last_move().filter(|_| duration >= SHORTEST_FLIGHT);
                self.flight = visible.map(|of| Flight { of, started, duration });
            }
        }
        if self.is_at_end() {
            self.pause();
        }
        self.flight.take_if(|flight| flight.has_landed(now));
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        if self.flight.is_some() {
            return Some(now + FRAME);
        }
        let run = self.run.as_ref()?;
        let next_move = run.since + self.speed.time_for(&(self.moment.moves_made() - &run.from));
        Some(next_move.max(now + FRAME))
    }
}
