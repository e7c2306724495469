//! Draws a time attack: the case and the clock while it runs, and afterwards every split.

use std::cmp::Reverse;
use std::time::Duration;

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::case_diagram;
use crate::components::attempt::view::{CLOCK_ROWS, ClockFace};
use crate::components::board;
use crate::components::board::view::BoardStyle;
use crate::components::board::view::scramble::Caption;
use crate::components::smart_cube::view::drill_note;
use crate::components::stats::labelled_value;
use crate::context::input::Action;
use crate::cube::Cube;
use crate::event::Goal;
use crate::method::cases::Case;
use crate::method::course::Viewpoint;
use crate::method::cube3;
use crate::settings::RunningTime;
use crate::tabs::learn::time_attack::TimeAttack;
use crate::tabs::learn::training_sets::goal_of;
use crate::text::{local_date, t};
use crate::timing::{Millis, Precision, format_time};
use crate::widgets::{
    Cells, Screen, illustration, split_bottom, split_left, split_top, truncate_to_width,
};

const NAME_WIDTH: usize = 5;
/// A case's name, its time, and its difference from the best attack.
const SPLIT_WIDTH: Cells = 25;

pub fn draw(attack: &TimeAttack, screen: &mut Screen, area: Rect) {
    let side = if attack.is_finished() {
        area
    } else if attack.is_real() {
        let (picture, side) = super::picture_and_text(area);
        draw_case(attack, screen, picture);
        side
    } else {
        let area = board::view::draw_speed_keys(&attack.board, screen, area);
        let caption = match attack.is_smart() {
            true => Caption::Message(drill_note(screen).into()),
            false => Caption::None,
        };
        board::view::draw(&attack.board, BoardStyle::Plain, caption, screen, area).1
    };
    let (clock, rest) = match attack.is_finished() || attack.is_real() {
        true => split_top(side, CLOCK_ROWS.max(side.height / 4)),
        false => board::view::beside_or_above(side, CLOCK_ROWS),
    };
    draw_clock(attack, screen, clock);
    if attack.splits.is_empty() && attack.case(screen.ctx).is_none() && !attack.earlier.is_empty() {
        draw_earlier(attack, screen, rest);
    } else {
        draw_splits(attack, screen, rest);
    }
}

fn draw_earlier(attack: &TimeAttack, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let inside = screen.padded_pane(&t!(text, AttackEarlier), area);
    let lines = attack.earlier.iter().take(inside.height.into()).map(|&(date, ms)| {
        let is_best = attack.best.as_ref().is_some_and(|best| best.ms == ms);
        let time =
            Span::styled(hundredths(ms), if is_best { theme.good.bold() } else { Style::new() });
        let date = local_date(date, &ctx.detected.time_zone).unwrap_or_default();
        labelled_value(date, time, inside.width.min(SPLIT_WIDTH), theme)
    });
    screen.lines(lines, inside);
}

fn hundredths(ms: Millis) -> String {
    format_time(Duration::from_millis(ms), Precision::Hundredths)
}

fn draw_clock(attack: &TimeAttack, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let inside = screen.pane(&t!(text, AttackTitle), area);
    let best = attack.best.as_ref().map(|best| best.ms);
    let is_new_best = attack.is_finished()
        && best.is_some_and(|best| attack.splits.iter().sum::<Millis>() < best);
    if let Some(best) = best {
        let time = hundredths(best);
        screen.pane_note(
            &if is_new_best {
                t!(text, AttackBestBefore, time)
            } else {
                t!(text, AttackBest, time)
            },
            area,
        );
    }
    let count = attack.cases.len();
    let (style, status) = match attack.case(ctx) {
        Some(_) => {
            (theme.accent, t!(text, AttackProgress, number = attack.splits.len() + 1, count))
        }
        None if is_new_best => (theme.good, t!(text, AllCases, count)),
        None => (Style::new(), t!(text, AllCases, count)),
    };
    let face = ClockFace::while_held(&attack.attempt, screen);
    face.unwrap_or_else(|| ClockFace::from_clock(attack.attempt.clock, style, status, screen))
        .draw(screen, inside);
}

