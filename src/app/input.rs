//! What goes into the app.

use std::time::Instant;

use crate::context::input::Mouse;
use crate::context::{Export, ExportNews, Line, Report, StoreNews};
use crate::settings::{Detected, Key, Mistake};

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
    Mouse(Mouse),
    /// More is known of the terminal, or it has changed.
    Terminal(Detected),
    Line(Line),
    Export(Export, ExportNews),
    Report(Report),
    BadConfig(Mistake),
    Store(StoreNews),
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
