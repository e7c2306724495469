//! The attempts before and after the one on the board. Undo goes back through an attempt's moves, and then to these.

use crate::components::attempt::Attempt;
use crate::components::board::History;
use crate::context::Context;
use crate::puzzle::Moves;
use crate::timing::{DeletionCause, Id, Record};

#[derive(Debug, Default)]
pub struct Timeline {
    /// In both lists, the attempt nearest to the board is last.
    pub earlier: Vec<SuspendedAttempt>,
    pub later: Vec<SuspendedAttempt>,
}

/// An attempt that has left the board. Making one is the only way off the board, so no DNF can go unstored.
#[derive(Debug)]
pub struct SuspendedAttempt {
    attempt: Attempt,
    history: History,
    /// The DNF that was stored for it, if resuming takes that back.
    dnf: Option<Id>,
}

impl SuspendedAttempt {
    pub fn new(mut attempt: Attempt, history: History, ctx: &mut Context) -> SuspendedAttempt {
        let dnf = attempt.give_up(&history, ctx);
        SuspendedAttempt { attempt, history, dnf }
    }

    pub fn can_go_on(&self) -> bool {
        self.dnf.is_some()
    }

    /// Takes back the DNF. The clock has been running all the while.
    pub fn resume(self, ctx: &mut Context) -> (Attempt, History) {
        if let Some(dnf) = self.dnf {
            ctx.records.add(Record::deletion(dnf, DeletionCause::Resumed));
        }
        (self.attempt, self.history)
    }
}

impl Timeline {
    /// Marks every attempt with this scramble. Otherwise giving up, asking for a hint and undoing would hide the help.
    pub fn mark_helped(&mut self, scramble: Option<&Moves>) {
        for suspended in self.earlier.iter_mut().chain(&mut self.later) {
            if suspended.attempt.scramble_moves() == scramble {
                suspended.attempt.mark_helped();
            }
        }
    }

    /// The nearest running attempt that undo has stepped back out of.
    pub fn take_undone_attempt(&mut self) -> Option<SuspendedAttempt> {
        let index = self.later.iter().rposition(SuspendedAttempt::can_go_on)?;
        Some(self.later.remove(index))
    }

    pub fn earlier_moves(&self) -> usize {
        self.earlier.iter().map(|suspended| suspended.history.tally().moves).sum()
    }
}
