//! Popups over the tab.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::help;
use crate::app::App;
use crate::app::popup::{Overlay, Page};
use crate::components::picker;
use crate::context::input::ClickTarget;
use crate::settings::{Choice, Field};
use crate::tabs::timer::Task;
use crate::text::{Phrase, printable, t, wrap_words};
use crate::widgets::{Cells, Screen, pad_to_width, padded, split_bottom, split_top};

const WIDEST_PAGE: Cells = 104;
const SETTINGS_WIDTH: Cells = 74;
const MISTAKES_SHOWN: usize = 4;

pub fn draw(overlay: &Overlay, app: &App, screen: &mut Screen, area: Rect) {
    match overlay {
        Overlay::Settings(selected) => settings(*selected, screen, area),
        Overlay::Picker(open) => picker::view::draw(open, screen, area),
        Overlay::ConfirmQuit => {
            let inside = screen.popup(&t!(screen.text, ConfirmQuitTitle), 48, 6, area);
            let is_hour = matches!(app.timer.task, Task::Solution(_));
            let words = if is_hour { Phrase::ConfirmQuitFmc } else { Phrase::ConfirmQuit };
            let question = Line::from(screen.text.phrase(words)).centered();
            screen.paragraph(question, padded(split_top(inside, 1).1, 1));
        }
        Overlay::ConfirmOverwrite(export) => {
            let question = t!(screen.text, ConfirmOverwrite, file = printable(&export.file));
            let inside = screen.popup(&t!(screen.text, ConfirmOverwriteTitle), 48, 7, area);
            screen.paragraph(Line::from(question).centered(), padded(split_top(inside, 1).1, 1));
        }
        Overlay::Page(page, scroll) => {
            let width = area.width.min(WIDEST_PAGE);
            let (title, lines) = match page {
                Page::Help => (t!(screen.text, HelpTitle), help::lines(app, screen, width - 4)),
                Page::Text { title, body } => {
                    let lines =
                        body.lines().flat_map(|line| wrap_words(line.split(' '), width - 4));
                    (title.clone(), lines.map(|line| Line::from(printable(&line))).collect())
                }
            };
            let height = lines.len().min(area.height.into()) as Cells + 2;
            let inside = screen.popup(&title, width, height, area);
            let first = scroll.first_line(0, lines.len(), inside.height.into());
            if first + usize::from(inside.height) < lines.len() {
                screen.pane_note(
                    &t!(screen.text, MoreBelow),
                    Rect { height: inside.height + 1, ..inside },
                );
            }
            screen.lines(lines.into_iter().skip(first), padded(inside, 1));
        }
    }
}

fn settings(selected: Field, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let ctx = screen.ctx;
    let note = settings_note(screen, area.width.min(SETTINGS_WIDTH).saturating_sub(4));
    let height = (Field::ALL.len() + note.len()) as Cells + 2;
    let inside = screen.popup(&t!(text, Settings), SETTINGS_WIDTH, height, area);
    let (list, below) = split_bottom(padded(inside, 1), note.len() as Cells);
    let first = (selected.index() + 1).saturating_sub(list.height.into());
    for (row, &field) in list.rows().zip(Field::ALL.iter().skip(first)) {
        let is_selected = field == selected;
        let current = field.value(&ctx.settings);
        let style = if is_selected { theme.accent.bold() } else { Style::new() };
        let name = Span::styled(pad_to_width(&text.setting(field), 20), style);
        let mut parts = vec![(name, Some(ClickTarget::Setting(field, None)))];
        for &value in field.values() {
            let style = match (value == current, is_selected) {
                (true, true) => theme.selected,
                (true, false) => Style::new().bold().underlined(),
                (false, _) => theme.muted,
            };
            parts.push((
                Span::styled(t!(text, SettingValue, name = value), style),
                Some(ClickTarget::Setting(field, Some(value))),
            ));
            parts.push((Span::from("  "), None));
        }
        screen.clickable(parts, row);
    }
    for (line, row) in note.into_iter().zip(below.rows()) {
        screen.line(line, row);
    }
}

/// The config file's mistakes, or else where the settings are saved.
fn settings_note(screen: &Screen, width: Cells) -> Vec<Line<'static>> {
    let text = screen.text;
    let mistakes = &screen.ctx.config_errors;
    if mistakes.is_empty() {
        return vec![Line::styled(t!(text, SettingsNote), screen.theme.muted)];
    }
    let hidden = mistakes.len().saturating_sub(MISTAKES_SHOWN);
    let said = mistakes.iter().take(MISTAKES_SHOWN).map(|mistake| text.config_error(mistake));
    said.chain((hidden > 0).then(|| t!(text, ConfigMore, count = hidden)))
        .flat_map(|words| wrap_words(words.split(' '), width).take(2).collect::<Vec<_>>())
        .map(|line| Line::styled(line, screen.theme.warning))
        .collect()
}
