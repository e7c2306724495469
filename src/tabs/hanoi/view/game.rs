//! A game's timer, list of moves and score.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::move_list::describe_move;
use crate::context::input::ClickTarget;
use crate::tabs::hanoi::game::Game;
use crate::text::{abbreviate, t};
use crate::widgets::{Cells, Screen, digits, padded, split_top};

pub const SIDEBAR_WIDTH: Cells = 26;

pub fn draw_sidebar(game: &Game, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let names = screen.ctx.peg_names();
    let (timer_area, list) = split_top(area, 6);
    let timer_inside = screen.pane(&t!(text, Time), timer_area);
    let style = if game.is_won() { theme.good } else { theme.accent };
    digits::draw(&game.timer.format(screen.ctx.now), style, screen, timer_inside);

    let inside = padded(screen.pane(&t!(text, YourMoves), list), 1);
    let entries = &game.history()[1..];
    let first = entries.len().saturating_sub(inside.height.into());
    screen.clickable_rows((first + 1..=entries.len()).map(ClickTarget::HistoryPosition), inside);
    let lines = entries[first..].iter().map(|entry| match entry.user_move {
        Some(mv) => {
            let number = Span::styled(format!("{:>3}:", abbreviate(&entry.moves)), theme.muted);
            number + Span::from(describe_move(mv, &names, text))
        }
        None => Line::styled(t!(text, PlayedForYou), theme.muted),
    });
    screen.lines(lines, inside);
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
