//! The perspective projection from a puzzle's model space to a scene, and the lighting.

use glam::{Mat3, Vec2, Vec3};

use super::mesh::{Facet, Mesh};
use crate::cube::Face;
use crate::picture::camera::ViewOptions;
use crate::picture::geometry::centroid;
use crate::picture::palette::Brightness;
use crate::picture::scene::{Fraction, Length, Point, RenderTarget};
use crate::settings::CameraPreset;

/// A distance in radii of the puzzle.
type Radii = f32;

/// In view space and in radii: above, to the left and in front of the puzzle.
const LIGHT_POSITION: Vec3 = Vec3::new(-1.3, 1.7, 4.4);
/// The scale of a hidden face when it floats behind the puzzle.
pub const FLOAT_SCALE: Fraction = 0.8;
/// The frame normally fits the bounding sphere. Cells are scarce, so they zoom in, and clip a turning corner that
/// points straight up. A puzzle that is rounder than a cube fills the sphere, and gets no zoom.
const CELL_ZOOM: f32 = 1.07;

#[derive(Clone, Copy, Debug)]
pub struct Projection {
    pub(super) options: ViewOptions,
    pub(super) target: RenderTarget,
    view: Mat3,
    distance: Length,
    radius: Length,
    /// Scene units per model unit, at the puzzle's centre.
    pub scale: f32,
    /// The position of the puzzle's centre in the scene.
    centre: Point,
    /// The size of the scene.
    pub size: Vec2,
}

fn camera_distance(preset: CameraPreset, target: RenderTarget) -> Radii {
    match (preset, target) {
        // Close enough that the camera sees past both sides of the puzzle.
        (CameraPreset::Front, _) => 4.0,
        (CameraPreset::Corner, RenderTarget::Pixels) => 5.5,
        // Nearly orthographic, so that vertical edges stay vertical and run down one column of cells.
        (CameraPreset::Corner, RenderTarget::Cells) => 1000.0,
    }
}

impl Projection {
    /// The projection that shows the puzzle as large as `room` allows.
    pub fn fit(mesh: &Mesh, options: ViewOptions, target: RenderTarget, room: Vec2) -> Projection {
        let radius = mesh.radius();
        let radii = camera_distance(options.camera.preset, target);
        let view = options.camera.view_matrix();
        let (distance, centre, size) = (radius * radii, Vec2::ZERO, Vec2::ZERO);
        let unit = Projection { options, target, view, distance, radius, scale: 1.0, centre, size };
        let is_angular = mesh.facets.len() <= Face::ALL.len();
        let zoom = if target.is_cells() && is_angular { CELL_ZOOM } else { 1.0 };
        let mut max = Vec2::splat(distance / (radii * radii - 1.0).sqrt() / zoom);
        let mut min = -max;
        for facet in mesh.facets.iter().filter(|_| options.hidden_faces.is_on()) {
            // A facet that is coming into view counts less and less, or the framing would jump.
            let hidden =
                (-unit.facing(centroid(&facet.corners), facet.normal) / 0.1).clamp(0.0, 1.0);
            for &corner in &facet.corners {
                let projected = unit.project(unit.float_point(corner, facet)) * hidden;
                min = min.min(projected);
                max = max.max(projected);
            }
        }
        let scale = (room / (max - min)).min_element();
        let framed = Projection { scale, centre: -min * scale, size: (max - min) * scale, ..unit };
        framed.rotate(Mat3::from_rotation_y(options.spin.to_radians()))
    }

    /// The projection for a part of the mesh that is rotated by `rotation`.
    pub fn rotate(self, rotation: Mat3) -> Projection {
        Projection { view: self.view * rotation, ..self }
    }

    pub fn eye(self) -> Vec3 {
        self.view.transpose() * Vec3::Z * self.distance
    }

    pub fn project(self, point: Vec3) -> Point {
        let in_view = self.view * point;
        let offset = Vec2::new(in_view.x, -in_view.y) * self.scale * self.distance;
        self.centre + offset / (self.distance - in_view.z)
    }

    /// Projects a vector that starts at `point`. Only a short piece is projected and then scaled up, to get the
    /// tangent.
    pub fn project_delta(self, point: Vec3, vector: Vec3) -> Vec2 {
        const SHORT: Fraction = 0.05;
        (self.project(point + vector * SHORT) - self.project(point)) / SHORT
    }

    /// The cosine between a plane's normal and the direction to the eye: 1 head on, and negative from behind.
    pub fn facing(self, point: Vec3, normal: Vec3) -> f32 {
        (self.eye() - point).normalize().dot(normal)
    }

    /// From 0 for a plane that is vertical in view space, to 1 for one that is horizontal.
    pub fn flatness(self, normal: Vec3) -> Fraction {
        (self.view * normal).y.powi(2)
    }

    /// Diffuse lighting. The light is close by, so that the brightness falls off across a face.
    pub fn brightness(self, point: Vec3, normal: Vec3) -> Brightness {
        let to_light = (LIGHT_POSITION * self.radius - self.view * point * 1.6).normalize();
        0.28 + 0.95 * to_light.dot(self.view * normal)
    }

    /// Moves a point of a hidden facet to where it floats. A facet that points away from the eye floats further out,
    /// since it has to clear the body and perspective draws it back in.
    pub fn float_point(self, point: Vec3, facet: &Facet) -> Vec3 {
        let away = (self.view * facet.normal).z.max(-0.75);
        let height: Radii = (0.7 + 2.2 * away * away) * (0.72 + 1.5 * self.radius / self.distance);
        centroid(&facet.corners).lerp(point, FLOAT_SCALE) + facet.normal * height * self.radius
    }
}
