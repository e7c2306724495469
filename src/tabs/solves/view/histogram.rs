//! The histogram of a session's results.

use ratatui::layout::Rect;
use ratatui::widgets::Row;

use crate::components::stats::{bars, scale};
use crate::event::Scoring;
use crate::text::t;
use crate::timing::{Centis, Count, SessionView};
use crate::widgets::{Cells, Screen, max_width, right};

/// The widths that a bin may have, in hundredths of a second. The narrowest whose bins all fit is used.
const BIN_WIDTHS: [u64; 13] =
    [10, 20, 50, 100, 200, 300, 500, 1000, 2000, 3000, 6000, 30_000, 360_000];
/// One row at each end counts the results beyond the scale.
const OUTLIER_ROWS: u64 = 2;
const MIN_LABEL_WIDTH: Cells = 8;

pub fn draw(session: SessionView, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let inside = screen.padded_pane(&t!(screen.text, ChartHistogramTitle), area);
    // A low pane spends its few rows on the middle, and counts more of the results at its ends.
    let outlier_ratio = (usize::from(inside.height).pow(2) / 3).clamp(10, scale::ONE_IN_A_HUNDRED);
    let Some([low, high]) = scale::range_or_explain(session, outlier_ratio, screen, inside) else {
        return;
    };
    // In fewest moves, a move counts as 100, and a bin holds whole moves.
    let min_width = if session.info.scramble_type.scoring() == Scoring::Moves { 100 } else { 1 };
    let fits = |&width: &u64| {
        width >= min_width && high / width - low / width + OUTLIER_ROWS < inside.height.into()
    };
    let width = BIN_WIDTHS.into_iter().find(fits).unwrap_or(high + 1);
    let [start, end] = [low / width * width, (high / width + 1) * width];

    let bin = |prefix: &str, edge: u64, from: u64, to: u64| -> (String, Count) {
        let counts = session.stats().histogram.range(Centis(from)..Centis(to));
        (format!("{prefix}{} ", scale::label(edge, session)), counts.map(|(_, count)| count).sum())
    };
    let [below, above] = [bin("< ", start, 0, start), bin("≥ ", end, end, u64::MAX)]
        .map(|(label, count)| (count > 0).then_some((label, count)));
    let inner = (start..end).step_by(width as usize).map(|from| bin("", from, from, from + width));
    let (labels, counts): (Vec<String>, Vec<Count>) =
        below.into_iter().chain(inner).chain(above).unzip();

    let max_count = counts.iter().copied().fold(1, Count::max);
    let label_width = max_width(&labels).max(MIN_LABEL_WIDTH);
    let bar_width = inside.width.saturating_sub(label_width + 1);
    let rows = labels.into_iter().zip(counts).map(|(label, count)| {
        let bar = bars::count_bar(count, max_count, bar_width, theme);
        Row::new([right(label).style(theme.muted), bar])
    });
    screen.table(rows, &[label_width], inside);
}
