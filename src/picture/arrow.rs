//! Draws the arrow that shows which way to turn a layer.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;

use super::palette::ResolvedPalette;
use super::scene::{Item, Label, Length, Point, Polygon, RenderTarget, Scene, Shape, ShapeKind};
use crate::puzzle::Steps;

/// On layers narrower than this many cells, a drawn arrow would be a smear, so an arrow character is written instead.
const MIN_DRAWN_WIDTH: Length = 12.0;
const MIN_PADDED_WIDTH: Length = 5.0;
/// In block characters, a thinner border breaks up into dots.
const MIN_BORDER_IN_CELLS: Length = 0.8;

/// The arrow character that points most nearly in this direction.
pub fn glyph(direction: Vec2) -> &'static str {
    // The slope is exaggerated, so that a gentle one still gets a diagonal arrow.
    let steepened = direction * Vec2::new(1.0, 1.5);
    let octant = (steepened.to_angle() / FRAC_PI_4).round().rem_euclid(8.0);
    ["→", "↘", "↓", "↙", "←", "↖", "↑", "↗"][octant as usize]
}

/// Whether the layer is too narrow, in block characters, for an arrow to be drawn on it.
pub fn needs_character(to_scene: &impl Fn(Vec2) -> Point, target: RenderTarget) -> bool {
    target.is_cells() && layer_width(to_scene) < MIN_DRAWN_WIDTH
}

fn layer_width(to_scene: &impl Fn(Vec2) -> Point) -> Length {
    to_scene(Vec2::new(0.5, 0.5)).distance(to_scene(Vec2::new(0.5, -0.5)))
}

/// An arrow character at the fraction `along` of the layer, which may be beyond either end.
pub fn character(
    steps: Steps,
    to_scene: &impl Fn(Vec2) -> Point,
    along: f32,
    palette: &ResolvedPalette,
) -> Label {
    let width = layer_width(to_scene);
    let text = match glyph(to_scene(Vec2::X) - to_scene(Vec2::ZERO)) {
        glyph if steps.abs() > 1 => glyph.repeat(2),
        glyph if width > MIN_PADDED_WIDTH => format!(" {glyph} "),
        glyph => glyph.into(),
    };
    let label = Label::new(&text, to_scene(Vec2::X * along), width, palette.on_accent);
    Label { background: Some(palette.accent), ..label.bold() }
}

/// The arrow has two heads for a turn of two `steps` or more, in either direction.
/// `to_scene` maps a point on the layer to the scene: x from 0 to 1 along the layer, and y from -0.5 to 0.5 across it.
pub fn draw(
    steps: Steps,
    to_scene: impl Fn(Vec2) -> Point,
    target: RenderTarget,
    palette: &ResolvedPalette,
    scene: &mut Scene,
) {
    let dir = to_scene(Vec2::X) - to_scene(Vec2::ZERO);
    let (width, is_double) = (layer_width(&to_scene), steps.abs() > 1);
    if needs_character(&to_scene, target) {
        // These are the gaps between the stickers of a 3x3, so no sticker is hidden.
        for along in [1.0 / 3.0, 2.0 / 3.0] {
            scene.add_label(character(steps, &to_scene, along, palette));
        }
        return;
    }
    // The arrow is as slim as it can be drawn, so that the stickers under it can still be read.
    let [shaft, barb] = if target.is_pixels() { [0.04, 0.18] } else { [0.045, 0.2] };
    let head = (5.0 / 3.0 * barb * width / dir.length()).min(0.2);
    let tip = 0.9;
    let mut side = vec![Vec2::new(0.1, shaft)];
    if is_double {
        let base = tip - 1.8 * head;
        side.extend([(base, shaft), (base, barb), (tip - head, 0.7 * shaft)].map(Vec2::from));
    } else {
        side.push(Vec2::new(tip - head, shaft));
    }
    side.push(Vec2::new(tip - head, barb));
    let other_side = side.iter().rev().map(|point| point.with_y(-point.y));
    let points = side.iter().copied().chain([Vec2::X * tip]).chain(other_side);
    let outline = Polygon::sharp(points.map(to_scene));
    // The border makes the arrow visible on any colour.
    let min_border = if target.is_cells() { MIN_BORDER_IN_CELLS } else { 0.0 };
    let (paint, spread) = (palette.on_plastic, (0.15 * barb * width).max(min_border));
    let border = Shape { outline: outline.clone(), paint, kind: ShapeKind::Mark, spread };
    scene.items.push(Item::Shape(border));
    scene.fill(outline, palette.on_colour, ShapeKind::Mark);
}
