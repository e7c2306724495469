//! What goes into the app, and what it asks the outside world to do.

use super::StoreNews;
use super::jobs::{Answer, Job};
use crate::settings::{Key, Mistake};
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
    /// Places in the list of settings, and among that one's values.
    SaveSetting {
        line: usize,
        value: usize,
    },
    Bell,
    Quit,
    Repaint,
    Suspend,
}
