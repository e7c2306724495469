//! The sound input on Windows and macOS.

use std::fmt::Display;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::device::event::DeviceError;
use crate::device::mat::{Sample, SoundFormat};

pub struct SoundInput {
    /// Dropping the stream stops it.
    _stream: cpal::Stream,
    format: SoundFormat,
    chunks: Receiver<Result<Vec<Sample>, DeviceError>>,
}

fn describe(error: impl Display) -> DeviceError {
    DeviceError::NoSoundInput(error.to_string())
}

/// The names of the inputs, without listening to any. The default one is `None`.
pub fn list_inputs() -> Result<Vec<Option<String>>, DeviceError> {
    let host = cpal::default_host();
    let named = host.input_devices().map_err(describe)?.map(|device| Some(device.to_string()));
    Ok(host.default_input_device().map(|_| None).into_iter().chain(named).collect())
}

impl SoundInput {
    pub fn open(name: Option<&str>) -> Result<SoundInput, DeviceError> {
        let host = cpal::default_host();
        let device = match name {
            Some(name) => host.input_devices().map_err(describe)?.find(|it| it.to_string() == name),
            None => host.default_input_device(),
        };
        let device = device.ok_or_else(|| describe(ErrorKind::DeviceNotAvailable))?;
        let config = device.default_input_config().map_err(describe)?;
        let format = SoundFormat { rate: config.sample_rate(), channels: config.channels() };
        let (sender, chunks) = mpsc::channel();
        let errors = sender.clone();
        // Both systems mix in floating point, whatever the card delivers.
        let on_samples = move |samples: &[f32], _: &_| {
            let scale = |sample: &f32| (sample * f32::from(Sample::MAX)) as Sample;
            let _ = sender.send(Ok(samples.iter().map(scale).collect()));
        };
        // After these errors the stream goes on, and at worst a packet is lost.
        let on_error = move |error: cpal::Error| match error.kind() {
            ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied => {}
            _ => _ = errors.send(Err(describe(error))),
        };
        let stream = device.build_input_stream(config.into(), on_samples, on_error, None);
        let stream = stream.map_err(describe)?;
        stream.play().map_err(describe)?;
        Ok(SoundInput { _stream: stream, format, chunks })
    }

    pub fn format(&self) -> SoundFormat {
        self.format
    }

    /// Returns no samples if none have come within `timeout`.
    pub fn read(&mut self, timeout: Duration) -> Result<Vec<Sample>, DeviceError> {
        self.chunks.recv_timeout(timeout).unwrap_or(Ok(Vec::new()))
    }
}
