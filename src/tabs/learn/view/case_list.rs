//! Draws the trainer's list of cases with their ticks and statistics, and beside it the selected case.

use itertools::izip;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Row;

use super::case_diagram;
use crate::context::input::{self, ClickTarget};
use crate::cube::{Cube, Sequence, Size};
use crate::method::cases::Case;
use crate::method::course::Viewpoint;
use crate::method::cube3;
use crate::method::goal::Goal;
use crate::tabs::learn::schedule::Status;
use crate::tabs::learn::trainer::Trainer;
use crate::tabs::learn::training_sets::{DrillStats, TrainingSet, drill_name, goal_of, is_ticked};
use crate::text::t;
use crate::timing::{Precision, format_time};
use crate::widgets::{
    Cells, Screen, illustration, right, split_left, split_top, truncate_to_width, wrap_lines,
};

const WIDTH: Cells = 46;

pub fn draw(trainer: &Trainer, selected: input::RowIndex, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let (list, detail) = split_left(area, WIDTH.max(area.width / 3).min(area.width - 12));
    let count = trainer.drills.len();
    let ticked = trainer.drills.iter().filter(|&&drill| is_ticked(drill, ctx)).count();
    let (heading, body) = split_top(screen.padded_pane(&t!(text, TrainList), list), 1);
    if ticked > 0 && trainer.set != TrainingSet::FromReview {
        screen.pane_note(&t!(text, TrainTicked, ticked, count), list);
    }
    screen.line(right(t!(text, TrainHeading)).style(theme.muted), heading);
    let first = trainer.list_scroll.first_line(selected, count, body.height.into());
    screen.clickable_rows((first..count).map(ClickTarget::Row), body);

    let visible = &trainer.drills[first..count.min(first + usize::from(body.height))];
    let all_stats: Vec<DrillStats> =
        visible.iter().map(|&drill| DrillStats::new(drill, ctx)).collect();
    let format = |mean| format_time(mean, Precision::Hundredths);
    let times = |stats: &DrillStats| {
        [stats.recognition, stats.execution].map(|mean| mean.map_or("-".into(), format))
    };
    // The widths match the heading, except that a time of ten minutes or more takes room from the names.
    let time_width = all_stats.iter().flat_map(times).map(|t| t.len() as Cells).fold(7, Cells::max);
    let name_width = body.width.saturating_sub(6 + 2 * time_width + 8);
    let rows = izip!(first.., visible, &all_stats).map(|(index, &drill, stats)| {
        let tick = if is_ticked(drill, ctx) { 'x' } else { ' ' };
        let label = truncate_to_width(&format!("[{tick}] {}", drill_name(drill)), name_width);
        let [tries, failures] = [stats.tries, stats.recent_failures].map(|n| right(n.to_string()));
        let [recognition, execution] = times(stats).map(right);
        let style = if stats.recent_failures > 0 { theme.bad } else { Style::new() };
        Row::new([label.into(), tries, recognition, execution, failures])
            .style(if index == selected { theme.selected } else { style })
    });
    screen.table(rows, &[name_width, 6, time_width, time_width, 8], body);

    let inside = screen.padded_pane(
        &trainer.case().map_or(drill_name(trainer.drills[selected]), |case| text.case(case)),
        detail,
    );
    if let Some(case) = trainer.case() {
        let status = match Status::of(trainer.drills[selected], ctx) {
            Status::New => t!(text, TrainStatusNew),
            Status::Known { days_left: days @ 1.., .. } => t!(text, TrainStatusLater, days),
            Status::Known { .. } | Status::Learning(_) => t!(text, TrainStatusDue),
        };
        screen.pane_note(&status, detail);
        let custom = ctx.records.custom_algorithms();
        draw_case(case, goal_of(case, trainer.set), case.algorithm(&custom), screen, inside);
    }
}

/// Draws a case from the angle at which this algorithm solves it.
pub fn draw_case(
    case: Case,
    goal: Goal,
    algorithm: &Sequence,
    screen: &mut Screen,
    mut area: Rect,
) {
    let rotation = cube3::rotate_to_bottom(&Cube::solved(Size::THREE), screen.ctx.white_face());
    let cube = Cube::solved(case.set.size).after(&rotation).after(&algorithm.inverse());
    if case.set.goal != Goal::F2l {
        area = split_top(case_diagram::draw(case, goal, &cube, screen, area), 1).1;
    }
    let moves = wrap_lines(&algorithm.to_string(), screen.theme.accent, area.width);
    let (above, below) = split_top(area, moves.len() as Cells);
    screen.lines(moves.into_iter().map(Line::centered), above);
    illustration::draw(
        &case_diagram::illustrate(case, goal, &cube, Viewpoint::USUAL),
        screen,
        below,
    );
}
