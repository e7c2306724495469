//! The Square-1's diagram: the top layer from above, a strip for the middle layer, and the bottom layer from below.
//! When they are stacked vertically, the fronts of both layers face the strip.

use std::f32::consts::{PI, SQRT_2, TAU};

use glam::Vec2;

use super::Limits;
use super::painter::{Paper, Spot};
use crate::cube::Face;
use crate::picture::arrow::Heads;
use crate::picture::geometry::with_neighbours;
use crate::picture::palette::Ink;
use crate::picture::puzzle_view::{Grip, Handle, Travel, Turning};
use crate::picture::scene::{Length, Point, TileId};
use crate::puzzle::square1::{HALF, Layer, Piece, SLOTS, Square1, Turn};
use crate::puzzle::{self, Steps};
use crate::settings::palette::ColourLetter;

pub const LIMITS: Limits = Limits { least: 3.6, roomy: 6.0 };

/// The colours of U, R, F, D, L and B.
const COLOURS: [ColourLetter; 6] = ['Y', 'G', 'R', 'W', 'B', 'O'];
const SLOT: f32 = TAU / SLOTS as f32;
/// A square layer spans -1 to 1, and its side stickers reach out to this.
const SIDES: Length = 1.36;
/// The radius of the circle that holds a layer in any position.
const REACH: Length = SIDES * SQRT_2 + 0.03;
const STRIP: Length = 0.4;
/// The tiles of the middle layer's two halves come after the slots of both layers.
const MIDDLE: TileId = 2 * SLOTS;

/// How the top and bottom layers are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stacking {
    Upright,
    /// Side by side with the strip under both, for a low window.
    Sideways,
}

impl Stacking {
    pub fn extent(self) -> Vec2 {
        match self {
            Stacking::Upright => Vec2::new(2.0 * REACH, 4.0 * REACH + STRIP),
            Stacking::Sideways => Vec2::new(4.0 * REACH, 2.0 * REACH + STRIP),
        }
    }

    fn middle_of(self, layer: Layer) -> Point {
        match layer {
            Layer::Top => Vec2::splat(REACH),
            Layer::Bottom if self == Stacking::Upright => self.extent() - REACH,
            Layer::Bottom => Vec2::new(3.0 * REACH, REACH),
        }
    }

    fn middle_of_strip(self) -> Point {
        Vec2::new(self.extent().x / 2.0, 2.0 * REACH + STRIP / 2.0)
    }
}

/// The direction from a layer's centre to a point that is `slots` clockwise from the front end of the cut.
fn towards(layer: Layer, slots: Travel) -> Vec2 {
    let cut = match layer {
        Layer::Top => Vec2::from_angle(SLOT / 2.0).rotate(Vec2::Y),
        Layer::Bottom => Vec2::from_angle(-SLOT / 2.0).rotate(Vec2::NEG_Y),
    };
    Vec2::from_angle(slots * SLOT).rotate(cut)
}

fn one_slot_of(layer: Layer) -> Turn {
    Turn::Layers(Layer::BOTH.map(|other| i8::from(other == layer)))
}

pub fn handle(tile: TileId) -> Handle {
    let Some(&layer) = Layer::BOTH.get(tile / SLOTS) else {
        return Handle::Turn(Turn::Slash.into());
    };
    let displacement = towards(layer, (tile % SLOTS) as Travel + 0.5).perp() * SLOT;
    Handle::Grips(vec![Grip { turn: one_slot_of(layer).into(), pull: displacement }])
}

pub fn draw(mut square: Square1, stacking: Stacking, painter: &mut Paper) {
    // During a turn: how many slots each layer is rotated by, and how far the left and right halves tilt, from 0 to 1.
    let (mut offsets, mut tilts) = ([0.0; 2], [0.0; 2]);
    if let Some(Turning { layers: puzzle::Turn::Square1(turn), by: amount }) =
        painter.portrait.turning
    {
        let tilt = 1.0 - (amount * PI).cos().abs();
        match turn {
            Turn::Layers(amounts) => offsets = amounts.map(|slots| Travel::from(slots) * amount),
            Turn::Slash => tilts = [0.0, tilt],
            Turn::Whole(_) => tilts = [tilt; 2],
        }
        if !matches!(turn, Turn::Layers(_)) && amount.abs() > 0.5 {
            square.apply(turn);
        }
    }
    for layer in Layer::BOTH {
        let slots = &square.layers[layer as usize];
        for (slot, [previous, piece, _]) in with_neighbours(slots).enumerate() {
            // A corner fills two slots, and is drawn at the first.
            if piece != previous {
                let is_right = (slot >= HALF) == (layer == Layer::Top);
                let squash = Vec2::new(1.0, 1.0 - 0.9 * tilts[usize::from(is_right)]);
                painter.anchor = Spot { middle: stacking.middle_of(layer), squash };
                let start = slot as Travel + offsets[layer as usize];
                let direction = |offset| towards(layer, start + offset);
                draw_piece(piece, layer as usize * SLOTS + slot, direction, painter);
            }
        }
    }
    painter.anchor = Spot::at(stacking.middle_of_strip());
    strip(&square, painter);
    if let Some(puzzle::Turn::Square1(turn)) = painter.portrait.arrow {
        arrows(turn, stacking, painter);
    }
}

