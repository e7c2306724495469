//! Timing and scoring: the timer, results, averages, and the records that are stored. Nothing here touches the disk.
//!
//! Each line of the journal is a `Record`. Applying the records in order builds a `SolveDatabase`, which holds the
//! sessions. Each `Session` keeps its solves and their statistics.

mod average;
mod changes;
mod database;
mod event;
pub mod fewest;
mod inspection;
mod journal_error;
mod multi_blind;
mod record;
mod result;
mod scoring;
mod session;
mod stats;
mod stored_names;
mod tally;
mod timer;
pub mod typed;

pub use average::{AO5, AO12, AO100, Centis, Outlook, SINGLE, WINDOW_NAMES, WINDOWS, Window};
pub use changes::{Author, Change, Entry, Subject, Version};
pub use database::{Book, BookBuilder};
pub use event::{Discipline, Timing};
pub use inspection::{AttemptClock, Inspection, Penalty, written};
pub use journal_error::Trouble;
pub use multi_blind::{CubeCount, Cubes};
pub use record::{
    DeletionCause, Draft, Fate, Id, MovesLabel, PhaseCount, Placing, Played, Practice, RealCube,
    Record, Rep, SessionInfo, Solve, Source, TimedMoves, Unfinished, UnixTime, Way,
};
pub use result::{MoveCount, SolveResult};
pub use scoring::Rank;
pub use session::{Arrival, Average, Member, Session};
pub use stats::Slot;
pub use stored_names::{Kind, ScrambleType};
pub use tally::{Count, Tally};
pub use timer::{Millis, Precision, Timer, clock, whole_seconds};
