//! The selected call's function, with the current line marked.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::hanoi::StackFrame;
use crate::hanoi::code::{self, ArgStyle, Listing};
use crate::tabs::hanoi::Watch;
use crate::widgets::{Cells, Screen, pad_to_width};

fn listing_of(frame: StackFrame, watch: &Watch, screen: &Screen) -> Listing {
    code::build_listing(&watch.solution, frame, &screen.ctx.peg_names(), screen.ctx.settings.code)
}

pub fn listing(watch: &Watch, screen: &Screen) -> Listing {
    listing_of(watch.selected(), watch, screen)
}

/// With its border. It goes by the outermost function, which is the longest, so that the panes stay put.
pub fn size(watch: &Watch, screen: &Screen) -> Size {
    let outermost = listing_of(watch.moment.stack()[0], watch, screen);
    Size::new(outermost.width() as Cells + 3, outermost.lines.len() as Cells + 2)
}

/// The selected call, with the names of its arguments if there is room.
pub fn call(watch: &Watch, room: Cells, screen: &Screen) -> String {
    let written =
        |manner| code::format_call(watch.selected().call, &screen.ctx.peg_names(), manner);
    Some(written(ArgStyle::Named))
        .filter(|it| it.len() <= room.into())
        .unwrap_or_else(|| written(ArgStyle::Positional))
}

pub fn draw(watch: &Watch, listing: &Listing, screen: &mut Screen, area: Rect) {
    let inside = screen.pane(&call(watch, area.width.saturating_sub(4), screen), area);
    screen.pane_note(screen.ctx.settings.code.display_name(), area);
    lines(
        listing,
        screen,
        Rect { x: inside.x + 1, width: inside.width.saturating_sub(1), ..inside },
    );
}

pub fn lines(listing: &Listing, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let width = usize::from(area.width);
    let first = (listing.current + 1).saturating_sub(area.height.into());
    let lines = listing.lines.iter().enumerate().skip(first).map(|(place, line)| {
        let (code, style, side) = if place == listing.current {
            (line.code.replacen(' ', "▸", 1), theme.selected, theme.selected)
        } else {
            (line.code.clone(), Style::new(), theme.muted)
        };
        let column = listing.values_column().min(width.saturating_sub(line.values.width()));
        let values = if column > code.width() { &line.values } else { "" };
        Span::styled(pad_to_width(&code, column), style)
            + Span::styled(pad_to_width(values, width), side)
    });
    screen.lines(lines, area);
}
