//! Shorthands for ratatui's `Table`.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::screen::Cells;

/// A table whose columns have these widths, gaps included. One more column, if the rows have it, gets the room left.
pub fn table<'a>(rows: impl IntoIterator<Item = Row<'a>>, widths: &[Cells]) -> Table<'a> {
    Table::new(rows, widths.iter().copied().map(Length).chain([Fill(1)])).column_spacing(0)
}

/// A right-aligned cell.
pub fn right<'a>(text: impl Into<Line<'a>>) -> Line<'a> {
    text.into().right_aligned()
}
