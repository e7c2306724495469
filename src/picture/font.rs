//! Turns text into glyph outlines, so that a picture looks the same whatever fonts its viewer has.

use std::sync::LazyLock;

use epaint_default_fonts::{HACK_REGULAR, UBUNTU_LIGHT};
use glam::{Affine2, Vec2};
use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

/// The 2,350 common syllables of Noto Sans KR. `assets/fonts/README.md` says how the file is made.
const HANGUL: &[u8] = include_bytes!("../../assets/fonts/NotoSansKR-Hangul.otf");

/// The width of every character of [`Typeface::Monospaced`] except Hangul, in ems.
const ADVANCE: f32 = 0.602;
/// Each typeface has only one weight, so bold text is made by spreading the outlines by this many ems.
pub const BOLD_SPREAD: f32 = 0.022;
/// Half the height of a capital, in ems.
const HALF_CAP_HEIGHT: f32 = 0.365;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typeface {
    /// Hack, for moves and code.
    Monospaced,
    /// Ubuntu, for a time or a sentence. Its digits are equally wide, so a running time stands still.
    Proportional,
}

impl Typeface {
    /// The font that has the character, and its glyph there. Hangul comes from a third font, which both typefaces share.
    fn glyph(self, ch: char) -> Option<(&'static Face<'static>, GlyphId)> {
        static FACES: LazyLock<[Face; 3]> = LazyLock::new(|| {
            [HACK_REGULAR, UBUNTU_LIGHT, HANGUL]
                .map(|font| Face::parse(font, 0).expect("the built-in fonts are valid"))
        });
        [&FACES[self as usize], &FACES[2]]
            .into_iter()
            .find_map(|face| Some((face, face.glyph_index(ch)?)))
    }

    pub fn has_glyphs(self, text: &str) -> bool {
        text.chars().all(|ch| self.glyph(ch).is_some())
    }

    /// The text's width in ems.
    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|ch| self.advance(ch)).sum()
    }

    fn advance(self, ch: char) -> f32 {
        if self == Typeface::Monospaced && ch.is_ascii() {
            return ADVANCE;
        }
        let ems = |(face, glyph): (&Face, GlyphId)| {
            Some(f32::from(face.glyph_hor_advance(glyph)?) / f32::from(face.units_per_em()))
        };
        self.glyph(ch).and_then(ems).unwrap_or(ADVANCE)
    }
}

struct GlyphPen {
    path: PathBuilder,
    to_scene: Affine2,
}

/// The outline of one line of text, given its centre and its em axes. A character that the fonts lack is left blank.
pub fn text_path(
    text: &str,
    typeface: Typeface,
    centre: Vec2,
    [across, down]: [Vec2; 2],
) -> Option<Path> {
    let translation = centre - across * typeface.width(text) / 2.0 + down * HALF_CAP_HEIGHT;
    let mut pen =
        GlyphPen { path: PathBuilder::new(), to_scene: Affine2::from_translation(translation) };
    for ch in text.chars() {
        if let Some((face, glyph)) = typeface.glyph(ch) {
            let units = f32::from(face.units_per_em());
            pen.to_scene =
                Affine2::from_cols(across / units, -down / units, pen.to_scene.translation);
            face.outline_glyph(glyph, &mut pen);
        }
        pen.to_scene.translation += across * typeface.advance(ch);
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
