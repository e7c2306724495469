//! What is stored: one record a line. docs/data.md describes the format, and it may only ever be extended.

use std::hash::{Hash, Hasher};
use std::time::Duration;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::inspection::Penalty;
use super::result::{SolveResult, is_default};
use super::stored_names::{Kind, ScrambleType};
use super::timer::Millis;
use crate::cube::Size;
use crate::puzzle::{Puzzle, Turn};

/// Seconds since 1970.
pub type UnixTime = i64;

/// Names a solve or a session. Stored as hex, since JSON readers round large numbers.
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
    pub puzzle: ScrambleType,
    /// Sessions are listed by this, so that two machines list them alike. It is set when the session is recorded.
    #[serde(default)]
    pub order: UnixTime,
}

impl SessionInfo {
    /// The id follows from the name (by FNV-1a), so two running copies make the same session.
    pub fn new(name: String, puzzle: ScrambleType) -> SessionInfo {
        let bytes = name.bytes().chain([0]).chain(puzzle.0.bytes());
        let id = bytes.fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
        });
        SessionInfo { id: Id(id), name, puzzle, order: 0 }
    }

    /// For solves whose session's own line is damaged.
    pub fn nameless(id: Id) -> SessionInfo {
        SessionInfo { id, name: id.into(), puzzle: ScrambleType::cube(Size::THREE), order: 0 }
    }
}

/// What has become of a session.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    #[default]
    Open,
    /// It is hidden while it has no solves. Those that it had are deleted one by one, so any other is still shown.
    Deleted,
    /// Its solves are this one's now.
    Into(Id),
}

/// How a session's times are taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    #[default]
    Keys,
    Typed,
    Virtual,
}

/// Into how many parts a solve is timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct PhaseCount(u8);

impl PhaseCount {
    pub const ONE: PhaseCount = PhaseCount(1);
    pub const TWO: PhaseCount = PhaseCount(2);
    pub const MOST: u8 = 10;

    pub fn get(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for PhaseCount {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<PhaseCount, Self::Error> {
        let is_valid = (1..=PhaseCount::MOST).contains(&count);
        is_valid.then_some(PhaseCount(count)).ok_or("not a number of phases")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    pub source: Source,
    pub phases: PhaseCount,
}

impl Default for Way {
    fn default() -> Way {
        Way { source: Source::Keys, phases: PhaseCount::ONE }
    }
}

/// Why a solve is not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Practice {
    Helped,
    /// The scramble was short, given, or tried before.
    Scramble,
    Typed,
    Resumed,
    Imported,
}

/// A move, and the timer's reading when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played<T = Turn> {
    pub turn: T,
    pub at: Duration,
}

/// Moves with their times, as csTimer writes them: `y@0 R@0 U'@304`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimedMoves(pub String);

impl TimedMoves {
    pub fn new(moves: &[Played]) -> TimedMoves {
        let mut words =
            moves.iter().map(|Played { turn, at }| format!("{turn}@{}", at.as_millis()));
        TimedMoves(words.join(" "))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn parse(&self, puzzle: Puzzle) -> Option<Vec<Played>> {
        let one = |word: &str| {
            let (name, at) = word.split_once('@')?;
            let [turn] = puzzle.parse(name).ok()?[..] else { return None };
            Some(Played { turn, at: Duration::from_millis(at.parse::<u32>().ok()?.into()) })
        };
        self.0.split_whitespace().map(one).collect()
    }
}

/// What csTimer notes beside a solve's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MovesLabel {
    /// It holds whatever the session's type is.
    pub puzzle: ScrambleType,
    pub count: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solve {
    pub id: Id,
    pub session: Id,
    #[serde(flatten)]
    pub result: SolveResult,
    pub scramble: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub comment: String,
    /// When it began.
    #[serde(default, skip_serializing_if = "is_default")]
    pub date: Option<UnixTime>,
    /// Its place in the session, where its date alone would not put it after the solve before it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub order: Option<UnixTime>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves: TimedMoves,
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves_label: Option<Box<MovesLabel>>,
    /// The readings at the end of each phase but the last, from a multi-phase timer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub phases: Vec<Millis>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub practice: Option<Practice>,
    /// It came from a file of another timer, so a copy of it may exist under another id.
    #[serde(default, skip_serializing_if = "is_default")]
    pub imported: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Placing {
    pub is_undated: bool,
    pub place: UnixTime,
}

impl Solve {
    pub const NO_ID: Id = Id(0);

    /// Its ids are given when it joins a session.
    pub fn new(result: SolveResult, scramble: String) -> Solve {
        Solve {
            id: Solve::NO_ID,
            session: Solve::NO_ID,
            result,
            scramble,
            comment: String::new(),
            date: None,
            order: None,
            moves: TimedMoves::default(),
            moves_label: None,
            phases: Vec::new(),
            practice: None,
            imported: false,
        }
    }

    /// The time on the clock, or zero for a result that has none.
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.result.ms().unwrap_or(0))
    }

    /// `None` for a puzzle that we cannot draw.
    pub fn puzzle_in(&self, session: &SessionInfo) -> Option<Puzzle> {
        self.moves_label.as_ref().map_or(&session.puzzle, |label| &label.puzzle).puzzle()
    }

