//! Lays a solid's faces out on paper.

use glam::{Affine3A, Quat, Vec2, Vec3};

use super::definition::{Definition, FaceNames};

/// A face's place in its solid's list.
pub type FaceIndex = usize;

/// The faces of a solid, each with its name and its outward direction.
pub struct Solid(pub Vec<(&'static str, Vec3)>);

impl Solid {
    fn index(&self, name: &str) -> FaceIndex {
        self.0.iter().position(|(own, _)| *own == name).expect("a definition names its own faces")
    }

    /// The direction of the corner or edge where these faces meet, or of one face.
    pub fn towards(&self, names: FaceNames) -> Vec3 {
        names.split(' ').map(|name| self.0[self.index(name)].1).sum::<Vec3>().normalize()
    }
}

/// Where each face's points come to lie. x runs right and y down.
#[derive(Debug)]
pub struct Unfolding {
    faces: Vec<Affine3A>,
    right: Vec3,
    down: Vec3,
}

impl Unfolding {
    /// The `folded` faces stay as they are, and each other one opens into the plane of the one that it hangs on.
    pub fn new(definition: &Definition, solid: &Solid, folded: FaceNames) -> Unfolding {
        let mut faces = vec![Affine3A::IDENTITY; solid.0.len()];
        for &(face, parent) in definition.net {
            if folded.split(' ').any(|name| name == face) {
                continue;
            }
            let [own, other] = [face, parent].map(|name| solid.towards(name));
            let on_hinge = (own + other) / (1.0 + own.dot(other));
            let opening = Affine3A::from_translation(on_hinge)
                * Affine3A::from_quat(Quat::from_rotation_arc(own, other))
                * Affine3A::from_translation(-on_hinge);
            faces[solid.index(face)] = faces[solid.index(parent)] * opening;
        }
        let eye = solid.towards(folded);
        let down = solid.towards(definition.below).reject_from(eye).normalize();
        Unfolding { faces, right: eye.cross(down), down }
    }

    pub fn place(&self, face: FaceIndex, point: Vec3) -> Vec2 {
        let opened = self.faces[face].transform_point3(point);
        Vec2::new(opened.dot(self.right), opened.dot(self.down))
    }
}
