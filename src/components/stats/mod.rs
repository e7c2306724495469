//! A session's tables and charts, which several tabs draw.

pub mod averages;
pub mod bars;
pub mod scale;
pub mod scorecard;
pub mod solve_table;
pub mod splits;
pub mod trend;

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::widgets::{Cells, Theme, truncate_to_width};

pub const DATE_WIDTH: Cells = "2026-03-14".len() as Cells;

/// A label on the left, and its value on the right. Each value is aligned by itself, since one column as wide as the
/// longest value would cut the labels short. Where both do not fit, the label gives way: a cut time reads as another.
pub fn labelled_value(
    label: String,
    value: Span<'static>,
    width: Cells,
    theme: &Theme,
) -> Line<'static> {
    let label = truncate_to_width(&label, width.saturating_sub(value.width() as Cells + 1));
    let gap = " ".repeat(usize::from(width).saturating_sub(label.width() + value.width()).max(1));
    Span::styled(label + &gap, theme.muted) + value
}
