//! The progress row: "Move 4 of 31", and a bar that can be clicked to seek.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::context::input::ClickTarget;
use crate::hanoi::MoveCount;
use crate::text::{Text, abbreviate, t};
use crate::widgets::{Cells, Screen, split_left, split_right};

const TIME_WIDTH: Cells = 18;

/// Abbreviates the numbers only if their digits do not fit in `room`.
pub fn format(made: &MoveCount, total: &MoveCount, room: Cells, text: &Text) -> String {
    let full = t!(text, MoveOf, made = made.to_string(), total = total.to_string());
    if full.width() <= room.into() {
        return full;
    }
    t!(text, MoveOf, made = abbreviate(made), total = abbreviate(total))
}

/// Writes `time_left` after the bar. If the row is too short for that, this returns it for the caller to show elsewhere.
pub fn draw(
    made: &MoveCount,
    total: &MoveCount,
    mut time_left: Option<String>,
    screen: &mut Screen,
    area: Rect,
) -> Option<String> {
    let label = format(made, total, area.width, screen.text);
    // The label gets the width that it has at the last move, so that the bar does not shift.
    let longest = label.width() + total.to_string().len() - made.to_string().len();
    let (left, bar) = split_left(area, longest as Cells + 2);
    let has_room =
        |time: &mut String| bar.width > 2 * TIME_WIDTH && time.width() < TIME_WIDTH.into();
    let shown = time_left.take_if(has_room);
    let (bar, right) = split_right(bar, if shown.is_some() { TIME_WIDTH } else { 0 });
    screen.note_if_room(&shown.filter(|_| made != total).unwrap_or_default(), right);
    let filled = usize::try_from(made * bar.width / total.max(&1u8.into())).unwrap_or_default();
    let rest = "─".repeat(usize::from(bar.width) - filled);
    screen.line(label, left);
    let bar_line: Line = Span::styled("━".repeat(filled), screen.theme.accent)
        + Span::styled(rest, screen.theme.border);
    screen.line(bar_line, bar);
    let ends = [f32::from(bar.left()) + 0.5, f32::from(bar.right()) - 0.5];
    screen.layout.regions.push((bar, ClickTarget::Progress(ends)));
    time_left.filter(|_| made != total)
}
