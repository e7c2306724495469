//! The rounds before and after the one on the board. Undo runs back through a round's moves, and then through these.

use super::attempt::Shelved;
use crate::puzzle::Moves;

#[derive(Debug, Default)]
pub struct Timeline {
    /// In both, the nearest round is last.
    pub earlier: Vec<Shelved>,
    pub later: Vec<Shelved>,
}

impl Timeline {
    /// Marks every round with this scramble, or giving up and undoing that would hide the help.
    pub fn mark_helped(&mut self, scramble: Option<&Moves>) {
        for shelved in self.earlier.iter_mut().chain(&mut self.later) {
            if shelved.round().attempt.scramble.as_ref() == scramble {
                shelved.mark_helped();
            }
        }
    }

    /// The nearest attempt that undo has stepped back out of.
    pub fn take_undone_attempt(&mut self) -> Option<Shelved> {
        let place = self.later.iter().rposition(Shelved::can_go_on)?;
        Some(self.later.remove(place))
    }

    pub fn earlier_moves(&self) -> usize {
        self.earlier.iter().map(|shelved| shelved.round().history.tally().moves).sum()
    }
}
