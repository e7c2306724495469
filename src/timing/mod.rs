//! The timer, and times as people read them.

mod timer;

pub use timer::Timer;
