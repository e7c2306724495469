//! Collects the turns of one attempt on a smart cube, and knows whether its time and its moves can be trusted.

use std::time::{Duration, Instant};

use crate::cube::{Cube, Move};
use crate::device::{CubeTurn, Loss, clock};
use crate::method::splits::MAX_SOLVE_MOVES;
use crate::timing::{Millis, TimedMove};

/// A recovered turn that has no time of its own is put this long before the next.
const UNTIMED_GAP: Duration = Duration::from_millis(50);

#[derive(Debug, Default)]
pub struct TurnRecorder {
    turns: Vec<CubeTurn>,
    /// When a key started the clock. Otherwise the first turn did.
    started_at: Option<Instant>,
    has_gap: bool,
    may_lack_first: bool,
    may_lack_last: bool,
    has_unplaced_loss: bool,
}

/// Why the attempt's time is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimingError {
    FirstTurn,
    LastTurn,
    /// Turns were lost somewhere, and perhaps at either end.
    UnplacedLoss,
}

pub struct TimedTurns {
    pub start: Instant,
    pub time: Duration,
    /// The sensed turns. `None` if some are missing, or there are too many to be worth keeping.
    pub turns: Option<Vec<TimedMove<Move>>>,
}

impl TurnRecorder {
    pub fn started_by_key(now: Instant) -> TurnRecorder {
        TurnRecorder { started_at: Some(now), ..TurnRecorder::default() }
    }

    pub fn push(&mut self, turn: CubeTurn) {
        self.turns.push(turn);
        self.may_lack_last = false;
    }

    pub fn lose(&mut self, loss: &Loss) {
        self.has_gap = true;
        self.has_unplaced_loss |= loss.count.is_none() && *loss.turns_since.end() > 0;
        self.may_lack_first |= *loss.turns_since.end() >= self.turns.len();
        self.may_lack_last |= *loss.turns_since.start() == 0;
    }

    pub fn has_gap(&self) -> bool {
        self.has_gap
    }

    /// Whether the cube, which is now in `state`, has reached the goal. After a loss its state was unknown for a while, so
    /// it may have done so some turns ago. The turns since then are dropped.
    pub fn rewind_to_goal(&mut self, mut state: Cube, is_goal: impl Fn(&Cube) -> bool) -> bool {
        let mut reached = is_goal(&state).then_some(self.turns.len());
        for (count, later) in self.turns.iter().enumerate().skip(1).rev() {
            state.apply(later.turn.inverse());
            reached = is_goal(&state).then_some(count).or(reached);
        }
        self.turns.truncate(reached.unwrap_or(usize::MAX));
        reached.is_some()
    }

    /// The attempt so far, with the time of its last turn.
    pub fn timed(&self) -> Result<TimedTurns, TimingError> {
        let times = clock::fit(&self.turns);
        let blame = |end| if self.has_unplaced_loss { TimingError::UnplacedLoss } else { end };
        let first = times.first().copied().flatten().filter(|_| !self.may_lack_first);
        let start = self.started_at.or(first).ok_or(blame(TimingError::FirstTurn))?;
        let last = times.last().copied().flatten().filter(|_| !self.may_lack_last);
        // Times are stored in whole milliseconds, and a fitted one may fall a nanosecond short of its own.
        let since_start = |made: Instant| {
            Duration::from_millis(
                (made.saturating_duration_since(start).as_secs_f64() * 1000.0).round() as Millis,
            )
        };
        let time = since_start(last.ok_or(blame(TimingError::LastTurn))?);

        let (mut turns, mut next) = (Vec::new(), time);
        for (sensed, made) in self.turns.iter().zip(times).rev() {
            let at = made.map(since_start);
            next = at.unwrap_or(next.saturating_sub(UNTIMED_GAP)).min(next);
            turns.push(TimedMove { turn: sensed.turn, at: next });
        }
        turns.reverse();
        let is_whole = !self.has_gap && turns.len() <= MAX_SOLVE_MOVES;
        Ok(TimedTurns { start, time, turns: is_whole.then_some(turns) })
    }
}
