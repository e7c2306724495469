//! Draws a cube's net: U above F, then L F R B in a row, then D below F.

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

pub fn scene(view: &Portrait, layout: NetLayout, palette: &Inks) -> Scene {
    let scene = Scene::new(layout.extent().as_vec2());
    let mut painter = Painter { portrait: view, layout, inks: palette, scene };
    for face in Face::ALL {
        let corner = layout.face_corner(face).as_vec2();
        let size = Vec2::splat(layout.face_side() as Length);
        let outline = Polygon::rectangle(corner, size, painter.rounding(1.3));
        painter.scene.fill(outline, palette.plastic, Part::Body);
    }
    painter.stickers();
    if let Some(turn) = view.last.and_then(Turn::of_cube) {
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

/// The direction in which a face's stickers slide in a clockwise turn about `axis`. Zero if the face spins instead.
fn slide(face: Face, axis: Face) -> Vec2 {
    let face_frame = frame(face);
    let dir = face_frame.normal.cross(frame(axis).normal);
    Vec2::new(dir.dot(face_frame.right) as f32, dir.dot(face_frame.down) as f32)
}

impl Painter<'_> {
    fn face_middle(&self, face: Face) -> Point {
        self.layout.face_corner(face).as_vec2() + self.layout.face_side() as Length / 2.0
    }

    fn sticker_middle(&self, sticker: Sticker) -> Point {
        self.layout.sticker_corner(sticker).as_vec2() + self.layout.sticker as Length / 2.0
    }

    /// `scale` times the radius of a sticker's corner.
    fn rounding(&self, scale: f32) -> Length {
        let side = self.layout.sticker as Length;
        if self.layout.grain.is_pixels() { 0.19 * scale * side } else { 0.0 }
    }

    fn stickers(&mut self) {
        let size = self.layout.size;
        let style = |sticker: Sticker| self.portrait.look(sticker.index(), self.inks);
        let mut styles: Vec<Look> = Sticker::all(size).map(style).collect();
        let Some(Turning { layers: step, by: amount }) =
            self.portrait.turning.and_then(Turning::of_cube)
        else {
            for (sticker, style) in Sticker::all(size).zip(styles) {
                self.sticker(sticker, style, self.sticker_middle(sticker), Vec2::X);
            }
            return;
        };
        // Whole quarter turns are applied at once, which leaves less than one to animate.
        let progress = amount - amount.floor();
        if let Some(quarters) = Amount::from_quarters(amount.floor() as i64) {
            permute(&mut styles, size, Move { amount: quarters, ..step });
        }
        let mut next_styles = styles.clone();
        permute(&mut next_styles, size, Move { amount: Amount::Clockwise, ..step });
        for sticker in Sticker::all(size) {
            let face = sticker.face(size);
            let home = self.sticker_middle(sticker);
            let style = styles[sticker.index()];
            let dir = slide(face, step.face) * self.layout.span() as Length;
            if !sticker.is_moved_by(size, step) {
                self.sticker(sticker, style, home, Vec2::X);
            } else if dir == Vec2::ZERO {
                let sign = if face == step.face { 1.0 } else { -1.0 };
                let turned = Vec2::from_angle(sign * progress * FRAC_PI_2);
                // The face shrinks as it spins, to stay within its own square.
                let spin = turned / turned.abs().element_sum();
                let centre = self.face_middle(face);
                self.sticker(sticker, style, centre + spin.rotate(home - centre), spin);
            } else {
                self.sticker(sticker, style, home + dir * progress, Vec2::X);
                let next = next_styles[sticker.index()];
                self.sticker(sticker, next, home + dir * (progress - 1.0), Vec2::X);
            }
        }
    }

    /// `spin` rotates and scales the sticker about its centre, as a complex number. The sticker is clipped to its face.
    fn sticker(&mut self, sticker: Sticker, style: Look, centre: Point, spin: Vec2) {
        let side = self.layout.sticker as Length;
        let gap = self.layout.gap as Length;
        let kind = Part::Tile(sticker.index());
        let face_centre = self.face_middle(sticker.face(self.layout.size));
        let reach = (self.layout.span() as Length - gap) / 2.0;
        let [min, max] = [-1.0, 1.0].map(|sign| {
            (centre + sign * spin.length() * side / 2.0)
                .clamp(face_centre - reach, face_centre + reach)
        });
        if (max - min).min_element() <= 0.0 {
            return;
        }
        let centre = min.midpoint(max);
        let half = (max - min) / 2.0;
        let radius = self.rounding(1.0);
        let mut fill = |outset: Length, paint| {
            let half = (half + outset).max(Vec2::ZERO);
            let mut outline = Polygon::rectangle(-half, 2.0 * half, radius * (1.0 + outset / side));
            for corner in &mut outline.0 {
                corner.at = centre + spin.normalize().rotate(corner.at);
            }
            self.scene.fill(outline, paint, kind);
        };
        match (style.rim, self.layout.grain) {
            (None, _) => fill(0.0, style.ink.lit),
            (Some(rim), Grain::Pixels) => {
                fill(0.6 * gap, rim);
                fill(-0.6 * gap, self.inks.plastic);
                fill(-gap, style.ink.lit);
            }
            (Some(_), Grain::Cells) if gap == 0.0 => fill(0.0, style.ink.in_light(0.0)),
            (Some(rim), Grain::Cells) => {
                fill(1.0, rim);
                fill(0.0, style.ink.lit);
            }
        }
        let is_mostly_there = half.min_element() > 0.3 * side;
        if is_mostly_there && let Some(label) = style.label(centre, 0.65 * side, self.inks) {
            self.scene.write(label);
        }
    }

    fn name(&mut self, face: Face) {
        let gutter = self.layout.gutter as Length;
        let distance = (self.layout.face_side() as Length + gutter) / 2.0;
        let dir = if self.layout.is_named_beside(face) { Vec2::NEG_X } else { Vec2::NEG_Y };
        let has_turned = self.portrait.last.and_then(Turn::of_cube).is_some_and(|turn| {
            Sticker::at(self.layout.size, face, 0, 0).is_moved_by(self.layout.size, turn)
                && face.axis() == turn.face.axis()
        });
        let paint = if has_turned { self.inks.accent } else { self.inks.muted };
        let at = self.face_middle(face) + dir * distance;
        self.scene.write(Label::new(face.to_string(), at, 0.95 * gutter, paint).bold());
    }

    /// For each face that the layer crosses, the centre of the layer's strip there and the direction in which it moves.
    fn strips(&self, Turning { layers: step, by: amount }: Turning<Move>) -> Vec<(Point, Vec2)> {
        let size = self.layout.size;
        let crossed = Face::ALL.into_iter().filter(|face| face.axis() != step.face.axis());
        let strip = |face: Face| {
            let moved = Sticker::all(size)
                .filter(|sticker| sticker.face(size) == face && sticker.is_moved_by(size, step));
            let centres: Vec<Point> = moved.map(|sticker| self.sticker_middle(sticker)).collect();
            (centroid(&centres), slide(face, step.face) * amount.signum())
        };
        crossed.map(strip).collect()
    }

    /// Draws a small arrow beside each face that the move crossed, where the stickers left it.
    fn mark(&mut self, turn: Move) {
        let gutter = self.layout.gutter as Length;
        let distance = (self.layout.face_side() as Length + gutter) / 2.0;
        let turning = Turning { layers: turn, by: turn.amount.quarters() as Travel };
        for (centre, dir) in self.strips(turning) {
            // An arrow below a face goes a little lower, since the face may end in the middle of a row of cells.
            let at = centre + dir * distance + Vec2::Y * dir.y.max(0.0) / 2.0;
            self.scene.write(Label::new(arrow::glyph(dir), at, gutter, self.inks.accent));
        }
    }

    fn arrows(&mut self) {
        let length = self.layout.span() as Length;
        let width = (self.layout.sticker + self.layout.gap) as Length;
        for (turning, heads) in self.portrait.arrows_on_cube(self.layout.size) {
            for (centre, dir) in self.strips(turning) {
                let to_scene = |point: Vec2| {
                    centre + dir * (point.x - 0.5) * length + dir.perp() * point.y * width
                };
                arrow::draw(heads, to_scene, self.layout.grain, self.inks, &mut self.scene);
            }
        }
    }
}
