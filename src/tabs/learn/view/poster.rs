//! The page of rules as a picture to print. It is in English, since the pictures' typeface has no Hangul.

use glam::Vec2;

use crate::context::Context;
use crate::cube::{Face, Sticker};
use crate::method::Colour;
use crate::method::beginner::{self, Rule};
use crate::picture::file::Width;
use crate::picture::puzzle_export::{PuzzleExport, Views};
use crate::picture::{
    Camera, Emphasis, Label, Length, PuzzleView, ResolvedPalette, Scene, ViewOptions,
};
use crate::settings::{Background, CameraPreset, Language, Settings};
use crate::text::{Text, sheet, t, wrap_words};

pub const WIDTH: Width = 1654;
/// A4.
const PAGE: Vec2 = Vec2::new(210.0, 297.0);
const MARGIN: Length = 10.0;
const COLUMN: Length = 92.0;
const CUBE: Length = 17.5;
const EM: Length = 2.7;
const LINE: Length = 3.5;
/// Those before it fill the left column.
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
        for (place, (name, moves)) in row.iter().enumerate() {
            let at = page.pen + Vec2::X * 62.0 * place as Length;
            page.scene.add_label(Label::left_aligned(name, at, 1.1 * EM, page.inks.accent).bold());
            page.scene.add_label(
                Label::left_aligned(moves, at + Vec2::X * 16.5, 1.1 * EM, page.inks.text).bold(),
            );
        }
        page.pen.y += 1.4 * LINE;
    }
    let top = page.pen.y + LINE;
    page.pen.y = top;
    for (place, stage) in sheet.stages.iter().enumerate() {
        if place == FIRST_OF_RIGHT_COLUMN {
            page.pen = Vec2::new(PAGE.x - MARGIN - COLUMN, top);
        }
        page.heading(&stage.title, 1.35 * EM);
        page.words(&stage.goal, 0.0, COLUMN);
        for (rule, words) in &stage.rules {
            page.rule(*rule, words, base);
        }
        page.pen.y += LINE;
    }
    page.scene
}

impl Page {
    fn heading(&mut self, words: &str, height: Length) {
        self.scene.add_label(Label::left_aligned(words, self.pen, height, self.inks.accent).bold());
        self.pen.y += 1.25 * height;
    }

    fn words(&mut self, words: &str, indent: Length, width: Length) {
        for line in wrap_words(words.split(' '), ((width - indent) / Label::width("m", EM)) as u16)
        {
            self.scene.add_label(Label::left_aligned(
                &line,
                self.pen + Vec2::X * indent,
                EM,
                self.inks.text,
            ));
            self.pen.y += LINE;
        }
    }

    fn rule(&mut self, rule: Rule, words: &str, base: Colour) {
        let start = self.pen;
        let faces = sheet::shown_faces(rule);
        self.pen.y += LINE / 2.0;
        self.words(words, CUBE + 2.0, COLUMN);
        if faces.is_empty() {
            return;
        }
        let example = beginner::example(rule, base);
        let emphasis = |it: Sticker| {
            if example.shown[it.index()] { Emphasis::Plain } else { Emphasis::Dimmed }
        };
        let corner = Camera::from_preset(CameraPreset::Corner);
        let camera = Camera {
            pitch: if faces.contains(&Face::D) { -corner.pitch } else { corner.pitch },
            yaw: if faces.contains(&Face::L) { -corner.yaw } else { corner.yaw },
            ..corner
        };
        let options = ViewOptions {
            camera,
            ..ViewOptions::new(&Settings { labels: true.into(), ..Settings::default() })
        };
        let poster = PuzzleExport {
            views: Views::Solid,
            options,
            outlined: None,
            palette: self.inks.clone(),
        };
        let cube = poster.draw(PuzzleView::with_emphasis(&example.cube, emphasis));
        self.scene.embed(cube, start - Vec2::Y * LINE / 3.0, Vec2::splat(CUBE));
        self.pen.y = self.pen.y.max(start.y + CUBE + 0.5);
    }
}
