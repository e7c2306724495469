//! Draws the case trainer: the cube, and beside it the lesson in a case, or the timer and the case to solve.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{algorithm_search, case_diagram, case_lesson, case_list, item_texts};
use crate::components::attempt::view::{self as clock_view, ClockFace};
use crate::components::board::view::BoardStyle;
use crate::components::board::view::scramble::Caption;
use crate::components::smart_cube::view::drill_note;
use crate::components::{board, coach};
use crate::context::input::Action;
use crate::cube::{Cube, Face, Sticker};
use crate::method::cases::Case;
use crate::method::cube3::{self, piece_for};
use crate::method::goal::Goal;
use crate::picture::Emphasis;
use crate::settings::Choice;
use crate::tabs::learn::schedule::Workload;
use crate::tabs::learn::trainer::teaching::Phase;
use crate::tabs::learn::trainer::{Trainer, active_drills};
use crate::tabs::learn::training_sets::{TrainingSet, goal_of, look_of};
use crate::text::{Phrase, t};
use crate::timing::{Cues, Precision, TrainerAttempt, format_time};
use crate::widgets::{Cells, Screen, digits, padded, split_left, wrap_lines};

/// The height of a last layer's diagram, with a blank line.
const DIAGRAM_ROWS: usize = 6;

pub fn draw(trainer: &Trainer, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    if let Some(search) = &trainer.search {
        return algorithm_search::draw(search, screen, area);
    } else if let Some(row) = trainer.list_row {
        return case_list::draw(trainer, row, screen, area);
    }
    let Trainer { attempt, board, coach, .. } = trainer;
    let area =
        if trainer.is_real() { area } else { board::view::draw_speed_keys(board, screen, area) };
    let is_teaching =
        trainer.case().is_some() && (trainer.phase != Phase::Test || attempt.was_helped);
    // Someone who is being taught on the virtual cube has no use for the scramble.
    let caption = if trainer.uses_smart_cube(ctx) {
        Caption::Message(drill_note(screen).into())
    } else if is_teaching && !trainer.is_real() {
        Caption::None
    } else {
        Caption::Scramble(trainer.scramble())
    };
    let (cube, mut side) =
        board::view::draw(board, board_style(trainer, is_teaching), caption, screen, area);
    if trainer.case().is_some() && !is_teaching {
        let workload = Workload::of(&active_drills(trainer.set, &trainer.drills, ctx), ctx);
        screen.pane_note(&item_texts::workload(workload, text), cube);
    }
    if coach.is_none() && (!is_teaching || attempt.is_running() && trainer.is_real()) {
        let (timer, rest) = board::view::beside_or_above(side, 6);
        let timer = screen.pane(&t!(text, Time), timer);
        let (reading, style) = match ClockFace::while_held(attempt, screen) {
            Some(face) => (face.reading, face.style),
            None => (clock_view::reading(attempt.clock.timer, ctx), theme.accent),
        };
        digits::draw(&reading, style, screen, timer);
        side = rest;
    }
    match (coach, trainer.case()) {
        (Some(coach), _) => coach::view::draw(coach, board, screen, side),
        (None, Some(case)) if is_teaching => draw_lesson(trainer, case, screen, side),
        (None, _) => draw_test(trainer, screen, side),
    }
}

/// An F2L case has its pair outlined.
fn board_style(trainer: &Trainer, is_teaching: bool) -> BoardStyle {
    let Trainer { board, coach, .. } = trainer;
    let is_pair = trainer.case().is_some_and(|case| case.set.goal == Goal::F2l);
    if trainer.hides_case() {
        return BoardStyle::Blindfolded;
    }
    if !is_teaching && !is_pair {
        return coach::view::board_style(coach.as_ref(), board);
    }
    let outline_pair = |cube: &Cube| {
        let start = board.history().start_cube();
        let pair = [&[Face::D, Face::F, Face::R][..], &[Face::F, Face::R]]
            .map(|slot| piece_for(start, slot));
        let stickers = pair.map(|piece| cube3::current_stickers(cube, &piece)).concat();
        let emphasis = |sticker| {
            if stickers.contains(&sticker) { Emphasis::Outlined } else { Emphasis::Plain }
        };
        Sticker::all(cube.size()).map(emphasis).collect()
    };
    let answer = trainer.answer.as_ref().filter(|_| trainer.shows_answer() && !trainer.is_real());
    BoardStyle::Coached {
        arrow: answer.and_then(|answer| answer.next_move()).map(Into::into),
        emphasis: board.playback.shown().as_cube().filter(|_| is_pair).map(outline_pair),
        seen_from: Face::U,
    }
}

