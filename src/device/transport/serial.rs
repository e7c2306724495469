//! A mat on a serial port.

use std::io::{self, Read};
use std::time::Instant;

use serialport::{ErrorKind, SerialPortType};

use super::{POLL_INTERVAL, Worker};
use crate::device::event::DeviceError;
use crate::device::mat::{self, MatConnection, SerialDecoder, SoundFormat};
use crate::device::recording::{MAX_DURATION, Recording};

/// The names of the USB serial adapters. A computer lists built-in ports whether or not it has their sockets.
pub fn list_ports() -> Vec<String> {
    let ports = serialport::available_ports().unwrap_or_default().into_iter();
    let adapters = ports.filter(|port| matches!(port.port_type, SerialPortType::UsbPort(_)));
    adapters.map(|port| port.port_name).collect()
}

pub(super) fn run(name: &str, worker: &mut Worker) -> Result<(), DeviceError> {
    let opened = serialport::new(name, mat::BAUD).timeout(POLL_INTERVAL).open();
    let mut port = opened.map_err(|error| match error.kind {
        ErrorKind::Io(io::ErrorKind::PermissionDenied) => DeviceError::SerialDenied(name.into()),
        _ => DeviceError::Serial(name.into(), error.description),
    })?;
    let (mut mat, mut decoder) = (MatConnection::new(name), SerialDecoder::default());
    let (started, mut buffer, mut outcome) = (Instant::now(), [0; 256], Ok(()));
    let is_over = |worker: &Worker| worker.options.is_recorded && started.elapsed() > MAX_DURATION;
    while outcome.is_ok() && !worker.should_stop() && !is_over(worker) {
        let length = port.read(&mut buffer).unwrap_or_else(|error| {
            if !matches!(error.kind(), io::ErrorKind::TimedOut | io::ErrorKind::Interrupted) {
                outcome = Err(DeviceError::Serial(name.into(), error.to_string()));
            }
            0
        });
        let packets = decoder.feed(&buffer[..length], started.elapsed(), &mut mat);
        worker.emit(mat.take_events());
        // A mat's recording is always sound, so the packets are written as they would have been heard.
        if worker.options.is_recorded
            && let Recording::Sound(format, samples) =
                worker.recording.get_or_insert(Recording::Sound(SoundFormat::MONO, Vec::new()))
        {
            let due = (started.elapsed().as_secs_f64() * f64::from(format.rate)) as usize;
            for packet in packets {
                samples.resize(samples.len().max(due), 0);
                samples.extend(mat::modulate(&packet));
            }
        }
    }
    mat.finish();
    worker.emit(mat.take_events());
    outcome
}
