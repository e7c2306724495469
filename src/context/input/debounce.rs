//! A hand that comes down on the keyboard to stop a timer presses many keys, and holds some. Only the first counts.

use std::time::{Duration, Instant};

use crate::settings::Key;

/// Longer than the usual wait before a held key starts to repeat.
pub const REPEAT_DELAY: Duration = Duration::from_millis(700);
/// From the first finger to the last, and less than it takes to read a time and aim for a key.
const DEBOUNCE_TIME: Duration = Duration::from_millis(300);

#[derive(Debug, Default)]
pub struct KeyDebounce {
    started: Option<Instant>,
    latest: Option<Key>,
    /// The keys under it, and when each was last heard.
    down: Vec<(Key, Instant)>,
}

impl KeyDebounce {
    /// The latest key has stopped a timer, or ended a phase.
    pub fn start(&mut self, now: Instant) {
        self.started = Some(now);
        self.down = self.latest.map(|key| (key, now)).into_iter().collect();
    }

    /// Hears every key, and returns whether it is only the hand's.
    pub fn should_ignore(&mut self, key: Key, now: Instant) -> bool {
        self.latest = Some(key);
        self.down.retain(|(_, heard)| now < *heard + REPEAT_DELAY);
        let is_held = self.down.iter().any(|(down, _)| *down == key);
        let takes_aim = matches!(key, Key::Ctrl(_) | Key::F(_) | Key::Char(':'));
        let is_absorbed = is_held || !takes_aim && self.is_active(now);
        if is_absorbed {
            self.release(key);
            self.down.push((key, now));
        }
        is_absorbed
    }

    /// Whether the hand's other fingers may still be coming down.
    pub fn is_active(&self, now: Instant) -> bool {
        self.started.is_some_and(|landed| now < landed + DEBOUNCE_TIME)
    }

    pub fn release(&mut self, key: Key) {
        self.down.retain(|(down, _)| *down != key);
    }
}
