//! Small winnow parsers from which every puzzle's notation is built.

use winnow::Parser;
use winnow::combinator::{alt, delimited, eof, not, opt, preceded, repeat};
use winnow::error::EmptyError;
use winnow::stream::LocatingSlice;
use winnow::token::{any, take_while};

use super::ErrorKind;

pub type Input<'a> = LocatingSlice<&'a str>;
pub type Parsed<T> = Result<T, EmptyError>;

/// A number in the input. It saturates on overflow, and [`to_u32`] rejects one that is too large.
pub type Number = u64;

/// What follows a move or a group: `2`, `'`, `2'` or `'2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suffix {
    pub times: Number,
    pub inverted: bool,
}

impl Suffix {
    pub const ONCE: Suffix = Suffix { times: 1, inverted: false };

    /// Combines this suffix with that of the bracket around it. For example, `(R')2` is `R2'`.
    pub fn combine(self, outer: Suffix) -> Suffix {
        let times = self.times.saturating_mul(outer.times);
        Suffix { times, inverted: self.inverted != outer.inverted }
    }

    /// Returns `moves` if the suffix is `2` or `2'`. Some puzzles can be rotated only by half turns.
    pub fn half_turn<M>(self, moves: M) -> Result<M, ErrorKind> {
        if self.times == 2 { Ok(moves) } else { Err(ErrorKind::NotAHalfTurn) }
    }

    /// Returns the number of repeats, which is negative if the suffix has a prime.
    pub fn signed_times(self) -> Result<i64, ErrorKind> {
        let times = i64::from(to_u32(self.times)?);
        Ok(if self.inverted { -times } else { times })
    }
}

pub fn to_u32(number: Number) -> Result<u32, ErrorKind> {
    number.try_into().map_err(|_| ErrorKind::NumberTooLarge)
}

/// Maps the variants that word processors, phones and input methods produce to their ASCII characters.
pub(super) fn normalise(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    match c {
        '’' | '′' | '‘' | 'ʼ' | 'ʹ' | '´' | '`' | '｀' => '\'',
        '¹' => '1',
        '²' => '2',
        '³' => '3',
        '×' | '✕' => '*',
        '–' | '‐' | '‑' | '−' => '-',
        '\r' | '\u{2028}' => '\n',
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        _ if c != '\n' && c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Tests for the soft hyphen, zero-width characters and the byte order mark, which pasted text often contains.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Parses the next visible character, and normalises it to ASCII where possible.
pub fn character(input: &mut Input) -> Parsed<char> {
    preceded(take_while(0.., is_invisible), any.map(normalise)).parse_next(input)
}

pub fn symbol<'a>(wanted: char) -> impl Parser<Input<'a>, char, EmptyError> {
    character.verify(move |found| *found == wanted)
}

/// Parses a letter in either case.
pub fn letter<'a>(lower_case: char) -> impl Parser<Input<'a>, char, EmptyError> {
    character.verify(move |found: &char| found.to_ascii_lowercase() == lower_case)
}

pub fn spaces(input: &mut Input) -> Parsed<()> {
    repeat(0.., symbol(' ').void()).parse_next(input)
}

pub fn number(input: &mut Input) -> Parsed<Number> {
    repeat(1.., character.verify_map(|digit| digit.to_digit(10)))
        .fold(|| 0, |sum: Number, digit| sum.saturating_mul(10).saturating_add(digit.into()))
        .parse_next(input)
}

pub fn prime(input: &mut Input) -> Parsed<char> {
    alt((symbol('\''), symbol('i'))).parse_next(input)
}

pub fn line_end(input: &mut Input) -> Parsed<()> {
    alt((symbol('\n').void(), eof.void())).parse_next(input)
}

pub fn suffix(input: &mut Input) -> Parsed<Suffix> {
    // Digits belong to the move before them, unless they start a range of layers.
    let times = || preceded(not((number, symbol('-'))), number);
    let (times, inverted) = alt((
        preceded(prime, opt(times())).map(|times| (times, true)),
        (opt(times()), opt(prime).map(|prime| prime.is_some())),
    ))
    .parse_next(input)?;
    Ok(Suffix { times: times.unwrap_or(1), inverted })
}

/// Parses a name in square brackets, with a suffix inside or after them, as in `[r']` or `[r]2`.
pub fn bracketed<'a, Name>(
    name: impl Parser<Input<'a>, Name, EmptyError>,
) -> impl Parser<Input<'a>, (Name, Suffix), EmptyError> {
    let inside = delimited((symbol('['), spaces), (name, suffix), (spaces, symbol(']')));
    (inside, suffix)
        .map(|((name, inner), outer): ((Name, Suffix), Suffix)| (name, inner.combine(outer)))
}
