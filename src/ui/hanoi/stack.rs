//! The call stack, outermost first, with real arguments.

use std::cmp::Ordering;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::code::{arguments, procedure_name};
use crate::app::hanoi::Watch;
use crate::text::t;
use crate::ui::screen::{Screen, padded, widened};

pub fn draw(watch: &Watch, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let stack = watch.moment.stack();
    let selected = watch.selected_depth();
    let inside = padded(screen.pane(&t!(screen.text, StackTitle, depth = stack.len()), area), 1);
    let rows = usize::from(inside.height);
    let first = selected.saturating_sub(rows / 2).min(stack.len().saturating_sub(rows));
    if first > 0 {
        screen.pane_note(&t!(screen.text, StackAbove, calls = first), area);
    }
    let lines = stack.iter().enumerate().skip(first).map(|(depth, frame)| {
        let is_innermost = depth + 1 == stack.len();
        // One dot a line of the function: done, running, waiting.
        let dots = (1..=frame.call.lines().len()).map(|line| match line.cmp(&frame.step) {
            Ordering::Equal if !is_innermost => Span::styled("▸", theme.accent),
            Ordering::Greater => Span::styled("○", theme.muted),
            _ => Span::styled("●", theme.good),
        });
        let call = format!("{}{}", procedure_name(frame.call.procedure), arguments(frame.call));
        let style = if depth == selected { theme.selected } else { Style::new() };
        let mut line = Span::styled(widened(&call, 20), style) + Span::from(" ");
        line.extend(dots);
        line
    });
    screen.lines(lines, inside);
}
