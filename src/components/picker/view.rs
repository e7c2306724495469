//! Draws the picker's popup.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Picker;
use crate::components::text_input;
use crate::context::input::{ClickTarget, PickerKind, SessionPurpose};
use crate::text::t;
use crate::widgets::{Cells, Screen, padded, split_left, split_top};

const WIDTH: Cells = 56;
/// The list's height is fixed, so that the popup keeps its size while the list is filtered.
const ROWS: Cells = 17;

pub fn draw(picker: &Picker, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, .. } = *screen;
    let title = match picker.kind {
        PickerKind::Events => t!(text, EventsTitle),
        PickerKind::Sessions(SessionPurpose::Use) => t!(text, SessionsTitle),
        PickerKind::Sessions(SessionPurpose::Merge) => t!(text, MergeTitle),
        PickerKind::Sessions(SessionPurpose::Move | SessionPurpose::MoveAll) => t!(text, MoveTitle),
    };
    let inside = padded(screen.popup(&title, WIDTH, ROWS + 3, area), 1);
    let (field, list) = split_top(inside, 1);
    let (prompt, field) = split_left(field, 2);
    screen.line(Span::styled(">", theme.accent.bold()), prompt);
    text_input::draw(&picker.filter, None, screen, field);
    if picker.filter.is_empty() {
        screen.line(Span::styled(t!(text, TypeToFilter), theme.muted), split_left(field, 1).1);
    }

    let items = picker.items(screen.ctx);
    if items.is_empty() {
        return screen.line(Span::styled(t!(text, NothingMatches), theme.muted), list);
    }
    let first = picker.list_scroll.first_line(picker.selected, items.len(), list.height.into());
    screen.clickable_rows((first..items.len()).map(ClickTarget::Row), list);
    for (row, (index, item)) in list.rows().zip(items.iter().enumerate().skip(first)) {
        let is_selected = index == picker.selected;
        let [name_style, note_style] =
            if is_selected { [theme.selected; 2] } else { [Style::new(), theme.muted] };
        let name = Line::styled(format!(" {} ", item.name), name_style);
        let note = Line::styled(format!("{} ", item.note), note_style);
        // Each row is split by itself, so that a long name is not cut short by another row's note.
        let indent = name.width().max(usize::from(row.width).saturating_sub(note.width()));
        let (left, right) = split_left(row, indent.min(row.width.into()) as Cells);
        screen.line(name, left);
        screen.line(note, right);
    }
}
