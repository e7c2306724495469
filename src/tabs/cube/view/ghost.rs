//! The second cube of a race, and who is ahead.

use std::cmp::Ordering;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::components::attempt::{Attempt, AttemptStage};
use crate::components::board::view::puzzle::{Arrangement, Showing};
use crate::context::input::ClickTarget;
use crate::tabs::cube::ghost::Ghost;
use crate::text::t;
use crate::timing::{Precision, format_time};
use crate::widgets::{Cells, Screen, padded, split_bottom};

/// With fewer rows than these, the second cube would be smaller than the first.
pub const ROWS: Cells = 18;

pub fn draw(ghost: &Ghost, attempt: &Attempt, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let replay = &ghost.replay;
    let reading = |time| format_time(time, Precision::Hundredths);
    let title = t!(text, GhostTitle, time = ghost.time.map_or("DNF".into(), reading));
    let inside = padded(screen.pane(&title, area), 1);
    screen.pane_note(&attempt.clock.timer.format(screen.ctx.now), area);
    let (picture, below) = split_bottom(inside, 1);
    let arrangement = Arrangement::within(picture, replay.solve.start.puzzle(), screen);
    Showing::of(&replay.playback, screen).draw(arrangement, screen);
    // Its stickers are no handles for the user's cube.
    screen.layout.regions.push((inside, ClickTarget::ScrollableText));

    let own = attempt.clock.timer.elapsed(screen.ctx.now);
    let hundredths = |time: Duration| Duration::from_millis(time.as_millis() as u64 / 10 * 10);
    let stage =
        replay.solve.splits.iter().find(|split| split.moves.contains(&replay.history.position()));
    let (words, style) = match (attempt.stage(), ghost.time) {
        (AttemptStage::Solved, Some(time)) => {
            let by = text.time_in_sentence(reading(hundredths(own).abs_diff(hundredths(time))));
            match hundredths(own).cmp(&hundredths(time)) {
                Ordering::Less => (t!(text, GhostBeaten, by = by), theme.good.bold()),
                Ordering::Equal => (t!(text, GhostTie), Style::new().bold()),
                Ordering::Greater => (t!(text, GhostWon, by = by), theme.warning),
            }
        }
        (AttemptStage::Ready, _) => (t!(text, GhostWaiting), theme.muted),
        (_, Some(_)) if !replay.history.can_redo() => (t!(text, StatusSolved), theme.warning),
        _under_way => (stage.map(|split| text.split_name(split)).unwrap_or_default(), theme.muted),
    };
    screen.line(Line::styled(words, style).centered(), below);
}
