//! Splits a line of output into tokens: numbers, peg names, keywords, arrows and brackets.

use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::vocabulary::{CUES, Cue, PEGS};
use crate::hanoi::recursion::PegRole;

/// A token that may name a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    /// A number that is negative, fractional or too large is stored as `u32::MAX`.
    Number(u32),
    /// A single letter, in upper case.
    Letter(char),
    Word(PegRole, &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Name(Name),
    Cue(Cue),
    Arrow,
    BackArrow,
    /// Any sign that ends a heading or a prompt: `:`, `?` or `=`.
    Colon,
    Open,
    Close,
    OtherWord,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Range<usize>,
}

/// A number of bytes.
type Length = usize;

const ESC: char = '\x1b';

impl Name {
    pub fn is_same_kind(self, other: Name) -> bool {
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

/// Replaces the contents of `tokens` with the tokens of `line`.
pub fn tokenise(line: &str, tokens: &mut Vec<Token>) {
    tokens.clear();
    // A line such as `AC` is two pegs, not a word.
    let is_joined_pair = matches!(line.trim().as_bytes(), [b'A'..=b'F', b'A'..=b'F']);
    let mut start = 0;
    while let Some(first) = line[start..].chars().next() {
        let rest = if is_joined_pair { &line[start..][..first.len_utf8()] } else { &line[start..] };
        let follows_name =
            tokens.last().is_some_and(|last| matches!(last.kind, TokenKind::Name(_)));
        let (kind, length) = next_token(first, rest, follows_name);
        tokens.extend(kind.map(|kind| Token { kind, span: start..start + length }));
        start += length;
    }
}

/// Reads the token at the start of `rest`; the kind is `None` for text to ignore. In `1-3`, the `-` is not a minus.
fn next_token(first: char, rest: &str, follows_name: bool) -> (Option<TokenKind>, Length) {
    let is_negative = !follows_name && matches!(rest.as_bytes(), [b'-', b'0'..=b'9', ..]);
    match first {
        _ if first.is_ascii_digit() || is_negative => {
            let length = number_length(rest.as_bytes());
            let number = rest[..length].parse().unwrap_or(u32::MAX);
            (Some(TokenKind::Name(Name::Number(number))), length)
        }
        'a'..='z' | 'A'..='Z' => read_latin_word(rest),
        '가'..='힣' => find_korean(rest).unwrap_or_else(|| {
            (Some(TokenKind::OtherWord), run_length(rest, |c| matches!(c, '가'..='힣')))
        }),
        '-' | '=' | '~' | '<' | '>' | '—' | '─' => {
            let length = run_length(rest, |c| "-=~<>—─".contains(c));
            (sign_kind(&rest[..length]), length)
        }
        ESC => (None, colour_code_length(rest)),
        other => (symbol_kind(other), other.len_utf8()),
    }
}

fn symbol_kind(c: char) -> Option<TokenKind> {
    match c {
        '→' | '⇒' | '⟶' | '⟹' | '⇨' | '↦' | '▶' | '►' | '»' | '➔'..='➾' | '⮕' => {
            Some(TokenKind::Arrow)
        }
        '←' | '⇐' | '⟵' => Some(TokenKind::BackArrow),
        ':' | '?' | '：' => Some(TokenKind::Colon),
        '(' | '[' | '{' => Some(TokenKind::Open),
        ')' | ']' | '}' => Some(TokenKind::Close),
        other => other.is_alphabetic().then_some(TokenKind::OtherWord),
    }
}

fn sign_kind(signs: &str) -> Option<TokenKind> {
    if signs.ends_with('>') {
        Some(TokenKind::Arrow)
    } else if signs.starts_with('<') && signs.len() > 1 {
        Some(TokenKind::BackArrow)
    } else {
        (signs == "=").then_some(TokenKind::Colon)
    }
}

/// Every known word, with the token that it becomes.
static WORDS: LazyLock<FxHashMap<&[u8], TokenKind>> = LazyLock::new(|| {
    let mut map = FxHashMap::default();
    for &(cue, words) in CUES {
        map.extend(words.iter().map(|word| (word.as_bytes(), TokenKind::Cue(cue))));
    }
    for &(role, words) in PEGS {
        let kind = |word| TokenKind::Name(Name::Word(role, word));
        map.extend(words.iter().map(|&word| (word.as_bytes(), kind(word))));
    }
    map
});

/// Looks up a whole word, ignoring case.
fn find_english(word: &str) -> Option<TokenKind> {
    let mut buffer = [0; 16];
    let lower = buffer.get_mut(..word.len())?;
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    WORDS.get(&*lower).copied()
}

/// Finds the longest known word that `text` starts with, because Korean joins particles onto words without a space.
fn find_korean(text: &str) -> Option<(Option<TokenKind>, Length)> {
    let matches = WORDS.iter().filter(|(word, _)| text.as_bytes().starts_with(word));
    matches.map(|(word, &kind)| (Some(kind), word.len())).max_by_key(|(_, length)| *length)
}

fn run_length(text: &str, belongs: impl Fn(char) -> bool) -> Length {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

/// Reads one word. `PegA` and `CMove` are two words each. A letter before a digit means "disk" in `D1`, else "peg".
fn read_latin_word(rest: &str) -> (Option<TokenKind>, Length) {
    let bytes = rest.as_bytes();
    let starts_word = |index: &usize| match bytes[index - 1..] {
        [b'a'..=b'z', b'A'..=b'Z', ..] | [b'A'..=b'Z', b'A'..=b'Z', b'a'..=b'z', ..] => true,
        _ => !bytes[*index].is_ascii_alphabetic(),
    };
    let length = (1..bytes.len()).find(starts_word).unwrap_or(bytes.len());
    let kind = match (find_english(&rest[..length]), &bytes[..length], bytes.get(length)) {
        (Some(kind), ..) => kind,
        (None, [b'D' | b'd'], Some(b'0'..=b'9')) => TokenKind::Cue(Cue::Disk),
        (None, [_], Some(b'0'..=b'9')) => TokenKind::Cue(Cue::Peg),
        (None, [letter], _) => TokenKind::Name(Name::Letter(letter.to_ascii_uppercase().into())),
        (None, ..) => TokenKind::OtherWord,
    };
    (Some(kind), length)
}

/// The length of a number, including any sign, thousands separators, decimals and exponent.
fn number_length(bytes: &[u8]) -> Length {
    let digits = |from: usize| bytes.iter().skip(from).take_while(|b| b.is_ascii_digit()).count();
    let mut end = 1 + digits(1);
    while bytes.get(end) == Some(&b',') && digits(end + 1) == 3 {
        end += 4;
    }
    for prefix in [&b"."[..], b"e+", b"E+", b"e", b"E"] {
        if bytes[end..].starts_with(prefix) && digits(end + prefix.len()) > 0 {
            end += prefix.len() + digits(end + prefix.len());
        }
    }
    end
}

/// The length of the ANSI escape sequence at the start of `rest`.
fn colour_code_length(rest: &str) -> Length {
    let Some(code) = rest.strip_prefix("\x1b[") else { return ESC.len_utf8() };
    let parameters = run_length(code, |c| c.is_ascii_digit() || c == ';');
    2 + parameters + usize::from(code[parameters..].starts_with(|c: char| c.is_ascii_alphabetic()))
}
