//! The I/O that the app asks for.

use super::export::Export;
use super::jobs::Job;
use crate::device::DeviceSource;
use crate::settings::Field;
use crate::timing::JournalEntry;

/// Something for the event loop to do after `App::update` returns.
pub enum Effect {
    RunJob(Job),
    SaveEntry(JournalEntry),
    /// Read the records that other windows have stored.
    RefreshJournal,
    Copy(String),
    /// Write the picture on screen to a file.
    Export(Export),
    /// Write this setting's present value to the config file.
    SaveSetting(Field),
    /// Connect to this device, in place of any other.
    Connect(DeviceSource),
    Disconnect,
    /// Tell the smart cube that it is solved.
    MarkSolved,
    Bell,
    Quit,
    Repaint,
    Suspend,
}
