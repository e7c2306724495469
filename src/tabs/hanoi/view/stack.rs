//! The call stack, outermost call first, with real arguments and how far each call has come.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::context::input::ClickTarget;
use crate::hanoi::StackFrame;
use crate::hanoi::code::{self, ArgStyle};
use crate::hanoi::recursion;
use crate::tabs::hanoi::debugger::Debugger;
use crate::text::{Phrase, Text, t};
use crate::widgets::{Cells, Screen, split_left};

/// The pane's width with room for the calls alone, and with their states too.
pub const MIN_WIDTH: Cells = 22;
pub const WIDTH: Cells = 34;

pub fn draw(debugger: &Debugger, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, .. } = *screen;
    let names = screen.ctx.peg_names();
    let stack = debugger.moment.stack();
    let selected = debugger.selected_depth();
    let inside = split_left(screen.pane(&t!(text, StackTitle, depth = stack.len()), area), 1).1;
    let height = usize::from(inside.height);
    let first = selected.saturating_sub(height / 2).min(stack.len().saturating_sub(height));
    if first > 0 {
        screen.pane_note(&t!(text, StackAbove, calls = first), area);
    }
    let rows = stack.iter().enumerate().skip(first).map(|(depth, &frame)| {
        let style = if depth == selected { theme.selected } else { Style::new() };
        let call = Span::styled(code::format_call(frame.call, &names, ArgStyle::Positional), style);
        let state = Span::styled(
            format!(" {}", describe_state(frame, depth + 1 < stack.len(), text)),
            theme.muted,
        );
        if call.width() + state.width() <= inside.width.into() { call + state } else { call.into() }
    });
    screen.lines(rows, inside);
    screen.clickable_rows((first..stack.len()).map(ClickTarget::RunningCall), inside);
}

/// Says which line a frame is at, as in "2nd half". `is_waiting` means that an inner call is running.
fn describe_state(StackFrame { call, step }: StackFrame, is_waiting: bool, text: &Text) -> String {
    let lines = &call.lines()[..step];
    let number = lines.iter().filter(|line| matches!(line, recursion::Line::Call(..))).count();
    // The usual function has a call, a move and a call.
    let has_halves = matches!(call.lines(), [_, recursion::Line::MoveLargest(..), _]);
    match lines.last() {
        Some(recursion::Line::Call(..)) if is_waiting && has_halves => {
            text.phrase(if number == 1 { Phrase::StackFirstHalf } else { Phrase::StackSecondHalf })
        }
        None => t!(text, StackAtTest),
        Some(recursion::Line::MoveLargest(..)) => t!(text, StackAtMove),
        Some(recursion::Line::Call(..)) if is_waiting => t!(text, StackInCall, number = number),
        Some(recursion::Line::Call(..)) => t!(text, StackAfterCall, number = number),
    }
}
