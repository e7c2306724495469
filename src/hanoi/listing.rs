//! Moves as `from to` lines, at the speed of copying memory.
//!
//! A call's text depends only on its size and its pegs, so small calls are written once and reused.

use std::collections::HashMap;
use std::io::{self, Write};

use super::recursion::Call;
use super::solution::Step;
use super::{DiskCount, Move, MoveCount, Solution};

/// The longest call that is kept as text: 64 KiB, which fills a pipe.
const CACHED_MOVES: u16 = 1 << 14;
/// Past this the cache starts afresh. Only five and six pegs have so many different calls.
const CACHE_BYTES: usize = 8 << 20;

pub fn write_steps(solution: &Solution, steps: &[Step], out: &mut impl Write) -> io::Result<()> {
    let small = MoveCount::from(CACHED_MOVES);
    let mut cache: HashMap<Call, Vec<u8>> = HashMap::new();
    let mut cached_bytes = 0;
    let mut pending: Vec<Step> = steps.iter().rev().copied().collect();
    while let Some(step) = pending.pop() {
        match step {
            Step::Move(single) => out.write_all(&line(single))?,
            Step::Call(call) if *solution.moves_in(call) > small => {
                pending.extend(solution.steps(call).rev())
            }
            Step::Call(call) => {
                if cached_bytes > CACHE_BYTES {
                    cache.clear();
                    cached_bytes = 0;
                }
                out.write_all(text_of(solution, call, &mut cache, &mut cached_bytes))?;
            }
        }
    }
    Ok(())
}

fn text_of<'a>(
    solution: &Solution,
    call: Call,
    cache: &'a mut HashMap<Call, Vec<u8>>,
    cached_bytes: &mut usize,
) -> &'a [u8] {
    let call = Call { parked_above: DiskCount(0), ..call };
    if !cache.contains_key(&call) {
        let mut text = Vec::new();
        for step in solution.steps(call) {
            match step {
                Step::Move(single) => text.extend(line(single)),
                Step::Call(inner) => {
                    text.extend_from_slice(text_of(solution, inner, cache, cached_bytes))
                }
            }
        }
        *cached_bytes += text.len();
        cache.insert(call, text);
    }
    &cache[&call]
}

fn line(single: Move) -> [u8; 4] {
    [b'0' + single.from.0, b' ', b'0' + single.to.0, b'\n']
}
