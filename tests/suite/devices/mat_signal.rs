//! A Stackmat's packets, and the sound that they make at a microphone socket.

use std::f64::consts::TAU;
use std::path::Path;

use hound::{SampleFormat, WavSpec, WavWriter};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const PERIOD_SECONDS: f64 = 0.132;
/// Each packet starts this far into its period, so that even the first has an idle line before its first edge.
const LEAD_SECONDS: f64 = 0.02;
const SAG_DELAY_SECONDS: f64 = 0.010;
const SAG_SECONDS: f64 = 0.005;

/// What the cable and the sound card do to the signal.
pub struct Line {
    pub sample_rate: u32,
    pub baud: f32,
    pub is_inverted: bool,
    /// The height of a zero bit, where 1 is full scale.
    pub gain: f32,
    /// The peak of the white noise, relative to `gain`. It is the same on every run.
    pub noise: f32,
    /// The corner of the filter with which a sound card removes DC, or 0 for none.
    pub high_pass_hz: f32,
    /// Imitates an overdriven input: bits are clipped at `gain` on both sides of zero, and the idle level falls back
    /// to zero 10 ms after a packet.
    pub sags: bool,
}

impl Default for Line {
    fn default() -> Line {
        Line {
            sample_rate: 44100,
            baud: 1200.0,
            is_inverted: false,
            gain: 0.5,
            noise: 0.0,
            high_pass_hz: 0.0,
            sags: false,
        }
    }
}

/// A packet of six digits, which shows thousandths.
pub fn packet(status: char, ms: u32) -> Vec<u8> {
    frame(status, &digits(ms))
}

/// A packet of five digits, which shows hundredths.
pub fn gen2_packet(status: char, ms: u32) -> Vec<u8> {
    frame(status, &digits(ms)[..5])
}

fn digits(ms: u32) -> [u8; 6] {
    let seconds = ms / 1000 % 60;
    [ms / 60_000, seconds / 10, seconds, ms / 100, ms / 10, ms].map(|number| (number % 10) as u8)
}

fn frame(status: char, digits: &[u8]) -> Vec<u8> {
    let mut frame = vec![u8::try_from(status).unwrap()];
    frame.extend(digits.iter().map(|digit| b'0' + digit));
    frame.extend([64 + digits.iter().sum::<u8>(), b'\n', b'\r']);
    frame
}

/// The sound of a packet every 132 ms. An empty packet is 132 ms of silence.
pub fn sound(packets: &[Vec<u8>], line: &Line) -> Vec<i16> {
    let fits = |packet: &Vec<u8>| LEAD_SECONDS + duration(packet, line) <= PERIOD_SECONDS;
    assert!(packets.iter().all(fits), "a packet is too long for its period at {} baud", line.baud);
    let rate = f64::from(line.sample_rate);
    let gain = f64::from(if line.is_inverted { -line.gain } else { line.gain });
    let charge_rate = 1.0 - (-TAU * f64::from(line.high_pass_hz) / rate).exp();
    let mut charge = 0.0;
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let sample = |index: usize| {
        let periods = index as f64 / rate / PERIOD_SECONDS;
        let level = level(
            &packets[periods as usize],
            periods.fract() * PERIOD_SECONDS - LEAD_SECONDS,
            line,
        );
        charge += (level - charge) * charge_rate;
        let signal = (level - charge).clamp(-1.0, 1.0)
            + f64::from(line.noise) * random.random_range(-1.0..1.0);
        // The cast saturates, as a sound card does.
        (signal * gain * f64::from(i16::MAX)).round() as i16
    };
    (0..(packets.len() as f64 * PERIOD_SECONDS * rate).round() as usize).map(sample).collect()
}

/// Each byte has a start bit and a stop bit.
fn duration(packet: &[u8], line: &Line) -> f64 {
    (10 * packet.len()) as f64 / f64::from(line.baud)
}

/// The level `seconds` after a packet starts. A mat drives the line high for a zero, the opposite of a UART.
fn level(packet: &[u8], seconds: f64, line: &Line) -> f64 {
    if packet.is_empty() || seconds < 0.0 {
        return 0.0;
    }
    let low = if line.sags { -1.0 } else { 0.0 };
    let bit = (seconds * f64::from(line.baud)) as usize;
    let Some(&byte) = packet.get(bit / 10) else {
        let sagged = (seconds - duration(packet, line) - SAG_DELAY_SECONDS) / SAG_SECONDS;
        return low * (1.0 - sagged.clamp(0.0, 1.0));
    };
    let framed = 1 << 9 | u16::from(byte) << 1;
    if framed >> (bit % 10) & 1 == 0 { 1.0 } else { low }
}

pub fn write_wav(path: &Path, samples: &[i16], sample_rate: u32) {
    let spec =
        WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut writer = WavWriter::create(path, spec).unwrap();
    samples.iter().for_each(|&sample| writer.write_sample(sample).unwrap());
    writer.finalize().unwrap();
}
