//! A printed line as numbers, names of pegs, and the words and signs between them.

use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::vocabulary::{CUES, Cue, PEGS};
use crate::hanoi::recursion::Role;

/// What may stand for a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    /// `u32::MAX` for any that is not a small whole number.
    Number(u32),
    /// In upper case.
    Letter(char),
    Word(Role, &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name(Name),
    Cue(Cue),
    Arrow,
    BackArrow,
    /// Or any other sign that ends a label.
    Colon,
    Open,
    Close,
    OtherWord,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

/// A number of bytes.
type Length = usize;

const ESC: char = '\x1b';

impl Name {
    pub fn is_like(self, other: Name) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

impl std::fmt::Display for Name {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Name::Number(number) => number.fmt(f),
            Name::Letter(letter) => letter.fmt(f),
            Name::Word(_, word) => word.fmt(f),
        }
    }
}

/// Replaces what `tokens` holds.
pub fn split(line: &str, tokens: &mut Vec<Token>) {
    tokens.clear();
    // `AC` alone is two pegs.
    let is_joined_pair = matches!(line.trim().as_bytes(), [b'A'..=b'F', b'A'..=b'F']);
    let mut start = 0;
    while let Some(first) = line[start..].chars().next() {
        let rest = if is_joined_pair { &line[start..][..first.len_utf8()] } else { &line[start..] };
        let follows_name = tokens.last().is_some_and(|it| matches!(it.kind, Kind::Name(_)));
        let (kind, length) = next(first, rest, follows_name);
        tokens.extend(kind.map(|kind| Token { kind, span: start..start + length }));
        start += length;
    }
}

/// No kind for what means nothing. A minus after a name parts it from the next.
fn next(first: char, rest: &str, follows_name: bool) -> (Option<Kind>, Length) {
    let is_negative = !follows_name && matches!(rest.as_bytes(), [b'-', b'0'..=b'9', ..]);
    match first {
        _ if first.is_ascii_digit() || is_negative => {
            let length = number_length(rest.as_bytes());
            let number = rest[..length].parse().unwrap_or(u32::MAX);
            (Some(Kind::Name(Name::Number(number))), length)
        }
        'a'..='z' | 'A'..='Z' => latin_word(rest),
        '가'..='힣' => match korean(rest) {
            Some((word, meaning)) => (Some(meaning), word.len()),
            None => (Some(Kind::OtherWord), run(rest, |it| matches!(it, '가'..='힣'))),
        },
        '-' | '=' | '~' | '<' | '>' | '—' | '─' => {
            let length = run(rest, |it| "-=~<>—─".contains(it));
            (sign(&rest[..length]), length)
        }
        ESC => (None, colour_code_length(rest)),
        other => (symbol(other), other.len_utf8()),
    }
}

fn symbol(character: char) -> Option<Kind> {
    match character {
        '→' | '⇒' | '⟶' | '⟹' | '⇨' | '↦' | '▶' | '►' | '»' | '➔'..='➾' | '⮕' => {
            Some(Kind::Arrow)
        }
        '←' | '⇐' | '⟵' => Some(Kind::BackArrow),
        ':' | '?' | '：' => Some(Kind::Colon),
        '(' | '[' | '{' => Some(Kind::Open),
        ')' | ']' | '}' => Some(Kind::Close),
        other => other.is_alphabetic().then_some(Kind::OtherWord),
    }
}

fn sign(signs: &str) -> Option<Kind> {
    if signs.ends_with('>') {
        Some(Kind::Arrow)
    } else if signs.starts_with('<') && signs.len() > 1 {
        Some(Kind::BackArrow)
    } else {
        (signs == "=").then_some(Kind::Colon)
    }
}

fn vocabulary() -> impl Iterator<Item = (&'static str, Kind)> {
    let cues = CUES.iter().flat_map(|(cue, words)| words.iter().map(|it| (*it, Kind::Cue(*cue))));
    let pegs = PEGS
        .iter()
        .flat_map(|(role, words)| words.iter().map(|it| (*it, Kind::Name(Name::Word(*role, it)))));
    cues.chain(pegs)
}

/// In any case.
fn english(word: &str) -> Option<Kind> {
    static WORDS: LazyLock<FxHashMap<&[u8], Kind>> =
        LazyLock::new(|| vocabulary().map(|(word, it)| (word.as_bytes(), it)).collect());
    let mut room = [0; 16];
    let lower = room.get_mut(..word.len())?;
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    WORDS.get(&*lower).copied()
}

/// The longest word that the text starts with, since Korean joins its particles on.
fn korean(text: &str) -> Option<(&'static str, Kind)> {
    let fitting = vocabulary().filter(|(word, _)| text.starts_with(word));
    fitting.max_by_key(|(word, _)| word.len())
}

fn run(text: &str, belongs: impl Fn(char) -> bool) -> Length {
    text.find(|it| !belongs(it)).unwrap_or(text.len())
}

/// `PegA` and `CMove` are two words, and the letter of `T1` stands for "tower".
fn latin_word(rest: &str) -> (Option<Kind>, Length) {
    let bytes = rest.as_bytes();
    let starts_word = |place: &usize| match bytes[place - 1..] {
        [b'a'..=b'z', b'A'..=b'Z', ..] | [b'A'..=b'Z', b'A'..=b'Z', b'a'..=b'z', ..] => true,
        _ => !bytes[*place].is_ascii_alphabetic(),
    };
    let length = (1..bytes.len()).find(starts_word).unwrap_or(bytes.len());
    let kind = match (english(&rest[..length]), &bytes[..length], bytes.get(length)) {
        (Some(meaning), ..) => meaning,
        (None, [b'D' | b'd'], Some(b'0'..=b'9')) => Kind::Cue(Cue::Disk),
        (None, [_], Some(b'0'..=b'9')) => Kind::Cue(Cue::Peg),
        (None, [letter], _) => Kind::Name(Name::Letter(letter.to_ascii_uppercase().into())),
        (None, ..) => Kind::OtherWord,
    };
    (Some(kind), length)
}

/// With any sign, commas between thousands, decimals and exponent.
fn number_length(bytes: &[u8]) -> Length {
    let digits = |from: usize| bytes.iter().skip(from).take_while(|it| it.is_ascii_digit()).count();
    let mut end = 1 + digits(1);
    while bytes.get(end) == Some(&b',') && digits(end + 1) == 3 {
        end += 4;
    }
    for lead in [&b"."[..], b"e+", b"E+", b"e", b"E"] {
        if bytes[end..].starts_with(lead) && digits(end + lead.len()) > 0 {
            end += lead.len() + digits(end + lead.len());
        }
    }
    end
}

fn colour_code_length(rest: &str) -> Length {
    let Some(code) = rest.strip_prefix("\x1b[") else { return ESC.len_utf8() };
    let parameters = run(code, |it| it.is_ascii_digit() || it == ';');
    2 + parameters
        + usize::from(code[parameters..].starts_with(|it: char| it.is_ascii_alphabetic()))
}
