//! The tracker for GAN and MoYu cubes, which number their moves.
//!
//! Moves and states that arrive beyond a gap are held until the gap is filled: by a late packet, by the earlier moves
//! that a packet repeats, or by the cube's history. Failing that, the missing moves may follow from a later state.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::{Outbox, Tracker, quarter_turns};
use crate::cube::{Cube, Move};
use crate::device::event::{CubeEvent, CubeTurn, Loss};
use crate::device::protocol::{Counter, Message, MoveTime, Request};

/// A move's counter, without the wrap at 256.
type MoveNumber = i64;

/// A counter that is at most this far behind belongs to an old packet. Any other is ahead.
const MAX_LATENESS: u8 = 32;
/// How long a gap may stay open. It is long enough for the state to be asked for after a rest, and to arrive.
const GAP_TIMEOUT: Duration = Duration::from_millis(1500);
/// Each further move that has to be worked out from a state takes twelve times as long.
const MAX_DEDUCED: usize = 3;
/// The time since the previous move has 16 bits. A cube that has rested too long sends 0, or this or more.
const OVERFLOWED_GAP: u16 = 0xff00;
/// Two turns may also have a gap of 0 because they were made together. Their packets are then closer than this.
const SIMULTANEOUS: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
struct HeldMove {
    turn: Move,
    time: MoveTime,
    /// When we learnt of it.
    seen: Instant,
    /// It was the newest move of its packet, so `seen` is about when it was made.
    is_newest: bool,
}

pub struct CountedTracker {
    /// How many moves each packet holds.
    window: usize,
    played: MoveNumber,
    /// The states after the latest moves, newest last. It is empty after a loss, until a state arrives.
    recent: VecDeque<Cube>,
    held: BTreeMap<MoveNumber, HeldMove>,
    held_states: BTreeMap<MoveNumber, (Cube, Instant)>,
    /// The cube's clock at the last move that was played, and when the last packet that was played arrived.
    clock: Option<(Duration, Instant)>,
    /// The app has been told that the latest moves will come with the next one.
    is_delayed: bool,
}

impl CountedTracker {
    pub fn new(state: Cube, counter: Counter, window: usize) -> CountedTracker {
        CountedTracker {
            window,
            played: counter.into(),
            recent: [state].into(),
            held: BTreeMap::new(),
            held_states: BTreeMap::new(),
            clock: None,
            is_delayed: false,
        }
    }

    fn number(&self, counter: Counter) -> MoveNumber {
        let behind = (self.played as Counter).wrapping_sub(counter);
        self.played - MoveNumber::from(behind) + if behind > MAX_LATENESS { 256 } else { 0 }
    }

    /// The number of the first move after the gap, whether or not it has been made yet.
    fn gap_end(&self) -> Option<MoveNumber> {
        self.held.keys().next().copied().or(self
            .held_states
            .keys()
            .next_back()
            .map(|last| last + 1))
    }

    fn hold(&mut self, number: MoveNumber, held: HeldMove) {
        let is_better = |old: &HeldMove| old.time == MoveTime::Unknown;
        if number > self.played && self.held.get(&number).is_none_or(is_better) {
            self.held.insert(number, held);
        }
    }

    fn receive_state(&mut self, counter: Counter, state: Cube, now: Instant, outbox: &mut Outbox) {
        let number = self.number(counter);
        if number >= self.played {
            self.held_states.entry(number).or_insert((state, now));
            return;
        }
        // An old state is only late, unless it contradicts what we have played. Then the counter has gone round.
        let known = self.recent.iter().nth_back((self.played - number) as usize);
        if known.is_some_and(|known| *known != state) {
            *self = CountedTracker::new(state.clone(), counter, self.window);
            outbox.events.extend([CubeEvent::Lost(Loss::latest(None)), CubeEvent::State(state)]);
        }
    }

    /// Plays the held moves up to the first gap, and checks each held state that they reach.
    fn play_held(&mut self, outbox: &mut Outbox) {
        loop {
            if let Some((state, _)) = self.held_states.remove(&self.played)
                && self.recent.back() != Some(&state)
            {
                // No move is missing, so the cube's sensors have corrected themselves at a time that we cannot know.
                if !self.recent.is_empty() {
                    outbox.events.push(CubeEvent::Lost(Loss::latest(None)));
                }
                self.recent = [state.clone()].into();
                outbox.events.push(CubeEvent::State(state));
            }
            let Some(held) = self.held.remove(&(self.played + 1)) else { return };
            self.played += 1;
            self.is_delayed = false;
            self.recent.extend(self.recent.back().map(|state| state.clone().after(&[held.turn])));
            self.recent.drain(..self.recent.len().saturating_sub(usize::from(MAX_LATENESS) + 1));
            outbox.events.push(CubeEvent::Turn(self.read_clock(held)));
        }
    }

