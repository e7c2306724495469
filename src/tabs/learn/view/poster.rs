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
const PAGE_SIZE: Vec2 = Vec2::new(210.0, 297.0);
const MARGIN: Length = 10.0;
const COLUMN_WIDTH: Length = 92.0;
const CUBE_SIZE: Length = 17.5;
const EM: Length = 2.7;
const LINE_HEIGHT: Length = 3.5;
/// The index of the stage that starts the right column.
const FIRST_OF_RIGHT_COLUMN: usize = 4;

struct Poster {
    scene: Scene,
    palette: ResolvedPalette,
    cursor: Vec2,
}

pub fn scene(ctx: &Context) -> Scene {
    let text = Text::new(Language::English);
    let base = ctx.white_face();
    let sheet = text.sheet(base, ctx.settings.colours());
    let mut poster = Poster {
        scene: Scene::new(PAGE_SIZE),
        palette: ResolvedPalette::new(&ctx.settings, Background::Light),
        cursor: Vec2::new(MARGIN, MARGIN + 3.0),
    };
    poster.heading(&t!(text, SheetTitle), 2.2 * EM);
    poster.paragraph(&sheet.introduction, 0.0, PAGE_SIZE.x - 2.0 * MARGIN);
    poster.cursor.y += LINE_HEIGHT;
    for row in sheet.algorithms.chunks(3) {
        for (column, (name, moves)) in row.iter().enumerate() {
            let at = poster.cursor + Vec2::X * 62.0 * column as Length;
            let name = Label::left_aligned(name, at, 1.1 * EM, poster.palette.accent);
            let moves =
                Label::left_aligned(moves, at + Vec2::X * 16.5, 1.1 * EM, poster.palette.text);
            poster.scene.add_label(name.bold());
            poster.scene.add_label(moves.bold());
        }
        poster.cursor.y += 1.4 * LINE_HEIGHT;
    }
    let top = poster.cursor.y + LINE_HEIGHT;
    poster.cursor.y = top;
    for (index, stage) in sheet.stages.iter().enumerate() {
        if index == FIRST_OF_RIGHT_COLUMN {
            poster.cursor = Vec2::new(PAGE_SIZE.x - MARGIN - COLUMN_WIDTH, top);
        }
        poster.heading(&stage.title, 1.35 * EM);
        poster.paragraph(&stage.goal, 0.0, COLUMN_WIDTH);
        for (rule, description) in &stage.rules {
            poster.rule(*rule, description, base);
        }
        poster.cursor.y += LINE_HEIGHT;
    }
    poster.scene
}

impl Poster {
    fn heading(&mut self, text: &str, height: Length) {
        self.scene
            .add_label(Label::left_aligned(text, self.cursor, height, self.palette.accent).bold());
        self.cursor.y += 1.25 * height;
    }

    fn paragraph(&mut self, text: &str, indent: Length, width: Length) {
        let columns = (width - indent) / Label::width("m", EM);
        for line in wrap_words(text.split(' '), columns as u16) {
            let at = self.cursor + Vec2::X * indent;
            self.scene.add_label(Label::left_aligned(&line, at, EM, self.palette.text));
            self.cursor.y += LINE_HEIGHT;
        }
    }

    fn rule(&mut self, rule: Rule, text: &str, base: Colour) {
        let start = self.cursor;
        let faces = sheet::shown_faces(rule);
        self.cursor.y += LINE_HEIGHT / 2.0;
        self.paragraph(text, CUBE_SIZE + 2.0, COLUMN_WIDTH);
        if faces.is_empty() {
            return;
        }
        let example = beginner::example(rule, base);
        let options = ViewOptions { labels: true.into(), ..corner_view(faces) };
        let palette = self.palette.clone();
        let export = PuzzleExport { views: Views::Solid, options, outlined: None, palette };
        let cube = export.draw(highlight(&example.cube, |sticker| example.shown[sticker.index()]));
        self.scene.embed(cube, start - Vec2::Y * LINE_HEIGHT / 3.0, Vec2::splat(CUBE_SIZE));
        self.cursor.y = self.cursor.y.max(start.y + CUBE_SIZE + 0.5);
    }
}
