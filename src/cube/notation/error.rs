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
#[error("{kind}")]
pub struct NotationError {
    pub(crate) kind: ErrorKind,
    span: Span,
}

impl NotationError {
    /// Returns the range of bytes in the input that caused the error.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ErrorKind {
    #[error("{0:?} is not a move")]
    UnknownMove(char),
    #[error("a number or prime has no move before it")]
    StraySuffix,
    #[error("the number is too large")]
    NumberTooLarge,
    #[error("a {0} cube has no such layer")]
    NoSuchLayer(Size),
    #[error("a range of layers starts with the smaller number")]
    BackwardRange,
    #[error("{0}{lower} could be {0}w, or {0} and then {lower}", lower = .0.to_ascii_lowercase())]
    WideOrTwoMoves(char),
    #[error("a number before a slice could mean one layer or several")]
    NumberedSlice,
    #[error("the bracket is never closed")]
    UnclosedBracket,
    #[error("the bracket closes nothing")]
    UnopenedBracket,
    #[error("the comment is never closed")]
    UnclosedComment,
    #[error("a comma or colon belongs in [A, B], [A: B] or A: [B, C]")]
    StraySeparator,
    #[error("this could be the name of a case, or its setup moves")]
    CaseLabel,
    #[error("put brackets around A: [B, C] when more follows it")]
    MoveAfterConjugate,
    #[error("in [A/B], A is one turn")]
    SlashNeedsOneTurn,
    #[error("the link holds no moves")]
    EmptyLink,
    #[error("the link is not for a {0} cube")]
    LinkForOtherSize(Size),
    #[error("the link is for another puzzle")]
    LinkForOtherPuzzle,
    #[error("a corner of the top layer is across the cut")]
    TopBlocksSlash,
    #[error("a corner of the bottom layer is across the cut")]
    BottomBlocksSlash,
    #[error("a turn of the layers is two numbers, as in (1,0)")]
    IncompletePair,
    #[error("the pins need a number of hours, as in UR3+")]
    MissingHours,
    #[error("only ul, ur, dl and dr are written in lower case")]
    LowerCasePins,
    #[error("no line says what is inserted at this mark")]
    UndefinedMarker,
    #[error("the skeleton has no such mark")]
    UnusedMarker,
    #[error("the mark is used twice")]
    RepeatedMarker,
    #[error("brackets for the inverse cannot stand in other brackets, or in an insertion")]
    NestedInverse,
    #[error("this puzzle turns over only by halves, as in y2")]
    NotAHalfTurn,
    #[error("in {{X,Y}}, Y is one of the six faces around X")]
    ImpossibleHold,
    #[error("T cannot follow {{X,Y}}")]
    RotationAfterHold,
    #[error("x2 straight after a bracket could be a repeat or a rotation")]
    RepeatOrRotation,
    #[error("the text is longer than 1 MiB")]
    TooLong,
    #[error("brackets are nested more than {MAX_NESTING} deep")]
    TooDeep,
    #[error("the text expands to more than {MAX_MOVES} moves")]
    TooManyMoves,
}

impl ErrorKind {
    pub(crate) fn at(self, span: Span) -> NotationError {
        NotationError { kind: self, span }
    }
}

pub(super) fn check_length(text: &str) -> Result<(), NotationError> {
    if text.len() > MAX_BYTES {
        return Err(ErrorKind::TooLong.at(text.floor_char_boundary(MAX_BYTES)..text.len()));
    }
    Ok(())
}
