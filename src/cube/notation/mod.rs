//! Parses SiGN notation, and the many variants that people type and paste.
//!
//! `tokens` splits the text, and `expand` builds the list of moves. Brackets, comments and links are the same for
//! every puzzle. Each puzzle supplies its own moves through a `MoveParser`.

mod cube_moves;
mod error;
mod expand;
pub(crate) mod lexemes;
mod link;
mod move_parser;
mod niss;
mod tokens;

pub(crate) use cube_moves::{CubeMoveParser, LowerCase};
pub use error::NotationError;
pub(crate) use error::{ErrorKind, MAX_BYTES, MAX_MOVES, MAX_NESTING, Span};
pub(crate) use expand::{LetterQ, ParsedLine, parse, parse_prefix};
pub(crate) use link::link_parts;
pub(crate) use move_parser::{MoveParser, ParsedMove, ParsedMoves, single};
pub(crate) use niss::{defines_insertion, parse_niss, parse_niss_sides};

use super::{Sequence, Size};

impl Sequence {
    /// Parses notation for a cube of this size. Repeats, commutators and conjugates are expanded.
    ///
    /// # Errors
    ///
    /// Returns [`NotationError`] if the text is not valid notation, or names a layer that the cube lacks.
    pub fn parse(text: &str, size: Size) -> Result<Sequence, NotationError> {
        parse(text, &CubeMoveParser::new(size), LetterQ::IsUnknown).map(|line| line.moves.into())
    }
}

/// Tests whether anything typed after `text` would be inside a comment.
pub(crate) fn ends_in_comment(text: &str) -> bool {
    let line = text.rsplit('\n').next().unwrap_or_default();
    line.contains("//") || text.rfind("/*") > text.rfind("*/")
}
