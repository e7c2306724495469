//! The menu's items, the user's progress through the beginner's course, and which item comes next.

use strum::VariantArray;

use super::training_sets::TrainingSet;
use crate::components::coach::HelpLevel;
use crate::context::Records;
use crate::cube::Size;
use crate::method::cases::{CustomSet, StandardSet};
use crate::method::{Method, MethodStage};
use crate::settings::Choice;
use crate::timing::{Record, TrainerAttempt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Notation,
    /// A whole solve in which the coach shows every move.
    Solve(Method),
    Stage(MethodStage),
    /// A whole solve without hints.
    Exam,
    Sheet,
    RealCube(Size),
    Train(TrainingSet),
}

pub fn menu(custom_sets: &'static [CustomSet]) -> Vec<MenuItem> {
    let mut items = vec![MenuItem::Notation, MenuItem::Solve(Method::Beginner)];
    items.extend(stages().chain([MenuItem::Exam, MenuItem::Sheet]));
    items.extend([Size::THREE, Size::TWO].map(MenuItem::RealCube));
    items.extend([MenuItem::Solve(Method::Cfop), MenuItem::Train(TrainingSet::Cross)]);
    let two_look = [StandardSet::Oll, StandardSet::Pll].map(TrainingSet::TwoLook);
    let full = StandardSet::VARIANTS.iter().copied().map(TrainingSet::Full);
    let custom = custom_sets.iter().map(TrainingSet::Custom);
    items.extend(two_look.into_iter().chain(full).chain(custom).map(MenuItem::Train));
    items
}

fn stages() -> impl Iterator<Item = MenuItem> {
    Method::Beginner.stages().iter().map(|&stage| MenuItem::Stage(stage))
}

impl MenuItem {
    /// Progress is stored as a trainer attempt at a case with this name. `None` if the item is not in the course.
    fn stored_name(self, help: HelpLevel) -> Option<String> {
        let name = match self {
            MenuItem::Notation => "notation",
            MenuItem::Solve(Method::Beginner) => "first-solve",
            MenuItem::Stage(stage) => stage.name(),
            MenuItem::Exam => "whole",
            MenuItem::Solve(_) | MenuItem::Sheet | MenuItem::RealCube(_) | MenuItem::Train(_) => {
                return None;
            }
        };
        Some(format!("course {name} {}", help.name()))
    }

    /// The least help with which the item has been finished. `None` if it never has been.
    pub fn mastery(self, records: &Records) -> Option<HelpLevel> {
        let is_stored = |name: String| !records.database.trainer_attempts(&name).is_empty();
        HelpLevel::ALL.iter().copied().rfind(|&help| self.stored_name(help).is_some_and(is_stored))
    }

    /// Stores that the item was finished, unless it has been finished with as little help before.
    pub fn record_finished(self, help: HelpLevel, records: &mut Records) {
        if let Some(case) = self.stored_name(help).filter(|_| self.mastery(records) < Some(help)) {
            let id = records.new_id();
            let attempt =
                TrainerAttempt { id, case, ms: 0, recognition: None, moves: None, failed: false };
            records.add(Record::TrainerAttempt(attempt));
        }
    }

    /// The help level that is due for a stage: first Show, then Try, then Alone.
    pub fn next_help(self, records: &Records) -> HelpLevel {
        match self.mastery(records) {
            None => HelpLevel::Show,
            Some(HelpLevel::Show) => HelpLevel::Try,
            Some(HelpLevel::Try | HelpLevel::Alone) => HelpLevel::Alone,
        }
    }
}

/// The first item of the course that is still to do. `None` once the exam has been passed.
pub fn next_item(records: &Records) -> Option<MenuItem> {
    let has_begun = stages().any(|stage| stage.mastery(records).is_some());
    let is_to_do = |item: &MenuItem| match item {
        MenuItem::Notation => !has_begun && item.mastery(records).is_none(),
        _stage_or_exam => item.mastery(records) != Some(HelpLevel::Alone),
    };
    let course = [MenuItem::Notation].into_iter().chain(stages()).chain([MenuItem::Exam]);
    course.into_iter().find(is_to_do).filter(|_| is_to_do(&MenuItem::Exam))
}

/// Whether the user may not know cube notation: they have no sessions, and have not begun the course.
pub fn is_newcomer(records: &Records) -> bool {
    records.database.all_sessions.is_empty() && next_item(records) == Some(MenuItem::Notation)
}
