//! Turns text into glyph outlines, so that a picture looks the same whatever fonts its viewer has.

use std::sync::LazyLock;

use glam::{Affine2, Vec2};
use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, OutlineBuilder};

/// The width of every character, in ems.
pub const ADVANCE: f32 = 0.602;
/// The font has only one weight, so bold text is made by spreading the outlines by this many ems.
pub const BOLD_SPREAD: f32 = 0.022;
/// Half the height of a capital, in ems.
const HALF_CAP_HEIGHT: f32 = 0.365;

static FACE: LazyLock<Face> = LazyLock::new(|| {
    Face::parse(epaint_default_fonts::HACK_REGULAR, 0).expect("the built-in font is valid")
});

struct GlyphPen {
    path: PathBuilder,
    to_scene: Affine2,
}

pub fn has_glyphs(text: &str) -> bool {
    text.chars().all(|ch| FACE.glyph_index(ch).is_some())
}

/// The outline of one line of text, given its centre and its em axes. A character that the font lacks is left blank.
pub fn text_path(text: &str, centre: Vec2, [across, down]: [Vec2; 2]) -> Option<Path> {
    let units = f32::from(FACE.units_per_em());
    let start =
        centre - across * ADVANCE * text.chars().count() as f32 / 2.0 + down * HALF_CAP_HEIGHT;
    let to_scene = Affine2::from_cols(across / units, -down / units, start);
    let mut pen = GlyphPen { path: PathBuilder::new(), to_scene };
    for ch in text.chars() {
        if let Some(glyph) = FACE.glyph_index(ch) {
            FACE.outline_glyph(glyph, &mut pen);
        }
        pen.to_scene.translation += across * ADVANCE;
    }
    pen.path.finish()
}

impl GlyphPen {
    fn point(&self, x: f32, y: f32) -> Vec2 {
        self.to_scene.transform_point2(Vec2::new(x, y))
    }
}

impl OutlineBuilder for GlyphPen {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.point(x, y);
        self.path.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.point(x, y);
        self.path.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let [control, to] = [self.point(x1, y1), self.point(x, y)];
        self.path.quad_to(control.x, control.y, to.x, to.y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let [first, second, to] = [self.point(x1, y1), self.point(x2, y2), self.point(x, y)];
        self.path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
