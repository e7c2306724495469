//! Reads SiGN notation, and the many ways people really write it.

mod characters;
mod error;
mod expand;
mod link;
mod tokens;

pub use error::NotationError;
pub(crate) use error::{Fault, Span};

use super::{Sequence, Size};

pub(crate) const MAX_BYTES: usize = 1 << 20;
pub(crate) const MAX_NESTING: usize = 64;
pub(crate) const MAX_MOVES: usize = 1_000_000;

/// What a line at the `CUBE>` prompt asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TypedLine {
    pub moves: Sequence,
    /// A `Q` ended the line.
    pub quits: bool,
}

pub(super) fn read_sequence(text: &str, size: Size) -> Result<Sequence, NotationError> {
    expand::read(text, size, expand::LetterQ::IsUnknown).map(|line| line.moves)
}

pub(crate) fn read_line(text: &str, size: Size) -> Result<TypedLine, NotationError> {
    expand::read(text, size, expand::LetterQ::Quits)
}

/// Whether text typed after this would be part of a comment.
pub(crate) fn ends_in_comment(text: &str) -> bool {
    let line = text.rsplit('\n').next().unwrap_or_default();
    line.contains("//") || text.rfind("/*") > text.rfind("*/")
}
