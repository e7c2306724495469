//! Parses an FMC write-up. Round brackets hold moves on the inverse scramble (NISS). A marker such as `*` or `@1` in
//! the skeleton stands for an insertion, which a line such as `* = [R, U]` defines.

use std::collections::HashMap;

use winnow::Parser;
use winnow::combinator::{alt, opt, peek, preceded, repeat, terminated};
use winnow::token::any;

use super::error::check_length;
use super::lexemes::{Input, Parsed, character, number, spaces, symbol};
use super::tokens::comment;
use super::{ErrorKind, MAX_MOVES, MAX_NESTING, NotationError, Span};
use crate::cube::{Move, Sequence, Size};

const MARKER_SYMBOLS: &str = "*+@#^$%&";

#[derive(Clone)]
enum NissToken {
    /// An insertion marker, such as `*` or `@1`.
    Marker,
    /// A marker followed by `=`. The moves to insert run to the end of the line.
    Definition(Span),
    Open,
    Close,
    LineEnd,
    /// A comment or any other character. The standard parser handles these.
    Text,
}

enum Segment {
    Moves(Sequence),
    Marker(Span),
}

struct Insertion {
    marker: Span,
    /// The moves to insert. `None` once they have been inserted.
    segments: Option<Vec<Segment>>,
}

#[derive(Default)]
struct WriteUp<'a> {
    text: &'a str,
    normal: Vec<Segment>,
    inverse: Vec<Segment>,
    insertions: HashMap<&'a str, Insertion>,
}

/// Returns the solution: the normal moves, then the inverse of the NISS moves, with cancellations removed.
pub fn parse_niss(text: &str, size: Size) -> Result<Sequence, NotationError> {
    let [normal, inverse] =
        WriteUp::parse(text, size, MAX_MOVES)?.into_sides(UndefinedMarker::Reject)?;
    Ok(Sequence::from([&normal[..], &inverse.inverse()].concat()).simplified(size))
}

/// Returns the moves on the normal scramble and those on the inverse, for a write-up that may be unfinished: a marker need
/// not have its insertion yet.
pub fn parse_niss_sides(
    text: &str,
    size: Size,
    max_moves: usize,
) -> Result<[Sequence; 2], NotationError> {
    WriteUp::parse(text, size, max_moves)?.into_sides(UndefinedMarker::Skip)
}

