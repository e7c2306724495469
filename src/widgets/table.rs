//! Drawing ratatui's `Table` with columns of fixed widths.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};
use unicode_width::UnicodeWidthStr;

use super::screen::{Cells, Screen};

impl Screen<'_> {
    /// Draws columns of these widths, gaps included. One more column, if the rows have it, gets the room left.
    ///
    /// Columns that do not fit are left out. ratatui would shrink them instead, and 12.34 might read as 2.34.
    pub fn table<'r>(
        &mut self,
        rows: impl IntoIterator<Item = Row<'r>>,
        widths: &[Cells],
        area: Rect,
    ) {
        let fits = |count: &usize| widths[..*count].iter().sum::<Cells>() <= area.width;
        let count = (1..=widths.len()).take_while(fits).count();
        let rest = (count == widths.len()).then_some(Fill(1));
        // ratatui takes no widths at all to mean equal ones.
        if count > 0 {
            let columns = widths[..count].iter().copied().map(Length).chain(rest);
            self.render(Table::new(rows, columns).column_spacing(0), area);
        }
    }

    /// Like [`Self::table`], but a column that has a width grows to fit its widest cell. Returns the widths.
    pub fn fitted_table<const CELLS: usize, const N: usize>(
        &mut self,
        rows: Vec<[Line; CELLS]>,
        min_widths: [Cells; N],
        area: Rect,
    ) -> [Cells; N] {
        let widths = std::array::from_fn(|column| {
            rows.iter().map(|row| row[column].width() as Cells).fold(min_widths[column], Cells::max)
        });
        self.table(rows.into_iter().map(Row::new), &widths, area);
        widths
    }
}

/// A right-aligned cell.
pub fn right<'a>(text: impl Into<Line<'a>>) -> Line<'a> {
    text.into().right_aligned()
}

/// The width of the widest cell.
pub fn max_width<'a>(cells: impl IntoIterator<Item = &'a String>) -> Cells {
    cells.into_iter().map(|cell| cell.width() as Cells).max().unwrap_or_default()
}
