//! Reads SiGN notation, and the many ways people really write it.

mod characters;
mod cube_moves;
mod error;
mod expand;
pub(crate) mod lexemes;
mod link;
mod move_parser;
mod niss;
mod tokens;

pub(crate) use cube_moves::{CubeWords, LowerCase};
pub use error::NotationError;
pub(crate) use error::{Fault, Span};
pub(crate) use expand::{LetterQ, TypedLine, read};
pub(crate) use link::link_parts;
pub(crate) use move_parser::{Vocabulary, Word, Words, alone};
pub(crate) use niss::read_niss;

use super::{Sequence, Size};

pub(crate) const MAX_BYTES: usize = 1 << 20;
pub(crate) const MAX_NESTING: usize = 64;
pub(crate) const MAX_MOVES: usize = 1_000_000;

fn check_length(text: &str) -> Result<(), NotationError> {
    if text.len() > MAX_BYTES {
        return Err(Fault::TooLong.at(text.floor_char_boundary(MAX_BYTES)..text.len()));
    }
    Ok(())
}

pub(super) fn read_sequence(text: &str, size: Size) -> Result<Sequence, NotationError> {
    read(text, &CubeWords::sign(size), LetterQ::IsUnknown).map(|line| line.moves.into())
}

/// Whether text typed after this would be part of a comment.
pub(crate) fn ends_in_comment(text: &str) -> bool {
    let line = text.rsplit('\n').next().unwrap_or_default();
    line.contains("//") || text.rfind("/*") > text.rfind("*/")
}
