//! How the app answers the user.

/// The line under the panes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub tone: Tone,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Warning,
    Bad,
}

/// Why a request did not become a command. Requests are read through `&self`, so nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// In the user's language.
    Reason(String),
    /// It has nothing to do just now, like ↑ at the top of a list. For a key that needs no words.
    NoEffect,
}

pub type ParseResult<T> = Result<T, Rejection>;
