//! Draws the list of cases with the selected one's picture, and the list of rounds with the selected one's scorecard.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Row;

use crate::components::case_picture;
use crate::components::stats::scorecard::{self, Progress};
use crate::context::input::{ClickTarget, RowIndex};
use crate::tabs::solves::summary::{SummaryList, SummaryRows};
use crate::text::{group_digits, local_time, printable, t};
use crate::timing::{CaseTimes, Round, Session};
use crate::widgets::{Cells, Screen, right, split_right, split_top};

const DETAIL_WIDTH: Cells = 28;
const CASE_COLUMNS: [Cells; 5] = [13, 8, 10, 10, 6];
const ROUND_COLUMNS: [Cells; 2] = ["2026-03-14 09:26  ".len() as Cells, 19];

/// `filter` is the query of the filter that is on, if any.
pub fn draw(
    summary: &SummaryList,
    session: &Session,
    filter: Option<&str>,
    screen: &mut Screen,
    area: Rect,
) {
    let text = screen.text;
    let (list, detail) =
        split_right(area, (area.width / 3).clamp(DETAIL_WIDTH, 60).min(area.width / 2));
    let name = printable(&session.info.name);
    match &summary.rows {
        SummaryRows::Cases(times) => {
            let inside =
                screen.padded_pane(&format!("{name} · {}", t!(text, CaseTimesTitle)), list);
            if let Some(query) = filter {
                screen.pane_note(&printable(query), list);
            }
            draw_cases(summary, times, session, screen, [inside, detail]);
        }
        SummaryRows::Rounds(rounds) => {
            let inside = screen.padded_pane(&format!("{name} · {}", t!(text, RoundsTitle)), list);
            draw_rounds(summary, rounds, session, screen, [inside, detail]);
        }
    }
}

/// The rows that fit, each with its style. They are made clickable too.
fn visible_rows(summary: &SummaryList, screen: &mut Screen, area: Rect) -> Vec<(RowIndex, Style)> {
    let count = summary.rows.len();
    let first = summary.scroll.first_line(summary.selected, count, area.height.into());
    screen.clickable_rows((first..count).map(ClickTarget::Row), area);
    let style = |row| if row == summary.selected { screen.theme.selected } else { Style::new() };
    (first..count).take(area.height.into()).map(|row| (row, style(row))).collect()
}

fn draw_cases(
    summary: &SummaryList,
    times: &[CaseTimes],
    session: &Session,
    screen: &mut Screen,
    [list, detail]: [Rect; 2],
) {
    let Screen { text, theme, .. } = *screen;
    let Some(scramble_type) = session.info.scramble_type.registered() else { return };
    let label =
        |row: RowIndex| Some(scramble_type.case_table()?.cases.get(times[row].case)?.label());
    let (heading, body) = split_top(list, 1);
    let names =
        [t!(text, CountHeading), t!(text, Mean), t!(text, StatsBest), "DNF".into()].map(right);
    let names = [Line::from(t!(text, CaseHeading))].into_iter().chain(names);
    screen.table([Row::new(names).style(theme.muted)], &CASE_COLUMNS, heading);
    let rows = visible_rows(summary, screen, body).into_iter().map(|(row, style)| {
        let CaseTimes { tally, best, .. } = times[row];
        let dnfs = if tally.dnfs() == 0 { String::new() } else { group_digits(tally.dnfs()) };
        let figures =
            [group_digits(tally.counted), tally.mean().iter().join(""), best.to_string(), dnfs];
        Row::new([Line::from(label(row).unwrap_or_default())].into_iter().chain(figures.map(right)))
            .style(style)
    });
    screen.table(rows, &CASE_COLUMNS, body);
    if let Some(label) = label(summary.selected) {
        let inside = screen.padded_pane(&label, detail);
        case_picture::draw(scramble_type, times[summary.selected].case, screen, inside);
    }
}

fn draw_rounds(
    summary: &SummaryList,
    rounds: &[Round],
    session: &Session,
    screen: &mut Screen,
    [list, detail]: [Rect; 2],
) {
    let Screen { text, ctx, .. } = *screen;
    let rows = visible_rows(summary, screen, list).into_iter().map(|(row, style)| {
        let card = session.scorecard(rounds[row]);
        let started = local_time(card.round.started, &ctx.detected.time_zone).unwrap_or_default();
        let to_minutes = started.rsplit_once(':').map_or("", |(minutes, _)| minutes);
        let attempts = card.made().map(|number| text.round_attempt(&card, number)).join("  ");
        // A time that is cut short reads as another time.
        let fits = ROUND_COLUMNS.iter().sum::<Cells>() + attempts.len() as Cells <= list.width;
        Row::new([
            to_minutes.into(),
            text.round_result(&card),
            if fits { attempts } else { String::new() },
        ])
        .style(style)
    });
    screen.table(rows, &ROUND_COLUMNS, list);
    scorecard::draw(
        &session.scorecard(rounds[summary.selected]),
        Progress::default(),
        screen,
        detail,
    );
}
