//! The History pane. Moves stand in columns, so that any row can be drawn without measuring the rows before it.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::components::board::history::MoveCounts;
use crate::components::board::{Board, History};
use crate::components::scroll::Scroll;
use crate::context::input::ClickTarget;
use crate::cube::Size;
use crate::puzzle::Puzzle;
use crate::text::{group_digits, t};
use crate::timing::TimedMove;
use crate::widgets::{Cells, Screen, split_top};

/// Draws the moves that are no longer at the prompt. Returns the rows of the pane that they leave empty.
pub fn draw(board: &Board, screen: &mut Screen, area: Rect) -> Rect {
    let (history, queued) = (board.history(), board.playback.queued_count());
    let counts = board.line_start.as_ref().map_or(history.counts(), |start| start.counts);
    let listed = ListedMoves {
        moves: board.committed_moves(),
        counts,
        queued,
        can_redo: history.can_redo(),
    };
    draw_listed(history, listed, &board.scroll, screen, area)
}

/// The moves after a replay's position are still to come, and were not undone.
pub fn draw_replay(history: &History, screen: &mut Screen, area: Rect) {
    let listed = ListedMoves {
        moves: history.all_moves(),
        counts: history.counts(),
        queued: 0,
        can_redo: false,
    };
    draw_listed(history, listed, &Scroll::default(), screen, area);
}

/// The first moves of a history, or all of them.
struct ListedMoves<'a> {
    moves: &'a [TimedMove],
    counts: MoveCounts,
    /// The number of moves that the animation has yet to start.
    queued: usize,
    can_redo: bool,
}

fn draw_listed(
    history: &History,
    ListedMoves { moves, counts, queued, can_redo }: ListedMoves,
    scroll: &Scroll,
    screen: &mut Screen,
    area: Rect,
) -> Rect {
    let Screen { text, theme, .. } = *screen;
    let title = match moves {
        [] => t!(text, History),
        _ => format!("{} · {}", t!(text, History), t!(text, MoveCount, moves = counts.moves)),
    };
    let inside = screen.padded_pane(&title, area);
    let turns = counts.quarter_turns;
    let undone = can_redo.then(|| group_digits(moves.len() - history.position()));
    match (history.puzzle().size(), undone) {
        (None, None) => {}
        (_, Some(undone)) => screen.pane_note(&t!(text, Undone, undone), area),
        (Some(_), None) if turns == 0 => {}
        (Some(_), None) => screen.pane_note(&t!(text, QuarterTurns, turns), area),
    }

    // A column has room for a space and all but the rarest of the puzzle's moves.
    let column_width = match history.puzzle() {
        Puzzle::Cube(Size::TWO | Size::THREE) | Puzzle::PYRAMINX | Puzzle::SKEWB => 4,
        Puzzle::Cube(_) | Puzzle::Polyhedral(_) => 5,
        Puzzle::Clock => 6,
        Puzzle::Square1 => 8,
    };
    let grid = Rect { width: inside.width + 1, ..inside };
    let per_row = (usize::from(grid.width) / column_width).max(1);
    let page = usize::from(grid.height);
    let last = history.position().min(moves.len()).checked_sub(1);
    let unscrolled = (last.unwrap_or(0) / per_row).saturating_sub(page * 2 / 3);
    let first = per_row * scroll.first_line(unscrolled, moves.len().div_ceil(per_row), page);

    // While a sequence is animated, the highlight follows the animation.
    let animated = last.filter(|_| !history.can_redo()).and_then(|last| last.checked_sub(queued));
    let mut free_x = 0;
    for (index, timed) in moves.iter().enumerate().skip(first).take(page * per_row) {
        let style = match index {
            _ if Some(index) == animated.or(last) => theme.selected,
            _ if index >= history.position() => theme.muted,
            _ => Style::new(),
        };
        let (y, column) = ((index - first) / per_row, index % per_row);
        // A rare long move, such as 2-3Rw', pushes its neighbours along.
        let x = if column == 0 { 0 } else { (column * column_width).max(free_x) };
        let name = timed.turn.to_string();
        free_x = x + name.len() + 1;
        let cells = Rect::new(grid.x + x as Cells, grid.y + y as Cells, name.len() as Cells + 1, 1);
        screen
            .layout
            .regions
            .push((cells.intersection(area), ClickTarget::HistoryPosition(index + 1)));
        screen.text_at(&name, style, x as i32, y as i32, grid);
    }
    split_top(inside, moves.len().div_ceil(per_row).min(page) as Cells).1
}
