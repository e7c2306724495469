//! Draws the lesson in notation: the cube, and beside it the move that is shown or asked for.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::components::board;
use crate::components::board::view::BoardStyle;
use crate::components::board::view::scramble::Caption;
use crate::context::input::Action;
use crate::cube::{Face, Layers};
use crate::settings::KeyMode;
use crate::tabs::learn::notation_quiz::{NotationQuiz, QUESTION_COUNT};
use crate::text::t;
use crate::widgets::{Screen, wrap_lines};

pub fn draw(quiz: &NotationQuiz, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let area = board::view::draw_speed_keys(&quiz.board, screen, area);
    let (_, side) =
        board::view::draw(&quiz.board, BoardStyle::Labelled, Caption::None, screen, area);
    let (number, demos) = (quiz.index + 1, quiz.demo_count());
    let how_to_answer = match quiz.board.key_mode(ctx) {
        KeyMode::Typed => t!(text, QuizAskTyped),
        KeyMode::Letters => t!(text, QuizAskLetters),
        KeyMode::Speed => t!(text, QuizAsk),
    };
    let (title, headline, advice) = match quiz.current_move() {
        None => {
            let next = t!(text, CoachNowNext, key = ctx.keymap.label(Action::Primary));
            (t!(text, Quiz), t!(text, QuizDone, mistakes = quiz.mistakes), next)
        }
        Some(turn) if quiz.is_asking() => {
            let title = format!("{} {}/{QUESTION_COUNT}", t!(text, Quiz), number - demos);
            (title, text.describe_move(turn), how_to_answer)
        }
        Some(turn) => {
            let title = format!("{} {number}/{demos}", t!(text, NotationHelpTitle));
            let suffixes = if turn.face == Face::R && turn.layers == Layers::FACE {
                t!(text, NotationSuffixes)
            } else {
                String::new()
            };
            let advice = format!("{} {suffixes}\n\n{how_to_answer}", t!(text, NotationAdvice));
            (title, format!("{turn}: {}", text.describe_move(turn)), advice)
        }
    };
    let inside = screen.padded_pane(&title, side);
    let mut lines = wrap_lines(&headline, theme.accent.bold(), inside.width);
    let in_short =
        quiz.current_move().filter(|_| !quiz.is_asking()).and_then(|turn| text.move_in_short(turn));
    lines.extend(
        in_short
            .iter()
            .flat_map(|words| wrap_lines(&format!("({words})"), theme.accent, inside.width)),
    );
    lines.push(Line::default());
    lines.extend(wrap_lines(&advice, Style::new(), inside.width));
    screen.lines(lines, inside);
}
