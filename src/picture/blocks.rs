//! Fits block characters to a scene: for each cell, the character and the two colours with the least error.
//!
//! The scene is rasterised at 8x8 samples a cell, and every split of the cell that has a character is tried. Only the
//! shapes' own colours are used, never blends, because small stickers are easier to read with clean gaps.

use std::sync::LazyLock;

use glam::{UVec2, Vec2, Vec3};
use tiny_skia::{Color, Pixmap};

use super::image::{Pixel, Viewport, fill_path};
use super::scene::{Scene, Shape, ShapeKind};

/// The number of samples along each side of a cell.
const SAMPLES: usize = 8;
/// A cell can show two colours. Only this many of its largest patches are candidates.
const MAX_PATCHES: usize = 4;
/// The extra cost of painting over plastic. Losing a gap merges two stickers, which is worse than widening it.
const GAP_WEIGHT: f32 = 1.6;
/// The colour distance between the terminal's own background and any shape.
const EMPTY_DISTANCE: f32 = 260.0;

/// One bit for each sample of a cell, row by row from the top left.
type Mask = u64;

/// The characters that a picture may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlyphSet {
    QuadrantsAndEighths,
    /// Upper and lower halves only, which lose no colour in a picture that has many colours in every cell.
    Halves,
    /// Only whole cells of one colour.
    Spaces,
}

/// One cell. Each colour is given as the shape that has it, or `None` for the terminal's own background.
#[derive(Clone, Copy, Debug)]
pub struct Block<'a> {
    pub glyph: char,
    pub foreground: Option<&'a Shape>,
    pub background: Option<&'a Shape>,
}

/// The samples of a cell that show the same shape.
#[derive(Clone, Copy, Default)]
struct Patch<'a> {
    shape: Option<&'a Shape>,
    samples: Mask,
}

/// A way to split a cell in two. `glyph` covers the samples in `mask`, and `inverse`, if there is one, the others.
struct CellSplit {
    mask: Mask,
    glyph: char,
    inverse: Option<char>,
}

static SPLITS: LazyLock<Vec<CellSplit>> = LazyLock::new(|| {
    let mask = |covers: &dyn Fn(usize, usize) -> bool| -> Mask {
        let bits = (0..SAMPLES * SAMPLES).filter(|bit| covers(bit % SAMPLES, bit / SAMPLES));
        bits.map(|bit| 1 << bit).sum()
    };
    // Indexed by four bits, from the lowest: upper left, upper right, lower left, lower right.
    let quadrants: Vec<char> = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█".chars().collect();
    let mut splits = Vec::new();
    for bits in 1..8 {
        let mask = mask(&|x, y| bits >> (x / 4 + y / 4 * 2) & 1 == 1);
        let (glyph, inverse) = (quadrants[bits], Some(quadrants[15 - bits]));
        splits.push(CellSplit { mask, glyph, inverse });
    }
    let eighths = "▁▂▃▄▅▆▇".chars().zip("▏▎▍▌▋▊▉".chars());
    for (count, (lower, left)) in (1..).zip(eighths).filter(|(count, _)| *count != 4) {
        let (rows, columns) = (mask(&|_, y| y >= SAMPLES - count), mask(&|x, _| x < count));
        splits.push(CellSplit { mask: rows, glyph: lower, inverse: None });
        splits.push(CellSplit { mask: columns, glyph: left, inverse: None });
    }
    splits
});

/// Returns the cells row by row. `viewport` maps the scene to cells.
pub fn fit(scene: &Scene, viewport: Viewport, cells: UVec2, glyphs: GlyphSet) -> Vec<Block<'_>> {
    let shapes: Vec<&Shape> = scene.shapes().collect();
    let Some(samples) = sample_shapes(&shapes, viewport, cells) else { return Vec::new() };
    let shape_of = |[low, high, ..]: Pixel| {
        usize::from(u16::from_le_bytes([low, high])).checked_sub(1).map(|index| shapes[index])
    };
    let columns = cells.x as usize;
    let strips: &[[Pixel; SAMPLES]] = samples.data().as_chunks().0.as_chunks().0;
    let mut blocks = Vec::with_capacity(cells.element_product() as usize);
    for row in strips.chunks_exact(SAMPLES * columns) {
        for column in 0..columns {
            let cell: [[Pixel; SAMPLES]; SAMPLES] =
                std::array::from_fn(|y| row[y * columns + column]);
            let first = cell[0][0];
            blocks.push(if cell == [[first; SAMPLES]; SAMPLES] {
                Block::solid(shape_of(first))
            } else {
                best_block(&largest_patches(cell.as_flattened(), shape_of), glyphs)
            });
        }
    }
    blocks
}

