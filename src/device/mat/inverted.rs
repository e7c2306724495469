//! Reads a mat through a serial adapter that lacks an inverter.
//!
//! The adapter then takes the wrong edges for start bits, and delivers other bytes than were sent. No two packets give
//! the same bytes, though, so we search for the packet that the adapter would have misread in this way.

use super::packet::{DIGIT_COUNTS, LINE_END, Packet, STATUSES, checksum, line_levels};

/// A packet is never misread as more bytes than this.
const MAX_BYTES: usize = 10;

#[derive(Default)]
pub struct InvertedReader {
    received: Vec<u8>,
}

impl InvertedReader {
    /// The idle line between two packets looks like a break to the adapter, which reports it as a zero.
    pub fn push(&mut self, byte: u8) -> Option<Packet> {
        if byte != 0 {
            self.received.extend((self.received.len() <= MAX_BYTES).then_some(byte));
            return None;
        }
        let received = std::mem::take(&mut self.received);
        STATUSES.iter().find_map(|&status| complete(vec![status], &received))
    }
}

/// Finds the packet that starts with `sent`, and is misread as `received`.
fn complete(sent: Vec<u8>, received: &[u8]) -> Option<Packet> {
    if !received.starts_with(&misread(&sent)) {
        return None;
    }
    let digits = &sent[1..];
    if DIGIT_COUNTS.contains(&digits.len()) {
        let line = [&sent[..], &[checksum(digits)]].concat();
        if misread(&[&line, LINE_END].concat()) == received {
            return Packet::parse(&line);
        }
    }
    let mut next_digits = (b'0'..=b'9').filter(|_| digits.len() < DIGIT_COUNTS[0]);
    next_digits.find_map(|digit| complete([&sent[..], &[digit]].concat(), received))
}

/// The whole bytes that an adapter reads while these are sent, one straight after another, on an inverted line.
fn misread(sent: &[u8]) -> Vec<u8> {
    let levels: Vec<bool> = line_levels(sent).map(|level| !level).collect();
    let (mut bytes, mut index) = (Vec::new(), 1);
    while let Some([before, start, data @ ..]) = levels.get(index - 1..index + 9) {
        if *before && !start {
            bytes.push(data.iter().rfold(0, |byte, &level| byte << 1 | u8::from(level)));
            index += 9;
        }
        index += 1;
    }
    bytes
}
