//! The menu, what has been done of it, and what to do next.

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
    /// With every move shown.
    Solve(Method),
    Stage(MethodStage),
    /// A whole solve without hints.
    Exam,
    Sheet,
    RealCube(Size),
    Train(Set),
}

pub fn menu(own_sets: &'static [CustomSet]) -> Vec<Item> {
    let mut items = vec![Item::Notation, Item::Solve(Method::Beginner)];
    items.extend(stages());
    items.extend([Item::Exam, Item::Sheet, Item::RealCube(Size::THREE), Item::RealCube(Size::TWO)]);
    items.push(Item::Solve(Method::Cfop));
    items.extend(
        [Set::Cross, Set::TwoLook(StandardSet::Oll), Set::TwoLook(StandardSet::Pll)]
            .map(Item::Train),
    );
    items.extend(StandardSet::VARIANTS.iter().map(|&set| Item::Train(Set::Whole(set))));
    items.extend(own_sets.iter().map(|own| Item::Train(Set::Own(own))));
    items
}

fn stages() -> impl Iterator<Item = Item> {
    Method::Beginner.stages().iter().map(|&phase| Item::Stage(phase))
}

impl Item {
    /// As it is stored, among the trainer's cases. `None` if it is no part of the course.
    fn stored_name(self, with: Help) -> Option<String> {
        let name = match self {
            Item::Notation => "notation",
            Item::Solve(Method::Beginner) => "first-solve",
            Item::Stage(phase) => phase.name(),
            Item::Exam => "whole",
            Item::Solve(Method::Cfop | Method::Short)
            | Item::Sheet
            | Item::RealCube(_)
            | Item::Train(_) => return None,
        };
        Some(format!("course {name} {}", with.name()))
    }

    /// The least help with which it has been finished.
    pub fn mastery(self, records: &Records) -> Option<Help> {
        let is_done = |with: &Help| {
            self.stored_name(*with)
                .is_some_and(|name| !records.database.trainer_attempts(&name).is_empty())
        };
        Help::ALL.iter().copied().rfind(is_done)
    }

    /// Only what is new is stored.
    pub fn note_finished(self, with: Help, records: &mut Records) {
        if let Some(case) = self.stored_name(with).filter(|_| self.mastery(records) < Some(with)) {
            let id = records.new_id();
            records.add(Record::TrainerAttempt(TrainerAttempt {
                id,
                case,
                ms: 0,
                recognition: None,
                failed: false,
            }));
        }
    }

    /// The way to take a stage next.
    pub fn next_help(self, records: &Records) -> Help {
        match self.mastery(records) {
            None => Help::Show,
            Some(Help::Show) => Help::Try,
            Some(Help::Try | Help::Alone) => Help::Alone,
        }
    }
}

/// `None` when the course is over.
pub fn suggestion(records: &Records) -> Option<Item> {
    let has_begun = stages().any(|stage| stage.mastery(records).is_some());
    let is_open = |item: &Item| match item {
        Item::Notation => !has_begun && item.mastery(records).is_none(),
        _judged => item.mastery(records) != Some(Help::Alone),
    };
    let course = [Item::Notation].into_iter().chain(stages()).chain([Item::Exam]);
    course.into_iter().find(is_open).filter(|_| is_open(&Item::Exam))
}

/// Whether nothing shows that the user knows the letters of the faces.
pub fn is_newcomer(records: &Records) -> bool {
    records.database.all_sessions.is_empty() && suggestion(records) == Some(Item::Notation)
}
