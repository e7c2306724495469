//! The table of a session's current and best single and averages.
//!
//! Its cells are padded by hand, so that a long result pushes the next one aside and never loses its first digits.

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
const MAX_COLUMN_WIDTH: usize = 14;

/// Averages up to the ao12 always have a row, and longer ones once there are enough solves. Multi-blind has none.
fn has_row(session: &Session, window: Window) -> bool {
    match session.info.scramble_type.scoring() {
        Scoring::Points => window == SINGLE,
        Scoring::Time | Scoring::Moves => {
            window.length <= AO12.length.max(session.stats().total.counted)
        }
    }
}

/// The height that [`draw`] needs, with the border, the heading and the mean.
pub fn pane_height(session: &Session) -> Cells {
    WINDOWS.into_iter().filter(|&window| has_row(session, window)).count() as Cells + 4
}

/// Draws a pane with the table, and the session's mean and standard deviation under it.
pub fn draw(session: &Session, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, .. } = *screen;
    let inside = padded(screen.pane(&t!(text, Stats), area), 1);
    let rest = draw_table(session, &WINDOWS, screen, inside);
    let scoring = session.info.scramble_type.scoring();
    let total = session.stats().total;
    let [finished, attempts] = [total.finished, total.attempts].map(group_digits);
    screen.pane_note(&format!("{finished}/{attempts}"), area);
    if scoring == Scoring::Points {
        return screen.line(Span::styled(t!(text, NoAverages), theme.muted), rest);
    }
    let width = column_width(inside);
    let [mean, deviation] =
        [total.mean(), total.deviation()].map(|value| scoring.format(value, AO5));
    let line = Span::from(pad_to_width(&t!(text, Mean), NAME_WIDTH))
        + Span::from(format!("{mean:>width$}")).bold()
        + Span::styled(align_right(&format!("σ {deviation}"), width), theme.muted);
    screen.line(line, rest);
}

/// Draws the table without a pane, and returns the area left below it.
pub fn draw_table(session: &Session, windows: &[Window], screen: &mut Screen, area: Rect) -> Rect {
    let Screen { text, theme, .. } = *screen;
    let stats = session.stats();
    let scoring = session.info.scramble_type.scoring();
    let width = column_width(area);
    let newest_counted = session
        .nth_newest(0)
        .and_then(|(index, _)| stats.counted_up_to(index).next())
        .map(|(index, _)| index);
    let current_values = stats.current();

    let (heading, mut rest) = split_top(area, 1);
    let names = [t!(text, StatsCurrent), t!(text, StatsBest)].map(|name| align_right(&name, width));
    screen.line(Span::styled(" ".repeat(NAME_WIDTH) + &names.concat(), theme.muted), heading);
    for &window in windows.iter().filter(|&&window| has_row(session, window)) {
        let current_value = current_values[window.index()];
        let cell = |index: Option<SolveIndex>, value, style: Style| {
            let value = match index.map(|index| &session.solve_at(index).result) {
                // A plain value cannot express a multi-blind score or a DNS.
                Some(result) if scoring == Scoring::Points => result.to_short_string(),
                Some(result @ SolveResult::Dns) if window == SINGLE => result.to_short_string(),
                _ => scoring.format(value, window),
            };
            let target = current_value.and(index).map(|index| ClickTarget::Average(window, index));
            (Span::styled(align_right(&value, width), style), target)
        };
        let best =
            if window == SINGLE { session.best_single() } else { stats.index_of_best(window) };
        let is_new_best = best.is_some() && best == newest_counted;
        let current_style = if is_new_best { theme.good } else { Style::new() };
        let cells = vec![
            (Span::from(pad_to_width(&text.average_name(window), NAME_WIDTH)), None),
            cell(newest_counted, current_value, current_style.bold()),
            cell(best, stats.best[window.index()], theme.good),
        ];
        let (row, below) = split_top(rest, 1);
        screen.clickable_spans(cells, row);
        rest = below;
    }
    rest
}

fn column_width(area: Rect) -> usize {
    (usize::from(area.width).saturating_sub(NAME_WIDTH) / 2).clamp(2, MAX_COLUMN_WIDTH)
}

/// Pads the text on the left to `width`, with at least one space.
fn align_right(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()).max(1)) + text
}
