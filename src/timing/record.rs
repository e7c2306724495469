//! The records of the journal. docs/data.md describes the format.
//!
//! These types are stored in users' files, so a key must keep its spelling and the format may only be extended.

use std::hash::{Hash, Hasher};
use std::time::Duration;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::inspection::Penalty;
use super::result::{SolveResult, is_default};
use super::scramble_type_id::{DisciplineKey, ScrambleTypeId};
use super::timer::Millis;
use crate::cube::Size;
use crate::puzzle::{Puzzle, Turn};

/// Seconds since 1970.
pub type UnixTime = i64;

/// Identifies a solve or a session. It is stored in hex, because JSON readers round large numbers.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub struct Id(pub u64);

impl From<Id> for String {
    fn from(id: Id) -> String {
        format!("{:016x}", id.0)
    }
}

impl TryFrom<String> for Id {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Id, Self::Error> {
        u64::from_str_radix(&text, 16).map(Id)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SessionInfo {
    pub id: Id,
    pub name: String,
    #[serde(rename = "puzzle")]
    pub scramble_type: ScrambleTypeId,
    /// The sort key of the session list, so that two machines list sessions alike. Set when the session is stored.
    #[serde(default)]
    pub order: UnixTime,
}

impl SessionInfo {
    /// The id is an FNV-1a hash of the name and scramble type, so two running copies create the same session.
    pub fn new(name: String, scramble_type: ScrambleTypeId) -> SessionInfo {
        let bytes = name.bytes().chain([0]).chain(scramble_type.0.bytes());
        let id = bytes.fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
        });
        SessionInfo { id: Id(id), name, scramble_type, order: 0 }
    }

