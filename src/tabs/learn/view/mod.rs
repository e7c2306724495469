//! Draws the Learn tab.

mod algorithm_search;
mod case_diagram;
mod case_lesson;
mod case_list;
mod cheat_sheet;
mod finger_tricks;
mod item_texts;
mod lesson;
mod menu;
mod notation_quiz;
mod pieces_lesson;
pub mod poster;
mod sticker_editor;
mod time_attack;
mod tracing;
mod trainer;
mod walkthrough;
mod wrapping;

use ratatui::layout::Rect;

use super::course::MenuItem;
use super::{Activity, LearnTab};
use crate::components::coach::HelpLevel;
use crate::method::Method;
use crate::text::t;
use crate::widgets::{Screen, split_right};

/// Returns the status for the header.
pub fn draw(tab: &LearnTab, screen: &mut Screen, area: Rect) -> String {
    if let Some(sheet) = &tab.sheet {
        cheat_sheet::draw(sheet, screen, area);
        return String::new();
    }
    match &tab.activity {
        Activity::Menu => menu::draw(&tab.menu, screen, area),
        Activity::Pieces(pieces) => pieces_lesson::draw(pieces, screen, area),
        Activity::NotationQuiz(quiz) => notation_quiz::draw(quiz, screen, area),
        Activity::FingerTricks(tricks) => finger_tricks::draw(tricks, screen, area),
        Activity::StickerEditor(editor) => sticker_editor::draw(editor, screen, area),
        Activity::Walkthrough(walkthrough) => walkthrough::draw(walkthrough, screen, area),
        Activity::Lesson(lesson) => lesson::draw(lesson, screen, area),
        Activity::Trainer(trainer) => trainer::draw(trainer, screen, area),
        Activity::Tracing(drill) => tracing::draw(drill, screen, area),
        Activity::TimeAttack(attack) => time_attack::draw(attack, screen, area),
    }
    let name = |item| item_texts::name(item, screen.text);
    let with_help = |item: MenuItem, help: HelpLevel| match item.has_help_levels() {
        true => format!("{} · {}", name(item), screen.text.phrase(item_texts::help_texts(help).0)),
        false => name(item),
    };
    match &tab.activity {
        Activity::Menu => String::new(),
        Activity::Pieces(_) => name(MenuItem::Pieces),
        Activity::NotationQuiz(_) => name(MenuItem::Notation),
        Activity::FingerTricks(tricks) => with_help(MenuItem::FingerTricks, tricks.help),
        Activity::StickerEditor(editor) if editor.method != Method::Short => t!(screen.text, Coach),
        Activity::StickerEditor(_) | Activity::Walkthrough(_) => t!(screen.text, SectionRealPuzzle),
        Activity::Lesson(lesson) => with_help(lesson.item, lesson.help),
        Activity::Trainer(trainer) => name(MenuItem::Train(trainer.set)),
        Activity::Tracing(_) => t!(screen.text, TracingTitle),
        Activity::TimeAttack(attack) => name(MenuItem::Train(attack.set)),
    }
}

/// Divides the tab between a large picture and a pane of text on its right.
fn picture_and_text(area: Rect) -> (Rect, Rect) {
    split_right(area, (area.width / 3).clamp(36, 56).min(area.width / 2))
}
