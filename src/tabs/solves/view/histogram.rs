//! How a session's results are spread.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::components::stats::scale::{self, label};
use crate::event::Scoring;
use crate::text::{group_digits, t};
use crate::timing::{Centis, Count, Session};
use crate::widgets::{Screen, padded};

/// Between its rows, in hundredths of a second.
const STEPS: [u64; 13] = [10, 20, 50, 100, 200, 300, 500, 1000, 2000, 3000, 6000, 30_000, 360_000];
/// Those for the results beyond its scale, at either end.
const OUTER_ROWS: u64 = 2;

pub fn draw(session: &Session, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let inside = padded(screen.pane(&t!(screen.text, ChartHistogramTitle), area), 1);
    let Some([low, high]) = scale::usual(session, screen, inside) else { return };
    let finest = if session.info.scramble_type.scoring() == Scoring::Moves { 100 } else { 1 };
    let fits = |step: &u64| {
        *step >= finest && high / step - low / step + OUTER_ROWS < inside.height.into()
    };
    let step = STEPS.into_iter().find(fits).unwrap_or(high + 1);
    let [start, end] = [low / step * step, (high / step + 1) * step];

    let count = |from: u64, to: u64| {
        session.stats().histogram.range(Centis(from)..Centis(to)).map(|(_, count)| count).sum()
    };
    let outer = |sign: char, edge: u64, count: Count| {
        (count > 0).then(|| (format!("{sign} {}", label(edge, session)), count))
    };
    let inner = (start..end)
        .step_by(step as usize)
        .map(|from| (label(from, session), count(from, from + step)));
    let below = outer('<', start, count(0, start));
    let rows: Vec<(String, Count)> =
        below.into_iter().chain(inner).chain(outer('≥', end, count(end, u64::MAX))).collect();

    let most = rows.iter().map(|(_, count)| *count).fold(1, Count::max);
    let labels = rows.iter().map(|(label, _)| label.chars().count()).fold(7, usize::max);
    let room = usize::from(inside.width).saturating_sub(labels + 3 + group_digits(most).len());
    let lines = rows.into_iter().map(|(label, count)| {
        Line::from(vec![
            Span::styled(format!("{label:>labels$} "), theme.muted),
            Span::styled("▇".repeat((count * room).div_ceil(most)), theme.accent),
            Span::from(format!(" {}", group_digits(count))),
        ])
    });
    screen.lines(lines, inside);
}