/// On a real cube the user performs the algorithm of the case that is named.
fn draw_case(attack: &TimeAttack, screen: &mut Screen, area: Rect) {
    let Screen { text, ctx, .. } = *screen;
    let inside = screen.padded_pane(&t!(text, TrainThis), area);
    let Some(case) = attack.case(ctx) else {
        let about = t!(text, AttackAboutReal, key = ctx.keymap.label(Action::Primary));
        return screen.paragraph(about, split_top(inside, inside.height / 3).1);
    };
    let algorithm = case.algorithm(&ctx.records.custom_algorithms()).inverse();
    let cube =
        Cube::solved(case.set.size).after(&cube3::turn_down(ctx.white_face())).after(&algorithm);
    let viewpoint =
        if case.set.goal == Goal::F2l { Viewpoint::USUAL } else { Viewpoint::LastLayer };
    let (name, picture) = split_top(split_bottom(inside, 1).0, 2);
    screen
        .line(Line::styled(text.case(case), Style::new().bold()).centered(), split_top(name, 1).1);
    illustration::draw(
        &case_diagram::illustrate(case, goal_of(case, attack.set), &cube, viewpoint),
        screen,
        picture,
    );
}

/// While the attack runs, the latest split comes first. Afterwards the slowest does.
fn draw_splits(attack: &TimeAttack, screen: &mut Screen, area: Rect) {
    let Screen { text, ctx, .. } = *screen;
    let title =
        if attack.is_finished() { t!(text, AttackSlowestFirst) } else { t!(text, AttackSplits) };
    let mut rest = screen.padded_pane(&title, area);
    if !attack.is_real() && !attack.is_finished() && attack.case(ctx).is_none() {
        return screen.paragraph(
            t!(text, AttackAboutVirtual, key = ctx.keymap.label(Action::Primary)),
            rest,
        );
    }
    if !attack.is_finished() && ctx.settings.running_time == RunningTime::Hidden {
        return;
    }
    let mut splits =
        attack.cases.iter().copied().zip(attack.splits.iter().copied()).rev().collect_vec();
    if attack.is_finished() {
        splits.sort_by_key(|&(_, ms)| Reverse(ms));
    }
    let name_width = splits.iter().map(|(case, _)| case.name().len()).fold(NAME_WIDTH, usize::max);
    let columns = usize::from(rest.width / SPLIT_WIDTH).max(1);
    // Without the differences, the 57 OLLs fit in a small window.
    let is_compact = attack.is_finished() && splits.len() > columns * usize::from(rest.height);
    let width = if is_compact { SPLIT_WIDTH - 10 } else { SPLIT_WIDTH }
        + (name_width - NAME_WIDTH) as Cells;
    for column in splits.chunks(usize::from(rest.height.max(1))) {
        let (here, beside) = split_left(rest, width);
        let lines = column
            .iter()
            .map(|&(case, ms)| split_line(attack, case, ms, name_width, is_compact, screen))
            .collect_vec();
        screen.lines(lines, here);
        if beside.width < width - 2 || !attack.is_finished() {
            break;
        }
        rest = beside;
    }
}

fn split_line(
    attack: &TimeAttack,
    case: Case,
    ms: Millis,
    name_width: usize,
    is_compact: bool,
    screen: &Screen,
) -> Line<'static> {
    let theme = screen.theme;
    let name = truncate_to_width(case.name(), name_width as Cells);
    let difference = attack.best_split(case).filter(|_| !is_compact).map(|best| {
        let (sign, style) = if ms < best { ('-', theme.good) } else { ('+', theme.bad) };
        Span::styled(format!("  {sign}{}", hundredths((ms / 10).abs_diff(best / 10) * 10)), style)
    });
    let spans = [
        Span::styled(format!("{name:name_width$}"), theme.muted),
        Span::from(format!("{:>7}", hundredths(ms))),
    ];
    spans.into_iter().chain(difference).collect()
}