/// Tests for a line such as `* = [R, U]`.
pub fn defines_insertion(line: &str) -> bool {
    matches!(
        preceded(spaces, token).parse_next(&mut Input::new(line)),
        Ok(NissToken::Definition(_))
    )
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum UndefinedMarker {
    Reject,
    Skip,
}

impl<'a> WriteUp<'a> {
    fn parse(text: &'a str, size: Size, max_moves: usize) -> Result<WriteUp<'a>, NotationError> {
        check_length(text)?;
        let mut write_up = WriteUp { text, ..WriteUp::default() };
        let mut input = Input::new(text);
        let mut segments = Vec::new();
        let mut open: Option<Span> = None;
        let mut defining: Option<Span> = None;
        let mut text_start = 0;
        let mut move_count = 0;
        let end = (NissToken::LineEnd, text.len()..text.len());
        let tokens = std::iter::from_fn(|| token.with_span().parse_next(&mut input).ok());
        for (token, span) in tokens.chain([end]) {
            if let NissToken::Text = token {
                continue;
            }
            let shift = |Span { start, end }| text_start + start..text_start + end;
            let moves = Sequence::parse(&text[text_start..span.start], size)
                .map_err(|error| error.kind.at(shift(error.span())))?;
            move_count += moves.len();
            if move_count > max_moves {
                return Err(ErrorKind::TooManyMoves.at(text_start..span.start));
            }
            segments.push(Segment::Moves(moves));
            text_start = span.end;
            if let NissToken::Marker = token {
                segments.push(Segment::Marker(span));
                continue;
            }
            let is_nested = open.is_some() || defining.is_some();
            match defining.take() {
                Some(marker) => write_up.define(marker, std::mem::take(&mut segments))?,
                None if open.is_some() => write_up.inverse.append(&mut segments),
                None => write_up.normal.append(&mut segments),
            }
            match token {
                NissToken::Open if is_nested => return Err(ErrorKind::NestedInverse.at(span)),
                NissToken::Open => open = Some(span),
                NissToken::Close if open.is_none() => {
                    return Err(ErrorKind::UnopenedBracket.at(span));
                }
                NissToken::Close => open = None,
                NissToken::Definition(_) if open.is_some() => break,
                NissToken::Definition(marker) => defining = Some(marker),
                NissToken::Marker | NissToken::LineEnd | NissToken::Text => {}
            }
        }
        open.map_or(Ok(write_up), |bracket| Err(ErrorKind::UnclosedBracket.at(bracket)))
    }

    fn into_sides(mut self, undefined: UndefinedMarker) -> Result<[Sequence; 2], NotationError> {
        let [normal, inverse] = [&mut self.normal, &mut self.inverse].map(std::mem::take);
        let sides = [
            self.expand_markers(normal, undefined, 0)?,
            self.expand_markers(inverse, undefined, 0)?,
        ];
        let unused = self.insertions.into_values().filter(|insertion| insertion.segments.is_some());
        match unused.min_by_key(|insertion| insertion.marker.start) {
            Some(insertion) => Err(ErrorKind::UnusedMarker.at(insertion.marker)),
            None => Ok(sides.map(Sequence::from)),
        }
    }

    fn define(&mut self, marker: Span, segments: Vec<Segment>) -> Result<(), NotationError> {
        let insertion = Insertion { marker: marker.clone(), segments: Some(segments) };
        match self.insertions.insert(&self.text[marker.clone()], insertion) {
            Some(_) => Err(ErrorKind::RepeatedMarker.at(marker)),
            None => Ok(()),
        }
    }

    /// Replaces each marker with its insertion, recursively. An insertion is used only once, so it cannot hold itself.
    fn expand_markers(
        &mut self,
        segments: Vec<Segment>,
        undefined: UndefinedMarker,
        depth: usize,
    ) -> Result<Vec<Move>, NotationError> {
        let mut moves = Vec::new();
        for segment in segments {
            match segment {
                Segment::Moves(more) => moves.extend(&more),
                Segment::Marker(marker) if depth == MAX_NESTING => {
                    return Err(ErrorKind::TooDeep.at(marker));
                }
                Segment::Marker(marker) => {
                    let insertion = self.insertions.get_mut(&self.text[marker.clone()]);
                    if insertion.is_none() && undefined == UndefinedMarker::Skip {
                        continue;
                    }
                    let insertion =
                        insertion.ok_or(ErrorKind::UndefinedMarker.at(marker.clone()))?;
                    let segments =
                        insertion.segments.take().ok_or(ErrorKind::RepeatedMarker.at(marker))?;
                    moves.extend(self.expand_markers(segments, undefined, depth + 1)?);
                }
            }
        }
        Ok(moves)
    }
}

fn token(input: &mut Input) -> Parsed<NissToken> {
    let equals = (spaces, symbol('='));
    alt((
        comment::<Move>.value(NissToken::Text),
        terminated(marker.span(), equals).map(NissToken::Definition),
        marker.value(NissToken::Marker),
        symbol('(').value(NissToken::Open),
        symbol(')').value(NissToken::Close),
        symbol('\n').value(NissToken::LineEnd),
        any.value(NissToken::Text),
    ))
    .parse_next(input)
}

/// Parses a marker: one symbol, which may be repeated as in `**` or numbered as in `@2`.
fn marker(input: &mut Input) -> Parsed<()> {
    let sign = peek(character.verify(|sign| MARKER_SYMBOLS.contains(*sign))).parse_next(input)?;
    preceded(repeat(1.., symbol(sign)).map(|(): ()| ()), opt(number)).void().parse_next(input)
}
