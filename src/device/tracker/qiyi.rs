//! The tracker for QiYi cubes. Each report has the state and the last twelve moves, with their times.

use std::time::{Duration, Instant};

use super::{Outbox, Tracker, turn_between};
use crate::cube::{Cube, Move, Size};
use crate::device::event::{CubeEvent, CubeTurn, Loss};
use crate::device::protocol::{Message, QiYiReport, Ticks};

const TICK: Duration = Duration::from_micros(625);

pub struct QiYiTracker {
    state: Cube,
    /// The time of the last move that was played, or else of the greeting.
    ticks: Ticks,
    /// The moves that were played at that time. The two faces of a slice may share one.
    latest: Vec<Move>,
    /// A move that was played because the cube said that it was solved. A later report may still list it.
    deduced: Option<Move>,
    /// The sum of the ticks so far, which goes on where the cube's own count wraps. `None` before the first move.
    clock: Option<Duration>,
}

impl QiYiTracker {
    pub fn new(greeting: &QiYiReport) -> QiYiTracker {
        let QiYiReport { ref state, ticks, .. } = *greeting;
        QiYiTracker { state: state.clone(), ticks, latest: Vec::new(), deduced: None, clock: None }
    }

    fn ticks_ahead(&self, ticks: Ticks) -> i32 {
        ticks.wrapping_sub(self.ticks).cast_signed()
    }

    fn is_new(&self, &(turn, ticks): &(Move, Ticks)) -> bool {
        match self.ticks_ahead(ticks) {
            0 => !self.latest.is_empty() && !self.latest.contains(&turn),
            ahead => ahead > 0,
        }
    }

    fn play(
        &mut self,
        (turn, ticks): (Move, Ticks),
        arrival: Option<Instant>,
        outbox: &mut Outbox,
    ) {
        if ticks != self.ticks {
            self.latest.clear();
        }
        self.latest.push(turn);
        let restarts_clock = self.clock.is_none();
        self.clock = Some(self.clock.unwrap_or_default() + TICK * ticks.wrapping_sub(self.ticks));
        self.ticks = ticks;
        self.state.apply(turn);
        let turn = CubeTurn { turn, arrival, cube_time: self.clock, restarts_clock };
        outbox.events.push(CubeEvent::Turn(turn));
    }
}

impl Tracker for QiYiTracker {
    fn receive(&mut self, message: Message, now: Instant, outbox: &mut Outbox) {
        let Message::QiYi(report) = message else { return };
        if report.moves.is_empty() {
            if report.state != self.state && self.ticks_ahead(report.ticks) > 0 {
                outbox.events.push(CubeEvent::Delayed);
            }
            return;
        }
        let mut moves: Vec<_> =
            report.moves.into_iter().filter(|timed| self.is_new(timed)).collect();
        let Some(&(first, _)) = moves.first() else { return };
        // A report may list a move that is newer than its state.
        let is_in_state = |(_, ticks): &&(Move, Ticks)| report.ticks.wrapping_sub(*ticks) < 1 << 31;
        let leads_to_state = |moves: &[(Move, Ticks)]| {
            let turns: Vec<Move> = moves.iter().filter(is_in_state).map(|timed| timed.0).collect();
            self.state.clone().after(&turns) == report.state
        };
        let is_repeat = self.deduced == Some(first) && leads_to_state(&moves[1..]);
        let is_complete = is_repeat || leads_to_state(&moves);
        self.deduced = None;
        moves.drain(..usize::from(is_repeat));
        if !is_complete {
            outbox.events.push(CubeEvent::Lost(Loss::latest(None)));
        }
        for (index, &timed) in moves.iter().enumerate() {
            self.play(timed, (index + 1 == moves.len()).then_some(now), outbox);
        }
        if !is_complete {
            let later = moves.iter().filter(|timed| !is_in_state(timed));
            self.state = report.state.after(&later.map(|timed| timed.0).collect::<Vec<_>>());
            outbox.events.push(CubeEvent::State(self.state.clone()));
        }
        if report.is_solved
            && let Some(turn) = turn_between(&self.state, &Cube::solved(Size::THREE))
        {
            self.play((turn, self.ticks), None, outbox);
            self.deduced = Some(turn);
        }
    }
}
