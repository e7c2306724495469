//! Geometry of polygons that are given as lists of corners, in 2D and 3D.

use std::iter::Sum;
use std::ops::Div;

use glam::{Vec2, Vec3};

/// Points closer than this count as the same point. A puzzle is about two units across.
pub const EPSILON: f32 = 1e-3;
/// The corners of a square around the origin, clockwise from the top left when y points down.
pub const SQUARE: [Vec2; 4] =
    [Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::ONE, Vec2::new(-1.0, 1.0)];

/// Each corner of a polygon with its neighbours, as `[previous, corner, next]`.
pub fn with_neighbours<T: Copy>(corners: &[T]) -> impl Iterator<Item = [T; 3]> {
    let count = corners.len();
    (0..count).map(move |i| [i + count - 1, i, i + 1].map(|i| corners[i % count]))
}

pub fn centroid<T: Copy + Sum + Div<f32, Output = T>>(points: &[T]) -> T {
    points.iter().copied().sum::<T>() / points.len() as f32
}

/// The top left and bottom right corners of the smallest box around the points.
pub fn bounding_box(points: impl Iterator<Item = Vec2>) -> [Vec2; 2] {
    points.fold([Vec2::MAX, Vec2::MIN], |[min, max], point| [min.min(point), max.max(point)])
}

/// Moves every edge of a convex polygon inwards by `distance`, or outwards if that is negative.
pub fn inset(corners: &[Vec3], distance: f32) -> impl Iterator<Item = Vec3> {
    with_neighbours(corners).map(move |[previous, corner, next]| {
        let [back, ahead] = [previous, next].map(|other| (other - corner).normalize_or_zero());
        corner + (back + ahead) * distance / back.cross(ahead).length().max(EPSILON)
    })
}

/// The convex hull of the points, by Andrew's monotone chain algorithm.
pub fn convex_hull(mut points: Vec<Vec2>) -> Vec<Vec2> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull = half_hull(points.iter().copied());
    hull.extend(half_hull(points.iter().copied().rev()));
    // Collinear points are dropped last, because rounding errors can sort those of a vertical edge in any order.
    let find_collinear = |hull: &[Vec2]| with_neighbours(hull).position(is_collinear);
    while let Some(index) = find_collinear(&hull).filter(|_| hull.len() > 3) {
        hull.remove(index);
    }
    hull
}

/// The upper or lower half of the hull of sorted points, without its last point.
fn half_hull(points: impl Iterator<Item = Vec2>) -> Vec<Vec2> {
    let mut chain: Vec<Vec2> = Vec::new();
    for point in points {
        while let [.., before, last] = chain[..]
            && (last - before).perp_dot(point - last) <= 0.0
        {
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}

fn is_collinear([previous, corner, next]: [Vec2; 3]) -> bool {
    let [arriving, leaving] = [corner - previous, next - corner];
    let longer = arriving.length_squared().max(leaving.length_squared());
    arriving.perp_dot(leaving) <= EPSILON * EPSILON * longer
}
