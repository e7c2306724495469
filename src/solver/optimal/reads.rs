//! Filter reads that are made together, so that their waits for memory overlap.

use super::key::{ClassView, KEYS, Keys, Pattern};
use super::table::{Filter, KeyBits, Word};
use crate::solver::cubie::Cubie;
use crate::solver::kernel::{Simd, prefetch};

const CAPACITY: usize = 256;
/// About this many words can be on their way from memory while the next keys are worked out.
const BURST: usize = 16;

/// Each read has a tag that says what it is for.
pub struct ReadBuffers<Tag> {
    cubies: [Cubie; CAPACITY],
    patterns: [Pattern; CAPACITY],
    class_views: [ClassView; CAPACITY],
    bits: [KeyBits; CAPACITY],
    tags: [Tag; CAPACITY],
}

/// Reads of one filter that are under way.
pub struct Reads<'a, Tag> {
    buffers: &'a mut ReadBuffers<Tag>,
    keys: &'a Keys,
    filter: &'a Filter,
    words: &'a [Word],
    count: usize,
    passed: &'a mut Vec<Tag>,
}

impl<Tag: Copy + Default> ReadBuffers<Tag> {
    pub fn new() -> Self {
        ReadBuffers {
            cubies: [Cubie::SOLVED; CAPACITY],
            patterns: [0; CAPACITY],
            class_views: [ClassView::default(); CAPACITY],
            bits: [KeyBits::default(); CAPACITY],
            tags: [Tag::default(); CAPACITY],
        }
    }

    /// Once the reads are finished, `passed` holds the tags of the cubes that the filter let through.
    #[inline(always)]
    pub fn start<'a>(
        &'a mut self,
        filter: &'a Filter,
        words: &'a [Word],
        passed: &'a mut Vec<Tag>,
    ) -> Reads<'a, Tag> {
        passed.clear();
        Reads { buffers: self, keys: &KEYS, filter, words, count: 0, passed }
    }
}

impl<Tag: Copy> Reads<'_, Tag> {
    #[inline(always)]
    pub fn add(&mut self, cubie: Cubie, tag: Tag, simd: impl Simd) {
        self.add_if(true, cubie, tag, simd);
    }

    /// This does not branch on `is_wanted`, which the processor could not predict.
    #[inline(always)]
    pub fn add_if(&mut self, is_wanted: bool, cubie: Cubie, tag: Tag, simd: impl Simd) {
        self.buffers.cubies[self.count % CAPACITY] = cubie;
        self.buffers.tags[self.count % CAPACITY] = tag;
        self.count += usize::from(is_wanted);
        if self.count == CAPACITY {
            self.finish(simd);
        }
    }

    /// Each step has a loop of its own. The shorter a loop is, the more of its reads the processor has under way at once.
    #[inline(always)]
    pub fn finish(&mut self, simd: impl Simd) {
        let Reads { keys, filter, words, .. } = *self;
        let count = std::mem::take(&mut self.count);
        let ReadBuffers { cubies, patterns, class_views, bits, tags } = self.buffers;
        for (pattern, cubie) in patterns.iter_mut().zip(&cubies[..count]) {
            *pattern = keys.pattern(simd, cubie);
        }
        for (seen_as, &pattern) in class_views.iter_mut().zip(&patterns[..count]) {
            *seen_as = *keys.class_view_of(pattern);
        }
        for (burst, start) in bits[..count].chunks_mut(BURST).zip((0..).step_by(BURST)) {
            for ((bits, cubie), &seen_as) in
                burst.iter_mut().zip(&cubies[start..]).zip(&class_views[start..])
            {
                let conjugation = keys.conjugation(filter.layout.detail, seen_as);
                *bits = filter.locate(conjugation.key(simd, seen_as.class, cubie));
            }
            for bits in burst {
                prefetch(&words[bits.word]);
            }
        }
        for_each_set(&bits[..count], words, |read| self.passed.push(tags[read]));
    }
}

/// Calls `visit` with the index of each key whose bits are all set.
#[inline(always)]
pub fn for_each_set(keys: &[KeyBits], words: &[Word], mut visit: impl FnMut(usize)) {
    const CHUNK: usize = u64::BITS as usize;
    for (chunk, first) in keys.chunks(CHUNK).zip((0..).step_by(CHUNK)) {
        let mut mask =
            chunk.iter().rev().fold(0u64, |mask, bits| mask << 1 | u64::from(bits.is_set(words)));
        while mask != 0 {
            visit(first + mask.trailing_zeros() as usize);
            mask &= mask - 1;
        }
    }
}
