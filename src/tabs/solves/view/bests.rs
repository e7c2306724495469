//! A session by the calendar: its solves a day, and when each best was set.

use jiff::Timestamp;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::context::Context;
use crate::context::input::ClickTarget;
use crate::event::Scoring;
use crate::text::{group_digits, local_date, t};
use crate::timing::{AO5, AO12, AO100, SINGLE, Session, SolveIndex, Tally, Window};
use crate::widgets::{Cells, Screen, padded, split_left, split_top};

/// The day of the solve before `end`, and where that day starts.
fn day_before(end: SolveIndex, session: &Session, ctx: &Context) -> Option<(String, SolveIndex)> {
    let zone = &ctx.detected.zone;
    let solve = session.solve_at(end.checked_sub(1)?);
    solve.date?;
    let midnight = Timestamp::from_second(solve.sort_time())
        .ok()?
        .to_zoned_datetime(zone.clone())
        .start_of_day()
        .ok()?;
    Some((midnight.date().to_string(), session.first_index_since(midnight.timestamp().as_second())))
}

pub fn days(session: &Session, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let inside = padded(screen.pane(&t!(screen.text, ChartDaysTitle), area), 1);
    let stats = session.stats();
    let mut end = session.nth_newest(0).map_or(0, |(slot, _)| slot + 1);
    let mut days: Vec<(String, Tally)> = Vec::new();
    while days.len() < inside.height.into()
        && let Some((day, start)) = day_before(end, session, screen.ctx)
    {
        let tally = stats.tally_before(end).minus(stats.tally_before(start));
        days.extend((tally.listed > 0).then_some((day, tally)));
        end = start;
    }
    let Some(most) = days.iter().map(|(_, tally)| tally.listed).max() else {
        return screen.paragraph(Span::styled(t!(screen.text, NoDates), theme.muted), inside);
    };
    let means: Vec<String> = days
        .iter()
        .map(|(_, tally)| session.info.scramble_type.scoring().format(tally.mean(), AO5))
        .collect();
    let width = means.iter().map(String::len).max().unwrap_or_default();
    let room = usize::from(inside.width)
        .saturating_sub("2026-03-14 ".len() + width + 2 + group_digits(most).len());
    let lines = days.into_iter().zip(means).map(|((day, tally), mean)| {
        Line::from(vec![
            Span::styled(day, theme.muted),
            Span::from(format!(" {mean:>width$} ")),
            Span::styled("▇".repeat((tally.listed * room).div_ceil(most)), theme.accent),
            Span::from(format!(" {}", group_digits(tally.listed))),
        ])
    });
    screen.lines(lines, inside);
}

/// A column for each kind, the latest first. `chosen` is sure of its place.
pub fn bests(session: &Session, chosen: Option<Window>, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let scoring = session.info.scramble_type.scoring();
    let mut rest = padded(screen.pane(&t!(text, ChartBestsTitle), area), 1);
    if scoring == Scoring::Points {
        return best_attempts(session, screen, rest);
    }
    let second = chosen.filter(|window| *window != SINGLE).unwrap_or(session.ranked_average());
    let others =
        [session.ranked_average(), AO12, AO100].into_iter().filter(|window| *window != second);
    for window in [SINGLE, second].into_iter().chain(others) {
        let latest = session.stats().pbs(window).into_iter().rev().take(rest.height.into());
        let records: Vec<(SolveIndex, String)> =
            latest.map(|(slot, result)| (slot, scoring.format(Some(result), window))).collect();
        let width = records.iter().map(|(_, figure)| figure.len()).fold("single".len(), usize::max);
        let needed = (width + " 2026-03-14".len()) as Cells;
        if needed > rest.width || records.is_empty() {
            continue;
        }
        let (column, beside) = split_left(rest, needed + 3);
        let (heading, body) = split_top(column, 1);
        screen.line(Span::styled(text.average_name(window), theme.muted), heading);
        screen.clickable_rows(
            records.iter().map(|(slot, _)| ClickTarget::Average(window, *slot)),
            body,
        );
        let zone = &screen.ctx.detected.zone;
        let lines = records.iter().enumerate().map(|(age, (slot, figure))| {
            let date = session.solve_at(*slot).date.and_then(|date| local_date(date, zone));
            let when = date.unwrap_or_else(|| format!("#{}", session.solve_number(*slot)));
            let style = if age == 0 { theme.good.bold() } else { Default::default() };
            Span::styled(format!("{figure:>width$} "), style) + Span::styled(when, theme.muted)
        });
        screen.lines(lines, body);
        rest = beside;
    }
}

/// For multi-blind, whose bests go by points.
fn best_attempts(session: &Session, screen: &mut Screen, area: Rect) {
    let lines = session.pb_singles().into_iter().rev().map(|slot| {
        let solve = session.solve_at(slot);
        let date = solve.date.and_then(|date| local_date(date, &screen.ctx.detected.zone));
        Span::from(format!("{:>13} ", solve.result))
            + Span::styled(date.unwrap_or_default(), screen.theme.muted)
    });
    screen.lines(lines.collect::<Vec<_>>(), area);
}
