//! The call stack, outermost first, with real arguments.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::app::hanoi::Watch;
use crate::app::mouse::Target;
use crate::hanoi::source::{self, LineState};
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
        let dots = source::line_states(stack, depth).map(|state| {
            let style = match state {
                LineState::Done => theme.good,
                LineState::Running => theme.accent,
                LineState::Waiting => theme.muted,
            };
            Span::styled(state.glyph(), style)
        });
        let call = source::call(frame.call);
        let style = if depth == selected { theme.selected } else { Style::new() };
        let mut line = Span::styled(widened(&call, 20), style) + Span::from(" ");
        line.extend(dots);
        line
    });
    screen.lines(lines, inside);
    screen.clickable_rows((first..stack.len()).map(Target::RunningCall), inside);
}
