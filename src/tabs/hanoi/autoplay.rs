//! Moves that play by themselves. The move number is computed from the time, so a slow frame does not delay playback.

use std::time::{Duration, Instant};

use super::flight::Flight;
use super::speed::Speed;
use crate::context::FRAME;
use crate::hanoi::{Move, MoveCount};

/// The share of a move's time in which its disk is in the air. The tower stands still for the rest.
const FLIGHT_SHARE: f32 = 0.8;
/// A flight that would be shorter than this is not animated.
const MIN_FLIGHT: Duration = Duration::from_millis(60);
const MAX_FLIGHT: Duration = Duration::from_millis(1200);

#[derive(Clone, Debug)]
pub struct Autoplay {
    /// The first move played gets the number after this one.
    moves_before: MoveCount,
    starts_at: Instant,
    speed: Speed,
}

impl Autoplay {
    pub fn new(moves_before: MoveCount, starts_at: Instant, speed: &Speed) -> Autoplay {
        Autoplay { moves_before, starts_at, speed: speed.clone() }
    }

    /// The number of the last move that has started.
    pub fn current_move(&self, now: Instant) -> MoveCount {
        match now.checked_duration_since(self.starts_at) {
            Some(elapsed) => &self.moves_before + self.speed.moves_in(elapsed) + 1u8,
            None => self.moves_before.clone(),
        }
    }

    /// The animation of `mv`, which is move `number`. `None` if the speed is too high to show one.
    pub fn flight(&self, number: &MoveCount, mv: Move) -> Option<Flight> {
        let duration =
            self.speed.time_for(&MoveCount::from(1u8)).mul_f32(FLIGHT_SHARE).min(MAX_FLIGHT);
        let start = || self.end_of_move(&(number - 1u8));
        (duration >= MIN_FLIGHT).then(|| Flight { duration, ..Flight::new(mv, start()) })
    }

    pub fn next_frame(&self, moves_made: &MoveCount, now: Instant) -> Instant {
        self.end_of_move(moves_made).max(now + FRAME)
    }

    /// When the time for move `number` is over, and the next move starts.
    fn end_of_move(&self, number: &MoveCount) -> Instant {
        self.starts_at + self.speed.time_for(&(number - &self.moves_before))
    }
}
