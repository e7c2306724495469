//! An arrow that lies on a layer and says which way to turn it.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;

use super::palette::Inks;
use super::scene::{Grain, Label, Length, Point, Polygon, Scene};
use crate::puzzle::Steps;

/// On narrower layers, an arrow of block characters would be a smear.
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

/// The character that points most nearly this way.
pub fn glyph(direction: Vec2) -> &'static str {
    // A gentle slope is still a slope.
    let steepened = direction * Vec2::new(1.0, 1.5);
    let octant = (steepened.to_angle() / FRAC_PI_4).round().rem_euclid(8.0);
    ["→", "↘", "↓", "↙", "←", "↖", "↑", "↗"][octant as usize]
}

/// `place` takes a point to the scene: x from 0 to 1 along the layer, and y from -0.5 to 0.5 across it.
pub fn draw(
    heads: Heads,
    place: impl Fn(Vec2) -> Point,
    grain: Grain,
    inks: &Inks,
    scene: &mut Scene,
) {
    let way = place(Vec2::X) - place(Vec2::ZERO);
    let across = place(Vec2::new(0.5, 0.5)) - place(Vec2::new(0.5, -0.5));
    let width = across.length();
    if grain.is_cells() && width < NARROWEST_IN_BLOCKS {
        let text = match heads {
            Heads::Two => glyph(way).repeat(2),
            Heads::One if width > ROOMY_BADGE => format!(" {} ", glyph(way)),
            Heads::One => glyph(way).into(),
        };
        // Where the gaps of a 3x3 are, so that no sticker is hidden.
        for along in [1.0 / 3.0, 2.0 / 3.0] {
            let label = Label::new(&text, place(Vec2::X * along), width, inks.on_accent);
            scene.write(Label { ground: Some(inks.accent), ..label.bold() });
        }
        return;
    }
    let head = (0.5 * width / way.length()).min(0.2);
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
    let outline = Polygon::sharp(points.map(place));
    scene.fill_bordered(outline, inks.on_colour, inks.on_plastic, 0.045 * width);
}