    /// Two machines may have placed one solve differently. Both keep the earlier place, and a dated one above all.
    pub fn placing(&self) -> Placing {
        Placing { is_undated: self.date.is_none(), place: self.place() }
    }

    /// Takes what a fuller copy of the same solve has and this one lacks.
    pub fn fill_from(&mut self, fuller: Solve) {
        if fuller.placing() < self.placing() {
            self.order = Some(fuller.place());
            self.date = self.date.or(fuller.date);
        }
        if self.moves.is_empty() {
            self.moves = fuller.moves;
        }
        if self.phases.is_empty() {
            self.phases = fuller.phases;
        }
        self.moves_label = self.moves_label.take().or(fuller.moves_label);
    }

    /// The ends are cut to hundredths, and not the lengths, so that these add up to the time.
    pub fn phase_lengths(&self) -> impl Iterator<Item = Duration> {
        let mut start = 0;
        let total = self.result.ms();
        self.phases.iter().copied().chain(total).map(move |end| {
            let end = (end.min(total.unwrap_or(end)) / 10 * 10).max(start);
            Duration::from_millis(end - std::mem::replace(&mut start, end))
        })
    }

    pub fn place(&self) -> UnixTime {
        self.order.or(self.date).unwrap_or(0)
    }

    /// Where it stands in its session. Ties are broken by what is the same on every machine.
    pub fn sort_key(&self) -> (UnixTime, &str, Id) {
        (self.place(), &self.scramble, self.id)
    }

    /// The same for scrambles that differ only in their spaces. Never stored.
    pub fn scramble_hash(&self) -> u64 {
        let mut hasher = std::hash::DefaultHasher::new();
        self.scramble.split_whitespace().for_each(|word| word.hash(&mut hasher));
        hasher.finish()
    }
}

/// One try at a case in the trainer, or a part of the course that has been finished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rep {
    pub id: Id,
    /// `OLL 27`, `PLL Ua` or `cross`.
    pub case: String,
    /// From the first turn, where the time before that is known.
    pub ms: Millis,
    /// From seeing the case to the first turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub recognition: Option<Millis>,
    pub failed: bool,
}

/// An attempt that was running when the app quit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfinished {
    pub puzzle: ScrambleType,
    pub scramble: String,
    pub moves: TimedMoves,
    pub ms: Millis,
    pub penalty: Penalty,
    #[serde(default, skip_serializing_if = "is_default")]
    pub blindfolded: bool,
}

/// A fewest-moves attempt that was under way when the app quit. It is over once a solve with its id is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub id: Id,
    pub session: Id,
    pub scramble: String,
    pub solution: String,
    /// How much of the hour has been used.
    pub ms: Millis,
    /// When it began.
    pub date: UnixTime,
    #[serde(default, skip_serializing_if = "is_default")]
    pub practice: Option<Practice>,
}

/// Why a solve was deleted, which decides what brings it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DeletionCause {
    /// The user deleted this solve.
    #[default]
    Solve,
    /// The user deleted its session, and it comes back with that.
    Session,
    /// It was the DNF of an attempt that then went on. The attempt has another result, so this one never comes back.
    Resumed,
}

/// The cube in the user's hands, as it was entered in Learn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RealCube {
    pub puzzle: ScrambleType,
    /// Facelets, with a dot for each that is blank.
    pub stickers: String,
    pub method: String,
    /// Those made since. `None` while it is being entered.
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    /// Makes a session, or renames it.
    Session(SessionInfo),
    Solve(Solve),
    Penalty {
        id: Id,
        penalty: Penalty,
    },
    /// Replaces a solve's result. Its penalty stays as it is.
    Result {
        id: Id,
        #[serde(flatten)]
        result: SolveResult,
    },
    Comment {
        id: Id,
        comment: String,
    },
    Deleted {
        id: Id,
        deleted: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        cause: DeletionCause,
    },
    /// A solve belongs to another session than it was recorded in.
    Moved {
        id: Id,
        session: Id,
    },
    Fate {
        id: Id,
        fate: Fate,
    },
    Way {
        id: Id,
        way: Way,
    },
    /// New solves of this kind, such as `3x3 stopwatch`, go to this session.
    Use {
        kind: Kind,
        session: Id,
    },
    Unfinished(Option<Unfinished>),
    Draft(Draft),
    RealCube(RealCube),
    Rep(Rep),
    /// The user's own moves for a case. None go back to the standard ones.
    Algorithm {
        case: String,
        moves: String,
    },
    /// While any case of a set is ticked, the trainer drills only those.
    Ticked {
        case: String,
        ticked: bool,
    },
}

impl Record {
    /// The records that give a solve this result, and its penalty.
    pub fn of_result(id: Id, result: &SolveResult) -> [Record; 2] {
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

    /// The solve that this record edits.
    pub fn edited_solve(&mut self) -> Option<&mut Id> {
        match self {
            Record::Penalty { id, .. }
            | Record::Result { id, .. }
            | Record::Comment { id, .. }
            | Record::Deleted { id, .. }
            | Record::Moved { id, .. } => Some(id),
            Record::Session(_)
            | Record::Solve(_)
            | Record::Fate { .. }
            | Record::Way { .. }
            | Record::Use { .. }
            | Record::Unfinished(_)
            | Record::Draft(_)
            | Record::RealCube(_)
            | Record::Rep(_)
            | Record::Algorithm { .. }
            | Record::Ticked { .. } => None,
        }
    }
}
