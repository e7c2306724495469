//! Draws the session's pane: its averages, what the next solve can do to them, and its latest results.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::components::stats::{averages, solve_table};
use crate::event::Scoring;
use crate::tabs::timer::TimerTab;
use crate::text::{group_digits, printable, t};
use crate::timing::{AO5, AO12, AO100, Centis, Forecast, SINGLE, Session, WINDOWS, Window};
use crate::widgets::{Cells, Screen, padded, split_top};

/// From this height every average has a row, and the ao12 has a forecast too.
const FULL_HEIGHT: Cells = 26;
/// A blank line goes above the forecasts only if more than this many rows are left for the latest results.
const LATEST_ROWS: Cells = 7;

pub fn draw(tab: &TimerTab, screen: &mut Screen, area: Rect) {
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
    let is_wanted = |window: &Window| {
        is_tall
            || [SINGLE, session.ranked_average(), AO12].contains(window)
            || *window == AO100 && inside.height > 14
    };
    let windows: Vec<Window> = WINDOWS.into_iter().filter(is_wanted).collect();
    let inside = padded(inside, (inside.width > 26).into());
    let mut rest = averages::draw_table(session, &windows, screen, inside);

    let forecast_windows =
        [session.ranked_average(), AO12].into_iter().take(if is_tall { 2 } else { 1 });
    let lines: Vec<Line> = forecast_windows
        .filter(|_| scoring != Scoring::Points)
        .flat_map(|window| forecast_lines(window, session, screen, inside.width))
        .collect();
    if !lines.is_empty() {
        let gap = Cells::from(rest.height > LATEST_ROWS + lines.len() as Cells);
        let (area, below) = split_top(split_top(rest, gap).1, lines.len() as Cells);
        screen.lines(lines, area);
        rest = below;
    }
    solve_table::draw_latest(session, screen, split_top(rest, 1).1);
}

/// The best and the worst that the next average can be, and the result that makes it a new best.
fn forecast_lines(
    window: Window,
    session: &Session,
    screen: &Screen,
    width: Cells,
) -> Vec<Line<'static>> {
    let Screen { text, theme, .. } = *screen;
    let Some(Forecast { best, worst, target }) = session.stats().forecast(window) else {
        return Vec::new();
    };
    let scoring = session.info.scramble_type.scoring();
    // Each value is right-aligned by itself, since one column as wide as the longest value would cut the names short.
    let row = |name: String, value: Span<'static>| {
        let gap =
            " ".repeat(usize::from(width).saturating_sub(name.width() + value.width()).max(1));
        Span::styled(name + &gap, theme.muted) + value
    };
    let [best, worst] = [best, worst].map(|average| scoring.format(Some(average), window));
    let range = Span::from(format!("{best}–{worst}"));
    let mut lines = vec![row(t!(text, ForecastRange, window = window.name), range)];
    if session.stats().best[window.index()].is_some() {
        let (message, style) = match target {
            None => (t!(text, ForecastNone), theme.muted),
            Some(Centis::DNF) => (t!(text, ForecastAny), theme.good),
            Some(target) => (format!("≤ {}", scoring.format(Some(target), SINGLE)), Style::new()),
        };
        lines.push(row(t!(text, ForecastTarget), Span::styled(message, style).bold()));
    }
    lines
}
