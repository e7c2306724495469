//! Moves to follow.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::cube::Move;
use crate::ui::screen::{Cells, Screen, widened};

/// The moves in columns: those made are muted, and the next is marked.
pub fn lines(
    moves: &[Move],
    done: Option<usize>,
    width: Cells,
    screen: &Screen,
) -> Vec<Line<'static>> {
    let spans = moves.iter().enumerate().map(|(index, turn)| {
        let style = match Some(index).cmp(&done) {
            std::cmp::Ordering::Less => screen.theme.muted,
            std::cmp::Ordering::Equal => screen.theme.selected,
            std::cmp::Ordering::Greater => Style::new(),
        };
        let name = turn.to_string();
        [
            Span::styled(name.clone(), style),
            Span::from(" ".repeat(4usize.saturating_sub(name.len()))),
        ]
    });
    let spans: Vec<[Span; 2]> = spans.collect();
    spans.chunks((usize::from(width) + 1) / 4).map(|row| Line::from(row.concat())).collect()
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
    let name = Span::styled(widened(name, NAME_WIDTH - 1) + " ", screen.theme.accent);
    match &lines(moves, done, width.saturating_sub(name.width() as Cells).max(4), screen)[..] {
        [only] => vec![Line::from_iter([name].into_iter().chain(only.spans.clone()))],
        _several => [vec![name.into()], lines(moves, done, width, screen)].concat(),
    }
}
