//! The Square-1: the top from above, a strip for the middle, and the bottom from below. Both fronts face the strip.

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
/// A square layer runs from -1 to 1, and its side stickers on to this.
const SIDES: Length = 1.36;
/// Of a layer, however it is turned.
const REACH: Length = SIDES * SQRT_2 + 0.03;
const STRIP: Length = 0.4;
/// The middle's two halves come after the slots of both layers.
const MIDDLE: TileId = 2 * SLOTS;

/// How the two layers lie to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stacking {
    Upright,
    /// For a low window. The strip is then under both.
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

/// From the middle of a layer, so many slots clockwise from the front end of the cut.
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
    let pull = towards(layer, (tile % SLOTS) as Travel + 0.5).perp() * SLOT;
    Handle::Grips(vec![Grip { turn: one_slot_of(layer).into(), pull }])
}

pub fn draw(mut square: Square1, stacking: Stacking, paper: &mut Paper) {
    // During a turn: how many slots each layer is rotated by, and how far the left and right halves tilt, from 0 to 1.
    let (mut offsets, mut tilts) = ([0.0; 2], [0.0; 2]);
    if let Some(Turning { layers: puzzle::Turn::Square1(turn), by }) = paper.portrait.turning {
        let tilt = 1.0 - (by * PI).cos().abs();
        match turn {
            Turn::Layers(amounts) => offsets = amounts.map(|slots| Travel::from(slots) * by),
            Turn::Slash => tilts = [0.0, tilt],
            Turn::Whole(_) => tilts = [tilt; 2],
        }
        if !matches!(turn, Turn::Layers(_)) && by.abs() > 0.5 {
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
                paper.anchor = Spot { middle: stacking.middle_of(layer), squash };
                let start = slot as Travel + offsets[layer as usize];
                let along = |on| towards(layer, start + on);
                draw_piece(piece, layer as usize * SLOTS + slot, along, paper);
            }
        }
    }
    paper.anchor = Spot::at(stacking.middle_of_strip());
    strip(&square, paper);
    if let Some(puzzle::Turn::Square1(turn)) = paper.portrait.arrow {
        arrows(turn, stacking, paper);
    }
}

fn sticker(face: Face, tile: TileId, corners: &[Vec2], paper: &mut Paper) {
    let look = paper.portrait.look_in(COLOURS[face.index()], tile, paper.inks);
    paper.sticker(tile, look, corners, STRIP);
}

/// `along` gives the direction so many slots on from where the piece starts.
fn draw_piece(piece: Piece, tile: TileId, along: impl Fn(Travel) -> Vec2, paper: &mut Paper) {
    let on_cut = |slots: Travel| along(slots) / (SLOT / 2.0).cos();
    let rim = if piece.is_corner() {
        vec![on_cut(0.0), along(1.0) * SQRT_2, on_cut(2.0)]
    } else {
        vec![on_cut(0.0), on_cut(1.0)]
    };
    let wedge = |size: f32| {
        [Vec2::ZERO].into_iter().chain(rim.iter().map(|corner| *corner * size)).collect::<Vec<_>>()
    };
    // Cells are too coarse for a band as thin as a sheet has it.
    let inner = if paper.layout.grain.is_cells() { 0.9 } else { 1.0 };
    paper.plastic(&wedge(SIDES), STRIP);
    for (ends, face) in rim.windows(2).zip(piece.sides()) {
        let corners = [ends[0] * inner, ends[0] * SIDES, ends[1] * SIDES, ends[1] * inner];
        sticker(face, tile, &corners, paper);
    }
    let face = if piece.home() == Layer::Top { Face::U } else { Face::D };
    let mut look = paper.portrait.look_in(COLOURS[face.index()], tile, paper.inks);
    // Cells have no room for gaps, so edges are darker than corners.
    if paper.layout.grain.is_cells() && !piece.is_corner() {
        let inks = paper.inks;
        let darker = if inks.is_colourless() { inks.plastic } else { look.ink.in_light(0.0) };
        look.ink = Ink::flat(darker);
    }
    paper.sticker(tile, look, &wedge(inner), STRIP);
}

/// The front of the middle layer, whose right half is short while it is turned over.
fn strip(square: &Square1, paper: &mut Paper) {
    let cut = -SIDES * (SLOT / 2.0).tan();
    let end = if square.has_square_middle() { SIDES } else { 2.0 * cut + SIDES };
    for (side, [left, right]) in [[-SIDES, cut], [cut, end]].into_iter().enumerate() {
        let half = square.middle[side];
        let shows_front = (half.began_left == (side == 0)) != half.is_upside_down;
        let face = if shows_front { Face::F } else { Face::B };
        let corners = [(left, -1.0), (right, -1.0), (right, 1.0), (left, 1.0)]
            .map(|(x, y)| Vec2::new(x, y * 0.45 * STRIP));
        paper.plastic(&corners, STRIP);
        sticker(face, MIDDLE + side, &corners, paper);
    }
}

fn arrows(turn: Turn, stacking: Stacking, paper: &mut Paper) {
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
            paper.anchor = Spot::at(stacking.middle_of(layer));
            paper.arrow(Heads::of(steps), track);
        }
    }
}
