//! The popup to choose an event or a session in.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Picker;
use crate::components::text_input;
use crate::context::input::{ClickTarget, PickerKind, SessionPurpose};
use crate::text::t;
use crate::widgets::{Cells, Screen, pad_to_width, padded, split_left, split_top};

const WIDTH: Cells = 56;
/// The popup keeps its size while the list narrows.
const ROWS: Cells = 17;

pub fn draw(picker: &Picker, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let title = match picker.catalogue {
        PickerKind::Events => t!(text, EventsTitle),
        PickerKind::Sessions(SessionPurpose::Use) => t!(text, SessionsTitle),
        PickerKind::Sessions(SessionPurpose::Merge) => t!(text, MergeTitle),
        PickerKind::Sessions(SessionPurpose::Move | SessionPurpose::MoveAll) => t!(text, MoveTitle),
    };
    let inside = padded(screen.popup(&title, WIDTH, ROWS + 3, area), 1);
    let (field, list) = split_top(inside, 1);
    let (mark, field) = split_left(field, 2);
    screen.line(Span::styled(">", theme.accent.bold()), mark);
    text_input::draw(&picker.editor, None, screen, field);
    if picker.editor.is_empty() {
        screen.line(Span::styled(t!(text, TypeToFilter), theme.muted), split_left(field, 1).1);
    }

    let items = picker.items(screen.ctx);
    if items.is_empty() {
        return screen.line(Span::styled(t!(text, NothingMatches), theme.muted), list);
    }
    let first = picker.window.first_line(picker.selected, items.len(), list.height.into());
    screen.clickable_rows((first..items.len()).map(ClickTarget::Row), list);
    let lines = items.iter().enumerate().skip(first).map(|(row, item)| {
        let [name, note] =
            if row == picker.selected { [theme.selected; 2] } else { [Style::new(), theme.muted] };
        let room = usize::from(list.width).saturating_sub(item.note.width() + 2);
        Line::from(vec![
            Span::styled(pad_to_width(&format!(" {} ", item.name), room + 1), name),
            Span::styled(format!("{} ", item.note), note),
        ])
    });
    screen.lines(lines, list);
}