    fn read_clock(&mut self, held: HeldMove) -> CubeTurn {
        let millis = |ms: u32| Duration::from_millis(ms.into());
        let (cube_time, restarts_clock) = match (held.time, self.clock) {
            (MoveTime::At(ms), clock) => {
                (Some(millis(ms)), clock.is_none_or(|(before, _)| millis(ms) < before))
            }
            (MoveTime::AfterPrevious(gap), Some((before, seen))) => {
                let waited = held.seen.saturating_duration_since(seen);
                let has_overflowed = gap >= OVERFLOWED_GAP
                    || gap == 0 && waited > SIMULTANEOUS
                    || held.is_newest && waited >= millis(OVERFLOWED_GAP.into());
                (Some(before + millis(gap.into())), has_overflowed)
            }
            (MoveTime::AfterPrevious(_), None) => (Some(Duration::ZERO), true),
            (MoveTime::Unknown, _) => (None, false),
        };
        // A clock that is only a sum of gaps cannot go on past a move without one.
        if cube_time.is_some() || self.window > 1 {
            let before = self.clock.map(|(_, seen)| seen).filter(|_| !held.is_newest);
            self.clock = cube_time.map(|time| (time, before.unwrap_or(held.seen)));
        }
        let arrival = held.is_newest.then_some(held.seen);
        CubeTurn { turn: held.turn, arrival, cube_time, restarts_clock }
    }

    /// Fills the gaps before the first held state, if only one choice of moves leads there.
    fn deduce_missing(&mut self) -> Option<()> {
        let (start, (&end, &(ref target, seen))) =
            (self.recent.back()?, self.held_states.first_key_value()?);
        let numbers = self.played + 1..=end;
        let missing =
            numbers.clone().filter(|number| !self.held.contains_key(number)).collect_vec();
        if missing.len() > MAX_DEDUCED {
            return None;
        }
        let reaches_target = |guess: &Vec<Move>| {
            let mut guessed = guess.iter().copied();
            let moves = numbers.clone().filter_map(|number| {
                self.held.get(&number).map(|held| held.turn).or_else(|| guessed.next())
            });
            start.clone().after(&moves.collect_vec()) == *target
        };
        let guesses = missing.iter().map(|_| quarter_turns()).multi_cartesian_product();
        let found = guesses.filter(reaches_target).exactly_one().ok()?;
        for (number, turn) in missing.into_iter().zip(found) {
            self.hold(number, HeldMove { turn, time: MoveTime::Unknown, seen, is_newest: false });
        }
        Some(())
    }

    /// Without a checksum, a damaged packet can look like moves from far ahead. So one packet alone is not believed.
    fn has_unconfirmed_moves(&self) -> bool {
        let mut newest = self.held.iter().filter(|(_, held)| held.is_newest);
        let Some((last, _)) = newest.next_back() else { return false };
        self.window > 1
            && newest.next().is_none()
            && self.held_states.range(last..).next().is_none()
    }
}

impl Tracker for CountedTracker {
    fn receive(&mut self, message: Message, now: Instant, outbox: &mut Outbox) {
        let (gap_before, is_reply) = (self.gap_end(), matches!(message, Message::History(..)));
        match message {
            Message::Moves(counter, moves) => {
                let newest = self.number(counter);
                for (age, (turn, time)) in (0..).zip(moves) {
                    self.hold(
                        newest - age,
                        HeldMove { turn, time, seen: now, is_newest: age == 0 },
                    );
                }
            }
            // The cube invents moves below counter 0, and beyond its latest.
            Message::History(counter, moves) => {
                let (newest, end) = (self.number(counter), gap_before.unwrap_or(self.played));
                for (age, turn) in (0..=counter.into()).zip(moves) {
                    let time = MoveTime::Unknown;
                    if newest - age < end {
                        self.hold(
                            newest - age,
                            HeldMove { turn, time, seen: now, is_newest: false },
                        );
                    }
                }
            }
            Message::State(counter, state) => self.receive_state(counter, state, now, outbox),
            _of_another_protocol => return,
        }
        self.play_held(outbox);
        // A reply that filled nothing must not be answered with the same request, or the two would go on for ever.
        if let Some(end) = self.gap_end().filter(|&end| !is_reply || Some(end) != gap_before) {
            let missing = (end - self.played - 1) as usize;
            outbox.requests.push(Request::History { before: end as Counter, missing });
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let moves = self.held.values().map(|held| held.seen);
        let states = self.held_states.values().map(|(_, seen)| *seen).filter(|_| !self.is_delayed);
        Some(moves.chain(states).min()? + GAP_TIMEOUT)
    }

    fn on_deadline(&mut self, outbox: &mut Outbox) {
        if self.has_unconfirmed_moves() {
            self.held.clear();
            return outbox.requests.push(Request::State);
        }
        let Some(end) = self.gap_end() else { return };
        // The next packet will repeat these moves with their times, which a state does not have.
        if self.held.is_empty() && end - self.played <= self.window as MoveNumber {
            self.is_delayed = true;
            return outbox.events.push(CubeEvent::Delayed);
        }
        if self.deduce_missing().is_none() {
            let first_state = self.held_states.keys().next().copied();
            let last_lost = first_state.map_or(end - 1, |first| first.min(end - 1));
            let count = (last_lost - self.played) as usize;
            outbox.events.push(CubeEvent::Lost(Loss::latest(Some(count))));
            (self.played, self.clock) = (last_lost, None);
            self.recent.clear();
            outbox.requests.push(Request::State);
        }
        self.play_held(outbox);
    }
}
