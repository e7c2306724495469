//! The kinds of average, such as the mo3 and the ao12.

use std::fmt;

/// A number of consecutive results that are averaged, such as the five of an ao5. A single is a window of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Window {
    pub length: usize,
    /// A mean drops no result.
    is_mean: bool,
}

pub const SINGLE: Window = Window { length: 1, is_mean: true };
pub const MO3: Window = Window { length: 3, is_mean: true };
pub const AO5: Window = Window::trimmed(5);
pub const AO12: Window = Window::trimmed(12);
pub const AO100: Window = Window::trimmed(100);
/// The longest window.
pub(super) const AO1000: Window = Window::trimmed(1000);

/// The usual windows, whose figures are always kept up to date. Those of any other are computed when asked for.
pub const WINDOWS: [Window; 7] = [SINGLE, MO3, AO5, AO12, Window::trimmed(50), AO100, AO1000];
pub const WINDOW_NAMES: [&str; WINDOWS.len()] =
    ["single", "mo3", "ao5", "ao12", "ao50", "ao100", "ao1000"];

impl Window {
    const fn trimmed(length: usize) -> Window {
        Window { length, is_mean: false }
    }

    /// Returns the window's index in [`WINDOWS`], if it is one of those.
    pub(super) fn index(self) -> Option<usize> {
        WINDOWS.iter().position(|window| *window == self)
    }

    /// Parses `single`, or `ao` or `mo` with a length from 3 to 1000.
    pub fn from_name(name: &str) -> Option<Window> {
        let name = name.to_ascii_lowercase();
        if name == "single" {
            return Some(SINGLE);
        }
        let (kind, digits) =
            name.split_at_checked(2).filter(|(kind, _)| ["ao", "mo"].contains(kind))?;
        let length =
            digits.parse().ok().filter(|length| (MO3.length..=AO1000.length).contains(length))?;
        Some(Window { length, is_mean: kind == "mo" })
    }

    /// Returns how many results are dropped at each end: 5% rounded up, or none for a single or a mean.
    pub fn dropped(self) -> usize {
        if self.is_mean { 0 } else { self.length.div_ceil(20) }
    }
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            SINGLE => f.write_str("single"),
            Window { length, is_mean: true } => write!(f, "mo{length}"),
            Window { length, is_mean: false } => write!(f, "ao{length}"),
        }
    }
}
