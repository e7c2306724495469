//! The cube in 3D.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::figure::{self, label_style};
use super::placed::{Figure, Subject};
use super::screen::Screen;
use crate::cube::Sticker;
use crate::picture::blocks::{Block, Glyphs};
use crate::picture::{Emphasis, Label, Length, Manner, Part, Portrait, Staging, cube};
use crate::settings::palette::Paint;
use crate::settings::{Background, ColorDepth};

/// Narrower pieces, in cells, have no room for colour around a letter.
const NARROWEST_LETTERED: Length = 4.0;

pub fn draw(portrait: &Portrait, staging: Staging, screen: &mut Screen, surroundings: Rect) {
    let theme = screen.theme;
    if surroundings.is_empty() {
        return;
    }
    let size = portrait.cube.size();
    let lens = cube::lens(size, staging, theme.grain, figure::room(surroundings, theme));
    let area = figure::area_for(lens.size, surroundings, theme);
    let scene = cube::scene(portrait, staging, lens, theme.grain, &theme.inks);
    let subject = Subject::Solid { portrait: portrait.clone(), staging, lens, surroundings };
    let figure = Figure::new(scene, figure::scaled(lens.size, area, theme), area, subject, theme);
    figure.show(screen, |figure, screen| {
        let is_colourless = theme.depth == ColorDepth::Never;
        let is_tiny = cube::piece_width(size, lens) < NARROWEST_LETTERED;
        let is_all_letters = theme.needs_letters() && is_tiny || is_colourless && theme.is_ascii;
        if !is_colourless {
            figure.paint_blocks(screen);
        }
        if is_all_letters {
            fill_with_letters(portrait, figure, screen);
        } else if is_colourless {
            return paint_without_colour(figure, screen);
        }
        let is_wanted = |label: &Label| match label.on {
            Some(Part::Tile(tile)) => {
                !is_all_letters && portrait.emphasis[tile] != Emphasis::Dimmed
            }
            Some(Part::Body | Part::Mark) | None => true,
        };
        figure.write_labels(is_wanted, screen, area);
    });
}

/// Stickers are patches in the colour of text, with their letters cut out of them.
fn paint_without_colour(figure: &Figure, screen: &mut Screen) {
    let is_light = |paint: Paint| paint.rgb.as_background() == Background::Light;
    for (position, Block { glyph, fore, back }) in figure.blocks(Glyphs::QuadrantsAndEighths) {
        let Some(cell) = screen.buffer.cell_mut(position) else { continue };
        match [fore, back].map(|shape| shape.is_some_and(|shape| is_light(shape.paint))) {
            [false, false] => {}
            [true, false] => _ = cell.set_char(glyph),
            [false, true] if fore.is_some() => {
                _ = cell.set_char(glyph).set_style(Modifier::REVERSED)
            }
            [_, true] => _ = cell.set_char('█'),
        }
    }
    for (label, cells) in figure.labels(figure.area) {
        let style = match (label.on, label.ground.is_some_and(is_light)) {
            (Some(_), true) => label_style(label, screen.theme).reversed(),
            (None, _) if label.manner == Manner::Bold => Style::new().bold(),
            (None, true) => Style::new().reversed(),
            (_, false) => label_style(label, screen.theme),
        };
        let style = Style::reset().patch(style);
        screen.line(Span::styled(&label.text, style), cells);
    }
}

/// The letters themselves are the picture.
fn fill_with_letters(portrait: &Portrait, figure: &Figure, screen: &mut Screen) {
    let theme = screen.theme;
    for (position, block) in figure.blocks(Glyphs::Spaces) {
        let Some(shape) = block.back else { continue };
        let Part::Tile(tile) = shape.part else { continue };
        let look = portrait.look(Sticker(tile as u16), &theme.inks);
        if let (Some((letter, manner)), Some(cell)) =
            (look.letter, screen.buffer.cell_mut(position))
        {
            let plain = Label::new(letter, Default::default(), 0.0, theme.inks.on_colour);
            let label = Label { manner, ground: Some(shape.paint), ..plain };
            cell.set_char(letter).set_style(label_style(&label, theme));
        }
    }
}
