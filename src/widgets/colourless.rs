//! A picture in a terminal without colour.

use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::figure::label_style;
use super::frame_layout::Figure;
use super::screen::Screen;
use crate::picture::TextStyle;
use crate::picture::blocks::{Block, GlyphSet};
use crate::settings::Background;
use crate::settings::palette::TermColour;

/// Stickers are patches in the colour of text, with their letters cut out of them.
pub fn paint(figure: &Figure, glyphs: GlyphSet, screen: &mut Screen) {
    let is_light = |paint: TermColour| paint.rgb.as_background() == Background::Light;
    for (position, Block { glyph, foreground, background }) in figure.blocks(glyphs) {
        let Some(cell) = screen.buffer.cell_mut(position) else { continue };
        match [foreground, background].map(|shape| shape.is_some_and(|shape| is_light(shape.paint)))
        {
            [false, false] => {}
            [true, false] => _ = cell.set_char(glyph),
            [false, true] if foreground.is_some() => {
                _ = cell.set_char(glyph).set_style(Modifier::REVERSED)
            }
            [_, true] => _ = cell.set_char('█'),
        }
    }
    for (label, cells) in figure.labels(figure.area) {
        let style = match (label.attached_to, label.background.is_some_and(is_light)) {
            (Some(_), true) => label_style(label, screen.theme).reversed(),
            (None, _) if label.style == TextStyle::Bold => Style::new().bold(),
            (None, true) => Style::new().reversed(),
            (_, false) => label_style(label, screen.theme),
        };
        let style = Style::reset().patch(style);
        screen.line(Span::styled(&label.text, style), cells);
    }
}
