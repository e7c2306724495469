//! Computes a polyhedral puzzle's stickers from its definition, and how each layer permutes them.

use std::f32::consts::TAU;
use std::sync::OnceLock;

use glam::{Quat, Vec2, Vec3};
use strum::VariantArray;

use super::definition::{Carved, Definition, Height, NamedLayer, Numbering};
use super::net::{FaceIndex, Solid, Unfolding};
use super::polygon::{HAIR, Polygon};
use crate::puzzle::Steps;

/// A sticker position, as an index into the printed state.
pub type Place = usize;

#[derive(Debug)]
pub struct Carving {
    pub faces: Vec<Side>,
    /// The stickers, face by face.
    pub tiles: Vec<Tile>,
    /// One entry for each layer of the definition, in the same order.
    pub layers: Vec<Layer>,
    /// The net as it is drawn on a WCA scramble sheet.
    pub sheet: Unfolding,
}

#[derive(Debug)]
pub struct Side {
    pub name: &'static str,
    pub normal: Vec3,
    pub outline: Polygon,
}

#[derive(Debug)]
pub struct Tile {
    pub face: FaceIndex,
    pub outline: Polygon,
}

#[derive(Debug)]
pub struct Layer {
    pub axis: Vec3,
    pub cut: Option<Height>,
    /// The number of steps in a full turn.
    pub order: Steps,
    /// For each sticker position, where one clockwise step moves its sticker.
    pub leads_to: Vec<Place>,
}

impl Carved {
    /// Returns the puzzle's geometry, which is computed on first use.
    pub fn carving(self) -> &'static Carving {
        static CACHE: [OnceLock<Carving>; Carved::VARIANTS.len()] = [const { OnceLock::new() }; _];
        CACHE[self as usize].get_or_init(|| Carving::new(self.definition()))
    }
}

impl Carving {
    fn new(definition: &Definition) -> Carving {
        let solid = Solid((definition.solid)());
        let normals: Vec<Vec3> = solid.0.iter().map(|(_, normal)| *normal).collect();
        let new_face =
            |&(name, normal)| Side { name, normal, outline: Polygon::of_face(normal, &normals) };
        let faces: Vec<Side> = solid.0.iter().map(new_face).collect();

        let flat = Unfolding::new(definition, &solid, definition.net[0].1);
        let mut stickers = Vec::new();
        for (face, geometry) in faces.iter().enumerate() {
            let mut outlines = stickers_of(geometry, definition, &solid);
            let on_net = |point| flat.place(face, point) - flat.place(face, geometry.normal);
            number(&mut outlines, definition.numbering, on_net);
            stickers.extend(outlines.into_iter().map(|outline| Tile { face, outline }));
        }
        let layer = |named: &NamedLayer| {
            Layer::new(solid.towards(named.towards), named.cut, &stickers, &normals)
        };
        let layers = definition.layers.iter().map(layer).collect();
        let sheet = Unfolding::new(definition, &solid, definition.sheet);
        Carving { faces, tiles: stickers, layers, sheet }
    }
}

/// Cuts a face into its stickers.
fn stickers_of(face: &Side, definition: &Definition, solid: &Solid) -> Vec<Polygon> {
    let mut parts = vec![face.outline.clone()];
    for layer in definition.layers {
        let Some(height) = layer.cut else { continue };
        let axis = solid.towards(layer.towards);
        parts = parts.into_iter().flat_map(|part| part.cut(axis, height)).collect();
    }
    parts
}

/// Sorts a face's stickers into printing order. `on_net` maps a point onto the net, relative to the face's centre.
fn number(outlines: &mut [Polygon], numbering: Numbering, on_net: impl Fn(Vec3) -> Vec2) {
    let quantise = |value: f32| (value / (10.0 * HAIR)).round() as i32;
    let centre = |outline: &Polygon| on_net(outline.middle());
    match numbering {
        // Triangles in a row point up and down alternately, so their centres are not level. Their bounding boxes are.
        Numbering::Reading => outlines.sort_by(|first, second| {
            let level = |outline: &Polygon| {
                let heights = || outline.0.iter().map(|&corner| on_net(corner).y);
                heights().fold(f32::MAX, f32::min) + heights().fold(f32::MIN, f32::max)
            };
            let rise = quantise(level(first) - level(second));
            rise.cmp(&0).then(centre(first).x.total_cmp(&centre(second).x))
        }),
        Numbering::Round => {
            let vertical = outlines.iter().map(centre).filter(|point| point.x.abs() < HAIR);
            let first =
                vertical.max_by_key(|point| quantise(point.length())).unwrap_or(Vec2::NEG_Y);
            outlines.sort_by_key(|outline| {
                let point = centre(outline);
                let angle = (first.angle_to(point) + HAIR).rem_euclid(TAU);
                (point.length() >= HAIR).then(|| quantise(angle))
            });
        }
    }
}

fn clockwise(axis: Vec3, order: Steps) -> Quat {
    Quat::from_axis_angle(axis, -TAU / order as f32)
}

impl Layer {
    fn new(axis: Vec3, cut: Option<Height>, stickers: &[Tile], normals: &[Vec3]) -> Layer {
        const HIGHEST_ORDER: Steps = 5;
        let keeps_shape = |&order: &Steps| {
            let mut rotated = normals.iter().map(|&normal| clockwise(axis, order) * normal);
            rotated.all(|normal| normals.iter().any(|other| normal.distance(*other) < HAIR))
        };
        let order = (1..=HIGHEST_ORDER).rev().find(keeps_shape).unwrap_or(1);
        let centres: Vec<Vec3> = stickers.iter().map(|sticker| sticker.outline.middle()).collect();
        let mut layer = Layer { axis, cut, order, leads_to: Vec::new() };
        let destination = |&centre: &Vec3| {
            let to = if layer.holds(centre) { clockwise(axis, order) * centre } else { centre };
            let found = centres.iter().position(|other| other.distance(to) < 10.0 * HAIR);
            found.expect("a definition's cuts are as symmetric as its solid")
        };
        layer.leads_to = centres.iter().map(destination).collect();
        layer
    }

    pub fn holds(&self, point: Vec3) -> bool {
        self.cut.is_none_or(|cut| point.dot(self.axis) > cut)
    }
}
