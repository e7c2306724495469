//! The review of a session: its tables in columns of panes where they all fit, and otherwise one under another.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::context::input::{ClickTarget, Row};
use crate::tabs::solves::session_review::Surveyor;
use crate::text::session_review::Section;
use crate::text::{group_digits, printable, t};
use crate::timing::{Count, Session};
use crate::widgets::{Cells, Screen, padded, split_top, truncate_to_width, wrap_lines};

/// A table with its pane, and a short bar.
const COLUMN: Cells = 58;
const LONGEST_BAR: usize = 56;

/// A line, and the row that a click on it selects.
type Lines = Vec<(Line<'static>, Option<Row>)>;

/// Returns the status for the header.
pub fn draw(surveyor: &Surveyor, screen: &mut Screen, area: Rect) -> String {
    let text = screen.text;
    let ctx = screen.ctx;
    let session = ctx.records.database.session(surveyor.session);
    let name = session.map(|session| printable(&session.info.name)).unwrap_or_default();
    let title = t!(text, SessionReviewTitle, name = &name);
    let Some(survey) = &surveyor.survey else {
        let inside = padded(screen.pane(&title, area), 8);
        progress(surveyor.done, session.map_or(0, Session::solve_count), screen, inside);
        return name;
    };
    let sections = surveyor.sections(ctx);
    let summary = wrap_lines(
        &text.session_review_summary(survey, ctx.settings.colours()),
        Style::new(),
        area.width - 4,
    );
    let first_rows = sections
        .iter()
        .scan(0, |next, section| Some(std::mem::replace(next, *next + section.rows.len())));
    let sections: Vec<(&Section, Row)> = sections.iter().zip(first_rows).collect();
    let (top, below) = split_top(area, summary.len() as Cells + 2);
    if in_panes(&sections, surveyor.selected, screen, below) {
        let inside = padded(screen.pane(&title, top), 1);
        screen.lines(summary, inside);
        return name;
    }

    let inside = padded(screen.pane(&title, area), 1);
    let mut all: Lines = summary.into_iter().map(|line| (line, None)).collect();
    // The lines that should show with the selected row: its whole section.
    let mut wanted = 0..0;
    for &(section, first) in &sections {
        let start = if first == 0 { 0 } else { all.len() + 1 };
        all.extend([
            (Line::default(), None),
            (Line::styled(section.title.clone(), screen.theme.accent.bold()), None),
        ]);
        all.extend(table(section, first, surveyor.selected, screen, inside.width));
        if first <= surveyor.selected {
            wanted = start..all.len();
        }
    }
    let page = usize::from(inside.height);
    let selected = all.iter().position(|(_, row)| *row == Some(surveyor.selected)).unwrap_or(0);
    let mut first = 0;
    for line in [wanted.end.saturating_sub(1), wanted.start, selected] {
        first = surveyor.window.first_line(line, all.len(), page);
    }
    if first + page < all.len() {
        screen.pane_note(&t!(text, MoreBelow), area);
    }
    place(all.split_off(first), screen, inside);
    name
}

fn progress(done: Count, all: Count, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let width = usize::from(area.width);
    let filled = width * done / all.max(1);
    let words =
        t!(screen.text, SessionReviewProgress, done = group_digits(done), all = group_digits(all));
    let bar = Span::styled("━".repeat(filled), theme.accent)
        + Span::styled("─".repeat(width.saturating_sub(filled)), theme.border);
    screen.lines(
        [Line::from(words).centered(), bar],
        split_top(area, area.height.saturating_sub(2) / 2).1,
    );
}

/// Returns whether they fit.
fn in_panes(sections: &[(&Section, Row)], selected: Row, screen: &mut Screen, area: Rect) -> bool {
    let across = if area.width >= 2 * COLUMN { 2 } else { 1 };
    let (left, right) = sections.split_at(sections.len() / across);
    let columns: Vec<_> = [left, right].into_iter().filter(|column| !column.is_empty()).collect();
    let areas = Layout::horizontal(columns.iter().map(|_| Constraint::Fill(1))).split(area);
    let mut panes = Vec::new();
    for (column, &area) in columns.iter().zip(&*areas) {
        let mut tables: Vec<Lines> = column
            .iter()
            .map(|&(section, first)| table(section, first, selected, screen, area.width - 4))
            .collect();
        if tables.iter().map(|table| 2 * table.len() + 2).sum::<usize>() <= area.height.into() {
            let spaced = |table: Lines| {
                table.into_iter().flat_map(|line| [(Line::default(), None), line]).collect()
            };
            tables = tables.into_iter().map(spaced).collect();
        }
        let heights = tables.iter().map(|table| table.len() as Cells + 2);
        if heights.clone().sum::<Cells>() > area.height {
            return false;
        }
        let areas = Layout::vertical(heights.map(Constraint::Fill)).split(area);
        panes.extend(column.iter().zip(tables).zip(areas.to_vec()));
    }
    for (((section, _), table), area) in panes {
        let inside = padded(screen.pane(&section.title, area), 1);
        place(table, screen, inside);
    }
    !sections.is_empty()
}

fn table(section: &Section, first: Row, selected: Row, screen: &Screen, width: Cells) -> Lines {
    let theme = screen.theme;
    let room = usize::from(width).saturating_sub(section.heading.width() + 2);
    let rows = (first..).zip(&section.rows).map(|(row, figures)| {
        let style = if row == selected { theme.selected } else { Style::new() };
        let solve = figures.link.and_then(|link| link.solve(&screen.ctx.records.database));
        let after = match solve {
            Some(solve) => Span::styled(
                truncate_to_width(&printable(&solve.scramble), room as Cells),
                theme.muted,
            ),
            None => Span::styled(
                "▇".repeat((figures.bar * room.min(LONGEST_BAR) as f64).round() as usize),
                theme.accent,
            ),
        };
        (
            Line::from(vec![Span::styled(figures.text.clone(), style), Span::from("  "), after]),
            Some(row),
        )
    });
    let heading = (Line::styled(section.heading.clone(), theme.muted), None);
    let note = wrap_lines(&section.note, theme.muted, width).into_iter().map(|line| (line, None));
    std::iter::once(heading).chain(rows).chain(note).collect()
}

fn place(lines: Lines, screen: &mut Screen, area: Rect) {
    for ((line, row), area) in lines.into_iter().zip(area.rows()) {
        screen.line(line, area);
        screen.layout.regions.extend(row.map(|row| (area, ClickTarget::Row(row))));
    }
}
