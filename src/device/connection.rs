//! One connection to a smart cube, without its I/O: bytes and the time go in, and events and writes come out.
//!
//! It greets the cube with each address that it may have, follows its turns, and checks its state whenever it rests.

use std::time::{Duration, Instant};

use uuid::Uuid;

use super::address::MacAddress;
use super::event::{CubeEvent, DeviceError, DeviceEvent, DeviceKind, DeviceName};
use super::protocol::{Codec, Message, Operation, Protocol, Request};
use super::tracker::{self, Outbox, Tracker};
use crate::cube::{Cube, LegalCube};

const GREETING_TIMEOUT: Duration = Duration::from_millis(1200);
/// Each address is tried twice, and there are at least this many greetings in all.
const MIN_GREETINGS: usize = 4;
/// After this long without a turn, the cube is asked for its state, which shows whether its last packets were lost.
const REST: Duration = Duration::from_millis(500);
/// A state that was on its way when the cube was marked as solved has arrived after this long.
const RESET_TIME: Duration = Duration::from_millis(300);
const BATTERY_INTERVAL: Duration = Duration::from_secs(300);

enum Phase {
    /// This many greetings have gone unanswered.
    Greeting(usize),
    /// The cube has been marked as solved, and its states are ignored until the deadline.
    Resetting,
    Following(Box<dyn Tracker>),
    Failed,
}

/// What the transport has to do next.
#[derive(Debug, Default)]
pub struct Output {
    pub events: Vec<DeviceEvent>,
    pub operations: Vec<Operation>,
}

pub struct CubeConnection {
    name: DeviceName,
    protocol: Protocol,
    /// One for each address that the cube may have. Only the right one is left once the cube has answered.
    codecs: Vec<Codec>,
    phase: Phase,
    /// When to greet the cube again, or to check its state.
    wake_at: Option<Instant>,
    battery_due: Instant,
    charge: Option<u8>,
    is_connected: bool,
    sends_checksums: bool,
    /// The cube's next state is to count as solved.
    is_marking_solved: bool,
    /// What the cube reports when it is really solved. Some cubes cannot be reset, so we make up for their error.
    solved_state: Option<Cube>,
    output: Output,
}

impl CubeConnection {
    pub fn new(
        name: &str,
        protocol: Protocol,
        addresses: &[MacAddress],
        solved_state: Option<Cube>,
        now: Instant,
    ) -> CubeConnection {
        let addresses = if protocol.needs_address() { addresses } else { &[MacAddress::default()] };
        CubeConnection {
            name: name.into(),
            protocol,
            codecs: addresses.iter().map(|&address| Codec::new(protocol, name, address)).collect(),
            phase: Phase::Greeting(0),
            wake_at: Some(now),
            battery_due: now,
            charge: None,
            is_connected: false,
            sends_checksums: false,
            is_marking_solved: false,
            solved_state,
            output: Output::default(),
        }
    }

    /// Whether the cube has reported a state.
    pub fn is_connected(&self) -> bool {
        self.is_connected
    }

    /// The address that the cube has answered to.
    pub fn address(&self) -> Option<MacAddress> {
        let is_known = self.is_connected && self.protocol.needs_address();
        self.codecs.first().filter(|_| is_known).map(|codec| codec.address)
    }

    pub fn solved_state(&self) -> Option<&Cube> {
        self.solved_state.as_ref()
    }

    pub fn take_output(&mut self) -> Output {
        std::mem::take(&mut self.output)
    }

    /// When to call [`Self::poll`]. `None` while the cube rests.
    pub fn deadline(&self) -> Option<Instant> {
        let tracker =
            if let Phase::Following(tracker) = &self.phase { tracker.deadline() } else { None };
        self.wake_at.into_iter().chain(tracker).min()
    }

    /// Does whatever is due.
    pub fn poll(&mut self, now: Instant) {
        self.expire_waits(Some(now));
        if self.wake_at.take_if(|at| *at <= now).is_none() {
            return;
        }
        match self.phase {
            Phase::Greeting(count) => self.greet(count, now),
            Phase::Resetting => self.greet(0, now),
            Phase::Following(_) => {
                self.request(Request::State);
                self.ask_battery_if_due(now);
            }
            Phase::Failed => {}
        }
    }

    /// Reports what is still held back, because no more packets will come.
    pub fn finish(&mut self) {
        self.expire_waits(None);
    }

    pub fn mark_solved(&mut self, now: Instant) {
        if self.is_connected {
            self.finish();
            self.request(Request::MarkSolved);
            self.is_marking_solved = true;
            (self.phase, self.wake_at) = (Phase::Resetting, Some(now + RESET_TIME));
        }
    }

