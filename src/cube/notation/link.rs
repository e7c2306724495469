//! Extracts the setup and the moves from a link to an algorithm viewer. The link is never opened.

use super::move_parser::MoveParser;
use super::{ErrorKind, NotationError, Span};

/// How a site encodes notation in its links, in addition to percent-encoding.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LinkEncoding {
    Plain,
    /// `_` is a space and `-` a prime.
    Underscores,
}

const SITES: [(&str, LinkEncoding); 3] = [
    ("alg.cubing.net", LinkEncoding::Underscores),
    ("cubedb.net", LinkEncoding::Underscores),
    ("twizzle.net", LinkEncoding::Plain),
];
const SETUP_KEYS: [&str; 3] = ["setup", "setup-alg", "scramble"];
/// The escaped forms of a real dash, as in `2-3Rw`, on sites where a bare dash is a prime.
const ESCAPED_DASHES: [&str; 2] = ["%26%2345%3B", "%26%2345;"];

#[derive(Default)]
pub(super) struct Link {
    /// The decoded setup, followed by the decoded moves.
    pub notation: String,
    /// The offset in `notation` at which the setup ends.
    moves_start: usize,
    /// For each byte of `notation`, the bytes of the link that it was decoded from.
    origins: Vec<Span>,
}

impl Link {
    /// Returns `None` if the text is not a link to a known site.
    pub fn parse(text: &str, parser: &impl MoveParser) -> Option<Result<Link, NotationError>> {
        let url = text.trim();
        let url = url.strip_prefix("https://").or(url.strip_prefix("http://"))?;
        let host = url.split(['/', '?']).next()?;
        let is_site = |site: &str| {
            host.strip_suffix(site).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
        };
        let (_, encoding) = SITES.into_iter().find(|(site, _)| is_site(site))?;

        let value =
            |keys: &[&str]| Some(query_parameters(text).find(|(key, _)| keys.contains(key))?.1);
        if let Some(puzzle) = value(&["puzzle"])
            && let Err(kind) = parser.check_link(&text[puzzle.clone()])
        {
            return Some(Err(kind.at(puzzle)));
        }
        let mut link = Link::default();
        if let Some(setup) = value(&SETUP_KEYS) {
            link.decode(text, setup, encoding);
        }
        link.moves_start = link.notation.len();
        if let Some(moves) = value(&["alg"]) {
            link.decode(text, moves, encoding);
        }
        let is_empty = link.notation.is_empty();
        Some(if is_empty { Err(ErrorKind::EmptyLink.at(0..text.len())) } else { Ok(link) })
    }

    /// Moves an error's span from the decoded notation to the text of the link.
    pub fn map_error(&self, error: &NotationError) -> NotationError {
        let origin = |byte: usize| &self.origins[byte.min(self.origins.len() - 1)];
        let Span { start, end } = error.span();
        let (first, last) = (origin(start), origin(end.saturating_sub(1)));
        error.kind.at(first.start..first.end.max(last.end))
    }

    fn push(&mut self, decoded: &str, origin: Span) {
        self.notation += decoded;
        self.origins.resize(self.notation.len(), origin);
    }

    fn decode(&mut self, text: &str, value: Span, encoding: LinkEncoding) {
        let mut offset = value.start;
        while let Some(first) = text[offset..value.end].chars().next() {
            let rest = &text[offset..value.end];
            let dash = ESCAPED_DASHES.into_iter().find(|dash| rest.starts_with(dash));
            let (c, length) = match (first, dash, encoding) {
                (_, Some(dash), LinkEncoding::Underscores) => ('-', dash.len()),
                ('%', ..) => decode_escape(rest).unwrap_or((first, 1)),
                ('+', ..) | ('_', _, LinkEncoding::Underscores) => (' ', 1),
                ('-', _, LinkEncoding::Underscores) => ('\'', 1),
                _ => (first, first.len_utf8()),
            };
            self.push(c.encode_utf8(&mut [0; 4]), offset..offset + length);
            offset += length;
        }
        // The line break also ends any `//` comment.
        self.push("\n", offset..offset);
    }
}

/// Returns the decoded setup and moves of a link, or `None` if the text is not a valid link.
pub fn link_parts(text: &str, parser: &impl MoveParser) -> Option<[String; 2]> {
    let link = Link::parse(text, parser)?.ok()?;
    let (setup, moves) = link.notation.split_at(link.moves_start);
    Some([setup.into(), moves.into()])
}

/// Returns each query parameter's key and the span of its value.
fn query_parameters(text: &str) -> impl Iterator<Item = (&str, Span)> {
    let url = text.trim_end().split('#').next().unwrap_or_default();
    let mut start = url.find('?').map_or(url.len(), |i| i + 1);
    url[start..].split('&').filter_map(move |parameter| {
        let end = start + parameter.len();
        start = end + 1;
        let (key, value) = parameter.split_once('=')?;
        Some((key, end - value.len()..end))
    })
}

/// Decodes one percent-encoded character, such as `%27` or `%E2%80%99`. Also returns its length in `text`.
fn decode_escape(text: &str) -> Option<(char, usize)> {
    const ESCAPE_LEN: usize = "%27".len();
    let mut bytes = Vec::new();
    for end in (1..=char::MAX.len_utf8()).map(|count| count * ESCAPE_LEN) {
        let digits = text.get(end - ESCAPE_LEN..end)?.strip_prefix('%')?;
        bytes.push(u8::from_str_radix(digits, 16).ok()?);
        if let Ok(decoded) = std::str::from_utf8(&bytes) {
            return Some((decoded.chars().next()?, end));
        }
    }
    None
}
