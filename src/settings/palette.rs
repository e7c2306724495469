//! The colours in `assets/palette.toml`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Choice, Scheme};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub [u8; 3]);

impl TryFrom<String> for Rgb {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Rgb, Self::Error> {
        let is_hex = |digits: &&str| {
            digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
        };
        let digits = text.strip_prefix('#').filter(is_hex);
        let value = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let [_, red, green, blue] = value.ok_or("expected a colour such as #ff8800")?.to_be_bytes();
        Ok(Rgb([red, green, blue]))
    }
}

/// One colour at each depth.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Paint {
    pub rgb: Rgb,
    pub indexed: u8,
    pub ansi: u8,
}

/// A sticker colour, by its initial: W, R, G, Y, O or B.
pub type ColourLetter = char;

#[derive(Debug, Deserialize)]
pub struct Interface {
    pub accent: Paint,
    pub muted: Paint,
    pub border: Paint,
    pub good: Paint,
    pub warning: Paint,
    pub bad: Paint,
    pub plastic: Paint,
    pub core: Paint,
    pub blank: Paint,
    pub target: Paint,
    pub ink: Paint,
}

#[derive(Debug, Deserialize)]
pub struct Palette {
    schemes: HashMap<String, String>,
    pub stickers: HashMap<ColourLetter, Paint>,
    pub shaded: HashMap<ColourLetter, Paint>,
    pub interface: Interface,
    pub disks: Vec<Paint>,
}

pub static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/palette.toml"))
        .expect("the built-in palette is valid")
});

impl Scheme {
    /// Which of U, R, F, D, L and B is white.
    pub fn white(self) -> usize {
        self.letters().iter().take_while(|letter| **letter != 'W').count()
    }

    /// The colours of U, R, F, D, L and B.
    pub fn letters(self) -> [ColourLetter; 6] {
        let letters = PALETTE.schemes[self.name()].as_bytes();
        std::array::from_fn(|face| char::from(letters[face]))
    }
}
