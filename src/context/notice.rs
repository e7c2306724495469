//! The app's replies to the user: notices, and the reasons for rejecting input.

use crate::settings::Key;

/// A message in the line under the panes.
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

/// Why a request did not become a command. Parsing takes `&self`, so a rejected request has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// A translated message for the user.
    Reason(String),
    /// The request would do nothing, like ↑ at the top of a list. A key is then ignored silently.
    NoEffect,
    /// The key means nothing on this screen.
    UnboundKey(Key),
}

pub type ParseResult<T> = Result<T, Rejection>;
