//! The cube unfolded: U above F, then L F R B in a row, then D below F.

mod layout;

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

pub use layout::NetLayout;

use super::arrow;
use super::geometry::centroid;
use super::palette::Inks;
use super::puzzle_view::{Grip, Look, Portrait, Travel, Turning};
use super::scene::{Grain, Label, Length, Part, Point, Polygon, Scene};
use crate::cube::geometry::{frame, permute};
use crate::cube::{Amount, Face, Move, Sticker};
use crate::puzzle::Turn;

struct Painter<'a> {
    portrait: &'a Portrait,
    layout: NetLayout,
    inks: &'a Inks,
    scene: Scene,
}

pub fn scene(portrait: &Portrait, layout: NetLayout, inks: &Inks) -> Scene {
    let scene = Scene::new(layout.extent().as_vec2());
    let mut painter = Painter { portrait, layout, inks, scene };
    for face in Face::ALL {
        let corner = layout.face_corner(face).as_vec2();
        let size = Vec2::splat(layout.face_side() as Length);
        let outline = Polygon::rectangle(corner, size, painter.rounding(1.3));
        painter.scene.fill(outline, inks.plastic, Part::Body);
    }
    painter.stickers();
    if let Some(turn) = portrait.last.and_then(Turn::of_cube) {
        painter.mark(turn);
    }
    for face in Face::ALL {
        painter.name(face);
    }
    painter.arrows();
    painter.scene
}

pub fn grips(sticker: Sticker, layout: NetLayout) -> Vec<Grip> {
    let face = sticker.face(layout.size);
    Grip::for_sticker(sticker, layout.size, |axis| slide(face, axis) * layout.span() as Length)
}

/// The way that a face's stickers go on the net in a clockwise turn about `axis`. Zero if the face spins.
fn slide(face: Face, axis: Face) -> Vec2 {
    let own = frame(face);
    let way = own.normal.cross(frame(axis).normal);
    Vec2::new(way.dot(own.right) as f32, way.dot(own.down) as f32)
}

