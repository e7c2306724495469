//! The checker's fast path. A correct program prints the same few lines over and over, so once a move's line has been
//! parsed, later occurrences are recognised by comparing bytes.

use crate::hanoi::{Move, Rules};

const PEGS: usize = Rules::MAX_PEGS as usize;
/// Larger disks move too rarely to be worth caching.
const DISKS: usize = 32;
const MAX_LINE_BYTES: usize = 256;
const WORD: usize = size_of::<u64>();

/// For each move (disk, from and to), the line that the program last printed for it.
pub struct LineCache(Vec<CachedLine>);

/// `prefix` and `mask` hold the first 8 bytes as an integer, so a short line such as `1 3` takes one comparison.
#[derive(Clone, Default)]
struct CachedLine {
    prefix: u64,
    mask: u64,
    /// The line with its line ending. It is empty if no line is known for the move.
    line: Vec<u8>,
}

impl Default for LineCache {
    fn default() -> LineCache {
        LineCache(vec![CachedLine::default(); DISKS * PEGS * PEGS])
    }
}

fn cache_index(mv: Move) -> usize {
    (mv.disk.index() * PEGS + mv.from.index()) * PEGS + mv.to.index()
}

impl LineCache {
    pub fn insert(&mut self, mv: Move, line: &[u8]) {
        let is_whole = line.ends_with(b"\n") && line.len() <= MAX_LINE_BYTES;
        let Some(entry) = self.0.get_mut(cache_index(mv)).filter(|_| is_whole) else { return };
        let length = line.len().min(WORD);
        let mut start = [0; WORD];
        start[..length].copy_from_slice(&line[..length]);
        entry.prefix = u64::from_le_bytes(start);
        entry.mask = u64::MAX >> (8 * (WORD - length));
        line.clone_into(&mut entry.line);
    }

    /// Strips the cached lines of `moves` off the front of `bytes` until one does not match. Returns how many matched.
    pub fn strip(&self, moves: &[Move], bytes: &mut &[u8]) -> usize {
        let mut rest = *bytes;
        let mut stripped = 0;
        for &mv in moves {
            let (Some(known), Some(start)) = (self.0.get(cache_index(mv)), rest.first_chunk())
            else {
                break;
            };
            let length = known.line.len();
            let is_same = length > 0
                && u64::from_le_bytes(*start) & known.mask == known.prefix
                && (length <= WORD || rest.starts_with(&known.line));
            if !is_same {
                break;
            }
            rest = &rest[length..];
            stripped += 1;
        }
        *bytes = rest;
        stripped
    }
}
