//! The Learn tab's menu: a list of sections, of which one at a time is open to show its items.

use strum::VariantArray;

use super::course::{self, MenuItem};
use super::real_puzzle::REAL_PUZZLES;
use super::training_sets::TrainingSet;
use crate::components::coach::HelpLevel;
use crate::components::scroll::ListScroll;
use crate::context::Records;
use crate::context::input::RowIndex;
use crate::cube::Size;
use crate::method::Course;
use crate::method::cases::{CustomSet, StandardSet};
use crate::timing::Subject;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    RealPuzzle,
    Course(Course),
    Trainer,
}

const SECTIONS: [Section; 5] = [
    Section::RealPuzzle,
    Section::Course(Course::Beginner),
    Section::Course(Course::TwoLook),
    Section::Course(Course::Pocket),
    Section::Trainer,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuRow {
    Section(Section),
    Item(MenuItem),
}

pub struct Menu {
    custom_sets: &'static [CustomSet],
    pub open: Option<Section>,
    pub selected: MenuRow,
    /// The help level that the user chose for the selected item. `None` means the level that is due.
    pub chosen_help: Option<HelpLevel>,
    pub scroll: ListScroll,
}

impl Section {
    fn of(item: MenuItem) -> Section {
        match (item, item.course()) {
            (_, Some(course)) => Section::Course(course),
            (MenuItem::SolveMine(_) | MenuItem::CoachMine(_), _) => Section::RealPuzzle,
            _ => Section::Trainer,
        }
    }
}

impl Menu {
    pub fn new(custom_sets: &'static [CustomSet]) -> Menu {
        Menu {
            custom_sets,
            open: Some(Section::Course(Course::Beginner)),
            selected: MenuRow::Item(MenuItem::Pieces),
            chosen_help: None,
            scroll: ListScroll::default(),
        }
    }

    pub fn items(&self, section: Section) -> Vec<MenuItem> {
        match section {
            Section::RealPuzzle => {
                let coached = [Size::THREE, Size::TWO].map(MenuItem::CoachMine);
                REAL_PUZZLES.map(MenuItem::SolveMine).into_iter().chain(coached).collect()
            }
            Section::Course(course) => {
                let ending = [MenuItem::GuidedSolve, MenuItem::Exam, MenuItem::Sheet];
                course::lessons(course).chain(ending.map(|item| item(course))).collect()
            }
            Section::Trainer => {
                let two_look = [StandardSet::Oll, StandardSet::Pll].map(TrainingSet::TwoLook);
                let full =
                    StandardSet::VARIANTS.iter().filter(|set| !set.is_replaced(self.custom_sets));
                let full = full.copied().map(TrainingSet::Full);
                let custom = self.custom_sets.iter().map(TrainingSet::Custom);
                let sets =
                    [TrainingSet::Cross].into_iter().chain(two_look).chain(full).chain(custom);
                [MenuItem::CfopSolve].into_iter().chain(sets.map(MenuItem::Train)).collect()
            }
        }
    }

    pub fn rows(&self) -> Vec<MenuRow> {
        let rows_of = |section| {
            let items = if self.open == Some(section) { self.items(section) } else { Vec::new() };
            [MenuRow::Section(section)].into_iter().chain(items.into_iter().map(MenuRow::Item))
        };
        SECTIONS.into_iter().flat_map(rows_of).collect()
    }

    pub fn selected_index(&self) -> RowIndex {
        self.rows().iter().position(|&row| row == self.selected).unwrap_or_default()
    }

    pub fn select(&mut self, row: MenuRow) {
        if let MenuRow::Item(item) = row {
            self.open = Some(Section::of(item));
        }
        self.selected = row;
        self.chosen_help = None;
    }

    /// Opens the section on the item that comes next in it.
    pub fn open_section(&mut self, section: Section, records: &Records) {
        let next = match section {
            Section::Course(course) => course::next_item(course, records),
            Section::Trainer => Some(MenuItem::Train(TrainingSet::TwoLook(StandardSet::Oll))),
            Section::RealPuzzle => None,
        };
        self.select(MenuRow::Item(next.unwrap_or_else(|| self.items(section)[0])));
    }

    /// Selects the lesson that was left last, if it is unfinished. Otherwise it opens the first course that is
    /// unfinished, or else the trainer.
    pub fn open_next(&mut self, records: &Records) {
        let saved_at = |item: MenuItem| {
            let change = records.database.changes.latest(&Subject::Lesson(item.stored_name()?))?;
            Some((change.version, item))
        };
        let items = SECTIONS.into_iter().flat_map(|section| self.items(section));
        let last = items
            .filter_map(saved_at)
            .max_by_key(|&(version, item)| (version, item.is_begun(records)));
        if let Some((_, item)) = last.filter(|(_, item)| item.is_begun(records)) {
            return self.select(MenuRow::Item(item));
        }
        let is_unfinished = |course: &Course| course::next_item(*course, records).is_some();
        let course = [Course::Beginner, Course::TwoLook].into_iter().find(is_unfinished);
        self.open_section(course.map_or(Section::Trainer, Section::Course), records);
    }

    /// The help level with which the item would open.
    pub fn help(&self, item: MenuItem, records: &Records) -> HelpLevel {
        self.chosen_help.unwrap_or_else(|| item.next_help(records))
    }
}
