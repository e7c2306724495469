//! Picture files: the formats, their limits, and writing a PNG, SVG or GIF.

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

/// A width in pixels.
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

/// What to do if a file of that name already exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}

/// The animation would have more than `MAX_MOVES` moves.
#[derive(Clone, Copy, Debug)]
pub struct TooLong;

/// The contents of a picture file, with its background colour.
pub enum Artwork {
    Png(Scene, Option<Rgb>),
    Svg(Scene, Option<Rgb>),
    /// The still scene only gives the animation its aspect ratio.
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
    /// Without a `background`, a PNG or SVG is transparent. A GIF cannot be, so it gets the colour `page`.
    pub fn new(
        format: Format,
        still: Scene,
        animation: impl FnOnce() -> Result<Film, TooLong>,
        background: Option<Rgb>,
        page: Rgb,
    ) -> Result<Artwork, TooLong> {
        Ok(match format {
            Format::Png => Self::Png(still, background),
            Format::Svg => Self::Svg(still, background),
            Format::Gif => Self::Gif(still, animation()?, background.unwrap_or(page)),
        })
    }

    pub fn write(self, width: Width, out: &mut impl Write) -> io::Result<()> {
        let (Self::Png(scene, _) | Self::Svg(scene, _) | Self::Gif(scene, ..)) = &self;
        let height = (width as f32 * scene.size.y / scene.size.x).round().max(1.0);
        let size = PixelSize::new(width, height as u32);
        match self {
            Self::Png(scene, background) => {
                let viewport = Placing::centred(scene.size, size.as_vec2());
                let image = Image::of(&scene, viewport, size, background);
                out.write_all(&image.png(png::Compression::High)?)
            }
            Self::Svg(scene, background) => svg::write(&scene, size, background, out),
            Self::Gif(_, animation, background) => film::write(animation, size, background, out)
                .map_err(|error| match error {
                    gif::EncodingError::Io(error) => error,
                    other => io::Error::other(other),
                }),
        }
    }
}
