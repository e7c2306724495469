//! The Learn tab.

mod case_diagram;
mod case_list;
mod cheat_sheet;
mod menu;
pub mod poster;
mod sticker_editor;
mod trainer;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::lesson::Lesson;
use super::notation_quiz::{Notation, QUESTIONS};
use super::{Activity, Item, LearnTab};
use crate::components::board::view::Look;
use crate::components::board::view::scramble::Caption;
use crate::components::coach::view::Hands;
use crate::components::{board, coach};
use crate::context::input::Action;
use crate::text::t;
use crate::widgets::{Screen, padded, wrap_lines};

/// Returns the status for the header.
pub fn draw(tab: &LearnTab, screen: &mut Screen, area: Rect) -> String {
    if let Some(open) = &tab.sheet {
        cheat_sheet::draw(open, screen, area);
        return String::new();
    }
    match &tab.activity {
        Activity::Menu => menu::draw(tab, screen, area),
        Activity::Painting(painting) => sticker_editor::draw(painting, screen, area),
        Activity::Training(training) => trainer::draw(training, screen, area),
        Activity::Notation(notation) => {
            let area = board::view::keys(&notation.board, screen, area);
            let look = Look::Turning;
            let panes = board::view::draw(&notation.board, look, Caption::Nothing, screen, area);
            draw_notation(notation, screen, panes.side);
        }
        Activity::Lesson(lesson) => draw_lesson(lesson, screen, area),
    }
    let [name, _] = menu::words(tab.item(), screen);
    match &tab.activity {
        Activity::Menu => String::new(),
        Activity::Training(training) => {
            let [set, _] = menu::words(Item::Train(training.set), screen);
            set
        }
        Activity::Lesson(lesson) if lesson.course.until.is_some() => {
            format!("{name} · {}", screen.text.phrase(menu::help_words(lesson.course.help)[0]))
        }
        Activity::Lesson(_) | Activity::Painting(_) | Activity::Notation(_) => name,
    }
}

fn draw_lesson(lesson: &Lesson, screen: &mut Screen, area: Rect) {
    let look = coach::view::look(lesson.coach.as_ref(), &lesson.board);
    let area = board::view::keys(&lesson.board, screen, area);
    let side =
        board::view::draw(&lesson.board, look, Caption::of(lesson.scramble()), screen, area).side;
    let hands = if lesson.is_real() { Hands::Real } else { Hands::Empty };
    match &lesson.coach {
        Some(coaching) => coach::view::draw(coaching, lesson.board.cube(), hands, screen, side),
        None => {
            let inside = padded(screen.pane(&t!(screen.text, Coach), side), 1);
            let key = screen.ctx.keymap.label(Action::Coach);
            let hold = screen.text.orientation(lesson.board.cube(), screen.ctx.settings.colours());
            screen.paragraph(
                format!("{hold}\n\n{}", t!(screen.text, CoachDismissed, key = key)),
                inside,
            );
        }
    }
}

fn draw_notation(notation: &Notation, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let width = area.width - 4;
    let (title, headline, advice) = match notation.turn() {
        None => {
            (t!(text, Quiz), t!(text, QuizDone, mistakes = notation.mistakes), t!(text, QuizNext))
        }
        Some(turn) if notation.is_asking() => {
            let title = format!(
                "{} {}/{QUESTIONS}",
                t!(text, Quiz),
                notation.page - notation.shown_count() + 1
            );
            (title, text.describe_move(turn), t!(text, QuizAsk))
        }
        Some(turn) => {
            let title = format!(
                "{} {}/{}",
                t!(text, NotationHelpTitle),
                notation.page + 1,
                notation.shown_count()
            );
            (title, format!("{turn}: {}", text.describe_move(turn)), t!(text, NotationAdvice))
        }
    };
    let inside = padded(screen.pane(&title, area), 1);
    screen.lines(
        [
            wrap_lines(&headline, theme.accent.bold(), width),
            vec![Line::default()],
            wrap_lines(&advice, Style::new(), width),
        ]
        .concat(),
        inside,
    );
}
