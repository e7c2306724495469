//! Writes moves as `from to` lines, about as fast as copying memory.
//!
//! A call's text depends only on its size and its pegs, so each small call is formatted once and then reused.

use std::collections::HashMap;
use std::io::{self, Write};

use super::recursion::Call;
use super::{DiskCount, Move, MoveCount, Solution, Step};

/// The largest call whose text is cached. Its text is 64 KiB, which fills a pipe.
const MAX_CACHED_MOVES: u16 = 1 << 14;
/// The cache is cleared when it grows past this. Only five and six pegs have enough different calls to reach it.
const MAX_CACHE_BYTES: usize = 8 << 20;

pub fn write_steps(solution: &Solution, steps: &[Step], out: &mut impl Write) -> io::Result<()> {
    let limit = MoveCount::from(MAX_CACHED_MOVES);
    let mut cache = TextCache::default();
    let mut pending: Vec<Step> = steps.iter().rev().copied().collect();
    let is_large = |call| *solution.call_length(call) > limit;
    while let Some(step) = solution.pop_step(&mut pending, is_large) {
        match step {
            Step::Move(mv) => out.write_all(&format_move(mv))?,
            Step::Call(call) => out.write_all(cache.text(solution, call))?,
        }
        if cache.bytes > MAX_CACHE_BYTES {
            cache = TextCache::default();
        }
    }
    Ok(())
}

#[derive(Default)]
struct TextCache {
    texts: HashMap<Call, Vec<u8>>,
    bytes: usize,
}

impl TextCache {
    fn text(&mut self, solution: &Solution, call: Call) -> &[u8] {
        let call = Call { parked_above: DiskCount(0), ..call };
        if !self.texts.contains_key(&call) {
            let mut text = Vec::new();
            for step in solution.steps(call) {
                match step {
                    Step::Move(mv) => text.extend(format_move(mv)),
                    Step::Call(inner) => text.extend_from_slice(self.text(solution, inner)),
                }
            }
            self.bytes += text.len();
            self.texts.insert(call, text);
        }
        &self.texts[&call]
    }
}

fn format_move(mv: Move) -> [u8; 4] {
    [b'0' + mv.from.0, b' ', b'0' + mv.to.0, b'\n']
}
