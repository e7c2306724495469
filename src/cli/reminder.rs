//! When to say that a long search is still going.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

const FIRST: Duration = Duration::from_secs(2);
const INTERVAL: Duration = Duration::from_secs(30);

/// Its clock starts when it is first asked.
#[derive(Default)]
pub struct Reminder {
    began: OnceLock<Instant>,
    given: AtomicU32,
}

impl Reminder {
    /// The time so far, if it is time to speak.
    pub fn due(&self) -> Option<Duration> {
        let elapsed = self.began.get_or_init(Instant::now).elapsed();
        if elapsed < FIRST.max(INTERVAL * self.given.load(Ordering::Relaxed)) {
            return None;
        }
        self.given.fetch_add(1, Ordering::Relaxed);
        Some(elapsed)
    }
}
