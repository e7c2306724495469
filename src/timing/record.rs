//! The records of the journal. docs/data.md describes the format.
//!
//! These types are stored in users' files, so a key must keep its spelling and the format may only be extended.

use serde::{Deserialize, Serialize};

use super::id::{Id, UnixTime};
use super::penalty::Penalty;
use super::result::{SolveResult, is_default};
use super::round::RoundAttempt;
use super::scramble_type_id::{DisciplineKey, ScrambleTypeId};
use super::session_info::{SessionInfo, SessionOptions, SessionStatus, TimingMode};
use super::solve::{PracticeReason, Solve, TimedMoves};
use super::timer::Millis;

/// One attempt at a case in the trainer, a time attack, a finished part of the course, or a solved challenge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrainerAttempt {
    pub id: Id,
    /// `OLL 27`, `PLL Ua` or `cross`.
    pub case: String,
    /// The time taken. If `recognition` is known, this counts from the first turn.
    pub ms: Millis,
    /// The time from seeing the case to the first turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub recognition: Option<Millis>,
    /// The face turns that a challenge took.
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves: Option<usize>,
    pub failed: bool,
    /// When a case was trained. Spaced repetition counts its days from this.
    #[serde(default, skip_serializing_if = "is_default")]
    pub date: Option<UnixTime>,
    /// How much of the algorithm was on screen. With any cues, the attempt is a lesson and not a test.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cues: Cues,
    /// For a time attack, each case in the order in which it came, with its time.
    #[serde(default, skip_serializing_if = "is_default")]
    pub splits: Vec<(String, Millis)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cues {
    #[default]
    None,
    /// The names of the triggers.
    Names,
    /// Every move.
    Moves,
}

impl TrainerAttempt {
    /// A success that was not timed.
    pub fn new(id: Id, case: String) -> TrainerAttempt {
        let (ms, recognition, moves, failed, date, cues, splits) = Default::default();
        TrainerAttempt { id, case, ms, recognition, moves, failed, date, cues, splits }
    }
}

/// A lesson on the virtual cube that was left unfinished. Without a scramble, there is nothing to go on with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedLesson {
    /// `corners`, or `whole` for the solve alone.
    pub name: String,
    /// `show`, `try` or `alone`.
    pub help: String,
    pub scramble: String,
    pub moves: String,
    pub ms: Millis,
    /// Whether a hint was taken.
    pub helped: bool,
}

/// An attempt that was running when the app quit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnfinishedAttempt {
    #[serde(rename = "puzzle")]
    pub scramble_type: ScrambleTypeId,
    pub scramble: String,
    pub moves: TimedMoves,
    pub ms: Millis,
    pub penalty: Penalty,
    #[serde(default, skip_serializing_if = "is_default")]
    pub blindfolded: bool,
}

/// An FMC attempt that was running when the app quit. It is over once a solve with its id is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FmcDraft {
    pub id: Id,
    pub session: Id,
    pub scramble: String,
    pub solution: String,
    /// How much of the hour has been used.
    pub ms: Millis,
    /// When the attempt began.
    pub date: UnixTime,
    #[serde(default, skip_serializing_if = "is_default")]
    pub practice: Option<PracticeReason>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub round: Option<RoundAttempt>,
}

/// Why a solve was deleted, which decides what brings it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DeletionCause {
    /// The user deleted this solve.
    #[default]
    Solve,
    /// The user deleted the solve's session. Restoring the session restores the solve.
    Session,
    /// The solve was the DNF of an attempt that was then resumed. That has its own result, so this is never restored.
    Resumed,
}

/// The user's real puzzle, as entered in the Learn tab.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RealCube {
    #[serde(rename = "puzzle")]
    pub scramble_type: ScrambleTypeId,
    /// Facelets, with a dot for each that is blank.
    pub stickers: String,
    pub method: String,
    /// The moves made since the stickers were entered. `None` while they are still being entered.
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves: Option<String>,
    /// The rest of the computer's solution, so that the same one goes on later.
    #[serde(default, skip_serializing_if = "is_default")]
    pub remaining: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    /// Creates a session, or changes its name or scramble type.
    Session(SessionInfo),
    /// Adds a solve. A second record with the same id only fills in what the first lacks: see `Solve::fill_from`.
    Solve(Solve),
    /// Replaces a solve's penalty.
    Penalty { id: Id, penalty: Penalty },
    /// Replaces a solve's result. Its penalty stays as it is.
    Result {
        id: Id,
        #[serde(flatten)]
        result: SolveResult,
    },
    /// Replaces a solve's comment.
    Comment { id: Id, comment: String },
    /// Deletes or restores a solve.
    Deleted {
        id: Id,
        deleted: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        cause: DeletionCause,
    },
    /// Moves a solve to another session.
    Moved { id: Id, session: Id },
    /// Deletes, merges or reopens a session.
    #[serde(rename = "fate")]
    Status {
        id: Id,
        #[serde(rename = "fate")]
        status: SessionStatus,
    },
    /// Sets how a session is timed.
    #[serde(rename = "way")]
    TimingMode {
        id: Id,
        #[serde(rename = "way")]
        mode: TimingMode,
    },
    /// Sets a session's cases and its target.
    Options {
        id: Id,
        #[serde(flatten)]
        options: SessionOptions,
    },
    /// New solves of this kind, such as `3x3 stopwatch`, go to this session.
    #[serde(rename = "use")]
    ActiveSession { kind: DisciplineKey, session: Id },
    /// Saves the attempt to resume. `None` clears it.
    Unfinished(Option<UnfinishedAttempt>),
    /// Saves the latest state of an FMC attempt.
    Draft(FmcDraft),
    /// Saves the entered cube. One is kept for each puzzle.
    RealCube(RealCube),
    /// Saves an unfinished lesson. One is kept for each name.
    Lesson(SavedLesson),
    #[serde(rename = "rep")]
    TrainerAttempt(TrainerAttempt),
    /// The user's own algorithm for a case. Empty `moves` restore the standard algorithm.
    Algorithm { case: String, moves: String },
    /// While any case of a set is ticked, the trainer drills only those.
    Ticked { case: String, ticked: bool },
}

impl Record {
    /// Returns the two records that set a solve's result and its penalty.
    pub fn result_edits(id: Id, result: &SolveResult) -> [Record; 2] {
        [
            Record::Result { id, result: result.clone().with_penalty(Penalty::None) },
            Record::Penalty { id, penalty: result.given_penalty() },
        ]
    }

    pub fn deletion(id: Id, cause: DeletionCause) -> Record {
        Record::Deleted { id, deleted: true, cause }
    }

    pub fn restoration(id: Id) -> Record {
        Record::Deleted { id, deleted: false, cause: DeletionCause::default() }
    }

    /// Returns the id of the solve that this record edits, if it edits one.
    pub fn edited_solve_mut(&mut self) -> Option<&mut Id> {
        match self {
            Record::Penalty { id, .. }
            | Record::Result { id, .. }
            | Record::Comment { id, .. }
            | Record::Deleted { id, .. }
            | Record::Moved { id, .. } => Some(id),
            _ => None,
        }
    }
}
