//! A list of solves packed with postcard. It takes less memory than the imported file, while a `Vec<Solve>` would take
//! several times as much.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::event::Scoring;
use crate::store::cstimer_result;
use crate::timing::{
    Id, MethodName, Millis, MovesLabel, MultiBlindScore, Penalty, PracticeReason, RoundAttempt,
    SolutionLength, Solve, SolveResult, TimedMoves, UnixTime,
};

/// A date or a row number to sort by, for files whose own order means nothing.
pub type SortKey = i64;

#[derive(Serialize)]
struct Packed<'a>(#[serde(with = "PackedSolve")] &'a Solve);

/// The packed form of a `Solve`. The journal's form leaves out keys, which postcard cannot do.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Solve")]
struct PackedSolve {
    #[serde(with = "PackedId")]
    id: Id,
    #[serde(skip)]
    session: Id,
    #[serde(with = "PackedResult")]
    result: SolveResult,
    scramble: String,
    comment: String,
    date: Option<UnixTime>,
    order: Option<UnixTime>,
    moves: TimedMoves,
    moves_label: Option<Box<MovesLabel>>,
    worksheet: Option<Box<str>>,
    method: Option<MethodName>,
    phases: Vec<Millis>,
    practice: Option<PracticeReason>,
    round: Option<Box<RoundAttempt>>,
    imported: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Id")]
struct PackedId(u64);

#[derive(Serialize, Deserialize)]
#[serde(remote = "SolveResult")]
enum PackedResult {
    Time { ms: Millis, penalty: Penalty },
    Dnf,
    Dns,
    Moves { count: SolutionLength, solution: Box<str>, is_dnf: bool },
    MultiBlind { cubes: MultiBlindScore, ms: Millis, penalty: Penalty },
}

#[derive(Default)]
pub struct SolveList {
    bytes: Vec<u8>,
    len: usize,
    /// Each solve's sort key and its range in `bytes`. Sorting empties this.
    sort_keys: Vec<(SortKey, Range<u32>)>,
    /// Known only once all solves are read. It stays `None` for a journal, whose results need no decoding.
    scoring: Option<Scoring>,
}

impl SolveList {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub(super) fn push(&mut self, solve: &Solve, sort_key: Option<SortKey>) {
        let start = self.bytes.len() as u32;
        postcard::to_io(&Packed(solve), &mut self.bytes).expect("a solve is plain data");
        self.len += 1;
        self.sort_keys.extend(sort_key.map(|sort_key| (sort_key, start..self.bytes.len() as u32)));
    }

    /// Sorts the solves by their keys, if every solve has one, and makes `iter` decode their results for `scoring`.
    pub(super) fn finish(&mut self, scoring: Scoring) {
        self.scoring = Some(scoring);
        let mut keyed = std::mem::take(&mut self.sort_keys);
        if keyed.len() == self.len && !keyed.is_sorted_by_key(|(key, _)| *key) {
            keyed.sort_unstable_by_key(|(key, bytes)| (*key, bytes.start));
            let mut sorted = Vec::with_capacity(self.bytes.len());
            for (_, Range { start, end }) in keyed {
                sorted.extend_from_slice(&self.bytes[start as usize..end as usize]);
            }
            self.bytes = sorted;
        }
    }

    /// Unpacks the solves. Their `session` is not set.
    pub fn iter(&self) -> impl Iterator<Item = Solve> {
        let mut reader = postcard::Deserializer::from_bytes(&self.bytes);
        (0..self.len).map(move |_| {
            let mut solve = PackedSolve::deserialize(&mut reader).expect("these bytes are our own");
            if let Some(scoring) = self.scoring {
                cstimer_result::decode(&mut solve, scoring);
            }
            solve
        })
    }
}
