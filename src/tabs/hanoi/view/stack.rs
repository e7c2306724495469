//! The call stack, outermost call first, with real arguments and the line that each call is at.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use crate::context::input::ClickTarget;
use crate::hanoi::code::{self, ArgStyle};
use crate::hanoi::recursion::{self, Call, PegRole, Procedure};
use crate::hanoi::{Rules, StackFrame};
use crate::tabs::hanoi::debugger::Debugger;
use crate::text::{Text, t};
use crate::widgets::{Cells, Screen, right, split_left, split_top};

pub const MIN_WIDTH: Cells = 22;
/// The room for the text that says which line a call is at.
const STATE_WIDTH: usize = 12;

pub fn draw(debugger: &Debugger, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, .. } = *screen;
    let names = screen.ctx.peg_names();
    let stack = debugger.moment.stack();
    let selected = debugger.selected_depth();
    let mut inside = split_left(screen.pane(&t!(text, StackTitle, depth = stack.len()), area), 1).1;

    // The column fits the longest call that any solution has, so that its width never changes.
    let widest = Call { procedure: Procedure::Across, ..stack[0].call };
    let named_width = code::format_call(widest, &names, ArgStyle::Named).len();
    let is_table = named_width + STATE_WIDTH > inside.width.into();
    let shows_function_names = debugger.solution.rules() != Rules::CLASSIC && inside.width >= 34;
    // The columns are the function, n, from, via and to, or else one for the whole call.
    let widths = match (is_table, shows_function_names) {
        (false, _) => vec![named_width as Cells],
        (true, true) => vec![7, 3, 6, 4, 2],
        (true, false) => vec![0, 3, 6, 4, 2],
    };
    let row = |cells: Vec<Line<'static>>, style: Style, state: String| {
        let state = Span::styled(format!(" {state}"), theme.muted).into();
        Row::new(cells.into_iter().map(|cell| cell.style(style)).chain([state]))
    };
    let shows_states = inside.width >= 27;
    if is_table {
        let (heading, rest) = split_top(inside, 1);
        let last = if shows_states { t!(text, StackIsAt) } else { String::new() };
        let titles = table_cells(["", "n", "from", "via", "to"].map(String::from));
        screen.table([row(titles, theme.muted, last)], &widths, heading);
        inside = rest;
    }
    let height = usize::from(inside.height);
    let first = selected.saturating_sub(height / 2).min(stack.len().saturating_sub(height));
    if first > 0 {
        screen.pane_note(&t!(text, StackAbove, calls = first), area);
    }
    let rows = stack.iter().enumerate().skip(first).take(height).map(|(depth, &frame)| {
        let call = frame.call;
        let cells = if is_table {
            let [from, via, to] = PegRole::ALL.map(|role| names.get(call.peg(role)).to_string());
            table_cells([call.procedure.name().into(), call.disks.to_string(), from, via, to])
        } else {
            vec![code::format_call(call, &names, ArgStyle::Named).into()]
        };
        let style = if depth == selected { theme.selected } else { Style::new() };
        let state = if shows_states {
            describe_state(frame, depth + 1 < stack.len(), text)
        } else {
            String::new()
        };
        row(cells, style, state)
    });
    screen.table(rows, &widths, inside);
    screen.clickable_rows((first..stack.len()).map(ClickTarget::RunningCall), inside);
}

fn table_cells([name, disks, from, via, to]: [String; 5]) -> Vec<Line<'static>> {
    let [from, via] = [from, via].map(|peg| Line::from(peg).centered());
    vec![name.into(), right(disks), from, via, to.into()]
}

/// Says which line a frame is at, as in "call 2 done". `is_waiting` means that an inner call is running.
fn describe_state(StackFrame { call, step }: StackFrame, is_waiting: bool, text: &Text) -> String {
    let lines = &call.lines()[..step];
    let number = lines.iter().filter(|line| matches!(line, recursion::Line::Call(..))).count();
    match lines.last() {
        None => t!(text, StackAtTest),
        Some(recursion::Line::MoveLargest(..)) => t!(text, StackAtMove),
        Some(recursion::Line::Call(..)) if is_waiting => t!(text, StackInCall, number = number),
        Some(recursion::Line::Call(..)) => t!(text, StackAfterCall, number = number),
    }
}
