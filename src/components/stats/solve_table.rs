//! The table of a session's solves. Each row has a solve's number, its result, its averages, its case and its comment.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Cell, Row};

use crate::context::input::{ClickTarget, RowIndex};
use crate::event::Scoring;
use crate::settings::ShownAverages;
use crate::text::{printable, t};
use crate::timing::{SINGLE, SessionView, SolveIndex, Window};
use crate::widgets::{Cells, Screen, right, split_top};

/// With less room than this, only a `*` after the result shows that a solve has a comment.
const MIN_COMMENT_WIDTH: Cells = 12;
/// The columns before the averages: the number, the result and the `*`.
const LEADING_COLUMNS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Density {
    Roomy,
    Compact,
}

#[derive(Clone, Copy, PartialEq)]
pub enum RowHighlight {
    None,
    Selected,
    /// The solve is part of the average that is open.
    InAverage,
}

#[derive(Clone, Copy)]
enum PbStatus {
    None,
    /// The result was a personal best when it was made, and has been beaten since.
    Former,
    Current,
}

/// The singles, or one kind of average, of the visible solves.
struct ResultColumn {
    window: Window,
    cells: Vec<(String, PbStatus)>,
}

pub struct SolveTable<'a> {
    session: SessionView<'a>,
    indices: Vec<SolveIndex>,
    singles: ResultColumn,
    averages: Vec<ResultColumn>,
    /// The widths of all columns except the comment, which gets the rest.
    widths: Vec<Cells>,
}

impl ResultColumn {
    fn new(session: SessionView, window: Window, indices: &[SolveIndex], density: Density) -> Self {
        let scoring = session.info.scramble_type.scoring();
        let pbs = match window {
            SINGLE => session.pb_singles(),
            _ => session.stats().pbs(window).into_iter().map(|(index, _)| index).collect(),
        };
        let is_full_score = scoring == Scoring::Points && density == Density::Roomy;
        let cell = |&index: &SolveIndex| {
            let solve = session.solve_at(index);
            let value = match window {
                SINGLE if is_full_score => solve.result.to_string(),
                SINGLE => solve.result.to_short_string(),
                _ if !session.counts(solve) || scoring.value(&solve.result).is_none() => {
                    String::new()
                }
                _ => scoring.format(session.stats().average_at(index, window), window),
            };
            let status = match pbs.binary_search(&index) {
                Ok(position) if position + 1 == pbs.len() => PbStatus::Current,
                Ok(_) => PbStatus::Former,
                Err(_) => PbStatus::None,
            };
            (value, status)
        };
        ResultColumn { window, cells: indices.iter().map(cell).collect() }
    }

    /// Leaves room for a space and a star before the longest value. A `+` may use the room of a star that is not there.
    fn width(&self, min_width: Cells) -> Cells {
        let needed = |(value, status): &(String, PbStatus)| match status {
            PbStatus::Current => value.len() as Cells + 2,
            PbStatus::None | PbStatus::Former => value.trim_end_matches('+').len() as Cells + 2,
        };
        self.cells.iter().map(needed).fold(min_width, Cells::max)
    }
}

