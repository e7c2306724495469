//! The player's time, moves and score.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::context::input::ClickTarget;
use crate::tabs::hanoi::Game;
use crate::text::{abbreviate, t};
use crate::widgets::{Cells, Screen, digits, padded, split_top};

pub const WIDTH: Cells = 26;

pub fn draw(game: &Game, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let names = screen.ctx.peg_names();
    let (clock, list) = split_top(area, 6);
    let face = screen.pane(&t!(text, Time), clock);
    let style = if game.is_won() { theme.good } else { theme.accent };
    digits::draw(&game.timer.format(screen.ctx.now), style, screen, face);

    let inside = padded(screen.pane(&t!(text, YourMoves), list), 1);
    let stops = &game.stops()[1..];
    let first = stops.len().saturating_sub(inside.height.into());
    screen.clickable_rows((first + 1..=stops.len()).map(ClickTarget::Played), inside);
    let lines = stops[first..].iter().map(|stop| match stop.made {
        Some(made) => {
            let number = Span::styled(format!("{:>3}:", abbreviate(&stop.moves)), theme.muted);
            number + Span::from(super::move_list::describe(made, &names, text))
        }
        None => Line::styled(t!(text, PlayedForYou), theme.muted),
    });
    screen.lines(lines, inside);
}

/// The moves made, against the fewest possible and those still to go.
pub fn score(game: &Game, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let mut parts = vec![t!(text, ScoreMoves, moves = abbreviate(&game.stop().moves))];
    if let Some(minimum) = game.minimum.as_ref().map(abbreviate) {
        parts.push(if game.is_exact() {
            t!(text, ScoreMinimum, moves = minimum)
        } else {
            t!(text, ScoreBestKnown, moves = minimum)
        });
    }
    parts.push(match game.distance() {
        // Every digit where there is room, since a single move changes only the last.
        Some(distance) if area.width >= 100 => {
            t!(text, ScoreToGo, moves = distance.to_string())
        }
        Some(distance) => t!(text, ScoreToGo, moves = abbreviate(distance)),
        None if game.lacks_distances() => t!(text, ScoreSearching),
        None => t!(text, ScoreUnknown),
    });
    screen.line(parts.join(" · "), area);
}
