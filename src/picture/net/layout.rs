//! The positions of the faces and stickers in a cube's net.

use glam::IVec2;

use crate::cube::geometry::net_position;
use crate::cube::{Face, Size, Sticker};
use crate::picture::scene::RenderTarget;
use crate::settings::Switch;

/// When drawing in cells, one unit is a cell's width, or half its height.
pub type Units = i32;

/// The height of a line of text.
const LINE: Units = 2;
/// In pixels, a face is easy to read from this many columns, plus one for every two layers.
const LEGIBLE_FACE_COLUMNS: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arrangement {
    Cross,
    /// Three faces by two, used when the cross does not fit.
    Grid,
}

#[derive(Clone, Copy, Debug)]
pub struct NetLayout {
    pub(super) size: Size,
    pub(super) target: RenderTarget,
    arrangement: Arrangement,
    /// The side of a sticker.
    pub(super) sticker: Units,
    pub(super) gap: Units,
    /// The plastic around each face.
    rim: Units,
    /// The space between faces, where their names go.
    pub(super) gutter: Units,
}

impl NetLayout {
    /// A layout that can be scaled freely.
    pub fn for_pixels(size: Size) -> NetLayout {
        NetLayout {
            size,
            target: RenderTarget::Pixels,
            arrangement: Arrangement::Cross,
            sticker: 20,
            gap: 2,
            rim: 2,
            gutter: 2 + 4 * Units::from(size.layers()),
        }
    }

    /// The largest layout that fits `room`. As room runs out, the rim is dropped, then the gaps, then the cross shape.
    pub fn for_cells(size: Size, lettering: Switch, room: IVec2) -> Option<NetLayout> {
        let base =
            NetLayout { target: RenderTarget::Cells, gutter: LINE, ..NetLayout::for_pixels(size) };
        let cross = move |sticker, gap, rim| NetLayout { sticker, gap, rim, ..base };
        // A sticker with a letter must cover whole cells.
        let (step, smallest_gapped) = if lettering.is_on() { (LINE, 4) } else { (1, 2) };
        let sides = || (1..=room.y / (3 * step)).rev().map(move |steps| steps * step);
        let gapped = sides().filter(|&side| side >= smallest_gapped).flat_map(|side| {
            let gap = (side / 8 / step).max(1) * step;
            // Without a rim, large stickers would hide where one face ends and the next begins.
            let rims = if side == smallest_gapped { vec![gap, 0] } else { vec![gap] };
            rims.into_iter().map(move |rim| cross(side, gap, rim))
        });
        let tight = sides().map(|side| cross(side, 0, 0));
        let grid = [NetLayout { arrangement: Arrangement::Grid, ..cross(step, 0, 0) }];
        gapped.chain(tight).chain(grid).find(|layout| layout.extent().cmple(room).all())
    }

    /// In cells, a net is legible if it has gaps, or is a big cube's cross with stickers at least one row tall.
    pub fn is_legible(self, columns: u16) -> bool {
        if self.target.is_pixels() {
            return columns / 4 >= LEGIBLE_FACE_COLUMNS + u16::from(self.size.layers() / 2);
        }
        self.gap > 0 || self.size > Size::THREE && self.sticker >= LINE && self.is_cross()
    }

    pub fn is_cross(self) -> bool {
        self.arrangement == Arrangement::Cross
    }

    pub fn extent(self) -> IVec2 {
        let faces = match self.arrangement {
            Arrangement::Cross => self.face_pitch() * IVec2::new(4, 3) - self.gutter,
            Arrangement::Grid => self.face_pitch() * IVec2::new(3, 2) - IVec2::X * self.gutter,
        };
        faces + 2 * self.margin()
    }

    /// Room for the arrows of the last move. In cells there is none, and they use whatever is free around the net.
    fn margin(self) -> Units {
        if self.target.is_pixels() { self.gutter * 7 / 8 } else { 0 }
    }

    pub(super) fn face_side(self) -> Units {
        self.span() - self.gap + 2 * self.rim
    }

    /// How far a sticker slides in a quarter turn.
    pub(super) fn span(self) -> Units {
        Units::from(self.size.layers()) * (self.sticker + self.gap)
    }

    /// The distance from one face to the next. Vertically it is a whole number of rows.
    fn face_pitch(self) -> IVec2 {
        let side = self.face_side();
        IVec2::new(side, side + side % 2) + self.gutter
    }

    pub(super) fn face_corner(self, face: Face) -> IVec2 {
        const GRID: [(Units, Units); 6] = [(1, 0), (2, 1), (1, 1), (2, 0), (0, 1), (0, 0)];
        let corner = match self.arrangement {
            Arrangement::Cross => net_position(face) * self.face_pitch(),
            Arrangement::Grid => {
                IVec2::from(GRID[face.index()]) * self.face_pitch() + IVec2::Y * self.gutter
            }
        };
        corner + self.margin()
    }

    /// Whether the face's name is to its left instead of above it, where no row is free.
    pub(super) fn is_named_beside(self, face: Face) -> bool {
        self.is_cross() && matches!(face, Face::U | Face::D)
    }

    pub(super) fn sticker_corner(self, sticker: Sticker) -> IVec2 {
        let layers = Units::from(self.size.layers());
        let index = Units::from(sticker.0) % (layers * layers);
        let position = IVec2::new(index % layers, index / layers);
        self.face_corner(sticker.face(self.size)) + position * (self.sticker + self.gap) + self.rim
    }
}
