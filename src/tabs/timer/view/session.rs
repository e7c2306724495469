//! The session beside the time: its figures, what the next solve can do to them, and its latest results.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::components::stats::{averages, solve_table};
use crate::context::input::Action;
use crate::event::Scoring;
use crate::tabs::timer::TimerTab;
use crate::text::{group_digits, printable, t};
use crate::timing::{AO5, AO12, AO100, Centis, Forecast, SINGLE, Session, WINDOWS, Window};
use crate::widgets::{Cells, Screen, padded, split_top};

/// From this height every average has a row, and the ao12 its outlook.
const ROOMY: Cells = 26;
/// What the figures leave for the latest results, before they get a blank line.
const LATEST_ROWS: Cells = 7;

pub fn draw(tab: &TimerTab, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let ctx = screen.ctx;
    let inside = screen.pane(&printable(&tab.info(ctx).name), area);
    let Some(session) = tab.session(ctx).filter(|session| session.solve_count() > 0) else {
        let words = if tab.is_under_way() {
            String::new()
        } else if ctx.records.is_loaded() {
            t!(text, NoTimesYet, key = ctx.keymap.label(Action::Sessions))
        } else {
            t!(text, Loading)
        };
        return screen.paragraph(Span::styled(words, screen.theme.muted), padded(inside, 1));
    };
    let scoring = session.info.scramble_type.scoring();
    let total = session.stats().total;
    let count = format!("{}/{}", group_digits(total.finished), group_digits(total.attempts));
    let mean = format!("{} {} · {count}", t!(text, Mean), scoring.format(total.mean(), AO5));
    let has_mean = scoring != Scoring::Points && mean.width() + 4 <= area.width.into();
    screen.pane_note(if has_mean { &mean } else { &count }, area);

    let is_roomy = inside.height >= ROOMY;
    let is_wanted = |window: &Window| {
        is_roomy
            || [SINGLE, session.ranked_average(), AO12].contains(window)
            || *window == AO100 && inside.height > 14
    };
    let windows: Vec<Window> = WINDOWS.into_iter().filter(is_wanted).collect();
    let inside = padded(inside, (inside.width > 26).into());
    let mut rest = averages::table(session, &windows, screen, inside);

    let ahead = [session.ranked_average(), AO12].into_iter().take(if is_roomy { 2 } else { 1 });
    let outlooks = ahead
        .filter(|_| scoring != Scoring::Points)
        .filter_map(|window| Some((window, session.stats().forecast(window)?)));
    let lines: Vec<Line> = outlooks
        .flat_map(|(window, it)| outlook(window, it, session, screen, inside.width))
        .collect();
    if !lines.is_empty() {
        let gap = Cells::from(rest.height > LATEST_ROWS + lines.len() as Cells);
        let (own, below) = split_top(split_top(rest, gap).1, lines.len() as Cells);
        screen.lines(lines, own);
        rest = below;
    }
    solve_table::latest(session, screen, split_top(rest, 1).1);
}

/// The best and the worst that the next average can be, and the result that makes it a new best.
fn outlook(
    window: Window,
    Forecast { best, worst, target }: Forecast,
    session: &Session,
    screen: &Screen,
    width: Cells,
) -> Vec<Line<'static>> {
    let text = screen.text;
    let theme = screen.theme;
    let scoring = session.info.scramble_type.scoring();
    let row = |name: String, value: Span<'static>| {
        let gap =
            " ".repeat(usize::from(width).saturating_sub(name.width() + value.width()).max(1));
        Span::styled(name + &gap, theme.muted) + value
    };
    let [best, worst] = [best, worst].map(|figure| scoring.format(Some(figure), window));
    let mut lines = vec![row(
        t!(text, ForecastRange, window = window.name),
        Span::from(format!("{best}–{worst}")),
    )];
    if session.stats().best[window.index()].is_some() {
        let (words, style) = match target {
            None => (t!(text, ForecastNone), theme.muted),
            Some(Centis::DNF) => (t!(text, ForecastAny), theme.good),
            Some(target) => (format!("≤ {}", scoring.format(Some(target), SINGLE)), Style::new()),
        };
        lines.push(row(t!(text, ForecastTarget), Span::styled(words, style).bold()));
    }
    lines
}
