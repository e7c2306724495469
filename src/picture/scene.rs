//! A scene: 2D polygons and labels, in the order in which they are painted. x points right and y down.

use glam::Vec2;
use strum::{EnumIs, EnumTryAs};
use tiny_skia::{Path, PathBuilder};

use super::font::{self, Typeface};
use super::geometry::{bounding_box, with_neighbours};
use crate::settings::palette::TermColour;

pub type Point = Vec2;
/// A length in scene units.
pub type Length = f32;
/// A number from 0 to 1.
pub type Fraction = f32;
/// The index of a tile. A tile is a part that can be clicked: a sticker, a Clock's dial or pin, or a disk.
pub type TileId = usize;

/// How far a cubic Bézier's control points lie towards the corner, to approximate a quarter circle.
const BEZIER_CIRCLE: Fraction = 0.552;

/// What a scene is drawn for, which decides how small its details may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIs)]
pub enum RenderTarget {
    Pixels,
    /// Block characters. One scene unit is then the width of a terminal cell.
    Cells,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub size: Vec2,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, EnumTryAs)]
pub enum Item {
    Shape(Shape),
    Label(Label),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub outline: Polygon,
    pub paint: TermColour,
    pub kind: ShapeKind,
    /// How far the paint spreads past the outline.
    pub spread: Length,
}

