//! The attempts before and after the one on the board. Undo steps back through an attempt's moves, then to these.

use crate::components::attempt::Attempt;
use crate::components::board::History;
use crate::context::Context;
use crate::puzzle::Moves;
use crate::timing::{DeletionCause, Id, Record};

#[derive(Debug, Default)]
pub struct AttemptHistory {
    /// In both lists, the attempt nearest to the board is last.
    pub earlier: Vec<SuspendedAttempt>,
    pub later: Vec<SuspendedAttempt>,
}

/// An attempt that has left the board. Creating one stores a running attempt as a DNF, so no DNF can be skipped.
#[derive(Debug)]
pub struct SuspendedAttempt {
    attempt: Attempt,
    history: History,
    /// The DNF that was stored for the attempt, if resuming may still delete it.
    dnf: Option<Id>,
}

impl SuspendedAttempt {
    pub fn new(mut attempt: Attempt, history: History, ctx: &mut Context) -> SuspendedAttempt {
        let dnf = attempt.give_up(&history, ctx);
        SuspendedAttempt { attempt, history, dnf }
    }

    pub fn can_resume(&self) -> bool {
        self.dnf.is_some()
    }

    /// Deletes the stored DNF. The attempt's clock has kept running meanwhile.
    pub fn resume(self, ctx: &mut Context) -> (Attempt, History) {
        if let Some(dnf) = self.dnf {
            ctx.records.add(Record::deletion(dnf, DeletionCause::Resumed));
        }
        (self.attempt, self.history)
    }
}

impl AttemptHistory {
    /// Marks every attempt with this scramble. Otherwise giving up, asking for a hint and undoing would hide the help.
    pub fn mark_helped(&mut self, scramble: Option<&Moves>) {
        for suspended in self.earlier.iter_mut().chain(&mut self.later) {
            if suspended.attempt.scramble_moves() == scramble {
                suspended.attempt.mark_helped();
            }
        }
    }

    /// Removes and returns the nearest running attempt that the user left by undoing.
    pub fn take_undone_attempt(&mut self) -> Option<SuspendedAttempt> {
        let index = self.later.iter().rposition(SuspendedAttempt::can_resume)?;
        Some(self.later.remove(index))
    }

    pub fn earlier_moves(&self) -> usize {
        self.earlier.iter().map(|suspended| suspended.history.counts().moves).sum()
    }
}
