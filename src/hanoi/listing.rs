//! Moves as `from to` lines, at the speed of copying memory.
//!
//! A call's text depends only on its size and its pegs, so small calls are written once and reused.

use std::collections::HashMap;
use std::io::{self, Write};

use super::recursion::Call;
use super::{DiskCount, Move, MoveCount, Solution, Step};

/// The longest call that is kept as text: 64 KiB, which fills a pipe.
const CACHED_MOVES: u16 = 1 << 14;
/// Past this the cache starts afresh. Only five and six pegs have so many different calls.
const CACHE_BYTES: usize = 8 << 20;

pub fn write_steps(solution: &Solution, steps: &[Step], out: &mut impl Write) -> io::Result<()> {
    let small = MoveCount::from(CACHED_MOVES);
    let mut cache = TextCache::default();
    let mut pending: Vec<Step> = steps.iter().rev().copied().collect();
    let is_large = |call| *solution.moves_in(call) > small;
    while let Some(step) = solution.pop_step(&mut pending, is_large) {
        match step {
            Step::Move(single) => out.write_all(&line(single))?,
            Step::Call(call) => out.write_all(cache.text(solution, call))?,
        }
        if cache.bytes > CACHE_BYTES {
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
                    Step::Move(single) => text.extend(line(single)),
                    Step::Call(inner) => text.extend_from_slice(self.text(solution, inner)),
                }
            }
            self.bytes += text.len();
            self.texts.insert(call, text);
        }
        &self.texts[&call]
    }
}

fn line(single: Move) -> [u8; 4] {
    [b'0' + single.from.0, b' ', b'0' + single.to.0, b'\n']
}
