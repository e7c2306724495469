//! The undo history that the Timer and Solves tabs share.

use super::active_sessions::Deactivated;
use crate::timing::{Id, Record};

/// A change to stored data, as the records that make it and the records that undo it.
#[derive(Clone, Debug)]
pub struct StoredEdit {
    /// The translated text that describes the edit to the user.
    pub description: String,
    pub changes: Vec<Record>,
    pub inverses: Vec<Record>,
    /// The session that the edit deletes, and the disciplines for which it was the active session.
    pub deleted_session: Option<(Id, Deactivated)>,
}

impl StoredEdit {
    pub fn new(description: String, changes: Vec<Record>, inverses: Vec<Record>) -> StoredEdit {
        StoredEdit { description, changes, inverses, deleted_session: None }
    }
}

/// An index into the scrambles that the Timer tab has shown.
pub type ScrambleIndex = usize;

#[derive(Clone, Debug)]
pub enum UndoEntry {
    Edit(StoredEdit),
    Scramble { from: ScrambleIndex, to: ScrambleIndex },
}

#[derive(Debug, Default)]
pub struct UndoHistory {
    /// Both lists are stacks: the next entry to undo or to redo is the last.
    pub done: Vec<UndoEntry>,
    pub undone: Vec<UndoEntry>,
}

impl UndoHistory {
    pub fn push(&mut self, entry: UndoEntry) {
        self.done.push(entry);
        self.undone.clear();
    }

    /// Drops the scramble entries. Call this when the scrambles have moved on or are no longer on screen.
    pub fn forget_scrambles(&mut self) {
        for stack in [&mut self.done, &mut self.undone] {
            stack.retain(|entry| matches!(entry, UndoEntry::Edit(_)));
        }
    }
}
