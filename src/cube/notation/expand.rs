//! Builds the list of moves from tokens. It expands repeats, commutators and conjugates.

use super::error::check_length;
use super::lexemes::{Suffix, checked, fold};
use super::link::Link;
use super::move_parser::Vocabulary;
use super::tokens::{Bracket, Token, tokens};
use super::{Fault, MAX_MOVES, MAX_NESTING, NotationError, Span};

/// What the letter `Q` means. At the `CUBE>` prompt it quits, and elsewhere it is an unknown move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LetterQ {
    Quits,
    IsUnknown,
}

/// The result of parsing some text, such as a line typed at the `CUBE>` prompt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypedLine<Moves> {
    pub moves: Moves,
    /// Whether a `Q` ended the text.
    pub quits: bool,
}

type Read<M> = Result<TypedLine<Vec<M>>, NotationError>;

/// Parses notation, or a link that contains notation.
pub fn read<V: Vocabulary>(text: &str, parser: &V, q: LetterQ) -> Read<V::Move> {
    check_length(text)?;
    let Some(link) = Link::read(text, parser) else { return expand(text, parser, q) };
    let link = link?;
    expand(&link.notation, parser, LetterQ::IsUnknown).map_err(|error| link.locate(&error))
}

fn expand<V: Vocabulary>(text: &str, parser: &V, q: LetterQ) -> Read<V::Move> {
    let mut expansion =
        Expansion::<V> { moves: Vec::new(), line: Group::at(0), open: Vec::new(), room: MAX_MOVES };
    let mut quits = false;
    for (token, span) in tokens(text, parser) {
        if let Token::Bad(Fault::Unknown(c)) = token
            && q == LetterQ::Quits
            && fold(c).eq_ignore_ascii_case(&'q')
        {
            quits = true;
            break;
        }
        expansion.take(token, &span).map_err(|kind| kind.at(span))?;
    }
    if let Some(open) = expansion.open.pop() {
        return Err(Fault::Unclosed.at(open.at));
    }
    expansion.end_line().map_err(|kind| kind.at(0..text.len()))?;
    parser.check(&expansion.moves)?;
    Ok(TypedLine { moves: expansion.moves, quits })
}

/// An index into the moves expanded so far.
type MoveIndex = usize;

/// The contents of a pair of brackets, or of a line outside all brackets.
struct Group {
    start: MoveIndex,
    /// Any number of conjugate colons, then at most one comma or slash. Each has the index of the move after it.
    dividers: Vec<(Divider, MoveIndex)>,
    /// Whether the group is a bare conjugate, `A: [B, C]`, whose bracket has closed. No move may follow.
    is_complete: bool,
}

impl Group {
    fn at(start: MoveIndex) -> Group {
        Group { start, dividers: Vec::new(), is_complete: false }
    }
}

struct Open {
    bracket: Bracket,
    at: Span,
    group: Group,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Divider {
    /// `[A, B]` is `A B A' B'`.
    Commutator,
    /// `[A: B]` is `A B A'`.
    Conjugate,
    /// `[A/B]` is `A B A2 B' A`.
    Slash,
}

struct Expansion<V: Vocabulary> {
    moves: Vec<V::Move>,
    line: Group,
    open: Vec<Open>,
    /// How many more moves may be generated. `(A)0` refunds none, so this limits the running time too.
    room: usize,
}

impl<V: Vocabulary> Expansion<V> {
    fn take(&mut self, token: Token<V::Move>, span: &Span) -> Result<(), Fault> {
        let in_square = self.is_in_square();
        match token {
            // In `A: [B, C] D`, algorithm sheets disagree on whether D is inside the conjugate.
            Token::Move(..) | Token::Open(_) if self.innermost().is_complete => {
                Err(Fault::AfterConjugate)
            }
            Token::Move(turns) => {
                self.reserve(turns.iter().flatten().count())?;
                self.moves.extend(turns.into_iter().flatten());
                Ok(())
            }
            Token::Open(_) if self.open.len() == MAX_NESTING => Err(Fault::TooDeep),
            Token::Open(bracket) => {
                let group = Group::at(self.moves.len());
                self.open.push(Open { bracket, at: span.clone(), group });
                Ok(())
            }
            Token::Close(bracket, suffix) => self.close(bracket, suffix),
            Token::Comma if in_square => self.divide(Divider::Commutator),
            Token::Slash if in_square => self.divide(Divider::Slash),
            Token::Colon if in_square => self.divide(Divider::Conjugate),
            Token::ColonBeforeBracket if !self.innermost().is_complete => {
                self.divide(Divider::Conjugate)
            }
            Token::Colon | Token::ColonBeforeBracket => Err(Fault::StraySeparator),
            Token::Slash => Err(Fault::Unknown('/')),
            Token::LineEnd if self.open.is_empty() => self.end_line(),
            Token::Comma | Token::Blank | Token::LineEnd => Ok(()),
            Token::Bad(kind) => Err(kind),
        }
    }

