//! The case trainer.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{case_diagram, case_list};
use crate::components::board::view::Look;
use crate::components::board::view::scramble::Caption;
use crate::components::{board, coach};
use crate::method::goal::Goal;
use crate::tabs::learn::trainer::Trainer;
use crate::tabs::learn::training_sets::name;
use crate::text::{Phrase, t};
use crate::timing::{Precision, TrainerAttempt, format_time};
use crate::widgets::{Cells, Screen, digits, padded, wrap_lines};

pub fn draw(trainer: &Trainer, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let ctx = screen.ctx;
    if let Some(line) = trainer.browsing {
        return case_list::draw(trainer, line, screen, area);
    }
    let attempt = &trainer.attempt;
    let area =
        if trainer.is_real() { area } else { board::view::keys(&trainer.board, screen, area) };
    let look = if trainer.hides_case() {
        Look::Blindfolded
    } else {
        coach::view::look(trainer.coach.as_ref(), &trainer.board)
    };
    let panes =
        board::view::draw(&trainer.board, look, Caption::of(trainer.scramble()), screen, area);
    let (timer, side) = board::view::beside_or_above(panes.side, 6);
    let face = screen.pane(&t!(text, Time), timer);
    digits::draw(&attempt.clock.timer.format(ctx.now), theme.accent, screen, face);
    if let Some(coaching) = &trainer.coach {
        return coach::view::draw(
            coaching,
            trainer.board.cube(),
            coach::view::Hands::Empty,
            screen,
            side,
        );
    }
    let start = trainer.board.history().start_cube().clone();
    let title = if attempt.was_helped { name(trainer.drill) } else { t!(text, TrainThis) };
    let mut rest = padded(screen.pane(&title, side), 1);
    let mut lines = Vec::new();
    match trainer.case() {
        Some(_) if trainer.hides_case() => {}
        Some(case) => {
            if case.set.goal == Goal::F2l {
                lines = wrap_lines(&t!(text, TrainPairTask), Style::new(), rest.width);
            } else {
                rest = case_diagram::draw(case, &start, screen, rest);
            }
            if attempt.was_helped {
                let answer = case.answer(&start, &ctx.records.own_algorithms()).unwrap_or_default();
                lines = wrap_lines(&answer.to_string(), theme.accent, rest.width);
            }
        }
        None => lines = wrap_lines(&t!(text, TrainCrossTask), Style::new(), rest.width),
    }
    if trainer.is_real() && !attempt.was_helped {
        let advice =
            match (attempt.is_running(), attempt.phase_ends.len() + 1 < trainer.phases().get()) {
                (false, _) if trainer.hides_case() => Phrase::TrainRealUnseen,
                (false, _) => Phrase::TrainReal,
                (true, true) => Phrase::TrainRecognising,
                (true, false) => Phrase::TrainExecuting,
            };
        lines.extend(wrap_lines(&text.phrase(advice), theme.muted, rest.width));
    }
    if let Some((_, rep)) = &trainer.last {
        lines.extend(last_try(rep, screen, rest.width));
    }
    screen.lines(lines, rest);
}

fn last_try(rep: &TrainerAttempt, screen: &Screen, width: Cells) -> Vec<Line<'static>> {
    let text = screen.text;
    let theme = screen.theme;
    let reading = |ms| format_time(Duration::from_millis(ms), Precision::Hundredths);
    let whole =
        text.time_in_sentence(reading(rep.ms / 10 * 10 + rep.recognition.unwrap_or(0) / 10 * 10));
    let (result, style) =
        if rep.failed { (t!(text, TrainFailed), theme.warning) } else { (whole, theme.good) };
    let mut lines =
        wrap_lines(&t!(text, TrainLast, case = &rep.case, result = result), style, width);
    if let Some(look) = rep.recognition.filter(|_| !rep.failed) {
        lines.extend(wrap_lines(
            &t!(text, TrainSplits, seeing = reading(look), turning = reading(rep.ms)),
            theme.muted,
            width,
        ));
    }
    lines
}
