//! The tracker for Giiker cubes. Each packet has the state and the last two or four moves, but no counter or checksum.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::{Outbox, Tracker};
use crate::cube::{Amount, Cube, Move};
use crate::device::event::{CubeEvent, CubeTurn, Loss};
use crate::device::protocol::{Message, Request};

/// The state is asked for again this long after a packet that does not follow from the one before it.
const RECHECK_DELAY: Duration = Duration::from_millis(50);
const MAX_LATENESS: usize = 4;

/// What one packet says. The moves are newest first.
#[derive(PartialEq, Eq)]
struct Snapshot {
    state: Cube,
    moves: Vec<Move>,
}

impl Snapshot {
    /// How many of the later packet's moves are new, if it can follow from this one.
    fn moves_until(&self, later: &Snapshot) -> Option<usize> {
        (0..=later.moves.len()).find(|&count| {
            let (new, old) = later.moves.split_at(count);
            let played: Vec<Move> = new.iter().rev().copied().collect();
            old.iter().zip(&self.moves).all(|(listed, known)| listed == known)
                && self.state.clone().after(&played) == later.state
        })
    }
}

pub struct GiikerTracker {
    current: Snapshot,
    /// The packets before `current`, by which a late one is known.
    recent: VecDeque<Snapshot>,
    /// A packet that does not follow from `current`, and its arrival. It may be damaged, so the next one decides.
    doubtful: Option<(Snapshot, Instant)>,
    recheck_at: Option<Instant>,
}

impl GiikerTracker {
    pub fn new(state: Cube, moves: Vec<Move>) -> GiikerTracker {
        GiikerTracker {
            current: Snapshot { state, moves },
            recent: VecDeque::new(),
            doubtful: None,
            recheck_at: None,
        }
    }

    fn advance(
        &mut self,
        next: Snapshot,
        count: usize,
        arrival: Option<Instant>,
        outbox: &mut Outbox,
    ) {
        for (age, &turn) in next.moves[..count].iter().enumerate().rev() {
            let is_half = turn.amount == Amount::Half;
            let turn = if is_half { Move { amount: Amount::Clockwise, ..turn } } else { turn };
            let event = CubeEvent::Turn(CubeTurn::untimed(turn, arrival.filter(|_| age == 0)));
            outbox.events.extend(std::iter::repeat_n(event, 1 + usize::from(is_half)));
        }
        if next != self.current {
            self.recent.push_front(std::mem::replace(&mut self.current, next));
            self.recent.truncate(MAX_LATENESS);
        }
    }

    /// Takes a packet's word for the state, and for `count` of its moves.
    fn skip_to(
        &mut self,
        next: Snapshot,
        count: usize,
        arrival: Option<Instant>,
        outbox: &mut Outbox,
    ) {
        outbox.events.push(CubeEvent::Lost(Loss::latest(None)));
        self.advance(next, count, arrival, outbox);
        outbox.events.push(CubeEvent::State(self.current.state.clone()));
    }
}

impl Tracker for GiikerTracker {
    fn receive(&mut self, message: Message, now: Instant, outbox: &mut Outbox) {
        let Message::Giiker(state, moves) = message else { return };
        let packet = Snapshot { state, moves };
        let doubtful = self.doubtful.take();
        self.recheck_at = None;
        // After a doubtful packet this may be the state that we asked for, which says nothing of when a move was made.
        let arrival = doubtful.is_none().then_some(now);
        if let Some(count) = self.current.moves_until(&packet) {
            return self.advance(packet, count, arrival, outbox);
        }
        let Some((first, first_arrival)) = doubtful else {
            if !self.recent.contains(&packet) {
                (self.doubtful, self.recheck_at) = (Some((packet, now)), Some(now + RECHECK_DELAY));
            }
            return;
        };
        let Some(count) = first.moves_until(&packet) else {
            return self.skip_to(packet, 0, None, outbox);
        };
        // More moves were made than a packet lists, so all that it lists are new. The same state needs none.
        let listed = if first.state == self.current.state { 0 } else { first.moves.len() };
        self.skip_to(first, listed, Some(first_arrival), outbox);
        self.advance(packet, count, arrival, outbox);
    }

    fn deadline(&self) -> Option<Instant> {
        self.recheck_at
    }

    fn on_deadline(&mut self, outbox: &mut Outbox) {
        self.recheck_at = None;
        outbox.requests.push(Request::State);
    }
}
