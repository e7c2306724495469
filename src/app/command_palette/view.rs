//! Draws the palette: the text, the rows with their commands and keys, and how the selected command is written.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use super::{CommandPalette, Entry, Fit};
use crate::components::text_input;
use crate::context::input::{ClickTarget, Usage};
use crate::text::{printable, t};
use crate::widgets::{
    Cells, Screen, padded, right, split_bottom, split_left, split_top, truncate_to_width,
    wrap_lines,
};

const MAX_WIDTH: Cells = 120;
const COMMAND_WIDTH: Cells = 19;
const KEY_WIDTH: Cells = 10;

/// The palette keeps to the upper part of the area, so that its text stays in place while the list shrinks.
pub fn draw(palette: &CommandPalette, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, .. } = *screen;
    let width = area.width.min(MAX_WIDTH);
    let remarks = remarks(palette, screen, width - 4);
    let max_rows = (area.height * 3 / 5).min(24);
    let height = palette.rows.len().clamp(1, max_rows.into()) as Cells + remarks.len() as Cells + 3;
    let (_, below_margin) = split_top(area, area.height.saturating_sub(24) / 6);
    screen.layout.regions.push((area, ClickTarget::OutsidePopup));
    let inside =
        screen.popup(&t!(text, PaletteTitle), width, height, split_top(below_margin, height).0);

    let (input, rest) = split_top(padded(inside, 1), 1);
    let (colon, field) = split_left(input, 1);
    screen.line(Span::styled(":", theme.accent.bold()), colon);
    text_input::draw(&palette.editor, None, screen, field);
    if palette.editor.is_empty() {
        screen
            .line(Span::styled(t!(text, PalettePlaceholder), theme.muted), split_left(field, 1).1);
    }
    let (list, last_rows) = split_bottom(rest, remarks.len() as Cells);
    screen.lines(remarks, last_rows);
    if palette.rows.is_empty() {
        return screen.line(Span::styled(t!(text, NothingMatches), theme.muted), list);
    }

    let count = palette.rows.len();
    let first =
        palette.list_scroll.first_line(palette.selected.unwrap_or(0), count, list.height.into());
    if first + usize::from(list.height) < count {
        screen.note_more_below(inside);
    }
    screen.clickable_rows((first..count).map(ClickTarget::Row), list);
    let command_width = COMMAND_WIDTH.min(list.width / 4);
    let widths = [list.width - command_width - KEY_WIDTH, command_width, KEY_WIDTH];
    let visible = palette.rows.iter().enumerate().skip(first).take(list.height.into());
    let rows: Vec<Row> = visible
        .map(|(index, entry)| row(entry, Some(index) == palette.selected, widths, screen))
        .collect();
    screen.table(rows, &widths, list);
}

fn row(entry: &Entry, is_selected: bool, widths: [Cells; 3], screen: &Screen) -> Row<'static> {
    let theme = screen.theme;
    let styles = match entry.fit {
        _ if is_selected => [theme.selected; 3],
        Fit::Unavailable => [theme.muted; 3],
        _available => [Style::new(), theme.muted, theme.accent.bold()],
    };
    let marker = if is_selected { "▸" } else { " " };
    let description = truncate_to_width(&format!("{marker} {}", entry.description), widths[0] - 1);
    let command = truncate_to_width(&printable(&entry.command()), widths[1] - 1);
    let key = entry.key.map(|key| key.to_string()).unwrap_or_default();
    let tab = entry.tab.map(|tab| screen.text.phrase(tab.title()) + " ");
    let tab =
        tab.filter(|tab| tab.chars().count() + key.len() <= widths[2].into()).unwrap_or_default();
    let keys = right(Span::styled(tab, styles[1]) + Span::styled(key, styles[2]));
    let cells = [Line::styled(description, styles[0]), Line::styled(command, styles[1]), keys];
    Row::new(cells).style(if is_selected { theme.selected } else { Style::new() })
}

/// Why the last command was refused, or else the selected row's whole description and its argument.
fn remarks(palette: &CommandPalette, screen: &Screen, width: Cells) -> Vec<Line<'static>> {
    let theme = screen.theme;
    if let Some(notice) = &screen.ctx.notice {
        return wrap_lines(&notice.message, theme.tone(notice.tone), width)
            .into_iter()
            .take(2)
            .collect();
    }
    let Some(entry) = palette.selected.and_then(|row| palette.rows.get(row)) else {
        return Vec::new();
    };
    let info = entry.action.info();
    let syntax =
        if matches!(info.usage, Usage::Text(_)) { info.syntax() + "  " } else { String::new() };
    let is_cut_short =
        Span::from(&entry.description).width() + usize::from(COMMAND_WIDTH + KEY_WIDTH) + 3
            > width.into();
    let description = if is_cut_short { &entry.description } else { "" };
    vec![Line::styled(truncate_to_width(&(syntax + description), width), theme.muted)]
}
