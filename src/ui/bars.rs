//! The top and bottom lines of every screen.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::screen::{Cells, Screen, padded, split_left};
use crate::app::{Hint, Tab};
use crate::settings::{Action, Choice};
use crate::text::{Phrase, t};

const GAP: &str = "   ";

pub fn header(current: Tab, status: &str, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let area = padded(area, 1);
    let tabs = Line::from_iter(Tab::ALL.iter().flat_map(|&tab| {
        let name = screen.text.phrase(tab.title());
        let style = if tab == current { theme.selected } else { theme.muted };
        [Span::styled(format!(" {name} "), style), Span::from(" ")]
    }));
    let (left, right) = split_left(area, tabs.width() as Cells);
    screen.line(tabs, left);

    let help = screen.shell.hint(&[Action::Help], Phrase::HintHelp);
    let mut line = Line::from_iter(hint_spans(&help, screen));
    if screen.shell.records.save_trouble.is_some() {
        line.spans
            .insert(0, Span::styled(format!("{} · ", t!(screen.text, Unsaved)), theme.bad.bold()));
    }
    if !status.is_empty() && line.width() + status.width() + 3 <= right.width.into() {
        line.spans.insert(0, Span::styled(format!("{status} · "), theme.muted));
    }
    screen.line(line.right_aligned(), right);
}

/// As many whole hints as fit.
pub fn footer(hints: &[Hint], screen: &mut Screen, area: Rect) {
    let mut line = Line::default();
    for hint in hints {
        if line.width() + hint.keys.width() + 1 + hint.label.width() > area.width.into() {
            continue;
        }
        line.extend(hint_spans(hint, screen));
        line.push_span(GAP);
    }
    screen.line(line, area);
}

pub fn hint_spans(hint: &Hint, screen: &Screen) -> [Span<'static>; 2] {
    [
        Span::styled(hint.keys.clone(), screen.theme.accent.bold()),
        Span::styled(format!(" {}", hint.label), screen.theme.muted),
    ]
}
