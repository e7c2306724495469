//! A hand that slaps the keyboard to stop a timer presses several keys and holds some. All but the first are ignored.

use std::time::{Duration, Instant};

use crate::settings::Key;

/// Longer than the usual wait before a held key starts to repeat.
pub const REPEAT_DELAY: Duration = Duration::from_millis(700);
/// Long enough for the last finger to land, but too short to read a time and press a key on purpose.
const DEBOUNCE_TIME: Duration = Duration::from_millis(300);

#[derive(Debug, Default)]
pub struct KeyDebounce {
    started: Option<Instant>,
    last_key: Option<Key>,
    /// The keys under the hand, each with the time of its last press or repeat.
    held: Vec<(Key, Instant)>,
}

impl KeyDebounce {
    /// Call this when the last key has stopped a timer or ended a phase.
    pub fn start(&mut self, now: Instant) {
        self.started = Some(now);
        self.held = self.last_key.map(|key| (key, now)).into_iter().collect();
    }

    /// Must be called for every key. Returns whether the key is part of the slap.
    pub fn should_ignore(&mut self, key: Key, now: Instant) -> bool {
        self.last_key = Some(key);
        self.held.retain(|(_, seen)| now < *seen + REPEAT_DELAY);
        let is_held = self.held.iter().any(|(held, _)| *held == key);
        let is_deliberate = matches!(key, Key::Ctrl(_) | Key::F(_) | Key::Char(':'));
        let is_ignored = is_held || !is_deliberate && self.is_active(now);
        if is_ignored {
            self.release(key);
            self.held.push((key, now));
        }
        is_ignored
    }

    /// Whether the hand's other fingers may still be coming down.
    pub fn is_active(&self, now: Instant) -> bool {
        self.started.is_some_and(|started| now < started + DEBOUNCE_TIME)
    }

    pub fn release(&mut self, key: Key) {
        self.held.retain(|(held, _)| *held != key);
    }
}
