//! Draws the Learn tab.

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

use super::course::MenuItem;
use super::lesson::Lesson;
use super::notation_quiz::{NotationQuiz, QUESTION_COUNT};
use super::{Activity, LearnTab};
use crate::components::board::view::BoardStyle;
use crate::components::board::view::scramble::Caption;
use crate::components::coach::view::CubeKind;
use crate::components::{board, coach};
use crate::context::input::Action;
use crate::cube::{Cube, Face, Sticker};
use crate::picture::{Camera, Emphasis, PuzzleView, ViewOptions};
use crate::settings::{CameraPreset, Settings};
use crate::text::t;
use crate::widgets::{Screen, wrap_lines};

/// Returns the status for the header.
pub fn draw(tab: &LearnTab, screen: &mut Screen, area: Rect) -> String {
    if let Some(sheet) = &tab.sheet {
        cheat_sheet::draw(sheet, screen, area);
        return String::new();
    }
    match &tab.activity {
        Activity::Menu => menu::draw(tab, screen, area),
        Activity::StickerEditor(editor) => sticker_editor::draw(editor, screen, area),
        Activity::Trainer(trainer) => trainer::draw(trainer, screen, area),
        Activity::NotationQuiz(quiz) => draw_quiz(quiz, screen, area),
        Activity::Lesson(lesson) => draw_lesson(lesson, screen, area),
    }
    let name = |item| menu::item_texts(item, screen).0;
    match &tab.activity {
        Activity::Menu => String::new(),
        Activity::Trainer(trainer) => name(MenuItem::Train(trainer.set)),
        Activity::Lesson(lesson) if lesson.options.last_stage.is_some() => {
            let (help, _) = menu::help_texts(lesson.options.help);
            format!("{} · {}", name(tab.item()), screen.text.phrase(help))
        }
        Activity::Lesson(_) | Activity::StickerEditor(_) | Activity::NotationQuiz(_) => {
            name(tab.item())
        }
    }
}

fn draw_lesson(lesson: &Lesson, screen: &mut Screen, area: Rect) {
    let Screen { text, ctx, .. } = *screen;
    let Lesson { board, coach, .. } = lesson;
    let style = coach::view::board_style(coach.as_ref(), board);
    let area = board::view::draw_speed_keys(board, screen, area);
    let (_, side) =
        board::view::draw(board, style, Caption::Scramble(lesson.scramble()), screen, area);
    if let Some(coach) = coach {
        let kind = if lesson.is_real() { CubeKind::Real } else { CubeKind::Virtual };
        return coach::view::draw(coach, board.cube(), kind, screen, side);
    }
    let inside = screen.padded_pane(&t!(text, Coach), side);
    let orientation = text.orientation(board.cube(), ctx.settings.colours());
    let advice = t!(text, CoachDismissed, key = ctx.keymap.label(Action::Coach));
    screen.paragraph(format!("{orientation}\n\n{advice}"), inside);
}

fn draw_quiz(quiz: &NotationQuiz, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let area = board::view::draw_speed_keys(&quiz.board, screen, area);
    let (_, side) =
        board::view::draw(&quiz.board, BoardStyle::Labelled, Caption::Scramble(None), screen, area);
    let (number, demos) = (quiz.index + 1, quiz.demo_count());
    let (title, headline, advice) = match quiz.current_move() {
        None => (t!(text, Quiz), t!(text, QuizDone, mistakes = quiz.mistakes), t!(text, QuizNext)),
        Some(turn) if quiz.is_asking() => {
            let title = format!("{} {}/{QUESTION_COUNT}", t!(text, Quiz), number - demos);
            (title, text.describe_move(turn), t!(text, QuizAsk))
        }
        Some(turn) => {
            let title = format!("{} {number}/{demos}", t!(text, NotationHelpTitle));
            (title, format!("{turn}: {}", text.describe_move(turn)), t!(text, NotationAdvice))
        }
    };
    let inside = screen.padded_pane(&title, side);
    let mut lines = wrap_lines(&headline, screen.theme.accent.bold(), inside.width);
    lines.push(Line::default());
    lines.extend(wrap_lines(&advice, Style::new(), inside.width));
    screen.lines(lines, inside);
}

/// The cube with every sticker dimmed that is not relevant.
fn highlight(cube: &Cube, is_relevant: impl Fn(Sticker) -> bool) -> PuzzleView {
    let emphasis = |sticker| if is_relevant(sticker) { Emphasis::Plain } else { Emphasis::Dimmed };
    PuzzleView::with_emphasis(cube, emphasis)
}

/// A view of U, F and R that ignores the user's settings. It shows D for U, or L for R, if `faces` has them.
fn corner_view(faces: &[Face]) -> ViewOptions {
    let mut camera = Camera::from_preset(CameraPreset::Corner);
    camera.pitch *= if faces.contains(&Face::D) { -1.0 } else { 1.0 };
    camera.yaw *= if faces.contains(&Face::L) { -1.0 } else { 1.0 };
    ViewOptions { camera, ..ViewOptions::new(&Settings::default()) }
}
