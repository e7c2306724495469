//! Flow control: keeps the app from sending faster than the terminal reads, so that a slow connection drops frames
//! instead of adding lag.
//!
//! There may be buffers of any size on the way to the screen, as with ssh. So after a large frame we send a query, and
//! hold the next frame until the terminal replies. That reply is the acknowledgement (ack), and its delay measures the
//! connection's rate. If the terminal never replies, a write that blocks is the only sign of a slow connection.

use std::time::{Duration, Instant};

use crate::context::ConnectionSpeed;

pub type Bytes = usize;
type BytesPerSecond = f32;

/// A frame smaller than this cannot hold anything up, and needs no ack.
const MIN_ACK_BYTES: Bytes = 2000;
/// From this rate up, there is room for animation and for sending a picture in one piece.
const FAST_RATE: BytesPerSecond = 400e3;
/// The rate that is assumed until one has been measured.
const DEFAULT_RATE: BytesPerSecond = 150e3;
/// On a slow connection, a frame's images may take about this long to send, which is how long a key may have to wait.
const MAX_KEY_DELAY: Duration = Duration::from_millis(100);
/// The size and time from which a frame is a reliable sample. Below them, the terminal's own delays dominate.
const MIN_SAMPLE: (Bytes, Duration) = (6000, Duration::from_millis(70));
/// A frame of this size does not fit in the operating system's buffers, so even a quick write is a measurement.
const EXCEEDS_BUFFERS: Bytes = 64_000;
/// Without replies, a slow rate cannot be measured again, so a measurement is forgotten after this long.
const RATE_LIFETIME: Duration = Duration::from_secs(60);
const MIN_TIMEOUT: Duration = Duration::from_millis(400);
/// A reply that takes longer than this counts as lost.
const MAX_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug, Default)]
pub struct FlowControl {
    /// The query that has not been answered yet.
    pending: Option<PendingQuery>,
    /// How many queries have had no reply, including any that timed out.
    unanswered: usize,
    /// The bytes sent without a query since the last reply. They may still be queued ahead of the next query.
    unacked_bytes: Bytes,
    /// The quickest reply so far. `None` until the terminal has replied.
    round_trip: Option<Duration>,
    measured: Option<(BytesPerSecond, Instant)>,
}

#[derive(Clone, Copy, Debug)]
struct PendingQuery {
    at: Instant,
    bytes: Bytes,
}

impl FlowControl {
    pub fn needs_ack(&self, bytes: Bytes) -> bool {
        bytes >= MIN_ACK_BYTES && self.round_trip.is_some() && self.pending.is_none()
    }

    /// Records that a query was sent at the end of a frame of this many bytes.
    pub fn on_query(&mut self, bytes: Bytes, at: Instant) {
        self.pending = Some(PendingQuery { at, bytes });
        self.unanswered += 1;
    }

    pub fn is_awaiting_reply(&self) -> bool {
        self.unanswered > 0
    }

    pub fn on_reply(&mut self, now: Instant) {
        self.unanswered = self.unanswered.saturating_sub(1);
        let Some(PendingQuery { at, bytes }) = self.pending.take() else { return };
        let elapsed = now.saturating_duration_since(at);
        match self.round_trip {
            Some(round_trip) => {
                self.unacked_bytes = 0;
                self.measure(bytes, elapsed.saturating_sub(round_trip), now);
            }
            // A quick write may only have filled a buffer, so a fast rate is dropped now that replies give better
            // evidence.
            None => _ = self.measured.take_if(|(rate, _)| *rate >= FAST_RATE),
        }
        self.round_trip = Some(self.round_trip.map_or(elapsed, |quickest| quickest.min(elapsed)));
    }

    /// Records how long it took to write a frame that had no query.
    pub fn on_write(&mut self, bytes: Bytes, elapsed: Duration, now: Instant) {
        self.unacked_bytes += bytes;
        if elapsed >= MIN_SAMPLE.1 || bytes >= EXCEEDS_BUFFERS && self.round_trip.is_none() {
            self.measure(bytes, elapsed, now);
        }
        if self.round_trip.is_none() {
            self.measured.take_if(|(_, at)| now > *at + RATE_LIFETIME);
        }
    }

