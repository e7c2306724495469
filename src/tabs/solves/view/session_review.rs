//! Draws a session's review: a pane for each section if they all fit, and otherwise one scrolling list.
//!
//! The rows come already aligned from `text::session_review`, because `twistack review` prints the same ones.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::components::stats::{bars, trend};
use crate::context::input::{ClickTarget, RowIndex};
use crate::tabs::solves::session_review::SessionReviewScreen;
use crate::text::session_review::Section;
use crate::text::{group_digits, printable, t};
use crate::timing::{Count, Session};
use crate::widgets::{
    Cells, Screen, padded, split_bottom, split_left, split_top, truncate_to_width, wrap_lines,
};

/// The width of a section's table with its border and a short bar.
const MIN_PANE_WIDTH: Cells = 58;
const MAX_BAR_WIDTH: Cells = 56;
/// If the sections leave this many rows, the session's trend is drawn in them.
const MIN_TREND_HEIGHT: Cells = 9;

/// A line, and the row that a click on it selects.
type ClickableLine = (Line<'static>, Option<RowIndex>);
/// A section, and the number of its first row.
type NumberedSection<'a> = (&'a Section, RowIndex);

/// Returns the status for the header.
pub fn draw(review: &SessionReviewScreen, screen: &mut Screen, area: Rect) -> String {
    let Screen { text, theme, ctx, .. } = *screen;
    let session = ctx.records.database.session(review.session);
    let name = session.map(|session| printable(&session.info.name)).unwrap_or_default();
    let title = t!(text, SessionReviewTitle, name = &name);
    let Some(report) = &review.report else {
        let inside = padded(screen.pane(&title, area), 8);
        draw_progress(review.solves_done, session.map_or(0, Session::solve_count), screen, inside);
        return name;
    };
    let summary = text.session_review_summary(report, ctx.settings.colours());
    let summary = wrap_lines(&summary, Style::new(), area.width - 4);
    let sections = review.sections(ctx);
    let first_rows = sections
        .iter()
        .scan(0, |next, section| Some(std::mem::replace(next, *next + section.rows.len())));
    let sections: Vec<NumberedSection> = sections.iter().zip(first_rows).collect();
    let (top, below) = split_top(area, summary.len() as Cells + 2);
    if let Some(free) = try_draw_panes(&sections, review.selected, screen, below) {
        if let Some(session) = session.filter(|_| !free.is_empty()) {
            trend::draw(session.view(), screen, free);
        }
        let inside = screen.padded_pane(&title, top);
        screen.lines(summary, inside);
        return name;
    }

    let inside = screen.padded_pane(&title, area);
    let mut lines: Vec<ClickableLine> = summary.into_iter().map(|line| (line, None)).collect();
    let mut selected_section = 0..0;
    for &(section, first_row) in &sections {
        let start = if first_row == 0 { 0 } else { lines.len() + 1 };
        let title = Line::styled(section.title.clone(), theme.accent.bold());
        lines.extend([(Line::default(), None), (title, None)]);
        lines.extend(section_lines((section, first_row), review.selected, screen, inside.width));
        if first_row <= review.selected {
            selected_section = start..lines.len();
        }
    }
    let page = usize::from(inside.height);
    let selected = lines.iter().position(|(_, row)| *row == Some(review.selected)).unwrap_or(0);
    // Scroll to both ends of the selected row's section first, so that as much of it shows as fits.
    let mut first = 0;
    for line in [selected_section.end.saturating_sub(1), selected_section.start, selected] {
        first = review.list_scroll.first_line(line, lines.len(), page);
    }
    if first + page < lines.len() {
        screen.pane_note(&t!(text, MoreBelow), area);
    }
    draw_lines(lines.split_off(first), screen, inside);
    name
}

fn draw_progress(done: Count, total: Count, screen: &mut Screen, area: Rect) {
    let width = usize::from(area.width);
    let filled = width * done / total.max(1);
    let bar = Span::styled("━".repeat(filled), screen.theme.accent)
        + Span::styled("─".repeat(width.saturating_sub(filled)), screen.theme.border);
    let [done, all] = [done, total].map(group_digits);
    let label = Line::from(t!(screen.text, SessionReviewProgress, done, all)).centered();
    screen.lines([label, bar], split_top(area, area.height.saturating_sub(2) / 2).1);
}

/// Draws each section in a pane, in one or two columns, and returns the area that is left for the trend. If they do not
/// all fit, it draws nothing and returns `None`.
fn try_draw_panes(
    sections: &[NumberedSection],
    selected: RowIndex,
    screen: &mut Screen,
    area: Rect,
) -> Option<Rect> {
    let column_count = if area.width >= 2 * MIN_PANE_WIDTH && sections.len() > 1 { 2 } else { 1 };
    let width = area.width / column_count;
    let table = |&section: &NumberedSection| section_lines(section, selected, screen, width - 4);
    let tables: Vec<_> =
        sections.iter().map(|section| (&section.0.title, table(section))).collect();
    let heights: Vec<Cells> = tables.iter().map(|(_, table)| table.len() as Cells + 2).collect();
    // The sections keep their order, and the second column starts where that makes the taller one shortest.
    let tallest =
        |split: usize| heights[..split].iter().sum::<Cells>().max(heights[split..].iter().sum());
    let first_split = if column_count == 2 { 1 } else { heights.len() };
    let split = (first_split..=heights.len()).min_by_key(|&split| tallest(split))?;
    let spare = area.height.checked_sub(tallest(split)).filter(|_| !sections.is_empty())?;
    let (upper, free) = split_bottom(area, if spare < MIN_TREND_HEIGHT { 0 } else { spare });

    let (left, right) = split_left(upper, width);
    let panes = [(left, &heights[..split]), (right, &heights[split..])].into_iter().flat_map(
        |(column, heights)| {
            Layout::vertical(heights.iter().copied().map(Constraint::Fill)).split(column).to_vec()
        },
    );
    for ((title, table), pane) in tables.into_iter().zip(panes) {
        let inside = screen.padded_pane(title, pane);
        draw_lines(table, screen, inside);
    }
    Some(free)
}

/// A section's heading, rows and note. A row about one solve ends in its scramble, and any other row in a bar.
fn section_lines(
    (section, first_row): NumberedSection,
    selected: RowIndex,
    screen: &Screen,
    width: Cells,
) -> Vec<ClickableLine> {
    let Screen { theme, ctx, .. } = *screen;
    let room = width.saturating_sub(section.heading.width() as Cells + 2);
    let bar_width = f64::from(room.min(MAX_BAR_WIDTH));
    let rows = (first_row..).zip(&section.rows).map(|(number, row)| {
        let style = if number == selected { theme.selected } else { Style::new() };
        let ending = match row.link.and_then(|link| link.solve(&ctx.records.database)) {
            Some(solve) => {
                Span::styled(truncate_to_width(&printable(&solve.scramble), room), theme.muted)
            }
            None => bars::bar((row.bar * bar_width).round() as usize, theme),
        };
        (Span::styled(row.text.clone(), style) + Span::from("  ") + ending, Some(number))
    });
    let heading = (Line::styled(section.heading.clone(), theme.muted), None);
    let note = wrap_lines(&section.note, theme.muted, width).into_iter().map(|line| (line, None));
    std::iter::once(heading).chain(rows).chain(note).collect()
}

fn draw_lines(lines: Vec<ClickableLine>, screen: &mut Screen, area: Rect) {
    for ((line, row), area) in lines.into_iter().zip(area.rows()) {
        screen.line(line, area);
        screen.layout.regions.extend(row.map(|row| (area, ClickTarget::Row(row))));
    }
}
