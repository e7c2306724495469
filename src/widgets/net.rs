//! Draws a puzzle laid out flat.

use glam::Vec2;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, pixel_size};
use super::figure;
use super::frame_layout::{Figure, FigureContent, POINTS_PER_CELL};
use super::screen::{Screen, split_bottom};
use super::theme::Theme;
use crate::picture::blocks::GlyphSet;
use crate::picture::{FlatLayout, PuzzleView, RenderTarget};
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
        let fit = if theme.render_target.is_pixels() {
            let layout = FlatLayout::for_pixels(puzzle, figure::size_in_cell_widths(room, theme));
            NetFit { layout, area: figure::fitted_area(layout.extent(), room, theme) }
        } else {
            NetFit::in_cells(
                FlatLayout::for_cells(puzzle, theme.palette.lettering, pixel_size(room))?,
                room,
            )
        };
        (!fit.area.is_empty()).then_some(fit)
    }

    fn in_cells(layout: FlatLayout, room: Rect) -> NetFit {
        NetFit { layout, area: figure::centred_cells(layout.extent() / POINTS_PER_CELL, room) }
    }

    pub fn is_legible(&self) -> bool {
        self.layout.is_legible(self.area.width)
    }
}

pub fn draw(view: &PuzzleView, screen: &mut Screen, room: Rect) {
    draw_fitted(view, NetFit::largest(view.state.puzzle(), screen.theme, room), screen, room);
}

/// Draws a scrambled puzzle for comparing with a real one. Where the twelve faces of a Megaminx would be too small to
/// read, it draws the top and the front, which are the ones that a scrambler checks.
pub fn draw_for_checking(view: &PuzzleView, screen: &mut Screen, room: Rect) {
    let (puzzle, theme) = (view.state.puzzle(), screen.theme);
    let whole = NetFit::largest(puzzle, theme, room);
    if puzzle != Puzzle::MEGAMINX
        || theme.render_target.is_pixels()
        || whole.is_some_and(|fit| fit.is_legible())
    {
        return draw_fitted(view, whole, screen, room);
    }
    let (above, below) = split_bottom(room, 1);
    let fit = FlatLayout::megaminx_top_and_front(pixel_size(above))
        .map(|layout| NetFit::in_cells(layout, above));
    draw_fitted(view, fit, screen, above);
    screen.line(Line::styled(t!(screen.text, TopAndFront), theme.muted).centered(), below);
}

fn draw_fitted(view: &PuzzleView, fit: Option<NetFit>, screen: &mut Screen, room: Rect) {
    let theme = screen.theme;
    let Some(NetFit { layout, area }) = fit else {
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
        if let FlatLayout::Diagram(diagram) = layout {
            let is_crowded = diagram.is_crowded() && !theme.is_ascii;
            let glyphs = if is_crowded { GlyphSet::Halves } else { theme.glyphs() };
            if !has_colour {
                return figure.paint_colourless(glyphs, screen);
            }
            figure.paint_with(glyphs, screen);
        } else if has_colour && view.turning.is_some() {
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
