//! Turns a cube's messages into its turns, each once and in order, although packets may be lost, repeated or late.
//!
//! What can be recovered depends on what the packets hold, so there is a tracker for each kind. A tracker starts from the
//! first state that the cube reports.

mod counted;
mod giiker;
mod gocube;
mod qiyi;

use std::time::Instant;

use itertools::iproduct;

use self::counted::CountedTracker;
use self::giiker::GiikerTracker;
use self::gocube::GoCubeTracker;
use self::qiyi::QiYiTracker;
use super::event::CubeEvent;
use super::protocol::{Message, Protocol, Request};
use crate::cube::{Amount, Cube, Face, Layers, Move};

/// What a tracker has to tell the app, and to ask of the cube.
#[derive(Debug, Default)]
pub struct Outbox {
    pub events: Vec<CubeEvent>,
    pub requests: Vec<Request>,
}

pub trait Tracker: Send {
    fn receive(&mut self, message: Message, now: Instant, outbox: &mut Outbox);

    /// When the tracker will stop waiting for a packet.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// Call this once the deadline has passed. It moves the deadline on, or removes it.
    fn on_deadline(&mut self, _outbox: &mut Outbox) {}
}

/// Returns a tracker and the cube's state, if the message holds the state.
pub fn start(protocol: Protocol, message: &Message) -> Option<(Box<dyn Tracker>, Cube)> {
    Some(match message.clone() {
        Message::State(counter, state) => {
            let window = protocol.moves_per_packet();
            (Box::new(CountedTracker::new(state.clone(), counter, window)), state)
        }
        // The moves in a report may be ahead of its state, so only the reply to a greeting will do.
        Message::QiYi(report) if report.moves.is_empty() => {
            (Box::new(QiYiTracker::new(&report)), report.state)
        }
        Message::Giiker(state, moves) => {
            (Box::new(GiikerTracker::new(state.clone(), moves)), state)
        }
        Message::GoCubeState(state, angles) => {
            (Box::new(GoCubeTracker::new(state.clone(), angles)), state)
        }
        _ => return None,
    })
}

fn quarter_turns() -> impl Iterator<Item = Move> + Clone {
    iproduct!(Face::ALL, [Amount::Clockwise, Amount::Anticlockwise])
        .map(|(face, amount)| Move::new_unchecked(face, Layers::FACE, amount))
}

/// The quarter turn that leads from one state to the other, if there is one.
fn turn_between(from: &Cube, to: &Cube) -> Option<Move> {
    quarter_turns().find(|&turn| from.clone().after(&[turn]) == *to)
}
