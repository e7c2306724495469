//! Fills a proof table one class at a time, so that the writes stay in the CPU cache and threads share nothing.
//!
//! A cube outside the ball is a cube on the ball's rim plus a few moves. Undoing those moves from the class's example
//! tells which class on the rim they start from. One conjugation then gives the keys of all the cubes of that class.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use super::ball::Ball;
use super::key::{CLASSES, Class, KEYS, KeyDetail};
use super::size::TableSize;
use super::table::{Filter, Table, TableError, Word};
use crate::solver::budget::{Budget, Cancel};
use crate::solver::cubie::Cubie;
use crate::solver::kernel::{Simd, SimdTask, run_fastest};
use crate::solver::parallel;
use crate::solver::time_estimate::Fraction;
use crate::solver::turns::{FaceTurn, Length};

/// How many moves the table reaches beyond the ball. With one fewer, the ball would take hundreds of megabytes.
const BEYOND_BALL: Length = 4;
/// On a smaller rim most classes are empty, so the moves to them would be tried in vain.
const MIN_RADIUS: Length = 6;
/// The ball's radius for whole cubes, which have no filter deep enough to repay a larger one.
const WHOLE_RADIUS: Length = 5;

impl Table {
    /// Builds a table in memory: up to 2 GB in seconds, and a larger one in about two minutes.
    ///
    /// `report` is told the part that is done, from 0 to 1.
    pub fn build(
        size: TableSize,
        threads: NonZeroUsize,
        cancel: &Cancel,
        report: impl Fn(Fraction) + Sync,
    ) -> Result<Table, TableError> {
        Table::build_within(size, threads, &Budget::new(cancel), &mut |done| report(done))
    }

    /// As [`Table::build`], but it also gives up at a deadline, and reports only on this thread.
    pub(crate) fn build_within(
        size: TableSize,
        threads: NonZeroUsize,
        budget: &Budget,
        report: &mut dyn FnMut(Fraction),
    ) -> Result<Table, TableError> {
        let mut table = Table::empty(size)?;
        let cosets =
            Ball::new(KeyDetail::Coset, (size.max_distance() - BEYOND_BALL).max(MIN_RADIUS));
        let cubes = Ball::new(KeyDetail::Whole, WHOLE_RADIUS);
        let mut rows = Vec::new();
        let mut rest = table.memory.as_chunks_mut().0;
        for filter in &table.filters {
            let layout = filter.layout;
            let ball = match layout.detail {
                KeyDetail::Coset => &cosets,
                KeyDetail::Whole => &cubes,
            };
            let (own, later) = rest.split_at_mut(layout.words());
            rest = later;
            let width = (CLASSES / layout.rows) as Class;
            for (i, words) in (0..).zip(own.chunks_mut(layout.row_words)) {
                rows.push(Row { filter, ball, classes: i * width..(i + 1) * width, words });
            }
        }
        let all_work: u64 = rows.iter().map(Row::key_count).sum();
        let queue = Mutex::new((rows.into_iter(), 0));
        let fill_rows = |report: &mut dyn FnMut(Fraction)| {
            while !budget.is_spent() {
                let (row, done) = {
                    let (rows, taken) = &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
                    let Some(row) = rows.next() else { return };
                    let done = *taken as Fraction / all_work as Fraction;
                    *taken += row.key_count();
                    (row, done)
                };
                report(done);
                run_fastest(row);
            }
        };
        parallel::join(
            || fill_rows(report),
            || parallel::map_on_threads(1..threads.get(), |_| fill_rows(&mut |_| {})),
        );
        drop(queue);
        if budget.is_spent() { Err(TableError::Cancelled) } else { Ok(table) }
    }
}

/// One row of one filter, to be filled.
struct Row<'a> {
    filter: &'a Filter,
    ball: &'a Ball,
    classes: Range<Class>,
    words: &'a mut [Word],
}

/// Moves that lead to a class's example.
struct Suffix {
    /// The cube that the moves start from.
    start: Cubie,
    moves: Cubie,
    first: FaceTurn,
    length: Length,
}

impl SimdTask for Row<'_> {
    type Output = ();

    #[inline(always)]
    fn run(mut self, simd: impl Simd) {
        for class in self.classes.clone() {
            self.fill_class(class, simd);
        }
    }
}

impl Row<'_> {
    fn key_count(&self) -> u64 {
        self.filter.layout.keys() / self.filter.layout.rows as u64
    }

    #[inline(always)]
    fn fill_class(&mut self, class: Class, simd: impl Simd) {
        let Row { filter, ball, .. } = *self;
        let keys = &*KEYS;
        let turns = FaceTurn::cubies();
        let distance = filter.layout.distance;
        let rim = ball.radius().min(distance);
        let example = keys.examples[usize::from(class)];
        let mut suffixes =
            vec![Suffix { start: example, moves: Cubie::SOLVED, first: FaceTurn::NONE, length: 0 }];
        while let Some(suffix) = suffixes.pop() {
            let seen_as = keys.class_view(simd, &suffix.start);
            let conjugation =
                keys.conjugation_back(simd, filter.layout.detail, seen_as, &suffix.moves);
            let innermost = if suffix.length == 0 { 0 } else { rim };
            for shell in innermost..rim + 1 {
                for cubie in ball.shell(shell, seen_as.class) {
                    filter
                        .locate_in_row(self.words.len(), conjugation.key(simd, class, cubie))
                        .set(self.words);
                }
            }
            if rim + suffix.length < distance {
                for back in suffix.first.followers() {
                    suffixes.push(Suffix {
                        start: simd.compose(&suffix.start, &turns[back.index()]),
                        moves: simd.compose(&turns[back.inverse().index()], &suffix.moves),
                        first: back,
                        length: suffix.length + 1,
                    });
                }
            }
        }
    }
}
