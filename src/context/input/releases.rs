//! Tells the real release of a key from one that the terminal makes up.
//!
//! VS Code on Windows sends every press together with a release, also for each repeat of a key that is held.

use std::time::{Duration, Instant};

use super::debounce::REPEAT_DELAY;
use crate::settings::Key;

/// The quickest tap takes several times as long.
const INSTANT: Duration = Duration::from_millis(8);
/// More keys than this are not down at once. Most terminals never say that one was let go.
const MOST_DOWN: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReleaseKind {
    Real,
    /// It came with its press.
    Synthetic,
    /// Its press was part of a paste, or was released already.
    Unmatched,
}

#[derive(Debug)]
struct Down {
    key: Key,
    /// Repeats leave this alone, since a real release may follow one at once.
    since: Instant,
    last_heard: Instant,
}

#[derive(Debug, Default)]
pub struct KeysDown(Vec<Down>);

impl KeysDown {
    pub fn press(&mut self, key: Key, now: Instant) {
        let held = self.take(key).filter(|down| now < down.last_heard + REPEAT_DELAY);
        if self.0.len() == MOST_DOWN {
            self.0.remove(0);
        }
        self.0.push(Down { key, since: held.map_or(now, |down| down.since), last_heard: now });
    }

    pub fn release(&mut self, key: Key, now: Instant) -> ReleaseKind {
        match self.take(key) {
            Some(down) if now < down.since + INSTANT => ReleaseKind::Synthetic,
            Some(_) => ReleaseKind::Real,
            None => ReleaseKind::Unmatched,
        }
    }

    fn take(&mut self, key: Key) -> Option<Down> {
        Some(self.0.remove(self.0.iter().position(|down| down.key == key)?))
    }
}
