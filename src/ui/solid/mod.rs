//! The cube in 3D.

mod raster;

use glam::{IVec2, Vec3};
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Color;

use self::raster::{Fragment, Scene};
use super::canvas::Canvas;
use super::placed::Subject;
use super::screen::Screen;
use super::stickers::{Emphasis, Picture};
use super::theme::Theme;
use crate::app::Camera;
use crate::cube::Sticker;
use crate::settings::ColorDepth;

/// Edges are smoothed in this many steps. More would look the same, and change more cells a frame.
const EDGE_STEPS: f32 = 4.0;
/// Below this many pixels a piece, a gap would swallow the sticker.
const NARROWEST_GAPPED: f32 = 5.5;
const NARROWEST_LETTERED: f32 = 4.0;

pub fn draw(picture: &Picture, camera: Camera, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let size = picture.cube.size();
    let area = area
        .centered(Constraint::Length(2 * area.height), Constraint::Length(area.width.div_ceil(2)));
    if area.is_empty() {
        return;
    }
    screen.place_picture(Subject::Solid, area);
    let mut canvas = Canvas::new(area);
    let scene = Scene::new(size, picture.turning, camera, canvas.size());
    let piece = scene.piece_width();
    let gap = match theme.depth {
        ColorDepth::True => (0.9 / piece).clamp(0.1, 0.16),
        _ if piece < NARROWEST_GAPPED => -1.0,
        _ => (1.1 / piece).max(0.1),
    };
    let image = scene.render(gap);
    let looks: Vec<[Color; 2]> =
        Sticker::all(size).map(|sticker| picture.colours(sticker, theme)).collect();
    if theme.depth != ColorDepth::Never {
        canvas.paint(
            image.iter().map(|fragment| fragment.map(|fragment| colour(fragment, &looks, theme))),
        );
        canvas.render(screen);
    }
    if !theme.needs_letters {
        return;
    }
    let width = canvas.size().x;
    let sticker_at = |pixel: IVec2| {
        let fragment =
            image.get(usize::try_from(pixel.y * width + pixel.x).ok()?).copied().flatten();
        fragment.filter(|fragment| fragment.cover > 0.5)?.sticker
    };
    // Without colour, or with stickers hardly larger than a cell, the letters themselves are the picture.
    let places: Vec<(Sticker, IVec2)> =
        if theme.depth == ColorDepth::Never || piece < NARROWEST_LETTERED {
            let cells = (0..i32::from(area.height))
                .flat_map(|row| (0..width).map(move |x| IVec2::new(x, 2 * row)));
            cells.filter_map(|pixel| Some((sticker_at(pixel)?, pixel))).collect()
        } else {
            let centres = Sticker::all(size).map(|sticker| (sticker, scene.locate(sticker)));
            centres.filter(|(sticker, pixel)| sticker_at(*pixel) == Some(*sticker)).collect()
        };
    for (sticker, pixel) in places {
        let fragment = image[(pixel.y * width + pixel.x) as usize];
        let patch = fragment.map_or(theme.plastic, |fragment| {
            colour(Fragment { cover: 1.0, ..fragment }, &looks, theme)
        });
        let (letter, style) = picture.letter(sticker, patch, theme);
        if (picture.emphasis)(sticker) != Emphasis::Dimmed || theme.depth == ColorDepth::Never {
            screen.label(letter.encode_utf8(&mut [0; 4]), style, pixel.x, pixel.y / 2, area);
        }
    }
}

#[inline]
fn colour(fragment: Fragment, looks: &[[Color; 2]], theme: &Theme) -> Color {
    let Some([lit, shaded]) = fragment.sticker.map(|sticker| looks[sticker.index()]) else {
        return theme.core;
    };
    match (lit, theme.plastic) {
        (Color::Rgb(red, green, blue), Color::Rgb(dark_red, dark_green, dark_blue)) => {
            let [sticker, plastic] = [[red, green, blue], [dark_red, dark_green, dark_blue]]
                .map(|rgb| Vec3::from(rgb.map(f32::from)));
            let cover = f32::from((fragment.cover * EDGE_STEPS + 0.5) as u8) / EDGE_STEPS;
            let mixed = plastic.lerp(sticker * (0.74 + 0.33 * fragment.light).min(1.0), cover);
            Color::Rgb(mixed.x as u8, mixed.y as u8, mixed.z as u8)
        }
        _ if fragment.cover < 0.5 => theme.plastic,
        _ if fragment.light < 0.15 => shaded,
        _ => lit,
    }
}
