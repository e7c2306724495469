//! [`Input`], the events that the event loop sends to the app.

use std::time::Instant;

use crate::context::input::MouseEvent;
use crate::context::{ConnectionSpeed, Export, ExportStatus, JobReport, StoreEvent};
use crate::device::DeviceEvent;
use crate::settings::{ConfigError, Environment, Key};

#[derive(Debug)]
pub enum Input {
    Key(Key),
    /// Alt with a key, or Esc quickly followed by a key. Terminals send the same bytes for both.
    AltKey(Key),
    /// A key was released. Only some terminals report this.
    Release(Key),
    Paste(String),
    /// Keys that came faster than anyone types: a paste, a slap of the keyboard, or typing delayed by a slow link.
    Burst(Vec<Keystroke>),
    Mouse(MouseEvent),
    /// The terminal has answered a query about its capabilities, or they have changed.
    Terminal(Environment),
    Connection(ConnectionSpeed),
    Export(Export, ExportStatus),
    Device(DeviceEvent),
    JobReport(JobReport),
    ConfigError(ConfigError),
    Store(StoreEvent),
    /// The app is about to exit. No input follows this one.
    Quitting,
    /// Only time has passed.
    Tick,
}

#[derive(Clone, Copy, Debug)]
pub struct Keystroke {
    pub key: Key,
    pub at: Instant,
}
