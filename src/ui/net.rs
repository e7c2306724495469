//! The cube unfolded: U above F, then L F R B in a row, then D below F.

use glam::IVec2;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Color;
use ratatui::text::Line;

use crate::cube::geometry::net_place;
use crate::cube::{Face, Size, Sticker};
use crate::text::t;
use crate::ui::canvas::{Canvas, Pixels};
use crate::ui::placed::Subject;
use crate::ui::screen::{Cells, Screen};
use crate::ui::stickers::Picture;

/// The height of a line of text.
const LINE: Pixels = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arrangement {
    Cross,
    /// Three faces by two, where the cross is too large.
    Grid,
}

/// The measures of one way to draw the net.
#[derive(Clone, Copy, Debug)]
pub struct NetLayout {
    size: Size,
    arrangement: Arrangement,
    sticker: Pixels,
    gap: Pixels,
    /// The plastic around each face.
    rim: Pixels,
}

impl NetLayout {
    /// The largest net that fits. Where room is short the rim goes, then the gaps, then the cross.
    pub fn fitting(size: Size, lettered: bool, area: Rect) -> Option<NetLayout> {
        let room = IVec2::new(area.width.into(), 2 * Pixels::from(area.height));
        let layout = move |arrangement, sticker, gap, rim| NetLayout {
            size,
            arrangement,
            sticker,
            gap,
            rim,
        };
        // A letter needs its sticker to start and end with a cell.
        let (step, smallest_gapped) = if lettered { (LINE, 4) } else { (1, 2) };
        let sides = || (1..=room.y / (3 * step)).rev().map(move |steps| steps * step);
        let gapped = sides().filter(|&side| side >= smallest_gapped).flat_map(|side| {
            let gap = (side / 8 / step).max(1) * step;
            // Without a rim, large stickers would hide where one face ends and the next begins.
            let rims = if side == smallest_gapped { vec![gap, 0] } else { vec![gap] };
            rims.into_iter().map(move |rim| layout(Arrangement::Cross, side, gap, rim))
        });
        let tight = sides().map(|side| layout(Arrangement::Cross, side, 0, 0));
        let grid = [layout(Arrangement::Grid, step, 0, 0)];
        gapped.chain(tight).chain(grid).find(|layout| layout.extent().cmple(room).all())
    }

    pub fn width(self) -> Cells {
        self.extent().x as Cells
    }

    /// With gaps, or on a big cube at least with stickers of a whole cell.
    pub fn is_roomy(self) -> bool {
        self.gap > 0 || self.size > Size::THREE && self.sticker >= LINE && self.is_cross()
    }

    pub fn is_cross(self) -> bool {
        self.arrangement == Arrangement::Cross
    }

    fn face_side(self) -> Pixels {
        let layers = Pixels::from(self.size.layers());
        layers * self.sticker + (layers - 1) * self.gap + 2 * self.rim
    }

    /// From one face to the next. Rows stay whole lines apart, with a line between for the labels.
    fn face_pitch(self) -> IVec2 {
        let side = self.face_side();
        IVec2::new(side + LINE, side + side % 2 + LINE)
    }

    fn extent(self) -> IVec2 {
        match self.arrangement {
            Arrangement::Cross => self.face_pitch() * IVec2::new(4, 3) - LINE,
            Arrangement::Grid => self.face_pitch() * IVec2::new(3, 2) - IVec2::new(LINE, 0),
        }
    }

    fn face_corner(self, face: Face) -> IVec2 {
        const GRID: [(Pixels, Pixels); 6] = [(1, 0), (2, 1), (1, 1), (2, 0), (0, 1), (0, 0)];
        match self.arrangement {
            Arrangement::Cross => net_place(face) * self.face_pitch(),
            Arrangement::Grid => {
                IVec2::from(GRID[face.index()]) * self.face_pitch() + IVec2::new(0, LINE)
            }
        }
    }

    /// Above the face, but beside U in the cross, where no line is left above it.
    fn label_place(self, face: Face) -> IVec2 {
        let corner = self.face_corner(face);
        let middle = (self.face_side() - 1) / 2;
        match (self.arrangement, face) {
            (Arrangement::Cross, Face::U | Face::D) => corner + IVec2::new(-2, middle),
            _ => corner + IVec2::new(middle, -LINE),
        }
    }

    fn stickers(self) -> impl Iterator<Item = (Sticker, IVec2)> {
        let layers = self.size.layers();
        Face::ALL.into_iter().flat_map(move |face| {
            (0..layers * layers).map(move |index| {
                let row = index / layers;
                let column = index % layers;
                let offset =
                    IVec2::new(column.into(), row.into()) * (self.sticker + self.gap) + self.rim;
                (Sticker::at(self.size, face, row, column), self.face_corner(face) + offset)
            })
        })
    }
}

pub fn draw(picture: &Picture, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let Some(layout) = NetLayout::fitting(picture.cube.size(), theme.needs_letters, area) else {
        let notice = t!(screen.text, NoRoomForCube);
        return screen.paragraph(Line::styled(notice, theme.muted).centered(), area);
    };
    let extent = layout.extent();
    let [width, height] = [extent.x, extent.y / 2].map(|cells| Constraint::Length(cells as u16));
    let area = area.centered(width, height);
    screen.place_picture(Subject::Net, area);
    if theme.plastic != Color::Reset {
        paint(picture, layout, screen, area);
    }
    if theme.needs_letters {
        write_letters(picture, layout, screen, area);
    }
    for face in Face::ALL {
        let place = layout.label_place(face);
        screen.label(&face.to_string(), theme.muted.bold(), place.x, place.y / 2, area);
    }
}

fn paint(picture: &Picture, layout: NetLayout, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let mut canvas = Canvas::new(area);
    for face in Face::ALL {
        canvas.fill(layout.face_corner(face), IVec2::splat(layout.face_side()), theme.plastic);
    }
    let side = IVec2::splat(layout.sticker);
    for (sticker, corner) in layout.stickers() {
        let [lit, shaded] = picture.colours(sticker, theme);
        let outline = picture.outline(sticker, theme);
        if let Some(outline) = outline.filter(|_| layout.gap > 0) {
            canvas.fill(corner - 1, side + 2, outline);
        }
        canvas.fill(corner, side, if outline.is_some() && layout.gap == 0 { shaded } else { lit });
    }
    canvas.render(screen);
}

fn write_letters(picture: &Picture, layout: NetLayout, screen: &mut Screen, area: Rect) {
    for (sticker, corner) in layout.stickers() {
        let (letter, style) =
            picture.letter(sticker, picture.colours(sticker, screen.theme)[0], screen.theme);
        let middle = corner + (layout.sticker - 1) / 2;
        screen.label(letter.encode_utf8(&mut [0; 4]), style, middle.x, middle.y / 2, area);
    }
}
