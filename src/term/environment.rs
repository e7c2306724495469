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
    io::stdout().is_terminal() && !is_dumb()
}

pub fn is_dumb() -> bool {
    env_var("TERM") == "dumb"
}

pub fn detect() -> Environment {
    let is_korean =
        locale().is_some_and(|locale| locale.split(['-', '_', '.']).next() == Some("ko"));
    // The last field of `COLORFGBG` is the background colour, where 7 and 15 are white.
    let is_light = matches!(env_var("COLORFGBG").rsplit(';').next(), Some("7" | "15"));
    Environment {
        claims_key_releases: cfg!(windows),
        theme: if is_light { Background::Light } else { Background::Dark },
        time_zone: jiff::tz::TimeZone::system(),
        lang: if is_korean { Language::Korean } else { Language::English },
        color: color_depth(),
        graphics: Graphics::Text,
        cell: None,
    }
}

/// On macOS and Windows, `sys_locale` gives the system's language and ignores the variables, which a user may have set.
fn locale() -> Option<String> {
    let from_variables = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].map(env_var);
    let mut first_choices = from_variables.iter().filter_map(|list| list.split(':').next());
    first_choices
        .find(|locale| !locale.is_empty())
        .map(String::from)
        .or_else(sys_locale::get_locale)
}

/// Old terminals and the Linux console print queries that they do not know, or worse. The Windows console delivers a
/// reply as keys.
pub fn supports_queries() -> bool {
    cfg!(unix) && !is_basic(&env_var("TERM"))
}

/// Whether the app runs in tmux, screen or Zellij, which make up a cell size and do not pass images on.
pub fn is_multiplexed() -> bool {
    let term = env_var("TERM");
    ["screen", "tmux"].iter().any(|name| term.starts_with(name))
        || ["TMUX", "STY", "ZELLIJ"].iter().any(|name| !env_var(name).is_empty())
}

/// A cell's size in pixels, if the operating system knows it. Under WSL, and in most containers, it does not.
pub fn cell_size() -> Option<PixelSize> {
    let window = crossterm::terminal::window_size().ok().filter(|_| !is_multiplexed())?;
    let width = window.width.checked_div(window.columns)?;
    let height = window.height.checked_div(window.rows)?;
    Some(PixelSize::new(width.into(), height.into())).filter(|&cell| is_credible_cell(cell))
}

pub fn is_credible_cell(cell: PixelSize) -> bool {
    (3..=100).contains(&cell.x) && (cell.x..=4 * cell.x).contains(&cell.y)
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
    } else if (cfg!(windows) || !env_var("WT_SESSION").is_empty()) && !is_multiplexed() {
        // The Windows console and Windows Terminal, also under WSL, have true colour but do not set `COLORTERM`.
        ColorDepth::True
    } else {
        ColorDepth::Indexed
    }
}
