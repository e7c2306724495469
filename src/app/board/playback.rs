//! The picture of the cube, which follows the true one a move at a time and never holds it up.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::app::shell::{FRAME, Shell};
use crate::cube::{Cube, Move};
use crate::settings::{Animation, View};

/// A longer line speeds up to take no more time than this many moves.
const LONGEST_LINE: u32 = 12;
/// Past this many moves nobody could follow, and the picture jumps.
const MOST_QUEUED: usize = 40;
const MARKED_FOR: Duration = Duration::from_millis(450);

/// How the moves are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tempo {
    /// Keeping up with fingers.
    Keys,
    /// Slow enough for someone to copy on a real cube.
    Lesson,
}

#[derive(Clone, Debug)]
pub struct Playback {
    /// The cube after `latest`.
    shown: Cube,
    latest: Option<(Move, Instant)>,
    waiting: VecDeque<Move>,
    /// The time that each move takes.
    pace: Duration,
}

impl Playback {
    pub fn still(cube: &Cube) -> Playback {
        Playback {
            shown: cube.clone(),
            latest: None,
            waiting: VecDeque::new(),
            pace: Duration::ZERO,
        }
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

    /// The move in mid-turn, and the share of it still to go.
    pub fn turning(&self, now: Instant) -> Option<(Move, f32)> {
        let (turn, started) = self.latest.filter(|(_, started)| now < *started + self.pace)?;
        let left = 1.0 - now.saturating_duration_since(started).div_duration_f32(self.pace);
        // Quick at first, so that a turn cut short by the next key has little left to jump.
        Some((turn, left * left * (2.0 - left)))
    }

    /// Shows the moves that have just led to `truth`. A single move never waits its turn.
    pub fn play(&mut self, moves: &[Move], truth: &Cube, tempo: Tempo, shell: &Shell) {
        let Some(&last) = moves.last() else { return };
        let single = Duration::from_millis(match shell.settings.animation {
            Animation::Off => 0,
            Animation::Fast => 60,
            Animation::Normal => 120,
            Animation::Slow => 300,
        }) * match tempo {
            Tempo::Keys => 1,
            Tempo::Lesson => 3,
        };
        let queued = self.waiting.len() + moves.len();
        if moves.len() == 1 || queued > MOST_QUEUED || single.is_zero() {
            *self = Playback {
                latest: Some((last, shell.now)),
                pace: single,
                ..Playback::still(truth)
            };
            return;
        }
        let was_idle = self.waiting.is_empty();
        self.waiting.extend(moves);
        self.pace = 2 * single * LONGEST_LINE / LONGEST_LINE.max(queued as u32);
        if was_idle {
            self.start_next(shell.now);
        }
    }

    pub fn advance(&mut self, now: Instant) {
        while let Some(due) = self.next_change().filter(|due| *due <= now) {
            self.start_next(due);
        }
    }

    pub fn next_frame(&self, shell: &Shell) -> Option<Instant> {
        let is_moving = self.turning(shell.now).is_some() && shell.settings.view != View::Net;
        if is_moving { Some(shell.now + FRAME) } else { self.next_change() }
    }

    fn next_change(&self) -> Option<Instant> {
        let (_, started) = self.latest?;
        Some(started + if self.waiting.is_empty() { MARKED_FOR.max(self.pace) } else { self.pace })
    }

    fn start_next(&mut self, now: Instant) {
        self.latest = self.waiting.pop_front().map(|turn| (turn, now));
        if let Some((turn, _)) = self.latest {
            self.shown.apply(turn);
        }
    }
}
