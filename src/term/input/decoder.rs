//! Splits the terminal's bytes into keys and reports, which are replies to queries and mouse events. A report never
//! turns into keys, however late it arrives.

use std::time::{Duration, Instant};

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use glam::IVec2;

use super::{keys, reports};
use crate::app::Input;
use crate::context::input::MouseAction;
use crate::hanoi::Direction;
use crate::term::LoopEvent;

const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;
/// If nothing follows an ESC for this long, it was the Esc key.
const ESC_TIMEOUT: Duration = Duration::from_millis(25);
/// A report that never ends must not swallow the keys after it.
const REPORT_TIMEOUT: Duration = Duration::from_secs(1);
const MAX_REPORT_LEN: usize = 512;

pub struct Decoder {
    /// The bytes of an unfinished sequence.
    pending: Vec<u8>,
    /// When the first pending byte arrived.
    since: Instant,
}

/// What the pending bytes are.
enum Token {
    /// Either a complete key or the start of a longer sequence.
    Ambiguous,
    PartialReport,
    PartialKeyOrPaste,
    Report,
    /// The first so many bytes are a key, a paste or an unknown sequence.
    Key(usize),
}

fn classify(bytes: &[u8]) -> Token {
    match bytes {
        [ESC] | [ESC, b'_' | b']' | b'P'] | [ESC, ESC] | [ESC, ESC, b'['] => Token::Ambiguous,
        // Some terminals send this for Alt with an arrow. It does not start with the Esc key.
        [ESC, ESC, b'[', b'A'..=b'D'] => Token::Key(4),
        [ESC, ESC, ..] => Token::Key(1),
        [ESC, b'_', b'G', rest @ ..]
        | [ESC, b']', b'1', rest @ ..]
        | [ESC, b'P', b'>', rest @ ..] => match rest {
            [.., BEL] | [.., ESC, b'\\'] => Token::Report,
            _ if rest.len() > MAX_REPORT_LEN => Token::Report,
            _ => Token::PartialReport,
        },
        [ESC, b'_' | b']' | b'P', ..] => Token::Key(2),
        [ESC, b'[', b'?' | b'<', rest @ ..] => match rest.last().copied() {
            Some(b'@'..=b'~') => Token::Report,
            Some(ESC) => Token::Key(bytes.len() - 1),
            Some(_) | None => Token::PartialReport,
        },
        [ESC, b'[', b'6', b';', .., b't'] => Token::Report,
        _ if matches!(terminput::Event::parse_from(bytes), Ok(None)) => Token::PartialKeyOrPaste,
        _ => Token::Key(bytes.len()),
    }
}

impl Decoder {
    pub fn new(now: Instant) -> Decoder {
        Decoder { pending: Vec::new(), since: now }
    }

    /// How long to wait for more bytes before calling `flush`.
    pub fn timeout(&self) -> Duration {
        match classify(&self.pending) {
            Token::Ambiguous => ESC_TIMEOUT,
            Token::PartialReport => REPORT_TIMEOUT,
            Token::PartialKeyOrPaste | Token::Report | Token::Key(_) => Duration::MAX,
        }
    }

    /// `chunk` must be the bytes of a single read.
    pub fn feed(&mut self, chunk: &[u8], at: Instant) -> Vec<LoopEvent> {
        // Alt with a key arrives in one read. So a pending ESC was the Esc key, unless this chunk continues a sequence.
        let goes_on = matches!(chunk.first(), Some(b'[' | b'O' | b'_' | b']' | b'P'));
        let was_esc = matches!(self.pending[..], [ESC] | [ESC, ESC]) && !goes_on;
        let mut events = if was_esc { self.flush() } else { Vec::new() };
        for &byte in chunk {
            self.push(byte, at, &mut events);
        }
        events
    }

    pub fn flush(&mut self) -> Vec<LoopEvent> {
        let bytes = std::mem::take(&mut self.pending);
        let keys: Vec<&[u8]> = match bytes[..] {
            [ESC, ESC, ..] => bytes.chunks(1).collect(),
            _ => vec![&bytes],
        };
        keys.into_iter().filter_map(|bytes| parse_key(bytes, self.since)).collect()
    }

    fn push(&mut self, byte: u8, at: Instant, events: &mut Vec<LoopEvent>) {
        if self.pending.is_empty() {
            self.since = at;
        }
        self.pending.push(byte);
        match classify(&self.pending) {
            Token::Ambiguous | Token::PartialReport | Token::PartialKeyOrPaste => {}
            Token::Report => {
                let bytes = std::mem::take(&mut self.pending);
                let text = String::from_utf8_lossy(&bytes[1..]);
                let text = text.trim_end_matches('\x07').trim_end_matches("\x1b\\");
                events.extend(reports::parse(text, at));
            }
            Token::Key(length) => {
                let bytes = std::mem::take(&mut self.pending);
                events.extend(parse_key(&bytes[..length], self.since));
                for &byte in &bytes[length..] {
                    self.push(byte, at, events);
                }
            }
        }
    }
}

