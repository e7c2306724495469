//! Splits notation into tokens. `expand` checks that they make sense together.
//!
//! `symbol`, `letter` and `character` also match look-alikes, such as `’` for `'` and `×` for `x`.

use winnow::Parser;
use winnow::combinator::{alt, delimited, not, opt, peek, preceded, repeat, terminated};
use winnow::token::{any, rest, take_till, take_until, take_while};

use super::lexemes::{
    Input, Number, Parsed, Suffix, character, is_invisible, letter, line_end, normalise, number,
    prime, spaces, suffix, symbol,
};
use super::move_parser::MoveParser;
use super::{ErrorKind, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bracket {
    Round,
    Square,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Token<M> {
    /// One written move. It may amount to no move, as `R4` does, or to two, as the Clock's `R(3+,5-)` does.
    Move([Option<M>; 2]),
    Open(Bracket),
    Close(Bracket, Suffix),
    Comma,
    Colon,
    /// A colon before an opening bracket. It may form a conjugate without brackets of its own, as in `A: [B, C]`.
    ColonBeforeBracket,
    /// The `/` of `[A/B]`, which blindfold solvers write for `A B A2 B' A`.
    Slash,
    /// Spaces, a comment, or a note that is ignored.
    Blank,
    LineEnd,
    Error(ErrorKind),
}

/// Returns the tokens of the text, each with its span.
pub(super) fn tokens<P: MoveParser>(
    text: &str,
    parser: &P,
) -> impl Iterator<Item = (Token<P::Move>, Span)> {
    let mut input = Input::new(text);
    let _ = opt(list_number).parse_next(&mut input);
    let mut nesting = Nesting::default();
    let mut starts_line = true;
    std::iter::from_fn(move || {
        let may_be_label = starts_line && nesting.open == 0;
        let label = case_label.verify(|()| may_be_label).value(Token::Error(ErrorKind::CaseLabel));
        let next = alt((label, |input: &mut Input| token(input, parser, nesting)));
        let (token, span) = next.with_span().parse_next(&mut input).ok()?;
        nesting.update(token, parser);
        starts_line =
            matches!(token, Token::LineEnd) || starts_line && matches!(token, Token::Blank);
        Some((token, span))
    })
}

/// Tracks the open brackets.
#[derive(Clone, Copy, Default)]
struct Nesting {
    open: usize,
    /// How many of the open brackets contain a move that is not a rotation. After `(R [y`, two are open and this is 1.
    with_turns: usize,
}

impl Nesting {
    /// Tests whether the innermost open bracket contains only rotations so far.
    fn has_only_rotations(self) -> bool {
        self.with_turns < self.open
    }

    fn update<P: MoveParser>(&mut self, token: Token<P::Move>, parser: &P) {
        match token {
            Token::Open(_) => self.open += 1,
            Token::Close(..) => {
                self.open = self.open.saturating_sub(1);
                self.with_turns = self.with_turns.min(self.open);
            }
            Token::Move([Some(turn), _]) if parser.is_rotation(turn) => {}
            Token::Move(_) => self.with_turns = self.open,
            _ => {}
        }
    }
}

fn token<P: MoveParser>(input: &mut Input, parser: &P, nesting: Nesting) -> Parsed<Token<P::Move>> {
    let turn =
        |input: &mut Input| Ok(parser.parse_move(input)?.map_or_else(Token::Error, Token::Move));
    alt((
        alt((blank, comment, line_end_note)),
        // `F2L:` is a heading, and not a conjugate with the setup moves `F2 L`.
        alt(("F2L:".value(Token::Error(ErrorKind::StraySeparator)), turn)),
        symbol('(').value(Token::Open(Bracket::Round)),
        symbol('[').value(Token::Open(Bracket::Square)),
        |input: &mut Input| closing_bracket(input, parser, nesting),
        alt((symbol(',').value(Token::Comma), colon, symbol('/').value(Token::Slash))),
        alt(((number, opt(prime)).void(), symbol('\'').void()))
            .value(Token::Error(ErrorKind::StraySuffix)),
        any.map(|other| Token::Error(ErrorKind::UnknownMove(other))),
    ))
    .parse_next(input)
}

/// Parses a case's name on an algorithm sheet, such as the `UFR:` of `UFR: [R U R', D]`. It looks like setup moves.
fn case_label(input: &mut Input) -> Parsed<()> {
    (take_while(2..=3, ['U', 'D', 'L', 'R', 'F', 'B']), ':').void().parse_next(input)
}

/// Parses the `12.` or `12)` that starts a line of a list, and the result that a timer's export puts after it.
fn list_number(input: &mut Input) -> Parsed<()> {
    let result = opt((symbol(' '), spaces, listed_result));
    (spaces, number, alt((symbol('.'), symbol(')'))), result).void().parse_next(input)
}

/// Parses `12.30`, `14.30+` or `DNF(1:02.50)`. A `[comment]` may follow. Timers put the best and the worst of an
/// average in round brackets.
fn listed_result(input: &mut Input) -> Parsed<()> {
    let time = || {
        let minutes = repeat(0.., (number, symbol(':'))).map(|(): ()| ());
        (minutes, number, symbol('.'), number, opt(symbol('+'))).void()
    };
    let result = || {
        let dnf = ("DNF", opt((symbol('('), time(), symbol(')')))).void();
        (alt((dnf, time())), opt(('[', take_till(0.., [']', '\n']), ']'))).void()
    };
    let boundary = peek(alt((symbol(' ').void(), line_end)));
    let dropped = delimited(symbol('('), result(), symbol(')'));
    (alt((dropped, result())), boundary).void().parse_next(input)
}

/// Parses a note at the end of a line: a solver's move count (`(21f)`, `(18f*)`, `(3)`) or a timer's date after `@`.
fn line_end_note<M: Copy>(input: &mut Input) -> Parsed<Token<M>> {
    // Face, quarter, slice and half turns.
    let metric = character.verify(|metric| "fqsh".contains(*metric));
    let length = (symbol('('), number, opt(metric), opt(symbol('*')), symbol(')')).void();
    let date =
        (symbol('@'), number, symbol('-'), take_while(1.., ('0'..='9', ['-', ':', ' ']))).void();
    let at_line_end = peek((spaces, alt((line_end, "//".void()))));
    (alt((length, date)), at_line_end).value(Token::Blank).parse_next(input)
}

fn blank<M: Copy>(input: &mut Input) -> Parsed<Token<M>> {
    alt((
        (symbol('\n'), opt(list_number)).value(Token::LineEnd),
        alt((symbol(' '), symbol('.'), any.verify(|c| is_invisible(*c)))).value(Token::Blank),
    ))
    .parse_next(input)
}

fn colon<M: Copy>(input: &mut Input) -> Parsed<Token<M>> {
    let bracket = peek((spaces, alt((symbol('['), symbol('(')))));
    let token = opt(bracket.value(Token::ColonBeforeBracket));
    preceded(symbol(':'), token).map(|token| token.unwrap_or(Token::Colon)).parse_next(input)
}

pub(super) fn comment<M: Copy>(input: &mut Input) -> Parsed<Token<M>> {
    alt((
        ("//", take_till(0.., |c| normalise(c) == '\n')).value(Token::Blank),
        ("/*", take_until(0.., "*/"), "*/").value(Token::Blank),
        ("/*", rest).value(Token::Error(ErrorKind::UnclosedComment)),
    ))
    .parse_next(input)
}

/// Parses a closing bracket with its suffix and multiplier.
fn closing_bracket<P: MoveParser>(
    input: &mut Input,
    parser: &P,
    nesting: Nesting,
) -> Parsed<Token<P::Move>> {
    let bracket = alt((symbol(')').value(Bracket::Round), symbol(']').value(Bracket::Square)))
        .parse_next(input)?;
    // Nobody repeats a bracket of rotations, so the `x3` in `(y z') x3` is another rotation.
    let rotation = (spaces, letter('x'), number);
    if nesting.has_only_rotations() && opt(peek(rotation)).parse_next(input)?.is_some() {
        return Ok(Token::Close(bracket, Suffix::ONCE));
    }
    let ambiguous = (letter('x'), number.verify(|times| *times == 2), not(prime));
    if opt(ambiguous).parse_next(input)?.is_some() {
        return Ok(Token::Error(ErrorKind::RepeatOrRotation));
    }
    let mut suffix = suffix(input)?;
    let multiplier = |input: &mut Input| multiplier(input, parser);
    if let Some(times) = opt(preceded(spaces, multiplier)).parse_next(input)? {
        suffix.times = suffix.times.saturating_mul(times);
    }
    Ok(Token::Close(bracket, suffix))
}

/// Parses `* 2`, `×2`, `x 2` or `x3`. It does not match the rotation `x2`, or `x` followed by a move such as `2R`.
fn multiplier(input: &mut Input, parser: &impl MoveParser) -> Parsed<Number> {
    let turn = |input: &mut Input| parser.parse_move(input);
    alt((
        preceded((symbol('*'), spaces), number),
        preceded((letter('x'), symbol(' '), spaces, not(turn)), number),
        preceded(letter('x'), terminated(number.verify(|times| *times >= 3), not(prime))),
    ))
    .parse_next(input)
}
