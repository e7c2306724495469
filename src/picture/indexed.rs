//! An image in a few colours, for sixel and GIF.
//!
//! A scene's own colours are known beforehand. Only the blends along its edges have to be given a place.

use std::ops::Range;

use glam::IVec3;
use rustc_hash::FxHashMap;

use super::image::{Image, PixelSize};
use super::scene::Scene;
use crate::settings::palette::Rgb;

/// A place in the palette.
pub type Register = u8;

/// How far a colour may be from the one that stands in for it: a shape's, and a blend's.
const TOLERANCES: [i32; 2] = [3, 22];

pub struct Indexed {
    pub size: PixelSize,
    /// Row by row.
    pub pixels: Vec<Register>,
    /// Its first entry is that of `CLEAR`.
    pub palette: Vec<Rgb>,
}

struct Chooser {
    palette: Vec<Rgb>,
    registers: usize,
    known: FxHashMap<[u8; 3], Register>,
}

impl Indexed {
    /// Of a pixel that is not painted.
    pub const CLEAR: Register = 0;

    /// `image` shows `scene`. At most this many `registers` are used.
    pub fn of(image: &Image, scene: &Scene, registers: usize) -> Indexed {
        let [close, loose] = TOLERANCES;
        let (palette, registers) = (vec![Rgb([0; 3])], registers.clamp(2, 256));
        let mut chooser = Chooser { palette, registers, known: FxHashMap::default() };
        // The corner shows the ground.
        if let Some(&[red, green, blue, u8::MAX]) = image.pixels().first() {
            chooser.register([red, green, blue], 0);
        }
        // Colours that are far apart come first, so that a small palette still has every hue.
        for tolerance in [loose, close] {
            chooser.known.clear();
            for item in &scene.items {
                chooser.register(item.paint().rgb.0, tolerance);
            }
        }
        let mut pixels = Vec::with_capacity(image.pixels().len());
        for ([red, green, blue, opacity], run) in runs(image.pixels()) {
            let is_clear = opacity < 128;
            let register =
                if is_clear { Indexed::CLEAR } else { chooser.register([red, green, blue], loose) };
            pixels.resize(run.end, register);
        }
        Indexed { size: image.size(), pixels, palette: chooser.palette }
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
                self.palette.iter().map(|own| vector(own.0).distance_squared(vector(colour)));
            let nearest = distances.enumerate().skip(1).min_by_key(|(_, distance)| *distance);
            let is_full = self.palette.len() == self.registers;
            match nearest.filter(|(_, distance)| is_full || *distance <= tolerance * tolerance) {
                Some((place, _)) => place as Register,
                None => {
                    self.palette.push(Rgb(colour));
                    (self.palette.len() - 1) as Register
                }
            }
        })
    }
}
