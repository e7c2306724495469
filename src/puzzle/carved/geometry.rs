//! From a definition to its stickers, and to where each layer carries them.

use std::f32::consts::TAU;
use std::sync::OnceLock;

use glam::{Quat, Vec2, Vec3};
use strum::VariantArray;

use super::definition::{Carved, Definition, Height, NamedLayer, Numbering};
use super::net::{FaceIndex, Solid, Unfolding};
use super::polygon::{HAIR, Polygon};
use crate::puzzle::Steps;

/// A sticker's place in a printed state.
pub type Place = usize;

#[derive(Debug)]
pub struct Carving {
    pub faces: Vec<Side>,
    /// Face by face.
    pub tiles: Vec<Tile>,
    /// One for each of the definition's.
    pub layers: Vec<Layer>,
    /// As on a competition's sheet.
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
    /// How many steps are a whole turn.
    pub order: Steps,
    /// For each place, where one clockwise step carries its sticker.
    pub leads_to: Vec<Place>,
}

impl Carved {
    /// Worked out on first use.
    pub fn carving(self) -> &'static Carving {
        const KINDS: usize = Carved::VARIANTS.len();
        static CARVINGS: [OnceLock<Carving>; KINDS] = [const { OnceLock::new() }; KINDS];
        CARVINGS[self as usize].get_or_init(|| Carving::new(self.definition()))
    }
}

impl Carving {
    fn new(definition: &Definition) -> Carving {
        let solid = Solid((definition.solid)());
        let normals: Vec<Vec3> = solid.0.iter().map(|(_, normal)| *normal).collect();
        let side =
            |&(name, normal)| Side { name, normal, outline: Polygon::of_face(normal, &normals) };
        let faces: Vec<Side> = solid.0.iter().map(side).collect();

        let flat = Unfolding::new(definition, &solid, definition.net[0].1);
        let mut tiles = Vec::new();
        for (face, side) in faces.iter().enumerate() {
            let mut outlines = stickers_of(side, definition, &solid);
            let on_net = |point| flat.place(face, point) - flat.place(face, side.normal);
            number(&mut outlines, definition.numbering, on_net);
            tiles.extend(outlines.into_iter().map(|outline| Tile { face, outline }));
        }
        let layer = |named: &NamedLayer| {
            Layer::new(solid.towards(named.towards), named.cut, &tiles, &normals)
        };
        Carving {
            layers: definition.layers.iter().map(layer).collect(),
            sheet: Unfolding::new(definition, &solid, definition.sheet),
            faces,
            tiles,
        }
    }
}

fn stickers_of(side: &Side, definition: &Definition, solid: &Solid) -> Vec<Polygon> {
    let mut parts = vec![side.outline.clone()];
    for layer in definition.layers {
        let Some(height) = layer.cut else { continue };
        let axis = solid.towards(layer.towards);
        parts = parts.into_iter().flat_map(|part| part.cut(axis, height)).collect();
    }
    parts
}

/// `on_net` places a point relative to the middle of its face.
fn number(outlines: &mut [Polygon], numbering: Numbering, on_net: impl Fn(Vec3) -> Vec2) {
    let whole = |value: f32| (value / (10.0 * HAIR)).round() as i32;
    let middle = |outline: &Polygon| on_net(outline.middle());
    match numbering {
        // Triangles of one row point up and down by turns, so their middles are not level.
        Numbering::Reading => outlines.sort_by(|first, second| {
            let level = |outline: &Polygon| {
                let heights = || outline.0.iter().map(|&corner| on_net(corner).y);
                heights().fold(f32::MAX, f32::min) + heights().fold(f32::MIN, f32::max)
            };
            let rise = whole(level(first) - level(second));
            rise.cmp(&0).then(middle(first).x.total_cmp(&middle(second).x))
        }),
        Numbering::Round => {
            let upright = outlines.iter().map(middle).filter(|point| point.x.abs() < HAIR);
            let first = upright.max_by_key(|point| whole(point.length())).unwrap_or(Vec2::NEG_Y);
            outlines.sort_by_key(|outline| {
                let is_centre = middle(outline).length() < HAIR;
                (!is_centre)
                    .then(|| whole((first.angle_to(middle(outline)) + HAIR).rem_euclid(TAU)))
            });
        }
    }
}

fn clockwise(axis: Vec3, order: Steps) -> Quat {
    Quat::from_axis_angle(axis, -TAU / order as f32)
}

impl Layer {
    fn new(axis: Vec3, cut: Option<Height>, tiles: &[Tile], normals: &[Vec3]) -> Layer {
        const HIGHEST_ORDER: Steps = 5;
        let keeps_shape = |&order: &Steps| {
            let turned = normals.iter().map(|&normal| clockwise(axis, order) * normal);
            turned.into_iter().all(|one| normals.iter().any(|other| one.distance(*other) < HAIR))
        };
        let order = (1..=HIGHEST_ORDER).rev().find(keeps_shape).unwrap_or(1);
        let middles: Vec<Vec3> = tiles.iter().map(|tile| tile.outline.middle()).collect();
        let mut layer = Layer { axis, cut, order, leads_to: Vec::new() };
        let destination = |&middle: &Vec3| {
            let to = if layer.holds(middle) { clockwise(axis, order) * middle } else { middle };
            let found = middles.iter().position(|other| other.distance(to) < 10.0 * HAIR);
            found.expect("a definition's cuts are as symmetric as its solid")
        };
        layer.leads_to = middles.iter().map(destination).collect();
        layer
    }

    pub fn holds(&self, point: Vec3) -> bool {
        self.cut.is_none_or(|cut| point.dot(self.axis) > cut)
    }
}
