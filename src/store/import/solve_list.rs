//! Solves packed as bytes, in less room than the file took. As structs they would take several times as much.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::timing::{Id, Millis, MovesLabel, Penalty, Practice, Solve, TimedMoves, UnixTime};

/// A date or a row's number, where the file's own order means nothing.
pub type Rank = i64;

#[derive(Serialize, Deserialize)]
struct Packed<'a> {
    id: u64,
    ms: Millis,
    penalty: Penalty,
    scramble: &'a str,
    comment: &'a str,
    date: Option<UnixTime>,
    order: Option<UnixTime>,
    moves: &'a str,
    moves_label: Option<Box<MovesLabel>>,
    phases: Vec<Millis>,
    practice: Option<Practice>,
}

#[derive(Default)]
pub struct SolveList {
    bytes: Vec<u8>,
    len: usize,
    /// Until they are sorted: each solve's rank and bytes.
    ranked: Vec<(Rank, Range<u32>)>,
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
            ms: solve.ms,
            penalty: solve.penalty,
            scramble: &solve.scramble,
            comment: &solve.comment,
            date: solve.date,
            order: solve.order,
            moves: &solve.moves.0,
            moves_label: solve.moves_label.clone(),
            phases: solve.phases.clone(),
            practice: solve.practice,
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

    /// They belong to no session yet.
    pub fn iter(&self) -> impl Iterator<Item = Solve> {
        let mut rest = self.bytes.as_slice();
        (0..self.len).map(move |_| {
            let packed: Packed;
            (packed, rest) = postcard::take_from_bytes(rest).expect("these bytes are our own");
            Solve {
                id: Id(packed.id),
                comment: packed.comment.into(),
                date: packed.date,
                order: packed.order,
                moves: TimedMoves(packed.moves.into()),
                moves_label: packed.moves_label,
                phases: packed.phases,
                practice: packed.practice,
                ..Solve::new(packed.ms, packed.penalty, packed.scramble.into())
            }
        })
    }
}
