//! The sound input on Linux, through `arecord`. Linking to ALSA would need its headers on every machine that builds us.

use std::io;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::device::event::DeviceError;
use crate::device::mat::{Sample, SoundFormat};
use crate::platform::{ChildEvent, ChildProcess};

pub struct SoundInput {
    recorder: ChildProcess,
    /// Half a sample may be left over from the last read.
    bytes: Vec<u8>,
}

fn describe(error: io::Error) -> DeviceError {
    match error.kind() {
        io::ErrorKind::NotFound => DeviceError::NoRecorder,
        _ => DeviceError::NoSoundInput(error.to_string()),
    }
}

/// The names of the inputs, without listening to any. The default one is `None`.
pub fn list_inputs() -> Result<Vec<Option<String>>, DeviceError> {
    let listing = Command::new("arecord").arg("-L").output().map_err(describe)?.stdout;
    let listing = String::from_utf8_lossy(&listing);
    // ALSA lists each card under several names. Those that start with `plughw` take any sample rate.
    let parse = |name: &str| match name.split(':').next()? {
        "default" => Some(None),
        "plughw" => Some(Some(name.to_string())),
        _ => None,
    };
    let mut inputs: Vec<_> = listing.lines().filter_map(parse).collect();
    inputs.sort();
    inputs.dedup();
    Ok(inputs)
}

impl SoundInput {
    pub fn open(name: Option<&str>) -> Result<SoundInput, DeviceError> {
        let mut command = Command::new("arecord");
        command.args(["-q", "-t", "raw", "-f", "S16_LE", "-c", "1", "--buffer-time=100000"]);
        command.arg(format!("--rate={}", SoundFormat::MONO.rate));
        command.args(name.map(|name| format!("--device={name}")));
        Ok(SoundInput {
            recorder: ChildProcess::spawn(command).map_err(describe)?,
            bytes: Vec::new(),
        })
    }

    pub fn format(&self) -> SoundFormat {
        SoundFormat::MONO
    }

    /// Returns no samples if none have come within `timeout`.
    pub fn read(&mut self, timeout: Duration) -> Result<Vec<Sample>, DeviceError> {
        match self.recorder.next_event(Instant::now() + timeout, &|| false).map_err(describe)? {
            ChildEvent::Output(bytes) => self.bytes.extend(bytes),
            ChildEvent::TimedOut | ChildEvent::Cancelled => {}
            ChildEvent::Exited(status) => {
                let errors = self.recorder.error_output();
                let reason =
                    errors.lines().last().map_or(format!("arecord: {status}"), String::from);
                return Err(DeviceError::NoSoundInput(reason));
            }
        }
        let (pairs, rest) = self.bytes.as_chunks();
        let samples = pairs.iter().map(|&pair| Sample::from_le_bytes(pair)).collect();
        self.bytes = rest.to_vec();
        Ok(samples)
    }
}
