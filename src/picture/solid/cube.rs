//! The cube as a solid, running from -1 to 1.

use std::f32::consts::FRAC_PI_2;
use std::sync::OnceLock;

use glam::Vec3;

use super::{Facet, Form, Lens, Model, Tile, Twist};
use crate::cube::geometry::frame;
use crate::cube::{Depth, Face, Move, Size, Sticker};
use crate::picture::geometry::SQUARE;
use crate::picture::palette::Inks;
use crate::picture::puzzle_view::{Grip, Portrait, Turning};
use crate::picture::scene::Length;

pub fn model(portrait: &Portrait, size: Size, inks: &Inks) -> Model<'static> {
    let arrows = portrait.arrows_on_cube(size);
    Model {
        form: form(size),
        looks: Sticker::all(size).map(|sticker| portrait.look(sticker.index(), inks)).collect(),
        twist: portrait.turning.and_then(Turning::of_cube).map(|turning| twist(turning, size)),
        arrows: arrows.map(|(turning, heads)| (twist(turning, size), heads)).collect(),
    }
}

pub fn grips(sticker: Sticker, size: Size, lens: Lens) -> Vec<Grip> {
    let at = form(size).tiles[sticker.index()].middle();
    let normal = frame(sticker.face(size)).normal.as_vec3();
    Grip::for_sticker(sticker, size, |axis| {
        lens.along(at, normal.cross(frame(axis).normal.as_vec3()) * FRAC_PI_2)
    })
}

fn twist(Turning { layers, by }: Turning<Move>, size: Size) -> Twist {
    let depths = layers.depths(size);
    let height = |depth: Depth| 1.0 - 2.0 * Length::from(depth) / Length::from(size.layers());
    Twist {
        axis: frame(layers.face).normal.as_vec3(),
        heights: height(depths.end)..height(depths.start),
        angle: -by * FRAC_PI_2,
    }
}

pub fn form(size: Size) -> &'static Form {
    const SIZES: usize = Size::MAX.layers() as usize + 1;
    static FORMS: [OnceLock<Form>; SIZES] = [const { OnceLock::new() }; SIZES];

    FORMS[usize::from(size.layers())].get_or_init(|| {
        let piece = 1.0 / Length::from(size.layers());
        let facet = |face: Face| {
            let normal = frame(face).normal.as_vec3();
            let right = frame(face).right.as_vec3();
            Facet { name: face.to_string(), corners: square(face, normal, 1.0), normal, right }
        };
        let tile = |sticker: Sticker| {
            let face = sticker.face(size);
            let corners = square(face, sticker.centre(size).as_vec3() * piece, piece);
            Tile { facet: face.index(), corners }
        };
        Form { facets: Face::ALL.map(facet).into(), tiles: Sticker::all(size).map(tile).collect() }
    })
}

fn square(face: Face, middle: Vec3, half: Length) -> Vec<Vec3> {
    let [right, down] = [frame(face).right, frame(face).down].map(|way| way.as_vec3() * half);
    SQUARE.map(|unit| middle + right * unit.x + down * unit.y).into()
}
