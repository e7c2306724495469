//! The names and the descriptions of the menu's sections and items.

use crate::components::coach::HelpLevel;
use crate::context::Context;
use crate::method::cases::{CustomSet, StandardSet};
use crate::method::{Course, MethodStage};
use crate::tabs::learn::course::MenuItem;
use crate::tabs::learn::menu::Section;
use crate::tabs::learn::schedule::Workload;
use crate::tabs::learn::training_sets::TrainingSet;
use crate::text::{Phrase, Text, printable, t};
use crate::widgets::truncate_to_width;

/// A section's name and its description.
pub fn section_texts(section: Section) -> (Phrase, Phrase) {
    match section {
        Section::RealPuzzle => (Phrase::SectionRealPuzzle, Phrase::AboutRealPuzzle),
        Section::Course(Course::Beginner) => (Phrase::SectionBeginner, Phrase::AboutBeginner),
        Section::Course(Course::TwoLook) => (Phrase::SectionTwoLook, Phrase::AboutTwoLook),
        Section::Course(Course::Pocket) => (Phrase::Section2x2, Phrase::About2x2),
        Section::Trainer => (Phrase::SectionTrainer, Phrase::AboutTrainer),
    }
}

pub fn name(item: MenuItem, text: &Text) -> String {
    text.phrase(match item {
        MenuItem::Stage(MethodStage::Pairs) => Phrase::MenuPairs,
        MenuItem::Stage(stage) => return text.method_stage(stage),
        MenuItem::SolveMine(puzzle) => {
            return t!(text, MenuSolveMine, puzzle = text.puzzle(puzzle));
        }
        MenuItem::CoachMine(size) => return t!(text, MenuCoachMine, puzzle = size.to_string()),
        MenuItem::Train(set) => return set_texts(set, text).0,
        MenuItem::Pieces => Phrase::MenuPieces,
        MenuItem::Notation => Phrase::MenuNotation,
        MenuItem::FingerTricks => Phrase::MenuFingerTricks,
        MenuItem::GuidedSolve(_) => Phrase::MenuGuided,
        MenuItem::Exam(_) => Phrase::MenuExam,
        MenuItem::Sheet(_) => Phrase::MenuSheet,
        MenuItem::CfopSolve => Phrase::MenuCfop,
    })
}

pub fn description(item: MenuItem, ctx: &Context) -> String {
    let text = &ctx.text;
    text.phrase(match item {
        MenuItem::Stage(stage) => {
            return text.stage_goal(stage, ctx.white_face(), ctx.settings.colours());
        }
        MenuItem::SolveMine(puzzle) => {
            return t!(text, AboutSolveMine, puzzle = text.puzzle(puzzle));
        }
        MenuItem::Train(set) => return set_texts(set, text).1,
        MenuItem::CoachMine(_) => Phrase::AboutCoachMine,
        MenuItem::Pieces => Phrase::AboutPieces,
        MenuItem::Notation => Phrase::AboutNotation,
        MenuItem::FingerTricks => Phrase::AboutFingerTricks,
        MenuItem::GuidedSolve(_) => Phrase::AboutGuided,
        MenuItem::Exam(_) => Phrase::AboutExam,
        MenuItem::Sheet(_) => Phrase::AboutSheet,
        MenuItem::CfopSolve => Phrase::AboutCfop,
    })
}

/// Says how many cases are due today, and how many are yet to be taught.
pub fn workload(workload: Workload, text: &Text) -> String {
    let Workload { due, new, known, next_due_in } = workload;
    match next_due_in.filter(|_| due == 0) {
        Some(days) => t!(text, TrainNothingDue, days, new),
        None if due + known == 0 => t!(text, TrainAllNew, new),
        None => t!(text, TrainWorkload, due, new),
    }
}

/// A training set's name and its description.
fn set_texts(set: TrainingSet, text: &Text) -> (String, String) {
    use StandardSet::{Cll, Cmll, Coll, Eg1, Eg2, F2l, Oll, Pll, Zbll};
    let (name, about) = match set {
        TrainingSet::Cross => (Phrase::MenuTrainCross, Phrase::AboutTrainCross),
        TrainingSet::TwoLook(Oll) => (Phrase::MenuTrainTwoLookOll, Phrase::AboutTrainTwoLookOll),
        TrainingSet::TwoLook(_) => (Phrase::MenuTrainTwoLookPll, Phrase::AboutTrainTwoLookPll),
        TrainingSet::Full(F2l) => (Phrase::MenuTrainPairs, Phrase::AboutTrainPairs),
        TrainingSet::Full(Oll) => (Phrase::MenuTrainOll, Phrase::AboutTrainOll),
        TrainingSet::Full(Pll) => (Phrase::MenuTrainPll, Phrase::AboutTrainPll),
        TrainingSet::Full(Coll) => (Phrase::MenuTrainColl, Phrase::AboutTrainColl),
        TrainingSet::Full(Cmll) => (Phrase::MenuTrainCmll, Phrase::AboutTrainCmll),
        TrainingSet::Full(Cll) => (Phrase::MenuTrainCll, Phrase::AboutTrainCll),
        TrainingSet::Full(Zbll) => (Phrase::MenuTrainZbll, Phrase::AboutTrainZbll),
        TrainingSet::Full(Eg1) => (Phrase::MenuTrainEg1, Phrase::AboutTrainEg1),
        TrainingSet::Full(Eg2) => (Phrase::MenuTrainEg2, Phrase::AboutTrainEg2),
        TrainingSet::FromReview => (Phrase::MenuTrainReviewed, Phrase::MenuTrainReviewed),
        TrainingSet::Custom(CustomSet { file, result: Ok(set) }) => {
            let about = t!(text, AboutTrainOwn, count = set.cases.len(), file = printable(file));
            return (t!(text, MenuTrainOwn, name = &set.name), about);
        }
        TrainingSet::Custom(CustomSet { file, result: Err(error) }) => {
            let name = truncate_to_width(&printable(file), 16);
            return (t!(text, MenuTrainInvalidSet, file = name), text.set_error(file, error));
        }
    };
    (text.phrase(name), text.phrase(about))
}

/// A help level's name and its description.
pub fn help_texts(help: HelpLevel) -> (Phrase, Phrase) {
    match help {
        HelpLevel::Show => (Phrase::HelpLevelShow, Phrase::AboutShow),
        HelpLevel::Try => (Phrase::HelpLevelTry, Phrase::AboutTry),
        HelpLevel::Alone => (Phrase::HelpLevelAlone, Phrase::AboutAlone),
    }
}
