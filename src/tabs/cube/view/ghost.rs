//! Draws the second cube of a race, and says who won.

use std::cmp::Ordering;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::components::attempt::{Attempt, AttemptState};
use crate::components::board::view::puzzle::{PuzzleFrame, ViewAreas};
use crate::context::input::ClickTarget;
use crate::tabs::cube::ghost::Ghost;
use crate::text::t;
use crate::timing::{Precision, format_time};
use crate::widgets::{Cells, Screen, split_bottom};

/// With fewer rows, the second cube would be smaller than the first.
pub const MIN_HEIGHT: Cells = 18;

pub fn draw(ghost: &Ghost, attempt: &Attempt, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, .. } = *screen;
    let replay = &ghost.replay;
    let format = |time| format_time(time, Precision::Hundredths);
    let title = t!(text, GhostTitle, time = ghost.time.map_or("DNF".into(), format));
    let inside = screen.padded_pane(&title, area);
    screen.pane_note(&attempt.clock.timer.format(screen.ctx.now), area);
    let (picture, below) = split_bottom(inside, 1);
    let arrangement = ViewAreas::for_pane(picture, replay.solve.start.puzzle(), screen);
    PuzzleFrame::new(&replay.playback, screen).draw(arrangement, screen);
    // This region covers the ghost's stickers, so that dragging them does not turn the user's cube.
    screen.layout.regions.push((inside, ClickTarget::ScrollableText));

    let elapsed = attempt.clock.timer.elapsed(screen.ctx.now);
    let hundredths = |time: Duration| Duration::from_millis(time.as_millis() as u64 / 10 * 10);
    let position = replay.history.position();
    let split = replay.solve.splits.iter().find(|split| split.moves.contains(&position));
    let (status, style) = match (attempt.state(), ghost.time) {
        (AttemptState::Solved, Some(time)) => {
            let by = text.time_in_sentence(format(hundredths(elapsed).abs_diff(hundredths(time))));
            match hundredths(elapsed).cmp(&hundredths(time)) {
                Ordering::Less => (t!(text, GhostBeaten, by), theme.good.bold()),
                Ordering::Equal => (t!(text, GhostTie), Style::new().bold()),
                Ordering::Greater => (t!(text, GhostWon, by), theme.bad),
            }
        }
        (AttemptState::Ready, _) => (t!(text, GhostWaiting), theme.muted),
        (_, Some(_)) if !replay.history.can_redo() => (t!(text, StatusSolved), Style::new()),
        _racing => (split.map(|split| text.split_name(split)).unwrap_or_default(), theme.muted),
    };
    screen.line(Line::styled(status, style).centered(), below);
}
