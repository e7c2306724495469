//! What goes into the app, and what it asks the outside world to do.

use super::StoreNews;
use super::jobs::{Answer, Job};
use crate::settings::{Field, Key, Mistake};
use crate::timing::Record;

#[derive(Clone, Debug)]
pub enum Event {
    Key(Key),
    /// Only some terminals report this.
    Release(Key),
    Paste(String),
    Answer(Answer),
    JobFailed,
    BadConfig(Mistake),
    Store(StoreNews),
    /// The last event of all.
    Quitting,
    /// Only time has passed.
    Tick,
}

#[derive(Clone, Debug)]
pub enum Effect {
    Run(Job),
    Save(Record),
    /// Read what other running copies have stored.
    Refresh,
    Copy(String),
    /// Write this setting's present value to the config file.
    SaveSetting(Field),
    Bell,
    Quit,
    Repaint,
    Suspend,
}
