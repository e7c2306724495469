//! Smart cubes and mats in words. A device's name and a system's message are made printable here.

use super::{Text, format_bytes, printable, t};
use crate::device::mat::SAMPLE_RATES;
use crate::device::recording::MAX_FILE_BYTES;
use crate::device::{DeviceError, DeviceKind, DeviceSource, Loss, RecordingError};

impl Text {
    /// What is said while a device is looked for. A recording needs no looking for.
    pub fn device_search(&self, source: &DeviceSource) -> Option<String> {
        Some(match source.kind()? {
            DeviceKind::Cube => t!(self, SmartSearching),
            DeviceKind::Mat => t!(self, MatSearching),
        })
    }

    pub fn lost_turns(&self, loss: &Loss) -> String {
        loss.count.map_or_else(|| t!(self, SmartLostSome), |count| t!(self, SmartLost, count))
    }

    /// `command` is the one that was used to connect, for an example.
    pub fn device_error(&self, error: &DeviceError, command: &str) -> String {
        let system = std::env::consts::OS;
        match error {
            DeviceError::NoBluetooth => t!(self, BluetoothMissing, system),
            DeviceError::BluetoothOff => t!(self, BluetoothOff, system),
            DeviceError::BluetoothDenied => t!(self, BluetoothDenied, system),
            DeviceError::Bluetooth(reason) => t!(self, BluetoothFailed, reason = printable(reason)),
            DeviceError::NoCube(None) => t!(self, SmartNotFound),
            DeviceError::NoCube(Some(name)) => t!(self, SmartNameNotFound, name = printable(name)),
            DeviceError::CannotConnect(name, reason) => {
                t!(self, SmartCannotConnect, name = printable(name), reason = printable(reason))
            }
            DeviceError::UnknownProtocol(name) => {
                t!(self, SmartUnknownProtocol, name = printable(name))
            }
            DeviceError::WrongKey(name) => t!(self, SmartWrongKey, name = printable(name), command),
            DeviceError::NoAnswer(name) => t!(self, SmartNoAnswer, name = printable(name)),
            DeviceError::NoRecorder => t!(self, SoundNoRecorder),
            DeviceError::NoSoundInput(reason) => {
                t!(self, SoundNoInput, reason = printable(reason), system)
            }
            DeviceError::SerialDenied(port) => {
                t!(self, SerialDenied, port = printable(port), system)
            }
            DeviceError::Serial(port, reason) => {
                t!(self, SerialFailed, port = printable(port), reason = printable(reason))
            }
            DeviceError::Recording(file, error) => {
                format!("{}: {}", printable(file), self.recording_error(error))
            }
        }
    }

    fn recording_error(&self, error: &RecordingError) -> String {
        match error {
            RecordingError::Unreadable(reason) => printable(reason),
            RecordingError::TooLarge => {
                t!(self, RecordingTooLarge, limit = format_bytes(MAX_FILE_BYTES))
            }
            RecordingError::Malformed(reason) => {
                t!(self, RecordingMalformed, reason = printable(reason))
            }
            RecordingError::UnknownProtocol(id) => {
                t!(self, RecordingUnknownProtocol, id = printable(id))
            }
            &RecordingError::BadEntry(number) => t!(self, RecordingBadEntry, number),
            &RecordingError::SampleRate(rate) => {
                t!(
                    self,
                    RecordingSampleRate,
                    rate,
                    least = *SAMPLE_RATES.start(),
                    most = *SAMPLE_RATES.end()
                )
            }
            RecordingError::WrongKey => t!(self, RecordingWrongKey),
            RecordingError::NoSignal => t!(self, RecordingNoSignal),
        }
    }
}
