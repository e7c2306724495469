//! Asks the terminal once what it can do, and never waits for it to say.

use super::environment;
use crate::settings::palette::Rgb;
use crate::settings::{Detected, Graphics};

/// Every terminal that answers anything answers this, and in order, so it also marks how far one has read.
pub const ATTRIBUTES: &str = "\x1b[c";
const BACKGROUND: &str = "\x1b]11;?\x1b\\";
const KITTY_GRAPHICS: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
const NAME: &str = "\x1b[>0q";
const SIXEL_REGISTERS: &str = "\x1b[?1;1;0S";
const KEYBOARD: &str = "\x1b[?u";
const PIXEL_MOUSE: &str = "\x1b[?1016$p";

/// Their other protocols are faulty.
const BEST_WITH_ITERM: [&str; 3] = ["iterm", "wezterm", "rio"];
/// They claim a protocol, and then do not clear its pictures.
const BEST_WITH_TEXT: [&str; 3] = ["konsole", "contour", "warp"];
/// Others may count in points rather than pixels.
const TRUE_TO_THE_PIXEL: [&str; 2] = ["kitty", "xterm("];
/// With fewer, block characters look better.
const FEWEST_REGISTERS: usize = 64;

#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix terminals are asked"))]
pub enum Answer {
    KittyGraphics,
    Background(Rgb),
    /// In lower case.
    Name(String),
    Registers(usize),
    PixelMouse,
    /// It has the kitty keyboard protocol.
    Keyboard,
    Attributes {
        has_sixel: bool,
    },
}

/// What has been answered so far.
#[derive(Debug, Default)]
pub struct Abilities {
    name: Option<String>,
    has_kitty_graphics: bool,
    has_sixel: bool,
    has_pixel_mouse: bool,
    claims_releases: bool,
    registers: Option<usize>,
    pub background: Option<Rgb>,
}

/// To be sent before the screen is cleared, since a terminal may print what it does not know.
pub fn questions(detected: &Detected) -> String {
    if !environment::takes_questions() {
        return String::new();
    }
    let mut questions = String::new();
    if detected.cell.is_some() {
        questions.extend([KITTY_GRAPHICS, NAME, SIXEL_REGISTERS, PIXEL_MOUSE]);
    }
    questions + KEYBOARD + BACKGROUND + ATTRIBUTES
}

impl Abilities {
    pub fn hear(&mut self, answer: Answer) {
        match answer {
            Answer::KittyGraphics => self.has_kitty_graphics = true,
            Answer::Background(colour) => self.background = Some(colour),
            Answer::Name(name) => self.name = Some(name),
            Answer::Registers(count) => self.registers = Some(count),
            Answer::Keyboard => self.claims_releases = true,
            Answer::PixelMouse => self.has_pixel_mouse = true,
            Answer::Attributes { has_sixel } => self.has_sixel = has_sixel,
        }
    }

    /// Sixel's colours.
    pub fn registers(&self) -> usize {
        self.registers.unwrap_or(256)
    }

    pub fn has_pixel_mouse(&self) -> bool {
        self.has_pixel_mouse && self.is_one_of(&TRUE_TO_THE_PIXEL)
    }

    /// `known` with the answers, and the window as it is now.
    pub fn applied_to(&self, known: &Detected) -> Detected {
        Detected {
            theme: self.background.map_or(known.theme, Rgb::as_background),
            graphics: self.best_graphics(),
            cell: environment::cell(),
            claims_releases: self.claims_releases,
            ..known.clone()
        }
    }

    fn best_graphics(&self) -> Graphics {
        if self.is_one_of(&BEST_WITH_TEXT) {
            Graphics::Text
        } else if self.is_one_of(&BEST_WITH_ITERM) {
            Graphics::Iterm
        } else if self.has_kitty_graphics {
            Graphics::Kitty
        } else if self.has_sixel && self.registers() >= FEWEST_REGISTERS {
            Graphics::Sixel
        } else {
            Graphics::Text
        }
    }

    /// The terminal's own word counts first, since variables are inherited by terminals started from it.
    fn is_one_of(&self, names: &[&str]) -> bool {
        let own = self.name.clone().unwrap_or_else(environment::terminal_name);
        names.iter().any(|name| own.starts_with(name))
    }
}