impl Painter<'_> {
    fn face_middle(&self, face: Face) -> Point {
        self.layout.face_corner(face).as_vec2() + self.layout.face_side() as Length / 2.0
    }

    fn sticker_middle(&self, sticker: Sticker) -> Point {
        self.layout.sticker_corner(sticker).as_vec2() + self.layout.sticker as Length / 2.0
    }

    /// A radius, against that of a sticker's corner.
    fn rounding(&self, times: f32) -> Length {
        if self.layout.grain.is_pixels() {
            0.19 * times * self.layout.sticker as Length
        } else {
            0.0
        }
    }

    fn stickers(&mut self) {
        let size = self.layout.size;
        let look = |sticker: Sticker| self.portrait.look(sticker.index(), self.inks);
        let mut looks: Vec<Look> = Sticker::all(size).map(look).collect();
        let Some(Turning { layers, by }) = self.portrait.turning.and_then(Turning::of_cube) else {
            for (sticker, look) in Sticker::all(size).zip(looks) {
                self.sticker(sticker, look, self.sticker_middle(sticker), Vec2::X);
            }
            return;
        };
        // Whole quarters are simply made, which leaves less than one to slide.
        let past = by - by.floor();
        if let Some(amount) = Amount::from_quarters(by.floor() as i64) {
            permute(&mut looks, size, Move { amount, ..layers });
        }
        let mut coming = looks.clone();
        permute(&mut coming, size, Move { amount: Amount::Clockwise, ..layers });
        for sticker in Sticker::all(size) {
            let face = sticker.face(size);
            let home = self.sticker_middle(sticker);
            let look = looks[sticker.index()];
            let way = slide(face, layers.face) * self.layout.span() as Length;
            if !sticker.is_moved_by(size, layers) {
                self.sticker(sticker, look, home, Vec2::X);
            } else if way == Vec2::ZERO {
                let sense = if face == layers.face { 1.0 } else { -1.0 };
                let turned = Vec2::from_angle(sense * past * FRAC_PI_2);
                // It shrinks to stay within its own square.
                let spin = turned / turned.abs().element_sum();
                let middle = self.face_middle(face);
                self.sticker(sticker, look, middle + spin.rotate(home - middle), spin);
            } else {
                self.sticker(sticker, look, home + way * past, Vec2::X);
                self.sticker(sticker, coming[sticker.index()], home + way * (past - 1.0), Vec2::X);
            }
        }
    }

    /// `spin` turns and scales it about its middle. What slides off its face is cut away.
    fn sticker(&mut self, sticker: Sticker, look: Look, middle: Point, spin: Vec2) {
        let side = self.layout.sticker as Length;
        let gap = self.layout.gap as Length;
        let part = Part::Tile(sticker.index());
        let face_middle = self.face_middle(sticker.face(self.layout.size));
        let reach = (self.layout.span() as Length - gap) / 2.0;
        let [low, high] = [-1.0, 1.0].map(|sign| {
            (middle + sign * spin.length() * side / 2.0)
                .clamp(face_middle - reach, face_middle + reach)
        });
        if (high - low).min_element() <= 0.0 {
            return;
        }
        let middle = low.midpoint(high);
        let half = (high - low) / 2.0;
        let radius = self.rounding(1.0);
        let mut fill = |grown: Length, paint| {
            let half = (half + grown).max(Vec2::ZERO);
            let mut outline = Polygon::rectangle(-half, 2.0 * half, radius * (1.0 + grown / side));
            for corner in &mut outline.0 {
                corner.at = middle + spin.normalize().rotate(corner.at);
            }
            self.scene.fill(outline, paint, part);
        };
        match (look.rim, self.layout.grain) {
            (None, _) => fill(0.0, look.ink.lit),
            (Some(rim), Grain::Pixels) => {
                fill(0.6 * gap, rim);
                fill(-0.6 * gap, self.inks.plastic);
                fill(-gap, look.ink.lit);
            }
            (Some(_), Grain::Cells) if gap == 0.0 => fill(0.0, look.ink.in_light(0.0)),
            (Some(rim), Grain::Cells) => {
                fill(1.0, rim);
                fill(0.0, look.ink.lit);
            }
        }
        let is_mostly_there = half.min_element() > 0.3 * side;
        if is_mostly_there && let Some(label) = look.label(middle, 0.65 * side, self.inks) {
            self.scene.write(label);
        }
    }

    fn name(&mut self, face: Face) {
        let gutter = self.layout.gutter as Length;
        let out = (self.layout.face_side() as Length + gutter) / 2.0;
        let way = if self.layout.is_named_beside(face) { Vec2::NEG_X } else { Vec2::NEG_Y };
        let has_turned = self.portrait.last.and_then(Turn::of_cube).is_some_and(|turn| {
            Sticker::at(self.layout.size, face, 0, 0).is_moved_by(self.layout.size, turn)
                && face.axis() == turn.face.axis()
        });
        let paint = if has_turned { self.inks.accent } else { self.inks.muted };
        let at = self.face_middle(face) + way * out;
        self.scene.write(Label::new(face.to_string(), at, 0.95 * gutter, paint).bold());
    }

    /// Each face that a layer crosses, with the middle of the layer there and the way that it goes.
    fn strips(&self, Turning { layers, by }: Turning<Move>) -> Vec<(Point, Vec2)> {
        let size = self.layout.size;
        let crossed = Face::ALL.into_iter().filter(|face| face.axis() != layers.face.axis());
        let strip = |face: Face| {
            let moved = Sticker::all(size)
                .filter(|sticker| sticker.face(size) == face && sticker.is_moved_by(size, layers));
            let middles: Vec<Point> = moved.map(|sticker| self.sticker_middle(sticker)).collect();
            (centroid(&middles), slide(face, layers.face) * by.signum())
        };
        crossed.map(strip).collect()
    }

    /// A small arrow wherever the layer left a face.
    fn mark(&mut self, turn: Move) {
        let gutter = self.layout.gutter as Length;
        let out = (self.layout.face_side() as Length + gutter) / 2.0;
        let turning = Turning { layers: turn, by: turn.amount.quarters() as Travel };
        for (middle, way) in self.strips(turning) {
            // A face may end in the middle of a row of cells.
            let at = middle + way * out + Vec2::Y * way.y.max(0.0) / 2.0;
            self.scene.write(Label::new(arrow::glyph(way), at, gutter, self.inks.accent));
        }
    }

    fn arrows(&mut self) {
        let length = self.layout.span() as Length;
        let width = (self.layout.sticker + self.layout.gap) as Length;
        for (turning, heads) in self.portrait.arrows_on_cube(self.layout.size) {
            for (middle, way) in self.strips(turning) {
                let place = |point: Vec2| {
                    middle + way * (point.x - 0.5) * length + way.perp() * point.y * width
                };
                arrow::draw(heads, place, self.layout.grain, self.inks, &mut self.scene);
            }
        }
    }
}
