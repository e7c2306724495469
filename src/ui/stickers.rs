//! A cube to draw, and how each of its stickers looks. The net and the 3D view both start from this.

use ratatui::style::{Color, Style};

use super::theme::{Theme, pen};
use crate::cube::{Cube, Move, Sticker};
use crate::settings::ColorDepth;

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
