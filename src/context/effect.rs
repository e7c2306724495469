use super::export::Export;
use super::jobs::Job;
use crate::settings::Field;
use crate::timing::JournalEntry;

/// What the app asks the outside world to do.
pub enum Effect {
    Run(Job),
    Save(JournalEntry),
    /// Read what other running copies have stored.
    Refresh,
    Copy(String),
    /// Write the picture on screen to a file.
    Export(Export),
    /// Write this setting's present value to the config file.
    SaveSetting(Field),
    Bell,
    Quit,
    Repaint,
    Suspend,
}
