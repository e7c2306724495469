//! The cheat sheet as one page to print, in the user's language.

use glam::Vec2;

use super::wrapping;
use crate::context::Context;
use crate::method::Course;
use crate::method::course::Example;
use crate::picture::file::Width;
use crate::picture::{Label, Length, ResolvedPalette, Scene, TextStyle};
use crate::settings::Background;
use crate::settings::palette::TermColour;
use crate::text::sheet::{Sheet, SheetRule, SheetStage};
use crate::widgets::illustration;

/// In pixels: the width of A4 at 300 dpi.
pub const WIDTH: Width = 2480;
/// A4 in millimetres, which are the unit of all the lengths below.
const PAGE_SIZE: Vec2 = Vec2::new(210.0, 297.0);
const MARGIN: Length = 9.0;
const COLUMN_WIDTH: Length = 94.0;
/// The text is as large as lets the sheet fit the page: this at most, and smaller by steps.
const MAX_EM: Length = 4.4;
const EM_STEP: Length = 0.1;
/// In ems.
const CUBE_SIZE: Length = 6.0;
const LINE_HEIGHT: Length = 1.22;

/// Something that must stay in one column, drawn from its own top left corner.
struct Block {
    scene: Scene,
}

struct Typesetter<'a> {
    palette: &'a ResolvedPalette,
    em: Length,
}

pub fn scene(course: Course, ctx: &Context) -> Scene {
    let sheet = ctx.text.sheet(course, ctx.white_face(), ctx.settings.colours());
    let palette = &ResolvedPalette::new(&ctx.settings, Background::Light);
    let sizes =
        (0..).map(|step: u8| MAX_EM - EM_STEP * Length::from(step)).take_while(|&em| em > 1.0);
    let mut pages = sizes.filter_map(|em| Typesetter { palette, em }.page(&sheet));
    pages.next().unwrap_or_else(|| Scene::new(PAGE_SIZE))
}

impl Block {
    fn new(width: Length) -> Block {
        Block { scene: Scene::new(Vec2::new(width, 0.0)) }
    }

    /// Adds wrapped text under what is there, from `indent` to the right edge.
    fn write(
        &mut self,
        text: &str,
        indent: Length,
        em: Length,
        paint: TermColour,
        style: TextStyle,
    ) {
        let mut lines: Vec<String> = Vec::new();
        let is_narrow = |words: &str| indent + Label::width(words, em) <= self.scene.size.x;
        for word in wrapping::words(text, is_narrow) {
            match lines.last_mut() {
                Some(line) if is_narrow(&format!("{line} {word}")) => *line += &format!(" {word}"),
                _ => lines.push(word),
            }
        }
        for line in lines {
            let start = Vec2::new(indent, self.scene.size.y + em * LINE_HEIGHT / 2.0);
            self.scene.add_label(Label { style, ..Label::left_aligned(&line, start, em, paint) });
            self.scene.size.y += em * LINE_HEIGHT;
        }
    }
}

impl Typesetter<'_> {
    /// `None` if the sheet does not fit at this size.
    fn page(&self, sheet: &Sheet) -> Option<Scene> {
        let Typesetter { palette, em } = *self;
        let mut page = Scene::new(PAGE_SIZE);
        let mut header = Block::new(PAGE_SIZE.x - 2.0 * MARGIN);
        header.write(&sheet.title, 0.0, 6.0, palette.accent, TextStyle::Bold);
        header.write(&sheet.introduction, 0.0, em, palette.text, TextStyle::Plain);
        let top = MARGIN + header.scene.size.y + em;
        let size = header.scene.size;
        page.embed(header.scene, Vec2::splat(MARGIN), size);

        let mut columns = [MARGIN, PAGE_SIZE.x - MARGIN - COLUMN_WIDTH].into_iter();
        let mut corner = Vec2::new(columns.next()?, top);
        for stage in &sheet.stages {
            for (index, rule) in stage.rules.iter().enumerate() {
                let block = self.rule(rule, Some(stage).filter(|_| index == 0));
                let size = block.scene.size;
                if corner.y + size.y > PAGE_SIZE.y - MARGIN {
                    corner = Vec2::new(columns.next()?, top);
                }
                page.embed(block.scene, corner, size);
                corner.y += size.y + em / 2.0;
            }
        }
        Some(page)
    }

    /// A stage's heading stays with its first rule.
    fn rule(&self, rule: &SheetRule, heading: Option<&SheetStage>) -> Block {
        let Typesetter { palette, em } = *self;
        let mut block = Block::new(COLUMN_WIDTH);
        if let Some(stage) = heading {
            block.write(&stage.title, 0.0, 1.4 * em, palette.accent, TextStyle::Bold);
            block.write(&stage.goal, 0.0, em, palette.text, TextStyle::Plain);
            block.scene.size.y += em / 2.0;
        }
        let (top, cube) = (block.scene.size.y, CUBE_SIZE * em);
        let Example { before, after } = rule.example();
        block.scene.embed(
            illustration::scene(&before, palette),
            Vec2::new(0.0, top),
            Vec2::splat(cube),
        );
        block.scene.embed(
            illustration::scene(&after, palette),
            Vec2::new(cube + em / 2.0, top),
            Vec2::splat(cube),
        );
        let between = Vec2::new(cube + em / 4.0, top + cube / 2.0);
        block.scene.add_label(Label::new("→", between, 1.4 * em, palette.accent).bold());
        let indent = 2.0 * cube + em;
        block.write(&rule.when, indent, em, palette.text, TextStyle::Bold);
        let rest: Vec<&str> =
            rule.instructions.iter().chain(rule.remarks()).map(String::as_str).collect();
        block.write(&rest.join(" "), indent, em, palette.text, TextStyle::Plain);
        block.scene.size.y = block.scene.size.y.max(top + cube);
        block
    }
}
