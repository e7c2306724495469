//! A session's current and best single and averages.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::context::input::ClickTarget;
use crate::event::Scoring;
use crate::text::{group_digits, t};
use crate::timing::{AO5, AO12, SINGLE, Session, SolveIndex, SolveResult, WINDOWS, Window};
use crate::widgets::{Cells, Screen, pad_to_width, padded, split_top};

const NAME_WIDTH: usize = 6;
const WIDEST_COLUMN: usize = 14;

/// Those of these that the session has, or soon will.
fn with_a_row(session: &Session, windows: &[Window]) -> Vec<Window> {
    let has_row = |window: &&Window| match session.info.scramble_type.scoring() {
        Scoring::Points => **window == SINGLE,
        Scoring::Time | Scoring::Moves => {
            window.length <= AO12.length.max(session.stats().total.counted)
        }
    };
    windows.iter().filter(has_row).copied().collect()
}

/// Of its pane.
pub fn rows(session: &Session) -> Cells {
    with_a_row(session, &WINDOWS).len() as Cells + 4
}

pub fn draw(session: &Session, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let muted = screen.theme.muted;
    let inside = padded(screen.pane(&t!(text, Stats), area), 1);
    let rest = table(session, &WINDOWS, screen, inside);
    let scoring = session.info.scramble_type.scoring();
    let total = session.stats().total;
    screen.pane_note(
        &format!("{}/{}", group_digits(total.finished), group_digits(total.attempts)),
        area,
    );
    if scoring == Scoring::Points {
        return screen.line(Span::styled(t!(text, NoAverages), muted), rest);
    }
    let width = column_width(inside);
    let [mean, deviation] =
        [total.mean(), total.deviation()].map(|figure| scoring.format(figure, AO5));
    let line = Span::from(pad_to_width(&t!(text, Mean), NAME_WIDTH))
        + Span::from(format!("{mean:>width$}")).bold()
        + Span::styled(format!(" {:>1$}", format!("σ {deviation}"), width - 1), muted);
    screen.line(line, rest);
}

fn column_width(area: Rect) -> usize {
    (usize::from(area.width).saturating_sub(NAME_WIDTH) / 2).clamp(2, WIDEST_COLUMN)
}

/// Returns the room left below it.
pub fn table(session: &Session, windows: &[Window], screen: &mut Screen, area: Rect) -> Rect {
    let text = screen.text;
    let theme = screen.theme;
    let stats = session.stats();
    let scoring = session.info.scramble_type.scoring();
    let width = column_width(area);
    let right = |words: String| " ".repeat(width.saturating_sub(words.width()).max(1)) + &words;
    let newest = session
        .nth_newest(0)
        .and_then(|(slot, _)| stats.counted_up_to(slot).next())
        .map(|(slot, _)| slot);
    let current = stats.current();

    let (heading, mut rest) = split_top(area, 1);
    let names =
        " ".repeat(NAME_WIDTH) + &right(t!(text, StatsCurrent)) + &right(t!(text, StatsBest));
    screen.line(Span::styled(names, theme.muted), heading);
    for window in with_a_row(session, windows) {
        let best =
            if window == SINGLE { session.best_single() } else { stats.index_of_best(window) };
        // A figure can say neither a multi-blind score nor a DNS.
        let is_no_figure = |slot: &SolveIndex| {
            scoring == Scoring::Points
                || window == SINGLE && session.solve_at(*slot).result == SolveResult::Dns
        };
        let cell = |slot: Option<SolveIndex>, figure| match slot.filter(is_no_figure) {
            Some(slot) => right(session.solve_at(slot).result.to_short_string()),
            None => right(scoring.format(figure, window)),
        };
        let has_figure = current[window.index()].is_some();
        let target = |slot: Option<SolveIndex>| {
            slot.filter(|_| has_figure).map(|slot| ClickTarget::Average(window, slot))
        };
        let style =
            if best.is_some() && best == newest { theme.good.bold() } else { Style::new().bold() };
        let parts = vec![
            (Span::from(pad_to_width(&text.average_name(window), NAME_WIDTH)), None),
            (Span::styled(cell(newest, current[window.index()]), style), target(newest)),
            (Span::styled(cell(best, stats.best[window.index()]), theme.good), target(best)),
        ];
        let (row, below) = split_top(rest, 1);
        screen.clickable(parts, row);
        rest = below;
    }
    rest
}
