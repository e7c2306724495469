//! Notation errors, and the limits on the input.

use std::ops::Range;

use crate::cube::Size;

pub(crate) const MAX_BYTES: usize = 1 << 20;
pub(crate) const MAX_NESTING: usize = 64;
pub(crate) const MAX_MOVES: usize = 1_000_000;

/// A range of bytes in the input.
pub(crate) type Span = Range<usize>;

/// Error when parsing invalid notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct NotationError {
    pub(crate) fault: Fault,
    span: Span,
}

impl NotationError {
    /// Returns the range of bytes in the input that caused the error.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("{0:?} is not a move")]
    Unknown(char),
    #[error("a number or prime has no move before it")]
    StraySuffix,
    #[error("the number is too large")]
    HugeNumber,
    #[error("a {0} cube has no such layer")]
    NoSuchLayer(Size),
    #[error("a range of layers starts with the smaller number")]
    BackwardRange,
    #[error("{0}{lower} could be {0}w, or {0} and then {lower}", lower = .0.to_ascii_lowercase())]
    WideOrTwoMoves(char),
    #[error("a number before a slice could mean one layer or several")]
    NumberedSlice,
    #[error("the bracket is never closed")]
    Unclosed,
    #[error("the bracket closes nothing")]
    Unopened,
    #[error("the comment is never closed")]
    UnclosedComment,
    #[error("a comma or colon belongs in [A, B], [A: B] or A: [B, C]")]
    StraySeparator,
    #[error("this could be the name of a case, or its setup moves")]
    Label,
    #[error("put brackets around A: [B, C] when more follows it")]
    AfterConjugate,
    #[error("in [A/B], A is one turn")]
    LongSlash,
    #[error("the link holds no moves")]
    EmptyLink,
    #[error("the link is not for a {0} cube")]
    OtherPuzzle(Size),
    #[error("the link is for another puzzle")]
    LinkToAnother,
    #[error("a corner of the top layer is across the cut")]
    SlashBlockedAbove,
    #[error("a corner of the bottom layer is across the cut")]
    SlashBlockedBelow,
    #[error("a turn of the layers is two numbers, as in (1,0)")]
    HalfAPair,
    #[error("the pins need a number of hours, as in UR3+")]
    NoHours,
    #[error("only ul, ur, dl and dr are written in lower case")]
    LowerCasePins,
    #[error("no line says what is inserted at this mark")]
    UndefinedMark,
    #[error("the skeleton has no such mark")]
    UnusedMark,
    #[error("the mark is used twice")]
    RepeatedMark,
    #[error("brackets for the inverse cannot stand in other brackets, or in an insertion")]
    NestedInverse,
    #[error("this puzzle turns over only by halves, as in y2")]
    NotAHalfTurn,
    #[error("x2 straight after a bracket could be a repeat or a rotation")]
    RepeatOrRotation,
    #[error("the text is longer than 1 MiB")]
    TooLong,
    #[error("brackets are nested more than {MAX_NESTING} deep")]
    TooDeep,
    #[error("the text expands to more than {MAX_MOVES} moves")]
    TooManyMoves,
}

impl Fault {
    pub(crate) fn at(self, span: Span) -> NotationError {
        NotationError { fault: self, span }
    }
}

pub(super) fn check_length(text: &str) -> Result<(), NotationError> {
    if text.len() > MAX_BYTES {
        return Err(Fault::TooLong.at(text.floor_char_boundary(MAX_BYTES)..text.len()));
    }
    Ok(())
}
