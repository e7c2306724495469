//! The mesh and the model of an NxN cube, which spans -1 to 1 on each axis.

use std::f32::consts::FRAC_PI_2;
use std::sync::OnceLock;

use glam::Vec3;

use super::{Facet, LayerRotation, Mesh, Model, Projection, Tile};
use crate::cube::geometry::face_frame;
use crate::cube::{Depth, Face, Move, Size, Sticker};
use crate::picture::geometry::SQUARE;
use crate::picture::palette::ResolvedPalette;
use crate::picture::puzzle_view::{DragTurn, PuzzleView, TurnSteps};
use crate::picture::scene::Length;

pub fn model(view: &PuzzleView, size: Size, palette: &ResolvedPalette) -> Model<'static> {
    let styles = Sticker::all(size).map(|sticker| view.tile_style(sticker.index(), palette));
    let rotation = view.cube_turning().map(|(step, amount)| layer_rotation(step, amount, size));
    let arrows = view.cube_arrows(size).map(|turn| {
        let steps = turn.amount.quarters();
        (layer_rotation(turn, steps as TurnSteps, size), steps)
    });
    Model { mesh: mesh(size), styles: styles.collect(), rotation, arrows: arrows.collect() }
}

pub fn drag_turns(sticker: Sticker, size: Size, proj: Projection) -> Vec<DragTurn> {
    let centre = mesh(size).tiles[sticker.index()].centre();
    let normal = face_frame(sticker.face(size)).normal.as_vec3();
    DragTurn::for_sticker(sticker, size, |axis| {
        proj.project_delta(centre, normal.cross(face_frame(axis).normal.as_vec3()) * FRAC_PI_2)
    })
}

fn layer_rotation(step: Move, amount: TurnSteps, size: Size) -> LayerRotation {
    let depths = step.depths(size);
    let height = |depth: Depth| 1.0 - 2.0 * Length::from(depth) / Length::from(size.layers());
    LayerRotation {
        axis: face_frame(step.face).normal.as_vec3(),
        heights: height(depths.end)..height(depths.start),
        angle: -amount * FRAC_PI_2,
    }
}

pub fn mesh(size: Size) -> &'static Mesh {
    const SIZES: usize = Size::MAX.layers() as usize + 1;
    static MESHES: [OnceLock<Mesh>; SIZES] = [const { OnceLock::new() }; SIZES];

    MESHES[usize::from(size.layers())].get_or_init(|| {
        let piece = 1.0 / Length::from(size.layers());
        let facet = |face: Face| {
            let normal = face_frame(face).normal.as_vec3();
            let right = face_frame(face).right.as_vec3();
            Facet { name: face.to_string(), corners: square(face, normal, 1.0), normal, right }
        };
        let tile = |sticker: Sticker| {
            let face = sticker.face(size);
            let corners = square(face, sticker.centre(size).as_vec3() * piece, piece);
            Tile { facet: face.index(), corners }
        };
        Mesh { facets: Face::ALL.map(facet).into(), tiles: Sticker::all(size).map(tile).collect() }
    })
}

fn square(face: Face, centre: Vec3, half: Length) -> Vec<Vec3> {
    let [right, down] =
        [face_frame(face).right, face_frame(face).down].map(|dir| dir.as_vec3() * half);
    SQUARE.map(|unit| centre + right * unit.x + down * unit.y).into()
}
