//! [`Key`], and its names in the config and on screen.

use std::fmt;

/// A key press, the same on every terminal. Shift with a letter is the upper-case letter: Shift+R is `Char('R')`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Char(char),
    /// The letter is always in lower case.
    Ctrl(char),
    F(u8),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    ShiftLeft,
    ShiftRight,
    ShiftUp,
    ShiftDown,
    Home,
    End,
    PageUp,
    PageDown,
}

/// Each named key, with its name in the config and its label on screen.
const NAMED_KEYS: [(Key, &str, &str); 19] = [
    (Key::SPACE, "Space", "Space"),
    (Key::Enter, "Enter", "Enter"),
    (Key::Esc, "Esc", "Esc"),
    (Key::Tab, "Tab", "Tab"),
    (Key::BackTab, "Shift+Tab", "Shift+Tab"),
    (Key::Backspace, "Backspace", "Backspace"),
    (Key::Delete, "Delete", "Del"),
    (Key::Left, "Left", "←"),
    (Key::Right, "Right", "→"),
    (Key::Up, "Up", "↑"),
    (Key::Down, "Down", "↓"),
    (Key::ShiftLeft, "Shift+Left", "Shift+←"),
    (Key::ShiftRight, "Shift+Right", "Shift+→"),
    (Key::ShiftUp, "Shift+Up", "Shift+↑"),
    (Key::ShiftDown, "Shift+Down", "Shift+↓"),
    (Key::Home, "Home", "Home"),
    (Key::End, "End", "End"),
    (Key::PageUp, "PageUp", "PgUp"),
    (Key::PageDown, "PageDown", "PgDn"),
];

impl Key {
    pub const SPACE: Key = Key::Char(' ');

    /// Parses `r`, `Space`, `Ctrl+Z`, `F2`, `Shift+Left` and so on.
    pub fn parse(name: &str) -> Option<Key> {
        let single_char = |text: &str| text.parse::<char>().ok().filter(|key| !key.is_control());
        let lower = name.to_ascii_lowercase();
        let known = NAMED_KEYS.iter().find(|(_, written, _)| written.eq_ignore_ascii_case(name));
        let function = lower.strip_prefix('f').and_then(|number| number.parse().ok());
        (single_char(name).map(Key::Char))
            .or(known.map(|(key, ..)| *key))
            .or(lower.strip_prefix("ctrl+").and_then(single_char).map(Key::Ctrl))
            .or(function.filter(|number| (1..=12).contains(number)).map(Key::F))
    }

    /// Whether the key often never reaches the app. The function keys are media keys on many laptops. With Ctrl, VS Code
    /// keeps E, F, G, J, K, P and Q for itself, Windows terminals keep V, tmux keeps B, and screen keeps A.
    pub fn is_often_intercepted(self) -> bool {
        matches!(self, Key::F(_) | Key::Ctrl('a' | 'b' | 'e'..='g' | 'j' | 'k' | 'p' | 'q' | 'v'))
    }

    /// The character that this key would type. Some terminals send a paste as key presses, which this turns back into text.
    pub fn as_text(self) -> Option<char> {
        match self {
            Key::Char(character) => Some(character),
            Key::Enter => Some('\n'),
            Key::Tab => Some('\t'),
            _ => None,
        }
    }
}

#[cfg(feature = "test-support")]
impl Key {
    /// Finds a named key by its label on screen, such as `PgUp`.
    pub fn from_label(label: &str) -> Option<Key> {
        NAMED_KEYS.iter().find(|(.., shown)| *shown == label).map(|(key, ..)| *key)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, NAMED_KEYS.iter().find(|(key, ..)| key == self)) {
            (_, Some((.., shown))) => f.write_str(shown),
            (Key::Char(character), _) => write!(f, "{character}"),
            (Key::Ctrl(character), _) => write!(f, "Ctrl+{}", character.to_ascii_uppercase()),
            (Key::F(number), _) => write!(f, "F{number}"),
            (other, _) => write!(f, "{other:?}"),
        }
    }
}
