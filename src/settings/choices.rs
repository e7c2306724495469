//! The enums whose values have names, such as `net` for `View::Net`. The config, flags and `:` commands share them.

use strum::{VariantArray, VariantNames};

pub use crate::hanoi::code::{Dialect, PegNaming};

/// One of a few named values: any enum that derives strum's `VariantArray` and `VariantNames`.
pub trait Choice: VariantArray + VariantNames + Copy + PartialEq {
    const ALL: &'static [Self] = <Self as VariantArray>::VARIANTS;
    const NAMES: &'static [&'static str] = <Self as VariantNames>::VARIANTS;

    /// Ignores case.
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

/// The colour on top of a solved cube. `Auto` leaves it as the scheme has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum TopColour {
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
pub enum KeyboardLayout {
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

/// How the puzzle is drawn. `Auto` shows the 3D view and the net if both fit, and otherwise the net.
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

/// The camera's position until the user moves it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CameraPreset {
    #[default]
    Corner,
    /// Looking down at the top and front faces.
    Front,
}

/// The terminal's graphics protocol. `Text` draws pictures with characters.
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

/// Whether the app captures the mouse. While it does, a plain drag does not select text in the terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum MouseCapture {
    #[default]
    On,
    Off,
}

/// What the Hanoi tab shows with the pegs. Up to `Tree`, each adds one layer of the recursion to the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum HanoiPanel {
    #[default]
    Pegs,
    Call,
    Stack,
    Code,
    Tree,
    Moves,
    Graph,
    Count,
}

impl HanoiPanel {
    pub fn shows_recursion(self) -> bool {
        matches!(self, HanoiPanel::Call | HanoiPanel::Stack | HanoiPanel::Code | HanoiPanel::Tree)
    }

    pub fn shows_code(self) -> bool {
        matches!(self, HanoiPanel::Code | HanoiPanel::Tree)
    }

    /// The next layer of the recursion. After the last one, and after any other panel, the pegs are alone again.
    pub fn next_layer(self) -> HanoiPanel {
        Some(self.next()).filter(|next| next.shows_recursion()).unwrap_or_default()
    }
}

/// The chart that the Solves tab shows under a session's statistics.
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
pub enum StartTab {
    #[default]
    Cube,
    Timer,
    Hanoi,
}

/// Whether the Timer tab times solves with the keyboard, or the user types each time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum TimeEntry {
    #[default]
    Keys,
    Typed,
}

/// The sort order of the Solves tab's list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum SolveOrder {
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
