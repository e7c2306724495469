//! A sequence of moves for the user to follow, as lines that can be mixed with prose.

use std::cmp::Ordering;
use std::fmt::Display;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::widgets::{Cells, Screen};

/// Lays the moves out in columns. The first `done` moves are muted, and the next is highlighted.
pub fn lines(
    moves: &[impl Display],
    done: Option<usize>,
    width: Cells,
    screen: &Screen,
) -> Vec<Line<'static>> {
    let longest = moves.iter().map(|turn| turn.to_string().len()).max();
    let column = longest.unwrap_or(0).max(3) + 1;
    let spans = moves.iter().enumerate().map(|(index, turn)| {
        let style = match Some(index).cmp(&done) {
            Ordering::Less => screen.theme.muted,
            Ordering::Equal => screen.theme.selected,
            Ordering::Greater => Style::new(),
        };
        let name = turn.to_string();
        let gap = " ".repeat(column - name.len());
        [Span::styled(name, style), Span::from(gap)]
    });
    let per_row = ((usize::from(width) + 1) / column).max(1);
    Vec::from_iter(spans).chunks(per_row).map(|row| Line::from(row.concat())).collect()
}
