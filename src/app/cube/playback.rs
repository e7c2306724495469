//! The picture of the cube, which follows the true one a move at a time and never holds it up.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::cube::{Cube, Move};

/// The time for each move of a short line.
const PACE: Duration = Duration::from_millis(240);
/// A longer line speeds up to take no more than this.
const LONGEST_LINE: Duration = Duration::from_millis(2400);
/// Past this many moves nobody could follow, and the picture jumps.
const MOST_QUEUED: usize = 40;
const MARKED_FOR: Duration = Duration::from_millis(450);

#[derive(Clone, Debug)]
pub struct Playback {
    /// The cube after `latest`.
    shown: Cube,
    latest: Option<(Move, Instant)>,
    waiting: VecDeque<Move>,
    pace: Duration,
}

impl Playback {
    pub fn still(cube: &Cube) -> Playback {
        Playback { shown: cube.clone(), latest: None, waiting: VecDeque::new(), pace: PACE }
    }

    pub fn shown(&self) -> &Cube {
        &self.shown
    }

    /// How many moves the picture has yet to start.
    pub fn behind(&self) -> usize {
        self.waiting.len()
    }

    /// The move whose stickers are marked.
    pub fn marked(&self) -> Option<Move> {
        self.latest.map(|(turn, _)| turn)
    }

    /// Shows the moves that have just led to `truth`. A single move never waits its turn.
    pub fn play(&mut self, moves: &[Move], truth: &Cube, now: Instant) {
        let Some(&last) = moves.last() else { return };
        let queued = self.waiting.len() + moves.len();
        if moves.len() == 1 || queued > MOST_QUEUED {
            *self = Playback { latest: Some((last, now)), ..Playback::still(truth) };
            return;
        }
        let was_idle = self.waiting.is_empty();
        self.waiting.extend(moves);
        self.pace = PACE.min(LONGEST_LINE / queued as u32);
        if was_idle {
            self.start_next(now);
        }
    }

    pub fn advance(&mut self, now: Instant) {
        while let Some(due) = self.next_change().filter(|due| *due <= now) {
            self.start_next(due);
        }
    }

    pub fn next_change(&self) -> Option<Instant> {
        let (_, started) = self.latest?;
        Some(started + if self.waiting.is_empty() { MARKED_FOR } else { self.pace })
    }

    fn start_next(&mut self, now: Instant) {
        self.latest = self.waiting.pop_front().map(|turn| (turn, now));
        if let Some((turn, _)) = self.latest {
            self.shown.apply(turn);
        }
    }
}
