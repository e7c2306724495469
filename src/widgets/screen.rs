//! `Screen`, which every view draws on, and helpers that split areas and fit text.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Clear, Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthStr;

use super::frame_layout::FrameLayout;
use super::theme::Theme;
use crate::context::Context;
use crate::context::input::ClickTarget;
use crate::text::{Text, t, wrap_words};

/// A width or height in terminal cells.
pub type Cells = u16;

/// The frame being drawn. Its `layout` collects the click targets and pictures as they are drawn.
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

    /// Gives each row of an area a click target, from the top.
    pub fn clickable_rows(&mut self, targets: impl IntoIterator<Item = ClickTarget>, area: Rect) {
        self.layout.regions.extend(area.rows().zip(targets));
    }

    /// Draws spans side by side from the left, each with its click target.
    pub fn clickable_spans(&mut self, spans: Vec<(Span, Option<ClickTarget>)>, mut area: Rect) {
        for (span, target) in spans {
            let (cells, rest) = split_left(area, span.width() as Cells);
            self.render(span, cells);
            self.layout.regions.extend(target.map(|target| (cells, target)));
            area = rest;
        }
    }

    /// Draws a titled border, and returns the area inside it.
    pub fn pane(&mut self, title: &str, area: Rect) -> Rect {
        self.styled_pane(Span::from(title).bold(), self.theme.border, area)
    }

    /// Like [`Self::pane`], with a blank column on either side of the contents.
    pub fn padded_pane(&mut self, title: &str, area: Rect) -> Rect {
        padded(self.pane(title, area), 1)
    }

    /// Like [`Self::pane`], with the border and the title in this style.
    pub fn highlighted_pane(&mut self, title: &str, style: Style, area: Rect) -> Rect {
        self.styled_pane(Span::styled(title, style.bold()), style, area)
    }

    fn styled_pane(&mut self, title: Span, border: Style, area: Rect) -> Rect {
        let inside = area.inner(Margin::new(1, 1));
        self.border(border, area.intersection(self.buffer.area));
        if !title.content.is_empty() && !area.is_empty() {
            let style = Style::reset().patch(title.style);
            let title = truncate_to_width(&title.content, inside.width.saturating_sub(1));
            let top = Rect { y: area.y, height: 1, ..inside };
            self.render(Span::styled(format!(" {title} "), style), top);
        }
        inside
    }

    /// Draws a `Block` for each edge. A single `Block` also visits every cell inside, a tenth of a large frame's time.
    fn border(&mut self, style: Style, area: Rect) {
        if area.width < 2 || area.height < 2 {
            return;
        }
        let block = Block::new().border_type(BorderType::Rounded).border_style(style);
        for (borders, edge) in [
            (Borders::LEFT, split_left(area, 1).0),
            (Borders::RIGHT, split_right(area, 1).1),
            (Borders::ALL - Borders::BOTTOM, split_top(area, 1).0),
            (Borders::ALL - Borders::TOP, split_bottom(area, 1).1),
        ] {
            self.render(block.clone().borders(borders), edge);
        }
    }

    /// Says in a popup's bottom border that its content goes on. `inside` is the area that [`Self::popup`] returned.
    pub fn note_more_below(&mut self, inside: Rect) {
        self.pane_note(&t!(self.text, MoreBelow), Rect { height: inside.height + 1, ..inside });
    }

    /// Writes a note into the right end of a pane's bottom border.
    pub fn pane_note(&mut self, note: &str, area: Rect) {
        if area.height >= 2 {
            let edge = Rect { y: area.bottom() - 1, height: 1, ..padded(area, 1) };
            self.muted_on_right(format!(" {note} "), edge);
        }
    }

    /// Writes a note at the right end of a row, if all of it fits.
    pub fn note_if_room(&mut self, note: &str, row: Rect) {
        if !note.is_empty() && note.width() < row.width.into() {
            self.muted_on_right(format!(" {note}"), row);
        }
    }

    fn muted_on_right(&mut self, text: String, row: Rect) {
        self.line(Span::styled(text, self.theme.muted).into_right_aligned_line(), row);
    }

    /// Clears the middle of `over` and draws a pane there. Returns the area inside the pane.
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
        self.layout.regions.push((over, ClickTarget::OutsidePopup));
        self.layout.regions.push((area, ClickTarget::InPopup));
        self.highlighted_pane(title, self.theme.accent, area)
    }

    /// Draws one line, cut off at the area's edge.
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

    /// Writes text at an offset within `area`, or nothing if the text would stick out.
    pub fn text_at(&mut self, text: &str, style: Style, x: i32, y: i32, area: Rect) {
        let (Ok(x), Ok(y)) = (Cells::try_from(x), Cells::try_from(y)) else { return };
        if y >= area.height || usize::from(x) + text.width() > usize::from(area.width) {
            return;
        }
        let (x, y) = (area.x + x, area.y + y);
        if !text.bytes().all(|byte| byte.is_ascii_graphic()) {
            return self.buffer.set_string(x, y, text, style);
        }
        // A pane holds hundreds of move names, and none needs splitting into graphemes.
        for (x, c) in (x..).zip(text.chars()) {
            self.buffer[(x, y)].set_char(c).set_style(style);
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

/// Shortens the text to `width` cells, with `…` in place of what does not fit.
pub fn truncate_to_width(text: &str, width: Cells) -> String {
    if text.width() <= width.into() {
        return text.into();
    }
    let ends = text.char_indices().map(|(end, _)| end);
    let end = ends.take_while(|&end| text[..end].width() < width.into()).last();
    format!("{}…", &text[..end.unwrap_or(0)])
}

/// Wraps text ahead of drawing, for a pane that has to know the number of lines.
pub fn wrap_lines(text: &str, style: Style, width: Cells) -> Vec<Line<'static>> {
    let lines = text.lines().flat_map(|paragraph| wrap_words(paragraph.split(' '), width));
    lines.map(|line| Line::styled(line, style)).collect()
}

/// Wraps text in a column to the right of its label. The label has been padded to its own column's width.
pub fn wrap_beside(
    label: Span<'static>,
    text: &str,
    style: Style,
    width: Cells,
) -> Vec<Line<'static>> {
    let indent = label.width();
    let labels = std::iter::once(label).chain(std::iter::repeat(Span::from(" ".repeat(indent))));
    let lines = wrap_words(text.split(' '), width.saturating_sub(indent as Cells));
    labels.zip(lines).map(|(label, line)| label + Span::styled(line, style)).collect()
}
