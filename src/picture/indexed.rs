//! Colour quantisation: reduces an image to a small palette, for sixel and GIF.
//!
//! The palette starts with the scene's own colours, which are known in advance. Only the blends along anti-aliased
//! edges have to be added or matched.

use std::ops::Range;

use glam::IVec3;
use rustc_hash::FxHashMap;

use super::image::{Image, PixelSize};
use super::scene::Scene;
use crate::settings::palette::Rgb;

pub type PaletteIndex = u8;

/// How far in RGB a colour may be from its palette entry: for a shape's colour, and for a blend.
const CLOSE: i32 = 3;
const LOOSE: i32 = 22;

pub struct IndexedImage {
    pub size: PixelSize,
    /// The pixels, row by row.
    pub pixels: Vec<PaletteIndex>,
    /// The first entry is a placeholder for `TRANSPARENT`.
    pub palette: Vec<Rgb>,
}

struct Quantiser {
    palette: Vec<Rgb>,
    max_colours: usize,
    cache: FxHashMap<[u8; 3], PaletteIndex>,
}

impl IndexedImage {
    pub const TRANSPARENT: PaletteIndex = 0;

    /// `image` must be the rasterised `scene`. The palette gets at most `max_colours` entries.
    pub fn quantise(image: &Image, scene: &Scene, max_colours: usize) -> IndexedImage {
        let (palette, max_colours) = (vec![Rgb([0; 3])], max_colours.clamp(2, 256));
        let mut quantiser = Quantiser { palette, max_colours, cache: FxHashMap::default() };
        // The top left pixel has the background colour.
        if let Some(&[red, green, blue, u8::MAX]) = image.pixels().first() {
            quantiser.find_or_add([red, green, blue], 0);
        }
        // Colours that are far apart come first, so that a small palette still has every hue.
        for tolerance in [LOOSE, CLOSE] {
            quantiser.cache.clear();
            for item in &scene.items {
                quantiser.find_or_add(item.paint().rgb.0, tolerance);
            }
        }
        let mut pixels = Vec::with_capacity(image.pixels().len());
        for ([red, green, blue, alpha], run) in runs(image.pixels()) {
            let index = (alpha >= 128).then(|| quantiser.find_or_add([red, green, blue], LOOSE));
            pixels.resize(run.end, index.unwrap_or(IndexedImage::TRANSPARENT));
        }
        IndexedImage { size: image.size, pixels, palette: quantiser.palette }
    }
}

/// Each run of equal values, with its range. Most runs are long, so values are compared eight at a time.
pub fn runs<T: Copy + PartialEq>(values: &[T]) -> impl Iterator<Item = (T, Range<usize>)> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let value = *values.get(start)?;
        let chunks = values[start..].as_chunks().0.iter();
        let tail = start + 8 * chunks.take_while(|chunk| **chunk == [value; 8]).count();
        let end = tail + values[tail..].iter().take_while(|other| **other == value).count();
        Some((value, std::mem::replace(&mut start, end)..end))
    })
}

impl Quantiser {
    fn find_or_add(&mut self, colour: [u8; 3], tolerance: i32) -> PaletteIndex {
        *self.cache.entry(colour).or_insert_with(|| {
            let vector = |rgb: [u8; 3]| IVec3::from(rgb.map(i32::from));
            let distances =
                self.palette.iter().map(|entry| vector(entry.0).distance_squared(vector(colour)));
            let nearest = distances.enumerate().skip(1).min_by_key(|(_, distance)| *distance);
            let is_full = self.palette.len() == self.max_colours;
            match nearest.filter(|(_, distance)| is_full || *distance <= tolerance * tolerance) {
                Some((index, _)) => index as PaletteIndex,
                None => {
                    self.palette.push(Rgb(colour));
                    (self.palette.len() - 1) as PaletteIndex
                }
            }
        })
    }
}
