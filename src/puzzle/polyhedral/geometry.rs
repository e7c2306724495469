//! Computes a polyhedral puzzle's stickers from its definition, and how each layer permutes them.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::ops::Range;
use std::sync::OnceLock;

use glam::{Quat, Vec2, Vec3};
use strum::VariantArray;

use super::definition::{Definition, Height, NamedLayer, Polyhedral, StickerOrder};
use super::net::{FaceIndex, Net, Polyhedron};
use super::polygon::{EPSILON, Polygon};
use crate::puzzle::Steps;

/// A sticker position, as an index into the printed state.
pub type StickerIndex = usize;

#[derive(Debug)]
pub struct Geometry {
    pub faces: Vec<FaceGeometry>,
    /// The stickers, face by face.
    pub stickers: Vec<StickerGeometry>,
    /// One entry for each layer of the definition, in the same order.
    pub layers: Vec<LayerGeometry>,
    /// The net as it is drawn on a WCA scramble sheet.
    pub net: Net,
}

#[derive(Debug)]
pub struct FaceGeometry {
    pub name: &'static str,
    pub normal: Vec3,
    pub outline: Polygon,
}

#[derive(Debug)]
pub struct StickerGeometry {
    pub face: FaceIndex,
    pub outline: Polygon,
}

#[derive(Debug)]
pub struct LayerGeometry {
    pub axis: Vec3,
    /// The part of the axis that the layer covers. An open end is `f32::MIN` or `f32::MAX`.
    pub heights: Range<Height>,
    /// The number of steps in a full turn.
    pub order: Steps,
    /// For each sticker position, where one clockwise step moves its sticker.
    pub destinations: Vec<StickerIndex>,
}

impl Polyhedral {
    /// Returns the puzzle's geometry, which is computed on first use.
    pub fn geometry(self) -> &'static Geometry {
        static CACHE: [OnceLock<Geometry>; Polyhedral::VARIANTS.len()] =
            [const { OnceLock::new() }; _];
        CACHE[self as usize].get_or_init(|| Geometry::new(self.definition()))
    }
}

impl Geometry {
    fn new(definition: &Definition) -> Geometry {
        let solid = Polyhedron((definition.solid)());
        let new_face = |&(name, normal)| FaceGeometry {
            name,
            normal,
            outline: Polygon::face_of(&solid, normal),
        };
        let faces: Vec<FaceGeometry> = solid.0.iter().map(new_face).collect();

        let flat = Net::flat(&definition.net, &solid);
        let mut stickers = Vec::new();
        for (face, geometry) in faces.iter().enumerate() {
            let mut outlines = cut_face(geometry, definition, &solid);
            let on_net = |point| flat.project(face, point) - flat.project(face, geometry.normal);
            sort_stickers(&mut outlines, definition.sticker_order, &on_net);
            stickers.extend(outlines.into_iter().map(|outline| StickerGeometry { face, outline }));
        }
        let layer = |named| LayerGeometry::new(named, &solid, &stickers);
        let layers = definition.layers.iter().map(layer).collect();
        let net = Net::new(&definition.net, &solid);
        Geometry { faces, stickers, layers, net }
    }

    /// Groups the stickers into pieces: those that no cut separates are one piece. Seeds depend on the order.
    pub fn pieces(&self) -> Vec<Vec<StickerIndex>> {
        let mut pieces: BTreeMap<Vec<bool>, Vec<StickerIndex>> = BTreeMap::new();
        for (index, sticker) in self.stickers.iter().enumerate() {
            let centre = sticker.outline.centre();
            let layers = self.layers.iter().map(|layer| layer.contains(centre));
            pieces.entry(layers.collect()).or_default().push(index);
        }
        pieces.into_values().collect()
    }
}

/// Cuts a face into its stickers.
fn cut_face(face: &FaceGeometry, definition: &Definition, solid: &Polyhedron) -> Vec<Polygon> {
    let mut parts = vec![face.outline.clone()];
    for layer in definition.layers {
        let Some(height) = layer.cut else { continue };
        let axis = solid.direction(layer.towards);
        parts = parts.into_iter().flat_map(|part| part.cut(axis, height)).collect();
    }
    parts
}

/// Sorts a face's stickers into printing order. `on_net` maps a point onto the net, relative to the face's centre.
fn sort_stickers(outlines: &mut [Polygon], order: StickerOrder, on_net: &dyn Fn(Vec3) -> Vec2) {
    let quantise = |value: f32| (value / (10.0 * EPSILON)).round() as i32;
    let centre = |outline: &Polygon| on_net(outline.centre());
    match order {
        // Triangles in a row point up and down alternately, so their centres are not level. Their bounding boxes are.
        StickerOrder::RowByRow => outlines.sort_by(|first, second| {
            let level = |outline: &Polygon| {
                let heights = || outline.0.iter().map(|&corner| on_net(corner).y);
                heights().fold(f32::MAX, f32::min) + heights().fold(f32::MIN, f32::max)
            };
            let rise = quantise(level(first) - level(second));
            rise.cmp(&0).then(centre(first).x.total_cmp(&centre(second).x))
        }),
        StickerOrder::RowsFromTip => {
            let corners = outlines.iter().flat_map(|outline| outline.0.iter().copied());
            let tip = corners.max_by_key(|corner| quantise(corner.z.abs())).unwrap_or_default();
            let upright = Vec2::from_angle(on_net(tip).angle_to(Vec2::NEG_Y));
            sort_stickers(outlines, StickerOrder::RowByRow, &|point| upright.rotate(on_net(point)));
        }
        StickerOrder::Clockwise => {
            let vertical = outlines.iter().map(centre).filter(|point| point.x.abs() < EPSILON);
            let first =
                vertical.max_by_key(|point| quantise(point.length())).unwrap_or(Vec2::NEG_Y);
            outlines.sort_by_key(|outline| {
                let point = centre(outline);
                let angle = (first.angle_to(point) + EPSILON).rem_euclid(TAU);
                (point.length() >= EPSILON).then(|| quantise(angle))
            });
        }
    }
}

fn clockwise(axis: Vec3, order: Steps) -> Quat {
    Quat::from_axis_angle(axis, -TAU / order as f32)
}

impl LayerGeometry {
    fn new(named: &NamedLayer, solid: &Polyhedron, stickers: &[StickerGeometry]) -> LayerGeometry {
        const HIGHEST_ORDER: Steps = 5;
        let axis = solid.direction(named.towards);
        let keeps_shape = |&order: &Steps| {
            let mut rotated = solid.normals().map(|normal| clockwise(axis, order) * normal);
            rotated.all(|normal| solid.normals().any(|other| normal.distance(other) < EPSILON))
        };
        let order = (1..=HIGHEST_ORDER).rev().find(keeps_shape).unwrap_or(1);
        let centres: Vec<Vec3> = stickers.iter().map(|sticker| sticker.outline.centre()).collect();
        let heights = named.cut.unwrap_or(f32::MIN)..named.upper_cut.unwrap_or(f32::MAX);
        let mut layer = LayerGeometry { axis, heights, order, destinations: Vec::new() };
        let destination = |&centre: &Vec3| {
            let to = if layer.contains(centre) { clockwise(axis, order) * centre } else { centre };
            let found = centres.iter().position(|other| other.distance(to) < 10.0 * EPSILON);
            found.expect("a definition's cuts are as symmetric as its solid")
        };
        layer.destinations = centres.iter().map(destination).collect();
        layer
    }

    pub fn contains(&self, point: Vec3) -> bool {
        self.heights.contains(&point.dot(self.axis))
    }
}
