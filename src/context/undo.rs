//! What can be undone on the Timer and Solves tabs, which share one history of it.

use super::active_sessions::Deactivated;
use crate::timing::{Id, Record};

/// Records, and those that take them back.
#[derive(Clone, Debug)]
pub struct StoredEdit {
    /// For the user.
    pub description: String,
    pub changes: Vec<Record>,
    pub inverses: Vec<Record>,
    /// The session that it deletes, which this window then stops using.
    pub deletes: Option<(Id, Deactivated)>,
}

impl StoredEdit {
    pub fn new(description: String, changes: Vec<Record>, inverses: Vec<Record>) -> StoredEdit {
        StoredEdit { description, changes, inverses, deletes: None }
    }
}

/// A scramble's place among those that the Timer tab has had.
pub type ScrambleIndex = usize;

#[derive(Clone, Debug)]
pub enum UndoEntry {
    Edit(StoredEdit),
    Scramble { from: ScrambleIndex, to: ScrambleIndex },
}

#[derive(Debug, Default)]
pub struct UndoHistory {
    /// In both, the nearest is last.
    pub done: Vec<UndoEntry>,
    pub undone: Vec<UndoEntry>,
}

impl UndoHistory {
    pub fn push(&mut self, deed: UndoEntry) {
        self.done.push(deed);
        self.undone.clear();
    }

    /// Once the scrambles have moved on, or are out of sight.
    pub fn forget_scrambles(&mut self) {
        for deeds in [&mut self.done, &mut self.undone] {
            deeds.retain(|deed| matches!(deed, UndoEntry::Edit(_)));
        }
    }
}