    /// Stands in for a session whose own record is damaged, so that its solves can still be listed.
    pub fn placeholder(id: Id) -> SessionInfo {
        SessionInfo {
            id,
            name: id.into(),
            scramble_type: ScrambleTypeId::cube(Size::THREE),
            order: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SessionStatus {
    #[default]
    Open,
    /// The session is hidden while it has no solves. Its solves have their own deletion records, so a solve that
    /// arrives later makes it visible again.
    Deleted,
    /// The session's solves belong to this other session.
    #[serde(rename = "into")]
    MergedInto(Id),
}

/// Where a session's times come from: the keyboard stopwatch, typed times or the virtual puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TimeSource {
    #[default]
    Keys,
    Typed,
    Virtual,
}

/// The number of phases that a solve is timed in, from 1 to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct PhaseCount(u8);

impl PhaseCount {
    pub const ONE: PhaseCount = PhaseCount(1);
    pub const TWO: PhaseCount = PhaseCount(2);
    pub const MAX: u8 = 10;

    pub fn get(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for PhaseCount {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<PhaseCount, Self::Error> {
        let is_valid = (1..=PhaseCount::MAX).contains(&count);
        is_valid.then_some(PhaseCount(count)).ok_or("not a number of phases")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimingMode {
    pub source: TimeSource,
    pub phases: PhaseCount,
}

impl Default for TimingMode {
    fn default() -> TimingMode {
        TimingMode { source: TimeSource::Keys, phases: PhaseCount::ONE }
    }
}

/// Why a solve is practice, which bests and averages leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PracticeReason {
    /// The user had help, such as a hint.
    Helped,
    /// The scramble was short, chosen by the user, or tried before.
    Scramble,
    /// Moves were entered as text, not turned key by key.
    Typed,
    /// The attempt was not done in one sitting.
    Resumed,
    /// The solve came from an exported practice session, which does not keep the reason.
    Imported,
}

/// A move, with the timer's reading when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedMove<T = Turn> {
    pub turn: T,
    pub at: Duration,
}

/// Moves with their times, as csTimer writes them: `y@0 R@0 U'@304`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimedMoves(pub String);

impl TimedMoves {
    pub fn new(moves: &[TimedMove]) -> TimedMoves {
        let word = |TimedMove { turn, at }: &TimedMove| format!("{turn}@{}", at.as_millis());
        TimedMoves(moves.iter().map(word).join(" "))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn parse(&self, puzzle: Puzzle) -> Option<Vec<TimedMove>> {
        let parse_move = |word: &str| {
            let (name, at) = word.split_once('@')?;
            let [turn] = puzzle.parse(name).ok()?[..] else { return None };
            Some(TimedMove { turn, at: Duration::from_millis(at.parse::<u32>().ok()?.into()) })
        };
        self.0.split_whitespace().map(parse_move).collect()
    }
}

/// What csTimer stores beside a solve's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MovesLabel {
    /// The puzzle that the moves were made on. It overrides the session's scramble type.
    #[serde(rename = "puzzle")]
    pub scramble_type: ScrambleTypeId,
    pub count: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solve {
    pub id: Id,
    pub session: Id,
    #[serde(flatten)]
    pub result: SolveResult,
    pub scramble: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub comment: String,
    /// When the attempt began.
    #[serde(default, skip_serializing_if = "is_default")]
    pub date: Option<UnixTime>,
    /// Overrides `date` for sorting, where the date alone would not put the solve after the previous one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub order: Option<UnixTime>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves: TimedMoves,
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves_label: Option<Box<MovesLabel>>,
    /// The timer's reading at the end of each phase but the last, for a multi-phase solve.
    #[serde(default, skip_serializing_if = "is_default")]
    pub phases: Vec<Millis>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub practice: Option<PracticeReason>,
    /// The solve came from another timer's file, so a copy of it may exist under another id.
    #[serde(default, skip_serializing_if = "is_default")]
    pub imported: bool,
}

/// Decides between two machines' positions for one solve. The lesser wins: a dated one, and then the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SortPosition {
    pub is_undated: bool,
    pub sort_time: UnixTime,
}

impl Solve {
    pub const NO_ID: Id = Id(0);

    /// The solve has `NO_ID` for its id and its session until it is added to a session.
    pub fn new(result: SolveResult, scramble: String) -> Solve {
        Solve { id: Solve::NO_ID, session: Solve::NO_ID, result, scramble, ..Solve::default() }
    }

    /// Returns the time on the clock, or zero for a result that has none.
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.result.ms().unwrap_or(0))
    }

    /// Returns the puzzle that the solve was made on, or `None` for one that twistack cannot draw.
    pub fn puzzle_in(&self, session: &SessionInfo) -> Option<Puzzle> {
        self.moves_label
            .as_ref()
            .map_or(&session.scramble_type, |label| &label.scramble_type)
            .puzzle()
    }

    pub fn sort_position(&self) -> SortPosition {
        SortPosition { is_undated: self.date.is_none(), sort_time: self.sort_time() }
    }

    /// Takes the moves, phases and label that this solve lacks from another copy of it, and the lesser position.
    pub fn fill_from(&mut self, other: Solve) {
        if other.sort_position() < self.sort_position() {
            self.order = Some(other.sort_time());
            self.date = self.date.or(other.date);
        }
        if self.moves.is_empty() {
            self.moves = other.moves;
        }
        if self.phases.is_empty() {
            self.phases = other.phases;
        }
        self.moves_label = self.moves_label.take().or(other.moves_label);
    }

    /// Truncates each phase's end to hundredths, not its length, so that the lengths add up to the time shown.
    pub fn phase_lengths(&self) -> impl Iterator<Item = Duration> {
        let mut start = 0;
        let total = self.result.ms();
        self.phases.iter().copied().chain(total).map(move |end| {
            let end = (end.min(total.unwrap_or(end)) / 10 * 10).max(start);
            Duration::from_millis(end - std::mem::replace(&mut start, end))
        })
    }

    pub fn sort_time(&self) -> UnixTime {
        self.order.or(self.date).unwrap_or(0)
    }

    /// The order of solves in a session. Ties are broken by values that are the same on every machine.
    pub fn sort_key(&self) -> (UnixTime, &str, Id) {
        (self.sort_time(), &self.scramble, self.id)
    }

    /// A hash of the scramble that ignores spacing. It may differ between builds, so it must not be stored.
    pub fn scramble_hash(&self) -> u64 {
        let mut hasher = std::hash::DefaultHasher::new();
        self.scramble.split_whitespace().for_each(|word| word.hash(&mut hasher));
        hasher.finish()
    }
}

/// One attempt at a case in the trainer, or a finished part of the course.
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
    pub failed: bool,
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

/// The user's real cube, as entered in the Learn tab.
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
    /// New solves of this kind, such as `3x3 stopwatch`, go to this session.
    #[serde(rename = "use")]
    ActiveSession { kind: DisciplineKey, session: Id },
    /// Saves the attempt to resume. `None` clears it.
    Unfinished(Option<UnfinishedAttempt>),
    /// Saves the latest state of an FMC attempt.
    Draft(FmcDraft),
    /// Saves the entered cube. One is kept for each puzzle.
    RealCube(RealCube),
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
            Record::Session(_)
            | Record::Solve(_)
            | Record::Status { .. }
            | Record::TimingMode { .. }
            | Record::ActiveSession { .. }
            | Record::Unfinished(_)
            | Record::Draft(_)
            | Record::RealCube(_)
            | Record::TrainerAttempt(_)
            | Record::Algorithm { .. }
            | Record::Ticked { .. } => None,
        }
    }
}
