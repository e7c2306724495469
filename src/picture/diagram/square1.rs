//! The Square-1's diagram: the top layer from above, a strip for the middle layer, and the bottom layer from below.
//! When they are stacked vertically, the fronts of both layers face the strip.

use std::f32::consts::{PI, SQRT_2, TAU};

use glam::Vec2;

use super::Dimensions;
use super::painter::{Anchor, Painter};
use crate::cube::Face;
use crate::picture::geometry::with_neighbours;
use crate::picture::palette::Material;
use crate::picture::puzzle_view::{DragTurn, PartialTurn, TileAction, TurnSteps};
use crate::picture::scene::{Length, Point, TileId};
use crate::puzzle::square1::{HALF, Layer, Piece, SLOTS, Square1, Turn};
use crate::puzzle::{self, Steps};
use crate::settings::palette::ColourLetter;

const LEGIBLE_SCALE: Length = 6.0;
/// The colours of U, R, F, D, L and B.
const COLOURS: [ColourLetter; 6] = ['Y', 'G', 'R', 'W', 'B', 'O'];
const SLOT_ANGLE: f32 = TAU / SLOTS as f32;
/// A square layer spans -1 to 1, and its side stickers reach out to this.
const SIDE_EXTENT: Length = 1.36;
/// The radius of the circle that holds a layer in any position.
const RADIUS: Length = SIDE_EXTENT * SQRT_2 + 0.03;
const STRIP_HEIGHT: Length = 0.4;
/// The tiles of the middle layer's two halves come after the slots of both layers.
const FIRST_MIDDLE_TILE: TileId = 2 * SLOTS;

/// How the top and bottom layers are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stacking {
    Vertical,
    /// Side by side with the strip under both, for a low window.
    Horizontal,
}

impl Stacking {
    /// Vertical, unless that is too small to read and horizontal is larger.
    pub fn for_room(room: Vec2) -> Stacking {
        let scale = |stacking: Stacking| (room / stacking.extent()).min_element();
        let is_cramped = scale(Stacking::Vertical) < LEGIBLE_SCALE.min(scale(Stacking::Horizontal));
        if is_cramped { Stacking::Horizontal } else { Stacking::Vertical }
    }

    pub(super) fn dimensions(self) -> Dimensions {
        Dimensions { extent: self.extent(), min_scale: 3.6, legible_scale: LEGIBLE_SCALE }
    }

    fn extent(self) -> Vec2 {
        match self {
            Stacking::Vertical => Vec2::new(2.0 * RADIUS, 4.0 * RADIUS + STRIP_HEIGHT),
            Stacking::Horizontal => Vec2::new(4.0 * RADIUS, 2.0 * RADIUS + STRIP_HEIGHT),
        }
    }

    fn layer_centre(self, layer: Layer) -> Point {
        match layer {
            Layer::Top => Vec2::splat(RADIUS),
            Layer::Bottom if self == Stacking::Vertical => self.extent() - RADIUS,
            Layer::Bottom => Vec2::new(3.0 * RADIUS, RADIUS),
        }
    }

    fn strip_centre(self) -> Point {
        Vec2::new(self.extent().x / 2.0, 2.0 * RADIUS + STRIP_HEIGHT / 2.0)
    }
}

/// The direction from a layer's centre to a point that is `slots` clockwise from the front end of the cut.
fn slot_direction(layer: Layer, slots: TurnSteps) -> Vec2 {
    let cut = match layer {
        Layer::Top => Vec2::from_angle(SLOT_ANGLE / 2.0).rotate(Vec2::Y),
        Layer::Bottom => Vec2::from_angle(-SLOT_ANGLE / 2.0).rotate(Vec2::NEG_Y),
    };
    Vec2::from_angle(slots * SLOT_ANGLE).rotate(cut)
}

fn one_slot_turn(layer: Layer) -> Turn {
    Turn::Layers(Layer::BOTH.map(|other| i8::from(other == layer)))
}

pub fn tile_action(tile: TileId) -> TileAction {
    let Some(&layer) = Layer::BOTH.get(tile / SLOTS) else {
        return TileAction::Turn(Turn::Slash.into());
    };
    let displacement = slot_direction(layer, (tile % SLOTS) as TurnSteps + 0.5).perp() * SLOT_ANGLE;
    TileAction::Drag(vec![DragTurn { turn: one_slot_turn(layer).into(), displacement }])
}

