//! The stages of one solve, and their shares of a session.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::method::splits::{Reconstruction, Shares};
use crate::text::t;
use crate::ui::screen::{Screen, padded, widened};

const NAME_WIDTH: usize = 8;

/// `playing` is how many moves a replay has made.
pub fn of_solve(
    solve: Option<&Reconstruction>,
    playing: Option<usize>,
    screen: &mut Screen,
    area: Rect,
) {
    let text = screen.text;
    let theme = screen.theme;
    let inside = padded(screen.pane(&t!(text, ChartSplitsTitle), area), 1);
    let Some(splits) = solve.and_then(|solve| solve.splits.as_ref()) else {
        return screen.paragraph(Span::styled(t!(text, NoSplits), theme.muted), inside);
    };
    let rows = splits.iter().enumerate().map(|(stage, split)| {
        let name = widened(&text.split_name(stage, split.case), NAME_WIDTH);
        let seconds = split.time.as_secs_f32();
        let rate = if split.time.is_zero() {
            "-".into()
        } else {
            format!("{:.1}", split.turns as f32 / seconds)
        };
        let is_playing = playing
            .and_then(|made| made.checked_sub(1))
            .is_some_and(|last| split.moves.contains(&last));
        let figures = format!(
            "{name}{seconds:>7.2}{:>6}{rate:>6}{:>7.2}",
            split.turns,
            split.pause.as_secs_f32()
        );
        Line::styled(figures, if is_playing { theme.selected } else { Style::new() })
    });
    let heading = Line::styled(" ".repeat(NAME_WIDTH + 3) + &t!(text, SplitsHeading), theme.muted);
    screen.lines(std::iter::once(heading).chain(rows), inside);
}

pub fn shares(shares: &Shares, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let inside = padded(screen.pane(&t!(text, ChartSharesTitle), area), 1);
    if shares.solves == 0 {
        return screen.paragraph(Span::styled(t!(text, NoSplits), theme.muted), inside);
    }
    let whole = shares.totals.iter().sum::<Duration>().max(Duration::from_millis(1));
    let longest = shares.totals.iter().copied().fold(Duration::from_millis(1), Duration::max);
    let room = f32::from(inside.width.saturating_sub(21));
    let rows = shares.totals.iter().enumerate().map(|(stage, total)| {
        let mean = total.as_secs_f32() / shares.solves as f32;
        let percent = 100.0 * total.div_duration_f32(whole);
        let bar = "▇".repeat((room * total.div_duration_f32(longest)).round() as usize);
        Span::from(format!(
            "{}{mean:>7.2}{percent:>4.0}% ",
            widened(&text.split_name(stage, None), NAME_WIDTH)
        )) + Span::styled(bar, theme.accent)
    });
    screen.lines(rows, inside);
    screen.pane_note(&t!(text, SharesNote, count = shares.solves), area);
}
