//! Settings that are one of a few named values. The names serve flags and commands alike.

use strum::{VariantArray, VariantNames};

pub use crate::hanoi::code::{Dialect, PegNaming};

/// One of a few named values: any enum that derives strum's `VariantArray` and `VariantNames`.
pub trait Choice: VariantArray + VariantNames + Copy + PartialEq {
    const ALL: &'static [Self] = <Self as VariantArray>::VARIANTS;
    const NAMES: &'static [&'static str] = <Self as VariantNames>::VARIANTS;

    /// In any case.
    fn from_name(name: &str) -> Option<Self> {
        let index = Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))?;
        Some(Self::ALL[index])
    }

    fn index(self) -> usize {
        Self::ALL.iter().position(|value| *value == self).unwrap_or_default()
    }

    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    fn next(self) -> Self {
        Self::ALL[(self.index() + 1) % Self::ALL.len()]
    }

    fn previous(self) -> Self {
        Self::ALL[(self.index() + Self::ALL.len() - 1) % Self::ALL.len()]
    }
}

impl<T: VariantArray + VariantNames + Copy + PartialEq> Choice for T {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Language {
    #[default]
    Auto,
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "ko")]
    Korean,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Scheme {
    #[default]
    Wca,
    Codesquad,
    Colorblind,
}

/// The colour on top of a solved cube. `Auto` is the scheme's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Top {
    #[default]
    Auto,
    White,
    Yellow,
    Green,
    Blue,
    Red,
    Orange,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Background {
    #[default]
    Auto,
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Layout {
    #[default]
    Qwerty,
    Dvorak,
    Colemak,
    Azerty,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum ColorDepth {
    #[default]
    Auto,
    #[strum(serialize = "truecolor")]
    True,
    #[strum(serialize = "256")]
    Indexed,
    #[strum(serialize = "16")]
    Ansi,
    Never,
}

/// How the keyboard turns the cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum KeyMode {
    #[default]
    Typed,
    Letters,
    Speed,
}

/// How the cube is drawn. `Auto` is both where they fit, and otherwise the net.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum View {
    #[default]
    Auto,
    Net,
    #[strum(serialize = "3d")]
    Solid,
    Both,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Animation {
    #[default]
    Normal,
    Fast,
    Off,
    Slow,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    #[default]
    Off,
    On,
}

/// Where the camera stands until it is moved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CameraPreset {
    #[default]
    Corner,
    /// Straight above the front face.
    Front,
}

/// How pictures get to the terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Graphics {
    #[default]
    Auto,
    Kitty,
    Sixel,
    Iterm,
    Text,
}

/// Whether the app takes the mouse, which the terminal then cannot select with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum MouseCapture {
    #[default]
    On,
    Off,
}

/// What is shown with Hanoi's pegs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Panel {
    #[default]
    Code,
    Tree,
    Graph,
    Count,
    Pegs,
}

/// What is shown under a session's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Chart {
    #[default]
    Trend,
    Histogram,
    Splits,
    Shares,
    Days,
    Bests,
}

/// The tab that the app opens on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Start {
    #[default]
    Cube,
    Timer,
}

/// How times get into the Timer tab.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum TimeEntry {
    #[default]
    Keys,
    Typed,
}

/// Which solves come first in the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Order {
    #[default]
    Newest,
    Fastest,
    Slowest,
    Oldest,
}

impl Switch {
    pub fn is_on(self) -> bool {
        self == Switch::On
    }
}

impl From<bool> for Switch {
    fn from(is_on: bool) -> Switch {
        if is_on { Switch::On } else { Switch::Off }
    }
}