    fn is_in_square(&self) -> bool {
        self.open.last().is_some_and(|open| open.bracket == Bracket::Square)
    }

    fn innermost(&mut self) -> &mut Group {
        self.open.last_mut().map_or(&mut self.line, |open| &mut open.group)
    }

    fn reserve(&mut self, moves: usize) -> Result<(), Fault> {
        self.room = self.room.checked_sub(moves).ok_or(Fault::TooManyMoves)?;
        Ok(())
    }

    fn divide(&mut self, divider: Divider) -> Result<(), Fault> {
        let end = self.moves.len();
        let group = self.innermost();
        let start = match group.dividers.last() {
            None => group.start,
            Some(&(Divider::Conjugate, start)) => start,
            Some((Divider::Commutator | Divider::Slash, _)) => return Err(Fault::StraySeparator),
        };
        if divider == Divider::Slash && end != start + 1 {
            return Err(Fault::LongSlash);
        }
        group.dividers.push((divider, end));
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), Fault> {
        let line = std::mem::replace(&mut self.line, Group::at(0));
        self.finish(&line)?;
        self.line.start = self.moves.len();
        Ok(())
    }

    /// Appends the moves that the group's dividers imply, such as the `A' B'` of `[A, B]`, innermost first.
    fn finish(&mut self, group: &Group) -> Result<(), Fault> {
        for (i, &(divider, middle)) in group.dividers.iter().enumerate().rev() {
            let start = group.dividers[..i].last().map_or(group.start, |(_, start)| *start);
            let end = self.moves.len();
            match divider {
                Divider::Conjugate => self.append_inverse(start..middle)?,
                Divider::Commutator => {
                    self.append_inverse(start..middle)?;
                    self.append_inverse(middle..end)?;
                }
                Divider::Slash => {
                    let turn = self.moves[start];
                    self.reserve(2)?;
                    self.moves.extend(V::times(turn, 2));
                    self.append_inverse(middle..end)?;
                    self.moves.push(turn);
                }
            }
        }
        Ok(())
    }

    fn close(&mut self, bracket: Bracket, suffix: Suffix) -> Result<(), Fault> {
        let group = self.open.pop_if(|open| open.bracket == bracket).ok_or(Fault::Unopened)?.group;
        self.finish(&group)?;
        let is_bare = !self.is_in_square();
        let outer = self.innermost();
        outer.is_complete = is_bare && !outer.dividers.is_empty();
        let body = group.start..self.moves.len();
        if suffix.inverted {
            invert::<V>(&mut self.moves[body.clone()]);
        }
        match (checked(suffix.times)? as usize).checked_sub(1) {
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

    fn append_inverse(&mut self, range: std::ops::Range<MoveIndex>) -> Result<(), Fault> {
        self.reserve(range.len())?;
        let end = self.moves.len();
        self.moves.extend_from_within(range);
        invert::<V>(&mut self.moves[end..]);
        Ok(())
    }
}

fn invert<V: Vocabulary>(moves: &mut [V::Move]) {
    moves.reverse();
    for turn in moves.iter_mut() {
        *turn = V::times(*turn, -1).unwrap_or(*turn);
    }
}
