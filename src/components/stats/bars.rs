//! Horizontal bars for the statistics panes.

use ratatui::text::{Line, Span};

use crate::text::group_digits;
use crate::timing::Count;
use crate::widgets::{Cells, Theme};

pub fn bar(length: usize, theme: &Theme) -> Span<'static> {
    Span::styled("▇".repeat(length), theme.accent)
}

/// A bar followed by its count. The two fill `width` when the count is `max_count`.
pub fn count_bar(count: Count, max_count: Count, width: Cells, theme: &Theme) -> Line<'static> {
    let room = usize::from(width).saturating_sub(1 + group_digits(max_count).len());
    bar((count * room).div_ceil(max_count), theme) + Span::from(format!(" {}", group_digits(count)))
}
