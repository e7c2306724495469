//! The trend of a session's times, and how they are spread.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::text::{grouped, t};
use crate::timing::{Centis, Count, Precision, Stats, clock};
use crate::ui::screen::{Screen, padded};

/// Steps between a histogram's rows, in hundredths of a second.
const STEPS: [u64; 13] = [10, 20, 50, 100, 200, 300, 500, 1000, 2000, 3000, 6000, 30_000, 360_000];

/// The range without the one percent at each end, so that one mishap does not flatten the rest.
/// `None` after saying that there are too few times to draw.
fn usual_range(stats: &Stats, screen: &mut Screen, area: Rect) -> Option<[u64; 2]> {
    if stats.total.finished < 2 {
        screen.paragraph(Span::styled(t!(screen.text, TooFewToChart), screen.theme.muted), area);
        return None;
    }
    let outliers = stats.total.finished / 100;
    Some([past(outliers, stats.spread.iter())?, past(outliers, stats.spread.iter().rev())?])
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

fn label(centis: u64) -> String {
    clock(Duration::from_millis(centis.saturating_mul(10)), Precision::Tenths)
}

pub fn trend(stats: &Stats, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let inside = padded(screen.pane(&t!(text, ChartTrendTitle), area), 1);
    let Some([low, high]) = usual_range(stats, screen, inside) else { return };
    let dots = 2 * usize::from(inside.width.max(1));
    let finished = stats.total.finished;
    let span = (finished / 25).clamp(2, 500).max(finished / dots);
    let points = |span: Count| -> Vec<(f64, f64)> {
        let point = |at: Count| {
            let mean = stats.mean_of((at + 1).saturating_sub(span)..at + 1)?;
            Some((at as f64, mean.0.clamp(low, high) as f64))
        };
        (0..finished).rev().step_by(finished.div_ceil(dots)).filter_map(point).collect()
    };
    let singles = points(1);
    let means = points(span);
    let dataset = |points, kind, style| {
        Dataset::default().marker(Marker::Braille).graph_type(kind).style(style).data(points)
    };
    let chart = Chart::new(vec![
        dataset(&singles, GraphType::Scatter, theme.muted),
        dataset(&means, GraphType::Line, theme.accent),
    ])
    .x_axis(Axis::default().bounds([0.0, (finished - 1) as f64]))
    .y_axis(
        Axis::default().style(theme.border).bounds([low as f64, high as f64 + 1.0]).labels(
            [low, low.midpoint(high), high].map(|time| Span::styled(label(time), theme.muted)),
        ),
    );
    screen.render(chart, inside);
    screen.pane_note(&t!(text, TrendLegend, count = span), area);
}

pub fn histogram(stats: &Stats, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let inside = padded(screen.pane(&t!(screen.text, ChartHistogramTitle), area), 1);
    let Some([low, high]) = usual_range(stats, screen, inside) else { return };
    let step = STEPS
        .into_iter()
        .find(|step| high / step - low / step < inside.height.into())
        .unwrap_or(high + 1);
    let mut counts = vec![0usize; (high / step - low / step) as usize + 1];
    for (time, count) in &stats.spread {
        counts[(time.0.clamp(low, high) / step - low / step) as usize] += count;
    }
    let most = counts.iter().copied().max().unwrap_or(1);
    let labels = label(high).len().max(7);
    let room = usize::from(inside.width).saturating_sub(labels + 3 + grouped(most).len());
    let lines = (low / step..).zip(counts).map(|(row, count)| {
        let bar = Span::styled("▇".repeat((count * room).div_ceil(most)), theme.accent);
        Line::from(vec![
            Span::styled(format!("{:>labels$} ", label(row * step)), theme.muted),
            bar,
            Span::from(format!(" {}", grouped(count))),
        ])
    });
    screen.lines(lines, inside);
}
