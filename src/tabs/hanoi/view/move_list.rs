//! The moves around the current one. Each is worked out as it is shown.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::context::input::ClickTarget;
use crate::hanoi::code::PegNames;
use crate::hanoi::{Move, MoveCount};
use crate::tabs::hanoi::Watch;
use crate::text::{Text, t};
use crate::widgets::{Screen, pad_to_width, padded};

const NUMBER_WIDTH: usize = 6;

/// A longer number shows only its end, which is what differs from move to move.
pub fn ending(number: &MoveCount, width: usize) -> String {
    let digits = number.to_string();
    if digits.len() <= width {
        digits
    } else {
        format!("…{}", &digits[digits.len() + 1 - width..])
    }
}

pub fn describe(made: Move, names: &PegNames, text: &Text) -> String {
    let disk = t!(text, DiskShort, disk = made.disk.number());
    format!(" {} {}", pad_to_width(&disk, 8), names.format_move(made.from, made.to))
}

pub fn draw(watch: &Watch, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let names = screen.ctx.peg_names();
    let solution = &watch.solution;
    let current = watch.moment.moves_made();
    let inside = padded(screen.pane(&t!(screen.text, Moves), area), 1);
    let rows = MoveCount::from(inside.height);
    let last = (current + &rows / 2u8).max(rows.clone()).min(solution.count().clone());
    let mut number = last.clone().max(rows.clone()) - rows;
    let width = last.to_string().len().min(NUMBER_WIDTH);

    let numbers = std::iter::successors(Some(&number + 1u8), |number| Some(number + 1u8));
    screen.clickable_rows(
        numbers.take_while(|number| *number <= last).map(ClickTarget::HanoiMove),
        inside,
    );

    let lines = solution.moves_after(&number.clone()).map(|made| {
        number += 1u8;
        let shown = ending(&number, NUMBER_WIDTH);
        let what = describe(made, &names, screen.text);
        if number == *current {
            return Line::styled(format!("{shown:>width$}:{what}"), theme.selected);
        }
        let style = if number < *current { Style::new() } else { theme.muted };
        Span::styled(format!("{shown:>width$}:"), theme.muted) + Span::styled(what, style)
    });
    let lines: Vec<Line> = lines.take(inside.height.into()).collect();
    screen.lines(lines, inside);
}
