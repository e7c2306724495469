//! Tables of numbers and bars, which the statistics panes are made of.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Widget};
use unicode_width::UnicodeWidthStr;

use crate::text::group_digits;
use crate::timing::Count;
use crate::widgets::{Cells, Screen, Theme, table};

pub const DATE_WIDTH: Cells = "2026-03-14".len() as Cells;

/// Draws a [`table`], cut off at the right edge if the area is too narrow for it.
///
/// ratatui would shrink the columns instead, and cut right-aligned cells on the left, so that 12.34 reads as 2.34.
pub fn draw<'a>(
    rows: impl IntoIterator<Item = Row<'a>>,
    widths: &[Cells],
    screen: &mut Screen,
    area: Rect,
) {
    let width = widths.iter().sum();
    if width <= area.width {
        return screen.render(table(rows, widths), area);
    }
    let mut full = Buffer::empty(Rect { width, ..area });
    table(rows, widths).render(full.area, &mut full);
    for position in area.intersection(screen.buffer.area).positions() {
        let cell = &full[position];
        if position.x + cell.symbol().width() as Cells <= area.right() {
            screen.buffer[position] = cell.clone();
        }
    }
}

pub fn max_width(cells: &[String]) -> Cells {
    cells.iter().map(|cell| cell.width() as Cells).max().unwrap_or_default()
}

pub fn bar(length: usize, theme: &Theme) -> Span<'static> {
    Span::styled("▇".repeat(length), theme.accent)
}

/// A bar followed by its count. The two fill `width` when the count is `max_count`.
pub fn count_bar(count: Count, max_count: Count, width: Cells, theme: &Theme) -> Line<'static> {
    let room = usize::from(width).saturating_sub(1 + group_digits(max_count).len());
    bar((count * room).div_ceil(max_count), theme) + Span::from(format!(" {}", group_digits(count)))
}
