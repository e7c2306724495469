//! The names of the settings, as they are shown on screen.

use super::{Phrase, Text};
use crate::settings::{Field, KeyMode};

impl Text {
    pub fn setting(&self, field: Field) -> String {
        self.phrase(match field {
            Field::Keys => Phrase::SettingKeys,
            Field::Layout => Phrase::SettingLayout,
            Field::Panel => Phrase::SettingPanel,
            Field::Disks => Phrase::SettingDisks,
            Field::Speed => Phrase::SettingSpeed,
            Field::Loop => Phrase::SettingLoop,
            Field::View => Phrase::SettingView,
            Field::Camera => Phrase::SettingCamera,
            Field::HiddenFaces => Phrase::SettingHiddenFaces,
            Field::Labels => Phrase::SettingLabels,
            Field::Graphics => Phrase::SettingGraphics,
            Field::Mouse => Phrase::SettingMouse,
            Field::Animation => Phrase::SettingAnimation,
            Field::Inspection => Phrase::SettingInspection,
            Field::InspectionCount => Phrase::SettingInspectionCount,
            Field::BlindInspection => Phrase::SettingBlindInspection,
            Field::Hold => Phrase::SettingHold,
            Field::RunningTime => Phrase::SettingRunningTime,
            Field::Picture => Phrase::SettingPicture,
            Field::ScrambleSize => Phrase::SettingScrambleSize,
            Field::Averages => Phrase::SettingAverages,
            Field::Focus => Phrase::SettingFocus,
            Field::Start => Phrase::SettingStart,
            Field::PegNames => Phrase::SettingPegNames,
            Field::Code => Phrase::SettingCode,
            Field::Lang => Phrase::SettingLang,
            Field::Scheme => Phrase::SettingScheme,
            Field::Top => Phrase::SettingTop,
            Field::Theme => Phrase::SettingTheme,
            Field::Color => Phrase::SettingColor,
            Field::Letters => Phrase::SettingLetters,
            Field::Ascii => Phrase::SettingAscii,
            Field::Buffers => Phrase::SettingBuffers,
            Field::MemoLetters => Phrase::SettingMemoLetters,
            Field::MemoHold => Phrase::SettingMemoHold,
        })
    }

    pub fn key_mode(&self, mode: KeyMode) -> String {
        self.phrase(match mode {
            KeyMode::Typed => Phrase::KeysTyped,
            KeyMode::Letters => Phrase::KeysLetters,
            KeyMode::Speed => Phrase::KeysSpeed,
        })
    }

    pub fn about_key_mode(&self, mode: KeyMode) -> String {
        self.phrase(match mode {
            KeyMode::Typed => Phrase::KeysTypedAbout,
            KeyMode::Letters => Phrase::KeysLettersAbout,
            KeyMode::Speed => Phrase::KeysSpeedAbout,
        })
    }
}
