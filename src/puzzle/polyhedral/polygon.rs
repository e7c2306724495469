//! Convex polygons in 3D, and how to cut them with planes.

use glam::Vec3;

use super::definition::Height;
use super::net::Polyhedron;

/// Points closer together than this count as equal.
pub const EPSILON: f32 = 1e-3;

/// A polygon's corners, clockwise as seen from outside the puzzle.
#[derive(Clone, Debug)]
pub struct Polygon(pub Vec<Vec3>);

impl Polygon {
    /// Builds a face of a solid, by clipping a large square with the planes of all the faces.
    pub fn face_of(solid: &Polyhedron, normal: Vec3) -> Polygon {
        const HALF_WIDTH: f32 = 8.0;
        let right = normal.any_orthonormal_vector() * HALF_WIDTH;
        let down = right.cross(normal);
        let square = [-right - down, right - down, right + down, down - right];
        let plane = Polygon(square.map(|corner| normal + corner).into());
        solid.normals().fold(plane, |face, other| face.clip(-other, -1.0))
    }

    pub fn centre(&self) -> Vec3 {
        self.0.iter().sum::<Vec3>() / self.0.len() as f32
    }

    /// Returns the two parts on either side of a plane, or the whole polygon if the plane misses it.
    pub fn cut(self, axis: Vec3, height: Height) -> Vec<Polygon> {
        let reaches =
            |side: f32| self.0.iter().any(|corner| side * (corner.dot(axis) - height) > EPSILON);
        if reaches(1.0) && reaches(-1.0) {
            vec![self.clip(axis, height), self.clip(-axis, -height)]
        } else {
            vec![self]
        }
    }

    /// Returns the part of the polygon that lies above a plane (Sutherland-Hodgman clipping).
    fn clip(&self, axis: Vec3, height: Height) -> Polygon {
        let mut kept = Vec::new();
        for (&from, &to) in self.0.iter().zip(self.0.iter().cycle().skip(1)) {
            let [start, end] = [from, to].map(|corner| corner.dot(axis) - height);
            if start > -EPSILON {
                kept.push(from);
            }
            if start.min(end) < -EPSILON && start.max(end) > EPSILON {
                kept.push(from.lerp(to, start / (start - end)));
            }
        }
        Polygon(kept)
    }
}
