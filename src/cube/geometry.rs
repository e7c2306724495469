//! Where stickers are in space. Every move of every size is derived from this.
//!
//! x points right, y up and z at the viewer. A piece is two units wide, so all centres are integers.

use std::sync::OnceLock;

use glam::{IVec2, IVec3};

use super::{Depth, Face, Move, Size};

/// A place on the cube: an index into the facelet string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sticker(pub u16);

/// A face's outward direction, and the directions in which its columns and rows run on the net.
#[derive(Clone, Copy)]
pub struct FaceFrame {
    pub normal: IVec3,
    pub right: IVec3,
    pub down: IVec3,
}

pub const fn frame(face: Face) -> FaceFrame {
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

/// A face's column and row on the net.
pub fn net_place(face: Face) -> IVec2 {
    [(1, 0), (2, 1), (1, 1), (1, 2), (0, 1), (3, 1)][face.index()].into()
}

/// A point after a clockwise quarter turn, seen from `face`.
pub fn turned(point: IVec3, face: Face) -> IVec3 {
    let axis = frame(face).normal;
    axis * axis.dot(point) - axis.cross(point)
}

/// The face that points this way.
pub fn facing(direction: IVec3) -> Face {
    Face::ALL.into_iter().max_by_key(|&face| frame(face).normal.dot(direction)).unwrap_or(Face::U)
}

/// Where a clockwise quarter rotation about `axis` carries a face.
pub fn turned_face(face: Face, axis: Face) -> Face {
    facing(turned(frame(face).normal, axis))
}

impl Sticker {
    pub fn at(size: Size, face: Face, row: u8, column: u8) -> Sticker {
        let side = u16::from(size.layers());
        Sticker((face.index() as u16 * side + u16::from(row)) * side + u16::from(column))
    }

    /// The sticker of a face that lies over a point.
    pub fn at_point(size: Size, face: Face, point: IVec3) -> Sticker {
        let FaceFrame { right, down, .. } = frame(face);
        let line = |along: IVec3| ((point.dot(along) + i32::from(size.layers()) - 1) / 2) as u8;
        Sticker::at(size, face, line(down), line(right))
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
        let within = i32::from(self.0) % (side * side);
        let FaceFrame { normal, right, down } = frame(self.face(size));
        let offset = |line: i32| 2 * line - (side - 1);
        normal * side + right * offset(within % side) + down * offset(within / side)
    }

    /// The layer that holds this sticker, counted from `face`.
    pub fn depth(self, size: Size, face: Face) -> Depth {
        let reach = i32::from(size.layers()) - 1;
        let height = self.centre(size).dot(frame(face).normal);
        ((reach - height.clamp(-reach, reach)) / 2) as Depth
    }

    pub fn is_moved_by(self, size: Size, turn: Move) -> bool {
        turn.depths(size).contains(&self.depth(size, turn.face))
    }

    /// Where a clockwise quarter rotation about `face` carries this sticker.
    fn turned(self, size: Size, face: Face) -> Sticker {
        Sticker::at_point(size, turned_face(self.face(size), face), turned(self.centre(size), face))
    }
}

/// Four stickers, each of which a clockwise quarter turn carries to the next.
pub(super) type Cycle = [Sticker; 4];

/// The cycles of one layer, worked out on first use.
pub(super) fn cycles(size: Size, face: Face, depth: Depth) -> &'static [Cycle] {
    const MOST: usize = Size::MAX.layers() as usize;
    type ByDepth = [OnceLock<Vec<Cycle>>; MOST];
    static CYCLES: [[ByDepth; 6]; MOST + 1] =
        [const { [const { [const { OnceLock::new() }; MOST] }; 6] }; MOST + 1];

    CYCLES[usize::from(size.layers())][face.index()][usize::from(depth)].get_or_init(|| {
        let next = |sticker: Sticker| sticker.turned(size, face);
        Sticker::all(size)
            .filter(|sticker| sticker.depth(size, face) == depth)
            .map(|first| [first, next(first), next(next(first)), next(next(next(first)))])
            .filter(|cycle| cycle[1..].iter().all(|other| cycle[0] < *other))
            .collect()
    })
}

/// Carries one value a sticker, in facelet order, through a move.
pub fn permute<T: Copy>(values: &mut [T], size: Size, turn: Move) {
    let steps = turn.amount as usize;
    for depth in turn.depths(size) {
        for cycle in cycles(size, turn.face, depth) {
            let before = cycle.map(|sticker| values[sticker.index()]);
            for (from, value) in before.into_iter().enumerate() {
                values[cycle[(from + steps) % 4].index()] = value;
            }
        }
    }
}
