//! The list of moves around the current one. Only the visible moves are computed.

use std::cmp::Ordering;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Row;

use crate::context::Context;
use crate::context::input::ClickTarget;
use crate::hanoi::{Move, MoveCount};
use crate::tabs::hanoi::debugger::Debugger;
use crate::text::t;
use crate::widgets::{Cells, Screen, right};

const NUMBER_WIDTH: usize = 6;
pub const DISK_WIDTH: Cells = 9;

/// A number that is longer than `width` keeps its last digits, which are the ones that change: `…48575`.
pub fn last_digits(number: &MoveCount, width: usize) -> String {
    let digits = number.to_string();
    if digits.len() <= width {
        digits
    } else {
        format!("…{}", &digits[digits.len() + 1 - width..])
    }
}

/// A move's number, disk and pegs.
pub fn move_cells(number: &str, mv: Move, ctx: &Context) -> [Line<'static>; 3] {
    let disk = t!(ctx.text, DiskShort, disk = mv.disk.number());
    [right(format!("{number}: ")), disk.into(), ctx.peg_names().format_move(mv.from, mv.to).into()]
}

pub fn draw(debugger: &Debugger, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let solution = &debugger.solution;
    let current = debugger.moment.moves_made();
    let inside = screen.padded_pane(&t!(text, Moves), area);
    let height = MoveCount::from(inside.height);
    let last = (current + &height / 2u8).max(height.clone()).min(solution.count().clone());
    let skipped = last.clone().max(height.clone()) - height;
    let number_width = last.to_string().len().min(NUMBER_WIDTH) as Cells;
    let numbers = std::iter::successors(Some(&skipped + 1u8), |number| Some(number + 1u8))
        .take_while(|number| *number <= last);
    screen.clickable_rows(numbers.clone().map(ClickTarget::HanoiMove), inside);

    let rows = numbers.zip(solution.moves_after(&skipped)).map(|(number, mv)| {
        let (number_style, style) = match number.cmp(current) {
            Ordering::Less => (theme.muted, Style::new()),
            Ordering::Equal => (theme.selected, theme.selected),
            Ordering::Greater => (theme.muted, theme.muted),
        };
        let [number, disk, pegs] = move_cells(&last_digits(&number, NUMBER_WIDTH), mv, ctx);
        Row::new([number.style(number_style), disk.style(style), pegs.style(style)])
    });
    screen.table(rows, &[number_width + 2, DISK_WIDTH], inside);
}
