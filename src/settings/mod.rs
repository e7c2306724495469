//! Plain data: preferences, colours, keys and the names of actions.

mod action;
mod choices;
mod key;
pub mod palette;

pub use action::Action;
pub(crate) use choices::choice;
pub use choices::{Animation, Choice, ColorDepth, KeyMode, Language, Scheme, Switch, View};
pub use key::Key;

/// What the user prefers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub lang: Language,
    pub scheme: Scheme,
    pub color: ColorDepth,
    pub keys: KeyMode,
    pub view: View,
    pub animation: Animation,
    pub inspection: Switch,
}

/// What `auto` means on this machine.
#[derive(Clone, Debug)]
pub struct Detected {
    pub zone: jiff::tz::TimeZone,
    pub lang: Language,
    pub color: ColorDepth,
}

impl Settings {
    pub fn language(&self, detected: &Detected) -> Language {
        if self.lang == Language::Auto { detected.lang } else { self.lang }
    }

    pub fn color_depth(&self, detected: &Detected) -> ColorDepth {
        if self.color == ColorDepth::Auto { detected.color } else { self.color }
    }
}
