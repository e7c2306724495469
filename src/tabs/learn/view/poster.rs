//! The cheat sheet as a picture to print. It is always in English, because the pictures' font has no Hangul.

use glam::Vec2;

use super::{corner_view, highlight};
use crate::context::Context;
use crate::method::Colour;
use crate::method::beginner::{self, Rule};
use crate::picture::file::Width;
use crate::picture::puzzle_export::{PuzzleExport, Views};
use crate::picture::{Label, Length, ResolvedPalette, Scene, ViewOptions};
use crate::settings::{Background, Language};
use crate::text::{Text, sheet, t, wrap_words};

/// In pixels: the width of A4 at 200 dpi.
pub const WIDTH: Width = 1654;
/// A4 in millimetres, which are the unit of all the lengths below.
const PAGE: Vec2 = Vec2::new(210.0, 297.0);
const MARGIN: Length = 10.0;
const COLUMN: Length = 92.0;
const CUBE: Length = 17.5;
const EM: Length = 2.7;
const LINE: Length = 3.5;
/// The index of the stage that starts the right column.
const FIRST_OF_RIGHT_COLUMN: usize = 4;

struct Page {
    scene: Scene,
    inks: ResolvedPalette,
    pen: Vec2,
}

pub fn scene(ctx: &Context) -> Scene {
    let text = Text::new(Language::English);
    let base = ctx.white();
    let sheet = text.sheet(base, ctx.settings.colours());
    let mut page = Page {
        scene: Scene::new(PAGE),
        inks: ResolvedPalette::new(&ctx.settings, Background::Light),
        pen: Vec2::new(MARGIN, MARGIN + 3.0),
    };
    page.heading(&t!(text, SheetTitle), 2.2 * EM);
    page.words(&sheet.introduction, 0.0, PAGE.x - 2.0 * MARGIN);
    page.pen.y += LINE;
    for row in sheet.algorithms.chunks(3) {
        for (column, (name, moves)) in row.iter().enumerate() {
            let at = page.pen + Vec2::X * 62.0 * column as Length;
            let name = Label::left_aligned(name, at, 1.1 * EM, page.inks.accent);
            let moves = Label::left_aligned(moves, at + Vec2::X * 16.5, 1.1 * EM, page.inks.text);
            page.scene.add_label(name.bold());
            page.scene.add_label(moves.bold());
        }
        page.pen.y += 1.4 * LINE;
    }
    let top = page.pen.y + LINE;
    page.pen.y = top;
    for (index, stage) in sheet.stages.iter().enumerate() {
        if index == FIRST_OF_RIGHT_COLUMN {
            page.pen = Vec2::new(PAGE.x - MARGIN - COLUMN, top);
        }
        page.heading(&stage.title, 1.35 * EM);
        page.words(&stage.goal, 0.0, COLUMN);
        for (rule, description) in &stage.rules {
            page.rule(*rule, description, base);
        }
        page.pen.y += LINE;
    }
    page.scene
}

impl Page {
    fn heading(&mut self, text: &str, height: Length) {
        self.scene.add_label(Label::left_aligned(text, self.pen, height, self.inks.accent).bold());
        self.pen.y += 1.25 * height;
    }

    fn words(&mut self, text: &str, indent: Length, width: Length) {
        let columns = (width - indent) / Label::width("m", EM);
        for line in wrap_words(text.split(' '), columns as u16) {
            let at = self.pen + Vec2::X * indent;
            self.scene.add_label(Label::left_aligned(&line, at, EM, self.inks.text));
            self.pen.y += LINE;
        }
    }

    fn rule(&mut self, rule: Rule, text: &str, base: Colour) {
        let start = self.pen;
        let faces = sheet::shown_faces(rule);
        self.pen.y += LINE / 2.0;
        self.words(text, CUBE + 2.0, COLUMN);
        if faces.is_empty() {
            return;
        }
        let example = beginner::example(rule, base);
        let options = ViewOptions { labels: true.into(), ..corner_view(faces) };
        let palette = self.inks.clone();
        let export = PuzzleExport { views: Views::Solid, options, outlined: None, palette };
        let cube = export.draw(highlight(&example.cube, |sticker| example.shown[sticker.index()]));
        self.scene.embed(cube, start - Vec2::Y * LINE / 3.0, Vec2::splat(CUBE));
        self.pen.y = self.pen.y.max(start.y + CUBE + 0.5);
    }
}
