//! Encodes an image as the escape sequences of the kitty and iTerm2 protocols, which show it at the cursor.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use ratatui::layout::Rect;

use crate::picture::Image;

pub const KITTY_DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
const KITTY_CHUNK: usize = 4096;

/// Whether to encode quickly, or to send few bytes over a slow connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Optimise {
    Speed,
    Size,
}

/// The id of the kitty image in `area`. No two tiles start at the same cell, and sending an image with an id that is
/// in use replaces the old image in place.
fn kitty_id(area: Rect) -> u32 {
    (u32::from(area.y) + 1) << 16 | u32::from(area.x)
}

pub fn encode_kitty(image: &Image, area: Rect, optimise: Optimise) -> io::Result<Vec<u8>> {
    let level = match optimise {
        Optimise::Speed => Compression::fast(),
        Optimise::Size => Compression::default(),
    };
    let mut encoder = ZlibEncoder::new(Vec::new(), level);
    encoder.write_all(&image.bytes)?;
    let payload = BASE64.encode(encoder.finish()?);
    let [width, height] = image.size.to_array();
    let (id, columns, rows) = (kitty_id(area), area.width, area.height);
    // Transmit and display (a=T), send no reply (q=2), keep the cursor still (C=1), RGBA (f=32), zlib (o=z).
    let mut keys =
        format!("a=T,i={id},p=1,q=2,C=1,f=32,o=z,s={width},v={height},c={columns},r={rows},");
    let mut out = Vec::with_capacity(payload.len() * 65 / 64 + 128);
    let mut chunks = payload.as_bytes().chunks(KITTY_CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        write!(out, "\x1b_G{keys}m={};", u8::from(chunks.peek().is_some()))?;
        out.extend(chunk);
        out.extend(b"\x1b\\");
        keys = "q=2,".into();
    }
    Ok(out)
}

pub fn kitty_delete(area: Rect) -> String {
    format!("\x1b_Ga=d,d=I,i={},q=2\x1b\\", kitty_id(area))
}

pub fn encode_iterm(image: &Image, area: Rect, optimise: Optimise) -> io::Result<Vec<u8>> {
    let file = image.encode_png(match optimise {
        Optimise::Speed => png::Compression::Fast,
        Optimise::Size => png::Compression::Balanced,
    })?;
    let (size, width, height) = (file.len(), area.width, area.height);
    // iTerm2 shows the name when it asks the user's permission.
    let name = BASE64.encode("twistack.png");
    let keys = format!(
        "name={name};inline=1;size={size};width={width};height={height};preserveAspectRatio=0"
    );
    Ok(format!("\x1b]1337;File={keys}:{}\x07", BASE64.encode(file)).into_bytes())
}
