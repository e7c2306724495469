//! The types of the timer's settings.

use std::time::Duration;

use itertools::Itertools;
use strum::{VariantArray, VariantNames};

use super::{SettingValue, ValueText};
use crate::timing::{AO12, SINGLE, WINDOWS, Window};

/// What the clock shows while it runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum RunningTime {
    #[default]
    Tenths,
    Seconds,
    Hidden,
}

/// The direction in which the seconds of inspection are counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum InspectionCount {
    #[default]
    Down,
    Up,
}

/// Whether the Timer tab shows the scrambled puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum ScramblePicture {
    #[default]
    On,
    Off,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum ScrambleSize {
    #[default]
    Auto,
    Small,
    Large,
}

/// How long Space must be held before letting go starts the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HoldTime(pub Duration);

impl HoldTime {
    pub const MAX_MILLIS: u64 = 2000;
}

impl Default for HoldTime {
    fn default() -> HoldTime {
        HoldTime(Duration::from_millis(300))
    }
}

impl SettingValue for HoldTime {
    /// A Stackmat's own is 550 ms.
    const LISTED: &'static [&'static str] = &["0", "300", "550", "1000"];

    /// Parses milliseconds, or seconds if there is a decimal point.
    fn parse(text: &str) -> Option<HoldTime> {
        let number = text.trim_end_matches(['m', 's', ' ']);
        let is_seconds = number.contains('.') || text.ends_with('s') && !text.ends_with("ms");
        let millis = number.parse::<f64>().ok()? * if is_seconds { 1000.0 } else { 1.0 };
        let is_allowed = (0.0..=HoldTime::MAX_MILLIS as f64).contains(&millis);
        is_allowed.then(|| HoldTime(Duration::from_millis(millis.round() as u64)))
    }

    fn to_text(&self) -> ValueText {
        self.0.as_millis().to_string().into()
    }
}

/// The averages that the user has chosen to see, shortest first. Without any, each screen shows the usual ones that fit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ShownAverages(Vec<Window>);

impl ShownAverages {
    pub const MAX: usize = 6;

    pub fn is_auto(&self) -> bool {
        self.0.is_empty()
    }

    /// The single, and then the averages.
    pub fn windows(&self) -> Vec<Window> {
        if self.is_auto() { WINDOWS.into() } else { [&[SINGLE], &self.0[..]].concat() }
    }

    /// The averages that stand beside a solve. `ranked` is the one by which competitions rank the event.
    pub fn columns(&self, ranked: Window) -> Vec<Window> {
        if self.is_auto() { vec![ranked, AO12] } else { self.0.clone() }
    }
}

impl SettingValue for ShownAverages {
    const LISTED: &'static [&'static str] =
        &["auto", "ao5,ao12", "ao5,ao12,ao100", "mo3,ao5,ao12,ao50"];

    fn parse(text: &str) -> Option<ShownAverages> {
        if text.eq_ignore_ascii_case("auto") {
            return Some(ShownAverages::default());
        }
        let names = text.split([' ', ',']).filter(|name| !name.is_empty());
        let windows: Vec<Window> = names.map(Window::from_name).collect::<Option<_>>()?;
        let windows =
            windows.into_iter().filter(|window| *window != SINGLE).sorted().dedup().collect_vec();
        (1..=ShownAverages::MAX).contains(&windows.len()).then_some(ShownAverages(windows))
    }

    fn to_text(&self) -> ValueText {
        if self.is_auto() { "auto".into() } else { self.0.iter().join(",").into() }
    }
}
