//! The mesh of a twisty puzzle: a convex polyhedron centred on the origin, with tiles on its facets.

use std::ops::Range;

use glam::{Mat3, Vec2, Vec3};

use crate::picture::geometry::{EPSILON, centroid, with_neighbours};
use crate::picture::scene::Length;

pub type Radians = f32;

#[derive(Debug)]
pub struct Mesh {
    pub facets: Vec<Facet>,
    pub tiles: Vec<Tile>,
}

/// A flat side of the polyhedron.
#[derive(Debug)]
pub struct Facet {
    pub name: String,
    pub corners: Vec<Vec3>,
    pub normal: Vec3,
    /// The direction in which text runs on the facet.
    pub right: Vec3,
}

/// A sticker with its share of the plastic around it.
#[derive(Debug)]
pub struct Tile {
    pub facet: usize,
    pub corners: Vec<Vec3>,
}

/// The layers between two heights along an axis, rotated anticlockwise as seen from the tip of the axis.
#[derive(Clone, Debug)]
pub struct LayerRotation {
    pub axis: Vec3,
    pub heights: Range<Length>,
    pub angle: Radians,
}

/// A slice of the mesh between two parallel planes, which moves as one piece.
pub struct Slab {
    pub axis: Vec3,
    pub heights: Range<Length>,
    pub rotation: Mat3,
}

impl Mesh {
    /// The radius of the bounding sphere.
    pub fn radius(&self) -> Length {
        self.corners().map(Vec3::length).fold(0.0, f32::max)
    }

    /// The width of the narrowest tile.
    pub fn tile_width(&self) -> Length {
        self.tiles.iter().map(Tile::width).fold(f32::MAX, f32::min)
    }

    pub fn corners(&self) -> impl Iterator<Item = Vec3> {
        self.facets.iter().flat_map(|facet| facet.corners.iter().copied())
    }

    /// Whether a point of the surface lies where two facets meet.
    pub fn is_on_edge(&self, point: Vec3) -> bool {
        let contains_point = |facet: &&Facet| facet.normal.dot(facet.corners[0] - point) < EPSILON;
        self.facets.iter().filter(contains_point).count() > 1
    }

    /// The corners of the cross-section at a height along an axis, in no particular order.
    pub fn cross_section(&self, axis: Vec3, height: Length) -> impl Iterator<Item = Vec3> {
        self.facets.iter().flat_map(move |facet| facet.crossings(axis, height))
    }

    /// Splits the mesh at the rotating layers. The slabs come farthest from the eye first, and as the cuts are
    /// parallel, painting them in that order hides the right surfaces.
    pub fn slabs(&self, rotation: Option<&LayerRotation>, eye: Vec3) -> Vec<Slab> {
        let Some(LayerRotation { axis, heights, angle }) = rotation.cloned() else {
            let heights = f32::MIN..f32::MAX;
            return vec![Slab { axis: Vec3::Y, heights, rotation: Mat3::IDENTITY }];
        };
        let mut slabs = vec![
            Slab { axis, heights: f32::MIN..heights.start, rotation: Mat3::IDENTITY },
            Slab { axis, heights: heights.end..f32::MAX, rotation: Mat3::IDENTITY },
            Slab { axis, heights, rotation: Mat3::from_axis_angle(axis, angle) },
        ];
        let levels = || self.corners().map(|corner| corner.dot(axis));
        let solid = levels().fold(0.0, f32::min) + EPSILON..levels().fold(0.0, f32::max) - EPSILON;
        slabs.retain(|slab| slab.heights.start < solid.end && slab.heights.end > solid.start);
        let level = eye.dot(axis);
        let distance =
            |slab: &Slab| (level - level.clamp(slab.heights.start, slab.heights.end)).abs();
        slabs.sort_by(|a, b| distance(b).total_cmp(&distance(a)));
        slabs
    }
}

impl Facet {
    /// The points where the facet's edges cross a height along an axis.
    pub fn crossings(&self, axis: Vec3, height: Length) -> impl Iterator<Item = Vec3> {
        with_neighbours(&self.corners).filter_map(move |[_, from, to]| {
            let [start, end] = [from, to].map(|point| point.dot(axis) - height);
            let crosses = start.min(end) < -EPSILON && start.max(end) > EPSILON;
            crosses.then(|| from.lerp(to, start / (start - end)))
        })
    }

    /// The mapping that `arrow::draw` needs, onto the band where the layer crosses this facet. `None` if it does not.
    pub fn arrow_track(&self, rotation: &LayerRotation) -> Option<impl Fn(Vec2) -> Vec3 + use<>> {
        let LayerRotation { axis, heights, angle } = rotation;
        let ends: Vec<Vec3> = self.crossings(*axis, heights.start.midpoint(heights.end)).collect();
        let [mut from, mut to] = ends[..] else { return None };
        if axis.cross(self.normal).dot(to - from) * angle < 0.0 {
            std::mem::swap(&mut from, &mut to);
        }
        let across = self.normal.cross(to - from).normalize() * (heights.end - heights.start);
        Some(move |point: Vec2| from.lerp(to, point.x) + across * point.y)
    }

    pub fn down(&self) -> Vec3 {
        self.right.cross(self.normal)
    }
}

impl Tile {
    pub fn centre(&self) -> Vec3 {
        centroid(&self.corners)
    }

    /// The diameter of the largest circle around the tile's centre that fits inside the tile.
    pub fn width(&self) -> Length {
        let centre = self.centre();
        let to_edge = |[_, from, to]: [Vec3; 3]| (centre - from).reject_from(to - from).length();
        2.0 * with_neighbours(&self.corners).map(to_edge).fold(f32::MAX, f32::min)
    }
}

impl Slab {
    pub fn contains(&self, point: Vec3) -> bool {
        (self.heights.start - EPSILON..self.heights.end + EPSILON).contains(&point.dot(self.axis))
    }
}
