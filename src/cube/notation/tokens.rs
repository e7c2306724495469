//! Splits notation into tokens. Whether they make sense together is `expand`'s concern.

use winnow::Parser;
use winnow::combinator::{alt, delimited, eof, not, opt, peek, preceded, repeat, terminated};
use winnow::error::EmptyError;
use winnow::stream::LocatingSlice;
use winnow::token::{any, rest, take_till, take_until, take_while};

use super::characters::{fold, is_invisible};
use super::{Fault, Span};
use crate::cube::moves::{ROTATIONS, SLICES};
use crate::cube::{Face, Layers};

type Input<'a> = LocatingSlice<&'a str>;
type Parsed<T> = Result<T, EmptyError>;

/// A number as written. It saturates, and `expand` refuses what is too large.
pub(super) type Number = u64;

/// What follows a move or a group: `2`, `'`, `2'` or `'2`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Suffix {
    pub times: Number,
    pub inverted: bool,
}

/// The layers as written, numbered from 1 and not yet checked against the cube.
#[derive(Clone, Copy, Debug)]
pub(super) enum Written {
    Numbered { first: Number, last: Number },
    Named(Layers),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bracket {
    Round,
    Square,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Token {
    Move(Face, Written, Suffix),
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
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (Token, Span)> {
    let mut input = Input::new(text);
    let _ = opt(list_number).parse_next(&mut input);
    std::iter::from_fn(move || token.with_span().parse_next(&mut input).ok())
}

fn token(input: &mut Input) -> Parsed<Token> {
    alt((
        alt((blank, comment, closing_note)),
        // A heading, and not the moves F2 L before a conjugate.
        alt(("F2L:".value(Token::Bad(Fault::StraySeparator)), turn)),
        bracketed_rotation,
        symbol('(').value(Token::Open(Bracket::Round)),
        symbol('[').value(Token::Open(Bracket::Square)),
        close,
        alt((symbol(',').value(Token::Comma), colon, symbol('/').value(Token::Slash))),
        alt(((number, opt(prime)).void(), symbol('\'').void()))
            .value(Token::Bad(Fault::StraySuffix)),
        any.map(|other| Token::Bad(Fault::Unknown(other))),
    ))
    .parse_next(input)
}

/// The next visible character, in its plain form.
fn character(input: &mut Input) -> Parsed<char> {
    preceded(take_while(0.., is_invisible), any.map(fold)).parse_next(input)
}

fn symbol<'a>(wanted: char) -> impl Parser<Input<'a>, char, EmptyError> {
    character.verify(move |found| *found == wanted)
}

fn letter<'a>(lower_case: char) -> impl Parser<Input<'a>, char, EmptyError> {
    character.verify(move |found: &char| found.to_ascii_lowercase() == lower_case)
}

fn spaces(input: &mut Input) -> Parsed<()> {
    repeat(0.., symbol(' ').void()).parse_next(input)
}

fn number(input: &mut Input) -> Parsed<Number> {
    repeat(1.., character.verify_map(|digit| digit.to_digit(10)))
        .fold(|| 0, |sum: Number, digit| sum.saturating_mul(10).saturating_add(digit.into()))
        .parse_next(input)
}

fn prime(input: &mut Input) -> Parsed<char> {
    alt((symbol('\''), symbol('i'))).parse_next(input)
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

fn line_end(input: &mut Input) -> Parsed<()> {
    alt((symbol('\n').void(), eof.void())).parse_next(input)
}

/// What ends a line of a solver or a timer: its length as in `(21f)`, `(18f*)` or `(3)`, or its date after `@`.
fn closing_note(input: &mut Input) -> Parsed<Token> {
    let metric = character.verify(|metric| "fqsh".contains(*metric));
    let length = (symbol('('), number, opt(metric), opt(symbol('*')), symbol(')')).void();
    let date =
        (symbol('@'), number, symbol('-'), take_while(1.., ('0'..='9', ['-', ':', ' ']))).void();
    let nothing_more = peek((spaces, alt((line_end, "//".void()))));
    (alt((length, date)), nothing_more).value(Token::Blank).parse_next(input)
}

fn blank(input: &mut Input) -> Parsed<Token> {
    alt((
        (symbol('\n'), opt(list_number)).value(Token::LineEnd),
        alt((symbol(' '), symbol('.'), any.verify(|mark| is_invisible(*mark)))).value(Token::Blank),
    ))
    .parse_next(input)
}

fn colon(input: &mut Input) -> Parsed<Token> {
    let bracket = opt(peek((spaces, alt((symbol('['), symbol('('))))));
    let token = |bracket: Option<_>| {
        if bracket.is_some() { Token::ColonBeforeBracket } else { Token::Colon }
    };
    preceded(symbol(':'), bracket).map(token).parse_next(input)
}

fn comment(input: &mut Input) -> Parsed<Token> {
    alt((
        ("//", take_till(0.., |end| fold(end) == '\n')).value(Token::Blank),
        ("/*", take_until(0.., "*/"), "*/").value(Token::Blank),
        ("/*", rest).value(Token::Bad(Fault::UnclosedComment)),
    ))
    .parse_next(input)
}

fn suffix(input: &mut Input) -> Parsed<Suffix> {
    // Digits belong to the move before them, unless they start a range of layers.
    let times = || preceded(not((number, symbol('-'))), number);
    let (times, inverted) = alt((
        preceded(prime, opt(times())).map(|times| (times, true)),
        (opt(times()), opt(prime).map(|prime| prime.is_some())),
    ))
    .parse_next(input)?;
    Ok(Suffix { times: times.unwrap_or(1), inverted })
}

fn turn(input: &mut Input) -> Parsed<Token> {
    let (face, layers) =
        alt((numbered_layers, character.verify_map(named_layers))).parse_next(input)?;
    Ok(Token::Move(face, layers, suffix(input)?))
}

fn numbered_layers(input: &mut Input) -> Parsed<(Face, Written)> {
    let prefix = opt((number, opt(preceded(symbol('-'), number)))).parse_next(input)?;
    let name = character(input)?;
    let face = Face::from_letter(name.to_ascii_uppercase()).ok_or(EmptyError)?;
    let wide = opt(letter('w')).parse_next(input)?.is_some() || name.is_ascii_lowercase();
    let (first, last) = match prefix {
        Some((first, Some(last))) => (first, last),
        Some((last, None)) if wide => (last.min(1), last),
        Some((only, None)) => (only, only),
        None => (1, 1 + Number::from(wide)),
    };
    Ok((face, Written::Numbered { first, last }))
}

fn named_layers(name: char) -> Option<(Face, Written)> {
    let find = |names: [(Face, char); 3], wanted: char, layers: Layers| {
        let (face, _) = names.into_iter().find(|(_, name)| *name == wanted)?;
        Some((face, Written::Named(layers)))
    };
    find(SLICES, name, Layers::Middle)
        .or_else(|| find(SLICES, name.to_ascii_uppercase(), Layers::Inner))
        .or_else(|| find(ROTATIONS, name.to_ascii_lowercase(), Layers::Whole))
}

/// `[r]`, the older way to write `x`.
fn bracketed_rotation(input: &mut Input) -> Parsed<Token> {
    let face = character
        .verify(char::is_ascii_lowercase)
        .verify_map(|name: char| Face::from_letter(name.to_ascii_uppercase()));
    let inside = delimited((symbol('['), spaces), (face, suffix), (spaces, symbol(']')));
    (inside, suffix)
        .map(|((face, inner), outer): ((Face, Suffix), Suffix)| {
            let times = inner.times.saturating_mul(outer.times);
            let both = Suffix { times, inverted: inner.inverted != outer.inverted };
            Token::Move(face, Written::Named(Layers::Whole), both)
        })
        .parse_next(input)
}

fn close(input: &mut Input) -> Parsed<Token> {
    let bracket = alt((symbol(')').value(Bracket::Round), symbol(']').value(Bracket::Square)))
        .parse_next(input)?;
    let ambiguous = (letter('x'), number.verify(|times| *times == 2), not(prime));
    if opt(ambiguous).parse_next(input)?.is_some() {
        return Ok(Token::Bad(Fault::RepeatOrRotation));
    }
    let mut suffix = suffix(input)?;
    if let Some(times) = opt(preceded(spaces, multiplier)).parse_next(input)? {
        suffix.times = suffix.times.saturating_mul(times);
    }
    Ok(Token::Close(bracket, suffix))
}

/// `* 2`, `×2`, `x 2` or `x3`, but not the rotation `x2`, nor `x` and then a move such as `2R`.
fn multiplier(input: &mut Input) -> Parsed<Number> {
    alt((
        preceded((symbol('*'), spaces), number),
        preceded((letter('x'), symbol(' '), spaces, not(turn)), number),
        preceded(letter('x'), terminated(number.verify(|times| *times >= 3), not(prime))),
    ))
    .parse_next(input)
}
