//! Stackmat timers and their relatives, as pure code: sound becomes bytes, bytes become packets, and packets become events.

mod inverted;
mod packet;
mod sound;
mod tracker;

use std::time::Duration;

pub use sound::{SAMPLE_RATES, Sample, SoundFormat, modulate};

use self::packet::{Packet, PacketReader};
use self::sound::Demodulator;
use self::tracker::MatTracker;
use super::event::{DeviceEvent, DeviceKind, DeviceName};

pub const BAUD: u32 = 1200;
/// A mat sends about eight packets a second. One that sends none for this long is off or unplugged.
const SILENCE: Duration = Duration::from_millis(1500);
/// No mat sends packets this close together, so they are one packet that was heard on two channels.
const MIN_PACKET_INTERVAL: Duration = Duration::from_millis(40);

/// Follows one mat. Times are counted from any fixed moment, such as the start of a recording.
pub struct MatConnection {
    name: DeviceName,
    tracker: MatTracker,
    /// `None` while the mat is silent.
    last_heard: Option<Duration>,
    events: Vec<DeviceEvent>,
}

impl MatConnection {
    pub fn new(name: &str) -> MatConnection {
        let tracker = MatTracker::default();
        MatConnection { name: name.into(), tracker, last_heard: None, events: Vec::new() }
    }

    pub fn take_events(&mut self) -> Vec<DeviceEvent> {
        std::mem::take(&mut self.events)
    }

    fn receive(&mut self, packet: Packet, now: Duration) {
        if self.last_heard.replace(now).is_none() {
            self.events.push(DeviceEvent::Connected(DeviceKind::Mat, self.name.clone()));
        }
        self.events.extend(self.tracker.receive(packet).into_iter().map(DeviceEvent::Mat));
    }

    /// Notices that the mat has fallen silent.
    pub fn poll(&mut self, now: Duration) {
        if self.last_heard.take_if(|heard| now > *heard + SILENCE).is_some() {
            self.finish();
            self.events.push(DeviceEvent::Disconnected);
        }
    }

    /// Call this when no more packets will come.
    pub fn finish(&mut self) {
        self.events.extend(self.tracker.on_silence().map(DeviceEvent::Mat));
    }
}

/// Reads a mat's packets from a serial port, whose line may be inverted.
#[derive(Default)]
pub struct SerialDecoder {
    upright: PacketReader,
    inverted: inverted::InvertedReader,
}

impl SerialDecoder {
    /// Returns the bytes of the packets that were found, as the mat sent them.
    pub fn feed(&mut self, bytes: &[u8], now: Duration, mat: &mut MatConnection) -> Vec<Vec<u8>> {
        let read = |&byte| self.upright.push(byte).or(self.inverted.push(byte));
        let packets: Vec<Packet> = bytes.iter().filter_map(read).collect();
        packets.iter().for_each(|&packet| mat.receive(packet, now));
        mat.poll(now);
        packets.into_iter().map(Packet::to_bytes).collect()
    }
}

/// Reads a mat's packets from sound. The signal may be on either of the first two channels, and either way up.
pub struct SoundDecoder {
    format: SoundFormat,
    channels: Vec<Demodulator>,
    /// Counts the samples of all channels.
    sample_count: u64,
}

impl SoundDecoder {
    pub fn new(format: SoundFormat) -> SoundDecoder {
        let channels = (0..format.channels.min(2)).map(|_| Demodulator::new(format.rate)).collect();
        SoundDecoder { format, channels, sample_count: 0 }
    }

    /// The length of the sound so far.
    pub fn elapsed(&self) -> Duration {
        self.format.duration(self.sample_count)
    }

    /// The samples of the channels take turns.
    pub fn feed(&mut self, samples: &[Sample], mat: &mut MatConnection) {
        for &sample in samples {
            let channel = (self.sample_count % u64::from(self.format.channels)) as usize;
            self.sample_count += 1;
            if let Some(packet) = self.channels.get_mut(channel).and_then(|it| it.push(sample)) {
                let now = self.elapsed();
                mat.poll(now);
                if mat.last_heard.is_none_or(|heard| now >= heard + MIN_PACKET_INTERVAL) {
                    mat.receive(packet, now);
                }
            }
        }
        mat.poll(self.elapsed());
    }
}
