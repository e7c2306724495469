//! The device that the user asks for, by the name that `:connect`, `--device` and `devices` take.

use std::path::PathBuf;

use super::address::MacAddress;
use super::event::DeviceKind;

/// The name of a mat on the default sound input. Another input's name follows it after a colon.
pub const MAT: &str = "mat";
pub const MAX_NAME_CHARS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeviceSource {
    Bluetooth(CubeQuery),
    /// A mat on the sound input with this name, or on the default one.
    Sound(Option<String>),
    Serial(String),
    Recording(PathBuf),
}

/// With neither field, any cube will do, and the one that was used last is preferred.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CubeQuery {
    /// A part of the cube's name, in any case.
    pub name: Option<String>,
    /// The cube's address. Where the system hides addresses, this only gives the key.
    pub address: Option<MacAddress>,
}

impl DeviceSource {
    /// Goes by the text alone. `None` if it is too long.
    pub fn parse(text: &str) -> Option<DeviceSource> {
        let text = text.trim().trim_matches(['"', '\'']);
        let lower = text.to_ascii_lowercase();
        let is_com_port = |number: &str| number.parse::<u8>().is_ok();
        Some(if text.chars().count() > MAX_NAME_CHARS {
            return None;
        } else if [MAT, "stackmat", "sound"].contains(&lower.as_str()) {
            DeviceSource::Sound(None)
        } else if let Some(input) = text.strip_prefix(MAT).and_then(|rest| rest.strip_prefix(':')) {
            DeviceSource::Sound(Some(input.into()))
        } else if lower.ends_with(".json") || lower.ends_with(".wav") {
            DeviceSource::Recording(text.into())
        } else if text.starts_with("/dev/") || lower.strip_prefix("com").is_some_and(is_com_port) {
            DeviceSource::Serial(text.into())
        } else if text.contains(['/', '\\']) {
            DeviceSource::Recording(text.into())
        } else {
            let (before, last) = text.rsplit_once(' ').unwrap_or(("", text));
            let address = MacAddress::parse(last);
            let name = if address.is_some() { before.trim() } else { text };
            let is_any = name.is_empty() || name.eq_ignore_ascii_case("cube");
            DeviceSource::Bluetooth(CubeQuery { name: (!is_any).then(|| name.into()), address })
        })
    }

    /// `None` for a recording, which may be of either kind.
    pub fn kind(&self) -> Option<DeviceKind> {
        match self {
            DeviceSource::Bluetooth(_) => Some(DeviceKind::Cube),
            DeviceSource::Sound(_) | DeviceSource::Serial(_) => Some(DeviceKind::Mat),
            DeviceSource::Recording(_) => None,
        }
    }
}
