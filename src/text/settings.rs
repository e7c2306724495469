//! What the settings are called on screen.

use super::{Phrase, Text, t};
use crate::hanoi::code::PegNames;
use crate::hanoi::{Disk, Move, Peg};
use crate::settings::{Field, KeyMode};

impl Text {
    /// As a sentence has it. Korean counts a peg that has a number.
    pub fn peg(&self, peg: Peg, names: &PegNames) -> String {
        let name = names.of(peg);
        if name.starts_with(|first: char| first.is_ascii_digit()) {
            return t!(self, PegNumber, number = name);
        }
        name.into()
    }

    /// "Disk 2 goes from peg A to peg C."
    pub fn disk_moves(&self, made: Move, names: &PegNames) -> String {
        let [from, to] = [made.from, made.to].map(|peg| self.peg(peg, names));
        t!(self, DiskMoves, disk = made.disk.number(), from = from, to = to)
    }

    /// "disk 2", or "disks 1–3".
    pub fn disks(&self, smallest: Disk, largest: Disk) -> String {
        if smallest == largest {
            t!(self, Disk, disk = largest.number())
        } else {
            t!(self, DiskRange, first = smallest.number(), last = largest.number())
        }
    }

    pub fn setting(&self, field: Field) -> String {
        self.phrase(match field {
            Field::Keys => Phrase::SettingKeys,
            Field::Layout => Phrase::SettingLayout,
            Field::View => Phrase::SettingView,
            Field::Camera => Phrase::SettingCamera,
            Field::HiddenFaces => Phrase::SettingHiddenFaces,
            Field::Labels => Phrase::SettingLabels,
            Field::Graphics => Phrase::SettingGraphics,
            Field::Mouse => Phrase::SettingMouse,
            Field::Animation => Phrase::SettingAnimation,
            Field::Inspection => Phrase::SettingInspection,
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
