//! Solves packed as bytes, in less room than the file took. As structs they would take several times as much.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::event::Scoring;
use crate::store::cstimer_result;
use crate::timing::{
    Cubes, Id, Millis, MoveCount, MovesLabel, Penalty, Practice, Solve, SolveResult, TimedMoves,
    UnixTime,
};

/// A date or a row's number, where the file's own order means nothing.
pub type Rank = i64;

#[derive(Serialize, Deserialize)]
struct Packed<'a> {
    id: u64,
    #[serde(with = "PackedResult")]
    result: SolveResult,
    scramble: &'a str,
    comment: &'a str,
    date: Option<UnixTime>,
    order: Option<UnixTime>,
    moves: &'a str,
    moves_label: Option<Box<MovesLabel>>,
    phases: Vec<Millis>,
    practice: Option<Practice>,
    imported: bool,
}

/// A result's own serialisation leaves keys out, which only JSON can do.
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
        let packed = Packed {
            id: solve.id.0,
            result: solve.result.clone(),
            scramble: &solve.scramble,
            comment: &solve.comment,
            date: solve.date,
            order: solve.order,
            moves: &solve.moves.0,
            moves_label: solve.moves_label.clone(),
            phases: solve.phases.clone(),
            practice: solve.practice,
            imported: solve.imported,
        };
        let start = self.bytes.len() as u32;
        postcard::to_io(&packed, &mut self.bytes).expect("a solve is plain data");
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
        let mut rest = self.bytes.as_slice();
        (0..self.len).map(move |_| {
            let packed: Packed;
            (packed, rest) = postcard::take_from_bytes(rest).expect("these bytes are our own");
            let mut solve = Solve {
                id: Id(packed.id),
                comment: packed.comment.into(),
                date: packed.date,
                order: packed.order,
                moves: TimedMoves(packed.moves.into()),
                moves_label: packed.moves_label,
                phases: packed.phases,
                practice: packed.practice,
                imported: packed.imported,
                ..Solve::new(packed.result, packed.scramble.into())
            };
            if let Some(scoring) = self.scoring {
                cstimer_result::decode(&mut solve, scoring);
            }
            solve
        })
    }
}
