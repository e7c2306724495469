//! The timer, and times as people read them.

mod inspection;
mod timer;

pub use inspection::{AttemptClock, Inspection, Penalty, written};
pub use timer::Timer;
