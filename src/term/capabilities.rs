//! Queries the terminal's capabilities once, at startup, and collects the replies. The app never waits for them.

use super::environment;
use crate::picture::PixelSize;
use crate::settings::palette::Rgb;
use crate::settings::{Environment, Graphics};

/// Primary device attributes (DA1). Any terminal that replies at all replies to this, and replies come in order, so
/// this reply also shows that the terminal has read everything before the query.
pub const QUERY_ATTRIBUTES: &str = "\x1b[c";
const QUERY_BACKGROUND: &str = "\x1b]11;?\x1b\\";
pub const QUERY_CELL_SIZE: &str = "\x1b[16t";
pub const QUERY_KITTY_GRAPHICS: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
const QUERY_NAME: &str = "\x1b[>0q";
const QUERY_REGISTERS: &str = "\x1b[?1;1;0S";
const QUERY_KEYBOARD: &str = "\x1b[?u";
const QUERY_PIXEL_MOUSE: &str = "\x1b[?1016$p";

/// These terminals' other image protocols are buggy.
const BEST_WITH_ITERM: [&str; 2] = ["wezterm", "rio"];
/// iTerm2 asks the user's permission for images in its own protocol, so that is used only if it lacks kitty's.
const ITERM: [&str; 1] = ["iterm"];
/// These terminals claim an image protocol, but do not clear old images.
const BEST_WITH_TEXT: [&str; 3] = ["konsole", "contour", "warp"];
/// Terminals whose pixel mouse reports are trusted. Others may count in points rather than pixels.
const EXACT_PIXEL_MOUSE: [&str; 2] = ["kitty", "xterm("];
/// With fewer sixel colour registers than this, block characters look better.
const MIN_REGISTERS: usize = 64;

#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix terminals are asked"))]
pub enum Reply {
    KittyGraphics,
    Background(Rgb),
    /// The terminal's name and version.
    Name(String),
    CellSize(PixelSize),
    /// The number of sixel colour registers.
    Registers(usize),
    PixelMouse,
    KittyKeyboard,
    Attributes {
        has_sixel: bool,
    },
}

/// The terminal's capabilities, according to the replies so far.
#[derive(Debug, Default)]
pub struct Capabilities {
    /// Whether the reply that comes last has arrived.
    pub has_answered: bool,
    pub name: Option<String>,
    pub has_kitty_graphics: bool,
    pub has_sixel: bool,
    /// The cell size that the terminal reported. It is asked only if the operating system does not know.
    pub cell: Option<PixelSize>,
    has_pixel_mouse: bool,
    has_kitty_keyboard: bool,
    registers: Option<usize>,
    pub background: Option<Rgb>,
}

/// Send these before the screen is cleared, since a terminal may print part of a query that it does not know, as
/// Terminal.app does.
pub fn queries(detected: &Environment) -> String {
    if !environment::supports_queries() {
        return String::new();
    }
    let mut queries = String::new();
    if !environment::is_multiplexed() {
        // Simple terminals mistake kitty's query for text, so it waits until the terminal is known to have pixels.
        let first = if detected.cell.is_some() { QUERY_KITTY_GRAPHICS } else { QUERY_CELL_SIZE };
        queries.extend([first, QUERY_REGISTERS, QUERY_PIXEL_MOUSE]);
    }
    queries + QUERY_NAME + QUERY_KEYBOARD + QUERY_BACKGROUND + QUERY_ATTRIBUTES
}

impl Capabilities {
    pub fn record(&mut self, reply: Reply) {
        match reply {
            Reply::KittyGraphics => self.has_kitty_graphics = true,
            Reply::Background(colour) => self.background = Some(colour),
            Reply::Name(name) => self.name = Some(name),
            Reply::CellSize(cell) => {
                self.cell = Some(cell).filter(|&cell| environment::is_credible_cell(cell));
            }
            Reply::Registers(count) => self.registers = Some(count),
            Reply::KittyKeyboard => self.has_kitty_keyboard = true,
            Reply::PixelMouse => self.has_pixel_mouse = true,
            Reply::Attributes { has_sixel } => {
                (self.has_answered, self.has_sixel) = (true, has_sixel)
            }
        }
    }

    /// The number of colours that a sixel image may use.
    pub fn registers(&self) -> usize {
        self.registers.unwrap_or(256)
    }

    pub fn has_pixel_mouse(&self) -> bool {
        self.has_pixel_mouse && self.is_one_of(&EXACT_PIXEL_MOUSE)
    }

    /// Returns `detected`, updated with the replies and the current cell size.
    pub fn apply_to(&self, detected: &Environment) -> Environment {
        Environment {
            theme: self.background.map_or(detected.theme, Rgb::as_background),
            graphics: self.best_graphics(),
            cell: environment::cell_size().or(self.cell),
            claims_key_releases: detected.claims_key_releases || self.has_kitty_keyboard,
            ..detected.clone()
        }
    }

    fn best_graphics(&self) -> Graphics {
        if self.is_one_of(&BEST_WITH_TEXT) {
            Graphics::Text
        } else if self.is_one_of(&BEST_WITH_ITERM) {
            Graphics::Iterm
        } else if self.has_kitty_graphics {
            Graphics::Kitty
        } else if self.is_one_of(&ITERM) {
            Graphics::Iterm
        } else if self.has_sixel && self.registers() >= MIN_REGISTERS {
            Graphics::Sixel
        } else {
            Graphics::Text
        }
    }

    /// Only the terminal's own reply counts. Variables such as `TERM_PROGRAM` may be inherited from another terminal.
    fn is_one_of(&self, names: &[&str]) -> bool {
        let actual = self.name.as_deref().unwrap_or_default().to_ascii_lowercase();
        names.iter().any(|name| actual.starts_with(name))
    }
}
