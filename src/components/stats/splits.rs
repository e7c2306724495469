//! The stages of one solve.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::method::SplitStage;
use crate::method::splits::{Reconstruction, Split};
use crate::text::t;
use crate::widgets::{Cells, Screen, pad_to_width, padded, split_top};

pub const NAME_WIDTH: usize = 8;

/// In six characters at most, so that it keeps a space before it.
pub fn brief(time: Duration) -> String {
    match time.as_secs() {
        ..1000 => format!("{:.2}", time.as_secs_f32()),
        seconds => format!("{}m", seconds / 60),
    }
}

fn rate(turns: usize, time: Duration) -> String {
    if time.is_zero() { "-".into() } else { format!("{:.1}", turns as f32 / time.as_secs_f32()) }
}

/// For the side of the Cube tab. Where the pairs do not fit they are one row. Returns the room left below it.
pub fn in_short(splits: &[Split], screen: &mut Screen, area: Rect) -> Rect {
    let text = screen.text;
    let has_room = usize::from(area.height) >= splits.len() + 3;
    let is_pair = |split: &Split| matches!(split.stage, SplitStage::Pair(_));
    let rows = splits.chunk_by(|first, second| !has_room && is_pair(first) && is_pair(second));
    let stages: Vec<(String, &[Split])> = rows
        .map(|parts| (if let [only] = parts { text.split_name(only) } else { "F2L".into() }, parts))
        .collect();
    let (own, rest) = split_top(area, stages.len() as Cells + 3);
    let inside = padded(screen.pane(&t!(text, ChartSplitsTitle), own), 1);
    let rows = stages.into_iter().map(|(name, parts)| {
        let time = parts.iter().map(|split| split.time).sum();
        let turns = parts.iter().map(|split| split.turns).sum();
        Line::from(format!(
            "{}{:>6}{turns:>6}{:>6}",
            pad_to_width(&name, NAME_WIDTH),
            brief(time),
            rate(turns, time)
        ))
    });
    let heading =
        Line::styled(" ".repeat(NAME_WIDTH + 2) + &t!(text, SplitsHeading), screen.theme.muted);
    screen.lines(
        std::iter::once(heading).chain(rows),
        Rect { width: inside.width.min(NAME_WIDTH as Cells + 18), ..inside },
    );
    rest
}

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
    let Some(splits) = solve.map(|solve| &solve.splits).filter(|splits| !splits.is_empty()) else {
        return screen.paragraph(Span::styled(t!(text, NoSplits), theme.muted), inside);
    };
    let rows = splits.iter().map(|split| {
        let name = pad_to_width(&text.split_name(split), NAME_WIDTH);
        let rate = rate(split.turns, split.time);
        let is_playing = playing
            .and_then(|made| made.checked_sub(1))
            .is_some_and(|last| split.moves.contains(&last));
        let figures = format!(
            "{name}{:>7}{:>6}{rate:>6}{:>7}",
            brief(split.time),
            split.turns,
            brief(split.recognition)
        );
        Line::styled(figures, if is_playing { theme.selected } else { Style::new() })
    });
    let heading = Line::styled(" ".repeat(NAME_WIDTH + 3) + &t!(text, SplitsHeading), theme.muted);
    screen.lines(std::iter::once(heading).chain(rows), inside);
}
