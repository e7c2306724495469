use crate::picture::scene::Point;

/// Corners that turn by less than this, as a sine, are no corners.
const STRAIGHT: f32 = 1e-3;

/// The convex outline of some points, by Andrew's monotone chain.
pub fn hull(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_by(|left, right| left.x.total_cmp(&right.x).then(left.y.total_cmp(&right.y)));
    let mut outline = chain(points.iter().copied());
    outline.extend(chain(points.iter().copied().rev()));
    // Only now, since rounding can leave the points of an upright edge in any order.
    while let Some(place) = (0..outline.len()).find(|&place| is_straight(&outline, place)) {
        outline.remove(place);
    }
    outline
}

/// One side of the outline, without its last point.
fn chain(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut chain: Vec<Point> = Vec::new();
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

fn is_straight(outline: &[Point], place: usize) -> bool {
    let count = outline.len();
    let arriving = outline[place] - outline[(place + count - 1) % count];
    let leaving = outline[(place + 1) % count] - outline[place];
    let longer = arriving.length_squared().max(leaving.length_squared());
    count > 3 && arriving.perp_dot(leaving) <= STRAIGHT * STRAIGHT * longer
}
