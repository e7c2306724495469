//! Builds the list of moves from tokens. It expands repeats, commutators and conjugates.

use super::error::check_length;
use super::lexemes::{Suffix, normalise, to_u32};
use super::link::Link;
use super::move_parser::MoveParser;
use super::tokens::{Bracket, Token, tokens};
use super::{ErrorKind, MAX_MOVES, MAX_NESTING, NotationError, Span};

/// What the letter `Q` means. At the `CUBE>` prompt it quits, and elsewhere it is an unknown move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LetterQ {
    Quits,
    IsUnknown,
}

/// The result of parsing some text, such as a line typed at the `CUBE>` prompt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ParsedLine<Moves> {
    pub moves: Moves,
    /// Whether a `Q` ended the text.
    pub quits: bool,
}

type ParseResult<M> = Result<ParsedLine<Vec<M>>, NotationError>;

/// Parses notation, or a link that contains notation.
pub fn parse<P: MoveParser>(text: &str, parser: &P, q: LetterQ) -> ParseResult<P::Move> {
    check_length(text)?;
    let Some(link) = Link::parse(text, parser) else { return expand(text, parser, q) };
    let link = link?;
    expand(&link.notation, parser, LetterQ::IsUnknown).map_err(|error| link.map_error(&error))
}

/// Returns the moves that are complete before the first error. Those in an unclosed bracket count once, as written.
pub fn parse_prefix<P: MoveParser>(text: &str, parser: &P) -> Vec<P::Move> {
    let mut expander = Expander::<P>::new();
    for (token, span) in tokens(text, parser) {
        if expander.push_token(token, &span).is_err() {
            break;
        }
    }
    expander.moves
}

fn expand<P: MoveParser>(text: &str, parser: &P, q: LetterQ) -> ParseResult<P::Move> {
    let mut expander = Expander::<P>::new();
    let mut quits = false;
    for (token, span) in tokens(text, parser) {
        if let Token::Error(ErrorKind::UnknownMove(c)) = token
            && q == LetterQ::Quits
            && normalise(c).eq_ignore_ascii_case(&'q')
        {
            quits = true;
            break;
        }
        expander.push_token(token, &span).map_err(|kind| kind.at(span))?;
    }
    if let Some(open) = expander.open.pop() {
        return Err(ErrorKind::UnclosedBracket.at(open.span));
    }
    expander.end_line().map_err(|kind| kind.at(0..text.len()))?;
    parser.check_moves(&expander.moves)?;
    Ok(ParsedLine { moves: expander.moves, quits })
}

/// An index into the moves expanded so far.
type MoveIndex = usize;

/// The contents of a pair of brackets, or of a line outside all brackets.
#[derive(Default)]
struct Group {
    start: MoveIndex,
    /// Any number of conjugate colons, then at most one comma or slash. Each has the index of the move after it.
    dividers: Vec<(Divider, MoveIndex)>,
    /// Whether the group is a bare conjugate, `A: [B, C]`, whose bracket has closed. No move may follow.
    is_complete: bool,
}

struct OpenBracket {
    bracket: Bracket,
    span: Span,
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

struct Expander<P: MoveParser> {
    moves: Vec<P::Move>,
    line: Group,
    open: Vec<OpenBracket>,
    /// How many more moves may be generated. Those that `(A)0` discards count too, which limits the running time.
    moves_left: usize,
}

impl<P: MoveParser> Expander<P> {
    fn new() -> Expander<P> {
        Expander {
            moves: Vec::new(),
            line: Group::default(),
            open: Vec::new(),
            moves_left: MAX_MOVES,
        }
    }

