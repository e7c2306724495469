//! The history of a session's bests, with the date of each.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use crate::components::stats::DATE_WIDTH;
use crate::context::input::ClickTarget;
use crate::event::Scoring;
use crate::text::{local_date, t};
use crate::timing::{AO100, SINGLE, SessionView, SolveIndex, Window};
use crate::widgets::{Cells, Screen, max_width, right, split_left, split_top};

const MIN_RESULT_WIDTH: Cells = "single ".len() as Cells;
const MULTI_BLIND_WIDTH: Cells = "99/99 1:00:00 ".len() as Cells;
const GAP: Cells = 3;

/// Draws a list for the single and for as many averages as fit, each newest first. `preferred` is the first average.
pub fn draw(session: SessionView, preferred: Option<Window>, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let scoring = session.info.scramble_type.scoring();
    let mut rest = screen.padded_pane(&t!(text, ChartBestsTitle), area);
    let date = |index| local_date(session.solve_at(index).date?, &ctx.detected.time_zone);
    // Multi-blind has no averages, and its bests are ranked by points.
    if scoring == Scoring::Points {
        let rows = session.pb_singles().into_iter().rev().map(|index| {
            let result = format!("{} ", session.solve_at(index).result);
            [right(result), Line::styled(date(index).unwrap_or_default(), theme.muted)]
        });
        screen.fitted_table(rows.collect(), [MULTI_BLIND_WIDTH], rest);
        return;
    }
    let ranked = session.ranked_average();
    let preferred = preferred
        .filter(|&window| window != SINGLE)
        .unwrap_or(ctx.settings.averages.columns(ranked)[0]);
    let averages = &ctx.settings.averages;
    let others = averages
        .columns(ranked)
        .into_iter()
        .chain(averages.is_auto().then_some(AO100))
        .filter(|&window| window != preferred);
    for window in [SINGLE, preferred].into_iter().chain(others) {
        let newest = session.stats().pbs(window).into_iter().rev().take(rest.height.into());
        let (indices, results): (Vec<SolveIndex>, Vec<String>) = newest
            .map(|(index, result)| (index, scoring.format(Some(result), window) + " "))
            .unzip();
        let result_width = max_width(&results).max(MIN_RESULT_WIDTH);
        if result_width + DATE_WIDTH > rest.width || results.is_empty() {
            continue;
        }
        let (list_area, beside) = split_left(rest, result_width + DATE_WIDTH + GAP);
        let (heading, body) = split_top(list_area, 1);
        screen.line(Span::styled(text.average_name(window), theme.muted), heading);
        screen
            .clickable_rows(indices.iter().map(|&index| ClickTarget::Average(window, index)), body);
        let rows = indices.iter().zip(results).map(|(&index, result)| {
            let when = date(index).unwrap_or_else(|| format!("#{}", session.solve_number(index)));
            let style = if index == indices[0] { theme.good.bold() } else { Style::new() };
            Row::new([right(result).style(style), Line::styled(when, theme.muted)])
        });
        screen.table(rows, &[result_width], body);
        rest = beside;
    }
}
