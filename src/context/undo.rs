//! What can be undone on the Timer and Solves tabs, which share one history of it.

use super::active_sessions::LeftSession;
use crate::timing::{Id, Record};

/// Records, and those that take them back.
#[derive(Clone, Debug)]
pub struct Edit {
    /// For the user.
    pub what: String,
    pub changes: Vec<Record>,
    pub inverses: Vec<Record>,
    /// The session that it deletes, which this window then stops using.
    pub deletes: Option<(Id, LeftSession)>,
}

impl Edit {
    pub fn new(what: String, changes: Vec<Record>, inverses: Vec<Record>) -> Edit {
        Edit { what, changes, inverses, deletes: None }
    }
}

/// A scramble's place among those that the Timer tab has had.
pub type ScramblePlace = usize;

#[derive(Clone, Debug)]
pub enum Deed {
    Edit(Edit),
    Scramble { from: ScramblePlace, to: ScramblePlace },
}

#[derive(Debug, Default)]
pub struct Edits {
    /// In both, the nearest is last.
    pub made: Vec<Deed>,
    pub undone: Vec<Deed>,
}

impl Edits {
    pub fn note(&mut self, deed: Deed) {
        self.made.push(deed);
        self.undone.clear();
    }

    /// Once the scrambles have moved on, or are out of sight.
    pub fn forget_scrambles(&mut self) {
        for deeds in [&mut self.made, &mut self.undone] {
            deeds.retain(|deed| matches!(deed, Deed::Edit(_)));
        }
    }
}
