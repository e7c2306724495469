//! The Hanoi tab.

mod caption;
mod checker;
mod code;
mod counter;
mod game;
mod graph;
mod lanes;
mod layout;
mod lesson;
mod lesson_text;
mod move_count;
mod move_list;
mod pegs;
mod progress;
mod stack;
mod tower;
mod tree;

use ratatui::layout::Rect;

pub use caption::draw as caption;
pub use tower::of as tower_of;

use super::lesson::Part;
use super::{HanoiTab, Mode};
use crate::text::t;
use crate::widgets::Screen;

/// Returns the status for the header.
pub fn draw(tab: &HanoiTab, screen: &mut Screen, area: Rect) -> String {
    match &tab.mode {
        Mode::Watching(watch) => layout::watching(tab, watch, screen, area),
        Mode::Playing(game) => layout::playing(tab, game, screen, area),
        Mode::Checking(checked) => checker::draw(checked, screen, area),
        Mode::Learning(lesson) => {
            lesson::draw(lesson, screen, area);
            return t!(
                screen.text,
                LessonStatus,
                part = lesson.part.place() + 1,
                parts = Part::COUNT
            );
        }
    }
    let disks = tab.solution().disks().get();
    t!(screen.text, HanoiStatus, disks = disks, speed = tab.speed.per_second())
}
