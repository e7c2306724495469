//! The menu's items, the user's progress through the courses, and which item comes next.

use super::training_sets::TrainingSet;
use crate::components::coach::HelpLevel;
use crate::context::Records;
use crate::cube::Size;
use crate::method::{Course, MethodStage};
use crate::puzzle::Puzzle;
use crate::settings::Choice;
use crate::timing::{Record, TrainerAttempt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Pieces,
    Notation,
    Stage(MethodStage),
    FingerTricks,
    /// A whole solve in which the coach shows every move.
    GuidedSolve(Course),
    /// A whole solve without hints.
    Exam(Course),
    Sheet(Course),
    /// The user's real puzzle, solved by the computer.
    SolveMine(Puzzle),
    /// The user's real cube, solved by the beginner's rules.
    CoachMine(Size),
    CfopSolve,
    Train(TrainingSet),
}

/// The items that have to be passed, in order.
pub fn lessons(course: Course) -> impl Iterator<Item = MenuItem> {
    let (before, after): (&[MenuItem], &[MenuItem]) = match course {
        Course::Beginner => (&[MenuItem::Pieces, MenuItem::Notation], &[]),
        Course::TwoLook => (&[], &[MenuItem::FingerTricks]),
        Course::Pocket => (&[], &[]),
    };
    let stages = course.stages().iter().map(|&stage| MenuItem::Stage(stage));
    before.iter().copied().chain(stages).chain(after.iter().copied())
}

impl MenuItem {
    /// The name under which progress and an unfinished cube are stored. `None` if the item has neither.
    pub fn stored_name(self) -> Option<String> {
        Some(match self {
            MenuItem::Pieces => "pieces".into(),
            MenuItem::Notation => "notation".into(),
            MenuItem::FingerTricks => "finger-tricks".into(),
            MenuItem::Stage(stage) => stage.name().into(),
            MenuItem::GuidedSolve(Course::Beginner) => "first-solve".into(),
            MenuItem::GuidedSolve(course) => format!("{}-guided", course.name()),
            MenuItem::Exam(Course::Beginner) => "whole".into(),
            MenuItem::Exam(course) => format!("{}-whole", course.name()),
            MenuItem::CfopSolve => "cfop".into(),
            MenuItem::Sheet(_)
            | MenuItem::SolveMine(_)
            | MenuItem::CoachMine(_)
            | MenuItem::Train(_) => return None,
        })
    }

    /// Progress is stored as a trainer attempt at a case with this name.
    fn case_name(self, help: HelpLevel) -> Option<String> {
        Some(format!("course {} {}", self.stored_name()?, help.name()))
    }

    pub fn course(self) -> Option<Course> {
        match self {
            MenuItem::Pieces | MenuItem::Notation => Some(Course::Beginner),
            MenuItem::FingerTricks => Some(Course::TwoLook),
            MenuItem::Stage(stage) => Some(stage.course()),
            MenuItem::GuidedSolve(course) | MenuItem::Exam(course) | MenuItem::Sheet(course) => {
                Some(course)
            }
            MenuItem::SolveMine(_)
            | MenuItem::CoachMine(_)
            | MenuItem::CfopSolve
            | MenuItem::Train(_) => None,
        }
    }

    /// Whether the item is first shown, then tried, and then done alone.
    pub fn has_help_levels(self) -> bool {
        matches!(self, MenuItem::Stage(_) | MenuItem::FingerTricks)
    }

    /// The least help with which the item has been finished. `None` if it never has been.
    pub fn mastery(self, records: &Records) -> Option<HelpLevel> {
        let is_stored = |name: String| !records.database.trainer_attempts(&name).is_empty();
        HelpLevel::ALL.iter().copied().rfind(|&help| self.case_name(help).is_some_and(is_stored))
    }

    /// Whether the item has an unfinished cube on which moves have been made.
    pub fn is_begun(self, records: &Records) -> bool {
        let saved = self.stored_name().and_then(|name| records.database.saved_lesson(&name));
        saved.is_some_and(|saved| !saved.moves.is_empty())
    }

    pub fn is_passed(self, records: &Records) -> bool {
        self.mastery(records) == Some(HelpLevel::Alone)
    }

    /// Stores that the item was finished, unless it has been finished with as little help before.
    pub fn record_finished(self, help: HelpLevel, records: &mut Records) {
        if let Some(case) = self.case_name(help).filter(|_| self.mastery(records) < Some(help)) {
            let attempt = TrainerAttempt::new(records.new_id(), case);
            records.add(Record::TrainerAttempt(attempt));
        }
    }

    /// The help level that is due: that of an unfinished cube, or else first Show, then Try, then Alone.
    pub fn next_help(self, records: &Records) -> HelpLevel {
        let saved = self.stored_name().and_then(|name| records.database.saved_lesson(&name));
        match (saved.and_then(|saved| HelpLevel::from_name(&saved.help)), self.mastery(records)) {
            _ if matches!(self, MenuItem::Exam(_)) => HelpLevel::Alone,
            _ if !self.has_help_levels() => HelpLevel::Show,
            (Some(help), _) => help,
            (None, None) => HelpLevel::Show,
            (None, Some(HelpLevel::Show)) => HelpLevel::Try,
            (None, Some(HelpLevel::Try | HelpLevel::Alone)) => HelpLevel::Alone,
        }
    }
}

fn has_begun(course: Course, records: &Records) -> bool {
    course.stages().iter().any(|&stage| MenuItem::Stage(stage).mastery(records).is_some())
}

/// The first item of the course that is still to do. `None` once its exam has been passed.
///
/// Someone who has done a stage knows the notation. The pieces are never taken as known.
pub fn next_item(course: Course, records: &Records) -> Option<MenuItem> {
    let exam = MenuItem::Exam(course);
    let is_to_do = |item: &MenuItem| {
        !item.is_passed(records) && (*item != MenuItem::Notation || !has_begun(course, records))
    };
    lessons(course).chain([exam]).find(is_to_do).filter(|_| is_to_do(&exam))
}

/// What follows a finished item: the same with less help, the rest of its course, or the course after that.
pub fn item_after(item: MenuItem, records: &Records) -> Option<MenuItem> {
    if item.has_help_levels() && !item.is_passed(records) {
        return Some(item);
    }
    // Someone who picked a later lesson goes on from there, once they know the pieces.
    let mut onward = lessons(item.course()?).skip_while(|&other| other != item);
    let due = next_item(item.course()?, records).filter(|&next| next != MenuItem::Pieces);
    if let Some(next) = due.and(onward.find(|other| !other.is_passed(records))) {
        return Some(next);
    }
    let courses = [item.course()?, Course::Beginner, Course::TwoLook];
    let later = if item.course()? == Course::TwoLook { &courses[..1] } else { &courses[..] };
    later.iter().find_map(|&course| next_item(course, records))
}

/// Whether the user may not know cube notation: they have no sessions, and have not been taught it.
pub fn is_newcomer(records: &Records) -> bool {
    records.database.all_sessions.is_empty()
        && !MenuItem::Notation.is_passed(records)
        && !Course::ALL.iter().any(|&course| has_begun(course, records))
}
