//! From a puzzle's space to a scene.

use glam::{Mat3, Vec2, Vec3};

use super::mesh::{Facet, Form};
use crate::cube::Face;
use crate::picture::camera::Staging;
use crate::picture::geometry::centroid;
use crate::picture::palette::Light;
use crate::picture::scene::{Grain, Length, Point, Share};
use crate::settings::Stance;

/// A distance in radii of the puzzle.
type Radii = f32;

/// Above, to the left and in front.
const LAMP: Vec3 = Vec3::new(-1.3, 1.7, 4.4);
/// The size of a hidden face where it floats.
pub const FLOAT_SCALE: Share = 0.8;
/// Cells are too few to keep room for the moment when a turning corner points straight up.
/// A rounder puzzle than a cube has no such room to spare.
const CELL_ZOOM: f32 = 1.07;

#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub(super) staging: Staging,
    pub(super) grain: Grain,
    view: Mat3,
    distance: Length,
    radius: Length,
    /// Scene units to one of the puzzle's, at the puzzle's centre.
    pub scale: f32,
    /// Where that centre is in the scene.
    centre: Point,
    /// Of the scene.
    pub size: Vec2,
}

fn distance(stance: Stance, grain: Grain) -> Radii {
    match (stance, grain) {
        // Near enough to see past both sides.
        (Stance::Front, _) => 4.0,
        (Stance::Corner, Grain::Pixels) => 5.5,
        // So far that upright edges stay upright, and run down one column of cells.
        (Stance::Corner, Grain::Cells) => 1000.0,
    }
}

impl Lens {
    /// The one that shows the puzzle as large as `room` allows.
    pub fn fitting(form: &Form, staging: Staging, grain: Grain, room: Vec2) -> Lens {
        let radius = form.radius();
        let radii = distance(staging.camera.stance, grain);
        let view = staging.camera.view();
        let (distance, centre, size) = (radius * radii, Vec2::ZERO, Vec2::ZERO);
        let unit = Lens { staging, grain, view, distance, radius, scale: 1.0, centre, size };
        let is_angular = form.facets.len() <= Face::ALL.len();
        let zoom = if grain.is_cells() && is_angular { CELL_ZOOM } else { 1.0 };
        let mut high = Vec2::splat(distance / (radii * radii - 1.0).sqrt() / zoom);
        let mut low = -high;
        for facet in form.facets.iter().filter(|_| staging.hidden_faces.is_on()) {
            // A facet that is coming into view counts less and less, or the picture would jump.
            let hidden =
                (-unit.facing(centroid(&facet.corners), facet.normal) / 0.1).clamp(0.0, 1.0);
            for &corner in &facet.corners {
                let reach = unit.project(unit.floated(corner, facet)) * hidden;
                low = low.min(reach);
                high = high.max(reach);
            }
        }
        let scale = (room / (high - low)).min_element();
        let framed = Lens { scale, centre: -low * scale, size: (high - low) * scale, ..unit };
        framed.after(Mat3::from_rotation_y(staging.spin.to_radians()))
    }

    /// For what has been turned so.
    pub fn after(self, rotation: Mat3) -> Lens {
        Lens { view: self.view * rotation, ..self }
    }

    pub fn eye(self) -> Vec3 {
        self.view.transpose() * Vec3::Z * self.distance
    }

    pub fn project(self, point: Vec3) -> Point {
        let seen = self.view * point;
        let offset = Vec2::new(seen.x, -seen.y) * self.scale * self.distance;
        self.centre + offset / (self.distance - seen.z)
    }

    /// How a short step from a point looks, scaled up to the whole of `step`.
    pub fn along(self, point: Vec3, step: Vec3) -> Vec2 {
        const SHORT: Share = 0.05;
        (self.project(point + step * SHORT) - self.project(point)) / SHORT
    }

    /// From 1 for a plane that is seen head on, to less than 0 for its back.
    pub fn facing(self, point: Vec3, normal: Vec3) -> f32 {
        (self.eye() - point).normalize().dot(normal)
    }

    /// From 0 for a plane that stands upright in the scene, to 1 for one that lies flat.
    pub fn recline(self, normal: Vec3) -> Share {
        (self.view * normal).y.powi(2)
    }

    /// The lamp is near, so that light falls off across a face.
    pub fn light(self, point: Vec3, normal: Vec3) -> Light {
        let toward_lamp = (LAMP * self.radius - self.view * point * 1.6).normalize();
        0.28 + 0.95 * toward_lamp.dot(self.view * normal)
    }

    /// Where a point of a hidden facet is shown. One that faces away has further to go to clear the body,
    /// and perspective draws it back in.
    pub fn floated(self, point: Vec3, facet: &Facet) -> Vec3 {
        let away = (self.view * facet.normal).z.max(-0.75);
        let height: Radii = (0.7 + 2.2 * away * away) * (0.72 + 1.5 * self.radius / self.distance);
        centroid(&facet.corners).lerp(point, FLOAT_SCALE) + facet.normal * height * self.radius
    }
}
