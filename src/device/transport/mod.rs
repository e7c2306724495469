//! Talks to a device on a thread of its own. Nothing here runs until the user asks for a device.

mod bluetooth;
mod cube_search;
mod scan;
mod serial;
#[cfg_attr(any(windows, target_os = "macos"), path = "sound_cpal.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "sound_arecord.rs")]
mod sound_input;

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

pub use scan::list_cubes;
pub use serial::list_ports;
pub use sound_input::list_inputs;

use super::event::{DeviceError, DeviceEvent};
use super::mat::{MatConnection, SoundDecoder};
use super::recording::{MAX_DURATION, MAX_FILE_BYTES, Recording};
use super::replay;
use super::source::{DeviceSource, MAT};

/// How long closing waits for the device's thread. BlueZ would keep a cube connected after we have exited.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
/// How often a thread that cannot wait for commands checks whether it should stop.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

enum Command {
    MarkSolved,
    Stop,
}

#[derive(Clone, Debug, Default)]
pub struct DeviceOptions {
    /// The file in which cubes are remembered.
    pub known_cubes: Option<PathBuf>,
    /// Keep the traffic for [`DeviceHandle::close`] to return, and stop after `MAX_DURATION`.
    pub is_recorded: bool,
}

/// A running device. Dropping it stops the device, without waiting for that.
pub struct DeviceHandle {
    commands: UnboundedSender<Command>,
    finished: mpsc::Receiver<Option<Recording>>,
}

/// The thread's side of a [`DeviceHandle`].
struct Worker {
    options: DeviceOptions,
    commands: UnboundedReceiver<Command>,
    on_event: Box<dyn FnMut(DeviceEvent, Instant) + Send>,
    recording: Option<Recording>,
}

impl DeviceHandle {
    /// `on_event` gets each event with its time. `previous` is closed first, since it may be the same device.
    pub fn spawn(
        source: DeviceSource,
        options: DeviceOptions,
        previous: Option<DeviceHandle>,
        on_event: impl FnMut(DeviceEvent, Instant) + Send + 'static,
    ) -> DeviceHandle {
        let ((commands, receiver), (done, finished)) = (unbounded_channel(), mpsc::channel());
        let on_event = Box::new(on_event);
        let mut worker = Worker { options, commands: receiver, on_event, recording: None };
        std::thread::spawn(move || {
            previous.map(DeviceHandle::close);
            let outcome = match &source {
                DeviceSource::Bluetooth(query) => bluetooth::run(query, &mut worker),
                DeviceSource::Sound(input) => worker.listen(input.as_deref()),
                DeviceSource::Serial(port) => serial::run(port, &mut worker),
                DeviceSource::Recording(path) => worker.play(path),
            };
            worker.emit([DeviceEvent::Ended(outcome.err())]);
            let _ = done.send(worker.recording);
        });
        DeviceHandle { commands, finished }
    }

    pub fn mark_solved(&self) {
        let _ = self.commands.send(Command::MarkSolved);
    }

    pub fn stop(&self) {
        let _ = self.commands.send(Command::Stop);
    }

    /// Stops the device and waits for that. Returns the recording, if one was asked for and there was anything to record.
    pub fn close(self) -> Option<Recording> {
        self.stop();
        self.finished.recv_timeout(CLOSE_TIMEOUT).ok().flatten()
    }
}

impl Worker {
    fn emit(&mut self, events: impl IntoIterator<Item = DeviceEvent>) {
        let now = Instant::now();
        events.into_iter().for_each(|event| (self.on_event)(event, now));
    }

    fn should_stop(&mut self) -> bool {
        self.commands.is_closed() || matches!(self.commands.try_recv(), Ok(Command::Stop))
    }

    fn listen(&mut self, input: Option<&str>) -> Result<(), DeviceError> {
        let mut sound = sound_input::SoundInput::open(input)?;
        let name = input.map_or(MAT.into(), |input| format!("{MAT}:{input}"));
        let (mut mat, mut decoder) = (MatConnection::new(&name), SoundDecoder::new(sound.format()));
        // At the highest sample rates, the limit on a file's size comes first.
        let limit = MAX_DURATION.min(sound.format().duration(MAX_FILE_BYTES / 2).mul_f32(0.99));
        let mut outcome = Ok(());
        while !self.should_stop() && (self.recording.is_none() || decoder.elapsed() < limit) {
            let Ok(samples) = sound.read(POLL_INTERVAL).map_err(|error| outcome = Err(error))
            else {
                break;
            };
            decoder.feed(&samples, &mut mat);
            self.emit(mat.take_events());
            if self.options.is_recorded
                && let Recording::Sound(_, recorded) =
                    self.recording.get_or_insert(Recording::Sound(sound.format(), Vec::new()))
            {
                recorded.extend(samples);
            }
        }
        mat.finish();
        self.emit(mat.take_events());
        outcome
    }

    /// Plays a recording at the speed at which it was made.
    fn play(&mut self, path: &Path) -> Result<(), DeviceError> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let events = Recording::load(path)
            .and_then(|recording| replay::events(&recording, &name, Instant::now()))
            .map_err(|error| DeviceError::Recording(path.to_string_lossy().into(), error))?;
        for (event, at) in events {
            while let Some(wait) =
                at.checked_duration_since(Instant::now()).filter(|it| !it.is_zero())
            {
                if self.should_stop() {
                    return Ok(());
                }
                std::thread::sleep(wait.min(POLL_INTERVAL));
            }
            (self.on_event)(event, at);
        }
        Ok(())
    }
}
