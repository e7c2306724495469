//! Draws a lesson: the cube, and beside it the coach or the result of a whole solve.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::wrapping::wrap_with_moves;
use super::{item_texts, picture_and_text};
use crate::components::board::view::moves;
use crate::components::board::view::scramble::Caption;
use crate::components::smart_cube::GuideStatus;
use crate::components::smart_cube::view::{guide_note, hold_note};
use crate::components::{board, coach};
use crate::context::input::Action;
use crate::method::course::goal;
use crate::method::hold::Hold;
use crate::method::{Course, MethodStage};
use crate::tabs::learn::course::{self, MenuItem};
use crate::tabs::learn::lesson::Lesson;
use crate::text::t;
use crate::timing::{Precision, format_time};
use crate::widgets::{
    Cells, Screen, confetti, digits, illustration, padded, split_top, wrap_lines,
};

pub fn draw(lesson: &Lesson, screen: &mut Screen, area: Rect) {
    let Screen { text, ctx, .. } = *screen;
    if let Some(stage) = lesson.introducing {
        return draw_introduction(stage, lesson.smart.is_some(), screen, area);
    }
    let Lesson { board, coach, .. } = lesson;
    let style = coach::view::board_style(coach.as_ref().filter(|_| !lesson.is_setting_up()), board);
    let area = board::view::draw_speed_keys(board, screen, area);
    let (cube, side) = board::view::draw(board, style, Caption::None, screen, area);
    if lesson.has_result() {
        draw_result(lesson, screen, side);
        if let Some(time) = lesson.confetti_time(ctx) {
            confetti::draw(time, screen, cube.inner(Margin::new(1, 1)));
        }
        return;
    }
    coach::view::note_orientation(board, screen, cube);
    if lesson.is_setting_up() {
        return draw_set_up(lesson, screen, side);
    }
    if let Some(coach) = coach {
        return coach::view::draw(coach, board, screen, side);
    }
    let inside = screen.padded_pane(&t!(text, Coach), side);
    screen.paragraph(t!(text, CoachDismissed, key = ctx.keymap.label(Action::Coach)), inside);
}

/// The moves that take a smart cube to the lesson's scramble.
fn draw_set_up(lesson: &Lesson, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let inside = padded(screen.highlighted_pane(&t!(text, SmartSetUpTitle), theme.accent, area), 1);
    let wrap = |words: String, style| wrap_lines(&words, style, inside.width);
    let hold = hold_note(Hold::STANDARD, screen);
    let mut paragraphs = vec![wrap(t!(text, SmartSetUp, hold), Style::new())];
    if let Some(guide) = lesson.smart.as_ref().and_then(|smart| smart.guide.as_ref()) {
        let route = guide.other_moves().filter(|_| guide.moves_done().is_some());
        paragraphs.extend(
            route.map(|route| moves::lines(route, guide.moves_done(), inside.width, screen)),
        );
        if guide.status() != GuideStatus::OnTrack {
            // Leaving the route is no mistake here, since the user may mix the cube in any way.
            paragraphs.push(match guide.status() {
                GuideStatus::Strayed(moves) => {
                    wrap(t!(text, SmartBackToRoute, moves = moves.to_string()), Style::new())
                }
                _ => wrap(guide_note(guide, screen).0, theme.muted),
            });
        }
    }
    paragraphs
        .push(wrap(t!(text, SmartOrMix, key = ctx.keymap.label(Action::Primary)), theme.muted));
    screen.lines(paragraphs.join(&Line::default()), inside);
}

/// The stage's goal as a large picture, and the idea behind it.
fn draw_introduction(stage: MethodStage, is_smart: bool, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let (base, colours, course) = (ctx.white_face(), ctx.settings.colours(), stage.course());
    let (picture, side) = picture_and_text(area);
    let picture = screen.padded_pane(&t!(text, CoachGoal), picture);
    illustration::draw(&goal(stage, course.size(), base), screen, picture);
    let title = text.stage_title(stage, course.stages());
    let inside = padded(screen.highlighted_pane(&title, theme.accent, side), 1);
    let [key, play] = [Action::Primary, Action::Redo].map(|action| ctx.keymap.label(action));
    let idea =
        wrap_with_moves(&text.stage_introduction(stage, base, colours), Style::new(), inside.width);
    let keys = if is_smart { t!(text, SmartBegin, key) } else { t!(text, CoachBegin, key, play) };
    let keys = wrap_lines(&keys, theme.accent, inside.width);
    screen.lines([idea, keys].join(&Line::default()), inside);
}

/// The time, the moves, and one next step.
fn draw_result(lesson: &Lesson, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let inside = padded(screen.highlighted_pane(&t!(text, Congratulations), theme.good, area), 1);
    let time = format_time(lesson.elapsed, Precision::Tenths);
    let key = ctx.keymap.label(Action::Primary);
    let is_exam = matches!(lesson.item, MenuItem::Exam(_));
    let next_step = match course::item_after(lesson.item, &ctx.records) {
        _ if lesson.item.course().is_none() => t!(text, ResultAgain, key),
        _ if is_exam && !lesson.was_alone() => t!(text, ResultRetry, key),
        Some(next) if lesson.item == MenuItem::Exam(Course::Beginner) => {
            t!(text, ResultSecondCourse, key, lesson = item_texts::name(next, text))
        }
        Some(next) => t!(text, ResultNextLesson, key, lesson = item_texts::name(next, text)),
        None => t!(text, ResultTrainer, key),
    };
    let headline = if lesson.was_alone() { t!(text, ResultAlone) } else { t!(text, CubeIsSolved) };
    let moves = lesson.board.history().counts().moves;
    let figures = t!(text, SolvedIn, time = text.time_in_sentence(time.clone()), moves);
    let mut lines = wrap_lines(&headline, theme.good.bold(), inside.width);
    lines.extend(wrap_lines(&figures, Style::new().bold(), inside.width));
    lines.push(Line::default());
    lines.extend(wrap_lines(&next_step, Style::new(), inside.width));
    let clock_rows = (inside.width / 5).min(inside.height.saturating_sub(lines.len() as Cells + 1));
    let (clock, below) = split_top(inside, clock_rows + 1);
    digits::draw(&time, theme.good, screen, clock);
    screen.lines(lines, below);
}
