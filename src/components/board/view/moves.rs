//! Moves to follow.

use std::fmt::Display;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::cube::{Move, Size};
use crate::puzzle::Puzzle;
use crate::widgets::{Cells, Screen, pad_to_width};

/// Room for all but the rarest of a puzzle's moves, and a space.
pub fn column_width(puzzle: Puzzle) -> usize {
    match puzzle {
        Puzzle::Cube(Size::TWO | Size::THREE) | Puzzle::PYRAMINX | Puzzle::SKEWB => 4,
        Puzzle::Cube(_) | Puzzle::Polyhedral(_) => 5,
        Puzzle::Clock => 6,
        Puzzle::Square1 => 8,
    }
}

/// The moves in columns: those made are muted, and the next is marked.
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
            std::cmp::Ordering::Less => screen.theme.muted,
            std::cmp::Ordering::Equal => screen.theme.selected,
            std::cmp::Ordering::Greater => Style::new(),
        };
        let name = turn.to_string();
        [Span::styled(name.clone(), style), Span::from(" ".repeat(column - name.len()))]
    });
    let spans: Vec<[Span; 2]> = spans.collect();
    spans
        .chunks(((usize::from(width) + 1) / column).max(1))
        .map(|row| Line::from(row.concat()))
        .collect()
}

/// After their name, or under it if they do not fit beside it. Nothing if there are none.
pub fn named(
    name: &str,
    moves: &[Move],
    done: Option<usize>,
    width: Cells,
    screen: &Screen,
) -> Vec<Line<'static>> {
    const NAME_WIDTH: usize = 11;
    if moves.is_empty() {
        return Vec::new();
    }
    let name = Span::styled(pad_to_width(name, NAME_WIDTH - 1) + " ", screen.theme.accent);
    match &lines(moves, done, width.saturating_sub(name.width() as Cells).max(4), screen)[..] {
        [only] => vec![Line::from_iter([name].into_iter().chain(only.spans.clone()))],
        _several => [vec![name.into()], lines(moves, done, width, screen)].concat(),
    }
}
