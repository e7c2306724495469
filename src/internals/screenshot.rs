//! The app's whole screen as a picture, for the docs.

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
/// The font's size at which a character is a cell wide.
const EM: Length = 16.6;

/// Screens one after another.
#[derive(Default)]
pub struct Recording(Vec<Frame>);

fn inks() -> ResolvedPalette {
    ResolvedPalette::new(&Settings::default(), Background::Dark)
}

fn file(artwork: PictureFile, width: Length) -> Vec<u8> {
    let mut bytes = Vec::new();
    artwork.write(width as Width, &mut bytes).expect("memory takes any file");
    bytes
}

impl Recording {
    /// Adds the screen as it is, and lets the time pass for which it shows.
    pub fn show(&mut self, app: &mut Driver, milliseconds: u64) {
        self.0.push(Frame { scene: app.scene(), duration: Duration::from_millis(milliseconds) });
        app.wait_ms(milliseconds);
    }

    pub fn gif(self) -> Vec<u8> {
        let first = self.0[0].scene.clone();
        let width = first.size.x;
        file(PictureFile::Gif(first, Box::new(self.0.into_iter()), inks().page.rgb), width)
    }
}

impl Driver {
    pub fn png(&self) -> Vec<u8> {
        let scene = self.scene();
        let width = scene.size.x;
        file(PictureFile::Png(scene, Some(inks().page.rgb)), width)
    }

    fn scene(&self) -> Scene {
        let (buffer, placed) = self.render(self.window.width, self.window.height);
        let cells = Vec2::new(buffer.area.width.into(), buffer.area.height.into());
        let mut scene = Scene::new(cells * CELL + 2.0 * MARGIN);
        let text = inks().text;
        for (position, cell) in buffer.area.positions().zip(&buffer.content) {
            let corner = Vec2::new(position.x.into(), position.y.into()) * CELL + MARGIN;
            draw(cell, corner, text, &mut scene);
        }
        for figure in
            placed.figures.into_iter().filter(|figure| figure.grain == RenderTarget::Pixels)
        {
            let room = figure.scene.size * figure.placing.scale * CELL;
            scene.embed(figure.scene, figure.placing.origin * CELL + MARGIN, room);
        }
        scene
    }
}

fn draw(cell: &Cell, corner: Point, text: TermColour, scene: &mut Scene) {
    let paint = |colour| {
        let Color::Rgb(red, green, blue) = colour else { return None };
        Some(TermColour { rgb: Rgb([red, green, blue]), ..text })
    };
    if let Some(back) = paint(cell.bg) {
        scene.fill(Polygon::rectangle(corner, CELL, 0.0), back, ShapeKind::Mark);
    }
    let fore = paint(cell.fg).unwrap_or(text);
    let Some(glyph) = cell.symbol().chars().next().filter(|glyph| *glyph != ' ') else { return };
    let boxes = boxes(glyph);
    if boxes.is_empty() {
        let label = Label::new(glyph, corner + CELL / 2.0, EM, fore);
        scene.add_label(if cell.modifier.contains(Modifier::BOLD) { label.bold() } else { label });
    }
    for [x, y, width, height] in boxes {
        let outline = Polygon::rectangle(corner + Vec2::new(x, y), Vec2::new(width, height), 0.0);
        scene.fill(outline, fore, ShapeKind::Mark);
    }
}

/// Lines, blocks and dots have to meet those of the next cell, so terminals too draw them without the font.
fn boxes(glyph: char) -> Vec<[Length; 4]> {
    const ARMS: [[Length; 4]; 4] = [
        [0.0, 10.0, 6.0, 1.0],
        [5.0, 10.0, 5.0, 1.0],
        [5.0, 0.0, 1.0, 11.0],
        [5.0, 10.0, 1.0, 10.0],
    ];
    let chosen = |bits: usize, all: &[[Length; 4]]| {
        let lit = all.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
        lit.map(|(_, part)| *part).collect()
    };
    // By their arms: left, right, up, down.
    if let Some(bits) = " ╴╶─╵╯╰┴╷╮╭┬│┤├┼".chars().position(|line| line == glyph)
    {
        return chosen(bits, &ARMS);
    }
    if let Some(bits) = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█".chars().position(|block| block == glyph)
    {
        let corners = [[0.0, 0.0], [5.0, 0.0], [0.0, 10.0], [5.0, 10.0]];
        return chosen(bits, &corners.map(|[x, y]| [x, y, 5.0, 10.0]));
    }
    if let Some(eighths) = " ▏▎▍▌▋▊▉".chars().position(|bar| bar == glyph) {
        return vec![[0.0, 0.0, (1.25 * eighths as Length).round(), CELL.y]];
    }
    if let Some(eighths) = " ▁▂▃▄▅▆▇".chars().position(|bar| bar == glyph) {
        let height = (2.5 * eighths as Length).round();
        return vec![[0.0, CELL.y - height, CELL.x, height]];
    }
    if ('\u{2801}'..='\u{28ff}').contains(&glyph) {
        let dots = [[1, 1], [1, 6], [1, 11], [6, 1], [6, 6], [6, 11], [1, 16], [6, 16]];
        return chosen(glyph as usize, &dots.map(|[x, y]| [x as Length, y as Length, 3.0, 3.0]));
    }
    Vec::new()
}
