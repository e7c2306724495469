//! Draws a cube's net: U above F, then L F R B in a row, then D below F.

mod layout;

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

pub use layout::NetLayout;

use super::arrow;
use super::geometry::centroid;
use super::palette::ResolvedPalette;
use super::puzzle_view::{DragTurn, PuzzleView, TileStyle};
use super::scene::{Label, Length, Point, Polygon, RenderTarget, Scene, ShapeKind};
use crate::cube::geometry::{face_frame, permute};
use crate::cube::{Amount, Face, Move, Sticker};
use crate::puzzle::Turn;

struct Painter<'a> {
    view: &'a PuzzleView,
    layout: NetLayout,
    palette: &'a ResolvedPalette,
    scene: Scene,
}

pub fn draw(view: &PuzzleView, layout: NetLayout, palette: &ResolvedPalette) -> Scene {
    let scene = Scene::new(layout.extent().as_vec2());
    let mut painter = Painter { view, layout, palette, scene };
    for face in Face::ALL {
        let corner = layout.face_corner(face).as_vec2();
        let size = Vec2::splat(layout.face_side() as Length);
        let outline = Polygon::rectangle(corner, size, painter.corner_radius(1.3));
        painter.scene.fill(outline, palette.plastic, ShapeKind::Body);
    }
    painter.draw_stickers();
    if let Some(turn) = view.last_move.and_then(Turn::as_cube_move) {
        painter.draw_last_move(turn);
    }
    for face in Face::ALL {
        painter.draw_name(face);
    }
    painter.draw_arrows();
    painter.scene
}

pub fn drag_turns(sticker: Sticker, layout: NetLayout) -> Vec<DragTurn> {
    let face = sticker.face(layout.size);
    DragTurn::for_sticker(sticker, layout.size, |axis| {
        slide_direction(face, axis) * layout.span() as Length
    })
}

/// The direction in which a face's stickers slide in a clockwise turn about `axis`. Zero if the face spins instead.
fn slide_direction(face: Face, axis: Face) -> Vec2 {
    let frame = face_frame(face);
    let dir = frame.normal.cross(face_frame(axis).normal);
    Vec2::new(dir.dot(frame.right) as f32, dir.dot(frame.down) as f32)
}