pub fn draw(mut square: Square1, stacking: Stacking, painter: &mut Painter) {
    // During a turn: how many slots each layer is rotated by, and how far the left and right halves tilt, from 0 to 1.
    let (mut offsets, mut tilts) = ([0.0; 2], [0.0; 2]);
    if let Some(PartialTurn { step: puzzle::Turn::Square1(turn), amount }) = painter.view.turning {
        let tilt = 1.0 - (amount * PI).cos().abs();
        match turn {
            Turn::Layers(amounts) => offsets = amounts.map(|slots| TurnSteps::from(slots) * amount),
            Turn::Slash => tilts = [0.0, tilt],
            Turn::Rotation(_) => tilts = [tilt; 2],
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
                painter.anchor = Anchor { centre: stacking.layer_centre(layer), squash };
                let start = slot as TurnSteps + offsets[layer as usize];
                let direction = |offset| slot_direction(layer, start + offset);
                draw_piece(piece, layer as usize * SLOTS + slot, direction, painter);
            }
        }
    }
    painter.anchor = Anchor::new(stacking.strip_centre());
    draw_strip(&square, painter);
    if let Some(puzzle::Turn::Square1(turn)) = painter.view.arrow {
        draw_arrows(turn, stacking, painter);
    }
}

fn draw_sticker(face: Face, tile: TileId, corners: &[Vec2], painter: &mut Painter) {
    let style = painter.view.style_for_colour(COLOURS[face.index()], tile, painter.palette);
    painter.draw_sticker(tile, style, corners, STRIP_HEIGHT);
}

/// `direction` gives the direction from the layer's centre, at a number of slots past the start of the piece.
fn draw_piece(
    piece: Piece,
    tile: TileId,
    direction: impl Fn(TurnSteps) -> Vec2,
    painter: &mut Painter,
) {
    let on_cut = |slots: TurnSteps| direction(slots) / (SLOT_ANGLE / 2.0).cos();
    let rim = if piece.is_corner() {
        vec![on_cut(0.0), direction(1.0) * SQRT_2, on_cut(2.0)]
    } else {
        vec![on_cut(0.0), on_cut(1.0)]
    };
    let wedge = |size: f32| {
        [Vec2::ZERO].into_iter().chain(rim.iter().map(|corner| *corner * size)).collect::<Vec<_>>()
    };
    // The side stickers are wider in cells, which are too coarse for the thin band of a scramble sheet.
    let inner = if painter.layout.target.is_cells() { 0.9 } else { 1.0 };
    painter.draw_plastic(&wedge(SIDE_EXTENT), STRIP_HEIGHT);
    for (ends, face) in rim.windows(2).zip(piece.sides()) {
        let corners =
            [ends[0] * inner, ends[0] * SIDE_EXTENT, ends[1] * SIDE_EXTENT, ends[1] * inner];
        draw_sticker(face, tile, &corners, painter);
    }
    let face = if piece.home() == Layer::Top { Face::U } else { Face::D };
    let mut style = painter.view.style_for_colour(COLOURS[face.index()], tile, painter.palette);
    // Without room for gaps, edges are drawn darker than corners to tell them apart.
    if painter.gap(STRIP_HEIGHT) == 0.0 && !piece.is_corner() {
        let palette = painter.palette;
        let darker =
            if palette.is_monochrome() { palette.plastic } else { style.material.shade(0.0) };
        style.material = Material::flat(darker);
    }
    painter.draw_sticker(tile, style, &wedge(inner), STRIP_HEIGHT);
}

/// Draws the front of the middle layer. The right half is shorter when the layer is not square.
fn draw_strip(square: &Square1, painter: &mut Painter) {
    let cut = -SIDE_EXTENT * (SLOT_ANGLE / 2.0).tan();
    let end = if square.has_square_middle() { SIDE_EXTENT } else { 2.0 * cut + SIDE_EXTENT };
    for (side, [left, right]) in [[-SIDE_EXTENT, cut], [cut, end]].into_iter().enumerate() {
        let half = square.middle[side];
        let shows_front = (half.began_left == (side == 0)) != half.is_upside_down;
        let face = if shows_front { Face::F } else { Face::B };
        let corners = [(left, -1.0), (right, -1.0), (right, 1.0), (left, 1.0)]
            .map(|(x, y)| Vec2::new(x, y * 0.45 * STRIP_HEIGHT));
        painter.draw_plastic(&corners, STRIP_HEIGHT);
        draw_sticker(face, FIRST_MIDDLE_TILE + side, &corners, painter);
    }
}

fn draw_arrows(turn: Turn, stacking: Stacking, painter: &mut Painter) {
    for layer in Layer::BOTH {
        let (from, to, steps) = match turn {
            Turn::Layers(amounts) => {
                let steps = Steps::from(amounts[layer as usize]);
                let to = Vec2::new(0.9 * steps.signum() as f32, -0.55);
                (to * Vec2::new(-1.0, 1.0), to, steps)
            }
            Turn::Slash => (Vec2::new(0.6, 0.9), Vec2::new(0.6, -0.9), 1),
            Turn::Rotation(_) => return,
        };
        if steps != 0 {
            let track = |point: Vec2| from.lerp(to, point.x) + (to - from).perp() * point.y / 3.0;
            painter.anchor = Anchor::new(stacking.layer_centre(layer));
            painter.draw_arrow(steps, track);
        }
    }
}
