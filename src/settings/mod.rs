//! The user's settings, the colours and the keys, as plain data. `store::config` loads and saves them.

mod choices;
mod fields;
mod key;
mod memo;
pub mod palette;
mod timer;
mod values;

pub use choices::{
    Animation, Background, CameraPreset, Chart, Choice, ColorDepth, Dialect, Graphics, HanoiPanel,
    KeyMode, KeyboardLayout, Language, MouseCapture, PegNaming, Scheme, SolveOrder, StartTab,
    Switch, TimeEntry, TopColour, View,
};
pub use fields::Field;
pub use key::Key;
pub use memo::{Buffers, MEMO_LETTER_COUNT, MemoHold, MemoLetters};
pub use palette::{ColourScheme, StickerColour};
pub use timer::{
    HoldTime, InspectionCount, RunningTime, ScramblePicture, ScrambleSize, ShownAverages,
};
pub use values::{OpeningDisks, OpeningSpeed, PLAYABLE_DISKS, SettingValue, ValueText};

/// The settings in force. docs/settings.md describes each one.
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
    pub inspection_count: InspectionCount,
    pub blind_inspection: Switch,
    pub hold: HoldTime,
    pub running_time: RunningTime,
    pub picture: ScramblePicture,
    pub scramble_size: ScrambleSize,
    pub averages: ShownAverages,
    pub focus: Switch,
    pub start: StartTab,
    pub peg_names: PegNaming,
    pub code: Dialect,
    pub panel: HanoiPanel,
    pub disks: OpeningDisks,
    pub speed: OpeningSpeed,
    pub looping: Switch,
    pub layout: KeyboardLayout,
    pub top: TopColour,
    pub theme: Background,
    pub letters: Switch,
    pub ascii: Switch,
    pub buffers: Buffers,
    pub memo_letters: MemoLetters,
    pub memo_hold: MemoHold,
    /// The 40 keys of the config's `speed-rows`, row by row. They replace the keys of `layout`.
    pub speed_keys: Option<Vec<char>>,
    pub custom_colours: Vec<(&'static str, palette::Rgb)>,
    pub bindings: Vec<KeyBinding>,
}

/// The keys that `[bindings]` in the config gives to an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyBinding {
    /// The action's name.
    pub action: &'static str,
    pub keys: Vec<Key>,
    /// The line in the config file, for error messages.
    pub line: Option<usize>,
}

/// Why the config file, or one setting in it, cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConfigError {
    pub line: Option<usize>,
    /// The setting whose value is invalid. The settings screen opens on it, so that the user can correct it.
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
    UnknownName(String),
    NotOneOf(String, &'static [&'static str]),
    InvalidKey(String),
    BoundTwice(Key),
    InvalidColour,
    InvalidSpeedRows,
    /// The two colours of the memo hold are opposite in the colour scheme.
    ImpossibleMemoHold,
    UnsupportedVersion,
    TooLarge,
    /// A message from the TOML parser or the operating system.
    Other(String),
}

/// What has been detected about the machine and the terminal. Settings that are `auto` take their values from here.
#[derive(Clone, Debug, PartialEq)]
pub struct Environment {
    pub time_zone: jiff::tz::TimeZone,
    pub lang: Language,
    pub color: ColorDepth,
    pub theme: Background,
    /// `Text` until the terminal reports a graphics protocol.
    pub graphics: Graphics,
    /// A cell's size in pixels, if the terminal reports it.
    pub cell: Option<glam::UVec2>,
    /// Whether the terminal claims to report key releases. Some terminals claim to but do not.
    pub claims_key_releases: bool,
}

impl Environment {
    /// A cell's size in pixels, or a typical size if it is unknown.
    pub fn cell_size(&self) -> glam::UVec2 {
        self.cell.unwrap_or(glam::UVec2::new(10, 20))
    }
}

impl Settings {
    pub fn background(&self, detected: &Environment) -> Background {
        if self.theme == Background::Auto { detected.theme } else { self.theme }
    }

    /// The graphics protocol to use, which is never `Auto`.
    pub fn graphics(&self, detected: &Environment) -> Graphics {
        let depth = self.color_depth(detected);
        let wants_plain = depth == ColorDepth::Ansi || self.ascii.is_on();
        match self.graphics {
            _ if depth == ColorDepth::Never => Graphics::Text,
            Graphics::Auto if wants_plain || detected.cell.is_none() => Graphics::Text,
            Graphics::Auto => detected.graphics,
            chosen => chosen,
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
