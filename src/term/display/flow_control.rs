//! Flow control: keeps the app from sending faster than the terminal reads, so that a slow connection drops frames
//! instead of adding lag.
//!
//! There may be buffers of any size on the way to the screen, as with ssh. So after a large frame we send a query, and
//! hold the next frame until the terminal replies. That reply is the acknowledgement (ack), and its delay measures the
//! connection's rate. If the terminal never replies, a write that blocks is the only sign of a slow connection.

use std::time::{Duration, Instant};

use crate::context::Line;

pub type Bytes = usize;
type Rate = f32;

/// A frame smaller than this cannot hold anything up, and needs no ack.
const WORTH_A_RECEIPT: Bytes = 2000;
/// From this rate up, there is room for animation and for sending a picture in one piece.
const FAST: Rate = 400e3;
/// The rate that is assumed until one has been measured.
const UNTRIED: Rate = 150e3;
/// On a slow connection, a frame's images may take about this long to send, which is how long a key may have to wait.
const SHARE: Duration = Duration::from_millis(100);
/// The size and time from which a frame is a reliable sample. Below them, the terminal's own delays dominate.
const TELLING: (Bytes, Duration) = (6000, Duration::from_millis(70));
/// A frame of this size does not fit in the operating system's buffers, so even a quick write is a measurement.
const UNBUFFERED: Bytes = 64_000;
/// Without replies, a slow rate cannot be measured again, so a measurement is forgotten after this long.
const MEMORY: Duration = Duration::from_secs(60);
const LEAST_PATIENCE: Duration = Duration::from_millis(400);
/// A reply that takes longer than this counts as lost.
const MOST_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug, Default)]
pub struct Link {
    /// The query that has not been answered yet.
    owed: Option<Sent>,
    /// The bytes sent without a query since the last reply. They may still be queued ahead of the next query.
    unconfirmed: Bytes,
    /// The quickest reply so far. `None` until the terminal has replied.
    round_trip: Option<Duration>,
    measured: Option<(Rate, Instant)>,
}

#[derive(Clone, Copy, Debug)]
struct Sent {
    at: Instant,
    bytes: Bytes,
}

impl Link {
    pub fn wants_receipt(&self, bytes: Bytes) -> bool {
        bytes >= WORTH_A_RECEIPT && self.round_trip.is_some() && self.owed.is_none()
    }

    /// Records that a query was sent at the end of a frame of this many bytes.
    pub fn asked(&mut self, bytes: Bytes, at: Instant) {
        self.owed = Some(Sent { at, bytes });
    }

    pub fn answered(&mut self, now: Instant) {
        let Some(Sent { at, bytes }) = self.owed.take() else { return };
        let elapsed = now.saturating_duration_since(at);
        match self.round_trip {
            Some(round_trip) => {
                self.unconfirmed = 0;
                self.measure(bytes, elapsed.saturating_sub(round_trip), now);
            }
            // A quick write may only have filled a buffer, so a fast rate is dropped now that replies give better
            // evidence.
            None => _ = self.measured.take_if(|(rate, _)| *rate >= FAST),
        }
        self.round_trip = Some(self.round_trip.map_or(elapsed, |quickest| quickest.min(elapsed)));
    }

    /// Records how long it took to write a frame that had no query.
    pub fn wrote(&mut self, bytes: Bytes, elapsed: Duration, now: Instant) {
        self.unconfirmed += bytes;
        if elapsed >= TELLING.1 || bytes >= UNBUFFERED && self.round_trip.is_none() {
            self.measure(bytes, elapsed, now);
        }
        if self.round_trip.is_none() {
            self.measured.take_if(|(_, at)| now > *at + MEMORY);
        }
    }

    /// When to give up on the pending query. `None` if there is none.
    pub fn patience_ends(&self) -> Option<Instant> {
        let Sent { at, bytes } = self.owed?;
        let rate = self.rate().unwrap_or(UNTRIED).min(UNTRIED);
        let Some(round_trip) = self.round_trip else { return Some(at + LEAST_PATIENCE) };
        let expected = Duration::from_secs_f32((bytes + self.unconfirmed) as f32 / rate);
        Some(at + (LEAST_PATIENCE + 2 * (expected + round_trip)).min(MOST_PATIENCE))
    }

    /// The time until which the next frame waits for a reply. `None` if the frame may be sent now.
    pub fn busy_until(&self, now: Instant) -> Option<Instant> {
        self.patience_ends().filter(|end| now < *end && self.round_trip.is_some())
    }

    /// How many bytes of images one frame may send. `None` if there is no limit.
    pub fn allowance(&self) -> Option<Bytes> {
        let rate = self.rate().or(self.round_trip.map(|_| UNTRIED))?;
        (rate < FAST).then_some((rate * SHARE.as_secs_f32()) as Bytes)
    }

    pub fn line(&self) -> Line {
        if self.rate().is_some_and(|rate| rate < FAST) { Line::Slow } else { Line::Fast }
    }

    fn rate(&self) -> Option<Rate> {
        self.measured.map(|(rate, _)| rate)
    }

    fn measure(&mut self, bytes: Bytes, elapsed: Duration, now: Instant) {
        let rate = bytes as f32 / elapsed.as_secs_f32().max(1e-4);
        let is_reliable = bytes >= TELLING.0 && elapsed >= TELLING.1;
        if is_reliable || rate > self.rate().unwrap_or(FAST) {
            self.measured = Some((rate, now));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(milliseconds: u64, start: Instant) -> Instant {
        start + Duration::from_millis(milliseconds)
    }

    /// A terminal that replied to the startup queries in `round_trip` ms, and to a frame of 20 kB in `frame` ms.
    fn after_one_frame(round_trip: u64, frame: u64, start: Instant) -> Link {
        let mut flow = Link::default();
        flow.asked(0, start);
        assert_eq!(flow.busy_until(start), None, "the first frame waits for nothing");
        flow.answered(after(round_trip, start));
        assert!(flow.wants_receipt(20_000));
        flow.asked(20_000, start);
        assert!(flow.busy_until(after(frame, start)).is_some());
        flow.answered(after(frame, start));
        flow
    }

    #[test]
    fn low_bandwidth_counts_as_slow_but_high_latency_does_not() {
        let start = Instant::now();
        let low_bandwidth = after_one_frame(10, 210, start);
        assert_eq!(low_bandwidth.line(), Line::Slow);
        assert!((9000..11_000).contains(&low_bandwidth.allowance().unwrap()));
        let high_latency = after_one_frame(200, 210, start);
        assert_eq!((high_latency.line(), high_latency.allowance()), (Line::Fast, None));
    }

    #[test]
    fn a_quick_first_write_does_not_prove_a_fast_connection() {
        let start = Instant::now();
        let mut flow = Link::default();
        flow.asked(0, start);
        flow.wrote(90_000, Duration::from_millis(1), start);
        flow.answered(after(5, start));
        assert!(flow.allowance().is_some_and(|budget| budget < 20_000));
        flow.asked(5000, start);
        assert!(flow.busy_until(after(1000, start)).is_some(), "the first frame is still queued");
    }

    #[test]
    fn one_slow_frame_is_forgotten_and_a_lost_reply_times_out() {
        let start = Instant::now();
        let mut flow = after_one_frame(1, 300, start);
        flow.asked(5000, start);
        flow.answered(after(3, start));
        assert_eq!(flow.line(), Line::Fast);
        flow.asked(5000, start);
        assert_eq!(flow.busy_until(after(1000, start)), None);
        assert!(!flow.wants_receipt(20_000));
    }
}
