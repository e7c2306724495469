//! What the environment says of the terminal and its user.

use std::io::{self, IsTerminal};

use crate::settings::{Background, ColorDepth, Detected, Language};

fn variable(name: &str) -> String {
    std::env::var(name).unwrap_or_default()
}

pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal() && variable("TERM") != "dumb"
}

pub fn detect() -> Detected {
    let is_korean = sys_locale::get_locale()
        .is_some_and(|locale| locale.split(['-', '_']).next() == Some("ko"));
    // Its last field is the background, of which 7 and 15 are white.
    let is_light = matches!(variable("COLORFGBG").rsplit(';').next(), Some("7" | "15"));
    Detected {
        theme: if is_light { Background::Light } else { Background::Dark },
        zone: jiff::tz::TimeZone::system(),
        lang: if is_korean { Language::Korean } else { Language::English },
        color: color_depth(),
    }
}

fn color_depth() -> ColorDepth {
    let term = variable("TERM");
    if !variable("NO_COLOR").is_empty() {
        ColorDepth::Never
    } else if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit") {
        ColorDepth::True
    } else if matches!(term.as_str(), "linux" | "ansi")
        || term.starts_with("vt")
        || term.ends_with("-16color")
    {
        ColorDepth::Ansi
    } else {
        ColorDepth::Indexed
    }
}
