//! The proof table: for each distance, Bloom filters of the cubes within it. A filter may let a far cube through, but
//! never rejects a near one.

use std::fmt;
use std::sync::OnceLock;

use memmap2::MmapMut;

use super::key::{Class, Key, KeyDetail};
use super::sequences::Sequences;
use super::size::{ByteCount, FilterLayout, TableSize};
use crate::cube::random::{Seed, SeededRng};
use crate::solver::pruning_table::try_alloc_zeroed;
use crate::solver::turns::Length;

/// Eight bytes, little-endian as in the file.
pub type Word = [u8; 8];

const PATTERNS: usize = 256;

/// The table that makes [`prove`](crate::solver::prove) fast. Build it once, save it, and load it after that.
pub struct Table {
    size: TableSize,
    pub(super) filters: Vec<Filter>,
    pub(super) memory: MmapMut,
    /// Only long searches need these, so they are listed on first use.
    sequences: OnceLock<Sequences>,
}

/// Why a [`Table`] was not built, saved or loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// The file could not be read or written.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The file is not a table.
    #[error("the file is not a table")]
    NotATable,
    /// Another version of this crate made the file.
    #[error("the table has format version {found}, which this version does not read")]
    OtherVersion {
        /// The file's version.
        found: u32,
    },
    /// The file ends too soon.
    #[error("the table is cut short")]
    Cut,
    /// The file does not match its checksum.
    #[error("the table is damaged")]
    Damaged,
    /// The system refused the memory.
    #[error("there is no room in memory for {bytes} bytes")]
    NoMemory {
        /// The size that was asked for.
        bytes: ByteCount,
    },
    /// The work was cancelled.
    #[error("the work on the table was cancelled")]
    Cancelled,
}

pub struct Filter {
    pub layout: FilterLayout,
    first_word: usize,
    /// The words from one class's row to the next, or 0 if all classes share a row.
    stride: usize,
    /// A key's bits are one of these, rotated.
    patterns: [u64; PATTERNS],
}

/// The bits that stand for a key. They are all in one word, so that a test costs one read.
#[derive(Clone, Copy, Default)]
pub struct KeyBits {
    pub word: usize,
    pub bits: u64,
}

impl Filter {
    fn new(first_word: usize, layout: FilterLayout) -> Filter {
        let mut rng = SeededRng::new(Seed(0), 0);
        let pattern = |_| {
            let mut bits = 0u64;
            while (bits.count_ones() as usize) < layout.set_bits {
                bits |= 1 << rng.below(64);
            }
            bits
        };
        let stride = if layout.rows == 1 { 0 } else { layout.row_words };
        Filter { layout, first_word, stride, patterns: std::array::from_fn(pattern) }
    }

    /// The key's bits in a row of this many words.
    #[inline(always)]
    pub fn locate_in_row(&self, row_words: usize, Key { hash, .. }: Key) -> KeyBits {
        let word = ((u128::from(hash) * row_words as u128) >> u64::BITS) as usize;
        let pattern = self.patterns[hash as usize % PATTERNS];
        KeyBits { word, bits: pattern.rotate_left(hash as u32 / PATTERNS as u32) }
    }

    #[inline(always)]
    pub fn locate(&self, key: Key) -> KeyBits {
        let in_row = self.locate_in_row(self.layout.row_words, key);
        KeyBits { word: self.row_start(key.class) + in_row.word, ..in_row }
    }

    /// A class's row among all the table's words.
    #[inline(always)]
    pub fn row<'a>(&self, class: Class, words: &'a [Word]) -> &'a [Word] {
        &words[self.row_start(class)..][..self.layout.row_words]
    }

    #[inline(always)]
    fn row_start(&self, class: Class) -> usize {
        self.first_word + usize::from(class) * self.stride
    }
}

impl KeyBits {
    #[inline(always)]
    pub fn is_set(self, words: &[Word]) -> bool {
        u64::from_le_bytes(words[self.word]) & self.bits == self.bits
    }

    #[inline(always)]
    pub fn set(self, words: &mut [Word]) {
        words[self.word] = (u64::from_le_bytes(words[self.word]) | self.bits).to_le_bytes();
    }
}

impl Table {
    pub(super) fn empty(size: TableSize) -> Result<Table, TableError> {
        let bytes = size.words().checked_mul(size_of::<Word>());
        let memory = bytes.and_then(|bytes| try_alloc_zeroed(bytes).ok());
        let memory = memory.ok_or(TableError::NoMemory { bytes: size.bytes() })?;
        let mut filters = Vec::new();
        let mut first_word = 0;
        for layout in size.layouts() {
            filters.push(Filter::new(first_word, layout));
            first_word += layout.words();
        }
        Ok(Table { size, filters, memory, sequences: OnceLock::new() })
    }

    /// The table's size.
    pub fn size(&self) -> TableSize {
        self.size
    }

    /// Returns `None` if the table has no filter for so large a distance.
    pub(super) fn filter(&self, detail: KeyDetail, distance: Length) -> Option<&Filter> {
        self.filters
            .iter()
            .find(|filter| (filter.layout.detail, filter.layout.distance) == (detail, distance))
    }

    /// The filter of cosets for the greatest distance. It has a row for each class.
    pub(super) fn deepest_filter(&self) -> &Filter {
        &self.filters[self.filters.len() - 1]
    }

    pub(super) fn sequences(&self) -> &Sequences {
        self.sequences.get_or_init(Sequences::new)
    }

    pub(super) fn words(&self) -> &[Word] {
        self.memory.as_chunks().0
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Table").field("size", &self.size).finish_non_exhaustive()
    }
}
