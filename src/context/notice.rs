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
pub enum Refusal {
    /// In the user's language.
    Because(String),
    /// It has nothing to do just now, like ↑ at the top of a list. For a key that needs no words.
    Idle,
}

pub type Outcome<T> = Result<T, Refusal>;
