//! The report on the terminal: what it answered about colours, pixels and key releases, and what the app will use.

use itertools::Itertools;

use super::Finding;
use crate::cli::console::Console;
use crate::settings::{Background, Choice, ColorDepth, Environment, Graphics, Settings};
use crate::term::{self, Capabilities};
use crate::text::{Phrase, Text, t};

/// The size for which the screens are laid out, in columns and rows.
const USUAL_SIZE: (u16, u16) = (80, 24);

pub fn findings(console: &Console) -> Vec<Finding> {
    let text = &*console.text;
    let Some(answers) = term::probe(&console.detected) else {
        let none = Finding::new(Phrase::DoctorName, t!(text, DoctorNone));
        return vec![none.with_advice(Some(t!(text, DoctorNoTerminal)))];
    };
    let detected = answers.apply_to(&console.detected);
    let report = Report { answers, detected, settings: &console.settings, text };
    vec![report.name(), report.size(), report.colours(), report.pixels(), report.key_releases()]
}

struct Report<'a> {
    answers: Capabilities,
    detected: Environment,
    settings: &'a Settings,
    text: &'a Text,
}

impl Report<'_> {
    fn finding(&self, label: Phrase, value: String, advice: Option<Phrase>) -> Finding {
        Finding::new(label, value).with_advice(advice.map(|advice| self.text.phrase(advice)))
    }

    fn name(&self) -> Finding {
        let text = self.text;
        let (value, advice) = match &self.answers.name {
            Some(name) => (name.clone(), None),
            None if self.answers.has_answered => (t!(text, DoctorNoName), None),
            None if term::supports_queries() => {
                (t!(text, DoctorNoAnswer), Some(Phrase::DoctorNoAnswerAdvice))
            }
            None => (t!(text, DoctorNotAsked), None),
        };
        self.finding(Phrase::DoctorName, value, advice)
    }

    fn size(&self) -> Finding {
        let (columns, rows) = term::size().unwrap_or_default();
        let is_small = columns < USUAL_SIZE.0 || rows < USUAL_SIZE.1;
        let advice = is_small.then_some(Phrase::DoctorSizeAdvice);
        self.finding(Phrase::DoctorSize, format!("{columns}x{rows}"), advice)
    }

    fn colours(&self) -> Finding {
        let text = self.text;
        let depth = self.settings.color_depth(&self.detected);
        let background = self
            .answers
            .background
            .map_or_else(|| t!(text, DoctorUnknown), |colour| colour.to_string());
        let value = t!(text, DoctorColoursValue, depth = depth.name(), background);
        let depth_advice = match depth {
            ColorDepth::True | ColorDepth::Auto => None,
            _ if self.settings.color != ColorDepth::Auto => Some(Phrase::DoctorColourSettingAdvice),
            ColorDepth::Never => Some(Phrase::DoctorNoColorAdvice),
            ColorDepth::Indexed | ColorDepth::Ansi => Some(Phrase::DoctorColoursAdvice),
        };
        let background_advice = (self.answers.background.is_none()
            && self.settings.theme == Background::Auto)
            .then_some(Phrase::DoctorBackgroundAdvice);
        let advice = depth_advice
            .into_iter()
            .chain(background_advice)
            .map(|advice| text.phrase(advice))
            .join(" ");
        Finding::new(Phrase::DoctorColours, value)
            .with_advice(Some(advice).filter(|advice| !advice.is_empty()))
    }

    fn pixels(&self) -> Finding {
        let Report { answers, detected, settings, text } = self;
        let offered =
            [(answers.has_kitty_graphics, Graphics::Kitty), (answers.has_sixel, Graphics::Sixel)];
        let offered = offered
            .iter()
            .filter(|(is_offered, _)| *is_offered)
            .map(|(_, way)| way.name())
            .join(", ");
        let offers_none = offered.is_empty();
        let offered = if offers_none { t!(text, DoctorNone) } else { offered };
        let cell = detected
            .cell
            .map_or_else(|| t!(text, DoctorUnknown), |cell| format!("{}x{}", cell.x, cell.y));
        let used = settings.graphics(detected);
        let advice = if used != Graphics::Text {
            None
        } else if settings.graphics == Graphics::Text {
            Some(Phrase::DoctorPixelsSettingAdvice)
        } else if term::is_multiplexed() {
            Some(Phrase::DoctorPixelsMultiplexerAdvice)
        } else if cfg!(windows) {
            Some(Phrase::DoctorPixelsWindowsAdvice)
        } else if offers_none {
            Some(Phrase::DoctorPixelsAdvice)
        } else {
            Some(Phrase::DoctorPixelsUnusedAdvice)
        };
        self.finding(
            Phrase::DoctorPixels,
            t!(text, DoctorPixelsValue, used = used.name(), offered, cell),
            advice,
        )
    }

    fn key_releases(&self) -> Finding {
        let (value, advice) = match self.detected.claims_key_releases {
            true if cfg!(windows) => {
                (Phrase::DoctorReleasesConsole, Some(Phrase::DoctorReleasesWindowsAdvice))
            }
            true => (Phrase::DoctorReleasesReported, None),
            false if term::is_multiplexed() => {
                (Phrase::DoctorReleasesMissing, Some(Phrase::DoctorReleasesMultiplexerAdvice))
            }
            false => (Phrase::DoctorReleasesMissing, Some(Phrase::DoctorReleasesAdvice)),
        };
        self.finding(Phrase::DoctorReleases, self.text.phrase(value), advice)
    }
}
