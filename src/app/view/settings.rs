//! Draws the settings popup: a row for each setting, with all of its values.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::context::input::ClickTarget;
use crate::settings::{Choice, Field};
use crate::text::{t, wrap_words};
use crate::widgets::{Cells, Screen, padded, split_bottom, split_left};

const POPUP_WIDTH: Cells = 78;
const NAME_WIDTH: Cells = 20;
const MAX_ERRORS_SHOWN: usize = 4;

pub fn draw(selected: Field, screen: &mut Screen, area: Rect) {
    let note = note_lines(selected, screen, area.width.min(POPUP_WIDTH).saturating_sub(4));
    let height = (Field::ON_SCREEN.len() + note.len()) as Cells + 2;
    let inside = screen.popup(&t!(screen.text, Settings), POPUP_WIDTH, height, area);
    let (list, below) = split_bottom(padded(inside, 1), note.len() as Cells);
    let first_visible = (selected.index() + 1).saturating_sub(list.height.into());
    for (row, &field) in list.rows().zip(&Field::ON_SCREEN[first_visible..]) {
        draw_row(field, field == selected, screen, row);
    }
    screen.lines(note, below);
    if first_visible + usize::from(list.height) < Field::ON_SCREEN.len() {
        screen.note_more_below(inside);
    }
}

fn draw_row(field: Field, is_selected: bool, screen: &mut Screen, row: Rect) {
    let theme = screen.theme;
    let (name_area, values_area) = split_left(row, NAME_WIDTH);
    let name_style = if is_selected { theme.accent.bold() } else { Style::new() };
    screen.line(Span::styled(screen.text.setting(field), name_style), name_area);
    screen.clickable_rows([ClickTarget::Setting(field, None)], name_area);

    let current = field.value(&screen.ctx.settings);
    let mut spans = Vec::new();
    for &value in field.values() {
        let style = match (value == current, is_selected) {
            (true, true) => theme.selected,
            (true, false) => Style::new().bold().underlined(),
            (false, _) => theme.muted,
        };
        let span = Span::styled(t!(screen.text, SettingValue, name = value), style);
        spans.push((span, Some(ClickTarget::Setting(field, Some(value)))));
        spans.push((Span::from("  "), None));
    }
    if !field.values().contains(&&*current) {
        spans.push((Span::styled(current, screen.theme.accent.bold()), None));
    }
    screen.clickable_spans(spans, values_area);
}

/// The errors in the config file. Without any, the note says where the settings are saved.
fn note_lines(selected: Field, screen: &Screen, width: Cells) -> Vec<Line<'static>> {
    let text = screen.text;
    let errors = &screen.ctx.config_errors;
    if errors.is_empty() {
        let note = match selected {
            Field::Averages => t!(text, SettingsNoteAverages),
            _ => t!(text, SettingsNote),
        };
        return vec![Line::styled(note, screen.theme.muted)];
    }
    let hidden = errors.len().saturating_sub(MAX_ERRORS_SHOWN);
    let messages = errors.iter().take(MAX_ERRORS_SHOWN).map(|error| text.config_error(error));
    messages
        .chain((hidden > 0).then(|| t!(text, ConfigMore, count = hidden)))
        .flat_map(|message| wrap_words(message.split(' '), width).take(2).collect::<Vec<_>>())
        .map(|line| Line::styled(line, screen.theme.bad))
        .collect()
}
