//! Draws a cube that only illustrates something, such as a stage's goal. The mouse and `:export` ignore it.

use glam::Vec2;
use itertools::iproduct;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;

use super::frame_layout::FigureContent;
use super::screen::{Cells, Screen, split_left, split_right};
use super::{last_layer, solid};
use crate::cube::{Face, Sticker};
use crate::method::course::{Example, Illustration, Viewpoint};
use crate::picture::puzzle_export::{PuzzleExport, Views};
use crate::picture::{self, Camera, Emphasis, PuzzleView, ResolvedPalette, Scene, ViewOptions};
use crate::settings::{CameraPreset, Settings};

/// In fewer rows of block characters than this, slanting edges blur the stickers together.
const MIN_SLANTED_ROWS: Cells = 7;

fn view(picture: &Illustration) -> PuzzleView {
    PuzzleView::with_emphasis(&picture.cube, |sticker: Sticker| {
        match picture.shown[sticker.index()] {
            true => Emphasis::Plain,
            false => Emphasis::Dimmed,
        }
    })
}

/// A view of these three faces, whatever the user's settings are.
fn options(faces: [Face; 3]) -> ViewOptions {
    let mut camera = Camera::from_preset(CameraPreset::Corner);
    camera.pitch *= if faces.contains(&Face::D) { -1.0 } else { 1.0 };
    camera.yaw *= if faces.contains(&Face::L) { -1.0 } else { 1.0 };
    ViewOptions { camera, ..ViewOptions::new(&Settings::default()) }
}

/// The illustration for a picture file.
pub fn scene(picture: &Illustration, palette: &ResolvedPalette) -> Scene {
    let Viewpoint::Corner(faces) = picture.viewpoint else {
        // The diagram gets the margin that a 3D view has.
        let mut scene = Scene::new(Vec2::ONE);
        let diagram = picture::last_layer::draw(&view(picture), picture.cube.size(), palette);
        scene.embed(diagram, Vec2::splat(0.1), Vec2::splat(0.8));
        return scene;
    };
    let (options, palette) = (options(faces), palette.clone());
    PuzzleExport { views: Views::Solid, options, outlined: None, palette }.draw(view(picture))
}

pub fn draw(picture: &Illustration, screen: &mut Screen, area: Rect) {
    let Viewpoint::Corner(faces) = picture.viewpoint else {
        return last_layer::draw(&view(picture), screen, area);
    };
    if screen.theme.render_target.is_cells() && area.height < MIN_SLANTED_ROWS {
        return draw_two_faces(picture, faces[0], screen, area);
    }
    draw_view(&view(picture), options(faces), screen, area);
}

/// The front, and the top or the bottom leaning away from it, with one row of text for each row of stickers.
fn draw_two_faces(picture: &Illustration, top_or_bottom: Face, screen: &mut Screen, area: Rect) {
    let size = picture.cube.size();
    let side = size.layers();
    let faces = if top_or_bottom == Face::U { [Face::U, Face::F] } else { [Face::F, Face::D] };
    let area = area.centered(
        Constraint::Length(4 * Cells::from(side) - 2),
        Constraint::Length(2 * Cells::from(side)),
    );
    for (y, (face, row)) in (0..).zip(iproduct!(faces, 0..side)) {
        let (lean, block) = match face {
            Face::U => (side - 1 - row, "▅▅"),
            Face::D => (row, "▅▅"),
            _ => (0, "▇▇"),
        };
        for column in 0..side {
            let sticker = Sticker::at(size, face, row, column);
            let colour = picture.shown[sticker.index()].then(|| picture.cube.sticker(sticker));
            let (glyphs, style) = screen.theme.small_sticker(colour, block);
            screen.text_at(&glyphs, style, (lean + 3 * column).into(), y, area);
        }
    }
}

pub fn draw_view(view: &PuzzleView, options: ViewOptions, screen: &mut Screen, area: Rect) {
    let earlier = screen.layout.figures.len();
    solid::draw(view, options, screen, area);
    for figure in &mut screen.layout.figures[earlier..] {
        figure.content = FigureContent::Drawing;
    }
}

/// Draws the cube before a rule and after it, with an arrow between them.
pub fn draw_example(example: &Example, screen: &mut Screen, area: Rect) {
    let width = area.width.saturating_sub(1) / 2;
    let (before, rest) = split_left(area, width);
    let (gap, after) = split_right(rest, width);
    draw(&example.before, screen, before);
    draw(&example.after, screen, after);
    let middle = Rect { y: gap.y + gap.height / 2, height: gap.height.min(1), ..gap };
    screen.line(Line::styled("→", screen.theme.accent).centered(), middle);
}
