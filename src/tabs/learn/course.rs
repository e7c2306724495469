//! The menu's items, the user's progress through the beginner's course, and which item comes next.

use strum::VariantArray;

use super::training_sets::Set;
use crate::components::coach::Help;
use crate::context::Records;
use crate::cube::Size;
use crate::method::cases::{CustomSet, StandardSet};
use crate::method::{Method, MethodStage};
use crate::settings::Choice;
use crate::timing::{Record, TrainerAttempt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Notation,
    /// A whole solve in which the coach shows every move.
    Solve(Method),
    Stage(MethodStage),
    /// A whole solve without hints.
    Exam,
    Sheet,
    RealCube(Size),
    Train(Set),
}

pub fn menu(custom_sets: &'static [CustomSet]) -> Vec<Item> {
    let mut items = vec![Item::Notation, Item::Solve(Method::Beginner)];
    items.extend(stages().chain([Item::Exam, Item::Sheet]));
    items.extend([Size::THREE, Size::TWO].map(Item::RealCube));
    items.extend([Item::Solve(Method::Cfop), Item::Train(Set::Cross)]);
    let two_look = [StandardSet::Oll, StandardSet::Pll].map(Set::TwoLook);
    let full = StandardSet::VARIANTS.iter().copied().map(Set::Whole);
    let custom = custom_sets.iter().map(Set::Own);
    items.extend(two_look.into_iter().chain(full).chain(custom).map(Item::Train));
    items
}

fn stages() -> impl Iterator<Item = Item> {
    Method::Beginner.stages().iter().map(|&stage| Item::Stage(stage))
}

impl Item {
    /// Progress is stored as a trainer attempt at a case with this name. `None` if the item is not in the course.
    fn stored_name(self, help: Help) -> Option<String> {
        let name = match self {
            Item::Notation => "notation",
            Item::Solve(Method::Beginner) => "first-solve",
            Item::Stage(stage) => stage.name(),
            Item::Exam => "whole",
            Item::Solve(_) | Item::Sheet | Item::RealCube(_) | Item::Train(_) => return None,
        };
        Some(format!("course {name} {}", help.name()))
    }

    /// The least help with which the item has been finished. `None` if it never has been.
    pub fn mastery(self, records: &Records) -> Option<Help> {
        let is_stored = |name: String| !records.database.trainer_attempts(&name).is_empty();
        Help::ALL.iter().copied().rfind(|&help| self.stored_name(help).is_some_and(is_stored))
    }

    /// Stores that the item was finished, unless it has been finished with as little help before.
    pub fn note_finished(self, help: Help, records: &mut Records) {
        if let Some(case) = self.stored_name(help).filter(|_| self.mastery(records) < Some(help)) {
            let id = records.new_id();
            let attempt = TrainerAttempt { id, case, ms: 0, recognition: None, failed: false };
            records.add(Record::TrainerAttempt(attempt));
        }
    }

    /// The help level that is due for a stage: first Show, then Try, then Alone.
    pub fn next_help(self, records: &Records) -> Help {
        match self.mastery(records) {
            None => Help::Show,
            Some(Help::Show) => Help::Try,
            Some(Help::Try | Help::Alone) => Help::Alone,
        }
    }
}

/// The first item of the course that is still to do. `None` once the exam has been passed.
pub fn suggestion(records: &Records) -> Option<Item> {
    let has_begun = stages().any(|stage| stage.mastery(records).is_some());
    let is_to_do = |item: &Item| match item {
        Item::Notation => !has_begun && item.mastery(records).is_none(),
        _stage_or_exam => item.mastery(records) != Some(Help::Alone),
    };
    let course = [Item::Notation].into_iter().chain(stages()).chain([Item::Exam]);
    course.into_iter().find(is_to_do).filter(|_| is_to_do(&Item::Exam))
}

/// Whether the user may not know cube notation: they have no sessions, and have not begun the course.
pub fn is_newcomer(records: &Records) -> bool {
    records.database.all_sessions.is_empty() && suggestion(records) == Some(Item::Notation)
}
