//! What every widget draws with: the buffer, the theme and the words.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::symbols::border::ROUNDED;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthStr;

use super::frame_layout::FrameLayout;
use super::theme::Theme;
use crate::context::Context;
use crate::context::input::ClickTarget;
use crate::text::Text;
pub use crate::text::wrap_words;

/// A width or height in terminal cells.
pub type Cells = u16;

pub struct Screen<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub ctx: &'a Context,
    pub text: &'a Text,
    pub layout: FrameLayout,
    /// Where the terminal's own cursor goes, for input methods and screen readers.
    pub cursor: Option<Position>,
}

impl Screen<'_> {
    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Makes each row of an area a target, from the top.
    pub fn clickable_rows(&mut self, targets: impl IntoIterator<Item = ClickTarget>, area: Rect) {
        self.layout.regions.extend(area.rows().zip(targets));
    }

    /// Draws spans side by side from the left, each with what a click on it means.
    pub fn clickable(&mut self, parts: Vec<(Span, Option<ClickTarget>)>, mut area: Rect) {
        for (span, click) in parts {
            let (own, rest) = split_left(area, span.width() as Cells);
            self.render(span, own);
            self.layout.regions.extend(click.map(|click| (own, click)));
            area = rest;
        }
    }

    /// Draws a titled border, and returns the room inside it.
    pub fn pane(&mut self, title: &str, area: Rect) -> Rect {
        self.styled_pane(Span::from(title).bold(), self.theme.border, area)
    }

    pub fn styled_pane(&mut self, title: Span, border: Style, area: Rect) -> Rect {
        let inside = area.inner(Margin::new(1, 1));
        self.border(border, area.intersection(self.buffer.area));
        if !title.content.is_empty() && !area.is_empty() {
            let style = Style::reset().patch(title.style);
            let title = truncate_to_width(&title.content, inside.width.saturating_sub(1));
            self.render(
                Span::styled(format!(" {title} "), style),
                Rect { y: area.y, height: 1, ..inside },
            );
        }
        inside
    }

    /// Not ratatui's `Block`, which also visits every cell inside: a tenth of a large frame's time.
    fn border(&mut self, style: Style, area: Rect) {
        if area.width < 2 || area.height < 2 {
            return;
        }
        let right = area.right() - 1;
        let bottom = area.bottom() - 1;
        let mut set = |x, y, glyph| {
            self.buffer[(x, y)].set_symbol(glyph).set_style(style);
        };
        for x in area.x..right {
            set(x, area.y, ROUNDED.horizontal_top);
            set(x, bottom, ROUNDED.horizontal_bottom);
        }
        for y in area.y..bottom {
            set(area.x, y, ROUNDED.vertical_left);
            set(right, y, ROUNDED.vertical_right);
        }
        set(area.x, area.y, ROUNDED.top_left);
        set(right, area.y, ROUNDED.top_right);
        set(area.x, bottom, ROUNDED.bottom_left);
        set(right, bottom, ROUNDED.bottom_right);
    }

    /// A note set into the right end of a pane's bottom border.
    pub fn pane_note(&mut self, note: &str, area: Rect) {
        if area.height < 2 {
            return;
        }
        let edge = Rect { y: area.bottom().saturating_sub(1), height: 1, ..padded(area, 1) };
        self.line(
            Line::from(Span::styled(format!(" {note} "), self.theme.muted)).right_aligned(),
            edge,
        );
    }

    /// At the right end of a row, if all of it fits.
    pub fn note_if_room(&mut self, note: &str, row: Rect) {
        if !note.is_empty() && note.width() < row.width.into() {
            self.line(
                Line::from(Span::styled(format!(" {note}"), self.theme.muted)).right_aligned(),
                row,
            );
        }
    }

    /// A pane in the middle of `over`, hiding what is under it.
    pub fn popup(&mut self, title: &str, width: Cells, height: Cells, over: Rect) -> Rect {
        let area = over.centered(Constraint::Length(width), Constraint::Length(height));
        // A wide glyph just left of the popup would cover half of its border.
        for y in area.top()..area.bottom() {
            let left = area.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)));
            if let Some(cell) = left.filter(|cell| cell.symbol().width() > 1) {
                cell.set_symbol(" ");
            }
        }
        self.render(Clear, area);
        self.layout.popup = Some(area);
        self.layout
            .regions
            .extend([(over, ClickTarget::AroundPopup), (area, ClickTarget::InPopup)]);
        self.styled_pane(Span::styled(title, self.theme.accent.bold()), self.theme.accent, area)
    }

    /// One line, cut off at the area's edge.
    pub fn line<'l>(&mut self, line: impl Into<Line<'l>>, area: Rect) {
        self.render(line.into(), area);
    }

    pub fn lines<'l>(&mut self, lines: impl IntoIterator<Item = Line<'l>>, area: Rect) {
        for (row, line) in area.rows().zip(lines) {
            self.line(line, row);
        }
    }

    pub fn paragraph<'l>(&mut self, text: impl Into<ratatui::text::Text<'l>>, area: Rect) {
        self.render(Paragraph::new(text).wrap(Wrap { trim: false }), area);
    }

    /// Writes at an offset within `area`, unless it would stick out.
    pub fn label(&mut self, text: &str, style: Style, x: i32, y: i32, area: Rect) {
        let (Ok(x), Ok(y)) = (Cells::try_from(x), Cells::try_from(y)) else { return };
        if y >= area.height || usize::from(x) + text.width() > usize::from(area.width) {
            return;
        }
        let x = area.x + x;
        let y = area.y + y;
        if !text.bytes().all(|byte| byte.is_ascii_graphic()) {
            return self.buffer.set_string(x, y, text, style);
        }
        // A pane holds hundreds of move names, and none needs splitting into graphemes.
        for (x, character) in (x..).zip(text.chars()) {
            self.buffer[(x, y)].set_char(character).set_style(style);
        }
    }
}

pub fn padded(area: Rect, sides: Cells) -> Rect {
    area.inner(Margin::new(sides, 0))
}

/// The first rows of an area, and the rest.
pub fn split_top(area: Rect, rows: Cells) -> (Rect, Rect) {
    let height = rows.min(area.height);
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}

/// An area without its last rows, and those rows.
pub fn split_bottom(area: Rect, rows: Cells) -> (Rect, Rect) {
    split_top(area, area.height.saturating_sub(rows))
}

pub fn split_left(area: Rect, columns: Cells) -> (Rect, Rect) {
    let width = columns.min(area.width);
    (Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area })
}

pub fn split_right(area: Rect, columns: Cells) -> (Rect, Rect) {
    split_left(area, area.width.saturating_sub(columns))
}

/// The text, with spaces after it up to a width in cells.
pub fn pad_to_width(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// With `…` in place of what does not fit.
pub fn truncate_to_width(text: &str, width: Cells) -> String {
    if text.width() <= width.into() {
        return text.into();
    }
    let ends = text.char_indices().map(|(end, _)| end);
    let end = ends.take_while(|&end| text[..end].width() < width.into()).last();
    format!("{}…", &text[..end.unwrap_or(0)])
}

/// Sentences as wrapped lines, for a pane that has to know how many there are.
pub fn wrap_lines(words: &str, style: Style, width: Cells) -> Vec<Line<'static>> {
    words
        .lines()
        .flat_map(|paragraph| wrap_words(paragraph.split(' '), width))
        .map(|line| Line::styled(line, style))
        .collect()
}
