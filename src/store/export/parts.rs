//! The sessions as an export has them.

use crate::timing::{Book, Session, SessionInfo, Solve, Way};

/// csTimer knows nothing of practice, so those solves go in a session of their own, under this suffix.
pub const PRACTICE: &str = " (practice)";

pub struct Part<'a> {
    pub session: &'a SessionInfo,
    pub way: Option<Way>,
    pub name: String,
    pub solves: Vec<&'a Solve>,
}

impl Part<'_> {
    /// The most that any of its solves has.
    pub(super) fn phases(&self) -> usize {
        self.solves.iter().map(|solve| solve.phases.len()).max().unwrap_or(0) + 1
    }
}

pub fn parts(book: &Book) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    for session in book.open_sessions() {
        let Session { info, way, .. } = session;
        let part = |name, solves| Part { session: info, way: *way, name, solves };
        let (counted, practice) = session.solves().partition(|solve| solve.practice.is_none());
        parts.push(part(info.name.clone(), counted));
        if !practice.is_empty() {
            parts.push(part(format!("{}{PRACTICE}", info.name), practice));
        }
    }
    parts
}
