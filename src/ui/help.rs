//! The action table for reading: as the help screen, and as docs/keys.md.

use ratatui::text::{Line, Span};

use super::screen::{Cells, Screen, widened, wrapped};
use crate::app::App;
use crate::app::actions::{Entry, Keymap, Scope, TABLE};
use crate::settings::Choice;
use crate::text::Text;

const KEYS_WIDTH: usize = 14;
const COMMAND_WIDTH: usize = 21;

/// The current tab's guide and keys first, then all the others.
pub fn lines(app: &App, screen: &Screen, width: Cells) -> Vec<Line<'static>> {
    let text = screen.text;
    let theme = screen.theme;
    let guide = text.phrase(app.tab.guide());
    let mut lines: Vec<Line> = guide
        .lines()
        .flat_map(|paragraph| wrapped(paragraph.split(' '), width))
        .map(Line::from)
        .collect();

    let active = app.scopes();
    let others = Scope::ALL.iter().filter(|scope| !active.contains(scope));
    for &scope in active.iter().chain(others) {
        lines.extend([Line::default(), Line::styled(title(scope, text), theme.accent.bold())]);
        for entry in TABLE.iter().filter(|entry| entry.scope == scope) {
            let keys = widened(&keys(entry, &app.shell.keymap).join(" "), KEYS_WIDTH - 1) + " ";
            let head = Line::from(vec![
                Span::from(keys).style(theme.accent),
                Span::styled(widened(&entry.usage(), COMMAND_WIDTH - 1) + " ", theme.muted),
            ]);
            let indent = (KEYS_WIDTH + COMMAND_WIDTH).min(usize::from(width) / 2);
            let about = about(entry, text);
            let fits_beside = head.width() <= indent;
            let mut rest = wrapped(about.split(' '), width - indent as Cells);
            lines.push(if fits_beside {
                head + Span::from(rest.next().unwrap_or_default())
            } else {
                head
            });
            lines.extend(rest.map(|line| Line::from(" ".repeat(indent) + &line)));
        }
    }
    lines
}

/// The text of docs/keys.md.
#[cfg(feature = "test-support")]
pub fn key_reference() -> String {
    let text = Text::new(crate::settings::Language::English);
    let keymap = Keymap::new(&[]);
    let mut page = String::from(
        "# Keys and commands\n\nEvery action is also a `:` command. \
         `UPDATE_DOCS=1 cargo test docs` writes this page from the action table.\n",
    );
    for &scope in Scope::ALL {
        page += &format!(
            "\n## {}\n\n| Keys | Command | What it does |\n|---|---|---|\n",
            title(scope, &text)
        );
        for entry in TABLE.iter().filter(|entry| entry.scope == scope) {
            let keys: Vec<String> =
                keys(entry, &keymap).iter().map(|key| format!("`{key}`")).collect();
            let usage = entry.usage().replace('|', "\\|");
            page += &format!("| {} | `{usage}` | {} |\n", keys.join(" "), about(entry, &text));
        }
    }
    page
}

fn keys(entry: &Entry, keymap: &Keymap) -> Vec<String> {
    keymap.keys(entry.action).map(|key| key.to_string()).collect()
}

fn title(scope: Scope, text: &Text) -> String {
    text.phrase(scope.title())
}

fn about(entry: &Entry, text: &Text) -> String {
    text.phrase(entry.about)
}
