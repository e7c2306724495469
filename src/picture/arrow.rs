//! Draws the arrow that shows which way to turn a layer.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;

use super::palette::Inks;
use super::scene::{Grain, Label, Length, Point, Polygon, Scene};
use crate::puzzle::Steps;

/// On layers narrower than this many cells, a drawn arrow would be a smear, so an arrow character is written instead.
const NARROWEST_IN_BLOCKS: Length = 12.0;
const ROOMY_BADGE: Length = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heads {
    One,
    /// For a turn of two steps or more.
    Two,
}

impl Heads {
    pub fn of(steps: Steps) -> Heads {
        if steps.abs() > 1 { Heads::Two } else { Heads::One }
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
    heads: Heads,
    to_scene: impl Fn(Vec2) -> Point,
    target: Grain,
    palette: &Inks,
    scene: &mut Scene,
) {
    let dir = to_scene(Vec2::X) - to_scene(Vec2::ZERO);
    let across = to_scene(Vec2::new(0.5, 0.5)) - to_scene(Vec2::new(0.5, -0.5));
    let width = across.length();
    if target.is_cells() && width < NARROWEST_IN_BLOCKS {
        let text = match heads {
            Heads::Two => glyph(dir).repeat(2),
            Heads::One if width > ROOMY_BADGE => format!(" {} ", glyph(dir)),
            Heads::One => glyph(dir).into(),
        };
        // These are the gaps between the stickers of a 3x3, so no sticker is hidden.
        for along in [1.0 / 3.0, 2.0 / 3.0] {
            let label = Label::new(&text, to_scene(Vec2::X * along), width, palette.on_accent);
            scene.write(Label { ground: Some(palette.accent), ..label.bold() });
        }
        return;
    }
    let head = (0.5 * width / dir.length()).min(0.2);
    let tip = 0.9;
    let mut side = vec![Vec2::new(0.1, 0.085)];
    if heads == Heads::Two {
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
