//! The cube unfolded.

use glam::{IVec2, Vec2};
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::figure;
use super::placed::{Figure, Subject};
use super::screen::{Cells, Screen};
use super::theme::Theme;
use crate::cube::Size;
use crate::picture::net::{self, NetLayout};
use crate::picture::{Grain, Part, Portrait};
use crate::settings::ColorDepth;
use crate::text::t;

/// In pixels a face is well readable from this many columns, and one more for every two layers.
const ROOMY_FACE: Cells = 3;

/// The largest net that an area holds.
#[derive(Clone, Copy)]
pub struct Fit {
    layout: NetLayout,
    pub area: Rect,
    pub is_roomy: bool,
}

impl Fit {
    pub fn of(size: Size, theme: &Theme, area: Rect) -> Option<Fit> {
        match theme.grain {
            Grain::Pixels => {
                let layout = NetLayout::smooth(size);
                let area = figure::area_for(layout.extent().as_vec2(), area, theme);
                let is_roomy = area.width / 4 >= ROOMY_FACE + Cells::from(size.layers() / 2);
                (!area.is_empty()).then_some(Fit { layout, area, is_roomy })
            }
            Grain::Cells => {
                let room = IVec2::new(area.width.into(), 2 * i32::from(area.height));
                let layout = NetLayout::in_cells(size, theme.inks.lettering, room)?;
                let cells = layout.extent() / IVec2::new(1, 2);
                let [width, height] =
                    cells.to_array().map(|side| Constraint::Length(side as Cells));
                Some(Fit {
                    layout,
                    area: area.centered(width, height),
                    is_roomy: layout.is_roomy(),
                })
            }
        }
    }

    pub fn is_cross(self) -> bool {
        self.layout.is_cross()
    }
}

pub fn draw(portrait: &Portrait, screen: &mut Screen, around: Rect) {
    let theme = screen.theme;
    let Some(Fit { layout, area, .. }) = Fit::of(portrait.cube.size(), theme, around) else {
        let notice = t!(screen.text, NoRoomForCube);
        return screen.paragraph(Line::styled(notice, theme.muted).centered(), around);
    };
    let scene = net::scene(portrait, layout, &theme.inks);
    let placing = match theme.grain {
        Grain::Pixels => figure::scaled(scene.size, area, theme),
        Grain::Cells => figure::on_grid(area),
    };
    let figure = Figure::new(scene, placing, area, Subject::Net(portrait.clone(), layout), theme);
    figure.show(screen, |figure, screen| {
        let has_arrow = || figure.scene.shapes().any(|shape| shape.part == Part::Mark);
        if theme.depth != ColorDepth::Never {
            if portrait.turning.is_some() || has_arrow() {
                figure.paint_blocks(screen);
            } else {
                paint_squares(figure, screen);
            }
        }
        figure.write_labels(|_| true, screen, around);
    });
}

/// At rest every shape is a box of half cells, and nothing has to be fitted.
fn paint_squares(figure: &Figure, screen: &mut Screen) {
    let mut canvas = Canvas::new(figure.area);
    for shape in figure.scene.shapes() {
        let [low, high] = shape.outline.bounds().map(|corner| Vec2::round(corner).as_ivec2());
        canvas.fill(low, high - low, screen.theme.colour(shape.paint));
    }
    canvas.render(screen);
}
