//! The range of results that a chart covers, and the labels on its scale.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::event::Scoring;
use crate::text::t;
use crate::timing::{Centis, Count, Precision, SessionView, format_time};
use crate::widgets::Screen;

pub const ONE_IN_A_HUNDRED: Count = 100;

/// Returns the lowest and highest result to chart, in hundredths. If there is nothing to chart, it draws the reason.
///
/// At each end, one result in `outlier_ratio` is left out, so that one mishap does not flatten the rest.
pub fn range_or_explain(
    session: SessionView,
    outlier_ratio: Count,
    screen: &mut Screen,
    area: Rect,
) -> Option<[u64; 2]> {
    let stats = session.stats();
    let reason = if session.info.scramble_type.scoring() == Scoring::Points {
        t!(screen.text, NoAverages)
    } else if stats.total.finished < 2 {
        t!(screen.text, TooFewToChart)
    } else {
        let outliers = stats.total.finished / outlier_ratio;
        let low = nth_result(outliers, stats.histogram.iter())?;
        let high = nth_result(outliers, stats.histogram.iter().rev())?;
        return Some([low, high]);
    };
    screen.paragraph(Span::styled(reason, screen.theme.muted), area);
    None
}

/// The result that follows the first `n` of a histogram.
fn nth_result<'a>(
    n: Count,
    histogram: impl Iterator<Item = (&'a Centis, &'a Count)>,
) -> Option<u64> {
    histogram.flat_map(|(result, &count)| std::iter::repeat_n(result.0, count)).nth(n)
}

pub fn label(centis: u64, session: SessionView) -> String {
    match session.info.scramble_type.scoring() {
        Scoring::Moves => (centis / 100).to_string(),
        Scoring::Time | Scoring::Points => {
            format_time(Duration::from_millis(centis.saturating_mul(10)), Precision::Tenths)
        }
    }
}
