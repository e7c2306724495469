//! Draws the session's pane: its averages, what the next solve can do to them, and its latest results.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::components::stats::{averages, labelled_value, scorecard, solve_table};
use crate::event::Scoring;
use crate::tabs::timer::TimerTab;
use crate::text::{group_digits, printable, t};
use crate::timing::{AO5, AO12, AO100, Centis, Forecast, SINGLE, Session, Window};
use crate::widgets::{Cells, Screen, padded, split_top};

/// From this height every average has a row, and the ao12 has a forecast too.
const FULL_HEIGHT: Cells = 26;
/// A blank line goes above the forecasts only if more than this many rows are left for the latest results.
const LATEST_ROWS: Cells = 7;

/// Room for five attempts, an extra, the cutoff and the forecast.
const ROUND_HEIGHT: Cells = 13;

/// During a round, its scorecard comes first. A small window shows nothing else.
pub fn draw(tab: &TimerTab, screen: &mut Screen, area: Rect) {
    let ctx = screen.ctx;
    let Some(card) = tab.scorecard(ctx) else { return draw_session(tab, screen, area) };
    let shows_both = area.height >= 2 * ROUND_HEIGHT
        && tab.session(ctx).is_some_and(|session| session.solve_count() > 0);
    if !shows_both && tab.selection(ctx).is_some() {
        return draw_session(tab, screen, area);
    }
    let (above, below) = split_top(area, if shows_both { ROUND_HEIGHT } else { area.height });
    scorecard::draw(&card, tab.round_progress(&card, ctx), screen, above);
    if shows_both {
        draw_session(tab, screen, below);
    }
}

fn draw_session(tab: &TimerTab, screen: &mut Screen, area: Rect) {
    let Screen { text, ctx, .. } = *screen;
    let inside = screen.pane(&printable(&tab.session_info(ctx).name), area);
    let Some(session) = tab.session(ctx).filter(|session| session.solve_count() > 0) else {
        return screen.line(Span::styled(t!(text, Loading), screen.theme.muted), padded(inside, 1));
    };
    let scoring = session.info.scramble_type.scoring();
    let total = session.stats().total;
    let count = format!("{}/{}", group_digits(total.finished), group_digits(total.attempts));
    let mean = format!("{} {} · {count}", t!(text, Mean), scoring.format(total.mean(), AO5));
    let has_mean = scoring != Scoring::Points && mean.width() + 4 <= area.width.into();
    screen.pane_note(if has_mean { &mean } else { &count }, area);

    let is_tall = inside.height >= FULL_HEIGHT;
    let shown = &ctx.settings.averages;
    let is_wanted = |window: &Window| {
        is_tall
            || !shown.is_auto()
            || [SINGLE, session.ranked_average(), AO12].contains(window)
            || *window == AO100 && inside.height > 14
    };
    let windows: Vec<Window> =
        averages::rows(session.view(), shown).into_iter().filter(is_wanted).collect();
    let inside = padded(inside, (inside.width > 26).into());
    let selected = tab.selection(ctx);
    // The list must be seen while a solve is selected in it.
    if selected.is_some()
        && usize::from(inside.height) < windows.len() + usize::from(LATEST_ROWS) + 1
    {
        return solve_table::draw_latest(session.view(), selected, screen, inside);
    }
    let mut rest = averages::draw_table(session.view(), &windows, screen, inside);

    let mut columns = shown.columns(session.ranked_average());
    columns.sort_by_key(|window| *window != session.ranked_average());
    let forecast_windows = columns.into_iter().take(if is_tall { 2 } else { 1 });
    let mut lines: Vec<Line> = forecast_windows
        .filter(|_| scoring != Scoring::Points && tab.round.is_none())
        .flat_map(|window| forecast_lines(window, session, screen, inside.width))
        .collect();
    if let Some(target) = session.options().target.filter(|_| scoring != Scoring::Points) {
        lines.push(averages::target_line(session.view(), target, inside.width, screen));
    }
    if !lines.is_empty() {
        let gap = Cells::from(rest.height > LATEST_ROWS + lines.len() as Cells);
        let (area, below) = split_top(split_top(rest, gap).1, lines.len() as Cells);
        screen.lines(lines, area);
        rest = below;
    }
    solve_table::draw_latest(session.view(), selected, screen, split_top(rest, 1).1);
}

/// The best and the worst that the next average can be, and the result that makes it a new best.
fn forecast_lines(
    window: Window,
    session: &Session,
    screen: &Screen,
    width: Cells,
) -> Vec<Line<'static>> {
    let Screen { text, theme, .. } = *screen;
    let Some(Forecast { best, worst, target }) =
        session.stats().forecast(window).filter(|forecast| forecast.best != Centis::DNF)
    else {
        return Vec::new();
    };
    let scoring = session.info.scramble_type.scoring();
    let row = |name: String, value: Span<'static>| labelled_value(name, value, width, theme);
    let [best, worst] = [best, worst].map(|average| scoring.format(Some(average), window));
    let range = Span::from(format!("{best}–{worst}"));
    let mut lines = vec![row(t!(text, ForecastRange, window = window.to_string()), range)];
    if session.stats().best(window).is_some() {
        lines
            .push(row(t!(text, ForecastTarget), scorecard::needed_result(target, scoring, screen)));
    }
    lines
}
