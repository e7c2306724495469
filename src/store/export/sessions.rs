//! Splits the stored sessions into the sessions that an export has.

use crate::timing::{Book, Session, SessionInfo, Solve, Way};

/// csTimer has no practice solves, so they are exported as a separate session whose name ends in this.
pub const PRACTICE: &str = " (practice)";

pub struct Part<'a> {
    pub session: &'a SessionInfo,
    pub way: Option<Way>,
    pub name: String,
    pub solves: Vec<&'a Solve>,
}

impl Part<'_> {
    /// Returns the most phases that any of the solves has.
    pub(super) fn phases(&self) -> usize {
        self.solves.iter().map(|solve| solve.phases.len()).max().unwrap_or(0) + 1
    }
}

pub fn parts(book: &Book) -> Vec<Part<'_>> {
    let mut exported = Vec::new();
    for session in book.open_sessions() {
        let Session { info, way: mode, .. } = session;
        let export = |name, solves| Part { session: info, way: *mode, name, solves };
        let (counted, practice) = session.solves().partition(|solve| solve.practice.is_none());
        exported.push(export(info.name.clone(), counted));
        if !practice.is_empty() {
            exported.push(export(format!("{}{PRACTICE}", info.name), practice));
        }
    }
    exported
}
