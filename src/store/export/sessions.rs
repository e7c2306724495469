//! Splits the stored sessions into the sessions that an export has.

use crate::timing::{Session, SessionInfo, SessionOptions, Solve, SolveDatabase, TimingMode};

/// csTimer has no practice solves, so they are exported as a separate session whose name ends in this.
pub const PRACTICE_SUFFIX: &str = " (practice)";

pub struct ExportSession<'a> {
    pub info: &'a SessionInfo,
    pub timing_mode: Option<TimingMode>,
    pub options: &'a SessionOptions,
    pub name: String,
    pub solves: Vec<&'a Solve>,
}

impl ExportSession<'_> {
    /// Returns the most phases that any of the solves has.
    pub(super) fn phase_count(&self) -> usize {
        self.solves.iter().map(|solve| solve.phases.len()).max().unwrap_or(0) + 1
    }
}

pub fn sessions(database: &SolveDatabase) -> Vec<ExportSession<'_>> {
    let mut exported = Vec::new();
    for session in database.open_sessions() {
        let Session { info, timing_mode: mode, .. } = session;
        let export = |name, solves| ExportSession {
            info,
            timing_mode: *mode,
            options: session.options(),
            name,
            solves,
        };
        let (counted, practice) = session.solves().partition(|solve| session.counts(solve));
        exported.push(export(info.name.clone(), counted));
        if !practice.is_empty() {
            exported.push(export(format!("{}{PRACTICE_SUFFIX}", info.name), practice));
        }
    }
    exported
}
