//! Solves packed as bytes, in less room than the file took. As structs they would take several times as much.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::store::cstimer_result;
use crate::timing::{
    Cubes, Id, Millis, MoveCount, MovesLabel, Penalty, Practice, Scoring, Solve, SolveResult,
    TimedMoves, UnixTime,
};

/// A date or a row's number, where the file's own order means nothing.
pub type Rank = i64;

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
    phases: Vec<Millis>,
    practice: Option<Practice>,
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
    Moves { count: MoveCount, solution: Box<str>, is_dnf: bool },
    MultiBlind { cubes: Cubes, ms: Millis, penalty: Penalty },
}

#[derive(Default)]
pub struct SolveList {
    bytes: Vec<u8>,
    len: usize,
    /// Until they are sorted: each solve's rank and bytes.
    ranked: Vec<(Rank, Range<u32>)>,
    /// What another timer's times and comments stand for, which is known only once all of them are read.
    scoring: Option<Scoring>,
}

impl SolveList {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub(super) fn push(&mut self, solve: &Solve, rank: Option<Rank>) {
        let start = self.bytes.len() as u32;
        postcard::to_io(&Packed(solve), &mut self.bytes).expect("a solve is plain data");
        self.len += 1;
        self.ranked.extend(rank.map(|rank| (rank, start..self.bytes.len() as u32)));
    }

    /// By rank, if every solve has one.
    pub(super) fn sort(&mut self) {
        let mut ranked = std::mem::take(&mut self.ranked);
        if ranked.len() == self.len && !ranked.is_sorted_by_key(|(rank, _)| *rank) {
            ranked.sort_unstable_by_key(|(rank, bytes)| (*rank, bytes.start));
            let mut sorted = Vec::with_capacity(self.bytes.len());
            for (_, Range { start, end }) in ranked {
                sorted.extend_from_slice(&self.bytes[start as usize..end as usize]);
            }
            self.bytes = sorted;
        }
    }

    pub(super) fn decode_as(&mut self, scoring: Scoring) {
        self.scoring = Some(scoring);
    }

    /// They belong to no session yet.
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
