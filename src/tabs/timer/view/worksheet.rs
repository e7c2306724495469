//! Draws a running fewest-moves attempt: the scramble, the worksheet with its counts, and the cube at the cursor.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::time_pane;
use crate::components::niss_picture;
use crate::context::input::{ClickTarget, RowIndex};
use crate::cube::Sequence;
use crate::method::worksheet::{self, WorksheetLine};
use crate::puzzle::Puzzle;
use crate::tabs::timer::TimerTab;
use crate::tabs::timer::worksheet::WorksheetEditor;
use crate::text::{pad_to_width, printable_char, t};
use crate::widgets::{Cells, Screen, padded, split_right, split_top, wrap_beside, wrap_lines};

/// Room for a count such as `(10-3/25)`.
const COUNT_WIDTH: Cells = 10;
const LABEL_WIDTH: Cells = 8;

pub fn draw(tab: &TimerTab, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let editor = &tab.worksheet;
    let scramble = tab.fmc_scramble(ctx).unwrap_or_default();
    let (row, before) = editor.cursor();
    let side = worksheet::side_at_end(before);
    let header = scramble_lines(&scramble, screen, area.width.saturating_sub(2));
    let (header_area, area) = split_top(area, header.len() as Cells);
    screen.lines(header, padded(header_area, 1));

    let (sheet, picture) = split_right(area, niss_picture::width(area));
    niss_picture::draw(&editor.sheet.lines[row].progress, &scramble, side, screen, picture);
    let clock = time_pane::clock_face(tab, screen);
    let inside = padded(
        screen.highlighted_pane(&t!(text, FmcTimeLeft, time = &clock.reading), clock.style, sheet),
        1,
    );
    if let Ok((moves, _)) = editor.best {
        screen.pane_note(&t!(text, FmcBestSoFar, moves), sheet);
    }
    let note = match &editor.sheet.lines[row].error {
        Some(error) => {
            wrap_lines(&text.notation_error(error, Puzzle::THREE), theme.bad, inside.width)
        }
        None if editor.lines().len() == 1 => {
            wrap_lines(&t!(text, FmcWorksheetGuide), theme.muted, inside.width)
        }
        None => Vec::new(),
    };
    // The note follows the last line, so that in a tall window it is still near the cursor.
    let room = inside.height - (note.len() as Cells).min(inside.height.saturating_sub(2));
    let used = draw_lines(editor, screen, Rect { height: room, ..inside });
    screen.lines(note, split_top(inside, room.min(used + 1)).1);
}

fn scramble_lines(scramble: &Sequence, screen: &Screen, width: Cells) -> Vec<Line<'static>> {
    let labelled = [
        (t!(screen.text, FmcNormal), scramble.clone()),
        (t!(screen.text, FmcInverse), scramble.inverse()),
    ];
    let row = |(label, moves): (String, Sequence)| {
        let label = Span::styled(pad_to_width(&label, LABEL_WIDTH.into()), screen.theme.muted);
        wrap_beside(label, &moves.to_string(), Style::new(), width)
    };
    labelled.into_iter().flat_map(row).collect()
}

/// Cuts a line into the byte ranges that fit the width, after a space where it can.
fn wrap(line: &str, width: Cells) -> Vec<Range<usize>> {
    let (mut ranges, mut start, mut used, mut after_space) = (Vec::new(), 0, 0, None);
    for (at, c) in line.char_indices() {
        used += printable_char(c).width().unwrap_or(0);
        if used > width.into() && at > start {
            let end = after_space.take().unwrap_or(at);
            ranges.push(std::mem::replace(&mut start, end)..end);
            used = line[start..at + c.len_utf8()].width();
        }
        after_space = if c == ' ' { Some(at + 1) } else { after_space };
    }
    ranges.push(start..line.len());
    ranges
}

/// Returns the number of rows that it used.
fn draw_lines(editor: &WorksheetEditor, screen: &mut Screen, area: Rect) -> Cells {
    let width = area.width.saturating_sub(COUNT_WIDTH);
    let wrapped =
        editor.lines().iter().enumerate().flat_map(|(index, line)| {
            wrap(line, width).into_iter().map(move |range| (index, range))
        });
    let rows: Vec<(RowIndex, Range<usize>)> = wrapped.collect();
    let (cursor_line, before) = editor.cursor();
    let cursor_row = rows
        .iter()
        .rposition(|(line, range)| *line == cursor_line && range.start <= before.len())
        .unwrap_or(0);
    let first = editor.scroll.first_line(cursor_row, rows.len(), area.height.into());
    for ((index, (line, range)), row) in rows.iter().enumerate().skip(first).zip(area.rows()) {
        let (written, read) = (&editor.lines()[*line], &editor.sheet.lines[*line]);
        screen.line(styled(written, range.clone(), read, screen), row);
        screen.clickable_rows([ClickTarget::Row(*line)], row);
        if let Some(count) = read
            .count
            .filter(|count| range.end == written.len() && !written.contains(&count.to_string()))
        {
            let style = if read.is_solved { screen.theme.good.bold() } else { screen.theme.accent };
            screen.line(
                Line::styled(count.to_string(), style).right_aligned(),
                split_right(row, COUNT_WIDTH).1,
            );
        }
        if index == cursor_row {
            let column = (before[range.start..].width() as Cells).min(row.width.saturating_sub(1));
            screen.cursor = Some(Position::new(row.x + column, row.y));
        }
    }
    (rows.len() - first).min(area.height.into()) as Cells
}

/// A comment is dim, and an error is underlined.
fn styled(
    written: &str,
    range: Range<usize>,
    read: &WorksheetLine,
    screen: &Screen,
) -> Line<'static> {
    let comment = worksheet::without_comment(written).len();
    let span = |(at, c): (usize, char)| {
        let style = match &read.error {
            _ if at >= comment => screen.theme.muted,
            Some(error) if error.span().contains(&at) => screen.theme.bad.bold().underlined(),
            _ => Style::new(),
        };
        Span::styled(printable_char(c).to_string(), style)
    };
    let shown = written
        .char_indices()
        .filter(|&(at, c)| range.contains(&at) && printable_char(c).width() > Some(0));
    shown.map(span).collect()
}
