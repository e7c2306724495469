//! Renders the app's whole screen as a PNG or an animated GIF, for the docs.

use std::f32::consts::TAU;
use std::time::Duration;

use glam::Vec2;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::Driver;
use crate::picture::animation::Frame;
use crate::picture::file::{PictureFile, Width};
use crate::picture::{
    Label, Length, Point, Polygon, RenderTarget, ResolvedPalette, Scene, ShapeKind,
};
use crate::settings::palette::{Rgb, TermColour};
use crate::settings::{Background, Settings};

const CELL: Vec2 = Vec2::new(10.0, 20.0);
const MARGIN: Length = 10.0;
/// The font size at which a character is one cell wide.
const FONT_SIZE: Length = 16.6;

/// The frames of a screen recording.
#[derive(Default)]
pub struct Recording(Vec<Frame>);

fn palette() -> ResolvedPalette {
    ResolvedPalette::new(&Settings::default(), Background::Dark)
}

fn encode(picture: PictureFile, width: Length) -> Vec<u8> {
    let mut bytes = Vec::new();
    picture.write(width as Width, &mut bytes).expect("writing to memory cannot fail");
    bytes
}

impl Recording {
    /// Adds the current screen as a frame of this duration, and advances the app's clock by as much.
    pub fn capture(&mut self, app: &mut Driver, milliseconds: u64) {
        self.0.push(Frame { scene: app.scene(), duration: Duration::from_millis(milliseconds) });
        app.wait_ms(milliseconds);
    }

    pub fn into_gif(self) -> Vec<u8> {
        let first = self.0[0].scene.clone();
        let width = first.size.x;
        encode(PictureFile::Gif(first, Box::new(self.0.into_iter()), palette().page.rgb), width)
    }
}

impl Driver {
    pub fn to_png(&self) -> Vec<u8> {
        let scene = self.scene();
        let width = scene.size.x;
        encode(PictureFile::Png(scene, Some(palette().page.rgb)), width)
    }

    fn scene(&self) -> Scene {
        let (buffer, layout) = self.render(self.window.width, self.window.height);
        let cells = Vec2::new(buffer.area.width.into(), buffer.area.height.into());
        let mut scene = Scene::new(cells * CELL + 2.0 * MARGIN);
        let text = palette().text;
        for (position, cell) in buffer.area.positions().zip(&buffer.content) {
            let corner = Vec2::new(position.x.into(), position.y.into()) * CELL + MARGIN;
            draw_cell(cell, corner, text, &mut scene);
        }
        let figures = layout.figures.into_iter();
        for figure in figures.filter(|figure| figure.render_target == RenderTarget::Pixels) {
            let size = figure.scene.size * figure.viewport.scale * CELL;
            scene.embed(figure.scene, figure.viewport.origin * CELL + MARGIN, size);
        }
        scene
    }
}

fn draw_cell(cell: &Cell, corner: Point, text: TermColour, scene: &mut Scene) {
    let to_colour = |colour| {
        let Color::Rgb(red, green, blue) = colour else { return None };
        Some(TermColour { rgb: Rgb([red, green, blue]), ..text })
    };
    if let Some(background) = to_colour(cell.bg) {
        scene.fill(Polygon::rectangle(corner, CELL, 0.0), background, ShapeKind::Mark);
    }
    let foreground = to_colour(cell.fg).unwrap_or(text);
    let Some(glyph) = cell.symbol().chars().next().filter(|glyph| *glyph != ' ') else { return };
    if glyph == '★' {
        return scene.fill(star(corner + CELL / 2.0), foreground, ShapeKind::Mark);
    }
    let rectangles = glyph_rectangles(glyph);
    if rectangles.is_empty() {
        let label = Label::new(glyph, corner + CELL / 2.0, FONT_SIZE, foreground);
        scene.add_label(if cell.modifier.contains(Modifier::BOLD) { label.bold() } else { label });
    }
    for [x, y, width, height] in rectangles {
        let outline = Polygon::rectangle(corner + Vec2::new(x, y), Vec2::new(width, height), 0.0);
        scene.fill(outline, foreground, ShapeKind::Mark);
    }
}

/// The font has no star.
fn star(centre: Point) -> Polygon {
    Polygon::sharp((0..10u8).map(|corner| {
        let radius = if corner % 2 == 0 { 5.5 } else { 2.3 };
        centre + Vec2::from_angle(f32::from(corner) * TAU / 10.0).rotate(Vec2::NEG_Y) * radius
    }))
}

/// The rectangles (x, y, width, height) that make up a box-drawing, block or braille character; empty for any other.
/// These characters must join up with the next cell's, so like a terminal we draw them without the font.
fn glyph_rectangles(glyph: char) -> Vec<[Length; 4]> {
    const ARMS: [[Length; 4]; 4] = [
        [0.0, 10.0, 6.0, 1.0],
        [5.0, 10.0, 5.0, 1.0],
        [5.0, 0.0, 1.0, 11.0],
        [5.0, 10.0, 1.0, 10.0],
    ];
    let pick_by_bits = |bits: usize, all: &[[Length; 4]]| {
        let selected = all.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
        selected.map(|(_, part)| *part).collect()
    };
    let index_in = |glyphs: &str| glyphs.chars().position(|c| c == glyph);
    // The bits of a line's index are its arms: left, right, up and down. Those of a block's index are its quadrants.
    if let Some(bits) = index_in(" ╴╶─╵╯╰┴╷╮╭┬│┤├┼") {
        return pick_by_bits(bits, &ARMS);
    }
    if let Some(bits) = index_in(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█") {
        let corners = [[0.0, 0.0], [5.0, 0.0], [0.0, 10.0], [5.0, 10.0]];
        return pick_by_bits(bits, &corners.map(|[x, y]| [x, y, 5.0, 10.0]));
    }
    if let Some(eighths) = index_in(" ▏▎▍▌▋▊▉") {
        return vec![[0.0, 0.0, (1.25 * eighths as Length).round(), CELL.y]];
    }
    if let Some(eighths) = index_in(" ▁▂▃▄▅▆▇") {
        let height = (2.5 * eighths as Length).round();
        return vec![[0.0, CELL.y - height, CELL.x, height]];
    }
    if ('\u{2801}'..='\u{28ff}').contains(&glyph) {
        let dots = [[1, 1], [1, 6], [1, 11], [6, 1], [6, 6], [6, 11], [1, 16], [6, 16]];
        let dots = dots.map(|[x, y]| [x as Length, y as Length, 3.0, 3.0]);
        return pick_by_bits(glyph as usize, &dots);
    }
    Vec::new()
}
