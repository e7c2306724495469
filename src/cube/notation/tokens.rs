//! Splits notation into tokens. Whether they make sense together is `expand`'s concern.

use winnow::Parser;
use winnow::combinator::{alt, delimited, not, opt, peek, preceded, repeat, terminated};
use winnow::token::{any, rest, take_till, take_until, take_while};

use super::characters::{fold, is_invisible};
use super::lexemes::{
    Input, Number, Parsed, Suffix, character, letter, line_end, number, prime, spaces, suffix,
    symbol,
};
use super::move_parser::Vocabulary;
use super::{Fault, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bracket {
    Round,
    Square,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Token<M> {
    /// One word: no move if it comes to nothing, such as `R4`, and seldom two.
    Move([Option<M>; 2]),
    Open(Bracket),
    Close(Bracket, Suffix),
    Comma,
    Colon,
    /// This may make a conjugate without square brackets around it.
    ColonBeforeBracket,
    Slash,
    Blank,
    LineEnd,
    Bad(Fault),
}

/// The tokens of the text, each with its place.
pub(super) fn tokens<V: Vocabulary>(
    text: &str,
    vocabulary: &V,
) -> impl Iterator<Item = (Token<V::Move>, Span)> {
    let mut input = Input::new(text);
    let _ = opt(list_number).parse_next(&mut input);
    let mut nesting = Nesting::default();
    let mut starts_line = true;
    std::iter::from_fn(move || {
        let label = case_label
            .verify(|()| starts_line && nesting.open == 0)
            .value(Token::Bad(Fault::Label));
        let next = alt((label, |input: &mut Input| token(input, vocabulary, nesting.contents())));
        let (token, span) = next.with_span().parse_next(&mut input).ok()?;
        nesting.follow(token, vocabulary);
        starts_line =
            matches!(token, Token::LineEnd) || starts_line && matches!(token, Token::Blank);
        Some((token, span))
    })
}

/// What the innermost open bracket holds so far.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Contents {
    /// Nobody repeats such a bracket, so an `x3` after it is one more rotation.
    OnlyRotations,
    Turns,
}

#[derive(Default)]
struct Nesting {
    open: usize,
    /// How many of the open brackets, from the outermost in, hold a turn of some layers.
    with_turns: usize,
}

impl Nesting {
    fn contents(&self) -> Contents {
        if self.with_turns < self.open { Contents::OnlyRotations } else { Contents::Turns }
    }

    fn follow<V: Vocabulary>(&mut self, token: Token<V::Move>, vocabulary: &V) {
        if let Token::Open(_) = token {
            self.open += 1;
        } else if let Token::Close(..) = token {
            self.open = self.open.saturating_sub(1);
            self.with_turns = self.with_turns.min(self.open);
        } else if let Token::Move(turns) = token
            && !turns[0].is_some_and(|turn| vocabulary.is_rotation(turn))
        {
            self.with_turns = self.open;
        }
    }
}

fn token<V: Vocabulary>(
    input: &mut Input,
    vocabulary: &V,
    contents: Contents,
) -> Parsed<Token<V::Move>> {
    let word = |input: &mut Input| Ok(vocabulary.word(input)?.map_or_else(Token::Bad, Token::Move));
    alt((
        alt((blank, comment, closing_note)),
        // A heading, and not the moves F2 L before a conjugate.
        alt(("F2L:".value(Token::Bad(Fault::StraySeparator)), word)),
        symbol('(').value(Token::Open(Bracket::Round)),
        symbol('[').value(Token::Open(Bracket::Square)),
        |input: &mut Input| close(input, vocabulary, contents),
        alt((symbol(',').value(Token::Comma), colon, symbol('/').value(Token::Slash))),
        alt(((number, opt(prime)).void(), symbol('\'').void()))
            .value(Token::Bad(Fault::StraySuffix)),
        any.map(|other| Token::Bad(Fault::Unknown(other))),
    ))
    .parse_next(input)
}

/// A sheet names each case by its piece, as in `UFR: [R U R', D]`. Those letters are no setup moves.
fn case_label(input: &mut Input) -> Parsed<()> {
    (take_while(2..=3, ['U', 'D', 'L', 'R', 'F', 'B']), ':').void().parse_next(input)
}

/// The `12.` or `12)` that starts a line of a list, and the time that a timer puts after it.
fn list_number(input: &mut Input) -> Parsed<()> {
    (spaces, number, alt((symbol('.'), symbol(')'))), opt((symbol(' '), spaces, listed_result)))
        .void()
        .parse_next(input)
}

/// `12.30`, `14.30+` or `DNF(1:02.50)`, perhaps with a comment, and in brackets if the average drops it.
fn listed_result(input: &mut Input) -> Parsed<()> {
    let time = || {
        let minutes = repeat(0.., (number, symbol(':'))).map(|(): ()| ());
        (minutes, number, symbol('.'), number, opt(symbol('+'))).void()
    };
    let result = || {
        let dnf = ("DNF", opt((symbol('('), time(), symbol(')')))).void();
        (alt((dnf, time())), opt(('[', take_till(0.., [']', '\n']), ']'))).void()
    };
    let apart = peek(alt((symbol(' ').void(), line_end)));
    (alt((delimited(symbol('('), result(), symbol(')')), result())), apart).void().parse_next(input)
}

/// What ends a line of a solver or a timer: its length as in `(21f)`, `(18f*)` or `(3)`, or its date after `@`.
fn closing_note<M: Copy>(input: &mut Input) -> Parsed<Token<M>> {
    let metric = character.verify(|metric| "fqsh".contains(*metric));
    let length = (symbol('('), number, opt(metric), opt(symbol('*')), symbol(')')).void();
    let date =
        (symbol('@'), number, symbol('-'), take_while(1.., ('0'..='9', ['-', ':', ' ']))).void();
    let nothing_more = peek((spaces, alt((line_end, "//".void()))));
    (alt((length, date)), nothing_more).value(Token::Blank).parse_next(input)
}

fn blank<M: Copy>(input: &mut Input) -> Parsed<Token<M>> {
    alt((
        (symbol('\n'), opt(list_number)).value(Token::LineEnd),
        alt((symbol(' '), symbol('.'), any.verify(|mark| is_invisible(*mark)))).value(Token::Blank),
    ))
    .parse_next(input)
}

fn colon<M: Copy>(input: &mut Input) -> Parsed<Token<M>> {
    let bracket = opt(peek((spaces, alt((symbol('['), symbol('('))))));
    let token = |bracket: Option<_>| {
        if bracket.is_some() { Token::ColonBeforeBracket } else { Token::Colon }
    };
    preceded(symbol(':'), bracket).map(token).parse_next(input)
}

pub(super) fn comment<M: Copy>(input: &mut Input) -> Parsed<Token<M>> {
    alt((
        ("//", take_till(0.., |end| fold(end) == '\n')).value(Token::Blank),
        ("/*", take_until(0.., "*/"), "*/").value(Token::Blank),
        ("/*", rest).value(Token::Bad(Fault::UnclosedComment)),
    ))
    .parse_next(input)
}

fn close<V: Vocabulary>(
    input: &mut Input,
    vocabulary: &V,
    contents: Contents,
) -> Parsed<Token<V::Move>> {
    let bracket = alt((symbol(')').value(Bracket::Round), symbol(']').value(Bracket::Square)))
        .parse_next(input)?;
    let rotation = (spaces, letter('x'), number);
    if contents == Contents::OnlyRotations && opt(peek(rotation)).parse_next(input)?.is_some() {
        return Ok(Token::Close(bracket, Suffix::ONCE));
    }
    let ambiguous = (letter('x'), number.verify(|times| *times == 2), not(prime));
    if opt(ambiguous).parse_next(input)?.is_some() {
        return Ok(Token::Bad(Fault::RepeatOrRotation));
    }
    let mut suffix = suffix(input)?;
    let multiplier = |input: &mut Input| multiplier(input, vocabulary);
    if let Some(times) = opt(preceded(spaces, multiplier)).parse_next(input)? {
        suffix.times = suffix.times.saturating_mul(times);
    }
    Ok(Token::Close(bracket, suffix))
}

/// `* 2`, `×2`, `x 2` or `x3`, but not the rotation `x2`, nor `x` and then a move such as `2R`.
fn multiplier(input: &mut Input, vocabulary: &impl Vocabulary) -> Parsed<Number> {
    let turn = |input: &mut Input| vocabulary.word(input);
    alt((
        preceded((symbol('*'), spaces), number),
        preceded((letter('x'), symbol(' '), spaces, not(turn)), number),
        preceded(letter('x'), terminated(number.verify(|times| *times >= 3), not(prime))),
    ))
    .parse_next(input)
}
