//! Fills a table one class at a time, so that the writes stay in the cache and threads share nothing.
//!
//! A cube beyond the ball is one on its rim and a few moves. Those moves, taken back from the class's example, say
//! which class on the rim they start from. All its cubes then go through one lens.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use super::ball::Ball;
use super::key::{CLASSES, Class, Detail, KEYS};
use super::size::TableSize;
use super::table::{Filter, Table, TableError, Word};
use crate::solver::budget::Cancel;
use crate::solver::cubie::Cubie;
use crate::solver::kernel::{Task, Vectors, run_fastest};
use crate::solver::parallel;
use crate::solver::time_estimate::Fraction;
use crate::solver::turns::{Length, Turn};

/// With one fewer the ball would take hundreds of megabytes.
const BEYOND_THE_RIM: Length = 4;
/// On a smaller rim most classes are empty, and the ways to them are walked in vain.
const LEAST_RADIUS: Length = 6;
/// Whole cubes have no filter far enough out to repay a larger one.
const WHOLE_RADIUS: Length = 5;

impl Table {
    /// Builds a table in memory: up to 2 GB in seconds, and a larger one in about two minutes.
    ///
    /// `report` is told the part that is done, from 0 to 1, by any of the threads.
    pub fn build(
        size: TableSize,
        threads: NonZeroUsize,
        cancel: &Cancel,
        report: impl Fn(Fraction) + Sync,
    ) -> Result<Table, TableError> {
        let mut table = Table::empty(size)?;
        let cosets = Ball::new(Detail::Coset, (size.reach() - BEYOND_THE_RIM).max(LEAST_RADIUS));
        let cubes = Ball::new(Detail::Whole, WHOLE_RADIUS);
        let mut rows = Vec::new();
        let mut rest = table.memory.as_chunks_mut().0;
        for filter in &table.filters {
            let share = filter.share;
            let ball = match share.detail {
                Detail::Coset => &cosets,
                Detail::Whole => &cubes,
            };
            let (own, later) = rest.split_at_mut(share.words());
            rest = later;
            let width = (CLASSES / share.rows) as Class;
            for (place, words) in (0..).zip(own.chunks_mut(share.row_words)) {
                rows.push(Row { filter, ball, classes: place * width..(place + 1) * width, words });
            }
        }
        let all_work: u64 = rows.iter().map(Row::work).sum();
        let queue = Mutex::new((rows.into_iter(), 0));
        let take = || {
            let (rows, taken) = &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
            report(*taken as Fraction / all_work as Fraction);
            rows.next().inspect(|row| *taken += row.work())
        };
        parallel::each(0..threads.get(), |_| {
            while let Some(row) = take().filter(|_| !cancel.is_cancelled()) {
                run_fastest(row);
            }
        });
        drop(queue);
        if cancel.is_cancelled() { Err(TableError::Cancelled) } else { Ok(table) }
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
struct Way {
    /// Where they start.
    start: Cubie,
    moves: Cubie,
    first: Turn,
    length: Length,
}

impl Task for Row<'_> {
    type Output = ();

    #[inline(always)]
    fn run(mut self, vectors: impl Vectors) {
        for class in self.classes.clone() {
            self.enter_class(class, vectors);
        }
    }
}

impl Row<'_> {
    fn work(&self) -> u64 {
        self.filter.share.keys() / self.filter.share.rows as u64
    }

    #[inline(always)]
    fn enter_class(&mut self, class: Class, vectors: impl Vectors) {
        let Row { filter, ball, .. } = *self;
        let keys = &*KEYS;
        let turns = Turn::cubies();
        let distance = filter.share.distance;
        let rim = ball.radius().min(distance);
        let example = keys.examples[usize::from(class)];
        let mut ways =
            vec![Way { start: example, moves: Cubie::SOLVED, first: Turn::NONE, length: 0 }];
        while let Some(way) = ways.pop() {
            let sight = keys.sight(vectors, &way.start);
            let lens = keys.lens_back(vectors, filter.share.detail, sight, &way.moves);
            let innermost = if way.length == 0 { 0 } else { rim };
            for shell in innermost..rim + 1 {
                for cubie in ball.shell(shell, sight.class) {
                    filter.spot_in_row(lens.key(vectors, class, cubie)).set(self.words);
                }
            }
            if rim + way.length < distance {
                for back in way.first.followers() {
                    ways.push(Way {
                        start: vectors.compose(&way.start, &turns[back.index()]),
                        moves: vectors.compose(&turns[back.inverse().index()], &way.moves),
                        first: back,
                        length: way.length + 1,
                    });
                }
            }
        }
    }
}
