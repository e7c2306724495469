//! A terminal with pixels, as far as the protocols' documents say, around the real binary.

use std::collections::BTreeMap;
use std::io::Read;
use std::time::{Duration, Instant};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use crate::home::Home;
use crate::pty::Pty;

pub const KITTY: &str = "\x1b_Gi=31;OK\x1b\\\x1bP>|kitty(0.26.5)\x1b\\\x1b[?62;c";
pub const SIXEL: &str = "\x1b]11;rgb:0000/0000/0000\x1b\\\x1b[?1;0;256S\x1b[?63;1;4c";
pub const ITERM: &str = "\x1b_Gi=31;OK\x1b\\\x1bP>|WezTerm 20240203\x1b\\\x1b[?65;4c";

/// The row and the column of an image's corner.
pub type CellPosition = (u16, u16);

pub struct Emulator {
    pub pty: Pty,
    /// To the first questions. Later ones are answered with their last part.
    replies: &'static str,
    pub answered_queries: usize,
    /// Bytes a second that reach it. The rest wait in a buffer without limit, as they do in ssh.
    rate: f64,
    busy_until: Instant,
    consumed: usize,
    pub text: vt100::Parser,
    /// Whether a frame has begun and not ended.
    is_in_frame: bool,
    kitty_chunks: String,
    /// By their ids, each with its width and its RGBA.
    pub kitty: BTreeMap<u32, (CellPosition, usize, Vec<u8>)>,
    /// Every sixel or iTerm2 image so far, without its introducer.
    pub inline_images: Vec<(CellPosition, String)>,
}

impl Emulator {
    pub fn start(home: &Home, arguments: &[&str], replies: &'static str) -> Emulator {
        Emulator::new(Pty::with_pixels(home, arguments, &[], [80, 24]), replies, f64::INFINITY)
    }

    pub fn new(pty: Pty, replies: &'static str, rate: f64) -> Emulator {
        let size = pty.master.get_size().unwrap();
        Emulator {
            text: vt100::Parser::new(
                size.rows.try_into().unwrap(),
                size.cols.try_into().unwrap(),
                0,
            ),
            pty,
            replies,
            answered_queries: 0,
            rate,
            busy_until: Instant::now(),
            consumed: 0,
            is_in_frame: false,
            kitty_chunks: String::new(),
            kitty: BTreeMap::new(),
            inline_images: Vec::new(),
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Emulator {
        self.pty.send(keys);
        self
    }

    /// Looks only between frames.
    #[track_caller]
    pub fn wait_until(&mut self, is_reached: impl Fn(&Emulator) -> bool) -> &mut Emulator {
        let deadline = Instant::now() + Duration::from_secs(60);
        while self.is_in_frame || !is_reached(self) {
            assert!(Instant::now() < deadline, "stuck at:\n{}", self.text.screen().contents());
            self.step();
        }
        self
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Emulator {
        self.wait_until(|emulator| emulator.text.screen().contents().contains(text))
    }

    /// Takes in one sequence with the text before it, if there is one.
    pub fn step(&mut self) {
        let Some(length) = token_length(&self.pty.bytes[self.consumed..]) else {
            self.pty.read_within(Duration::from_millis(5));
            self.busy_until = Instant::now();
            return;
        };
        self.busy_until += Duration::from_secs_f64(length as f64 / self.rate);
        std::thread::sleep(self.busy_until.saturating_duration_since(Instant::now()));
        let bytes = self.pty.bytes[self.consumed..][..length].to_vec();
        self.consumed += length;
        let token = String::from_utf8_lossy(&bytes);
        let position = self.text.screen().cursor_position();
        if let Some(command) = token.strip_prefix("\x1b_G") {
            self.kitty_command(command.trim_end_matches("\x1b\\"), position);
        } else if let Some(image) = token.strip_prefix("\x1bP").or(token.strip_prefix("\x1b]1337;"))
        {
            self.inline_images.push((position, image.into()));
        } else if token == "\x1b[c" {
            let is_first = self.answered_queries == 0;
            let start = if is_first { 0 } else { self.replies.rfind('\x1b').unwrap_or(0) };
            self.answered_queries += 1;
            self.pty.send(&self.replies[start..]);
        } else if token.starts_with("\x1b[?2026") {
            self.is_in_frame = token.ends_with('h');
        } else {
            self.text.process(&bytes);
        }
    }

    fn kitty_command(&mut self, command: &str, position: CellPosition) {
        let (keys, payload) = command.split_once(';').unwrap_or((command, ""));
        assert!(payload.len() <= 4096);
        if self.kitty_chunks.is_empty() {
            self.kitty_chunks = format!("{keys};");
        }
        self.kitty_chunks += payload;
        if keys.contains("m=1") {
            return;
        }
        let whole = std::mem::take(&mut self.kitty_chunks);
        let (keys, payload) = whole.split_once(';').unwrap();
        let keys: BTreeMap<&str, &str> =
            keys.split(',').filter_map(|key| key.split_once('=')).collect();
        let number = |key| keys[key].parse::<u32>().unwrap();
        match (keys["a"], keys.get("d").copied()) {
            ("q", _) => {}
            ("d", Some("A")) => self.kitty.clear(),
            ("d", Some("I")) => _ = self.kitty.remove(&number("i")),
            ("T", _) => {
                let mut pixels = Vec::new();
                let compressed = BASE64.decode(payload).unwrap();
                flate2::read::ZlibDecoder::new(&compressed[..]).read_to_end(&mut pixels).unwrap();
                assert_eq!(pixels.len() as u32, 4 * number("s") * number("v"));
                self.kitty.insert(number("i"), (position, number("s") as usize, pixels));
            }
            other => panic!("{other:?}"),
        }
    }
}

/// Of a run of text, or of one whole sequence.
fn token_length(bytes: &[u8]) -> Option<usize> {
    let end = |from: usize, is_last: fn(&u8) -> bool| {
        Some(from + bytes[from..].iter().position(is_last)? + 1)
    };
    match bytes {
        [] | [0x1b] => None,
        [0x1b, b'[', ..] => end(2, |byte| (b'@'..=b'~').contains(byte)),
        [0x1b, b'_' | b'P' | b']', ..] => {
            let length = end(2, |byte| [0x07, 0x1b].contains(byte))?;
            Some(length + usize::from(bytes[length - 1] == 0x1b))
                .filter(|length| *length <= bytes.len())
        }
        [0x1b, ..] => Some(2),
        _ => Some(bytes.iter().take_while(|byte| **byte != 0x1b).count()),
    }
}
