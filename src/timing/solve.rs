//! One solve and its moves, as the journal stores them. Stored keys must keep their spelling.

use std::hash::{Hash, Hasher};
use std::time::Duration;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::result::is_default;
use super::{Id, Millis, RoundAttempt, ScrambleTypeId, SessionInfo, SolveResult, UnixTime};
use crate::puzzle::{Puzzle, Turn};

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

/// A way to solve the 3x3 that a review can tell from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum MethodName {
    Cfop,
    Roux,
    Zz,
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
    /// What was written during a fewest-moves attempt, unless that was only the solution.
    #[serde(default, skip_serializing_if = "is_default")]
    pub worksheet: Option<Box<str>>,
    /// The method that another timer's file names.
    #[serde(default, skip_serializing_if = "is_default")]
    pub method: Option<MethodName>,
    /// The timer's reading at the end of each phase but the last, for a multi-phase solve.
    #[serde(default, skip_serializing_if = "is_default")]
    pub phases: Vec<Millis>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub practice: Option<PracticeReason>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub round: Option<Box<RoundAttempt>>,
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
        let labelled = self.moves_label.as_ref().map(|label| &label.scramble_type);
        labelled.unwrap_or(&session.scramble_type).puzzle()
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
        self.worksheet = self.worksheet.take().or(other.worksheet);
        self.method = self.method.or(other.method);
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
