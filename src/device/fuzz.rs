//! Feeds arbitrary bytes to the decoders and the trackers, for the fuzzer and the property tests. Random bytes would never
//! get past a cipher or a checksum, so each packet is first sealed as the cube would seal it.

use std::time::{Duration, Instant};

use strum::VariantArray;

use super::address::MacAddress;
use super::mat::{MatConnection, SerialDecoder};
use super::protocol::{Codec, Message, Protocol, QiYiReport};
use super::recording::Recording;
use super::tracker::{self, Outbox};
use super::{CubeEvent, clock, replay};
use crate::cube::{Amount, Cube, LegalCube, Size};

/// Panics if a decoder does, or if one reports what no cube could do.
pub fn check_bytes(bytes: &[u8]) {
    let start = Instant::now();
    Protocol::VARIANTS.iter().for_each(|&protocol| check_protocol(protocol, bytes, start));
    SerialDecoder::default().feed(bytes, Duration::ZERO, &mut MatConnection::new(""));
    if let Ok(recording) = Recording::parse(bytes) {
        let _ = replay::events(&recording, "", start);
    }
}

/// Each packet is a wait, a length and that many bytes.
fn check_protocol(protocol: Protocol, mut bytes: &[u8], mut now: Instant) {
    let state = Cube::solved(Size::THREE);
    let first = match protocol {
        Protocol::QiYi => {
            Message::QiYi(QiYiReport { ticks: 0, state, moves: Vec::new(), is_solved: false })
        }
        Protocol::GoCube => Message::GoCubeState(state, [0; 6]),
        Protocol::Giiker => Message::Giiker(state, Vec::new()),
        _ => Message::State(0, state),
    };
    let (mut tracker, _) = tracker::start(protocol, &first).expect("the message holds a state");
    let (codec, mut outbox) = (Codec::new(protocol, "", MacAddress([1; 6])), Outbox::default());
    while let [wait, length, rest @ ..] = bytes {
        let packet;
        (packet, bytes) = rest.split_at(usize::from(*length).min(rest.len()));
        now += Duration::from_millis(u64::from(*wait).pow(2));
        while tracker.deadline().is_some_and(|deadline| deadline <= now) {
            tracker.on_deadline(&mut outbox);
        }
        for message in codec.decode(protocol.notifier().characteristic, &codec.seal(packet)) {
            tracker.receive(message, now, &mut outbox);
        }
    }
    while tracker.deadline().is_some() {
        tracker.on_deadline(&mut outbox);
    }
    outbox.requests.into_iter().for_each(|request| _ = codec.encode(request));
    let mut turns = Vec::new();
    for event in outbox.events {
        match event {
            CubeEvent::Turn(sensed) => turns.push(sensed),
            CubeEvent::State(state) => assert!(LegalCube::try_from(&state).is_ok()),
            CubeEvent::Lost(_) | CubeEvent::Delayed | CubeEvent::Battery(_) => {}
        }
    }
    assert!(turns.iter().all(|sensed| sensed.turn.amount != Amount::Half));
    assert_eq!(clock::fit(&turns).len(), turns.len());
}
