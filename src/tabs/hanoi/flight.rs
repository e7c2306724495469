use std::time::{Duration, Instant};

use crate::hanoi::{Disk, Move, Position};
use crate::picture::Fraction;
use crate::picture::tower::{Airborne, FlightStart};

/// A disk on its way, with any that ride on it. The position already has them on the peg where they land.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub of: Move,
    /// The smallest disk of a block.
    pub top: Disk,
    pub started: Instant,
    pub duration: Duration,
    pub takeoff: FlightStart,
}

impl Flight {
    /// For a move made by a key.
    pub fn quick(of: Move, now: Instant) -> Flight {
        let duration = Duration::from_millis(380);
        Flight { of, top: of.disk, started: now, duration, takeoff: FlightStart::OnPeg }
    }

    pub fn from_the_air(of: Move, takeoff: FlightStart, now: Instant) -> Flight {
        Flight { duration: Duration::from_millis(240), takeoff, ..Flight::quick(of, now) }
    }

    /// `None` unless the two differ by one disk, or by a sub-tower that has moved as a whole.
    pub fn between(before: &Position, after: &Position, now: Instant) -> Option<Flight> {
        let moves: Vec<Move> = (before.iter().zip(after.iter()))
            .filter(|((_, from), (_, to))| from != to)
            .map(|((disk, from), (_, to))| Move { disk, from, to })
            .collect();
        let top = *moves.first()?;
        let base = *moves.last()?;
        let is_one_block = moves.iter().all(|made| made.from == base.from && made.to == base.to)
            && moves.len() == base.disk.index() - top.disk.index() + 1
            && before.top_disk(base.from) == Some(top.disk)
            && after.top_disk(base.to) == Some(top.disk);
        let single = Flight::quick(base, now);
        let duration = if top == base { single.duration } else { Duration::from_millis(800) };
        is_one_block.then_some(Flight { top: top.disk, duration, ..single })
    }

    pub fn airborne(&self, now: Instant) -> Airborne {
        let progress: Fraction =
            now.saturating_duration_since(self.started).div_duration_f32(self.duration).min(1.0);
        if self.top == self.of.disk {
            Airborne::Flying(self.of, self.takeoff, progress)
        } else {
            Airborne::SubTower(self.of, self.top, progress)
        }
    }

    pub fn landing(&self) -> Instant {
        self.started + self.duration
    }
}
