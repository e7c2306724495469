//! What goes into the app, and what it asks the outside world to do.

use super::jobs::{Answer, Job};
use crate::settings::Key;

#[derive(Clone, Debug)]
pub enum Event {
    Key(Key),
    /// Only some terminals report this.
    Release(Key),
    Paste(String),
    Answer(Answer),
    JobFailed,
    /// Only time has passed.
    Tick,
}

#[derive(Clone, Debug)]
pub enum Effect {
    Run(Job),
    Bell,
    Quit,
    Repaint,
    Suspend,
}
