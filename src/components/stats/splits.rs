//! The table of one solve's stages, with the time, moves and turns per second (TPS) of each.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;
use unicode_width::UnicodeWidthStr;

use crate::method::splits::Split;
use crate::method::{MoveIndex, SplitStage};
use crate::text::{Text, t};
use crate::widgets::{Cells, Screen, right, split_left, split_top};

pub const NAME_WIDTH: Cells = 8;
/// The widths of the name, the time, the moves, the TPS and the pause before the stage.
const COLUMNS: [Cells; 5] = [NAME_WIDTH, 7, 6, 6, 7];
const COMPACT_COLUMNS: [Cells; 4] = [NAME_WIDTH, 6, 6, 6];

/// Formats seconds in at most six characters: `12.34`, `999.99`, and from there on whole minutes, such as `17m`.
pub fn format_split_time(time: Duration) -> String {
    match time.as_secs() {
        ..1000 => format!("{:.2}", time.as_secs_f32()),
        seconds => format!("{}m", seconds / 60),
    }
}

/// Draws the pane. In a replay, the stage that holds `last_move` is highlighted.
pub fn draw(splits: &[Split], last_move: Option<MoveIndex>, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, .. } = *screen;
    let inside = screen.padded_pane(&t!(text, ChartSplitsTitle), area);
    if splits.is_empty() {
        return screen.paragraph(Span::styled(t!(text, NoSplits), theme.muted), inside);
    }
    let rows = named(splits).into_iter().map(|split| {
        let is_current = last_move.is_some_and(|last| split.moves.contains(&last));
        let cells = stage_cells(short_name(split, text), split.time, split.turns);
        Row::new(cells.into_iter().chain([right(format_split_time(split.recognition))]))
            .style(if is_current { theme.selected } else { Style::new() })
    });
    draw_with_heading(rows, &COLUMNS, screen, inside);
}

/// Draws the whole table where it fits, and otherwise the narrow one. Returns the area left below it.
pub fn draw_beside_timer(splits: &[Split], screen: &mut Screen, area: Rect) -> Rect {
    let height = height(splits);
    if area.height >= height && area.width >= COLUMNS.iter().sum::<Cells>() + 4 {
        let (pane, rest) = split_top(area, height);
        draw(splits, None, screen, pane);
        rest
    } else {
        draw_compact(splits, screen, area)
    }
}

/// Draws a narrow pane for the Cube tab, and returns the area left below it. The pairs share a row if height is short.
pub fn draw_compact(splits: &[Split], screen: &mut Screen, area: Rect) -> Rect {
    let text = screen.text;
    let has_room = area.height >= height(splits);
    let splits = named(splits);
    let is_pair = |split: &Split| matches!(split.stage, SplitStage::Pair(_));
    let groups = splits.chunk_by(|first, second| !has_room && is_pair(first) && is_pair(second));
    let (pane, rest) = split_top(area, groups.clone().count() as Cells + 3);
    let inside = screen.padded_pane(&t!(text, ChartSplitsTitle), pane);
    let rows = groups.map(|group| {
        let name = if let [only] = group { short_name(only, text) } else { "F2L".into() };
        let time = group.iter().map(|split| split.time).sum();
        Row::new(stage_cells(name, time, group.iter().map(|split| split.turns).sum()))
    });
    // The narrower area cuts the pause off the heading.
    let (inside, _) = split_left(inside, COMPACT_COLUMNS.iter().sum());
    draw_with_heading(rows, &COMPACT_COLUMNS, screen, inside);
    rest
}

/// The height of the pane with every stage in it.
pub fn height(splits: &[Split]) -> Cells {
    named(splits).len() as Cells + 3
}

/// Leaves out a stage that the one before included, such as the first pair after an XCross.
fn named(splits: &[Split]) -> Vec<&Split> {
    splits.iter().filter(|split| split.name.is_some()).collect()
}

/// A long name such as `ZBLL T2-5` is cut to its set's name.
fn short_name(split: &Split, text: &Text) -> String {
    let name = text.split_name(split);
    if name.width() <= NAME_WIDTH.into() {
        name
    } else {
        text.stage(split.name.unwrap_or(split.stage))
    }
}

fn stage_cells(name: String, time: Duration, turns: usize) -> [Line<'static>; 4] {
    let seconds = time.as_secs_f32();
    let tps = if time.is_zero() { "-".into() } else { format!("{:.1}", turns as f32 / seconds) };
    [name.into(), right(format_split_time(time)), right(turns.to_string()), right(tps)]
}

fn draw_with_heading<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    widths: &[Cells],
    screen: &mut Screen,
    area: Rect,
) {
    let (heading, body) = split_top(area, 1);
    // The heading is a single message, whose first word ends where the column of times does.
    let (_, heading) = split_left(heading, widths[0] + widths[1] - "time".len() as Cells);
    screen.line(Span::styled(t!(screen.text, SplitsHeading), screen.theme.muted), heading);
    screen.table(rows, widths, body);
}
