//! Detects the terminal's properties and the user's locale, without sending the terminal any queries.

use std::io::{self, IsTerminal};

use crate::picture::PixelSize;
use crate::settings::{Background, ColorDepth, Environment, Graphics, Language};

fn env_var(name: &str) -> String {
    std::env::var(name).unwrap_or_default()
}

pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && has_terminal()
}

/// Whether standard output is a terminal. That is enough for the app when standard input was used for something else.
pub fn has_terminal() -> bool {
    io::stdout().is_terminal() && env_var("TERM") != "dumb"
}

pub fn detect() -> Environment {
    let is_korean = sys_locale::get_locale()
        .is_some_and(|locale| locale.split(['-', '_']).next() == Some("ko"));
    // The last field of `COLORFGBG` is the background colour, where 7 and 15 are white.
    let is_light = matches!(env_var("COLORFGBG").rsplit(';').next(), Some("7" | "15"));
    Environment {
        claims_key_releases: false,
        theme: if is_light { Background::Light } else { Background::Dark },
        time_zone: jiff::tz::TimeZone::system(),
        lang: if is_korean { Language::Korean } else { Language::English },
        color: color_depth(),
        graphics: Graphics::Text,
        cell: None,
    }
}

/// Old terminals and the Linux console print queries that they do not know, or worse.
pub fn supports_queries() -> bool {
    cfg!(unix) && !is_basic(&env_var("TERM"))
}

/// The terminal's name according to environment variables, in lower case. Empty if it is unknown.
pub fn terminal_name() -> String {
    let konsole = std::env::var_os("KONSOLE_VERSION").map(|_| "konsole".to_owned());
    let named =
        ["TERM_PROGRAM", "LC_TERMINAL"].map(env_var).into_iter().find(|value| !value.is_empty());
    named.or(konsole).unwrap_or_default().to_ascii_lowercase()
}

/// A cell's size in pixels, if known. `None` in a multiplexer, which makes up a size and does not pass images on.
pub fn cell_size() -> Option<PixelSize> {
    let term = env_var("TERM");
    let is_multiplexed = ["screen", "tmux"].iter().any(|name| term.starts_with(name))
        || ["TMUX", "STY", "ZELLIJ"].iter().any(|name| !env_var(name).is_empty());
    let window = crossterm::terminal::window_size().ok().filter(|_| !is_multiplexed)?;
    let width = window.width.checked_div(window.columns)?;
    let height = window.height.checked_div(window.rows)?;
    let is_credible = (3..=100).contains(&width) && (width..=4 * width).contains(&height);
    is_credible.then_some(PixelSize::new(width.into(), height.into()))
}

fn is_basic(term: &str) -> bool {
    matches!(term, "linux" | "ansi") || term.starts_with("vt") && !term.starts_with("vte")
}

fn color_depth() -> ColorDepth {
    let term = env_var("TERM");
    if !env_var("NO_COLOR").is_empty() {
        ColorDepth::Never
    } else if matches!(env_var("COLORTERM").as_str(), "truecolor" | "24bit") {
        ColorDepth::True
    } else if is_basic(&term) || term.ends_with("-16color") {
        ColorDepth::Ansi
    } else {
        ColorDepth::Indexed
    }
}
