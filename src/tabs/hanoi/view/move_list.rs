//! The list of moves around the current one. Only the visible moves are computed.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::context::input::ClickTarget;
use crate::hanoi::code::PegNames;
use crate::hanoi::{Move, MoveCount};
use crate::tabs::hanoi::debugger::Debugger;
use crate::text::{Text, t};
use crate::widgets::{Screen, pad_to_width, padded};

const NUMBER_WIDTH: usize = 6;

/// A number that is longer than `width` keeps its last digits, which are the ones that change: `…48575`.
pub fn last_digits(number: &MoveCount, width: usize) -> String {
    let digits = number.to_string();
    if digits.len() <= width {
        digits
    } else {
        format!("…{}", &digits[digits.len() + 1 - width..])
    }
}

pub fn describe_move(mv: Move, names: &PegNames, text: &Text) -> String {
    let disk = t!(text, DiskShort, disk = mv.disk.number());
    format!(" {} {}", pad_to_width(&disk, 8), names.format_move(mv.from, mv.to))
}

pub fn draw(debugger: &Debugger, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let names = screen.ctx.peg_names();
    let solution = &debugger.solution;
    let current = debugger.moment.moves_made();
    let inside = padded(screen.pane(&t!(text, Moves), area), 1);
    let rows = MoveCount::from(inside.height);
    let last = (current + &rows / 2u8).max(rows.clone()).min(solution.count().clone());
    let skipped = last.clone().max(rows.clone()) - rows;
    let width = last.to_string().len().min(NUMBER_WIDTH);
    let numbers = std::iter::successors(Some(&skipped + 1u8), |number| Some(number + 1u8))
        .take_while(|number| *number <= last);
    screen.clickable_rows(numbers.clone().map(ClickTarget::HanoiMove), inside);

    let lines = numbers.zip(solution.moves_after(&skipped)).map(|(number, mv)| {
        let shown = last_digits(&number, NUMBER_WIDTH);
        let what = describe_move(mv, &names, text);
        if number == *current {
            return Line::styled(format!("{shown:>width$}:{what}"), theme.selected);
        }
        let style = if number < *current { Style::new() } else { theme.muted };
        Span::styled(format!("{shown:>width$}:"), theme.muted) + Span::styled(what, style)
    });
    screen.lines(lines, inside);
}
