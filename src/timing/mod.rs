//! The timer, the records that get stored, and averages.

mod book;
mod inspection;
mod record;
mod stats;
mod timer;

pub use book::{Book, Session, Trouble};
pub use inspection::{AttemptClock, Inspection, Penalty, written};
pub use record::{
    Id, Millis, Played, Practice, Puzzle, Record, Rep, SessionInfo, Solve, TimedMoves, Unfinished,
    UnixTime,
};
pub use stats::{AO5, AO12, Centis, Stats, WINDOWS, Window};
pub use timer::{Precision, Timer, clock};
