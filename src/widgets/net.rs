//! Draws a puzzle laid out flat.

use glam::Vec2;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, pixel_size};
use super::figure;
use super::frame_layout::{Figure, FigureContent, POINTS_PER_CELL};
use super::screen::Screen;
use super::theme::Theme;
use crate::picture::blocks::GlyphSet;
use crate::picture::{FlatLayout, PuzzleView, RenderTarget, ShapeKind};
use crate::puzzle::Puzzle;
use crate::settings::ColorDepth;
use crate::text::t;

/// The largest net that fits an area.
#[derive(Clone, Copy)]
pub struct NetFit {
    pub layout: FlatLayout,
    /// The cells that the net covers.
    pub area: Rect,
}

impl NetFit {
    pub fn largest(puzzle: Puzzle, theme: &Theme, room: Rect) -> Option<NetFit> {
        let (layout, area) = if theme.render_target.is_pixels() {
            let layout = FlatLayout::for_pixels(puzzle, figure::size_in_cell_widths(room, theme));
            (layout, figure::fitted_area(layout.extent(), room, theme))
        } else {
            let layout = FlatLayout::for_cells(puzzle, theme.palette.lettering, pixel_size(room))?;
            (layout, figure::centred_cells(layout.extent() / POINTS_PER_CELL, room))
        };
        (!area.is_empty()).then_some(NetFit { layout, area })
    }

    pub fn is_legible(&self) -> bool {
        self.layout.is_legible(self.area.width)
    }
}

pub fn draw(view: &PuzzleView, screen: &mut Screen, room: Rect) {
    let theme = screen.theme;
    let Some(NetFit { layout, area }) = NetFit::largest(view.state.puzzle(), theme, room) else {
        let notice = t!(screen.text, NoRoomForCube);
        return screen.paragraph(Line::styled(notice, theme.muted).centered(), room);
    };
    let scene = layout.draw(view, &theme.palette);
    let viewport = match theme.render_target {
        RenderTarget::Pixels => figure::scaled_viewport(scene.size, area, theme),
        RenderTarget::Cells => figure::grid_viewport(area),
    };
    let figure =
        Figure::new(scene, viewport, area, FigureContent::Net(view.clone(), layout), theme);
    figure.show(screen, |figure, screen| {
        let has_colour = theme.color_depth != ColorDepth::Never;
        let has_arrow = || figure.scene.shapes().any(|shape| shape.kind == ShapeKind::Mark);
        if let FlatLayout::Diagram(diagram) = layout {
            let is_crowded = diagram.is_crowded() && !theme.is_ascii;
            let glyphs = if is_crowded { GlyphSet::Halves } else { theme.glyphs() };
            if !has_colour {
                return figure.paint_colourless(glyphs, screen);
            }
            figure.paint_with(glyphs, screen);
        } else if has_colour && (view.turning.is_some() || has_arrow()) {
            figure.paint_blocks(screen);
        } else if has_colour {
            // At rest, every shape of a cube's net is a box of half cells, so no glyphs have to be fitted.
            let mut canvas = Canvas::new(area, theme);
            for shape in figure.scene.shapes() {
                let [low, high] = shape.outline.bounds().map(|point| Vec2::round(point).as_ivec2());
                canvas.fill(low, high - low, theme.colour(shape.paint));
            }
            screen.render(canvas, area);
        }
        figure.write_labels(|_| true, screen, room);
    });
}
