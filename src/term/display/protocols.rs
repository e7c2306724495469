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

/// The id of a kitty image. A tile has two, and each new image takes the other one before the old image is deleted.
///
/// Sending an image with an id that is in use would replace the old one too. But kitty 0.26 then goes on counting the old
/// one's memory, and after a few seconds of animation it evicts the images that stand still.
#[derive(Clone, Copy, Debug)]
pub struct KittyId(u32);

impl KittyId {
    /// No two tiles start at the same cell.
    pub fn for_tile(area: Rect) -> KittyId {
        KittyId((u32::from(area.y) + 1) << 16 | u32::from(area.x))
    }

    pub fn other(self) -> KittyId {
        KittyId(self.0 ^ 1 << 15)
    }

    /// What goes before the bytes from [`encode_kitty`]: transmit and display (a=T) under this id.
    pub fn transmit(self) -> String {
        format!("\x1b_Ga=T,i={},", self.0)
    }

    pub fn delete(self) -> String {
        format!("\x1b_Ga=d,d=I,i={},q=2\x1b\\", self.0)
    }
}

/// The bytes follow [`KittyId::transmit`]. They hold no id, so that equal images have equal bytes.
pub fn encode_kitty(image: &Image, area: Rect, optimise: Optimise) -> io::Result<Vec<u8>> {
    let level = match optimise {
        Optimise::Speed => Compression::fast(),
        Optimise::Size => Compression::default(),
    };
    let mut encoder = ZlibEncoder::new(Vec::new(), level);
    encoder.write_all(&image.bytes)?;
    let payload = BASE64.encode(encoder.finish()?);
    let [width, height] = image.size.to_array();
    let (columns, rows) = (area.width, area.height);
    // Send no reply (q=2), keep the cursor still (C=1), RGBA (f=32), zlib (o=z).
    let mut keys = format!("p=1,q=2,C=1,f=32,o=z,s={width},v={height},c={columns},r={rows},");
    let mut out = Vec::with_capacity(payload.len() * 65 / 64 + 128);
    let mut chunks = payload.as_bytes().chunks(KITTY_CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        write!(out, "{keys}m={};", u8::from(chunks.peek().is_some()))?;
        out.extend(chunk);
        out.extend(b"\x1b\\");
        keys = "\x1b_Gq=2,".into();
    }
    Ok(out)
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