fn draw_lesson(trainer: &Trainer, case: Case, screen: &mut Screen, pane: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let phase = match trainer.phase {
        Phase::Recognise => t!(text, TrainPhaseRecognise),
        Phase::Moves | Phase::Result => t!(text, TrainPhaseMoves),
        Phase::Names => t!(text, TrainPhaseNames),
        Phase::Test => t!(text, FooterShowAnswer),
    };
    let title = format!("{} · {phase}", text.case(case));
    let mut inside = padded(screen.highlighted_pane(&title, theme.accent, pane), 1);
    let workload = Workload::of(&active_drills(trainer.set, &trainer.drills, ctx), ctx);
    screen.pane_note(&item_texts::workload(workload, text), pane);
    let Some(answer) = &trainer.answer else { return };
    let set_up = &answer.set_up;
    let width = inside.width;
    let hint = ctx.keymap.label(Action::Hint);
    let (body, advice) = match trainer.phase {
        Phase::Recognise => {
            let key = if trainer.is_real() { hint } else { ctx.keymap.label(Action::Primary) };
            (
                case_lesson::recognition(trainer.set, case, set_up, width, screen),
                t!(text, TrainRecognise, key),
            )
        }
        Phase::Result => {
            let done = wrap_lines(&t!(text, TrainShown), theme.good.bold(), width);
            let next = t!(text, TrainAfterShown, key = ctx.keymap.label(Action::Primary));
            return screen.lines([done, wrap_lines(&next, Style::new(), width)].concat(), inside);
        }
        Phase::Names => {
            (case_lesson::answer(answer, Cues::Names, width, screen), t!(text, TrainNames, hint))
        }
        Phase::Moves | Phase::Test => {
            (case_lesson::answer(answer, Cues::Moves, width, screen), t!(text, TrainMoves))
        }
    };
    let lines = [body, wrap_lines(&advice, Style::new(), width)].join(&Line::default());
    if case.set.goal != Goal::F2l && lines.len() + DIAGRAM_ROWS - 1 <= inside.height.into() {
        let (diagram, caption) = split_left(inside, inside.width / 2);
        let below = case_diagram::draw(case, goal_of(case, trainer.set), set_up, screen, diagram);
        let caption =
            Rect { y: caption.y + 1, height: (below.y - caption.y).saturating_sub(1), ..caption };
        screen.paragraph(Span::styled(t!(text, TrainLineUp), theme.muted), caption);
        inside = Rect { width: inside.width, ..below };
    }
    screen.lines(lines, inside);
}

fn draw_test(trainer: &Trainer, screen: &mut Screen, pane: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let (attempt, is_hidden) = (&trainer.attempt, trainer.hides_case());
    let mut rest = screen.padded_pane(&t!(text, TrainThis), pane);
    let mut lines = Vec::new();
    match trainer.case() {
        Some(_) if is_hidden => {}
        Some(case) if case.set.goal == Goal::F2l => {
            lines = wrap_lines(&t!(text, TrainPairTask), Style::new(), rest.width)
        }
        Some(case) => {
            rest = case_diagram::draw(
                case,
                goal_of(case, trainer.set),
                trainer.board.history().start_cube(),
                screen,
                rest,
            )
        }
        None => lines = wrap_lines(&t!(text, TrainCrossTask), Style::new(), rest.width),
    }
    if let Some(case) =
        trainer.case().filter(|_| matches!(trainer.set, TrainingSet::TwoLook(_)) && !is_hidden)
    {
        let top = text.colour(ctx.white_face().opposite(), ctx.settings.colours());
        let task = t!(text, TrainLookTask, stage = look_of(case).0.name(), top);
        lines = wrap_lines(&task, Style::new(), rest.width);
    }
    if trainer.is_real() {
        let is_recognising = attempt.phase_ends.len() + 1 < trainer.phases().get();
        let advice = match attempt.is_running() {
            false if is_hidden => Phrase::TrainRealUnseen,
            false => Phrase::TrainReal,
            true if is_recognising => Phrase::TrainRecognising,
            true => Phrase::TrainExecuting,
        };
        lines.extend(wrap_lines(&text.phrase(advice), theme.muted, rest.width));
    }
    if let Some(last) = trainer.last.as_ref().filter(|last| last.cues == Cues::None) {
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
