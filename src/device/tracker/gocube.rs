//! The tracker for the GoCube, whose packets have one move each and no counter. Only the state can show a loss.

use std::time::{Duration, Instant};

use itertools::Itertools;

use super::{Outbox, Tracker, turn_between};
use crate::cube::{Cube, Move};
use crate::device::event::{CubeEvent, CubeTurn, Loss};
use crate::device::protocol::{CentreAngle, Message, Request};

/// How long a state that may only be late waits for the cube to confirm it.
const RECHECK_TIMEOUT: Duration = Duration::from_millis(500);
/// The state is asked for after this many moves without a rest.
const CHECK_INTERVAL: usize = 200;

pub struct GoCubeTracker {
    /// The last state that the cube reported.
    checked: Cube,
    moves_since_check: Vec<Move>,
    angles: [CentreAngle; 6],
    /// How many more moves have turned their centre as they should than not. While this is positive, the model is taken to
    /// report angles, and a move that leaves its centre as it is must be a repeat.
    right_angles: i64,
    /// A state that the cube has been in since the last check, and when to believe that it is there again.
    doubtful: Option<(Cube, [CentreAngle; 6], Instant)>,
}

impl GoCubeTracker {
    pub fn new(checked: Cube, angles: [CentreAngle; 6]) -> GoCubeTracker {
        let moves_since_check = Vec::new();
        GoCubeTracker { checked, moves_since_check, angles, right_angles: 0, doubtful: None }
    }

    /// The state before each move since the last check, and after the last.
    fn states(&self) -> Vec<Cube> {
        let mut states = vec![self.checked.clone()];
        for &turn in &self.moves_since_check {
            states.push(states[states.len() - 1].clone().after(&[turn]));
        }
        states
    }

    fn receive_move(&mut self, turn: Move, angle: CentreAngle, now: Instant, outbox: &mut Outbox) {
        let before = std::mem::replace(&mut self.angles[turn.face.index()], angle);
        if angle == before && self.right_angles > 0 {
            return;
        }
        let expected = (usize::from(before) + 3 * turn.amount as usize) % 12;
        self.right_angles += if usize::from(angle) == expected { 1 } else { -1 };
        self.doubtful = None;
        self.moves_since_check.push(turn);
        outbox.events.push(CubeEvent::Turn(CubeTurn::untimed(turn, Some(now))));
        if self.moves_since_check.len().is_multiple_of(CHECK_INTERVAL) {
            outbox.requests.push(Request::State);
        }
    }

    fn accept_state(&mut self, state: Cube, angles: [CentreAngle; 6], outbox: &mut Outbox) {
        let states = self.states();
        if states.last() != Some(&state) {
            let loss = self.locate_loss(&states, state.clone());
            outbox.events.extend([CubeEvent::Lost(loss), CubeEvent::State(state.clone())]);
        }
        *self =
            GoCubeTracker { right_angles: self.right_angles, ..GoCubeTracker::new(state, angles) };
    }

    /// Finds where one lost turn would explain the cube's state. If it was neither a solve's first turn nor its last,
    /// the solve's time is still right.
    fn locate_loss(&self, expected: &[Cube], mut actual: Cube) -> Loss {
        let mut places = Vec::new();
        let mut undone = self.moves_since_check.iter().rev();
        for (turns_since, before) in expected.iter().rev().enumerate() {
            places.extend(turn_between(before, &actual).map(|_| turns_since));
            actual.apply_all(undone.next().map(|turn| turn.inverse()).as_slice());
        }
        match places.into_iter().minmax().into_option() {
            Some((fewest, most)) => Loss { count: Some(1), turns_since: fewest..=most },
            None => Loss { count: None, turns_since: 0..=self.moves_since_check.len() },
        }
    }
}

impl Tracker for GoCubeTracker {
    fn receive(&mut self, message: Message, now: Instant, outbox: &mut Outbox) {
        match message {
            Message::GoCubeMove(turn, angle) => self.receive_move(turn, angle, now, outbox),
            Message::GoCubeState(state, angles) => {
                let states = self.states();
                let may_be_late = states.last() != Some(&state) && states.contains(&state);
                if may_be_late && self.doubtful.is_none() {
                    self.doubtful = Some((state, angles, now + RECHECK_TIMEOUT));
                    outbox.requests.push(Request::State);
                } else {
                    self.accept_state(state, angles, outbox);
                }
            }
            _of_another_protocol => {}
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.doubtful.as_ref().map(|(_, _, deadline)| *deadline)
    }

    fn on_deadline(&mut self, outbox: &mut Outbox) {
        if let Some((state, angles, _)) = self.doubtful.take() {
            self.accept_state(state, angles, outbox);
        }
    }
}
