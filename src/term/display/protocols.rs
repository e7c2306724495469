//! An image as the bytes that show it at the cursor.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use ratatui::layout::Rect;

use crate::picture::Image;

pub const KITTY_DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
const KITTY_CHUNK: usize = 4096;

/// What there is less of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spare {
    Time,
    Bytes,
}

/// The id of the kitty image in `area`. No two tiles start at the same cell, and sending an image with an id that is
/// in use replaces the old image in place.
fn kitty_id(area: Rect) -> u32 {
    (u32::from(area.y) + 1) << 16 | u32::from(area.x)
}

pub fn kitty(image: &Image, area: Rect, spare: Spare) -> io::Result<Vec<u8>> {
    let level = match spare {
        Spare::Time => Compression::fast(),
        Spare::Bytes => Compression::default(),
    };
    let mut packer = ZlibEncoder::new(Vec::new(), level);
    packer.write_all(image.bytes())?;
    let payload = BASE64.encode(packer.finish()?);
    let [width, height] = image.size().to_array();
    let (id, columns, rows) = (kitty_id(area), area.width, area.height);
    // Show it, answer nothing, leave the cursor; RGBA, deflated.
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

pub fn iterm(image: &Image, area: Rect, spare: Spare) -> io::Result<Vec<u8>> {
    let file = image.png(match spare {
        Spare::Time => png::Compression::Fast,
        Spare::Bytes => png::Compression::Balanced,
    })?;
    let (size, width, height) = (file.len(), area.width, area.height);
    let keys = format!("inline=1;size={size};width={width};height={height};preserveAspectRatio=0");
    Ok(format!("\x1b]1337;File={keys}:{}\x07", BASE64.encode(file)).into_bytes())
}
