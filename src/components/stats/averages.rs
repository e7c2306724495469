//! The table of a session's current and best single and averages.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use super::labelled_value;
use crate::context::input::ClickTarget;
use crate::event::Scoring;
use crate::settings::ShownAverages;
use crate::text::{group_digits, t};
use crate::timing::{
    AO5, AO12, Centis, Runs, SINGLE, SessionView, SolveIndex, SolveResult, Window,
};
use crate::widgets::{Cells, Screen, right, split_left, split_top, truncate_to_width};

const NAME_WIDTH: Cells = 6;
const MAX_COLUMN_WIDTH: Cells = 14;

/// The single and the averages that have a row. Multi-blind has no averages. Unless the user has chosen them, those up
/// to the ao12 always have a row, and longer ones once there are enough solves.
pub fn rows(session: SessionView, averages: &ShownAverages) -> Vec<Window> {
    let has_row = |window: &Window| match session.scoring() {
        Scoring::Points => *window == SINGLE,
        Scoring::Time | Scoring::Moves => {
            !averages.is_auto() || window.length <= AO12.length.max(session.stats().total.counted)
        }
    };
    averages.windows().into_iter().filter(has_row).collect()
}

/// The height that [`draw`] needs, with the border, the heading, the mean and the target.
pub fn pane_height(session: SessionView, averages: &ShownAverages) -> Cells {
    rows(session, averages).len() as Cells + 4 + Cells::from(session.target().is_some())
}

/// Draws a pane with the table, and under it the mean, the standard deviation and the results under the target.
pub fn draw(session: SessionView, title: &str, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, .. } = *screen;
    let inside = screen.padded_pane(title, area);
    let rest = draw_table(session, &rows(session, &screen.ctx.settings.averages), screen, inside);
    let scoring = session.info.scramble_type.scoring();
    let total = session.stats().total;
    let [finished, attempts] = [total.finished, total.attempts].map(group_digits);
    screen.pane_note(&format!("{finished}/{attempts}"), area);
    if scoring == Scoring::Points {
        return screen.line(Span::styled(t!(text, NoAverages), theme.muted), rest);
    }
    let [mean, deviation] =
        [total.mean(), total.deviation()].map(|value| scoring.format(value, AO5));
    let deviation = value_cell(&format!("σ {deviation}"), theme.muted);
    let row = [t!(text, Mean).into(), value_cell(&mean, Style::new().bold()), deviation];
    screen.fitted_table(vec![row], min_widths(inside), rest);
    if let Some(target) = session.target() {
        screen.line(target_line(session, target, rest.width, screen), split_top(rest, 1).1);
    }
}

/// As in `sub-15  62% · 14 in a row`. The number of such results is added where there is room.
pub fn target_line(
    session: SessionView,
    target: Centis,
    width: Cells,
    screen: &Screen,
) -> Line<'static> {
    let Screen { text, theme, .. } = *screen;
    let Runs { under, total, longest, .. } = session.stats().runs_under(target);
    // The share is rounded down, so that 100% means every solve.
    let share = format!(" {}%", 100 * under / total.max(1));
    let name = t!(text, UnderTarget, target = target.to_short_string());
    let line = |details: String| {
        Line::from(vec![
            name.clone().into(),
            Span::styled(share.clone(), Style::new().bold()),
            Span::styled(details, theme.muted),
        ])
    };
    let (under, longest) = (group_digits(under), group_digits(longest));
    let full = line(format!(" ({under}) · {}", t!(text, LongestRun, count = &longest)));
    if full.width() <= width.into() {
        full
    } else {
        line(format!(" · {}", t!(text, InARow, count = longest)))
    }
}

/// Draws the table without a pane, and returns the area left below it.
pub fn draw_table(
    session: SessionView,
    windows: &[Window],
    screen: &mut Screen,
    area: Rect,
) -> Rect {
    let Screen { text, theme, .. } = *screen;
    let stats = session.stats();
    let scoring = session.info.scramble_type.scoring();
    let newest_counted = session
        .nth_newest(0)
        .and_then(|(index, _)| stats.counted_up_to(index).next())
        .map(|(index, _)| index);

    let (mut rows, mut targets) = (Vec::new(), Vec::new());
    for &window in windows {
        let current_value = stats.latest_average(window);
        let cell = |index: Option<SolveIndex>, value, style: Style| {
            let value = match index.map(|index| &session.solve_at(index).result) {
                // A plain value cannot express a multi-blind score or a DNS.
                Some(result) if scoring == Scoring::Points => result.to_short_string(),
                Some(result @ SolveResult::Dns) if window == SINGLE => result.to_short_string(),
                _ => scoring.format(value, window),
            };
            let target = current_value.and(index).map(|index| ClickTarget::Average(window, index));
            (value_cell(&value, style), target)
        };
        let best =
            if window == SINGLE { session.best_single() } else { stats.index_of_best(window) };
        let is_new_best = best.is_some() && best == newest_counted;
        // A DNF is the best only when every result is a DNF, so it is not shown in green.
        let best_style =
            if stats.best(window) == Some(Centis::DNF) { Style::new() } else { theme.good };
        let current_style = if is_new_best { best_style } else { Style::new() };
        let (current, current_target) = cell(newest_counted, current_value, current_style.bold());
        let (best, best_target) = cell(best, stats.best(window), best_style);
        rows.push([text.average_name(window).into(), current, best]);
        targets.push([None, current_target, best_target]);
    }
    // Two long multi-blind scores do not fit side by side.
    if let [[_, current, best]] = &rows[..]
        && usize::from(NAME_WIDTH) + current.width() + best.width() > area.width.into()
    {
        let named = [(t!(text, StatsCurrent), current), (t!(text, StatsBest), best)];
        let lines = named.map(|(name, value)| {
            labelled_value(name, Span::styled(value.to_string(), value.style), area.width, theme)
        });
        screen.lines(lines, area);
        return split_top(area, 2).1;
    }
    let (heading, rest) = split_top(area, 1);
    let (table, rest) = split_top(rest, rows.len() as Cells);
    let widths = screen.fitted_table(rows, min_widths(area), table);
    let names = [String::new(), t!(text, StatsCurrent), t!(text, StatsBest)];
    let names =
        names.into_iter().zip(widths).map(|(name, width)| right(truncate_to_width(&name, width)));
    screen.table([Row::new(names).style(theme.muted)], &widths, heading);
    for (mut row, targets) in table.rows().zip(targets) {
        for (width, target) in widths.into_iter().zip(targets) {
            let (cell, beside) = split_left(row, width);
            screen.layout.regions.extend(target.map(|target| (cell, target)));
            row = beside;
        }
    }
    rest
}

fn min_widths(area: Rect) -> [Cells; 3] {
    let share = (area.width.saturating_sub(NAME_WIDTH) / 2).min(MAX_COLUMN_WIDTH);
    [NAME_WIDTH, share, share]
}

/// The leading space keeps a long value apart from its neighbour.
fn value_cell(text: &str, style: Style) -> Line<'static> {
    right(format!(" {text}")).style(style)
}
