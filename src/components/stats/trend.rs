//! The trend chart: a session's results in order, with their moving average and the personal bests.

use glam::Vec2;
use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::canvas::{self, Canvas, Points};

use super::DATE_WIDTH;
use super::scale;
use crate::picture::{Length, Point, Polygon, RenderTarget, Scene, ShapeKind};
use crate::text::{local_date, t};
use crate::timing::{Centis, Count, SINGLE, SessionView};
use crate::widgets::{Cells, Screen, figure, split_bottom, split_left, text_colour};

/// Both coordinates run from 0 to 1: x from the oldest solve to the newest, and y from fast to slow.
struct TrendPoints {
    singles: Vec<Point>,
    means: Vec<Point>,
    bests: Vec<Point>,
}

pub fn draw(session: SessionView, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, .. } = *screen;
    let stats = session.stats();
    let inside = screen.padded_pane(&t!(text, ChartTrendTitle), area);
    let Some([low, high]) =
        scale::range_or_explain(session, scale::ONE_IN_A_HUNDRED, screen, inside)
    else {
        return;
    };
    // The scale reaches down to the best single, even if that is an outlier.
    let low = stats.best(SINGLE).map_or(low, |best| best.0);

    let labels = [high, low.midpoint(high), low].map(|time| scale::label(time, session));
    let (upper, date_axis) = split_bottom(inside, 1);
    let (time_axis, chart) = split_left(upper, labels[0].len() as Cells + 1);
    if chart.is_empty() {
        return;
    }
    let bottom = i32::from(time_axis.height) - 1;
    for (label, y) in labels.iter().zip([0, bottom / 2, bottom]) {
        screen.text_at(label, theme.muted, (labels[0].len() - label.len()) as i32, y, time_axis);
    }
    draw_dates(session, screen, split_left(date_axis, time_axis.width).1);

    // A long session is sampled, so the cost of a frame depends on the chart's width alone.
    let points_per_cell = if theme.render_target == RenderTarget::Pixels { 6 } else { 2 };
    let max_points = usize::from(chart.width) * points_per_cell;
    let finished = stats.total.finished;
    let mean_length = (finished / 25).clamp(2, 500).max(finished / max_points);
    let point = |position: Count, result: Centis| {
        Vec2::new(
            position as f32 / (finished - 1) as f32,
            (result.0.clamp(low, high) - low) as f32 / (high - low).max(1) as f32,
        )
    };
    let moving_mean = |length: Count| {
        let mean = |last: Count| stats.mean_of((last + 1).saturating_sub(length)..last + 1);
        let samples = (0..finished).rev().step_by(finished.div_ceil(max_points));
        samples.filter_map(|last| Some(point(last, mean(last)?))).collect()
    };
    let pb_point = |(index, result)| point(stats.tally_before(index).finished, result);
    let points = TrendPoints {
        singles: moving_mean(1),
        means: moving_mean(mean_length),
        bests: stats.pbs(SINGLE).into_iter().map(pb_point).collect(),
    };
    match theme.render_target {
        RenderTarget::Pixels => draw_in_pixels(&points, screen, chart),
        RenderTarget::Cells => draw_in_braille(&points, screen, chart),
    }
    screen.pane_note(&t!(text, TrendLegend, count = mean_length), area);
}

/// Draws the dates of the first and last solves, and as many as fit between them. A repeated date is left out.
fn draw_dates(session: SessionView, screen: &mut Screen, row: Rect) {
    let stats = session.stats();
    let date_width = usize::from(DATE_WIDTH);
    let last_x = usize::from(row.width).saturating_sub(date_width);
    if last_x <= date_width {
        return;
    }
    let gaps = (last_x / (2 * date_width)).max(1);
    let mut previous = None;
    for tick in 0..=gaps {
        let index = stats.nth_finished((stats.total.finished - 1) * tick / gaps);
        let date = index.and_then(|index| session.solve_at(index).date);
        let date = date.and_then(|date| local_date(date, &screen.ctx.detected.time_zone));
        if let Some(label) = date.as_ref().filter(|_| date != previous) {
            screen.text_at(label, screen.theme.muted, (last_x * tick / gaps) as i32, 0, row);
        }
        previous = date;
    }
}

fn draw_in_braille(points: &TrendPoints, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let coordinates = |points: &[Point]| {
        points.iter().map(|point| point.as_dvec2().into()).collect::<Vec<(f64, f64)>>()
    };
    let canvas =
        Canvas::default().marker(Marker::Braille).x_bounds([0.0, 1.0]).y_bounds([0.0, 1.0]).paint(
            |context| {
                context.draw(&Points {
                    coords: &coordinates(&points.singles),
                    color: text_colour(theme.muted),
                });
                for ((x1, y1), (x2, y2)) in coordinates(&points.means).into_iter().tuple_windows() {
                    context.draw(&canvas::Line::new(x1, y1, x2, y2, text_colour(theme.accent)));
                }
                for (x, y) in coordinates(&points.bests) {
                    context.print(x, y, Span::styled("●", theme.good));
                }
            },
        );
    screen.render(canvas, area);
}

fn draw_in_pixels(points: &TrendPoints, screen: &mut Screen, area: Rect) {
    /// Like the other lengths here, this is measured in cell widths.
    const MARGIN: Length = 0.6;
    let theme = screen.theme;
    let palette = &theme.palette;
    let mut scene = Scene::new(figure::size_in_cell_widths(area, theme));
    let size = scene.size - 2.0 * MARGIN;
    let to_scene = |point: &Point| Vec2::new(point.x, 1.0 - point.y) * size + MARGIN;
    let dot = |point: &Point, radius: Length| Polygon::circle(to_scene(point), radius);

    for level in [0.0, 0.5, 1.0] {
        let [left, right] = [0.0, 1.0].map(|x| to_scene(&Vec2::new(x, level)));
        scene.fill(Polygon::stroke(left, right, 0.07), palette.border, ShapeKind::Mark);
    }
    for point in &points.singles {
        scene.fill(dot(point, 0.15), palette.muted, ShapeKind::Mark);
    }
    for pair in points.means.windows(2) {
        scene.fill(
            Polygon::stroke(to_scene(&pair[0]), to_scene(&pair[1]), 0.24),
            palette.accent,
            ShapeKind::Mark,
        );
    }
    for point in &points.bests {
        scene.fill(dot(point, 0.36), palette.good, ShapeKind::Mark);
    }
    figure::show_drawing(scene, screen, area);
}
