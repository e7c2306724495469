//! Draws the case trainer: the cube, the timer, the current case and the last attempt's result.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{case_diagram, case_list};
use crate::components::board::view::BoardStyle;
use crate::components::board::view::scramble::Caption;
use crate::components::coach::view::CubeKind;
use crate::components::{board, coach};
use crate::method::goal::Goal;
use crate::tabs::learn::trainer::Trainer;
use crate::tabs::learn::training_sets::drill_name;
use crate::text::{Phrase, t};
use crate::timing::{Precision, TrainerAttempt, format_time};
use crate::widgets::{Cells, Screen, digits, wrap_lines};

pub fn draw(trainer: &Trainer, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    if let Some(row) = trainer.list_row {
        return case_list::draw(trainer, row, screen, area);
    }
    let Trainer { attempt, board, coach, .. } = trainer;
    let area =
        if trainer.is_real() { area } else { board::view::draw_speed_keys(board, screen, area) };
    let is_hidden = trainer.hides_case();
    let style = if is_hidden {
        BoardStyle::Blindfolded
    } else {
        coach::view::board_style(coach.as_ref(), board)
    };
    let (_, side) =
        board::view::draw(board, style, Caption::Scramble(trainer.scramble()), screen, area);
    let (timer, side) = board::view::beside_or_above(side, 6);
    let timer = screen.pane(&t!(text, Time), timer);
    digits::draw(&attempt.clock.timer.format(ctx.now), theme.accent, screen, timer);
    if let Some(coach) = coach {
        return coach::view::draw(coach, board.cube(), CubeKind::Virtual, screen, side);
    }
    let start = board.history().start_cube();
    let title = if attempt.was_helped { drill_name(trainer.drill) } else { t!(text, TrainThis) };
    let mut rest = screen.padded_pane(&title, side);
    let mut lines = Vec::new();
    match trainer.case() {
        Some(_) if is_hidden => {}
        Some(case) => {
            if case.set.goal == Goal::F2l {
                lines = wrap_lines(&t!(text, TrainPairTask), Style::new(), rest.width);
            } else {
                rest = case_diagram::draw(case, start, screen, rest);
            }
            if attempt.was_helped {
                let answer =
                    case.answer(start, &ctx.records.custom_algorithms()).unwrap_or_default();
                lines = wrap_lines(&answer.to_string(), theme.accent, rest.width);
            }
        }
        None => lines = wrap_lines(&t!(text, TrainCrossTask), Style::new(), rest.width),
    }
    if trainer.is_real() && !attempt.was_helped {
        let is_recognising = attempt.phase_ends.len() + 1 < trainer.phases().get();
        let advice = match attempt.is_running() {
            false if is_hidden => Phrase::TrainRealUnseen,
            false => Phrase::TrainReal,
            true if is_recognising => Phrase::TrainRecognising,
            true => Phrase::TrainExecuting,
        };
        lines.extend(wrap_lines(&text.phrase(advice), theme.muted, rest.width));
    }
    if let Some((_, last)) = &trainer.last {
        lines.extend(last_attempt_lines(last, screen, rest.width));
    }
    screen.lines(lines, rest);
}

fn last_attempt_lines(last: &TrainerAttempt, screen: &Screen, width: Cells) -> Vec<Line<'static>> {
    let Screen { text, theme, .. } = *screen;
    let format = |ms| format_time(Duration::from_millis(ms), Precision::Hundredths);
    // Each part is cut to hundredths first, so that the total is the sum of the parts as they are shown.
    let total =
        text.time_in_sentence(format(last.ms / 10 * 10 + last.recognition.unwrap_or(0) / 10 * 10));
    let (result, style) =
        if last.failed { (t!(text, TrainFailed), theme.bad) } else { (total, theme.good) };
    let mut lines = wrap_lines(&t!(text, TrainLast, case = &last.case, result), style, width);
    if let Some(recognition) = last.recognition.filter(|_| !last.failed) {
        let splits = t!(text, TrainSplits, seeing = format(recognition), turning = format(last.ms));
        lines.extend(wrap_lines(&splits, theme.muted, width));
    }
    lines
}
