//! The sizes of proof table, and how each divides its memory among the filters.

use std::num::NonZeroUsize;
use std::time::Duration;

use strum::VariantArray;

use super::key::{CLASSES, KeyDetail};
use crate::solver::time_estimate::Work;
use crate::solver::turns::Length;

/// A number of bytes.
pub type ByteCount = u64;

const MEGABYTE: ByteCount = 1_000_000;
/// The time that one thread takes to enter a key.
const NANOS_PER_KEY: u64 = 26;
/// The bytes that are left for the file's header.
const HEADER_ROOM: ByteCount = 4096;

/// How many keys of cosets there are within each distance. The round numbers are extrapolated.
const COSETS_WITHIN: [u64; 12] =
    [1, 2, 6, 40, 373, 4_188, 49_570, 590_000, 7_000_000, 83_000_000, 990_000_000, 11_700_000_000];
/// The same for keys of whole cubes.
const CUBES_WITHIN: [u64; 9] = [1, 9, 56, 368, 2_919, 26_921, 270_000, 2_900_000, 35_000_000];
/// The bits for each key in the filters of distances under 7, which are small.
const SHALLOW_BITS: u64 = 16;
/// The last filter, and any with more keys than this, has a row for each class, so that building it stays in the CPU
/// cache. In a smaller filter the classes near solved would overfill their rows.
const MAX_SINGLE_ROW_KEYS: u64 = 50_000_000;

/// How large a [`Table`](super::Table) is, in memory and on disk. A larger one mostly proves faster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
#[non_exhaustive]
pub enum TableSize {
    /// 10 MB, built in a moment. It suits cubes of up to 14 moves, and tests.
    Tiny,
    /// 100 MB, built in a second or two. It suits cubes of up to 17 moves.
    Mb100,
    /// 250 MB.
    Mb250,
    /// 500 MB.
    Mb500,
    /// 1 GB.
    Gb1,
    /// 2 GB.
    Gb2,
    /// 4 GB. It is no faster than 2 GB, and takes far longer to build.
    Gb4,
    /// 8 GB.
    Gb8,
}

/// The layout of one Bloom filter.
#[derive(Clone, Copy)]
pub struct FilterLayout {
    pub detail: KeyDetail,
    pub distance: Length,
    /// One, or one for each class.
    pub rows: usize,
    pub row_words: usize,
    /// How many bits of a word stand for one key.
    pub set_bits: usize,
}

fn keys_within(detail: KeyDetail, distance: usize) -> u64 {
    match detail {
        KeyDetail::Coset => COSETS_WITHIN[distance],
        KeyDetail::Whole => CUBES_WITHIN[distance],
    }
}

impl FilterLayout {
    fn new(detail: KeyDetail, distance: usize, bits: u64, rows: usize) -> FilterLayout {
        let keys = keys_within(detail, distance);
        let bits = bits.max(u64::BITS.into());

        // A Bloom filter ideally sets 0.69 times its bits per key. Half is better when those bits share one word.
        let set_bits = ((bits * 5 / keys + 6) / 10).clamp(1, 6) as usize;
        let row_words = (bits / 64) as usize / rows;
        FilterLayout { detail, distance: distance as Length, rows, row_words, set_bits }
    }

    pub fn keys(&self) -> u64 {
        keys_within(self.detail, self.distance.into())
    }

    pub fn words(&self) -> usize {
        self.rows * self.row_words
    }
}

impl TableSize {
    /// The table and its file are at most this large.
    pub fn bytes(self) -> ByteCount {
        MEGABYTE
            * match self {
                TableSize::Tiny => 10,
                TableSize::Mb100 => 100,
                TableSize::Mb250 => 250,
                TableSize::Mb500 => 500,
                TableSize::Gb1 => 1000,
                TableSize::Gb2 => 2000,
                TableSize::Gb4 => 4000,
                TableSize::Gb8 => 8000,
            }
    }

    /// An estimate, for cores like those that docs/performance.md names.
    pub(crate) fn time_to_build(self, threads: NonZeroUsize) -> Duration {
        let keys: u64 = self.layouts().iter().map(FilterLayout::keys).sum();
        Duration::from_nanos(keys * NANOS_PER_KEY / threads.get() as u64)
    }

    /// An estimate of a search's time, for the same cores as [`TableSize::time_to_build`].
    pub(crate) fn time_to_search(self, work: Work, threads: NonZeroUsize) -> Duration {
        let seconds_for_17 = match self {
            TableSize::Tiny => 100.0,
            TableSize::Mb100 => 8.0,
            TableSize::Mb250 => 11.0,
            TableSize::Mb500 => 3.5,
            TableSize::Gb1 => 0.8,
            TableSize::Gb2 => 0.45,
            TableSize::Gb4 => 0.6,
            TableSize::Gb8 => 0.25,
        };
        Duration::from_secs_f64(work * seconds_for_17 / threads.get() as f64)
    }

    /// The bits per key from distance 7 on, for cosets and for whole cubes. The next coset filter gets all that is
    /// left.
    fn bits_from_seven(self) -> [&'static [u64]; 2] {
        match self {
            TableSize::Tiny => [&[10], &[6]],
            TableSize::Mb100 => [&[12, 8], &[8]],
            TableSize::Mb250 => [&[12, 8, 4], &[8, 4]],
            TableSize::Mb500 => [&[12, 8, 5], &[8, 5]],
            TableSize::Gb1 => [&[12, 8, 6], &[8, 6]],
            TableSize::Gb2 => [&[16, 16, 12], &[12, 8]],
            TableSize::Gb4 => [&[12, 8, 6, 6], &[8, 8]],
            TableSize::Gb8 => [&[12, 8, 6, 7], &[8, 8]],
        }
    }

    /// The greatest distance that the table has a filter for.
    pub(super) fn max_distance(self) -> Length {
        7 + self.bits_from_seven()[0].len() as Length
    }

    pub(super) fn words(self) -> usize {
        self.layouts().iter().map(FilterLayout::words).sum()
    }

    /// The layout of each filter, in the order of the file.
    pub(super) fn layouts(self) -> Vec<FilterLayout> {
        let mut layouts = Vec::new();
        for (detail, from_seven) in
            [KeyDetail::Coset, KeyDetail::Whole].into_iter().zip(self.bits_from_seven())
        {
            for (distance, bits) in [SHALLOW_BITS; 7].iter().chain(from_seven).enumerate() {
                let keys = keys_within(detail, distance);
                let rows = if keys > MAX_SINGLE_ROW_KEYS { CLASSES } else { 1 };
                layouts.push(FilterLayout::new(detail, distance, keys * bits, rows));
            }
        }
        let taken = layouts.iter().map(FilterLayout::words).sum::<usize>() as u64;
        let left = 8 * (self.bytes() - HEADER_ROOM) - 64 * taken;
        layouts.push(FilterLayout::new(
            KeyDetail::Coset,
            self.max_distance().into(),
            left,
            CLASSES,
        ));
        layouts
    }
}