    fn push_token(&mut self, token: Token<P::Move>, span: &Span) -> Result<(), ErrorKind> {
        let in_square = self.is_in_square();
        match token {
            // In `A: [B, C] D`, algorithm sheets disagree on whether D is inside the conjugate.
            Token::Move(..) | Token::Open(_) if self.innermost().is_complete => {
                Err(ErrorKind::MoveAfterConjugate)
            }
            Token::Move(turns) => {
                self.reserve(turns.iter().flatten().count())?;
                self.moves.extend(turns.into_iter().flatten());
                Ok(())
            }
            Token::Open(_) if self.open.len() == MAX_NESTING => Err(ErrorKind::TooDeep),
            Token::Open(bracket) => {
                let group = Group { start: self.moves.len(), ..Group::default() };
                self.open.push(OpenBracket { bracket, span: span.clone(), group });
                Ok(())
            }
            Token::Close(bracket, suffix) => self.close_bracket(bracket, suffix),
            Token::Comma if in_square => self.push_divider(Divider::Commutator),
            Token::Slash if in_square => self.push_divider(Divider::Slash),
            Token::Colon if in_square => self.push_divider(Divider::Conjugate),
            Token::ColonBeforeBracket if !self.innermost().is_complete => {
                self.push_divider(Divider::Conjugate)
            }
            Token::Colon | Token::ColonBeforeBracket => Err(ErrorKind::StraySeparator),
            Token::Slash => Err(ErrorKind::UnknownMove('/')),
            Token::LineEnd if self.open.is_empty() => self.end_line(),
            Token::Comma | Token::Blank | Token::LineEnd => Ok(()),
            Token::Error(kind) => Err(kind),
        }
    }

    fn is_in_square(&self) -> bool {
        self.open.last().is_some_and(|open| open.bracket == Bracket::Square)
    }

    fn innermost(&mut self) -> &mut Group {
        self.open.last_mut().map_or(&mut self.line, |open| &mut open.group)
    }

    fn reserve(&mut self, moves: usize) -> Result<(), ErrorKind> {
        self.moves_left = self.moves_left.checked_sub(moves).ok_or(ErrorKind::TooManyMoves)?;
        Ok(())
    }

    fn push_divider(&mut self, divider: Divider) -> Result<(), ErrorKind> {
        let end = self.moves.len();
        let group = self.innermost();
        let start = match group.dividers.last() {
            None => group.start,
            Some(&(Divider::Conjugate, start)) => start,
            Some(_) => return Err(ErrorKind::StraySeparator),
        };
        if divider == Divider::Slash && end != start + 1 {
            return Err(ErrorKind::SlashNeedsOneTurn);
        }
        group.dividers.push((divider, end));
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), ErrorKind> {
        let line = std::mem::take(&mut self.line);
        self.finish_group(&line)?;
        self.line.start = self.moves.len();
        Ok(())
    }

    /// Appends the moves that the group's dividers imply, such as the `A' B'` of `[A, B]`, innermost first.
    fn finish_group(&mut self, group: &Group) -> Result<(), ErrorKind> {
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
                    self.moves.extend(P::times(turn, 2));
                    self.append_inverse(middle..end)?;
                    self.moves.push(turn);
                }
            }
        }
        Ok(())
    }

    fn close_bracket(&mut self, bracket: Bracket, suffix: Suffix) -> Result<(), ErrorKind> {
        let open = self.open.pop_if(|open| open.bracket == bracket);
        let group = open.ok_or(ErrorKind::UnopenedBracket)?.group;
        self.finish_group(&group)?;
        let is_bare = !self.is_in_square();
        let outer = self.innermost();
        outer.is_complete = is_bare && !outer.dividers.is_empty();
        let body = group.start..self.moves.len();
        if suffix.inverted {
            invert::<P>(&mut self.moves[body.clone()]);
        }
        match (to_u32(suffix.times)? as usize).checked_sub(1) {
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

    fn append_inverse(&mut self, range: std::ops::Range<MoveIndex>) -> Result<(), ErrorKind> {
        self.reserve(range.len())?;
        let end = self.moves.len();
        self.moves.extend_from_within(range);
        invert::<P>(&mut self.moves[end..]);
        Ok(())
    }
}

fn invert<P: MoveParser>(moves: &mut [P::Move]) {
    moves.reverse();
    for turn in moves.iter_mut() {
        *turn = P::times(*turn, -1).unwrap_or(*turn);
    }
}
