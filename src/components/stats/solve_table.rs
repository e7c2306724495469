//! A session's solves, one a row.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::context::input::ClickTarget;
use crate::event::Scoring;
use crate::text::{printable, t};
use crate::timing::{AO12, SINGLE, Session, SolveIndex, Window};
use crate::widgets::{Screen, split_top};

/// With less room than this, a comment is only marked.
const SHORTEST_COMMENT: usize = 12;
/// The least widths of the time and of an average, each with the space before it.
pub const ROOMY: [usize; 2] = [10, 8];
const TIGHT: [usize; 2] = [7, 7];

/// Where a figure stands among those of its kind.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Ordinary,
    /// It was the best when it was made.
    FormerBest,
    Best,
}

struct Cell {
    words: String,
    standing: Standing,
}

/// How a row is set off.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    None,
    Selected,
    /// It is part of the average that is open.
    Member,
}

pub struct Table<'a> {
    session: &'a Session,
    /// The single first.
    windows: Vec<Window>,
    widths: Vec<usize>,
    digits: usize,
    rows: Vec<(SolveIndex, Vec<Cell>)>,
}

impl<'a> Table<'a> {
    pub fn new(
        session: &'a Session,
        slots: Vec<SolveIndex>,
        least: [usize; 2],
        area: Rect,
    ) -> Table<'a> {
        let scoring = session.info.scramble_type.scoring();
        let stats = session.stats();
        let mut windows = if scoring == Scoring::Points {
            vec![SINGLE]
        } else {
            vec![SINGLE, session.ranked_average(), AO12]
        };
        let records_of = |&window: &Window| match window {
            SINGLE => session.pb_singles(),
            average => stats.pbs(average).into_iter().map(|(slot, _)| slot).collect(),
        };
        let records: Vec<Vec<SolveIndex>> = windows.iter().map(records_of).collect();
        let cell = |slot: SolveIndex, window: Window, records: &Vec<SolveIndex>| {
            let solve = session.solve_at(slot);
            let words = match window {
                SINGLE if scoring == Scoring::Points && least == ROOMY => solve.result.to_string(),
                SINGLE => solve.result.to_short_string(),
                _ if solve.practice.is_some() || scoring.value(&solve.result).is_none() => {
                    String::new()
                }
                average => scoring.format(stats.average_at(slot, average), average),
            };
            let standing = match records.binary_search(&slot) {
                Ok(place) if place + 1 == records.len() => Standing::Best,
                Ok(_) => Standing::FormerBest,
                Err(_) => Standing::Ordinary,
            };
            Cell { words, standing }
        };
        let row = |slot| {
            (
                slot,
                windows
                    .iter()
                    .zip(&records)
                    .map(|(&window, records)| cell(slot, window, records))
                    .collect(),
            )
        };
        let rows: Vec<(SolveIndex, Vec<Cell>)> = slots.into_iter().map(row).collect();

        // Each keeps a space and room for a star before its longest cell.
        let width_of = |column: usize| {
            rows.iter()
                .map(|(_, cells)| cells[column].words.len() + 2)
                .fold(least[column.min(1)], usize::max)
        };
        let mut widths: Vec<usize> = (0..windows.len()).map(width_of).collect();
        let digits = session.solve_count().to_string().len() + usize::from(least == ROOMY);
        // A column that does not fit is left out, since a figure cut short reads as another.
        while widths.len() > 1 && digits + 1 + widths.iter().sum::<usize>() > area.width.into() {
            widths.pop();
            windows.pop();
        }
        Table { session, windows, widths, digits, rows }
    }

    pub fn heading(&self, screen: &mut Screen, row: Rect) {
        let name = |(column, (window, width)): (usize, (&Window, &usize))| match column {
            0 => format!("{:width$} ", ""),
            _ => format!("{:>width$}", window.name),
        };
        let names: String = self.windows.iter().zip(&self.widths).enumerate().map(name).collect();
        screen.line(
            Span::styled(format!("{:>1$}{names}", "#", self.digits), screen.theme.muted),
            row,
        );
        let title = if self.session.info.scramble_type.scoring() == Scoring::Time {
            t!(screen.text, Time)
        } else {
            t!(screen.text, Result)
        };
        let x = (self.digits + self.widths[0]).saturating_sub(title.width());
        screen.label(&title, screen.theme.muted, x as i32, 0, row);
    }

    pub fn draw(&self, mark_of: impl Fn(SolveIndex) -> Mark, screen: &mut Screen, area: Rect) {
        let theme = screen.theme;
        let session = self.session;
        let scoring = session.info.scramble_type.scoring();
        let room = usize::from(area.width)
            .saturating_sub(self.digits + 1 + self.widths.iter().sum::<usize>());
        for (row, (slot, cells)) in area.rows().zip(&self.rows) {
            let solve = session.solve_at(*slot);
            let mark = mark_of(*slot);
            let plain = match mark {
                Mark::Selected => theme.selected,
                Mark::Member => theme.accent,
                Mark::None if screen.text.uncounted_mark(solve, scoring).is_some() => theme.muted,
                Mark::None if solve.result.is_dnf() => theme.bad,
                Mark::None => Style::new(),
            };
            let number = format!("{:>1$}", session.solve_number(*slot), self.digits);
            let mut parts = vec![(
                Span::styled(number, if mark == Mark::None { theme.muted } else { plain }),
                None,
            )];
            for ((cell, &width), &window) in cells.iter().zip(&self.widths).zip(&self.windows) {
                let (star, style) = match cell.standing {
                    Standing::Ordinary => ("", plain),
                    Standing::FormerBest => ("", theme.good),
                    Standing::Best => ("★", theme.good.bold()),
                };
                let style = if mark == Mark::Selected { plain } else { style };
                let has_average = window != SINGLE && cell.words.len() > 1;
                let words = format!("{:>width$}", format!("{star}{}", cell.words));
                parts.push((
                    Span::styled(words, style),
                    has_average.then_some(ClickTarget::Average(window, *slot)),
                ));
                if window == SINGLE {
                    parts.push((
                        Span::styled(if solve.comment.is_empty() { " " } else { "*" }, plain),
                        None,
                    ));
                }
            }
            if let Some(why) = screen.text.uncounted_mark(solve, scoring) {
                parts.truncate(3);
                parts.push((Span::styled(format!("  {why}"), plain), None));
            }
            if room >= SHORTEST_COMMENT {
                parts.push((Span::styled(format!("  {}", printable(&solve.comment)), plain), None));
            }
            screen.buffer.set_style(row, if mark == Mark::Selected { plain } else { Style::new() });
            screen.clickable(parts, row);
        }
    }
}

/// The newest, as many as fit.
pub fn latest(session: &Session, screen: &mut Screen, area: Rect) {
    let (heading, body) = split_top(area, (area.height > 6).into());
    let slots =
        (0..body.height.into()).map_while(|row| session.nth_newest(row)).map(|(slot, _)| slot);
    let table = Table::new(session, slots.collect(), TIGHT, area);
    table.heading(screen, heading);
    table.draw(|_| Mark::None, screen, body);
}
