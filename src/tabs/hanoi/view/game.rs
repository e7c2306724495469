//! A game's timer, list of moves and score.

use ratatui::layout::Rect;
use ratatui::widgets::{Cell, Row};

use super::move_list::{DISK_WIDTH, move_cells};
use crate::context::input::ClickTarget;
use crate::tabs::hanoi::game::Game;
use crate::text::{abbreviate, t};
use crate::widgets::{Cells, Screen, digits, max_width, split_top};

pub const SIDEBAR_WIDTH: Cells = 26;

pub fn draw_sidebar(game: &Game, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let (timer_area, list) = split_top(area, 6);
    let timer_inside = screen.pane(&t!(text, Time), timer_area);
    let style = if game.is_won() { theme.good } else { theme.accent };
    digits::draw(&game.timer.format(ctx.now), style, screen, timer_inside);

    let inside = screen.padded_pane(&t!(text, YourMoves), list);
    let entries = &game.history()[1..];
    let first = entries.len().saturating_sub(inside.height.into());
    screen.clickable_rows((first + 1..=entries.len()).map(ClickTarget::HistoryPosition), inside);
    let numbers: Vec<String> =
        entries[first..].iter().map(|entry| abbreviate(&entry.moves)).collect();
    let rows = entries[first..].iter().zip(&numbers).map(|(entry, number)| match entry.user_move {
        Some(mv) => {
            let [number, disk, pegs] = move_cells(number, mv, ctx);
            Row::new([number.style(theme.muted), disk, pegs])
        }
        None => Row::new([Cell::new(t!(text, PlayedForYou)).column_span(3)]).style(theme.muted),
    });
    screen.table(rows, &[max_width(&numbers).max(3) + 2, DISK_WIDTH], inside);
}

/// Draws the number of moves made, the fewest possible, and the distance to the goal.
pub fn draw_score(game: &Game, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let mut parts = vec![t!(text, ScoreMoves, moves = abbreviate(&game.current().moves))];
    if let Some(minimum) = game.minimum.as_ref().map(abbreviate) {
        parts.push(if game.is_minimum_proven() {
            t!(text, ScoreMinimum, moves = minimum)
        } else {
            t!(text, ScoreBestKnown, moves = minimum)
        });
    }
    parts.push(match game.distance() {
        // Show every digit if there is room, because one move changes only the last digits.
        Some(distance) if area.width >= 100 => {
            t!(text, ScoreToGo, moves = distance.to_string())
        }
        Some(distance) => t!(text, ScoreToGo, moves = abbreviate(distance)),
        None if game.needs_distances() => t!(text, ScoreSearching),
        None => t!(text, ScoreUnknown),
    });
    screen.line(parts.join(" · "), area);
}
