//! The trainer's cases, with their ticks and how each has gone.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::case_diagram;
use crate::context::input::{ClickTarget, Row};
use crate::cube::{Cube, Size, Sticker};
use crate::method::cases::Case;
use crate::method::cube3;
use crate::method::drills::Drill;
use crate::method::goal::Goal;
use crate::picture::{Camera, Emphasis, PuzzleView, ViewOptions};
use crate::settings::{CameraPreset, Settings};
use crate::tabs::learn::trainer::Trainer;
use crate::tabs::learn::training_sets::{Form, Set, is_ticked, name};
use crate::text::t;
use crate::timing::{Precision, format_time};
use crate::widgets::{
    Cells, Screen, pad_to_width, padded, solid, split_left, split_top, truncate_to_width,
    wrap_lines,
};

const WIDTH: Cells = 46;
/// Of the columns after the name.
const FIGURES: usize = 28;

pub fn draw(trainer: &Trainer, selected: Row, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let book = &screen.ctx.records.database;
    let (left, right) = split_left(area, WIDTH.max(area.width / 3).min(area.width - 12));
    let count = trainer.drills.len();
    let ticked = trainer.drills.iter().filter(|&&drill| is_ticked(drill, book)).count();
    let inside = padded(screen.pane(&t!(text, TrainList), left), 1);
    if ticked > 0 && trainer.set != Set::Reviewed {
        screen.pane_note(&t!(text, TrainTicked, ticked = ticked, count = count), left);
    }
    let (heading, rows) = split_top(inside, 1);
    screen.line(Line::styled(t!(text, TrainHeading), theme.muted).right_aligned(), heading);
    let first = trainer.window.first_line(selected, count, rows.height.into());
    screen.clickable_rows((first..count).map(ClickTarget::Row), rows);
    let room = usize::from(rows.width).saturating_sub(FIGURES);
    let line = |(row, &drill): (Row, &Drill)| {
        let form = Form::of(drill, book);
        let [seeing, turning] = [form.recognition, form.execution]
            .map(|mean| mean.map_or("-".into(), |mean| format_time(mean, Precision::Hundredths)));
        let style = if row == selected {
            theme.selected
        } else if form.recent_failures > 0 {
            theme.warning
        } else {
            Style::new()
        };
        let label = format!("[{}] {}", if is_ticked(drill, book) { 'x' } else { ' ' }, name(drill));
        let label = pad_to_width(&truncate_to_width(&label, room as Cells), room);
        Line::styled(
            format!("{label}{:>6}{seeing:>7}{turning:>7}{:>8}", form.tries, form.recent_failures),
            style,
        )
    };
    screen.lines(trainer.drills.iter().enumerate().skip(first).map(line), rows);

    let inside = padded(screen.pane(&name(trainer.drills[selected]), right), 1);
    if let Some(case) = trainer.case() {
        portray(case, screen, inside);
    }
}

fn portray(case: Case, screen: &mut Screen, mut area: Rect) {
    let ctx = screen.ctx;
    let algorithm = case.algorithm(&ctx.records.own_algorithms()).clone();
    let tilt = cube3::rotate_to_bottom(&Cube::solved(Size::THREE), ctx.white());
    let cube = Cube::solved(case.set.size).after(&tilt).after(&algorithm.inverse());
    if case.set.goal != Goal::F2l {
        area = split_top(case_diagram::draw(case, &cube, screen, area), 1).1;
    }
    let moves = wrap_lines(&algorithm.to_string(), screen.theme.accent, area.width);
    let (above, below) = split_top(area, moves.len() as Cells);
    screen.lines(moves.into_iter().map(Line::centered), above);
    let matters = case_diagram::what_matters(case, &cube);
    let emphasis = |sticker: Sticker| {
        if matters[sticker.index()] { Emphasis::Plain } else { Emphasis::Dimmed }
    };
    let staging = ViewOptions {
        camera: Camera::from_preset(CameraPreset::Corner),
        ..ViewOptions::new(&Settings::default())
    };
    solid::draw(&PuzzleView::with_emphasis(&cube, emphasis), staging, screen, below);
}
