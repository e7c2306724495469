//! A right program prints the same few lines over and over. Once one has been read, its bytes are enough.

use crate::hanoi::{Move, Rules};

const PEGS: usize = Rules::MOST_PEGS as usize;
/// Larger disks move too seldom to matter.
const DISKS: usize = 32;
const LONGEST: usize = 256;
const WORD: usize = size_of::<u64>();

/// For each move, the line that last stood for it.
pub struct Spellings(Vec<Spelling>);

/// Its first bytes are also held as a number, which is all that a short line needs.
#[derive(Clone, Default)]
struct Spelling {
    start: u64,
    mask: u64,
    /// With its line end. Empty if none is known.
    line: Vec<u8>,
}

impl Default for Spellings {
    fn default() -> Spellings {
        Spellings(vec![Spelling::default(); DISKS * PEGS * PEGS])
    }
}

fn place(made: Move) -> usize {
    (made.disk.index() * PEGS + made.from.index()) * PEGS + made.to.index()
}

impl Spellings {
    pub fn learn(&mut self, made: Move, line: &[u8]) {
        let is_whole = line.ends_with(b"\n") && line.len() <= LONGEST;
        let Some(spelling) = self.0.get_mut(place(made)).filter(|_| is_whole) else { return };
        let length = line.len().min(WORD);
        let mut start = [0; WORD];
        start[..length].copy_from_slice(&line[..length]);
        spelling.start = u64::from_le_bytes(start);
        spelling.mask = u64::MAX >> (8 * (WORD - length));
        line.clone_into(&mut spelling.line);
    }

    /// Takes the lines of as many of these moves as it can off the front of `bytes`, and returns how many.
    pub fn strip(&self, moves: &[Move], bytes: &mut &[u8]) -> usize {
        let mut rest = *bytes;
        let mut stripped = 0;
        for &made in moves {
            let (Some(known), Some(start)) = (self.0.get(place(made)), rest.first_chunk()) else {
                break;
            };
            let length = known.line.len();
            let is_same = length > 0
                && u64::from_le_bytes(*start) & known.mask == known.start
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
