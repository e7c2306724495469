//! The trend of a session's times, and how they are spread.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::text::{grouped, t};
use crate::timing::{Centis, Precision, Stats, clock};
use crate::ui::screen::{Screen, padded};

/// Steps between a histogram's rows, in hundredths of a second.
const STEPS: [u64; 13] = [10, 20, 50, 100, 200, 300, 500, 1000, 2000, 3000, 6000, 30_000, 360_000];

/// The finished times, or `None` after saying that there are too few to draw.
fn times(stats: &Stats, screen: &mut Screen, area: Rect) -> Option<Vec<u64>> {
    let times: Vec<u64> = stats
        .results
        .iter()
        .filter(|result| **result != Centis::DNF)
        .map(|result| result.0)
        .collect();
    if times.len() < 2 {
        screen.paragraph(Span::styled(t!(screen.text, TooFewToChart), screen.theme.muted), area);
        return None;
    }
    Some(times)
}

/// The range without the one percent at each end, so that one mishap does not flatten the rest.
fn usual_range(times: &[u64]) -> [u64; 2] {
    let mut times = times.to_vec();
    let outliers = times.len() / 100;
    [outliers, times.len() - 1 - outliers].map(|rank| *times.select_nth_unstable(rank).1)
}

fn label(centis: u64) -> String {
    clock(Duration::from_millis(centis.saturating_mul(10)), Precision::Tenths)
}

pub fn trend(stats: &Stats, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let inside = padded(screen.pane(&t!(text, ChartTrendTitle), area), 1);
    let Some(times) = times(stats, screen, inside) else { return };
    let [low, high] = usual_range(&times);
    let dots = 2 * usize::from(inside.width.max(1));
    let span = (times.len() / 25).clamp(2, 500).max(times.len() / dots);
    let point = |at: usize, some: &[u64]| {
        (
            at as f64,
            (some.iter().map(|&time| time as f64).sum::<f64>() / some.len() as f64)
                .clamp(low as f64, high as f64),
        )
    };
    let places = (0..times.len()).rev().step_by(times.len().div_ceil(dots));
    let singles: Vec<_> = places.clone().map(|at| point(at, &times[at..=at])).collect();
    let means: Vec<_> =
        places.map(|at| point(at, &times[(at + 1).saturating_sub(span)..=at])).collect();
    let dataset = |points, kind, style| {
        Dataset::default().marker(Marker::Braille).graph_type(kind).style(style).data(points)
    };
    let chart = Chart::new(vec![
        dataset(&singles, GraphType::Scatter, theme.muted),
        dataset(&means, GraphType::Line, theme.accent),
    ])
    .x_axis(Axis::default().bounds([0.0, (times.len() - 1) as f64]))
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
    let Some(times) = times(stats, screen, inside) else { return };
    let [low, high] = usual_range(&times);
    let step = STEPS
        .into_iter()
        .find(|step| high / step - low / step < inside.height.into())
        .unwrap_or(high + 1);
    let mut counts = vec![0usize; (high / step - low / step) as usize + 1];
    for time in times.iter() {
        counts[(time.clamp(&low, &high) / step - low / step) as usize] += 1;
    }
    let most = counts.iter().copied().max().unwrap_or(1);
    let room = usize::from(inside.width).saturating_sub(10 + grouped(most).len());
    let lines = (low / step..).zip(counts).map(|(row, count)| {
        let bar = Span::styled("▇".repeat((count * room).div_ceil(most)), theme.accent);
        Line::from(vec![
            Span::styled(format!("{:>7} ", label(row * step)), theme.muted),
            bar,
            Span::from(format!(" {}", grouped(count))),
        ])
    });
    screen.lines(lines, inside);
}
