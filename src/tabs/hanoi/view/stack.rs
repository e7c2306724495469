//! The call stack, outermost call first, with real arguments and the line that each call is at.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::context::input::ClickTarget;
use crate::hanoi::code::{self, ArgStyle, PegNames};
use crate::hanoi::recursion::{Call, Line, PegRole, Procedure};
use crate::hanoi::{Rules, StackFrame};
use crate::tabs::hanoi::debugger::Debugger;
use crate::text::{Text, t};
use crate::widgets::{Cells, Screen, pad_to_width, split_left, split_top};

pub const MIN_WIDTH: Cells = 22;
/// The room for the text that says which line a call is at.
const STATE_WIDTH: usize = 12;

pub fn draw(debugger: &Debugger, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let text = screen.text;
    let names = screen.ctx.peg_names();
    let stack = debugger.moment.stack();
    let selected = debugger.selected_depth();
    let mut inside = split_left(screen.pane(&t!(text, StackTitle, depth = stack.len()), area), 1).1;

    // The column fits the longest call that any solution has, so that its width never changes.
    let widest = Call { procedure: Procedure::Across, ..stack[0].call };
    let named_width = code::format_call(widest, &names, ArgStyle::Named).len();
    let is_table = named_width + STATE_WIDTH > inside.width.into();
    let shows_function_names = debugger.solution.rules() != Rules::CLASSIC && inside.width >= 34;
    let name_width = if shows_function_names { 7 } else { 0 };
    let shows_states = inside.width >= 27;
    if is_table {
        let (heading, rest) = split_top(inside, 1);
        let last = if shows_states { t!(text, StackIsAt) } else { String::new() };
        let titles = format!("{:name_width$}  n from via to {last}", "");
        screen.line(Span::styled(titles, theme.muted), heading);
        inside = rest;
    }
    let rows = usize::from(inside.height);
    let first = selected.saturating_sub(rows / 2).min(stack.len().saturating_sub(rows));
    if first > 0 {
        screen.pane_note(&t!(text, StackAbove, calls = first), area);
    }
    let lines = stack.iter().enumerate().skip(first).map(|(depth, &frame)| {
        let call = if is_table {
            table_row(frame.call, name_width, &names)
        } else {
            pad_to_width(&code::format_call(frame.call, &names, ArgStyle::Named), named_width)
        };
        let style = if depth == selected { theme.selected } else { Style::new() };
        let state = if shows_states {
            describe_state(frame, depth + 1 < stack.len(), text)
        } else {
            String::new()
        };
        Span::styled(call, style) + Span::styled(format!(" {state}"), theme.muted)
    });
    screen.lines(lines, inside);
    screen.clickable_rows((first..stack.len()).map(ClickTarget::RunningCall), inside);
}

fn table_row(call: Call, name_width: usize, names: &PegNames) -> String {
    let [from, via, to] = PegRole::ALL.map(|role| names.get(call.peg(role)));
    let name = call.procedure.name();
    format!("{name:name_width$.name_width$}{:>3} {from:^4} {via:^3} {to:<2}", call.disks)
}

/// Says which line a frame is at, as in "call 2 done". `is_waiting` means that an inner call is running.
fn describe_state(StackFrame { call, step }: StackFrame, is_waiting: bool, text: &Text) -> String {
    let lines = &call.lines()[..step];
    let number = lines.iter().filter(|line| matches!(line, Line::Call(..))).count();
    match lines.last() {
        None => t!(text, StackAtTest),
        Some(Line::MoveLargest(..)) => t!(text, StackAtMove),
        Some(Line::Call(..)) if is_waiting => t!(text, StackInCall, number = number),
        Some(Line::Call(..)) => t!(text, StackAfterCall, number = number),
    }
}
