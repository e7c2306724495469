//! A puzzle laid out flat.

use glam::{IVec2, Vec2};
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::frame_layout::{Figure, SPOTS_A_CELL, Subject};
use super::screen::{Cells, Screen};
use super::theme::Theme;
use super::{colourless, figure};
use crate::picture::blocks::GlyphSet;
use crate::picture::{FlatLayout, PuzzleView, RenderTarget, ShapeKind};
use crate::puzzle::Puzzle;
use crate::settings::ColorDepth;
use crate::text::t;

/// The largest net that an area holds.
#[derive(Clone, Copy)]
pub struct Fit {
    layout: FlatLayout,
    pub area: Rect,
    pub is_roomy: bool,
}

impl Fit {
    pub fn of(puzzle: Puzzle, theme: &Theme, around: Rect) -> Option<Fit> {
        let (layout, area) = match theme.grain {
            RenderTarget::Pixels => {
                let layout = FlatLayout::for_pixels(puzzle, figure::room(around, theme));
                (layout, figure::area_for(layout.extent(), around, theme))
            }
            RenderTarget::Cells => {
                let room = IVec2::new(around.width.into(), 2 * i32::from(around.height));
                let layout = FlatLayout::for_cells(puzzle, theme.inks.lettering, room)?;
                let cells = (layout.extent() / SPOTS_A_CELL - figure::TIE).ceil();
                let [width, height] =
                    cells.to_array().map(|side| Constraint::Length(side as Cells));
                (layout, around.centered(width, height))
            }
        };
        (!area.is_empty()).then(|| Fit { layout, area, is_roomy: layout.is_legible(area.width) })
    }

    pub fn is_whole(self) -> bool {
        self.layout.has_usual_shape()
    }
}

pub fn draw(portrait: &PuzzleView, screen: &mut Screen, around: Rect) {
    let theme = screen.theme;
    let Some(Fit { layout, area, .. }) = Fit::of(portrait.state.puzzle(), theme, around) else {
        let notice = t!(screen.text, NoRoomForCube);
        return screen.paragraph(Line::styled(notice, theme.muted).centered(), around);
    };
    let scene = layout.draw(portrait, &theme.inks);
    let placing = match theme.grain {
        RenderTarget::Pixels => figure::scaled(scene.size, area, theme),
        RenderTarget::Cells => figure::on_grid(area),
    };
    let figure = Figure::new(scene, placing, area, Subject::Net(portrait.clone(), layout), theme);
    figure.show(screen, |figure, screen| {
        if let FlatLayout::Diagram(sheet) = layout {
            let glyphs = if sheet.is_crowded() && !theme.is_ascii {
                GlyphSet::Halves
            } else {
                theme.glyphs()
            };
            if theme.depth == ColorDepth::Never {
                return colourless::paint(figure, glyphs, screen);
            }
            figure.paint_with(glyphs, screen);
            return figure.write_labels(|_| true, screen, around);
        }
        let has_arrow = || figure.scene.shapes().any(|shape| shape.kind == ShapeKind::Mark);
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

/// At rest every shape of a cube's net is a box of half cells, and nothing has to be fitted.
fn paint_squares(figure: &Figure, screen: &mut Screen) {
    let mut canvas = Canvas::new(figure.area);
    for shape in figure.scene.shapes() {
        let [low, high] = shape.outline.bounds().map(|corner| Vec2::round(corner).as_ivec2());
        canvas.fill(low, high - low, screen.theme.colour(shape.paint));
    }
    canvas.render(screen);
}
