//! The part of a session's results that a chart's scale covers.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::event::Scoring;
use crate::text::t;
use crate::timing::{Centis, Count, Precision, Session, format_time};
use crate::widgets::Screen;

/// The range without the one percent at each end, so that one mishap does not flatten the rest.
/// `None` after saying why there is nothing to draw.
pub fn usual(session: &Session, screen: &mut Screen, area: Rect) -> Option<[u64; 2]> {
    let stats = session.stats();
    let excuse = if session.info.scramble_type.scoring() == Scoring::Points {
        t!(screen.text, NoAverages)
    } else if stats.total.finished < 2 {
        t!(screen.text, TooFewToChart)
    } else {
        let outliers = stats.total.finished / 100;
        return Some([
            past(outliers, stats.histogram.iter())?,
            past(outliers, stats.histogram.iter().rev())?,
        ]);
    };
    screen.paragraph(Span::styled(excuse, screen.theme.muted), area);
    None
}

/// The first time after so many solves.
fn past<'a>(solves: Count, spread: impl Iterator<Item = (&'a Centis, &'a Count)>) -> Option<u64> {
    let mut seen = 0;
    for (time, count) in spread {
        seen += count;
        if seen > solves {
            return Some(time.0);
        }
    }
    None
}

pub fn label(centis: u64, session: &Session) -> String {
    match session.info.scramble_type.scoring() {
        Scoring::Moves => (centis / 100).to_string(),
        Scoring::Time | Scoring::Points => {
            format_time(Duration::from_millis(centis.saturating_mul(10)), Precision::Tenths)
        }
    }
}
