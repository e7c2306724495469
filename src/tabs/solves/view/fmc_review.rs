//! Draws the review of a fewest-moves attempt: the list, and beside it the cube after the selected row.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::components::niss_picture;
use crate::context::input::{ClickTarget, RowIndex};
use crate::tabs::solves::fmc_review::{FmcReview, ReviewRow};
use crate::text::{pad_to_width, t, wrap_words};
use crate::timing::SolveResult;
use crate::widgets::{Cells, Screen, split_right, truncate_to_width, wrap_lines};

/// A list this tall has room for a blank line between its sections.
const MIN_HEIGHT_FOR_GAPS: Cells = 36;

/// Returns the status for the header.
pub fn draw(review: &FmcReview, screen: &mut Screen, area: Rect) -> String {
    let Screen { text, theme, .. } = *screen;
    let (list, picture) = split_right(area, niss_picture::width(area));
    let title = match &review.result {
        Some(SolveResult::Moves { count, is_dnf: false, .. }) => {
            t!(text, MoveCount, moves = *count)
        }
        Some(result) => result.to_string(),
        None => t!(text, FmcPasted),
    };
    let inside = screen.padded_pane(&title, list);
    let sections = review.sections(text);
    let mut lines: Vec<(Line, Option<RowIndex>)> = Vec::new();
    let mut rows = 0..;
    for section in &sections {
        if !lines.is_empty() && inside.height >= MIN_HEIGHT_FOR_GAPS {
            lines.push((Line::default(), None));
        }
        let heading = wrap_lines(&section.heading, theme.accent.bold(), inside.width);
        lines.extend(heading.into_iter().map(|line| (line, None)));
        for (row, index) in section.rows.iter().zip(&mut rows) {
            let style = if index == review.selected { theme.selected } else { Style::new() };
            lines.extend(
                row_lines(row, inside.width)
                    .into_iter()
                    .map(|line| (Line::styled(line, style), Some(index))),
            );
        }
    }

    let page = usize::from(inside.height);
    let is_selected = |(_, row): &(Line, Option<RowIndex>)| *row == Some(review.selected);
    // The line above is scrolled to first, so that a heading shows with its first row.
    let above = lines.iter().position(is_selected).unwrap_or(0).saturating_sub(1);
    review.scroll.first_line(above, lines.len(), page);
    let first = review.scroll.first_line(
        lines.iter().rposition(is_selected).unwrap_or(0),
        lines.len(),
        page,
    );
    if review.is_running() {
        screen.pane_note(&t!(text, Thinking), list);
    } else if first + page < lines.len() {
        screen.pane_note(&t!(text, MoreBelow), list);
    }
    for ((line, row), area) in lines.into_iter().skip(first).zip(inside.rows()) {
        screen.line(line, area);
        screen.clickable_rows(row.map(ClickTarget::Row), area);
    }
    let selected = sections.iter().flat_map(|section| &section.rows).nth(review.selected);
    let (progress, side) = selected.map(|row| (row.progress.clone(), row.side)).unwrap_or_default();
    niss_picture::draw(&progress, &review.sheet.scramble, side, screen, picture);
    t!(text, ReviewTitle)
}

/// Wraps a row. Its note goes at the right of the last line, or on a line of its own if there is no room.
fn row_lines(row: &ReviewRow, width: Cells) -> Vec<String> {
    let mut lines: Vec<String> = wrap_words(row.text.split(' '), width).collect();
    let room = usize::from(width).saturating_sub(row.note.width());
    let last = lines.pop_if(|last| row.note.is_empty() || last.width() < room).unwrap_or_default();
    lines.push(pad_to_width(&last, room) + &row.note);
    lines.iter().map(|line| pad_to_width(line, width.into())).collect()
}

/// Draws the scramble, and what the marks mean.
pub fn draw_caption(review: &FmcReview, screen: &mut Screen, area: Rect) {
    let scramble = truncate_to_width(&review.sheet.scramble.to_string(), area.width);
    screen.lines(
        [Line::from(scramble), Line::styled(t!(screen.text, FmcLegend), screen.theme.muted)],
        area,
    );
}
