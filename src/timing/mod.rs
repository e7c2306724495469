//! Timing and scoring: the timer, results, averages, and the records that are stored. Nothing here touches the disk.
//!
//! Each line of the journal is a `Record`. Applying the records in order builds a `SolveDatabase`, which holds the
//! sessions. Each `Session` keeps its solves and their statistics.

mod average;
mod case_times;
mod changes;
mod database;
mod discipline;
pub mod fmc;
mod id;
mod inspection;
mod journal_error;
mod multi_blind;
mod penalty;
mod record;
mod result;
mod round;
mod scorecard;
mod scoring;
mod scramble_type_id;
mod session;
mod session_info;
mod session_view;
mod solve;
mod stats;
mod tally;
mod timer;
pub mod typed;
mod window;

pub use average::{Centis, Forecast};
pub use case_times::CaseTimes;
pub use changes::{Author, Change, JournalEntry, Subject, Version};
pub use database::SolveDatabase;
pub use discipline::{Discipline, PuzzleMode};
pub use id::{Id, UnixTime};
pub use inspection::{AttemptClock, Inspection};
pub use journal_error::JournalError;
pub use multi_blind::{CubeCount, MultiBlindScore};
pub use penalty::{Penalty, format_with_penalty};
pub use record::{
    Cues, DeletionCause, FmcDraft, RealCube, Record, SavedLesson, TrainerAttempt, UnfinishedAttempt,
};
pub use result::{SolutionLength, SolveResult};
pub use round::{AttemptNumber, Round, RoundAttempt, RoundFormat};
pub use scorecard::{CutoffStatus, Scorecard};
pub use scoring::Rank;
pub use scramble_type_id::{DisciplineKey, ScrambleTypeId};
pub use session::{Session, SolveHandle};
pub use session_info::{
    PhaseCount, SessionInfo, SessionOptions, SessionStatus, TimeSource, TimingMode,
};
pub use session_view::{Average, AverageMember, SessionView};
pub use solve::{
    MethodName, MovesLabel, PracticeReason, Solve, SortPosition, TimedMove, TimedMoves,
};
pub use stats::{Runs, SolveIndex, Stats};
pub use tally::{Count, Tally};
pub use timer::{Millis, Precision, Timer, format_time, format_whole_seconds};
pub use window::{AO5, AO12, AO100, SINGLE, WINDOW_NAMES, WINDOWS, Window};
