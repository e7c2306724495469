//! Draws a cube that only illustrates something, such as a stage's goal. The mouse and `:export` ignore it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::frame_layout::FigureContent;
use super::screen::{Screen, split_left, split_right};
use super::solid;
use crate::cube::{Face, Sticker};
use crate::method::course::{Example, Illustration};
use crate::picture::{Camera, Emphasis, PuzzleView, ViewOptions};
use crate::settings::{CameraPreset, Settings};

/// The illustration's cube, and a view of its three faces that ignores the user's settings.
pub fn view(picture: &Illustration) -> (PuzzleView, ViewOptions) {
    let emphasis = |sticker: Sticker| match picture.shown[sticker.index()] {
        true => Emphasis::Plain,
        false => Emphasis::Dimmed,
    };
    let mut camera = Camera::from_preset(CameraPreset::Corner);
    camera.pitch *= if picture.faces.contains(&Face::D) { -1.0 } else { 1.0 };
    camera.yaw *= if picture.faces.contains(&Face::L) { -1.0 } else { 1.0 };
    let options = ViewOptions { camera, ..ViewOptions::new(&Settings::default()) };
    (PuzzleView::with_emphasis(&picture.cube, emphasis), options)
}

pub fn draw(picture: &Illustration, screen: &mut Screen, area: Rect) {
    let (view, options) = view(picture);
    draw_view(&view, options, screen, area);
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
