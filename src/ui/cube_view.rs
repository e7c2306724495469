//! A cube as a net, in 3D, or both.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::net::{self, NetLayout};
use super::screen::{Cells, Screen, split_right};
use super::solid;
use super::theme::{Theme, pen};
use crate::app::Camera;
use crate::app::cube::Playback;
use crate::app::learn::Item;
use crate::cube::{Cube, Face, Move, Size, Sticker};
use crate::method::{Phase, look};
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
    /// The piece that the coach is talking about, and where it has to go.
    Focus,
    Target,
    /// While a real cube is entered.
    Cursor {
        is_blank: bool,
    },
    Suspect,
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
            Emphasis::Dimmed | Emphasis::Cursor { is_blank: true } => [theme.blank; 2],
            Emphasis::Target => [theme.target; 2],
            _ => [theme.sticker(face), theme.shaded_sticker(face)],
        }
    }

    /// The colour of the plastic around a sticker, where it is not the usual one.
    pub fn outline(&self, sticker: Sticker, theme: &Theme) -> Option<Color> {
        match (self.emphasis)(sticker) {
            Emphasis::Marked => Some(pen(theme.border)),
            Emphasis::Focus | Emphasis::Suspect => Some(theme.target),
            Emphasis::Cursor { .. } => Some(pen(theme.accent)),
            Emphasis::Plain | Emphasis::Dimmed | Emphasis::Target => None,
        }
    }

    /// For writing on a patch of the sticker's colour.
    pub fn letter(&self, sticker: Sticker, patch: Color, theme: &Theme) -> (char, Style) {
        let style = if theme.depth == ColorDepth::Never { Style::new() } else { theme.on(patch) };
        let letter = theme.letter(self.cube.sticker(sticker));
        match (self.emphasis)(sticker) {
            Emphasis::Plain => (letter, style),
            Emphasis::Marked | Emphasis::Focus | Emphasis::Suspect => {
                (letter, style.bold().underlined())
            }
            Emphasis::Target => ('*', style),
            Emphasis::Cursor { is_blank } => {
                (if is_blank { '?' } else { letter }, style.reversed())
            }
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

/// For the Learn tab's menu: the cube as an item leaves it.
pub fn goal(item: Item, screen: &mut Screen, area: Rect) {
    let solved = Cube::solved(Size::THREE);
    let cube = solved.clone().after(&look::tilt(&solved, screen.shell.white()));
    let reached = if let Item::Stage(phase) = item { phase } else { Phase::TopEdges };
    let emphasis = |sticker: Sticker| {
        let (face, is_corner) =
            (sticker.face(Size::THREE), (sticker.index() % 9).is_multiple_of(2));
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
    let (view, camera) = (screen.shell.settings.view, screen.shell.camera);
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
