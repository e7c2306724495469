//! The colours in `assets/palette.toml`, and the colour schemes that assign them to faces.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;
use strum::{VariantArray, VariantNames};

use super::{Background, Choice, Scheme, TopColour};
use crate::cube::Face;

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

impl std::fmt::Display for Rgb {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Rgb {
    /// Whether this colour, as a background, is light or dark.
    pub fn as_background(self) -> Background {
        let [red, green, blue] = self.0.map(f32::from);
        let luma = 0.299 * red + 0.587 * green + 0.114 * blue;
        if luma > 128.0 { Background::Light } else { Background::Dark }
    }
}

/// A colour at each depth that a terminal may have: true colour, 256 colours and 16 colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct TermColour {
    pub rgb: Rgb,
    pub indexed: u8,
    pub ansi: u8,
}

/// A sticker colour, by its initial: W, R, G, Y, O or B. The Megaminx has P too, and five paler ones in lower case.
pub type ColourLetter = char;

#[derive(Debug, Deserialize)]
pub struct Palette {
    schemes: HashMap<String, String>,
    pub stickers: HashMap<ColourLetter, TermColour>,
    pub shaded: HashMap<ColourLetter, TermColour>,
    /// By name. `ResolvedPalette` says what each is for.
    pub interface: HashMap<String, TermColour>,
    pub colorblind: HashMap<ColourLetter, TermColour>,
    /// The colours that are replaced on a light background, by name.
    pub light: HashMap<String, TermColour>,
    pub disks: Vec<TermColour>,
}

pub static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    toml_edit::de::from_str(include_str!("../../assets/palette.toml"))
        .expect("the built-in palette is valid")
});

/// The keys of `[colors]` in the config. The initial of each of the first six is that colour's [`ColourLetter`].
pub const COLOUR_NAMES: &[&str] = &["white", "red", "green", "yellow", "orange", "blue", "accent"];

/// A sticker's colour. Its letter is its initial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum StickerColour {
    White,
    Red,
    Green,
    Yellow,
    Orange,
    Blue,
}

/// Which colour each face has.
#[derive(Clone, Copy, Debug)]
pub struct ColourScheme {
    pub scheme: Scheme,
    pub top: TopColour,
}

impl ColourScheme {
    /// The colours of U, R, F, D, L and B.
    pub fn letters(self) -> [ColourLetter; 6] {
        // Row `n` rotates face `n` to the top. It lists the face whose colour each of U, R, F, D, L and B gets.
        const ROTATIONS: [[usize; 6]; 6] = [
            [0, 1, 2, 3, 4, 5],
            [1, 3, 2, 4, 0, 5],
            [2, 1, 3, 5, 4, 0],
            [3, 4, 2, 0, 1, 5],
            [4, 0, 2, 1, 3, 5],
            [5, 1, 0, 2, 4, 3],
        ];
        let letters = PALETTE.schemes[self.scheme.name()].as_bytes();
        let top = letters
            .iter()
            .position(|letter| letter.eq_ignore_ascii_case(&self.top.name().as_bytes()[0]));
        ROTATIONS[top.unwrap_or(0)].map(|face| char::from(letters[face]))
    }

    pub fn by_face(self) -> [StickerColour; 6] {
        self.letters().map(|letter| {
            let initial = letter.to_ascii_lowercase();
            let colour =
                StickerColour::ALL.iter().find(|colour| colour.name().starts_with(initial));
            *colour.expect("the built-in schemes use these initials")
        })
    }

    pub fn face(self, colour: StickerColour) -> Face {
        Face::ALL[self.by_face().iter().take_while(|other| **other != colour).count()]
    }

    /// The face of each colour, in the order in which cubers list colours.
    pub fn listing_order(self) -> [Face; 6] {
        use StickerColour::*;
        [White, Yellow, Green, Blue, Red, Orange].map(|colour| self.face(colour))
    }

    pub fn white_face(self) -> Face {
        self.face(StickerColour::White)
    }
}

impl TermColour {
    /// Applies a colour from the config. The 256-colour index becomes the nearest one, and the 16-colour one stays.
    pub fn with_rgb(self, rgb: Rgb) -> TermColour {
        let [red, green, blue] =
            rgb.0.map(|channel| if channel < 48 { 0 } else { (channel.max(75) - 35) / 40 });
        TermColour { rgb, indexed: 16 + 36 * red + 6 * green + blue, ..self }
    }
}
