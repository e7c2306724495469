//! The beginner's rules with their small pictures, as lines that can be mixed with prose.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::cube::Face;
use crate::method::Colour;
use crate::method::beginner::{self, Example, Rule};
use crate::text::sheet::{self, FaceRow, Row};
use crate::widgets::{Cells, Screen, Theme, wrap_lines};

/// Three faces side by side, each with its name and three stickers.
const PICTURE_WIDTH: Cells = 3 * 9;
/// With less room than this beside the picture, the text goes under it.
const MIN_TEXT_WIDTH: Cells = 36;

/// `None` is a sticker that does not matter to the rule.
fn sticker(colour: Option<Colour>, theme: &Theme) -> Span<'static> {
    match colour {
        None => Span::styled(if theme.needs_letters() { ". " } else { "▆ " }, theme.border),
        Some(colour) if theme.needs_letters() => {
            let letter = theme.sticker_letter(colour).to_ascii_lowercase();
            Span::styled(format!("{letter} "), theme.text_on(theme.sticker_colour(colour)))
        }
        Some(colour) => Span::styled("▆ ", Style::new().fg(theme.sticker_colour(colour))),
    }
}

/// The faces' names are written in the middle row.
fn picture_row(index: usize, faces: Vec<(Face, FaceRow)>, theme: &Theme) -> Line<'static> {
    let face_spans = |(face, row): (Face, FaceRow)| {
        let name =
            Span::styled(if index == 1 { format!("{face} ") } else { "  ".into() }, theme.muted);
        [name].into_iter().chain(row.map(|colour| sticker(colour, theme))).chain([Span::from(" ")])
    };
    faces.into_iter().flat_map(face_spans).collect()
}

pub fn picture(rule: Rule, example: &Example, theme: &Theme) -> Vec<Line<'static>> {
    let rows = sheet::rows(rule, "", example, 1).into_iter().filter(|row| !row.faces.is_empty());
    rows.enumerate().map(|(index, row)| picture_row(index, row.faces, theme)).collect()
}

pub fn text_fits_beside(width: Cells) -> bool {
    width >= PICTURE_WIDTH + MIN_TEXT_WIDTH
}

/// A rule's picture, with its text beside or under it.
pub fn picture_with_text(
    rule: Rule,
    base: Colour,
    width: Cells,
    screen: &Screen,
) -> Vec<Line<'static>> {
    let text = screen.text.rule(rule, base, screen.ctx.settings.colours());
    let example = beginner::example(rule, base);
    if !text_fits_beside(width) {
        let text = wrap_lines(&text, Style::new(), width);
        return [picture(rule, example, screen.theme), text].concat();
    }
    let line = |(index, Row { faces, text })| {
        let picture = picture_row(index, faces, screen.theme);
        let gap = " ".repeat(usize::from(PICTURE_WIDTH) - picture.width());
        picture + Span::from(gap + &text)
    };
    let rows = sheet::rows(rule, &text, example, width - PICTURE_WIDTH);
    rows.into_iter().enumerate().map(line).collect()
}
