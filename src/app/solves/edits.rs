//! Changes to stored solves, with undo.

use crate::app::records::Records;
use crate::timing::{Id, Penalty, Record, SessionInfo, Solve};

/// A record, and the one that takes it back.
#[derive(Clone, Debug)]
pub struct Edit {
    change: Record,
    inverse: Record,
}

impl Edit {
    /// Gives the penalty, or lifts it if the solve has it.
    pub fn toggle(solve: &Solve, wanted: Penalty) -> Edit {
        let record = |penalty| Record::Penalty { id: solve.id, penalty };
        let penalty = if solve.penalty == wanted { Penalty::None } else { wanted };
        Edit { change: record(penalty), inverse: record(solve.penalty) }
    }

    pub fn comment(solve: &Solve, comment: &str) -> Edit {
        let record = |comment: &str| Record::Comment { id: solve.id, comment: comment.into() };
        Edit { change: record(comment), inverse: record(&solve.comment) }
    }

    pub fn delete(id: Id) -> Edit {
        let record = |deleted| Record::Deleted { id, deleted };
        Edit { change: record(true), inverse: record(false) }
    }

    pub fn rename(session: &SessionInfo, name: &str) -> Edit {
        let renamed = SessionInfo { name: name.into(), ..session.clone() };
        Edit { change: Record::Session(renamed), inverse: Record::Session(session.clone()) }
    }
}

#[derive(Debug, Default)]
pub struct Edits {
    made: Vec<Edit>,
    undone: Vec<Edit>,
}

impl Edits {
    pub fn can_undo(&self) -> bool {
        !self.made.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn make(&mut self, edit: Edit, records: &mut Records) {
        records.add(edit.change.clone());
        self.made.push(edit);
        self.undone.clear();
    }

    pub fn undo(&mut self, records: &mut Records) {
        if let Some(edit) = self.made.pop() {
            records.add(edit.inverse.clone());
            self.undone.push(edit);
        }
    }

    pub fn redo(&mut self, records: &mut Records) {
        if let Some(edit) = self.undone.pop() {
            records.add(edit.change.clone());
            self.made.push(edit);
        }
    }
}
