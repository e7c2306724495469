//! The Solves tab.

mod commands;
mod replay;

use std::time::Instant;

pub use replay::Replay;

use super::actions::Scope;
use super::jobs::{Job, Revision};
use super::shell::{ArgumentText, Outcome};
use super::{Behaviour, Effect, Hint, Shell};
use crate::cube::Size;
use crate::method::splits::Shares;
use crate::settings::{Action, Choice, choice};
use crate::timing::{Id, Record, Session, Solve};

choice! {
    /// What is shown under the figures.
    Chart { Trend = "trend", Histogram = "histogram", Splits = "splits", Shares = "shares" }
}

#[derive(Debug, Default)]
pub struct SolvesTab {
    pub session: Option<Id>,
    /// Counted from the newest solve.
    cursor: usize,
    pub chart: Chart,
    pub replay: Option<Replay>,
    pub shares: Option<Shares>,
    shares_of: Option<Revision>,
    /// Each edit, and the record that takes it back.
    edits: Vec<(Record, Record)>,
    edits_made: usize,
}

impl SolvesTab {
    pub fn shown<'a>(&self, shell: &'a Shell) -> Option<&'a Session> {
        let book = &shell.records.book;
        self.session.and_then(|id| book.session(id)).or(book.sessions.first())
    }

    pub fn cursor(&self, session: &Session) -> usize {
        self.cursor.min(session.solves().len().saturating_sub(1))
    }

    pub fn selected<'a>(&self, shell: &'a Shell) -> Option<&'a Solve> {
        let session = self.shown(shell)?;
        let rows = &session.summary().rows;
        let (index, _) = rows.get(rows.len().checked_sub(1 + self.cursor(session))?)?;
        Some(&session.all[*index].0)
    }

    pub(super) fn show(&mut self, session: Id) {
        (self.session, self.cursor, self.replay) = (Some(session), 0, None);
    }

    /// The stages' shares take a replay of every solve, so a worker adds them up.
    pub(super) fn request_jobs(&mut self, shell: &mut Shell) {
        let Some(session) = self.shown(shell) else { return };
        let revision = (session.info.id, shell.records.book.revision);
        if self.shares_of.replace(revision) != Some(revision) {
            let is_standard = session.info.puzzle.size() == Some(Size::THREE);
            let solves = session
                .solves()
                .filter(|solve| is_standard && solve.practice.is_none() && !solve.moves.is_empty());
            let job = Job::Shares(revision, solves.cloned().collect());
            self.shares = None;
            shell.request(Effect::Run(job));
        }
    }

    pub(super) fn receive(&mut self, revision: Revision, shares: Shares) {
        if self.shares_of == Some(revision) {
            self.shares = Some(shares);
        }
    }
}

impl Behaviour for SolvesTab {
    fn scopes(&self) -> &'static [Scope] {
        &[Scope::Solves, Scope::List, Scope::Picture, Scope::Browsing]
    }

    fn run(&mut self, action: Action, argument: &ArgumentText, shell: &mut Shell) -> Outcome {
        self.command(action, argument, shell)
    }

    fn next_frame(&self, shell: &Shell) -> Option<Instant> {
        self.replay.as_ref()?.next_frame(shell)
    }

    fn hints(&self, shell: &Shell) -> Vec<Hint> {
        let one = |action, label| shell.hint(&[action], label);
        let mut hints = match (&self.replay, self.selected(shell)) {
            (Some(replay), _) => vec![
                one(
                    Action::Replay,
                    if replay.timer.is_running() { "hint-pause" } else { "hint-play" },
                ),
                shell.hint(&[Action::Undo, Action::Redo], "hint-step"),
                one(Action::Cancel, "hint-close"),
                one(Action::Retry, "hint-retry"),
                one(Action::Copy, "hint-copy"),
                one(Action::View, "hint-view"),
            ],
            (None, Some(solve)) => vec![
                if solve.moves.is_empty() {
                    one(Action::Retry, "hint-retry")
                } else {
                    one(Action::Replay, "hint-replay")
                },
                shell.hint(&[Action::PreviousSession, Action::NextSession], "hint-session"),
                shell.hint(&[Action::Chart], &format!("chart-{}", self.chart.next().name())),
                one(Action::PlusTwo, "hint-plus-two"),
                one(Action::Dnf, "hint-dnf"),
                one(Action::Delete, "hint-delete"),
                one(Action::Comment, "hint-comment"),
                one(Action::Copy, "hint-copy"),
                one(Action::Session, "hint-new-session"),
            ],
            (None, None) => vec![
                shell.hint(&[Action::PreviousSession, Action::NextSession], "hint-session"),
                one(Action::Session, "hint-new-session"),
            ],
        };
        hints.push(one(Action::Leave, "hint-quit"));
        hints
    }
}
