//! Keeps the app from sending faster than the terminal takes, so that a slow line costs frames and not time.
//!
//! Between here and the screen lie buffers of any size, as with ssh. So a large frame ends in a question, and the
//! next waits for its answer. For a terminal that answers nothing, a write that blocks is the only sign.

use std::time::{Duration, Instant};

use crate::app::Line;

pub type Bytes = usize;
/// Bytes a second.
type Rate = f32;

/// A smaller frame holds nothing up.
const WORTH_A_RECEIPT: Bytes = 2000;
/// From this rate there is room for animation, and for a picture in one piece.
const FAST: Rate = 400e3;
/// Assumed until there is a measurement.
const UNTRIED: Rate = 150e3;
/// On a slow line, a key waits for at most this much of a picture.
const SHARE: Duration = Duration::from_millis(100);
/// A frame that is smaller or quicker says more about the terminal's moods than about the line.
const TELLING: (Bytes, Duration) = (6000, Duration::from_millis(70));
/// More than the system's own buffers hold.
const UNBUFFERED: Bytes = 64_000;
/// A slow rate that cannot be measured again is forgotten after this.
const MEMORY: Duration = Duration::from_secs(60);
const LEAST_PATIENCE: Duration = Duration::from_millis(400);
/// An answer that takes longer than this is lost.
const MOST_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug, Default)]
pub struct Link {
    /// The question that is still to be answered.
    owed: Option<Sent>,
    /// Sent without a question since the last answer, and so perhaps ahead of the next one.
    unconfirmed: Bytes,
    /// The quickest answer. `None` while there has been none.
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

    /// A question has gone out after this many bytes.
    pub fn asked(&mut self, bytes: Bytes, at: Instant) {
        self.owed = Some(Sent { at, bytes });
    }

    pub fn answered(&mut self, now: Instant) {
        let Some(Sent { at, bytes }) = self.owed.take() else { return };
        let took = now.saturating_duration_since(at);
        match self.round_trip {
            Some(round_trip) => {
                self.unconfirmed = 0;
                self.measure(bytes, took.saturating_sub(round_trip), now);
            }
            // A quick write may only have filled a buffer, and from now on there is better evidence.
            None => _ = self.measured.take_if(|(rate, _)| *rate >= FAST),
        }
        self.round_trip = Some(self.round_trip.map_or(took, |quickest| quickest.min(took)));
    }

    /// A frame without a question took this long to write.
    pub fn wrote(&mut self, bytes: Bytes, took: Duration, now: Instant) {
        self.unconfirmed += bytes;
        if took >= TELLING.1 || bytes >= UNBUFFERED && self.round_trip.is_none() {
            self.measure(bytes, took, now);
        }
        if self.round_trip.is_none() {
            self.measured.take_if(|(_, at)| now > *at + MEMORY);
        }
    }

    /// When to stop waiting for an answer, if one is owed.
    pub fn patience_ends(&self) -> Option<Instant> {
        let Sent { at, bytes } = self.owed?;
        let rate = self.rate().unwrap_or(UNTRIED).min(UNTRIED);
        let Some(round_trip) = self.round_trip else { return Some(at + LEAST_PATIENCE) };
        let expected = Duration::from_secs_f32((bytes + self.unconfirmed) as f32 / rate);
        Some(at + (LEAST_PATIENCE + 2 * (expected + round_trip)).min(MOST_PATIENCE))
    }

    /// When the next frame may go at the latest. `None` if it may go now.
    pub fn busy_until(&self, now: Instant) -> Option<Instant> {
        self.patience_ends().filter(|end| now < *end && self.round_trip.is_some())
    }

    /// For the pictures of one frame. `None` if there is no limit.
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

    fn measure(&mut self, bytes: Bytes, took: Duration, now: Instant) {
        let rate = bytes as f32 / took.as_secs_f32().max(1e-4);
        let is_telling = bytes >= TELLING.0 && took >= TELLING.1;
        if is_telling || rate > self.rate().unwrap_or(FAST) {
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

    /// One that has answered the first questions in `round_trip` ms, and a frame of 20 kB in `frame` ms.
    fn link(round_trip: u64, frame: u64, start: Instant) -> Link {
        let mut link = Link::default();
        link.asked(0, start);
        assert_eq!(link.busy_until(start), None, "the first frame waits for nothing");
        link.answered(after(round_trip, start));
        assert!(link.wants_receipt(20_000));
        link.asked(20_000, start);
        assert!(link.busy_until(after(frame, start)).is_some());
        link.answered(after(frame, start));
        link
    }

    #[test]
    fn a_thin_line_is_slow_and_a_long_one_is_not() {
        let start = Instant::now();
        let thin = link(10, 210, start);
        assert_eq!(thin.line(), Line::Slow);
        assert!((9000..11_000).contains(&thin.allowance().unwrap()));
        let long = link(200, 210, start);
        assert_eq!((long.line(), long.allowance()), (Line::Fast, None));
    }

    #[test]
    fn a_first_frame_that_a_buffer_swallowed_proves_nothing() {
        let start = Instant::now();
        let mut link = Link::default();
        link.asked(0, start);
        link.wrote(90_000, Duration::from_millis(1), start);
        link.answered(after(5, start));
        assert!(link.allowance().is_some_and(|allowance| allowance < 20_000));
        link.asked(5000, start);
        assert!(link.busy_until(after(1000, start)).is_some(), "it is still ahead of the answer");
    }

    #[test]
    fn a_hiccup_is_forgotten_and_a_lost_answer_is_not_waited_for() {
        let start = Instant::now();
        let mut link = link(1, 300, start);
        link.asked(5000, start);
        link.answered(after(3, start));
        assert_eq!(link.line(), Line::Fast);
        link.asked(5000, start);
        assert_eq!(link.busy_until(after(1000, start)), None);
        assert!(!link.wants_receipt(20_000));
    }
}
