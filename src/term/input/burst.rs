//! Groups keys that arrive faster than anyone types into bursts.
//!
//! Windows, and any terminal without bracketed paste, delivers a paste as keys. The app gets them together, since it
//! must see them all to tell a paste from a hand that lands on the keyboard.

use std::time::{Duration, Instant};

use crate::app::{Input, Keystroke};
use crate::cube::notation::MAX_BYTES;
use crate::term::LoopEvent;

/// Keys that are at most this far apart form one burst. Every key that types text waits this long to reach the app.
const MAX_GAP: Duration = Duration::from_millis(8);
/// A long paste may arrive in pieces, so a burst of at least `LONG_BURST` keys survives a longer pause.
const MAX_GAP_IN_LONG_BURST: Duration = Duration::from_millis(40);
const LONG_BURST: usize = 16;

#[derive(Default)]
pub struct BurstBuffer {
    keys: Vec<Keystroke>,
    /// Key releases that arrived during the burst. They must not reach the app before the presses.
    releases: Vec<LoopEvent>,
}

impl BurstBuffer {
    /// How long to wait for another event before calling `flush`.
    pub fn timeout(&self) -> Duration {
        match self.keys.len() {
            0 => Duration::MAX,
            1..LONG_BURST => MAX_GAP,
            LONG_BURST.. => MAX_GAP_IN_LONG_BURST,
        }
    }

    /// Returns the events that are ready for the app.
    pub fn push(&mut self, event: LoopEvent) -> Vec<LoopEvent> {
        match event {
            LoopEvent::Input(Input::Key(key), at) if key.as_text().is_some() => {
                let ready = if self.has_ended(at) { self.flush() } else { Vec::new() };
                self.keys.push(Keystroke { key, at });
                ready
            }
            LoopEvent::Input(Input::Release(_), _) if !self.keys.is_empty() => {
                self.releases.push(event);
                Vec::new()
            }
            LoopEvent::Reply(..) => vec![event],
            other => self.flush().into_iter().chain([other]).collect(),
        }
    }

    fn has_ended(&self, now: Instant) -> bool {
        let is_paused = |last: &Keystroke| now.saturating_duration_since(last.at) > self.timeout();
        self.keys.len() > MAX_BYTES || self.keys.last().is_some_and(is_paused)
    }

    pub fn flush(&mut self) -> Vec<LoopEvent> {
        let keys = std::mem::take(&mut self.keys);
        let pressed = match keys[..] {
            [] => None,
            [Keystroke { key, at }] => Some(LoopEvent::Input(Input::Key(key), at)),
            [.., Keystroke { at, .. }] => Some(LoopEvent::Input(Input::Burst(keys), at)),
        };
        pressed.into_iter().chain(self.releases.drain(..)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Key;

    /// Presses and releases a key at each of these times, in ms. Returns the number of keys in each resulting event.
    fn lengths(times: impl IntoIterator<Item = u64>) -> Vec<usize> {
        let start = Instant::now();
        let mut buffer = BurstBuffer::default();
        let mut ready = Vec::new();
        for at in times.into_iter().map(|ms| start + Duration::from_millis(ms)) {
            ready.extend(buffer.push(LoopEvent::Input(Input::Key(Key::Char('R')), at)));
            ready.extend(buffer.push(LoopEvent::Input(Input::Release(Key::Char('R')), at)));
        }
        ready.extend(buffer.flush());
        let length = |event| match event {
            LoopEvent::Input(Input::Key(_), _) => Some(1),
            LoopEvent::Input(Input::Burst(keys), _) => Some(keys.len()),
            _release => None,
        };
        ready.into_iter().filter_map(length).collect()
    }

    #[test]
    fn keys_are_gathered_only_while_they_come_faster_than_typing() {
        assert_eq!(lengths([0, 30, 60]), [1, 1, 1]);
        assert_eq!(lengths([0, 1, 2, 30, 31]), [3, 2]);
        assert_eq!(lengths((0..20).chain(50..60).chain([200])), [30, 1]);
    }
}
