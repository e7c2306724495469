//! What goes into the app, and what it asks the outside world to do.

use super::StoreNews;
use super::jobs::{Answer, Job};
use crate::settings::Key;
use crate::timing::Record;

#[derive(Clone, Debug)]
pub enum Event {
    Key(Key),
    /// Only some terminals report this.
    Release(Key),
    Paste(String),
    Answer(Answer),
    JobFailed,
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
    Bell,
    Quit,
    Repaint,
    Suspend,
}
