//! A puzzle in 3D.

use ratatui::layout::Rect;

use super::colourless;
use super::figure::{self, label_style};
use super::frame_layout::{Figure, Subject};
use super::screen::Screen;
use crate::picture::blocks::GlyphSet;
use crate::picture::{Emphasis, Label, Length, PuzzleView, ShapeKind, SolidPuzzle, ViewOptions};
use crate::settings::ColorDepth;

/// Narrower pieces, in cells, have no room for colour around a letter.
const NARROWEST_LETTERED: Length = 4.0;

pub fn draw(portrait: &PuzzleView, staging: ViewOptions, screen: &mut Screen, surroundings: Rect) {
    let theme = screen.theme;
    let Some(body) =
        SolidPuzzle::from_puzzle(portrait.state.puzzle()).filter(|_| !surroundings.is_empty())
    else {
        return;
    };
    let lens = body.projection(staging, theme.grain, figure::room(surroundings, theme));
    let area = figure::area_for(lens.size, surroundings, theme);
    let scene = body.draw(portrait, lens, &theme.inks);
    let subject = Subject::Solid { body, portrait: portrait.clone(), staging, lens, surroundings };
    let figure = Figure::new(scene, figure::scaled(lens.size, area, theme), area, subject, theme);
    figure.show(screen, |figure, screen| {
        let is_colourless = theme.depth == ColorDepth::Never;
        let is_tiny = body.tile_width(lens) < NARROWEST_LETTERED;
        let is_all_letters = theme.needs_letters() && is_tiny || is_colourless && theme.is_ascii;
        if !is_colourless {
            figure.paint_blocks(screen);
        }
        if is_all_letters {
            fill_with_letters(portrait, figure, screen);
        } else if is_colourless {
            return colourless::paint(figure, GlyphSet::QuadrantsAndEighths, screen);
        }
        let is_wanted = |label: &Label| match label.attached_to {
            Some(ShapeKind::Tile(tile)) => {
                !is_all_letters && portrait.emphasis[tile] != Emphasis::Dimmed
            }
            Some(ShapeKind::Body | ShapeKind::Mark) | None => true,
        };
        figure.write_labels(is_wanted, screen, area);
    });
}

/// The letters themselves are the picture.
fn fill_with_letters(portrait: &PuzzleView, figure: &Figure, screen: &mut Screen) {
    let theme = screen.theme;
    for (position, block) in figure.blocks(GlyphSet::Spaces) {
        let Some(shape) = block.background else { continue };
        let ShapeKind::Tile(tile) = shape.kind else { continue };
        let look = portrait.tile_style(tile, &theme.inks);
        if let (Some((letter, style)), Some(cell)) = (look.letter, screen.buffer.cell_mut(position))
        {
            let plain = Label::new(letter, Default::default(), 0.0, theme.inks.on_colour);
            let label = Label { style, background: Some(shape.paint), ..plain };
            cell.set_char(letter).set_style(label_style(&label, theme));
        }
    }
}
