//! Popups over the tab.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::help;
use super::screen::{Cells, Screen, padded, split_top, widened, wrapped};
use crate::app::{App, Overlay, Page};
use crate::settings::{Choice, Field};
use crate::text::t;

const WIDEST_PAGE: Cells = 104;

pub fn draw(overlay: &Overlay, app: &App, screen: &mut Screen, area: Rect) {
    match overlay {
        Overlay::Settings(selected) => settings(*selected, screen, area),
        Overlay::ConfirmQuit => {
            let inside = screen.popup(&t!(screen.text, ConfirmQuitTitle), 48, 6, area);
            let question = Line::from(t!(screen.text, ConfirmQuit)).centered();
            screen.paragraph(question, padded(split_top(inside, 1).1, 1));
        }
        Overlay::Page(page, scroll) => {
            let width = area.width.min(WIDEST_PAGE);
            let (title, lines) = match page {
                Page::Help => (t!(screen.text, HelpTitle), help::lines(app, screen, width - 4)),
                Page::Text { title, body } => {
                    let lines = body.lines().flat_map(|line| wrapped(line.split(' '), width - 4));
                    (title.clone(), lines.map(Line::from).collect())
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
    let shell = screen.shell;
    let inside = screen.popup(&t!(text, Settings), 74, Field::ALL.len() as Cells + 4, area);
    let mut lines: Vec<Line> = Vec::new();
    for field in Field::ALL {
        let is_selected = *field == selected;
        let current = field.value(&shell.settings);
        let name = widened(&text.setting(*field), 20);
        let mut line = Line::from(Span::styled(
            name,
            if is_selected { theme.accent.bold() } else { Style::new() },
        ));
        line.extend(field.values().iter().flat_map(|value| {
            let style = match (*value == current, is_selected) {
                (true, true) => theme.selected,
                (true, false) => Style::new().bold().underlined(),
                (false, _) => theme.muted,
            };
            [Span::styled(*value, style), Span::from("  ")]
        }));
        lines.push(line);
    }
    lines.extend([Line::default(), Line::styled(t!(text, SettingsNote), theme.muted)]);
    screen.lines(lines, padded(inside, 1));
}