    /// When to give up on the pending query. `None` if there is none.
    pub fn reply_deadline(&self) -> Option<Instant> {
        let PendingQuery { at, bytes } = self.pending?;
        let rate = self.rate().unwrap_or(DEFAULT_RATE).min(DEFAULT_RATE);
        let Some(round_trip) = self.round_trip else { return Some(at + MIN_TIMEOUT) };
        let expected = Duration::from_secs_f32((bytes + self.unacked_bytes) as f32 / rate);
        Some(at + (MIN_TIMEOUT + 2 * (expected + round_trip)).min(MAX_TIMEOUT))
    }

    /// The time until which the next frame waits for a reply. `None` if the frame may be sent now.
    pub fn busy_until(&self, now: Instant) -> Option<Instant> {
        self.reply_deadline().filter(|end| now < *end && self.round_trip.is_some())
    }

    /// How many bytes of images one frame may send. `None` if there is no limit.
    pub fn byte_budget(&self) -> Option<Bytes> {
        let rate = self.rate().or(self.round_trip.map(|_| DEFAULT_RATE))?;
        (rate < FAST_RATE).then_some((rate * MAX_KEY_DELAY.as_secs_f32()) as Bytes)
    }

    pub fn speed(&self) -> ConnectionSpeed {
        if self.rate().is_some_and(|rate| rate < FAST_RATE) {
            ConnectionSpeed::Slow
        } else {
            ConnectionSpeed::Fast
        }
    }

    fn rate(&self) -> Option<BytesPerSecond> {
        self.measured.map(|(rate, _)| rate)
    }

    fn measure(&mut self, bytes: Bytes, elapsed: Duration, now: Instant) {
        let rate = bytes as f32 / elapsed.as_secs_f32().max(1e-4);
        let is_reliable = bytes >= MIN_SAMPLE.0 && elapsed >= MIN_SAMPLE.1;
        if is_reliable || rate > self.rate().unwrap_or(FAST_RATE) {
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
    fn after_one_frame(round_trip: u64, frame: u64, start: Instant) -> FlowControl {
        let mut flow = FlowControl::default();
        flow.on_query(0, start);
        assert_eq!(flow.busy_until(start), None, "the first frame waits for nothing");
        flow.on_reply(after(round_trip, start));
        assert!(flow.needs_ack(20_000));
        flow.on_query(20_000, start);
        assert!(flow.busy_until(after(frame, start)).is_some());
        flow.on_reply(after(frame, start));
        flow
    }

    #[test]
    fn low_bandwidth_counts_as_slow_but_high_latency_does_not() {
        let start = Instant::now();
        let low_bandwidth = after_one_frame(10, 210, start);
        assert_eq!(low_bandwidth.speed(), ConnectionSpeed::Slow);
        assert!((9000..11_000).contains(&low_bandwidth.byte_budget().unwrap()));
        let high_latency = after_one_frame(200, 210, start);
        assert_eq!(
            (high_latency.speed(), high_latency.byte_budget()),
            (ConnectionSpeed::Fast, None)
        );
    }

    #[test]
    fn a_quick_first_write_does_not_prove_a_fast_connection() {
        let start = Instant::now();
        let mut flow = FlowControl::default();
        flow.on_query(0, start);
        flow.on_write(90_000, Duration::from_millis(1), start);
        flow.on_reply(after(5, start));
        assert!(flow.byte_budget().is_some_and(|budget| budget < 20_000));
        flow.on_query(5000, start);
        assert!(flow.busy_until(after(1000, start)).is_some(), "the first frame is still queued");
    }

    #[test]
    fn one_slow_frame_is_forgotten_and_a_lost_reply_times_out() {
        let start = Instant::now();
        let mut flow = after_one_frame(1, 300, start);
        flow.on_query(5000, start);
        flow.on_reply(after(3, start));
        assert_eq!(flow.speed(), ConnectionSpeed::Fast);
        flow.on_query(5000, start);
        assert_eq!(flow.busy_until(after(1000, start)), None);
        assert!(!flow.needs_ack(20_000));
    }
}
