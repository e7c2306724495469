//! Draws the arrow that shows which way to turn a layer.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;

use super::palette::ResolvedPalette;
use super::scene::{Label, Length, Point, Polygon, RenderTarget, Scene};
use crate::puzzle::Steps;

/// On layers narrower than this many cells, a drawn arrow would be a smear, so an arrow character is written instead.
const MIN_DRAWN_WIDTH: Length = 12.0;
const MIN_PADDED_WIDTH: Length = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrowHeads {
    One,
    /// For a turn of two steps or more.
    Two,
}

impl ArrowHeads {
    pub fn for_steps(steps: Steps) -> ArrowHeads {
        if steps.abs() > 1 { ArrowHeads::Two } else { ArrowHeads::One }
    }
}

/// The arrow character that points most nearly in this direction.
pub fn glyph(direction: Vec2) -> &'static str {
    // The slope is exaggerated, so that a gentle one still gets a diagonal arrow.
    let steepened = direction * Vec2::new(1.0, 1.5);
    let octant = (steepened.to_angle() / FRAC_PI_4).round().rem_euclid(8.0);
    ["→", "↘", "↓", "↙", "←", "↖", "↑", "↗"][octant as usize]
}

/// `to_scene` maps a point on the layer to the scene: x from 0 to 1 along the layer, and y from -0.5 to 0.5 across it.
pub fn draw(
    heads: ArrowHeads,
    to_scene: impl Fn(Vec2) -> Point,
    target: RenderTarget,
    palette: &ResolvedPalette,
    scene: &mut Scene,
) {
    let dir = to_scene(Vec2::X) - to_scene(Vec2::ZERO);
    let across = to_scene(Vec2::new(0.5, 0.5)) - to_scene(Vec2::new(0.5, -0.5));
    let width = across.length();
    if target.is_cells() && width < MIN_DRAWN_WIDTH {
        let text = match heads {
            ArrowHeads::Two => glyph(dir).repeat(2),
            ArrowHeads::One if width > MIN_PADDED_WIDTH => format!(" {} ", glyph(dir)),
            ArrowHeads::One => glyph(dir).into(),
        };
        // These are the gaps between the stickers of a 3x3, so no sticker is hidden.
        for along in [1.0 / 3.0, 2.0 / 3.0] {
            let label = Label::new(&text, to_scene(Vec2::X * along), width, palette.on_accent);
            scene.add_label(Label { background: Some(palette.accent), ..label.bold() });
        }
        return;
    }
    let head = (0.5 * width / dir.length()).min(0.2);
    let tip = 0.9;
    let mut side = vec![Vec2::new(0.1, 0.085)];
    if heads == ArrowHeads::Two {
        let base = tip - 1.8 * head;
        side.extend([(base, 0.085), (base, 0.3), (tip - head, 0.06)].map(Vec2::from));
    } else {
        side.push(Vec2::new(tip - head, 0.085));
    }
    side.push(Vec2::new(tip - head, 0.3));
    let other_side = side.iter().rev().map(|point| point.with_y(-point.y));
    let points = side.iter().copied().chain([Vec2::X * tip]).chain(other_side);
    let outline = Polygon::sharp(points.map(to_scene));
    scene.fill_bordered(outline, palette.on_colour, palette.on_plastic, 0.045 * width);
}
