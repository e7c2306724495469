//! What goes into the app.

use std::time::Instant;

use crate::context::input::MouseEvent;
use crate::context::{ConnectionSpeed, Export, ExportStatus, JobReport, StoreEvent};
use crate::settings::{ConfigError, Environment, Key};

#[derive(Debug)]
pub enum Input {
    Key(Key),
    /// A key with Alt, or else Esc and a key in one read: terminals send both alike.
    AltKey(Key),
    /// Only some terminals report this.
    Release(Key),
    Paste(String),
    /// Keys that came faster than anyone types: a paste, a whole hand, or typing that a slow link has bunched up.
    Burst(Vec<Keystroke>),
    Mouse(MouseEvent),
    /// More is known of the terminal, or it has changed.
    Terminal(Environment),
    Line(ConnectionSpeed),
    Export(Export, ExportStatus),
    Report(JobReport),
    BadConfig(ConfigError),
    Store(StoreEvent),
    /// The last input of all.
    Quitting,
    /// Only time has passed.
    Tick,
}

#[derive(Clone, Copy, Debug)]
pub struct Keystroke {
    pub key: Key,
    pub at: Instant,
}
