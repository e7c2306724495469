//! Lays a solid's faces out flat, as a scramble sheet does.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec2, Vec3};

use super::definition::{FaceNames, NetLayout, Unfolding};

/// An index into a solid's faces.
pub type FaceIndex = usize;

/// The faces of a solid, each with its name and outward normal.
pub struct Polyhedron(pub Vec<(&'static str, Vec3)>);

impl Polyhedron {
    fn index(&self, name: &str) -> FaceIndex {
        self.0.iter().position(|(face, _)| *face == name).expect("a definition names its own faces")
    }

    pub fn normals(&self) -> impl Iterator<Item = Vec3> {
        self.0.iter().map(|(_, normal)| *normal)
    }

    /// Returns the direction of one face, or of the edge or corner where several faces meet.
    pub fn direction(&self, names: FaceNames) -> Vec3 {
        names.split(' ').map(|name| self.0[self.index(name)].1).sum::<Vec3>().normalize()
    }
}

/// A mapping from the surface of a solid to 2D. x runs right and y down.
#[derive(Debug)]
pub struct Net {
    faces: Vec<Affine3A>,
    right: Vec3,
    down: Vec3,
}

impl Net {
    pub fn new(layout: &NetLayout, solid: &Polyhedron) -> Net {
        match layout {
            NetLayout::Unfolded(unfolding) => Net::unfolded(*unfolding, solid),
            NetLayout::FrontAndBack => Net::front_and_back(solid),
        }
    }

    /// As [`Net::new`], but it leaves no face folded.
    pub fn flat(layout: &NetLayout, solid: &Polyhedron) -> Net {
        match *layout {
            NetLayout::Unfolded(unfolding) => {
                Net::unfolded(Unfolding { folded_faces: unfolding.hinges[0].1, ..unfolding }, solid)
            }
            NetLayout::FrontAndBack => Net::front_and_back(solid),
        }
    }

    fn front_and_back(solid: &Polyhedron) -> Net {
        /// An octahedron is 2.45 wide, so this leaves a gap between the two views.
        const SPACING: f32 = 2.6;
        let behind =
            Affine3A::from_rotation_translation(Quat::from_rotation_y(PI), Vec3::X * SPACING);
        let place = |normal: Vec3| if normal.z > 0.0 { Affine3A::IDENTITY } else { behind };
        Net { faces: solid.normals().map(place).collect(), right: Vec3::X, down: Vec3::NEG_Y }
    }

    /// The folded faces stay where they are. Every other face swings into the plane of the face it is attached to.
    fn unfolded(
        Unfolding { hinges, below, folded_faces: folded }: Unfolding,
        solid: &Polyhedron,
    ) -> Net {
        let mut faces = vec![Affine3A::IDENTITY; solid.0.len()];
        for &(face, parent) in hinges {
            if folded.split(' ').any(|name| name == face) {
                continue;
            }
            let [normal, parent_normal] = [face, parent].map(|name| solid.direction(name));
            let on_hinge = (normal + parent_normal) / (1.0 + normal.dot(parent_normal));
            let unfold = Affine3A::from_translation(on_hinge)
                * Affine3A::from_quat(Quat::from_rotation_arc(normal, parent_normal))
                * Affine3A::from_translation(-on_hinge);
            faces[solid.index(face)] = faces[solid.index(parent)] * unfold;
        }
        let eye = solid.direction(folded);
        let down = solid.direction(below).reject_from(eye).normalize();
        Net { faces, right: eye.cross(down), down }
    }

    pub fn project(&self, face: FaceIndex, point: Vec3) -> Vec2 {
        let unfolded = self.faces[face].transform_point3(point);
        Vec2::new(unfolded.dot(self.right), unfolded.dot(self.down))
    }
}
