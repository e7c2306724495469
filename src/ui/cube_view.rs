//! A cube as a net, in 3D, or both.

use ratatui::layout::Rect;

use super::net::{self, NetLayout};
use super::screen::{Cells, Screen, split_right};
use super::solid;
use super::stickers::{Emphasis, Picture};
use crate::app::Camera;
use crate::app::board::Playback;
use crate::app::learn::Item;
use crate::cube::{Cube, Face, Size, Sticker};
use crate::method::{Phase, look};
use crate::settings::View;

/// Narrower than this, the 3D view is not worth the room that the net gives up for it.
const NARROWEST_SOLID: Cells = 30;

/// A cube as its moves play, with the stickers that just moved marked.
pub fn playing(playback: &Playback, screen: &mut Screen, area: Rect) {
    let cube = playback.shown();
    let emphasis = |sticker: Sticker| match playback.marked() {
        Some(turn) if sticker.is_moved_by(cube.size(), turn) => Emphasis::Marked,
        Some(_) | None => Emphasis::Plain,
    };
    draw(
        &Picture { cube, turning: playback.turning(screen.shell.now), emphasis: &emphasis },
        screen,
        area,
    );
}

/// For the Learn tab's menu: the cube as an item leaves it.
pub fn goal(item: Item, screen: &mut Screen, area: Rect) {
    let solved = Cube::solved(Size::THREE);
    let cube = solved.clone().after(&look::tilt(&solved, screen.shell.white()));
    let reached = if let Item::Stage(phase) = item { phase } else { Phase::TopEdges };
    let emphasis = |sticker: Sticker| {
        let face = sticker.face(Size::THREE);
        let is_corner = (sticker.index() % 9).is_multiple_of(2);
        let phases = match sticker.depth(Size::THREE, Face::D) {
            _ if sticker.index() % 9 == 4 => [Phase::Cross; 2],
            0 => [Phase::Cross, Phase::Corners],
            1 => [Phase::Middle; 2],
            _ if face == Face::U => [Phase::TopCross, Phase::TopFace],
            _ => [Phase::TopEdges, Phase::TopCorners],
        };
        if phases[usize::from(is_corner)] <= reached { Emphasis::Plain } else { Emphasis::Dimmed }
    };
    let camera =
        Camera { pitch: if reached <= Phase::Corners { -30 } else { 30 }, ..Camera::default() };
    solid::draw(&Picture { cube: &cube, turning: None, emphasis: &emphasis }, camera, screen, area);
}

pub fn draw(picture: &Picture, screen: &mut Screen, area: Rect) {
    let view = screen.shell.settings.view;
    let camera = screen.shell.camera;
    let net_in = |width: Cells| {
        NetLayout::fitting(picture.cube.size(), screen.theme.needs_letters, Rect { width, ..area })
    };
    // The net takes half, or what it needs to be well readable if that leaves the 3D view enough.
    let most = area.width.saturating_sub(NARROWEST_SOLID);
    let half = (area.width / 2).max(area.width.saturating_sub(2 * area.height));
    let readable = (half..=most).step_by(2).filter_map(net_in).find(|layout| layout.is_roomy());
    let beside = match view {
        View::Net => None,
        View::Solid => return solid::draw(picture, camera, screen, area),
        View::Auto => readable,
        View::Both => readable.or_else(|| {
            (most.min(half)..area.width).filter_map(net_in).find(|layout| layout.is_cross())
        }),
    };
    let Some(layout) = beside else { return net::draw(picture, screen, area) };
    let spare = (area.width - layout.width()).saturating_sub(2 * area.height);
    let (left, right) = split_right(area, layout.width() + spare / 2);
    solid::draw(picture, camera, screen, left);
    net::draw(picture, screen, right);
}
