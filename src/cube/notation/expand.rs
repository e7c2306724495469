//! Turns tokens into moves: checks layers against the cube, and expands brackets within the limits.

use super::characters::fold;
use super::tokens::{Bracket, Number, Suffix, Token, Written, tokens};
use super::{Fault, MAX_BYTES, MAX_MOVES, MAX_NESTING, NotationError, Span, TypedLine};
use crate::cube::moves::SLICES;
use crate::cube::{Amount, Depth, Face, Layers, Move, Size};

const LARGEST_NUMBER: Number = u32::MAX as Number;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LetterQ {
    Quits,
    IsUnknown,
}

pub(super) fn read(text: &str, size: Size, q: LetterQ) -> Result<TypedLine, NotationError> {
    if text.len() > MAX_BYTES {
        let limit = text.floor_char_boundary(MAX_BYTES);
        return Err(Fault::TooLong.at(limit..text.len()));
    }
    let mut expansion = Expansion { size, moves: Vec::new(), open: Vec::new(), room: MAX_MOVES };
    let mut quits = false;
    for (token, span) in tokens(text) {
        if let Token::Bad(Fault::Unknown(letter)) = token
            && q == LetterQ::Quits
            && fold(letter).eq_ignore_ascii_case(&'q')
        {
            quits = true;
            break;
        }
        expansion.take(token, &span).map_err(|fault| fault.at(span))?;
    }
    match expansion.open.pop() {
        Some(group) => Err(Fault::Unclosed.at(group.opened_at)),
        None => Ok(TypedLine { moves: expansion.moves.into(), quits }),
    }
}

/// A place in the moves expanded so far.
type MoveIndex = usize;

struct Group {
    bracket: Bracket,
    opened_at: Span,
    start: MoveIndex,
    divider: Option<(Divider, MoveIndex)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Divider {
    Commutator,
    Conjugate,
}

struct Expansion {
    size: Size,
    moves: Vec<Move>,
    open: Vec<Group>,
    /// Moves that may still be made. `(A)0` gives none back, which bounds the work as well.
    room: usize,
}

impl Expansion {
    fn take(&mut self, token: Token, span: &Span) -> Result<(), Fault> {
        let in_square = self.open.last().is_some_and(|group| group.bracket == Bracket::Square);
        match token {
            Token::Move(face, layers, suffix) => self.push(face, layers, suffix),
            Token::Open(_) if self.open.len() == MAX_NESTING => Err(Fault::TooDeep),
            Token::Open(bracket) => {
                let start = self.moves.len();
                self.open.push(Group { bracket, opened_at: span.clone(), start, divider: None });
                Ok(())
            }
            Token::Close(bracket, suffix) => self.close(bracket, suffix),
            Token::Comma if in_square => self.divide(Divider::Commutator),
            Token::Colon if in_square => self.divide(Divider::Conjugate),
            Token::Colon => Err(Fault::StraySeparator),
            Token::Comma | Token::Blank => Ok(()),
            Token::Bad(fault) => Err(fault),
        }
    }

    fn reserve(&mut self, moves: usize) -> Result<(), Fault> {
        self.room = self.room.checked_sub(moves).ok_or(Fault::TooManyMoves)?;
        Ok(())
    }

    fn push(&mut self, face: Face, written: Written, suffix: Suffix) -> Result<(), Fault> {
        let layers = self.layers(face, written)?;
        let quarters = times(suffix)? as i64 * if suffix.inverted { -1 } else { 1 };
        if let Some(amount) = Amount::from_quarters(quarters) {
            self.reserve(1)?;
            self.moves.push(Move::unchecked(face, layers, amount));
        }
        Ok(())
    }

    fn layers(&self, face: Face, written: Written) -> Result<Layers, Fault> {
        let missing = Fault::NoSuchLayer(self.size);
        let depth = |number: Number| Depth::try_from(number).ok()?.checked_sub(1);
        let layers = match written {
            Written::Numbered { first, last } if first > last => return Err(Fault::BackwardRange),
            Written::Numbered { first, last } => Layers::Block {
                first: depth(first).ok_or(missing)?,
                last: depth(last).ok_or(missing)?,
            },
            Written::Named(layers) => layers,
        };
        if Move::unchecked(face, layers, Amount::Clockwise).fits(self.size) {
            return Ok(layers);
        }
        match SLICES.into_iter().find(|(follows, _)| *follows == face) {
            Some((_, name)) if layers == Layers::Middle && self.size > Size::TWO => {
                Err(Fault::NoMiddle(name.to_ascii_lowercase()))
            }
            _ => Err(missing),
        }
    }

    fn divide(&mut self, divider: Divider) -> Result<(), Fault> {
        let group = self.open.last_mut().filter(|group| group.divider.is_none());
        group.ok_or(Fault::StraySeparator)?.divider = Some((divider, self.moves.len()));
        Ok(())
    }

    fn close(&mut self, bracket: Bracket, suffix: Suffix) -> Result<(), Fault> {
        let group = self.open.pop_if(|group| group.bracket == bracket).ok_or(Fault::Unopened)?;
        if let Some((divider, middle)) = group.divider {
            let end = self.moves.len();
            self.append_inverse(group.start..middle)?;
            if divider == Divider::Commutator {
                self.append_inverse(middle..end)?;
            }
        }
        let body = group.start..self.moves.len();
        if suffix.inverted {
            invert(&mut self.moves[body.clone()]);
        }
        match times(suffix)?.checked_sub(1) {
            None => self.moves.truncate(body.start),
            Some(_) if body.is_empty() => {}
            Some(copies) => {
                self.reserve(body.len().saturating_mul(copies))?;
                for _ in 0..copies {
                    self.moves.extend_from_within(body.clone());
                }
            }
        }
        Ok(())
    }

    fn append_inverse(&mut self, part: std::ops::Range<MoveIndex>) -> Result<(), Fault> {
        self.reserve(part.len())?;
        let end = self.moves.len();
        self.moves.extend_from_within(part);
        invert(&mut self.moves[end..]);
        Ok(())
    }
}

fn times(suffix: Suffix) -> Result<usize, Fault> {
    (suffix.times <= LARGEST_NUMBER).then_some(suffix.times as usize).ok_or(Fault::HugeNumber)
}

fn invert(moves: &mut [Move]) {
    moves.reverse();
    for turn in moves.iter_mut() {
        *turn = turn.inverse();
    }
}
