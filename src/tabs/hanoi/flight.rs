//! The animation of a disk, or of a whole sub-tower, from one peg to another.

use std::time::{Duration, Instant};

use crate::hanoi::{Disk, Move, Position};
use crate::picture::tower::{Airborne, FlightStart};

/// A flight only affects drawing. The position already has the flying disks on the peg where they will land.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    /// The move of the largest flying disk.
    pub base: Move,
    /// The smallest flying disk.
    pub top: Disk,
    pub started: Instant,
    pub duration: Duration,
    pub takeoff: FlightStart,
}

impl Flight {
    /// One disk's flight, at the speed for a move that a key makes.
    pub fn new(base: Move, now: Instant) -> Flight {
        let duration = Duration::from_millis(380);
        Flight { base, top: base.disk, started: now, duration, takeoff: FlightStart::OnPeg }
    }

    /// The shorter flight of a disk that the user has already lifted.
    pub fn dropped(mv: Move, takeoff: FlightStart, now: Instant) -> Flight {
        Flight { duration: Duration::from_millis(240), takeoff, ..Flight::new(mv, now) }
    }

    /// `None` unless the positions differ by one disk, or by one sub-tower that has moved as a block.
    pub fn between(before: &Position, after: &Position, now: Instant) -> Option<Flight> {
        let moves: Vec<Move> = (before.iter().zip(after.iter()))
            .filter(|((_, from), (_, to))| from != to)
            .map(|((disk, from), (_, to))| Move { disk, from, to })
            .collect();
        let top = *moves.first()?;
        let base = *moves.last()?;
        let is_one_block = moves.iter().all(|mv| mv.from == base.from && mv.to == base.to)
            && moves.len() == base.disk.index() - top.disk.index() + 1
            && before.top_disk(base.from) == Some(top.disk)
            && after.top_disk(base.to) == Some(top.disk);
        let single = Flight::new(base, now);
        let duration = if top == base { single.duration } else { Duration::from_millis(800) };
        is_one_block.then_some(Flight { top: top.disk, duration, ..single })
    }

    pub fn airborne(&self, now: Instant) -> Airborne {
        let progress =
            now.saturating_duration_since(self.started).div_duration_f32(self.duration).min(1.0);
        if self.top == self.base.disk {
            Airborne::Flying(self.base, self.takeoff, progress)
        } else {
            Airborne::SubTower(self.base, self.top, progress)
        }
    }

    pub fn lands_at(&self) -> Instant {
        self.started + self.duration
    }
}