impl Painter<'_> {
    fn face_centre(&self, face: Face) -> Point {
        self.layout.face_corner(face).as_vec2() + self.layout.face_side() as Length / 2.0
    }

    fn sticker_centre(&self, sticker: Sticker) -> Point {
        self.layout.sticker_corner(sticker).as_vec2() + self.layout.sticker as Length / 2.0
    }

    /// `scale` times the radius of a sticker's corner.
    fn corner_radius(&self, scale: f32) -> Length {
        let side = self.layout.sticker as Length;
        if self.layout.target.is_pixels() { 0.19 * scale * side } else { 0.0 }
    }

    fn draw_stickers(&mut self) {
        let size = self.layout.size;
        let style = |sticker: Sticker| self.view.tile_style(sticker.index(), self.palette);
        let mut styles: Vec<TileStyle> = Sticker::all(size).map(style).collect();
        let Some((step, amount)) = self.view.cube_turning() else {
            for (sticker, style) in Sticker::all(size).zip(styles) {
                self.draw_sticker(sticker, style, self.sticker_centre(sticker), Vec2::X);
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
            let home = self.sticker_centre(sticker);
            let style = styles[sticker.index()];
            let dir = slide_direction(face, step.face) * self.layout.span() as Length;
            if !sticker.is_moved_by(size, step) {
                self.draw_sticker(sticker, style, home, Vec2::X);
            } else if dir == Vec2::ZERO {
                let sign = if face == step.face { 1.0 } else { -1.0 };
                let turned = Vec2::from_angle(sign * progress * FRAC_PI_2);
                // The face shrinks as it spins, to stay within its own square.
                let spin = turned / turned.abs().element_sum();
                let centre = self.face_centre(face);
                self.draw_sticker(sticker, style, centre + spin.rotate(home - centre), spin);
            } else {
                self.draw_sticker(sticker, style, home + dir * progress, Vec2::X);
                let next = next_styles[sticker.index()];
                self.draw_sticker(sticker, next, home + dir * (progress - 1.0), Vec2::X);
            }
        }
    }

    /// `spin` rotates and scales the sticker about its centre, as a complex number. The sticker is clipped to its face.
    fn draw_sticker(&mut self, sticker: Sticker, style: TileStyle, centre: Point, spin: Vec2) {
        let side = self.layout.sticker as Length;
        let gap = self.layout.gap as Length;
        let kind = ShapeKind::Tile(sticker.index());
        let face_centre = self.face_centre(sticker.face(self.layout.size));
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
        let radius = self.corner_radius(1.0);
        let mut fill = |outset: Length, paint| {
            let half = (half + outset).max(Vec2::ZERO);
            let mut outline = Polygon::rectangle(-half, 2.0 * half, radius * (1.0 + outset / side));
            for corner in &mut outline.0 {
                corner.at = centre + spin.normalize().rotate(corner.at);
            }
            self.scene.fill(outline, paint, kind);
        };
        match (style.rim, self.layout.target) {
            (None, _) => fill(0.0, style.material.lit),
            (Some(rim), RenderTarget::Pixels) => {
                fill(0.6 * gap, rim);
                fill(-0.6 * gap, self.palette.plastic);
                fill(-gap, style.material.lit);
            }
            (Some(_), RenderTarget::Cells) if gap == 0.0 => fill(0.0, style.material.shade(0.0)),
            (Some(rim), RenderTarget::Cells) => {
                fill(1.0, rim);
                fill(0.0, style.material.lit);
            }
        }
        let is_mostly_there = half.min_element() > 0.3 * side;
        if is_mostly_there && let Some(label) = style.label(centre, 0.65 * side, self.palette) {
            self.scene.add_label(label);
        }
    }

    fn draw_name(&mut self, face: Face) {
        let gutter = self.layout.gutter as Length;
        let distance = (self.layout.face_side() as Length + gutter) / 2.0;
        let dir = if self.layout.is_named_beside(face) { Vec2::NEG_X } else { Vec2::NEG_Y };
        let has_turned = self.view.last_move.and_then(Turn::as_cube_move).is_some_and(|turn| {
            Sticker::at(self.layout.size, face, 0, 0).is_moved_by(self.layout.size, turn)
                && face.axis() == turn.face.axis()
        });
        let paint = if has_turned { self.palette.accent } else { self.palette.muted };
        let at = self.face_centre(face) + dir * distance;
        self.scene.add_label(Label::new(face.to_string(), at, 0.95 * gutter, paint).bold());
    }

    /// For each face that the layer crosses, the centre of the layer's strip there and the direction in which it moves.
    fn strips(&self, turn: Move) -> Vec<(Point, Vec2)> {
        let size = self.layout.size;
        let crossed = Face::ALL.into_iter().filter(|face| face.axis() != turn.face.axis());
        let sign = turn.amount.quarters().signum() as f32;
        let strip = |face: Face| {
            let moved = Sticker::all(size)
                .filter(|sticker| sticker.face(size) == face && sticker.is_moved_by(size, turn));
            let centres: Vec<Point> = moved.map(|sticker| self.sticker_centre(sticker)).collect();
            (centroid(&centres), slide_direction(face, turn.face) * sign)
        };
        crossed.map(strip).collect()
    }

    /// Draws a small arrow beside each face that the move crossed, where the stickers left it.
    fn draw_last_move(&mut self, turn: Move) {
        let gutter = self.layout.gutter as Length;
        let distance = (self.layout.face_side() as Length + gutter) / 2.0;
        for (centre, dir) in self.strips(turn) {
            // An arrow below a face goes a little lower, since the face may end in the middle of a row of cells.
            let at = centre + dir * distance + Vec2::Y * dir.y.max(0.0) / 2.0;
            self.scene.add_label(Label::new(arrow::glyph(dir), at, gutter, self.palette.accent));
        }
    }

    /// An arrow on a strip would hide the colours of its stickers, so one stands at each end of the strip instead.
    fn draw_arrows(&mut self) {
        let gutter = self.layout.gutter as Length;
        let distance = (self.layout.face_side() as Length + gutter) / 2.0;
        let mut places: Vec<Point> = Vec::new();
        for turn in self.view.cube_arrows(self.layout.size) {
            for (centre, dir) in self.strips(turn) {
                for outward in [dir, -dir] {
                    let at = centre + outward * distance + Vec2::Y * outward.y.max(0.0) / 2.0;
                    if places.iter().all(|place| place.distance(at) > gutter) {
                        places.push(at);
                        self.draw_arrow(turn, at, dir);
                    }
                }
            }
        }
    }

    /// A half turn gets two arrows, side by side in cells and one behind the other in pixels.
    fn draw_arrow(&mut self, turn: Move, at: Point, dir: Vec2) {
        let gutter = self.layout.gutter as Length;
        let count = turn.amount.quarters().unsigned_abs();
        if self.layout.target.is_cells() {
            let text = arrow::glyph(dir).repeat(count as usize);
            let label = Label::new(text, at, gutter, self.palette.on_accent);
            return self
                .scene
                .add_label(Label { background: Some(self.palette.accent), ..label.bold() });
        }
        let length = 0.8 * gutter / count as Length;
        let side = dir.perp() * 0.4 * self.layout.sticker as Length;
        for index in 0..count {
            let base = at + dir * (index as Length * length - 0.4 * gutter);
            let head = Polygon::sharp([base - side, base + dir * length, base + side]);
            self.scene.fill(head, self.palette.accent, ShapeKind::Mark);
        }
    }
}