    pub fn receive(&mut self, characteristic: Uuid, packet: &[u8], now: Instant) {
        if matches!(self.phase, Phase::Greeting(_)) {
            self.look_for_state(characteristic, packet, now);
        }
        let (Phase::Following(tracker), Some(codec)) = (&mut self.phase, self.codecs.first())
        else {
            return;
        };
        if self.sends_checksums && !codec.has_optional_checksum(packet) {
            return;
        }
        let mut outbox = Outbox::default();
        for message in codec.decode(characteristic, packet) {
            match &message {
                &Message::Battery(charge) if self.charge.replace(charge) != Some(charge) => {
                    outbox.events.push(CubeEvent::Battery(charge));
                }
                Message::QiYi(report) => {
                    let (is_move, ticks) = (!report.moves.is_empty(), report.ticks);
                    let needs_reply = !is_move || report.is_solved;
                    outbox
                        .requests
                        .extend(needs_reply.then_some(Request::Acknowledge { is_move, ticks }));
                    self.wake_at = is_move.then_some(now + REST).or(self.wake_at);
                }
                Message::Moves(..) | Message::GoCubeMove(..) => self.wake_at = Some(now + REST),
                // A Giiker is not asked, because its answer would look like a turn that was made just then.
                Message::Giiker(..) if now >= self.battery_due => {
                    self.battery_due = now + BATTERY_INTERVAL;
                    outbox.requests.push(Request::Battery);
                }
                _ => {}
            }
            tracker.receive(message, now, &mut outbox);
        }
        self.deliver(outbox);
    }

    fn greet(&mut self, count: usize, now: Instant) {
        let limit = (2 * self.codecs.len()).max(MIN_GREETINGS);
        match self.codecs.iter().cycle().take(limit).nth(count) {
            Some(codec) => {
                self.output.operations.extend(codec.encode(Request::Greeting));
                self.phase = Phase::Greeting(count + 1);
                self.wake_at = Some(now + GREETING_TIMEOUT);
            }
            None => {
                let error = match self.protocol.needs_address() && !self.is_connected {
                    true => DeviceError::WrongKey(self.name.clone()),
                    false => DeviceError::NoAnswer(self.name.clone()),
                };
                self.phase = Phase::Failed;
                self.output.events.push(DeviceEvent::Ended(Some(error)));
            }
        }
    }

    /// Starts to follow the cube if the packet holds its state. Under a wrong key, a packet is all but never a legal one.
    fn look_for_state(&mut self, characteristic: Uuid, packet: &[u8], now: Instant) {
        // A QiYi's replies are the same for every address, so the one that it was last greeted with is tried first.
        let greeted =
            if let Phase::Greeting(count) = self.phase { count.saturating_sub(1) } else { 0 };
        let mut codecs = self.codecs.iter().cycle().skip(greeted).take(self.codecs.len());
        let found = codecs.find_map(|codec| {
            let messages = codec.decode(characteristic, packet);
            Some((codec.clone(), tracker::start(self.protocol, messages.first()?)?))
        });
        let Some((codec, (tracker, state))) = found else { return };
        self.sends_checksums = codec.has_optional_checksum(packet);
        (self.codecs, self.phase, self.wake_at) = (vec![codec], Phase::Following(tracker), None);
        // A cube that reports the solved state has been reset, by us or by another app.
        if std::mem::take(&mut self.is_marking_solved) || state.is_solved() {
            self.solved_state = Some(state.clone()).filter(|state| !state.is_solved());
        }
        if !std::mem::replace(&mut self.is_connected, true) {
            self.output.events.push(DeviceEvent::Connected(DeviceKind::Cube, self.name.clone()));
        }
        self.deliver(Outbox { events: vec![CubeEvent::State(state)], requests: Vec::new() });
        self.ask_battery_if_due(now);
    }

    /// Ends the tracker's waits that are over by this time, or all of them.
    fn expire_waits(&mut self, now: Option<Instant>) {
        let mut outbox = Outbox::default();
        while let Phase::Following(tracker) = &mut self.phase
            && tracker.deadline().is_some_and(|deadline| now.is_none_or(|now| deadline <= now))
        {
            tracker.on_deadline(&mut outbox);
        }
        self.deliver(outbox);
    }

    fn ask_battery_if_due(&mut self, now: Instant) {
        if now >= self.battery_due {
            self.battery_due = now + BATTERY_INTERVAL;
            self.request(Request::Battery);
        }
    }

    fn request(&mut self, request: Request) {
        self.output
            .operations
            .extend(self.codecs.iter().take(1).flat_map(|codec| codec.encode(request)));
    }

    fn deliver(&mut self, outbox: Outbox) {
        for event in outbox.events {
            let event = match (event, &self.solved_state) {
                (CubeEvent::State(state), Some(solved)) => {
                    CubeEvent::State(LegalCube::relative(solved, &state).unwrap_or(state))
                }
                (event, _) => event,
            };
            self.output.events.push(DeviceEvent::Cube(event));
        }
        outbox.requests.into_iter().for_each(|request| self.request(request));
    }
}
