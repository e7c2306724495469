//! The types of the settings' values: any [`Choice`], and the two numbers that the Hanoi tab opens with.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::Choice;

/// A value as it is written in the config file.
pub type ValueText = Cow<'static, str>;

pub trait SettingValue: Sized {
    /// The values that the settings screen offers. A number may be one that is not listed.
    const LISTED: &'static [&'static str];

    fn parse(text: &str) -> Option<Self>;

    fn to_text(&self) -> ValueText;
}

impl<T: Choice> SettingValue for T {
    const LISTED: &'static [&'static str] = T::NAMES;

    fn parse(text: &str) -> Option<T> {
        T::from_name(text)
    }

    fn to_text(&self) -> ValueText {
        self.name().into()
    }
}

/// The sizes of tower that the app shows.
pub const PLAYABLE_DISKS: RangeInclusive<u16> = 1..=100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningDisks(pub u16);

impl Default for OpeningDisks {
    fn default() -> OpeningDisks {
        OpeningDisks(5)
    }
}

impl SettingValue for OpeningDisks {
    const LISTED: &'static [&'static str] = &["3", "4", "5", "6", "7", "8", "10", "100"];

    fn parse(text: &str) -> Option<OpeningDisks> {
        text.parse().ok().filter(|disks| PLAYABLE_DISKS.contains(disks)).map(OpeningDisks)
    }

    fn to_text(&self) -> ValueText {
        self.0.to_string().into()
    }
}

/// Moves a second, from 0.01 up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpeningSpeed(pub f64);

impl Default for OpeningSpeed {
    fn default() -> OpeningSpeed {
        OpeningSpeed(1.0)
    }
}

impl SettingValue for OpeningSpeed {
    const LISTED: &'static [&'static str] = &["0.25", "0.5", "1", "2", "4", "8", "16"];

    fn parse(text: &str) -> Option<OpeningSpeed> {
        text.parse().ok().filter(|speed| (0.01..1e50).contains(speed)).map(OpeningSpeed)
    }

    fn to_text(&self) -> ValueText {
        self.0.to_string().into()
    }
}
