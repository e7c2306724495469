//! Draws a puzzle in 3D.

use ratatui::layout::Rect;

use super::figure::{self, label_style};
use super::frame_layout::{Figure, FigureContent};
use super::screen::Screen;
use crate::picture::blocks::GlyphSet;
use crate::picture::{Emphasis, Label, Length, PuzzleView, ShapeKind, SolidPuzzle, ViewOptions};
use crate::settings::ColorDepth;

/// A tile that is fewer cells wide than this has no room for colour around a letter.
const MIN_LETTERED_WIDTH: Length = 4.0;

pub fn draw(view: &PuzzleView, options: ViewOptions, screen: &mut Screen, room: Rect) {
    let theme = screen.theme;
    let solid = SolidPuzzle::from_puzzle(view.state.puzzle());
    let Some(solid) = solid.filter(|_| !room.is_empty()) else { return };
    let projection =
        solid.projection(options, theme.render_target, figure::size_in_cell_widths(room, theme));
    let area = figure::fitted_area(projection.size, room, theme);
    let scene = solid.draw(view, projection, &theme.palette);
    let viewport = figure::scaled_viewport(projection.size, area, theme);
    let content = FigureContent::Solid { solid, view: view.clone(), options, projection, room };
    Figure::new(scene, viewport, area, content, theme).show(screen, |figure, screen| {
        let is_colourless = theme.color_depth == ColorDepth::Never;
        let is_tiny = solid.tile_width(projection) < MIN_LETTERED_WIDTH;
        let is_all_letters = theme.needs_letters() && is_tiny || is_colourless && theme.is_ascii;
        if !is_colourless {
            figure.paint_blocks(screen);
        }
        if is_all_letters {
            fill_with_letters(view, figure, screen);
        } else if is_colourless {
            return figure.paint_colourless(GlyphSet::QuadrantsAndEighths, screen);
        }
        let is_wanted = |label: &Label| match label.attached_to {
            Some(ShapeKind::Tile(i)) => !is_all_letters && view.emphasis[i] != Emphasis::Dimmed,
            Some(ShapeKind::Body | ShapeKind::Mark) | None => true,
        };
        figure.write_labels(is_wanted, screen, area);
    });
}

/// Writes each tile's letter in every cell that the tile covers.
fn fill_with_letters(view: &PuzzleView, figure: &Figure, screen: &mut Screen) {
    let theme = screen.theme;
    for (position, block) in figure.blocks(GlyphSet::Spaces) {
        if let Some(shape) = block.background
            && let ShapeKind::Tile(tile) = shape.kind
            && let Some((letter, style)) = view.tile_style(tile, &theme.palette).letter
            && let Some(cell) = screen.buffer.cell_mut(position)
        {
            let plain = Label::new(letter, Default::default(), 0.0, theme.palette.on_colour);
            let label = Label { style, background: Some(shape.paint), ..plain };
            cell.set_char(letter).set_style(label_style(&label, theme));
        }
    }
}
