//! A session's results in order, with their running mean and the bests among them.

use glam::Vec2;
use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::canvas::{self, Canvas, Points};

use super::scale::{self, label};
use crate::picture::{Length, Point, Polygon, RenderTarget, Scene, ShapeKind};
use crate::text::{local_date, t};
use crate::timing::{Centis, Count, SINGLE, Session};
use crate::widgets::{
    Cells, Figure, Screen, Subject, figure, padded, pen, split_bottom, split_left,
};

/// Points run from 0 to 1: from the oldest solve to the newest, and from fast to slow.
struct Plot {
    singles: Vec<Point>,
    means: Vec<Point>,
    bests: Vec<Point>,
}

pub fn draw(session: &Session, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let stats = session.stats();
    let inside = padded(screen.pane(&t!(text, ChartTrendTitle), area), 1);
    let Some([usual_low, high]) = scale::usual(session, screen, inside) else { return };
    let low = stats.best[SINGLE.index()].map_or(usual_low, |best| best.0);

    let labels = [high, low.midpoint(high), low].map(|time| label(time, session));
    let (upper, dates) = split_bottom(inside, 1);
    let (scale, chart) = split_left(upper, labels[0].len() as Cells + 1);
    if chart.is_empty() {
        return;
    }
    for (words, y) in labels.iter().zip([0, (scale.height - 1) / 2, scale.height - 1]) {
        screen.label(words, theme.muted, (labels[0].len() - words.len()) as i32, y.into(), scale);
    }
    write_dates(session, screen, split_left(dates, scale.width).1);

    let dots = usize::from(chart.width) * if theme.grain == RenderTarget::Pixels { 6 } else { 2 };
    let finished = stats.total.finished;
    let span = (finished / 25).clamp(2, 500).max(finished / dots);
    let point = |at: Count, result: Centis| {
        Vec2::new(
            at as f32 / (finished - 1) as f32,
            (result.0.clamp(low, high) - low) as f32 / (high - low).max(1) as f32,
        )
    };
    let means_of = |span: Count| {
        let mean =
            move |at: Count| Some((at, stats.mean_of((at + 1).saturating_sub(span)..at + 1)?));
        (0..finished).rev().step_by(finished.div_ceil(dots)).filter_map(mean)
    };
    let bests = stats.pbs(SINGLE).into_iter();
    let plot = Plot {
        singles: means_of(1).map(|(at, result)| point(at, result)).collect(),
        means: means_of(span).map(|(at, result)| point(at, result)).collect(),
        bests: bests
            .map(|(slot, result)| point(stats.tally_before(slot).finished, result))
            .collect(),
    };
    match theme.grain {
        RenderTarget::Pixels => in_pixels(&plot, screen, chart),
        RenderTarget::Cells => in_dots(&plot, screen, chart),
    }
    screen.pane_note(&t!(text, TrendLegend, count = span), area);
}

/// Those of the solves at both ends, and between them as many as fit.
fn write_dates(session: &Session, screen: &mut Screen, row: Rect) {
    const WIDTH: usize = "2026-03-14".len();
    let stats = session.stats();
    let last = usize::from(row.width).saturating_sub(WIDTH);
    let gaps = (last / (2 * WIDTH)).max(1);
    let mut written = None;
    for place in (0..=gaps).filter(|_| last > WIDTH) {
        let slot = stats.nth_finished((stats.total.finished - 1) * place / gaps);
        let date = slot
            .and_then(|slot| local_date(session.solve_at(slot).date?, &screen.ctx.detected.zone));
        if let Some(words) = date.as_ref().filter(|_| date != written) {
            screen.label(words, screen.theme.muted, (last * place / gaps) as i32, 0, row);
        }
        written = date;
    }
}

fn in_dots(plot: &Plot, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let coordinates = |points: &[Point]| {
        points.iter().map(|point| point.as_dvec2().into()).collect::<Vec<(f64, f64)>>()
    };
    let canvas = Canvas::default()
        .marker(Marker::Braille)
        .x_bounds([0.0, 1.0])
        .y_bounds([0.0, 1.0])
        .paint(|context| {
            context.draw(&Points { coords: &coordinates(&plot.singles), color: pen(theme.muted) });
            for pair in coordinates(&plot.means).windows(2) {
                context.draw(&canvas::Line::new(
                    pair[0].0,
                    pair[0].1,
                    pair[1].0,
                    pair[1].1,
                    pen(theme.accent),
                ));
            }
            for (x, y) in coordinates(&plot.bests) {
                context.print(x, y, Line::from(Span::styled("●", theme.good)));
            }
        });
    screen.render(canvas, area);
}

fn in_pixels(plot: &Plot, screen: &mut Screen, area: Rect) {
    /// In widths of a cell.
    const MARGIN: Length = 0.6;
    let theme = screen.theme;
    let inks = &theme.inks;
    let mut scene = Scene::new(figure::room(area, theme));
    let size = scene.size - 2.0 * MARGIN;
    let place = |point: &Point| Vec2::new(point.x, 1.0 - point.y) * size + MARGIN;
    let dot = |point: &Point, radius: Length| {
        Polygon::rectangle(place(point) - radius, Vec2::splat(2.0 * radius), radius)
    };
    let stroke = |from: Point, to: Point, width: Length| {
        let along = (to - from).normalize_or_zero() * width / 2.0;
        let across = along.perp();
        Polygon::sharp([
            from - along + across,
            to + along + across,
            to + along - across,
            from - along - across,
        ])
    };

    for level in [0.0, 0.5, 1.0] {
        let [left, right] = [0.0, 1.0].map(|x| place(&Vec2::new(x, level)));
        scene.fill(stroke(left, right, 0.07), inks.border, ShapeKind::Mark);
    }
    for point in &plot.singles {
        scene.fill(dot(point, 0.15), inks.muted, ShapeKind::Mark);
    }
    for pair in plot.means.windows(2) {
        scene.fill(stroke(place(&pair[0]), place(&pair[1]), 0.24), inks.accent, ShapeKind::Mark);
    }
    for point in &plot.bests {
        scene.fill(dot(point, 0.36), inks.good, ShapeKind::Mark);
    }
    let placing = figure::scaled(scene.size, area, theme);
    screen.layout.figures.push(Figure::new(scene, placing, area, Subject::Drawing, theme));
}
