//! Why the journal could not be read or written. It lives here so that the app can show it without importing `store`.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JournalError {
    /// These lines, numbered from 1, could not be read. They stay in the file.
    DamagedLines(Vec<usize>),
    /// A newer version of twistack has written to the journal, so this version must not.
    NewerFormat,
    /// Another program holds the journal's lock.
    Locked,
    /// The operating system's error message.
    Io(String),
}
