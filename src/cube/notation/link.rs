//! The setup and the moves in a link to an algorithm viewer. A link is only read, never opened.

use super::move_parser::Vocabulary;
use super::{Fault, NotationError, Span};

/// How a site spells notation in its links, beyond percent signs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    Plain,
    /// `_` is a space and `-` a prime.
    Underscores,
}

const SITES: [(&str, Spelling); 3] = [
    ("alg.cubing.net", Spelling::Underscores),
    ("cubedb.net", Spelling::Underscores),
    ("twizzle.net", Spelling::Plain),
];
const SETUP_KEYS: [&str; 3] = ["setup", "setup-alg", "scramble"];
const MOVES_KEYS: [&str; 1] = ["alg"];
/// A range's own dash, as in `2-3Rw`, where a bare one is a prime.
const DASHES: [&str; 2] = ["%26%2345%3B", "%26%2345;"];

#[derive(Default)]
pub(super) struct Link {
    pub notation: String,
    /// The byte of the notation at which the setup ends.
    moves_start: usize,
    /// For each byte of the notation, where it stands in the link.
    origins: Vec<Span>,
}

impl Link {
    /// `None` if the text is no link to a site that we know.
    pub fn read(text: &str, vocabulary: &impl Vocabulary) -> Option<Result<Link, NotationError>> {
        let address = text.trim();
        let address = address.strip_prefix("https://").or(address.strip_prefix("http://"))?;
        let host = address.split(['/', '?']).next()?;
        let is_site = |site: &str| {
            host.strip_suffix(site).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
        };
        let (_, spelling) = SITES.into_iter().find(|(site, _)| is_site(site))?;

        let value = |keys: &[&str]| {
            parameters(text).find(|(key, _)| keys.contains(key)).map(|(_, span)| span)
        };
        if let Some(puzzle) = value(&["puzzle"])
            && let Err(fault) = vocabulary.check_link(&text[puzzle.clone()])
        {
            return Some(Err(fault.at(puzzle)));
        }
        let mut link = Link::default();
        if let Some(setup) = value(&SETUP_KEYS) {
            link.decode(text, setup, spelling);
        }
        link.moves_start = link.notation.len();
        if let Some(moves) = value(&MOVES_KEYS) {
            link.decode(text, moves, spelling);
        }
        Some(if link.notation.is_empty() {
            Err(Fault::EmptyLink.at(0..text.len()))
        } else {
            Ok(link)
        })
    }

    /// The same fault, at its place in the link.
    pub fn locate(&self, error: &NotationError) -> NotationError {
        let origin = |byte: usize| &self.origins[byte.min(self.origins.len() - 1)];
        let Span { start, end } = error.span();
        error
            .fault
            .at(origin(start).start..origin(start).end.max(origin(end.saturating_sub(1)).end))
    }

    fn push(&mut self, decoded: &str, origin: Span) {
        self.notation += decoded;
        self.origins.resize(self.notation.len(), origin);
    }

    fn decode(&mut self, text: &str, part: Span, spelling: Spelling) {
        let mut at = part.start;
        while let Some(first) = text[at..part.end].chars().next() {
            let rest = &text[at..part.end];
            let dash = DASHES.into_iter().find(|dash| rest.starts_with(dash));
            let (character, length) = match (first, dash, spelling) {
                (_, Some(dash), Spelling::Underscores) => ('-', dash.len()),
                ('%', ..) => escaped(rest).unwrap_or((first, 1)),
                ('+', ..) | ('_', _, Spelling::Underscores) => (' ', 1),
                ('-', _, Spelling::Underscores) => ('\'', 1),
                _itself => (first, first.len_utf8()),
            };
            self.push(character.encode_utf8(&mut [0; 4]), at..at + length);
            at += length;
        }
        // This also ends a comment.
        self.push("\n", at..at);
    }
}

/// The setup and the moves of a link, as notation.
pub fn link_parts(text: &str, vocabulary: &impl Vocabulary) -> Option<[String; 2]> {
    let link = Link::read(text, vocabulary)?.ok()?;
    let (setup, moves) = link.notation.split_at(link.moves_start);
    Some([setup.into(), moves.into()])
}

/// Each key with the place of its value.
fn parameters(text: &str) -> impl Iterator<Item = (&str, Span)> {
    let address = text.trim_end().split('#').next().unwrap_or_default();
    let mut start = address.find('?').map_or(address.len(), |mark| mark + 1);
    address[start..].split('&').filter_map(move |parameter| {
        let end = start + parameter.len();
        start = end + 1;
        let (key, value) = parameter.split_once('=')?;
        Some((key, end - value.len()..end))
    })
}

/// The character that `%27` or `%E2%80%99` stands for, and the length of that.
fn escaped(text: &str) -> Option<(char, usize)> {
    const ESCAPE: usize = "%27".len();
    let mut bytes = Vec::new();
    while bytes.len() < char::MAX.len_utf8() {
        let digits =
            text.get(ESCAPE * bytes.len()..ESCAPE * (bytes.len() + 1))?.strip_prefix('%')?;
        bytes.push(u8::from_str_radix(digits, 16).ok()?);
        if let Ok(whole) = std::str::from_utf8(&bytes) {
            return Some((whole.chars().next()?, ESCAPE * bytes.len()));
        }
    }
    None
}
