//! Plays a recording through the same decoders as a live device.

use std::time::{Duration, Instant};

use super::address::{self, ManufacturerData};
use super::connection::CubeConnection;
use super::event::{DeviceEvent, RecordingError};
use super::mat::{MatConnection, Sample, SoundDecoder, SoundFormat};
use super::recording::{CubeRecording, Direction, Recording, Traffic};

/// An event, and when it happened.
pub type TimedEvent = (DeviceEvent, Instant);

/// Returns the events of a recording that begins at `start`. `name` is what a mat is called.
pub fn events(
    recording: &Recording,
    name: &str,
    start: Instant,
) -> Result<Vec<TimedEvent>, RecordingError> {
    let (events, if_silent) = match recording {
        Recording::Cube(recording) => (cube_events(recording, start), RecordingError::WrongKey),
        Recording::Sound(format, samples) => {
            (mat_events(*format, samples, name, start), RecordingError::NoSignal)
        }
    };
    let has_connected = events.iter().any(|(event, _)| matches!(event, DeviceEvent::Connected(..)));
    if has_connected { Ok(events) } else { Err(if_silent) }
}

fn cube_events(recording: &CubeRecording, start: Instant) -> Vec<TimedEvent> {
    let CubeRecording { name, address, protocol, traffic } = recording;
    let addresses = address::candidates(name, *address, &ManufacturerData::new());
    let connect = || CubeConnection::new(name, *protocol, &addresses, None, start);
    let first = traffic.first().map_or(Duration::ZERO, |(at, _)| *at);
    let (mut connection, mut events, mut now) = (connect(), Vec::new(), start);
    let mut collect = |connection: &mut CubeConnection, at: Instant, last: Option<DeviceEvent>| {
        events.extend(
            connection.take_output().events.into_iter().chain(last).map(|event| (event, at)),
        );
    };
    for (at, entry) in traffic {
        now = now.max(start.checked_add(at.saturating_sub(first)).unwrap_or(now));
        // Nobody hears our greetings, so they must not time out.
        while let Some(due) =
            connection.deadline().filter(|due| *due < now && connection.is_connected())
        {
            connection.poll(due);
            collect(&mut connection, due, None);
        }
        match entry {
            Traffic::Packet(Direction::Write, ..) => {}
            Traffic::Packet(_, endpoint, packet) => {
                connection.receive(endpoint.characteristic, packet, now);
                collect(&mut connection, now, None);
            }
            Traffic::Disconnected => {
                connection.finish();
                collect(&mut connection, now, Some(DeviceEvent::Disconnected));
                connection = connect();
            }
        }
    }
    connection.finish();
    collect(&mut connection, now, None);
    events
}

fn mat_events(
    format: SoundFormat,
    samples: &[Sample],
    name: &str,
    start: Instant,
) -> Vec<TimedEvent> {
    let (mut mat, mut decoder) = (MatConnection::new(name), SoundDecoder::new(format));
    let mut events = Vec::new();
    let mut chunks = samples.chunks(format.rate as usize / 100).peekable();
    while let Some(chunk) = chunks.next() {
        decoder.feed(chunk, &mut mat);
        if chunks.peek().is_none() {
            mat.finish();
        }
        events
            .extend(mat.take_events().into_iter().map(|event| (event, start + decoder.elapsed())));
    }
    events
}
