//! The moves so far, in columns, so that any row is found without reading those before it.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::moves::column_width;
use crate::components::board::{Board, History};
use crate::components::scroll::Scroll;
use crate::context::input::ClickTarget;
use crate::text::{group_digits, t};
use crate::widgets::{Cells, Screen, padded};

pub fn draw(board: &Board, screen: &mut Screen, area: Rect) {
    moves(board.history(), board.playback.behind(), &board.scroll, screen, area);
}

/// `behind` is how many moves the picture has yet to show.
pub fn moves(history: &History, behind: usize, scroll: &Scroll, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let played = history.played();
    let tally = history.tally();
    let title = format!("{} · {}", t!(text, History), t!(text, MoveCount, moves = tally.moves));
    let inside = padded(screen.pane(&title, area), 1);
    let undone = played.len() - history.position();
    let is_cube = history.puzzle().size().is_some();
    let note = match undone {
        0 if !is_cube => String::new(),
        _ if !is_cube => t!(text, Undone, undone = group_digits(undone)),
        0 => t!(text, QuarterTurns, turns = tally.quarter_turns),
        _ => {
            t!(text, QuarterTurnsUndone, turns = tally.quarter_turns, undone = group_digits(undone))
        }
    };
    if !note.is_empty() {
        screen.pane_note(&note, area);
    }

    let column_width = column_width(history.puzzle());
    let per_row = ((usize::from(inside.width) + 1) / column_width).max(1);
    let page = usize::from(inside.height);
    let current = history.position().checked_sub(1);
    let home = (current.unwrap_or(0) / per_row).saturating_sub(page * 2 / 3);
    let first = per_row * scroll.first_line(home, played.len().div_ceil(per_row), page);

    // While a line plays, the mark follows the picture.
    let playing = current.filter(|_| undone == 0).and_then(|last| last.checked_sub(behind));
    let mut free_from = 0;
    for (index, entry) in played.iter().enumerate().skip(first).take(page * per_row) {
        let style = match index {
            _ if Some(index) == playing.or(current) => theme.selected,
            _ if index >= history.position() => theme.muted,
            _ => Style::new(),
        };
        let row = (index - first) / per_row;
        let column = index % per_row;
        // A rare long move, such as 2-3Rw', pushes its neighbours along.
        let x = if column == 0 { 0 } else { (column * column_width).max(free_from) };
        let name = entry.turn.to_string();
        free_from = x + name.len() + 1;
        let cells =
            Rect::new(inside.x + x as Cells, inside.y + row as Cells, name.len() as Cells + 1, 1);
        screen.layout.regions.push((cells.intersection(area), ClickTarget::Played(index + 1)));
        screen.label(
            &name,
            style,
            x as i32,
            row as i32,
            Rect { width: inside.width + 1, ..inside },
        );
    }
}
