//! Sticker positions in 3D, from which the moves of every cube size are derived.
//!
//! x points right, y up and z at the viewer. A piece is two units wide, so all sticker centres have whole coordinates.

use std::sync::OnceLock;

use glam::{IVec2, IVec3};

use super::{Depth, Face, Move, Size};

/// A sticker position, as an index into the facelet string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sticker(pub u16);

/// A face's outward normal, and the directions in which its columns and rows run on the net.
#[derive(Clone, Copy)]
pub struct FaceFrame {
    pub normal: IVec3,
    pub right: IVec3,
    pub down: IVec3,
}

pub const fn face_frame(face: Face) -> FaceFrame {
    let (normal, right, down) = match face {
        Face::U => (IVec3::Y, IVec3::X, IVec3::Z),
        Face::R => (IVec3::X, IVec3::NEG_Z, IVec3::NEG_Y),
        Face::F => (IVec3::Z, IVec3::X, IVec3::NEG_Y),
        Face::D => (IVec3::NEG_Y, IVec3::X, IVec3::NEG_Z),
        Face::L => (IVec3::NEG_X, IVec3::Z, IVec3::NEG_Y),
        Face::B => (IVec3::NEG_Z, IVec3::NEG_X, IVec3::NEG_Y),
    };
    FaceFrame { normal, right, down }
}

/// Returns the face's column and row on the net.
pub fn net_position(face: Face) -> IVec2 {
    [(1, 0), (2, 1), (1, 1), (1, 2), (0, 1), (3, 1)][face.index()].into()
}

/// Rotates a point a quarter turn clockwise, as seen from `face`.
pub fn rotate_point(point: IVec3, face: Face) -> IVec3 {
    let axis = face_frame(face).normal;
    axis * axis.dot(point) - axis.cross(point)
}

/// Returns the face whose normal is closest to `direction`.
pub fn face_towards(direction: IVec3) -> Face {
    Face::ALL
        .into_iter()
        .max_by_key(|&face| face_frame(face).normal.dot(direction))
        .unwrap_or(Face::U)
}

/// Returns where `face` ends up after a clockwise quarter rotation about `axis`.
pub fn rotate_face(face: Face, axis: Face) -> Face {
    face_towards(rotate_point(face_frame(face).normal, axis))
}

impl Sticker {
    pub fn at(size: Size, face: Face, row: u8, column: u8) -> Sticker {
        let side = u16::from(size.layers());
        Sticker((face.index() as u16 * side + u16::from(row)) * side + u16::from(column))
    }

    /// Returns the sticker of `face` that lies over `point`.
    pub fn at_point(size: Size, face: Face, point: IVec3) -> Sticker {
        let FaceFrame { right, down, .. } = face_frame(face);
        let cell = |axis: IVec3| ((point.dot(axis) + i32::from(size.layers()) - 1) / 2) as u8;
        Sticker::at(size, face, cell(down), cell(right))
    }

    pub fn all(size: Size) -> impl Iterator<Item = Sticker> {
        (0..6 * size.stickers_per_face() as u16).map(Sticker)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn face(self, size: Size) -> Face {
        Face::ALL[self.index() / size.stickers_per_face()]
    }

    pub fn centre(self, size: Size) -> IVec3 {
        let side = i32::from(size.layers());
        let on_face = i32::from(self.0) % (side * side);
        let FaceFrame { normal, right, down } = face_frame(self.face(size));
        let offset = |cell: i32| 2 * cell - (side - 1);
        normal * side + right * offset(on_face % side) + down * offset(on_face / side)
    }

    /// Returns the centre of the piece that has this sticker, which is the same for all of that piece's stickers.
    #[cfg(feature = "app")]
    pub(crate) fn piece_centre(self, size: Size) -> IVec3 {
        self.centre(size) - face_frame(self.face(size)).normal
    }

    /// Returns the sticker's column and row on the net.
    #[cfg(feature = "app")]
    pub(crate) fn net_cell(self, size: Size) -> IVec2 {
        let side = i32::from(size.layers());
        let on_face = i32::from(self.0) % (side * side);
        side * net_position(self.face(size)) + IVec2::new(on_face % side, on_face / side)
    }

    /// Returns the layer that holds this sticker, counted from `face`.
    pub fn depth(self, size: Size, face: Face) -> Depth {
        let outermost = i32::from(size.layers()) - 1;
        let height = self.centre(size).dot(face_frame(face).normal);
        ((outermost - height.clamp(-outermost, outermost)) / 2) as Depth
    }

    pub fn is_moved_by(self, size: Size, turn: Move) -> bool {
        turn.depths(size).contains(&self.depth(size, turn.face))
    }

    /// Returns where this sticker ends up after a clockwise quarter rotation about `face`.
    fn rotated(self, size: Size, face: Face) -> Sticker {
        Sticker::at_point(
            size,
            rotate_face(self.face(size), face),
            rotate_point(self.centre(size), face),
        )
    }
}

/// A 4-cycle of stickers: a clockwise quarter turn moves each to the next.
type Cycle = [Sticker; 4];

/// Returns the 4-cycles of one layer. They are computed on first use.
fn cycles(size: Size, face: Face, depth: Depth) -> &'static [Cycle] {
    const MAX_LAYERS: usize = Size::MAX.layers() as usize;
    static CYCLES: [[[OnceLock<Vec<Cycle>>; MAX_LAYERS]; 6]; MAX_LAYERS + 1] =
        [const { [const { [const { OnceLock::new() }; _] }; _] }; _];

    CYCLES[usize::from(size.layers())][face.index()][usize::from(depth)].get_or_init(|| {
        let next = |sticker: Sticker| sticker.rotated(size, face);
        Sticker::all(size)
            .filter(|sticker| sticker.depth(size, face) == depth)
            .map(|first| [first, next(first), next(next(first)), next(next(next(first)))])
            .filter(|cycle| cycle[1..].iter().all(|other| cycle[0] < *other))
            .collect()
    })
}

/// Applies a move to `values`, which has one entry for each sticker, in facelet order.
pub fn permute<T: Copy>(values: &mut [T], size: Size, turn: Move) {
    let quarters = turn.amount as usize;
    for depth in turn.depths(size) {
        for cycle in cycles(size, turn.face, depth) {
            let before = cycle.map(|sticker| values[sticker.index()]);
            for (from, value) in before.into_iter().enumerate() {
                values[cycle[(from + quarters) % 4].index()] = value;
            }
        }
    }
}
