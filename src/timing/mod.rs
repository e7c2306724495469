//! The timer, the records that get stored, and averages.

mod book;
mod event;
mod inspection;
mod record;
mod stats;
mod stored_names;
mod timer;

pub use book::{Book, Session, Trouble};
pub use event::{Challenge, Discipline, Event, Scoring, Scrambling, Timing};
pub use inspection::{AttemptClock, Inspection, Penalty, written};
pub use record::{
    Id, Millis, Played, Practice, Record, Rep, SessionInfo, Solve, TimedMoves, Unfinished, UnixTime,
};
pub use stats::{AO5, AO12, Centis, Stats, WINDOWS, Window};
pub use stored_names::{Kind, ScrambleType};
pub use timer::{Precision, Timer, clock};
