//! A cube as a net, in 3D, or both.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::net::{self, NetLayout};
use super::screen::{Cells, Screen, split_right};
use super::solid;
use super::theme::Theme;
use crate::app::cube::Playback;
use crate::cube::{Cube, Move, Sticker};
use crate::settings::{ColorDepth, View};

/// Narrower than this, the 3D view is not worth the room that the net gives up for it.
const NARROWEST_SOLID: Cells = 30;

/// How a sticker stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Marked,
    /// Its colour is not shown.
    Dimmed,
}

pub struct Picture<'a> {
    pub cube: &'a Cube,
    pub turning: Option<(Move, f32)>,
    pub emphasis: &'a dyn Fn(Sticker) -> Emphasis,
}

impl Picture<'_> {
    /// In light, and in shadow.
    pub fn colours(&self, sticker: Sticker, theme: &Theme) -> [Color; 2] {
        let face = self.cube.sticker(sticker);
        match (self.emphasis)(sticker) {
            Emphasis::Dimmed => [theme.blank; 2],
            Emphasis::Plain | Emphasis::Marked => [theme.sticker(face), theme.shaded_sticker(face)],
        }
    }

    /// For writing on a patch of the sticker's colour.
    pub fn letter(&self, sticker: Sticker, patch: Color, theme: &Theme) -> (char, Style) {
        let style = if theme.depth == ColorDepth::Never { Style::new() } else { theme.on(patch) };
        let letter = theme.letter(self.cube.sticker(sticker));
        match (self.emphasis)(sticker) {
            Emphasis::Plain => (letter, style),
            Emphasis::Marked => (letter, style.bold().underlined()),
            Emphasis::Dimmed => ('.', style),
        }
    }
}

/// A cube as its moves play, with the stickers that just moved marked.
pub fn playing(playback: &Playback, is_hidden: bool, screen: &mut Screen, area: Rect) {
    let cube = playback.shown();
    let emphasis = |sticker: Sticker| match playback.marked() {
        _ if is_hidden => Emphasis::Dimmed,
        Some(turn) if sticker.is_moved_by(cube.size(), turn) => Emphasis::Marked,
        _ => Emphasis::Plain,
    };
    draw(
        &Picture { cube, turning: playback.turning(screen.shell.now), emphasis: &emphasis },
        screen,
        area,
    );
}

pub fn draw(picture: &Picture, screen: &mut Screen, area: Rect) {
    let view = screen.shell.settings.view;
    let net_in = |width: Cells| {
        NetLayout::fitting(picture.cube.size(), screen.theme.needs_letters, Rect { width, ..area })
    };
    // The net takes half, or what it needs to be well readable if that leaves the 3D view enough.
    let most = area.width.saturating_sub(NARROWEST_SOLID);
    let half = (area.width / 2).max(area.width.saturating_sub(2 * area.height));
    let readable = (half..=most).step_by(2).filter_map(net_in).find(|layout| layout.is_roomy());
    let beside = match view {
        View::Net => None,
        View::Solid => return solid::draw(picture, screen, area),
        View::Auto => readable,
        View::Both => readable.or_else(|| {
            (most.min(half)..area.width).filter_map(net_in).find(|layout| layout.is_cross())
        }),
    };
    let Some(layout) = beside else { return net::draw(picture, screen, area) };
    let spare = (area.width - layout.width()).saturating_sub(2 * area.height);
    let (left, right) = split_right(area, layout.width() + spare / 2);
    solid::draw(picture, screen, left);
    net::draw(picture, screen, right);
}
