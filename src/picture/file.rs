//! Pictures as PNG, SVG and GIF.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;

use strum::{VariantArray, VariantNames};

use super::film::{self, FRAMES_A_MOVE, Film};
use super::image::{Image, PixelSize, Placing};
use super::scene::Scene;
use super::svg;
use crate::settings::Choice;
use crate::settings::palette::Rgb;

/// In pixels.
pub type Width = u32;

const NARROWEST: Width = 16;
pub const MOST_FRAMES: usize = 4000;
pub const MOST_MOVES: usize = MOST_FRAMES / FRAMES_A_MOVE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Png,
    Svg,
    Gif,
}

/// What becomes of a file that has the name already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}

/// A film would have more than `MOST_MOVES`.
#[derive(Clone, Copy, Debug)]
pub struct TooLong;

/// What a file is to hold.
pub enum Artwork {
    Png(Scene, Option<Rgb>),
    Svg(Scene, Option<Rgb>),
    /// With its first scene, which gives its shape, and the colour behind it.
    Gif(Scene, Film, Rgb),
}

impl Format {
    pub fn of(path: &Path) -> Option<Format> {
        Format::named(path.extension()?.to_str()?)
    }

    pub fn widths(self) -> RangeInclusive<Width> {
        match self {
            Format::Png | Format::Svg => NARROWEST..=4096,
            Format::Gif => NARROWEST..=1600,
        }
    }
}

impl Artwork {
    /// Without a `ground` a still is transparent, and a film, which cannot be, is on `page`.
    pub fn new(
        format: Format,
        still: Scene,
        film: impl FnOnce() -> Result<Film, TooLong>,
        ground: Option<Rgb>,
        page: Rgb,
    ) -> Result<Artwork, TooLong> {
        Ok(match format {
            Format::Png => Self::Png(still, ground),
            Format::Svg => Self::Svg(still, ground),
            Format::Gif => Self::Gif(still, film()?, ground.unwrap_or(page)),
        })
    }

    pub fn write(self, width: Width, out: &mut impl Write) -> io::Result<()> {
        let (Self::Png(scene, _) | Self::Svg(scene, _) | Self::Gif(scene, ..)) = &self;
        let height = (width as f32 * scene.size.y / scene.size.x).round().max(1.0);
        let size = PixelSize::new(width, height as u32);
        match self {
            Self::Png(scene, ground) => {
                let placing = Placing::centred(scene.size, size.as_vec2());
                let image = Image::of(&scene, placing, size, ground);
                out.write_all(&image.png(png::Compression::High)?)
            }
            Self::Svg(scene, ground) => svg::write(&scene, size, ground, out),
            Self::Gif(_, film, ground) => film::write(film, size, ground, out),
        }
    }
}
