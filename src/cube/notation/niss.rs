//! Parses an FMC write-up. Round brackets hold moves on the inverse scramble (NISS). A marker such as `*` or `@1` in
//! the skeleton stands for an insertion, which a line such as `* = [R, U]` defines.

use std::collections::HashMap;

use winnow::Parser;
use winnow::combinator::{alt, opt, peek, preceded, repeat, terminated};
use winnow::token::any;

use super::error::check_length;
use super::lexemes::{Input, Parsed, character, number, spaces, symbol};
use super::tokens::comment;
use super::{Fault, MAX_MOVES, MAX_NESTING, NotationError, Span};
use crate::cube::{Move, Sequence, Size};

const MARKS: &str = "*+@#^$%&";

#[derive(Clone)]
enum Token {
    /// An insertion marker, such as `*` or `@1`.
    Mark,
    /// A marker followed by `=`. The moves to insert run to the end of the line.
    Definition(Span),
    Open,
    Close,
    LineEnd,
    /// A comment or any other character. The standard parser handles these.
    Text,
}

enum Part {
    Moves(Sequence),
    Mark(Span),
}

struct Insertion {
    mark: Span,
    /// The moves to insert. `None` once they have been inserted.
    parts: Option<Vec<Part>>,
}

struct WriteUp<'a> {
    text: &'a str,
    normal: Vec<Part>,
    inverse: Vec<Part>,
    insertions: HashMap<&'a str, Insertion>,
}

/// Returns the solution: the normal moves, then the inverse of the NISS moves, with cancellations removed.
pub fn read_niss(text: &str, size: Size) -> Result<Sequence, NotationError> {
    check_length(text)?;
    let mut write_up = WriteUp::read(text, size)?;
    let [normal, inverse] = [&mut write_up.normal, &mut write_up.inverse].map(std::mem::take);
    let mut moves = write_up.inserted(normal, 0)?;
    moves.extend(write_up.inserted(inverse, 0)?.into_iter().rev().map(Move::inverse));
    let unused = write_up.insertions.into_values().filter(|insertion| insertion.parts.is_some());
    match unused.min_by_key(|insertion| insertion.mark.start) {
        Some(insertion) => Err(Fault::UnusedMark.at(insertion.mark)),
        None => Ok(Sequence::from(moves).simplified(size)),
    }
}

impl<'a> WriteUp<'a> {
    fn read(text: &'a str, size: Size) -> Result<WriteUp<'a>, NotationError> {
        let mut write_up =
            WriteUp { text, normal: Vec::new(), inverse: Vec::new(), insertions: HashMap::new() };
        let mut input = Input::new(text);
        let mut parts = Vec::new();
        let mut open: Option<Span> = None;
        let mut defining: Option<Span> = None;
        let mut text_start = 0;
        let mut move_count = 0;
        let end = (Token::LineEnd, text.len()..text.len());
        let tokens = std::iter::from_fn(|| token.with_span().parse_next(&mut input).ok());
        for (token, span) in tokens.chain([end]) {
            if let Token::Text = token {
                continue;
            }
            let shift = |Span { start, end }| text_start + start..text_start + end;
            let moves = Sequence::parse(&text[text_start..span.start], size)
                .map_err(|error| error.fault.at(shift(error.span())))?;
            move_count += moves.len();
            if move_count > MAX_MOVES {
                return Err(Fault::TooManyMoves.at(text_start..span.start));
            }
            parts.push(Part::Moves(moves));
            text_start = span.end;
            if let Token::Mark = token {
                parts.push(Part::Mark(span));
                continue;
            }
            let is_nested = open.is_some() || defining.is_some();
            match defining.take() {
                Some(marker) => write_up.define(marker, std::mem::take(&mut parts))?,
                None if open.is_some() => write_up.inverse.append(&mut parts),
                None => write_up.normal.append(&mut parts),
            }
            match token {
                Token::Open if is_nested => return Err(Fault::NestedInverse.at(span)),
                Token::Open => open = Some(span),
                Token::Close if open.is_none() => return Err(Fault::Unopened.at(span)),
                Token::Close => open = None,
                Token::Definition(_) if open.is_some() => break,
                Token::Definition(marker) => defining = Some(marker),
                Token::Mark | Token::LineEnd | Token::Text => {}
            }
        }
        open.map_or(Ok(write_up), |bracket| Err(Fault::Unclosed.at(bracket)))
    }

    fn define(&mut self, marker: Span, parts: Vec<Part>) -> Result<(), NotationError> {
        let insertion = Insertion { mark: marker.clone(), parts: Some(parts) };
        match self.insertions.insert(&self.text[marker.clone()], insertion) {
            Some(_) => Err(Fault::RepeatedMark.at(marker)),
            None => Ok(()),
        }
    }

    /// Replaces each marker with its insertion, recursively. An insertion is used only once, so it cannot hold itself.
    fn inserted(&mut self, parts: Vec<Part>, depth: usize) -> Result<Vec<Move>, NotationError> {
        let mut moves = Vec::new();
        for part in parts {
            match part {
                Part::Moves(more) => moves.extend(&more),
                Part::Mark(marker) if depth == MAX_NESTING => return Err(Fault::TooDeep.at(marker)),
                Part::Mark(marker) => {
                    let insertion = self.insertions.get_mut(&self.text[marker.clone()]);
                    let insertion = insertion.ok_or(Fault::UndefinedMark.at(marker.clone()))?;
                    let parts = insertion.parts.take().ok_or(Fault::RepeatedMark.at(marker))?;
                    moves.extend(self.inserted(parts, depth + 1)?);
                }
            }
        }
        Ok(moves)
    }
}

fn token(input: &mut Input) -> Parsed<Token> {
    let equals = (spaces, symbol('='));
    alt((
        comment::<Move>.value(Token::Text),
        terminated(mark.span(), equals).map(Token::Definition),
        mark.value(Token::Mark),
        symbol('(').value(Token::Open),
        symbol(')').value(Token::Close),
        symbol('\n').value(Token::LineEnd),
        any.value(Token::Text),
    ))
    .parse_next(input)
}

/// Parses a marker: one symbol, which may be repeated as in `**` or numbered as in `@2`.
fn mark(input: &mut Input) -> Parsed<()> {
    let sign = peek(character.verify(|sign| MARKS.contains(*sign))).parse_next(input)?;
    preceded(repeat(1.., symbol(sign)).map(|(): ()| ()), opt(number)).void().parse_next(input)
}
