//! A mat's packet: a status letter, the digits of the time, a checksum and a line end. `I108169Y` is 1:08.169.

use std::time::Duration;

/// Reset or idle, running, stopped, the left hand, the right hand, both hands, and ready.
pub const STATUSES: &[u8] = b"I SLRCA";
pub const RUNNING: u8 = b' ';
pub const LINE_END: &[u8] = b"\n\r";
/// The second generation shows hundredths, and later ones thousandths.
pub const DIGIT_COUNTS: [usize; 2] = [6, 5];
/// The milliseconds that each digit counts.
const PLACES: [u64; 6] = [60_000, 10_000, 1000, 100, 10, 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packet {
    pub status: u8,
    pub time: Duration,
}

/// `digits` must be ASCII digits, and at most six.
pub fn checksum(digits: &[u8]) -> u8 {
    64 + digits.iter().map(|digit| digit - b'0').sum::<u8>()
}

/// The levels of a serial line that sends these bytes. Each has a low start bit, eight bits and a high stop bit.
pub fn line_levels(bytes: &[u8]) -> impl Iterator<Item = bool> {
    let frame = |&byte: &u8| (0..10).map(move |bit| (0x200 | u16::from(byte) << 1) >> bit & 1 == 1);
    bytes.iter().flat_map(frame)
}

impl Packet {
    /// Parses the packet with which `line` ends, without its line end. Noise may come before it.
    pub fn parse(line: &[u8]) -> Option<Packet> {
        DIGIT_COUNTS.into_iter().find_map(|count| {
            let [status, digits @ .., sum] = line.get(line.len().checked_sub(count + 2)?..)? else {
                return None;
            };
            let is_valid = STATUSES.contains(status)
                && digits.iter().all(u8::is_ascii_digit)
                && digits[1] < b'6'
                && checksum(digits) == *sum;
            let terms = digits.iter().zip(PLACES).map(|(digit, ms)| u64::from(digit - b'0') * ms);
            is_valid.then(|| Packet { status: *status, time: Duration::from_millis(terms.sum()) })
        })
    }

    pub fn to_bytes(self) -> Vec<u8> {
        let (seconds, ms) = (self.time.as_secs(), self.time.subsec_millis());
        let digits = format!("{}{:02}{ms:03}", seconds / 60, seconds % 60).into_bytes();
        [&[self.status], &digits[..], &[checksum(&digits)], LINE_END].concat()
    }
}

/// Finds the packets in a stream of bytes.
#[derive(Default)]
pub struct PacketReader {
    /// The latest bytes, as many as a packet has before its line end.
    line: [u8; 8],
}

impl PacketReader {
    pub fn push(&mut self, byte: u8) -> Option<Packet> {
        if LINE_END.contains(&byte) {
            return Packet::parse(&std::mem::take(&mut self.line));
        }
        self.line.rotate_left(1);
        self.line[self.line.len() - 1] = byte;
        None
    }
}
