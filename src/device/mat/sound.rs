//! Turns the sound of a mat's 1200-baud signal into packets, and back.
//!
//! A sound card may invert the signal, and lets its level drift towards zero. So only sudden steps are trusted, and one
//! receiver listens for each polarity.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::BAUD;
use super::packet::{Packet, PacketReader, line_levels};

pub type Sample = i16;

pub const SAMPLE_RATES: RangeInclusive<u32> = 8000..=384_000;
/// A step counts if it is at least this fraction of the largest recent one.
const THRESHOLD: f32 = 1.0 / 3.0;
/// The largest step fades over about this many seconds, so that a click does not hide the signal for long.
const PEAK_SECONDS: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoundFormat {
    pub rate: u32,
    pub channels: u16,
}

impl SoundFormat {
    pub const MONO: SoundFormat = SoundFormat { rate: 44_100, channels: 1 };

    pub fn samples_per_second(self) -> u64 {
        u64::from(self.rate) * u64::from(self.channels)
    }

    pub fn duration(self, samples: u64) -> Duration {
        Duration::from_micros(samples * 1_000_000 / self.samples_per_second())
    }
}

pub struct Demodulator {
    samples_per_bit: f32,
    /// The last half of a bit. A step is the difference between the sums of its two halves, which evens out noise.
    window: VecDeque<i32>,
    step: i32,
    peak: f32,
    peak_decay: f32,
    /// The direction of the step that is under way, or 0.
    direction: i32,
    receivers: [Uart; 2],
}

impl Demodulator {
    pub fn new(rate: u32) -> Demodulator {
        let samples_per_bit = rate as f32 / BAUD as f32;
        Demodulator {
            samples_per_bit,
            window: vec![0; 2 * (samples_per_bit / 4.0).round().max(1.0) as usize].into(),
            step: 0,
            peak: 0.0,
            peak_decay: 1.0 - 1.0 / (PEAK_SECONDS * rate as f32),
            direction: 0,
            receivers: Default::default(),
        }
    }

    pub fn push(&mut self, sample: Sample) -> Option<Packet> {
        let middle = self.window[self.window.len() / 2];
        self.step += i32::from(sample) - 2 * middle + self.window.pop_front()?;
        self.window.push_back(sample.into());
        let size = self.step.abs() as f32;
        // The floor keeps the peak from fading into numbers that are slow to compute with.
        self.peak = (self.peak * self.peak_decay).max(size).max(1.0);
        let direction = if size > THRESHOLD * self.peak { self.step.signum() } else { 0 };
        let is_new = std::mem::replace(&mut self.direction, direction) != direction;
        let is_rising = (is_new && direction != 0).then_some(direction > 0);
        let [upright, inverted] = &mut self.receivers;
        let packet = upright.push(is_rising, self.samples_per_bit);
        packet.or(inverted.push(is_rising.map(|is_rising| !is_rising), self.samples_per_bit))
    }
}

/// A serial receiver for eight data bits and no parity.
#[derive(Default)]
struct Uart {
    level: bool,
    /// `None` between bytes.
    frame: Option<Frame>,
    packets: PacketReader,
}

#[derive(Default)]
struct Frame {
    /// The samples since the start bit's edge.
    samples: f32,
    bits_read: u8,
    bits: u16,
}

impl Uart {
    /// Takes one sample's worth of time. `edge` is the new level, if the signal has just stepped.
    fn push(&mut self, edge: Option<bool>, samples_per_bit: f32) -> Option<Packet> {
        self.level = edge.unwrap_or(self.level);
        if edge == Some(false) {
            self.frame.get_or_insert_default();
        }
        let frame = self.frame.as_mut()?;
        frame.samples += 1.0;
        if frame.samples < (f32::from(frame.bits_read) + 0.5) * samples_per_bit {
            return None;
        }
        frame.bits |= u16::from(self.level) << frame.bits_read;
        frame.bits_read += 1;
        // A start bit that is over already was only a spike.
        let frame = self.frame.take_if(|frame| frame.bits_read == 10 || frame.bits & 1 == 1)?;
        let is_framed = frame.bits & 0x201 == 0x200;
        self.packets.push(if is_framed { (frame.bits >> 1) as u8 } else { 0 })
    }
}

/// The sound of these bytes, in [`SoundFormat::MONO`], with an idle line before and after them.
pub fn modulate(bytes: &[u8]) -> impl Iterator<Item = Sample> {
    const IDLE: [bool; 10] = [true; 10];
    let levels: Vec<bool> = IDLE.into_iter().chain(line_levels(bytes)).chain(IDLE).collect();
    let bit_at = |sample: usize| sample * BAUD as usize / SoundFormat::MONO.rate as usize;
    (0..).map_while(move |sample| {
        Some(if *levels.get(bit_at(sample))? { 0 } else { Sample::MAX / 2 })
    })
}
