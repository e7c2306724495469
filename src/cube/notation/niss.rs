//! Reads a fewest-moves write-up: round brackets hold moves on the inverse scramble, and marks stand for insertions.

use std::collections::HashMap;

use winnow::Parser;
use winnow::combinator::{alt, opt, peek, preceded, repeat, terminated};
use winnow::token::any;

use super::lexemes::{Input, Parsed, character, number, spaces, symbol};
use super::tokens::comment;
use super::{
    CubeWords, Fault, LetterQ, MAX_MOVES, MAX_NESTING, NotationError, Span, check_length, read,
};
use crate::cube::{Move, Sequence, Size};

const MARKS: &str = "*+@#^$%&";

#[derive(Clone)]
enum Token {
    /// `*` or `@1`.
    Mark,
    /// A mark and `=`. Its moves run to the end of the line.
    Definition(Span),
    Open,
    Close,
    LineEnd,
    Comment,
    /// Anything else, which the usual notation reads.
    Text,
}

enum Part {
    Moves(Vec<Move>),
    Mark(Span),
}

struct Insertion {
    mark: Span,
    /// `None` once it has been inserted.
    parts: Option<Vec<Part>>,
}

struct WriteUp<'a> {
    text: &'a str,
    normal: Vec<Part>,
    inverse: Vec<Part>,
    insertions: HashMap<&'a str, Insertion>,
}

/// The moves on the scramble, and then those on its inverse undone, with whatever cancels left out.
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
        let mut unread = 0;
        let mut room = MAX_MOVES;
        let end = (Token::LineEnd, text.len()..text.len());
        let tokens = std::iter::from_fn(|| token.with_span().parse_next(&mut input).ok());
        for (token, span) in tokens.chain([end]) {
            if matches!(token, Token::Text | Token::Comment) {
                continue;
            }
            let moves = moves_in(text, unread..span.start, size)?;
            room =
                room.checked_sub(moves.len()).ok_or(Fault::TooManyMoves.at(unread..span.start))?;
            parts.push(Part::Moves(moves));
            unread = span.end;
            if let Token::Mark = token {
                parts.push(Part::Mark(span));
                continue;
            }
            let is_nested = open.is_some() || defining.is_some();
            match defining.take() {
                Some(mark) => write_up.define(mark, std::mem::take(&mut parts))?,
                None if open.is_some() => write_up.inverse.append(&mut parts),
                None => write_up.normal.append(&mut parts),
            }
            match token {
                Token::Open if is_nested => return Err(Fault::NestedInverse.at(span)),
                Token::Open => open = Some(span),
                Token::Close if open.is_none() => return Err(Fault::Unopened.at(span)),
                Token::Close => open = None,
                Token::Definition(_) if open.is_some() => break,
                Token::Definition(mark) => defining = Some(mark),
                Token::Mark | Token::LineEnd | Token::Comment | Token::Text => {}
            }
        }
        open.map_or(Ok(write_up), |bracket| Err(Fault::Unclosed.at(bracket)))
    }

    fn define(&mut self, mark: Span, parts: Vec<Part>) -> Result<(), NotationError> {
        let insertion = Insertion { mark: mark.clone(), parts: Some(parts) };
        match self.insertions.insert(&self.text[mark.clone()], insertion) {
            Some(_earlier) => Err(Fault::RepeatedMark.at(mark)),
            None => Ok(()),
        }
    }

    /// An insertion may hold further marks. Each is used once, so none can hold itself.
    fn inserted(&mut self, parts: Vec<Part>, depth: usize) -> Result<Vec<Move>, NotationError> {
        let mut moves = Vec::new();
        for part in parts {
            match part {
                Part::Moves(more) => moves.extend(more),
                Part::Mark(mark) if depth == MAX_NESTING => return Err(Fault::TooDeep.at(mark)),
                Part::Mark(mark) => {
                    let insertion = self.insertions.get_mut(&self.text[mark.clone()]);
                    let insertion = insertion.ok_or(Fault::UndefinedMark.at(mark.clone()))?;
                    let parts = insertion.parts.take().ok_or(Fault::RepeatedMark.at(mark))?;
                    moves.extend(self.inserted(parts, depth + 1)?);
                }
            }
        }
        Ok(moves)
    }
}

fn moves_in(text: &str, span: Span, size: Size) -> Result<Vec<Move>, NotationError> {
    let line = read(&text[span.clone()], &CubeWords::sign(size), LetterQ::IsUnknown);
    line.map(|line| line.moves).map_err(|error| {
        error.fault.at(span.start + error.span().start..span.start + error.span().end)
    })
}

fn token(input: &mut Input) -> Parsed<Token> {
    let equals = (spaces, symbol('='));
    alt((
        comment::<Move>.value(Token::Comment),
        terminated(mark.span(), equals).map(Token::Definition),
        mark.value(Token::Mark),
        symbol('(').value(Token::Open),
        symbol(')').value(Token::Close),
        symbol('\n').value(Token::LineEnd),
        any.value(Token::Text),
    ))
    .parse_next(input)
}

/// A sign, perhaps doubled as in `**` or numbered as in `@2`.
fn mark(input: &mut Input) -> Parsed<()> {
    let sign = peek(character.verify(|sign| MARKS.contains(*sign))).parse_next(input)?;
    preceded(repeat(1.., symbol(sign)).map(|(): ()| ()), opt(number)).void().parse_next(input)
}
