//! Picture files: the formats, their limits, and writing a PNG, SVG or GIF.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;

use strum::{VariantArray, VariantNames};

use super::animation::{self, FRAMES_PER_MOVE, Frames};
use super::image::{Image, PixelSize, Viewport};
use super::scene::Scene;
use super::svg;
use crate::settings::Choice;
use crate::settings::palette::Rgb;

/// A width in pixels.
pub type Width = u32;

const MIN_WIDTH: Width = 16;
pub const MAX_FRAMES: usize = 4000;
pub const MAX_MOVES: usize = MAX_FRAMES / FRAMES_PER_MOVE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum ImageFormat {
    Png,
    Svg,
    Gif,
}

/// What to do if a file of that name already exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfExists {
    Keep,
    Replace,
}

/// The animation would have more than `MAX_MOVES` moves.
#[derive(Clone, Copy, Debug)]
pub struct TooLongError;

/// The contents of a picture file, with its background colour.
pub enum PictureFile {
    Png(Scene, Option<Rgb>),
    Svg(Scene, Option<Rgb>),
    /// The still scene only gives the animation its aspect ratio.
    Gif(Scene, Frames, Rgb),
}

impl ImageFormat {
    pub fn from_path(path: &Path) -> Option<ImageFormat> {
        ImageFormat::from_name(path.extension()?.to_str()?)
    }

    pub fn widths(self) -> RangeInclusive<Width> {
        match self {
            ImageFormat::Png | ImageFormat::Svg => MIN_WIDTH..=4096,
            ImageFormat::Gif => MIN_WIDTH..=1600,
        }
    }
}

impl PictureFile {
    /// Without a `background`, a PNG or SVG is transparent. A GIF cannot be, so it gets the colour `page`.
    pub fn new(
        format: ImageFormat,
        still: Scene,
        animation: impl FnOnce() -> Result<Frames, TooLongError>,
        background: Option<Rgb>,
        page: Rgb,
    ) -> Result<PictureFile, TooLongError> {
        Ok(match format {
            ImageFormat::Png => Self::Png(still, background),
            ImageFormat::Svg => Self::Svg(still, background),
            ImageFormat::Gif => Self::Gif(still, animation()?, background.unwrap_or(page)),
        })
    }

    pub fn write(self, width: Width, out: &mut impl Write) -> io::Result<()> {
        let (Self::Png(scene, _) | Self::Svg(scene, _) | Self::Gif(scene, ..)) = &self;
        let height = (width as f32 * scene.size.y / scene.size.x).round().max(1.0);
        let size = PixelSize::new(width, height as u32);
        match self {
            Self::Png(scene, background) => {
                let viewport = Viewport::centred(scene.size, size.as_vec2());
                let image = Image::rasterise(&scene, viewport, size, background);
                out.write_all(&image.encode_png(png::Compression::High)?)
            }
            Self::Svg(scene, background) => svg::write(&scene, size, background, out),
            Self::Gif(_, frames, background) => {
                match animation::write_gif(frames, size, background, out) {
                    Err(gif::EncodingError::Io(error)) => Err(error),
                    written => written.map_err(io::Error::other),
                }
            }
        }
    }
}
