//! Draws the tracing drill: the cube, the lines for its memo, and afterwards the right memo and the time.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::components::memo_entry::{self, Feedback};
use crate::method::blindfold::MemoScheme;
use crate::tabs::learn::tracing::{STORED_NAME, Tracing};
use crate::text::t;
use crate::timing::{Precision, format_time};
use crate::widgets::{Cells, Screen, padded, split_bottom, split_right, split_top, wrap_lines};

/// The figures are for this many of the latest cubes.
const RECENT: usize = 12;
const ENTRY_HEIGHT: Cells = 9;

pub fn draw(tracing: &Tracing, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let mut caption =
        wrap_lines(&tracing.scramble.to_string(), Style::new(), area.width.saturating_sub(2));
    caption.push(Line::styled(
        text.memo_scheme(&MemoScheme::new(&ctx.settings), &ctx.settings),
        theme.muted,
    ));
    let (area, caption_area) = split_bottom(area, caption.len() as Cells);
    screen.lines(caption, padded(caption_area, 1));

    let feedback = if tracing.time.is_some() { Feedback::Full } else { Feedback::None };
    let (cube, side) = split_right(area, memo_entry::side_width(area));
    tracing.entry.draw_cube(screen, cube);
    let (entry, below) = split_top(side, ENTRY_HEIGHT);
    let inside = screen.padded_pane(&t!(text, TracingYours), entry);
    tracing.entry.draw_lines(feedback, screen, inside);

    let width = below.width.saturating_sub(4);
    let (title, lines) = match tracing.time {
        Some(time) => (
            t!(text, TracingAnswer, time = seconds(time, screen)),
            tracing.entry.answer_lines(screen, width),
        ),
        None => (t!(text, TracingTitle), wrap_lines(&t!(text, TracingTask), Style::new(), width)),
    };
    let inside = screen.padded_pane(&title, below);
    screen.lines(lines, inside);
    let attempts = ctx.records.database.trainer_attempts(STORED_NAME);
    let recent = &attempts[attempts.len().saturating_sub(RECENT)..];
    let times: Vec<Duration> = recent
        .iter()
        .filter(|one| !one.failed)
        .map(|one| Duration::from_millis(one.ms.min(u32::MAX.into())))
        .collect();
    if let Some(mean) = times.iter().sum::<Duration>().checked_div(times.len() as u32) {
        screen.pane_note(
            &t!(
                text,
                TracingRecent,
                right = times.len(),
                count = recent.len(),
                mean = seconds(mean, screen)
            ),
            below,
        );
    }
}

fn seconds(time: Duration, screen: &Screen) -> String {
    screen.text.time_in_sentence(format_time(time, Precision::Hundredths))
}