fn sticker(face: Face, tile: TileId, corners: &[Vec2], painter: &mut Paper) {
    let style = painter.portrait.look_in(COLOURS[face.index()], tile, painter.inks);
    painter.sticker(tile, style, corners, STRIP);
}

/// `direction` gives the direction from the layer's centre, at a number of slots past the start of the piece.
fn draw_piece(piece: Piece, tile: TileId, direction: impl Fn(Travel) -> Vec2, painter: &mut Paper) {
    let on_cut = |slots: Travel| direction(slots) / (SLOT / 2.0).cos();
    let rim = if piece.is_corner() {
        vec![on_cut(0.0), direction(1.0) * SQRT_2, on_cut(2.0)]
    } else {
        vec![on_cut(0.0), on_cut(1.0)]
    };
    let wedge = |size: f32| {
        [Vec2::ZERO].into_iter().chain(rim.iter().map(|corner| *corner * size)).collect::<Vec<_>>()
    };
    // The side stickers are wider in cells, which are too coarse for the thin band of a scramble sheet.
    let inner = if painter.layout.grain.is_cells() { 0.9 } else { 1.0 };
    painter.plastic(&wedge(SIDES), STRIP);
    for (ends, face) in rim.windows(2).zip(piece.sides()) {
        let corners = [ends[0] * inner, ends[0] * SIDES, ends[1] * SIDES, ends[1] * inner];
        sticker(face, tile, &corners, painter);
    }
    let face = if piece.home() == Layer::Top { Face::U } else { Face::D };
    let mut style = painter.portrait.look_in(COLOURS[face.index()], tile, painter.inks);
    // Cells have no room for gaps, so edges are drawn darker than corners to tell them apart.
    if painter.layout.grain.is_cells() && !piece.is_corner() {
        let palette = painter.inks;
        let darker =
            if palette.is_colourless() { palette.plastic } else { style.ink.in_light(0.0) };
        style.ink = Ink::flat(darker);
    }
    painter.sticker(tile, style, &wedge(inner), STRIP);
}

/// Draws the front of the middle layer. The right half is shorter when the layer is not square.
fn strip(square: &Square1, painter: &mut Paper) {
    let cut = -SIDES * (SLOT / 2.0).tan();
    let end = if square.has_square_middle() { SIDES } else { 2.0 * cut + SIDES };
    for (side, [left, right]) in [[-SIDES, cut], [cut, end]].into_iter().enumerate() {
        let half = square.middle[side];
        let shows_front = (half.began_left == (side == 0)) != half.is_upside_down;
        let face = if shows_front { Face::F } else { Face::B };
        let corners = [(left, -1.0), (right, -1.0), (right, 1.0), (left, 1.0)]
            .map(|(x, y)| Vec2::new(x, y * 0.45 * STRIP));
        painter.plastic(&corners, STRIP);
        sticker(face, MIDDLE + side, &corners, painter);
    }
}

fn arrows(turn: Turn, stacking: Stacking, painter: &mut Paper) {
    for layer in Layer::BOTH {
        let (from, to, steps) = match turn {
            Turn::Layers(amounts) => {
                let steps = Steps::from(amounts[layer as usize]);
                let to = Vec2::new(0.9 * steps.signum() as f32, -0.55);
                (to * Vec2::new(-1.0, 1.0), to, steps)
            }
            Turn::Slash => (Vec2::new(0.6, 0.9), Vec2::new(0.6, -0.9), 1),
            Turn::Whole(_) => return,
        };
        if steps != 0 {
            let track = |point: Vec2| from.lerp(to, point.x) + (to - from).perp() * point.y / 3.0;
            painter.anchor = Spot::at(stacking.middle_of(layer));
            painter.arrow(Heads::of(steps), track);
        }
    }
}