/// What a shape represents. Hit testing and the fitting of block characters depend on this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeKind {
    Body,
    Tile(TileId),
    /// A marking that hit testing ignores, such as an arrow or a floating sticker of a hidden face.
    Mark,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Polygon(pub Vec<Vertex>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    pub at: Point,
    /// The fraction of the previous and of the next edge that is rounded off. Unlike a radius, these survive
    /// perspective.
    pub rounding: [Fraction; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    /// The centre of the text.
    pub at: Point,
    /// The text's x and y axes, each one em long. They are skewed for a letter that lies on a slanting face.
    pub em: [Vec2; 2],
    pub paint: TermColour,
    pub typeface: Typeface,
    pub style: TextStyle,
    /// The colour of the cells behind the text, when the label is written as terminal text.
    pub background: Option<TermColour>,
    /// The shape that the label is written on. In cells, the label is left out while that shape is hidden.
    pub attached_to: Option<ShapeKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyle {
    Plain,
    Bold,
    // Underlining and reverse video stand in for a sticker's rim in a terminal without colour.
    Underlined,
    Reversed,
}

/// The smoothstep function, which is slow at both ends.
pub fn ease_in_out(progress: Fraction) -> Fraction {
    progress * progress * (3.0 - 2.0 * progress)
}

impl Scene {
    pub fn new(size: Vec2) -> Scene {
        Scene { size, items: Vec::new() }
    }

    pub fn fill(&mut self, outline: Polygon, paint: TermColour, kind: ShapeKind) {
        self.items.push(Item::Shape(Shape { outline, paint, kind, spread: 0.0 }));
    }

    pub fn add_label(&mut self, label: Label) {
        self.items.push(Item::Label(label));
    }

    /// Adds a plain, left-aligned label.
    pub fn add_text(&mut self, text: &str, start: Point, height: Length, paint: TermColour) {
        self.add_label(Label::left_aligned(text, start, height, paint));
    }

    /// Adds another scene, scaled to fit and centred in the box that has this top left `corner` and the size `room`.
    pub fn embed(&mut self, other: Scene, corner: Point, room: Vec2) {
        let scale = (room / other.size).min_element();
        let origin = corner + (room - other.size * scale) / 2.0;
        for mut item in other.items {
            match &mut item {
                Item::Shape(shape) => {
                    shape.spread *= scale;
                    for corner in &mut shape.outline.0 {
                        corner.at = origin + corner.at * scale;
                    }
                }
                Item::Label(label) => {
                    label.at = origin + label.at * scale;
                    label.em = label.em.map(|direction| direction * scale);
                }
            }
            self.items.push(item);
        }
    }

    pub fn shapes(&self) -> impl DoubleEndedIterator<Item = &Shape> {
        self.items.iter().filter_map(Item::try_as_shape_ref)
    }

    pub fn labels(&self) -> impl Iterator<Item = &Label> {
        self.items.iter().filter_map(Item::try_as_label_ref)
    }

    /// The topmost shape at a point, not counting markings.
    pub fn hit_test(&self, point: Point) -> Option<ShapeKind> {
        let mut solid = self.shapes().filter(|shape| shape.kind != ShapeKind::Mark);
        solid.rfind(|shape| shape.outline.contains(point)).map(|shape| shape.kind)
    }

    /// The tile at a point. On the plastic between tiles, the nearest visible tile; off the puzzle, `None`.
    pub fn nearest_tile(&self, point: Point) -> Option<TileId> {
        if let ShapeKind::Tile(tile) = self.hit_test(point)? {
            return Some(tile);
        }
        let visible = self.shapes().filter_map(|shape| {
            let ShapeKind::Tile(tile) = shape.kind else { return None };
            let centre = shape.outline.centroid();
            (self.hit_test(centre) == Some(shape.kind)).then(|| (tile, centre.distance(point)))
        });
        visible.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(tile, _)| tile)
    }
}

impl Item {
    pub fn paint(&self) -> TermColour {
        match self {
            Item::Shape(shape) => shape.paint,
            Item::Label(label) => label.paint,
        }
    }

    /// The outline to fill. `None` if the item covers nothing.
    pub fn path(&self) -> Option<Path> {
        match self {
            Item::Shape(shape) => shape.outline.path(),
            Item::Label(label) => font::text_path(&label.text, label.typeface, label.at, label.em),
        }
    }

    pub fn spread(&self) -> Length {
        match self {
            Item::Shape(shape) => shape.spread,
            Item::Label(label) if label.style == TextStyle::Bold => {
                font::BOLD_SPREAD * label.em[0].perp_dot(label.em[1]).abs().sqrt()
            }
            Item::Label(_) => 0.0,
        }
    }
}

impl Label {
    pub fn new(text: impl Into<String>, at: Point, height: Length, paint: TermColour) -> Label {
        let em = [Vec2::X * height, Vec2::Y * height];
        Label {
            text: text.into(),
            at,
            em,
            paint,
            typeface: Typeface::Monospaced,
            style: TextStyle::Plain,
            background: None,
            attached_to: None,
        }
    }

    /// A label that has the middle of its left edge at `start`.
    pub fn left_aligned(text: &str, start: Point, height: Length, paint: TermColour) -> Label {
        Label::new(text, start + Vec2::X * Label::width(text, height) / 2.0, height, paint)
    }

    pub fn width(text: &str, height: Length) -> Length {
        Typeface::Monospaced.width(text) * height
    }

    pub fn bold(self) -> Label {
        Label { style: TextStyle::Bold, ..self }
    }
}

impl Polygon {
    pub fn sharp(points: impl IntoIterator<Item = Point>) -> Polygon {
        Polygon(points.into_iter().map(|at| Vertex { at, rounding: [0.0; 2] }).collect())
    }

    pub fn rounded(points: &[Point], radius: Length) -> Polygon {
        let corner = |[previous, at, next]: [Point; 3]| {
            let fraction = |other: Point| (radius / at.distance(other).max(f32::EPSILON)).min(0.5);
            Vertex { at, rounding: [previous, next].map(fraction) }
        };
        Polygon(with_neighbours(points).map(corner).collect())
    }

    /// The ellipse inscribed in a quadrilateral.
    pub fn ellipse(corners: [Point; 4]) -> Polygon {
        Polygon(corners.map(|at| Vertex { at, rounding: [0.5; 2] }).into())
    }

    pub fn rectangle(corner: Point, size: Vec2, radius: Length) -> Polygon {
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|unit| corner + unit * size);
        Polygon::rounded(&corners, radius.min(size.min_element() / 2.0))
    }

    pub fn circle(centre: Point, radius: Length) -> Polygon {
        Polygon::rectangle(centre - radius, Vec2::splat(2.0 * radius), radius)
    }

    /// A straight line with square ends.
    pub fn stroke(from: Point, to: Point, width: Length) -> Polygon {
        let along = (to - from).normalize_or_zero() * width / 2.0;
        let across = along.perp();
        Polygon::sharp([
            from - along + across,
            to + along + across,
            to + along - across,
            from - along - across,
        ])
    }

    pub fn centroid(&self) -> Point {
        self.points().sum::<Point>() / self.0.len() as f32
    }

    /// The top left and bottom right corners of the bounding box.
    pub fn bounds(&self) -> [Point; 2] {
        bounding_box(self.points())
    }

    fn points(&self) -> impl Iterator<Item = Point> + Clone {
        self.0.iter().map(|corner| corner.at)
    }

    /// The even-odd test for a point in a polygon. Rounded corners count as sharp.
    pub(super) fn contains(&self, point: Point) -> bool {
        let edges = self.points().zip(self.points().cycle().skip(1));
        let crossings = edges.filter(|(from, to)| {
            (from.y > point.y) != (to.y > point.y)
                && point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)
        });
        crossings.count() % 2 == 1
    }

    pub fn path(&self) -> Option<Path> {
        let count = self.0.len();
        let mut path = PathBuilder::with_capacity(2 * count + 1, 4 * count);
        for [previous, Vertex { at, rounding }, next] in with_neighbours(&self.0) {
            let start = at.lerp(previous.at, rounding[0]);
            let end = at.lerp(next.at, rounding[1]);
            if path.is_empty() {
                path.move_to(start.x, start.y);
            } else {
                path.line_to(start.x, start.y);
            }
            if start != end {
                let [first, second] = [start, end].map(|tip| tip.lerp(at, BEZIER_CIRCLE));
                path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
            }
        }
        path.close();
        path.finish()
    }
}
