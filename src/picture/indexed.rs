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

pub type Register = u8;

/// How far in RGB a colour may be from its palette entry: for a shape's colour, and for a blend.
const TOLERANCES: [i32; 2] = [3, 22];

pub struct Indexed {
    pub size: PixelSize,
    /// The pixels, row by row.
    pub pixels: Vec<Register>,
    /// The first entry is a placeholder for `TRANSPARENT`.
    pub palette: Vec<Rgb>,
}

struct Chooser {
    palette: Vec<Rgb>,
    registers: usize,
    known: FxHashMap<[u8; 3], Register>,
}

impl Indexed {
    pub const CLEAR: Register = 0;

    /// `image` must be the rasterised `scene`. The palette gets at most `max_colours` entries.
    pub fn of(image: &Image, scene: &Scene, max_colours: usize) -> Indexed {
        let [close, loose] = TOLERANCES;
        let (palette, max_colours) = (vec![Rgb([0; 3])], max_colours.clamp(2, 256));
        let mut quantiser =
            Chooser { palette, registers: max_colours, known: FxHashMap::default() };
        // The top left pixel has the background colour.
        if let Some(&[red, green, blue, u8::MAX]) = image.pixels().first() {
            quantiser.register([red, green, blue], 0);
        }
        // Colours that are far apart come first, so that a small palette still has every hue.
        for tolerance in [loose, close] {
            quantiser.known.clear();
            for item in &scene.items {
                quantiser.register(item.paint().rgb.0, tolerance);
            }
        }
        let mut pixels = Vec::with_capacity(image.pixels().len());
        for ([red, green, blue, alpha], run) in runs(image.pixels()) {
            let index = (alpha >= 128).then(|| quantiser.register([red, green, blue], loose));
            pixels.resize(run.end, index.unwrap_or(Indexed::CLEAR));
        }
        Indexed { size: image.size(), pixels, palette: quantiser.palette }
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

impl Chooser {
    fn register(&mut self, colour: [u8; 3], tolerance: i32) -> Register {
        *self.known.entry(colour).or_insert_with(|| {
            let vector = |rgb: [u8; 3]| IVec3::from(rgb.map(i32::from));
            let distances =
                self.palette.iter().map(|entry| vector(entry.0).distance_squared(vector(colour)));
            let nearest = distances.enumerate().skip(1).min_by_key(|(_, distance)| *distance);
            let is_full = self.palette.len() == self.registers;
            match nearest.filter(|(_, distance)| is_full || *distance <= tolerance * tolerance) {
                Some((index, _)) => index as Register,
                None => {
                    self.palette.push(Rgb(colour));
                    (self.palette.len() - 1) as Register
                }
            }
        })
    }
}
