//! What goes into the app, and what it asks the outside world to do.

use crate::settings::Key;

#[derive(Clone, Debug)]
pub enum Event {
    Key(Key),
    Paste(String),
    /// Only time has passed.
    Tick,
}

#[derive(Clone, Debug)]
pub enum Effect {
    Quit,
    Repaint,
    Suspend,
}
