//! Plain data: preferences, colours and keys.

mod choices;
mod fields;
mod key;
pub mod palette;

pub use choices::{
    Animation, Background, CameraPreset, Chart, Choice, ColorDepth, Dialect, Graphics, KeyMode,
    Language, Layout, MouseCapture, Order, Panel, PegNaming, Scheme, Start, Switch, TimeEntry, Top,
    View,
};
pub use fields::Field;
pub use key::Key;
pub use palette::{ColourScheme, StickerColour};

/// What the user prefers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub lang: Language,
    pub scheme: Scheme,
    pub color: ColorDepth,
    pub keys: KeyMode,
    pub view: View,
    pub camera: CameraPreset,
    pub hidden_faces: Switch,
    pub labels: Switch,
    pub graphics: Graphics,
    pub mouse: MouseCapture,
    pub animation: Animation,
    pub inspection: Switch,
    pub focus: Switch,
    pub start: Start,
    pub peg_names: PegNaming,
    pub code: Dialect,
    pub layout: Layout,
    pub top: Top,
    pub theme: Background,
    pub letters: Switch,
    pub ascii: Switch,
    /// The forty speed keys row by row, in place of the layout's.
    pub speed_keys: Option<Vec<char>>,
    pub custom_colours: Vec<(&'static str, palette::Rgb)>,
    pub bindings: Vec<KeyBinding>,
}

/// The user's own keys for an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyBinding {
    /// The action's name.
    pub action: &'static str,
    pub keys: Vec<Key>,
    /// Where the config file says so.
    pub line: Option<usize>,
}

/// Why the config file, or one setting in it, cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConfigError {
    pub line: Option<usize>,
    /// The setting whose value is wrong, which the settings screen can mend.
    pub field: Option<Field>,
    pub kind: ConfigErrorKind,
}

impl ConfigError {
    pub fn new(line: Option<usize>, kind: ConfigErrorKind) -> ConfigError {
        ConfigError { line, field: None, kind }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ConfigErrorKind {
    Unknown(String),
    NotOneOf(String, &'static [&'static str]),
    Key(String),
    BoundTwice(Key),
    Colour,
    SpeedRows,
    Version,
    TooLarge,
    /// In the words of the parser or the system.
    Other(String),
}

/// What `auto` means on this machine.
#[derive(Clone, Debug, PartialEq)]
pub struct Environment {
    pub zone: jiff::tz::TimeZone,
    pub lang: Language,
    pub color: ColorDepth,
    pub theme: Background,
    /// `Text` until the terminal has said that it can do more.
    pub graphics: Graphics,
    /// A cell's size in pixels, where the terminal says.
    pub cell: Option<glam::UVec2>,
    /// The terminal says that it can report when a key is let go. Some that say so cannot.
    pub claims_releases: bool,
}

impl Environment {
    pub fn cell_size(&self) -> glam::UVec2 {
        self.cell.unwrap_or(glam::UVec2::new(10, 20))
    }
}

impl Settings {
    pub fn background(&self, detected: &Environment) -> Background {
        if self.theme == Background::Auto { detected.theme } else { self.theme }
    }

    /// Never `Auto`.
    pub fn graphics(&self, detected: &Environment) -> Graphics {
        let depth = self.color_depth(detected);
        let wants_plain = depth == ColorDepth::Ansi || self.ascii.is_on();
        match self.graphics {
            _ if depth == ColorDepth::Never => Graphics::Text,
            Graphics::Auto if wants_plain || detected.cell.is_none() => Graphics::Text,
            Graphics::Auto => detected.graphics,
            chosen @ (Graphics::Kitty | Graphics::Sixel | Graphics::Iterm | Graphics::Text) => {
                chosen
            }
        }
    }

    pub fn colours(&self) -> ColourScheme {
        ColourScheme { scheme: self.scheme, top: self.top }
    }

    pub fn language(&self, detected: &Environment) -> Language {
        if self.lang == Language::Auto { detected.lang } else { self.lang }
    }

    pub fn color_depth(&self, detected: &Environment) -> ColorDepth {
        if self.color == ColorDepth::Auto { detected.color } else { self.color }
    }
}
