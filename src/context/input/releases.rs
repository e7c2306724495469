//! Tells a real key release from a synthetic one.
//!
//! VS Code on Windows sends a release together with every press, and with every repeat of a held key.

use std::time::{Duration, Instant};

use super::debounce::REPEAT_DELAY;
use crate::settings::Key;

/// A release this soon after its press is synthetic. The quickest real tap takes several times as long.
const SYNTHETIC_WITHIN: Duration = Duration::from_millis(8);
/// Limits the list, because most terminals never report a release. Nobody holds more keys than this.
const MAX_HELD_KEYS: usize = 16;

/// Whether the terminal reports key releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReleaseSupport {
    Unknown,
    Reported,
    Missing,
}

#[derive(Debug)]
struct HeldKey {
    key: Key,
    /// The time of the first press. Repeats do not update it, because a real release may follow a repeat at once.
    since: Instant,
    last_seen: Instant,
}

#[derive(Debug, Default)]
pub struct KeysDown(Vec<HeldKey>);

impl KeysDown {
    pub fn press(&mut self, key: Key, now: Instant) {
        let repeated = self.take(key).filter(|held| now < held.last_seen + REPEAT_DELAY);
        if self.0.len() == MAX_HELD_KEYS {
            self.0.remove(0);
        }
        let since = repeated.map_or(now, |held| held.since);
        self.0.push(HeldKey { key, since, last_seen: now });
    }

    /// What the release shows about the terminal. `None` if the press was part of a paste, or is released already.
    pub fn release(&mut self, key: Key, now: Instant) -> Option<ReleaseSupport> {
        let is_synthetic = now < self.take(key)?.since + SYNTHETIC_WITHIN;
        Some(if is_synthetic { ReleaseSupport::Missing } else { ReleaseSupport::Reported })
    }

    fn take(&mut self, key: Key) -> Option<HeldKey> {
        Some(self.0.remove(self.0.iter().position(|held| held.key == key)?))
    }
}
