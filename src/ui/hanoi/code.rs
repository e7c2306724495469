//! The selected call's function, with the current line marked.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::hanoi::Watch;
use crate::hanoi::source::{self, CODE_COLUMNS, SourceLine};
use crate::text::t;
use crate::ui::screen::{Screen, widened};

pub fn draw(watch: &Watch, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let listing = source::listing(&watch.solution, watch.selected());
    let inside = screen.pane(&t!(screen.text, PanelCodeTitle), area);
    let first = (listing.current + 1).saturating_sub(inside.height.into());
    let lines = listing.lines.iter().enumerate().skip(first).map(|(index, line)| {
        let SourceLine { code, values } = line;
        let (mark, style, side) = if index == listing.current {
            ('▸', theme.selected, theme.selected)
        } else {
            (' ', Style::new(), theme.muted)
        };
        Span::styled(format!("{mark}{}", widened(code, CODE_COLUMNS)), style)
            + Span::styled(widened(values, inside.width.into()), side)
    });
    screen.lines(lines.collect::<Vec<Line>>(), inside);
}
