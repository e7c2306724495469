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
use crate::settings::{Action, Choice};
use crate::text::Phrase;
use crate::timing::{Id, Record, Session, Solve};
use strum::{VariantArray, VariantNames};

/// What is shown under the figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Chart {
    #[default]
    Trend,
    Histogram,
    Splits,
    Shares,
}

impl Chart {
    fn label(self) -> Phrase {
        match self {
            Chart::Trend => Phrase::ChartTrend,
            Chart::Histogram => Phrase::ChartHistogram,
            Chart::Splits => Phrase::ChartSplits,
            Chart::Shares => Phrase::ChartShares,
        }
    }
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
                    if replay.timer.is_running() { Phrase::HintPause } else { Phrase::HintPlay },
                ),
                shell.hint(&[Action::Undo, Action::Redo], Phrase::HintStep),
                one(Action::Cancel, Phrase::HintClose),
                one(Action::Retry, Phrase::HintRetry),
                one(Action::Copy, Phrase::HintCopy),
                one(Action::View, Phrase::HintView),
            ],
            (None, Some(solve)) => vec![
                if solve.moves.is_empty() {
                    one(Action::Retry, Phrase::HintRetry)
                } else {
                    one(Action::Replay, Phrase::HintReplay)
                },
                shell.hint(&[Action::PreviousSession, Action::NextSession], Phrase::HintSession),
                shell.hint(&[Action::Chart], self.chart.next().label()),
                one(Action::PlusTwo, Phrase::HintPlusTwo),
                one(Action::Dnf, Phrase::HintDnf),
                one(Action::Delete, Phrase::HintDelete),
                one(Action::Comment, Phrase::HintComment),
                one(Action::Copy, Phrase::HintCopy),
                one(Action::Session, Phrase::HintNewSession),
            ],
            (None, None) => vec![
                shell.hint(&[Action::PreviousSession, Action::NextSession], Phrase::HintSession),
                one(Action::Session, Phrase::HintNewSession),
            ],
        };
        hints.push(one(Action::Leave, Phrase::HintQuit));
        hints
    }
}