impl<'a> SolveTable<'a> {
    pub fn new(
        session: SessionView<'a>,
        indices: impl Iterator<Item = SolveIndex>,
        density: Density,
        averages: &ShownAverages,
        width: Cells,
    ) -> SolveTable<'a> {
        let indices: Vec<SolveIndex> = indices.collect();
        let (margin, min_single_width, min_average_width) = match density {
            Density::Roomy => (1, 10, 8),
            Density::Compact => (0, 7, 7),
        };
        let number_width = margin + session.solve_count().to_string().len() as Cells;
        let singles = ResultColumn::new(session, SINGLE, &indices, density);
        let mut widths = vec![number_width, singles.width(min_single_width), 1];
        let cases =
            session.info.scramble_type.case_table().into_iter().flat_map(|table| &table.cases);
        let case_width = cases.map(|case| case.name.len() as Cells + 2).max().unwrap_or(0);
        let windows = averages.columns(session.ranked_average());
        let mut averages = Vec::new();
        if session.info.scramble_type.scoring() != Scoring::Points {
            for window in windows {
                let column = ResultColumn::new(session, window, &indices, density);
                let column_width = column.width(min_average_width);
                // A column that does not fit is left out, because a time that is cut short reads as another time.
                if widths.iter().sum::<Cells>() + column_width + case_width > width {
                    break;
                }
                widths.push(column_width);
                averages.push(column);
            }
        }
        SolveTable { session, indices, singles, averages, widths }
    }

    pub fn draw_heading(&self, screen: &mut Screen, area: Rect) {
        let is_timed = self.session.info.scramble_type.scoring() == Scoring::Time;
        let result = if is_timed { t!(screen.text, Time) } else { t!(screen.text, Result) };
        let mut names = vec!["#".into(), result, String::new()];
        names.extend(self.averages.iter().map(|column| column.window.to_string()));
        let row = Row::new(names.into_iter().map(right)).style(screen.theme.muted);
        screen.table([row], &self.widths, area);
    }

    pub fn draw_rows(
        &self,
        highlight: impl Fn(SolveIndex) -> RowHighlight,
        screen: &mut Screen,
        area: Rect,
    ) {
        let shows_comments = self.widths.iter().sum::<Cells>() + MIN_COMMENT_WIDTH <= area.width;
        let rows: Vec<Row> = (0..self.indices.len())
            .map(|row| self.row(row, highlight(self.indices[row]), shows_comments, screen))
            .collect();
        screen.table(rows, &self.widths, area);

        let (leading_widths, average_widths) = self.widths.split_at(LEADING_COLUMNS);
        let mut x = area.x + leading_widths.iter().sum::<Cells>();
        for (column, &width) in self.averages.iter().zip(average_widths) {
            let cell_areas = Rect { x, width, ..area }.rows();
            for ((cell_area, (value, _)), &index) in
                cell_areas.zip(&column.cells).zip(&self.indices)
            {
                // A missing average is blank or `-`, and cannot be opened.
                if value.len() > 1 {
                    let target = ClickTarget::Average(column.window, index);
                    screen.layout.regions.push((cell_area, target));
                }
            }
            x += width;
        }
    }

    fn row(
        &self,
        row: usize,
        highlight: RowHighlight,
        shows_comment: bool,
        screen: &Screen,
    ) -> Row<'_> {
        let theme = screen.theme;
        let solve = self.session.solve_at(self.indices[row]);
        let uncounted = screen.text.uncounted_mark(solve, &self.session);
        let style = match highlight {
            RowHighlight::Selected => theme.selected,
            RowHighlight::InAverage => theme.accent,
            RowHighlight::None if uncounted.is_some() => theme.muted,
            RowHighlight::None if solve.result.is_dnf() => theme.bad,
            RowHighlight::None => Style::new(),
        };
        let result_cell = |column: &ResultColumn| {
            let (value, status) = &column.cells[row];
            let (star, pb_style) = match status {
                PbStatus::None => ("", style),
                PbStatus::Former => ("", theme.good),
                PbStatus::Current => ("★", theme.good.bold()),
            };
            let style = if highlight == RowHighlight::Selected { style } else { pb_style };
            Cell::new(right(format!("{star}{value}"))).style(style)
        };
        let number = self.session.solve_number(self.indices[row]).to_string();
        let number_style = if highlight == RowHighlight::None { theme.muted } else { style };
        let mut cells = vec![
            Cell::new(right(number)).style(number_style),
            result_cell(&self.singles),
            Cell::new(if solve.comment.is_empty() { "" } else { "*" }),
        ];
        let case = self.session.info.scramble_type.case_of(&solve.scramble);
        let comment = shows_comment.then(|| printable(&solve.comment));
        let comment = case.map(|case| case.name.clone()).into_iter().chain(comment).join("  ");
        match uncounted {
            // A word such as "practice" takes the place of the averages.
            Some(reason) => {
                let span = self.averages.len() as u16 + 1;
                cells.push(Cell::new(format!("  {reason}  {comment}")).column_span(span));
            }
            None => {
                cells.extend(self.averages.iter().map(result_cell));
                cells.push(Cell::new(format!("  {comment}")));
            }
        }
        Row::new(cells).style(style)
    }
}

/// Draws as many of the newest solves as fit. It scrolls only to show the selected row.
pub fn draw_latest(
    session: SessionView,
    selected: Option<RowIndex>,
    screen: &mut Screen,
    area: Rect,
) {
    let (heading, body) = split_top(area, (area.height > 6).into());
    let first = selected.map_or(0, |row| (row + 1).saturating_sub(body.height.into()));
    let newest = (first..).take(body.height.into()).map_while(|row| session.nth_newest(row));
    let indices = newest.map(|(index, _)| index);
    let table = SolveTable::new(
        session,
        indices,
        Density::Compact,
        &screen.ctx.settings.averages,
        area.width,
    );
    table.draw_heading(screen, heading);
    let selected = selected.and_then(|row| session.nth_newest(row)).map(|(index, _)| index);
    let highlight =
        |index| if selected == Some(index) { RowHighlight::Selected } else { RowHighlight::None };
    table.draw_rows(highlight, screen, body);
}
