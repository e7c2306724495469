//! The mesh and the model of an NxN cube, which spans -1 to 1 on each axis.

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

pub fn model(view: &Portrait, size: Size, palette: &Inks) -> Model<'static> {
    let styles = Sticker::all(size).map(|sticker| view.look(sticker.index(), palette)).collect();
    let rotation = view.turning.and_then(Turning::of_cube).map(|turn| twist(turn, size));
    let arrows = view.arrows_on_cube(size).map(|(turn, heads)| (twist(turn, size), heads));
    Model { form: form(size), looks: styles, twist: rotation, arrows: arrows.collect() }
}

pub fn grips(sticker: Sticker, size: Size, proj: Lens) -> Vec<Grip> {
    let centre = form(size).tiles[sticker.index()].middle();
    let normal = frame(sticker.face(size)).normal.as_vec3();
    Grip::for_sticker(sticker, size, |axis| {
        proj.along(centre, normal.cross(frame(axis).normal.as_vec3()) * FRAC_PI_2)
    })
}

fn twist(Turning { layers: step, by: amount }: Turning<Move>, size: Size) -> Twist {
    let depths = step.depths(size);
    let height = |depth: Depth| 1.0 - 2.0 * Length::from(depth) / Length::from(size.layers());
    Twist {
        axis: frame(step.face).normal.as_vec3(),
        heights: height(depths.end)..height(depths.start),
        angle: -amount * FRAC_PI_2,
    }
}

pub fn form(size: Size) -> &'static Form {
    const SIZES: usize = Size::MAX.layers() as usize + 1;
    static MESHES: [OnceLock<Form>; SIZES] = [const { OnceLock::new() }; SIZES];

    MESHES[usize::from(size.layers())].get_or_init(|| {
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

fn square(face: Face, centre: Vec3, half: Length) -> Vec<Vec3> {
    let [right, down] = [frame(face).right, frame(face).down].map(|dir| dir.as_vec3() * half);
    SQUARE.map(|unit| centre + right * unit.x + down * unit.y).into()
}
