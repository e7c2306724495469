//! Gathers keys that come faster than anyone types.
//!
//! Windows, and any terminal without bracketed paste, delivers a paste as keys. The app is given them together, since
//! it must see all of them to tell a paste from a hand that lands on the keyboard.

use std::time::{Duration, Instant};

use crate::app::{Input, Keystroke};
use crate::cube::notation::MAX_BYTES;
use crate::term::Message;

/// Keys that are closer than this belong together. Every key waits this long before the app sees it.
const GAP: Duration = Duration::from_millis(8);
/// A long paste may come in pieces, so after `LONG` keys the burst outlasts a longer pause.
const GAP_IN_LONG: Duration = Duration::from_millis(40);
const LONG: usize = 16;

#[derive(Default)]
pub struct BurstBuffer {
    keys: Vec<Keystroke>,
    /// Those that came among the keys, and must not reach the app before them.
    releases: Vec<Message>,
}

impl BurstBuffer {
    /// How long to wait for more before `flush`.
    pub fn timeout(&self) -> Duration {
        match self.keys.len() {
            0 => Duration::MAX,
            1..LONG => GAP,
            LONG.. => GAP_IN_LONG,
        }
    }

    /// Returns the messages that are ready for the app.
    pub fn push(&mut self, message: Message) -> Vec<Message> {
        match message {
            Message::Input(Input::Key(key), at) if key.as_text().is_some() => {
                let ready = if self.has_ended(at) { self.flush() } else { Vec::new() };
                self.keys.push(Keystroke { key, at });
                ready
            }
            Message::Input(Input::Release(_), _) if !self.keys.is_empty() => {
                self.releases.push(message);
                Vec::new()
            }
            Message::Answer(..) => vec![message],
            other => self.flush().into_iter().chain([other]).collect(),
        }
    }

    fn has_ended(&self, now: Instant) -> bool {
        let is_paused = |last: &Keystroke| now.saturating_duration_since(last.at) > self.timeout();
        self.keys.len() > MAX_BYTES || self.keys.last().is_some_and(is_paused)
    }

    pub fn flush(&mut self) -> Vec<Message> {
        let keys = std::mem::take(&mut self.keys);
        let pressed = match keys[..] {
            [] => None,
            [Keystroke { key, at }] => Some(Message::Input(Input::Key(key), at)),
            [.., Keystroke { at, .. }] => Some(Message::Input(Input::Burst(keys), at)),
        };
        pressed.into_iter().chain(self.releases.drain(..)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Key;

    /// How many keys each message has, for keys at these milliseconds that are each released at once.
    fn lengths(times: impl IntoIterator<Item = u64>) -> Vec<usize> {
        let start = Instant::now();
        let mut buffer = BurstBuffer::default();
        let mut ready = Vec::new();
        for at in times.into_iter().map(|ms| start + Duration::from_millis(ms)) {
            ready.extend(buffer.push(Message::Input(Input::Key(Key::Char('R')), at)));
            ready.extend(buffer.push(Message::Input(Input::Release(Key::Char('R')), at)));
        }
        ready.extend(buffer.flush());
        let length = |message| match message {
            Message::Input(Input::Key(_), _) => Some(1),
            Message::Input(Input::Burst(keys), _) => Some(keys.len()),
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