fn parse_key(bytes: &[u8], at: Instant) -> Option<LoopEvent> {
    let event = terminput::Event::parse_from(bytes).ok()??;
    match terminput_crossterm::to_crossterm(event).ok()? {
        Event::Key(key) => keys::to_input(key).map(|input| LoopEvent::Input(input, at)),
        Event::Paste(text) => Some(LoopEvent::Input(Input::Paste(text), at)),
        // A terminal without SGR mouse reports falls back on an older form.
        Event::Mouse(mouse) => {
            let position = IVec2::new(mouse.column.into(), mouse.row.into());
            Some(LoopEvent::Mouse(mouse_action(mouse)?, position, at))
        }
        Event::Resize(..) | Event::FocusGained | Event::FocusLost => None,
    }
}

fn mouse_action(mouse: MouseEvent) -> Option<MouseAction> {
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(MouseAction::Press),
        MouseEventKind::Drag(MouseButton::Left) => Some(MouseAction::Drag),
        MouseEventKind::Up(MouseButton::Left) => Some(MouseAction::Release),
        MouseEventKind::ScrollUp => Some(MouseAction::Wheel(Direction::Back)),
        MouseEventKind::ScrollDown => Some(MouseAction::Wheel(Direction::Forward)),
        _another_button_or_mere_movement => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(chunks: &[&[u8]]) -> String {
        let now = Instant::now();
        let mut decoder = Decoder::new(now);
        let mut events: Vec<LoopEvent> =
            chunks.iter().flat_map(|chunk| decoder.feed(chunk, now)).collect();
        events.extend(decoder.flush());
        let names = events.iter().map(|event| match event {
            LoopEvent::Input(input, _) => format!("{input:?}"),
            LoopEvent::Mouse(action, position, _) => format!("{action:?}{position}"),
            LoopEvent::Reply(reply, _) => format!("{reply:?}"),
            _ => unreachable!("the decoder makes no other events"),
        });
        names.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn replies_are_never_keys_wherever_they_are_split() {
        let bytes = b"R\x1b_Gi=31;OK\x1b\\U\x1b]11;rgb:ffff/8080/0000\x07\x1bP>|XTerm(379)\x1b\\\
            \x1b[?1;0;256S\x1b[6;20;10t\x1b[?1016;2$y\x1b[<32;-3;7M\x1b[?63;1;4;6c\x1b[D";
        let expected = "Key(Char('R')) KittyGraphics Key(Char('U')) Background(Rgb([255, 128, 0])) \
            Name(\"XTerm(379)\") Registers(256) CellSize(UVec2(10, 20)) PixelMouse Drag[-4, 6] Attributes { has_sixel: true } Key(Left)";
        for cut in 0..bytes.len() {
            assert_eq!(decode(&[&bytes[..cut], &bytes[cut..]]), expected, "{cut}");
        }
        assert_eq!(decode(&bytes.chunks(1).collect::<Vec<_>>()), expected);
    }

    #[test]
    fn keys_that_start_like_replies_are_still_keys() {
        for (chunks, expected) in [
            (&["\x1b"][..], "Key(Esc)"),
            (&["\x1b\x1b\x1b"], "Key(Esc) Key(Esc) Key(Esc)"),
            (&["\x1b", "r"], "Key(Esc) Key(Char('r'))"),
            (&["\x1br"], "AltKey(Char('r'))"),
            (&["\x1b]R"], "AltKey(Char(']')) Key(Char('R'))"),
            (&["\x1bP"], "AltKey(Char('P'))"),
            (&["\x1b\x1b[D"], ""),
            (&["\x1b\x1b[?62c"], "Key(Esc) Attributes { has_sixel: false }"),
            (&["\x1b_Gi=31;ENOENT:no\x1b\\F"], "Key(Char('F'))"),
            (&["\x1b[<35;1;1M\x1b[<2;1;1M\x1b[<0;0;0m"], "Release[-1, -1]"),
            (&["\x1b[200~\x1b[?62c\x1b[201~"], "Paste(\"\\u{1b}[?62c\")"),
        ] {
            let bytes: Vec<&[u8]> = chunks.iter().map(|chunk| chunk.as_bytes()).collect();
            assert_eq!(decode(&bytes), expected, "{chunks:?}");
        }
    }
}
