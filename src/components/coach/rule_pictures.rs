//! The beginner's rules with their small pictures, as lines of text.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::cube::Face;
use crate::method::Colour;
use crate::method::beginner::{self, Example, Rule};
use crate::text::sheet::{self, FaceRow, Row};
use crate::widgets::{Cells, Screen, Theme, pad_to_width, wrap_lines};

/// Three faces of three stickers, each face with its name.
const PICTURE_WIDTH: Cells = 3 * 9;
/// With less room for the words, they go under the picture.
const NARROWEST_WORDS: Cells = 36;

fn sticker(colour: Option<Colour>, theme: &Theme) -> Span<'static> {
    match colour {
        None => Span::styled(if theme.needs_letters() { ". " } else { "▆ " }, theme.border),
        Some(colour) if theme.needs_letters() => Span::styled(
            format!("{} ", theme.letter(colour).to_ascii_lowercase()),
            theme.on(theme.sticker(colour)),
        ),
        Some(colour) => Span::styled("▆ ", Style::new().fg(theme.sticker(colour))),
    }
}

fn picture_row(faces: Vec<(Face, FaceRow)>, is_middle: bool, theme: &Theme) -> Line<'static> {
    let face = |(face, row): (Face, FaceRow)| {
        let name = Span::styled(
            pad_to_width(&if is_middle { face.to_string() } else { String::new() }, 2),
            theme.muted,
        );
        [name].into_iter().chain(row.map(|colour| sticker(colour, theme))).chain([Span::from(" ")])
    };
    faces.into_iter().flat_map(face).collect()
}

pub fn picture(rule: Rule, example: &Example, screen: &Screen) -> Vec<Line<'static>> {
    let rows = sheet::rows(rule, "", example, 1).into_iter().filter(|row| !row.faces.is_empty());
    rows.enumerate()
        .map(|(number, row)| picture_row(row.faces, number == 1, screen.theme))
        .collect()
}

pub fn fits_beside(width: Cells) -> bool {
    width >= PICTURE_WIDTH + NARROWEST_WORDS
}

/// The picture, and the words beside it or under it.
pub fn illustrated(rule: Rule, base: Colour, width: Cells, screen: &Screen) -> Vec<Line<'static>> {
    let words = screen.text.rule(rule, base, screen.ctx.settings.colours());
    let example = beginner::example(rule, base);
    if !fits_beside(width) {
        return [picture(rule, example, screen), wrap_lines(&words, Style::new(), width)].concat();
    }
    let line = |(number, Row { faces, text })| {
        let picture = picture_row(faces, number == 1, screen.theme);
        let gap = " ".repeat(usize::from(PICTURE_WIDTH) - picture.width());
        picture + Span::from(gap + &text)
    };
    sheet::rows(rule, &words, example, width - PICTURE_WIDTH)
        .into_iter()
        .enumerate()
        .map(line)
        .collect()
}