/// Rasterises the shapes into an id buffer: each sample holds the number of its shape, from 1, or 0 for none.
fn sample_shapes(shapes: &[&Shape], viewport: Viewport, cells: UVec2) -> Option<Pixmap> {
    let mut samples = Pixmap::new(cells.x * SAMPLES as u32, cells.y * SAMPLES as u32)?;
    let viewport = viewport.for_subsurface(Vec2::ZERO, Vec2::splat(SAMPLES as f32));
    let mut brush = tiny_skia::Paint { anti_alias: false, ..Default::default() };
    for (number, shape) in (1..=u16::MAX).zip(shapes) {
        let [low, high] = number.to_le_bytes();
        brush.set_color(Color::from_rgba8(low, high, 0, u8::MAX));
        if let Some(path) = shape.outline.path() {
            // A stroke thinner than a sample would be blended, even with anti-aliasing off.
            let is_seen = shape.spread * viewport.scale.min_element() > 1.0;
            let spread = if is_seen { shape.spread } else { 0.0 };
            fill_path(&mut samples, &path, spread, &brush, viewport);
        }
    }
    Some(samples)
}

/// If the cell has fewer than `MAX_PATCHES` patches, the rest are empty.
fn largest_patches<'a>(
    samples: &[Pixel],
    shape_of: impl Fn(Pixel) -> Option<&'a Shape>,
) -> [Patch<'a>; MAX_PATCHES] {
    let mut patches = [Patch::default(); MAX_PATCHES];
    let mut remaining = Mask::MAX;
    while remaining != 0 {
        let wanted = samples[remaining.trailing_zeros() as usize];
        let same =
            samples.iter().rev().fold(0, |mask, sample| mask << 1 | Mask::from(*sample == wanted));
        remaining &= !same;
        if let Some(smallest) = patches.iter_mut().min_by_key(|patch| patch.samples.count_ones())
            && smallest.samples.count_ones() < same.count_ones()
        {
            *smallest = Patch { shape: shape_of(wanted), samples: same };
        }
    }
    patches
}

fn best_block<'a>(patches: &[Patch<'a>; MAX_PATCHES], glyphs: GlyphSet) -> Block<'a> {
    let patches = &patches[..patches.iter().take_while(|patch| patch.samples != 0).count()];
    let mut costs = [[f32::INFINITY; MAX_PATCHES]; MAX_PATCHES];
    for (actual, costs) in patches.iter().zip(&mut costs) {
        for (shown, cost) in patches.iter().zip(costs) {
            *cost = sample_error(actual.shape, shown.shape);
        }
    }
    // Finds the shape whose colour suits the samples in a mask best, and the error of using it.
    let colour_for = |mask: Mask| {
        let mut errors = [0.0; MAX_PATCHES];
        for (patch, costs) in patches.iter().zip(&costs) {
            let count = (patch.samples & mask).count_ones() as f32;
            for (error, cost) in errors.iter_mut().zip(costs) {
                *error += count * cost;
            }
        }
        let choices = patches.iter().map(|patch| patch.shape).zip(errors);
        choices.fold((None, f32::MAX), |best, next| if next.1 < best.1 { next } else { best })
    };
    let (shape, mut best_error) = colour_for(Mask::MAX);
    let mut block = Block::solid(shape);
    if glyphs == GlyphSet::Spaces {
        return block;
    }
    for split in SPLITS.iter().filter(|split| glyphs != GlyphSet::Halves || split.glyph == '▀') {
        let (inside, inside_error) = colour_for(split.mask);
        let (outside, outside_error) = colour_for(!split.mask);
        if inside_error + outside_error >= best_error {
            continue;
        }
        // The terminal's own background cannot be used as a foreground colour.
        block = match (inside, split.inverse) {
            (Some(_), _) => Block { glyph: split.glyph, foreground: inside, background: outside },
            (None, Some(glyph)) => Block { glyph, foreground: outside, background: inside },
            (None, None) => continue,
        };
        best_error = inside_error + outside_error;
    }
    block
}

/// The cost of showing one sample of the shape `actual` in the colour of `shown`.
fn sample_error(actual: Option<&Shape>, shown: Option<&Shape>) -> f32 {
    let colour = |shape: &Shape| Vec3::from(shape.paint.rgb.0.map(f32::from));
    match (actual, shown) {
        (None, None) => 0.0,
        (Some(body), None) | (None, Some(body)) if body.kind == ShapeKind::Body => {
            EMPTY_DISTANCE / 4.0
        }
        (None, Some(_)) | (Some(_), None) => EMPTY_DISTANCE,
        (Some(actual), Some(shown)) => {
            let weight = if actual.kind == ShapeKind::Body { GAP_WEIGHT } else { 1.0 };
            weight * colour(actual).distance(colour(shown))
        }
    }
}

impl<'a> Block<'a> {
    /// A space on a coloured background. Unlike a full block, it leaves no seam in any font.
    fn solid(shape: Option<&'a Shape>) -> Block<'a> {
        Block { glyph: ' ', foreground: None, background: shape }
    }
}
