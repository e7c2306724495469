//! The action table for reading: as the help screen, and as docs/keys.md.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::screen::{Cells, Screen, prose, widened, wrapped};
use crate::app::actions::{Entry, Scope, TABLE};
use crate::app::offers::{Reach, Terms, Trigger};
use crate::app::{App, Keymap};
use crate::settings::{Choice, MouseUse};
use crate::text::{Phrase, t};

const KEYS_WIDTH: usize = 14;
const COMMAND_WIDTH: usize = 21;

/// One meaning of an action.
struct Row {
    entry: &'static Entry,
    reach: Reach,
    about: Phrase,
}

/// The tab's guide, what each key means here, and then the commands that lead elsewhere.
pub fn lines(app: &App, screen: &Screen, width: Cells) -> Vec<Line<'static>> {
    let text = screen.text;
    let mut lines = prose(&text.phrase(app.tab.guide()), Style::new(), width);
    if screen.shell.settings.mouse == MouseUse::On {
        lines.extend(prose(&text.phrase(app.tab.mouse_guide()), Style::new(), width));
        lines.extend(prose(&t!(text, GuideSelecting), screen.theme.muted, width));
    }
    let [own, global] = app.terms();
    let mut here = Vec::new();
    let mut others: Vec<(Scope, Row)> = Vec::new();
    let mut elsewhere: Vec<(Scope, Row)> = Vec::new();
    for entry in TABLE {
        let own_rows = meanings(entry, &own);
        let global_rows = meanings(entry, &global);
        if !own_rows.is_empty() {
            here.extend(own_rows);
        } else if !global_rows.is_empty() {
            let scope = if entry.scope.home().is_some() { Scope::Everywhere } else { entry.scope };
            others.extend(global_rows.into_iter().map(|row| (scope, row)));
        } else if entry.scope.home().is_some() {
            elsewhere.push((entry.scope, Row { entry, reach: Reach::Name, about: entry.about }));
        }
    }
    // What is special to this place comes first, and the camera last.
    here.sort_by_key(|row| {
        let scope = row.entry.scope;
        (
            row.about == row.entry.about || row.reach == Reach::Name,
            scope == Scope::Picture,
            scope.home().is_none(),
        )
    });
    lines.extend(section(text.phrase(app.tab.title()), here.iter(), screen, width));
    for &scope in Scope::ALL {
        lines.extend(section(text.phrase(scope.title()), within(scope, &others), screen, width));
    }
    for &scope in Scope::ALL {
        let title = t!(text, ScopeElsewhere, scope = text.phrase(scope.title()));
        lines.extend(section(title, within(scope, &elsewhere), screen, width));
    }
    lines
}

fn within(scope: Scope, rows: &[(Scope, Row)]) -> impl Iterator<Item = &Row> {
    rows.iter().filter(move |(of, _)| *of == scope).map(|(_, row)| row)
}

/// What the action's keys and its name mean among these offers: one row if that is the same, else two.
fn meanings(entry: &'static Entry, offered: &[Terms]) -> Vec<Row> {
    let first_without = |excluded: Reach| {
        let is_for_it = |terms: &&Terms| terms.trigger == Trigger::Action(entry.action);
        let terms = offered.iter().filter(is_for_it).find(|terms| terms.reach != excluded)?;
        Some(terms.about.unwrap_or(entry.about))
    };
    let row = |reach, about| Row { entry, reach, about };
    match (first_without(Reach::Name), first_without(Reach::Keys)) {
        (Some(keys), Some(name)) if keys == name => vec![row(Reach::KeysAndName, keys)],
        (keys, name) => {
            let keys = keys.map(|about| row(Reach::Keys, about));
            keys.into_iter().chain(name.map(|about| row(Reach::Name, about))).collect()
        }
    }
}

/// Empty without rows.
fn section<'r>(
    title: String,
    rows: impl Iterator<Item = &'r Row>,
    screen: &Screen,
    width: Cells,
) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = rows.flat_map(|row| row_lines(row, screen, width)).collect();
    if !lines.is_empty() {
        lines.splice(..0, [Line::default(), Line::styled(title, screen.theme.accent.bold())]);
    }
    lines
}

fn row_lines(row: &Row, screen: &Screen, width: Cells) -> Vec<Line<'static>> {
    let (keys, command) = match row.reach {
        Reach::KeysAndName => (keys(row.entry, &screen.shell.keymap), row.entry.written()),
        Reach::Keys => (keys(row.entry, &screen.shell.keymap), String::new()),
        Reach::Name => (Vec::new(), row.entry.written()),
    };
    let head = Span::styled(widened(&keys.join(" "), KEYS_WIDTH - 1) + " ", screen.theme.accent)
        + Span::styled(widened(&command, COMMAND_WIDTH - 1) + " ", screen.theme.muted);
    let indent = (KEYS_WIDTH + COMMAND_WIDTH).min(usize::from(width) / 2);
    let about = screen.text.phrase(row.about);
    let mut rest = wrapped(about.split(' '), width - indent as Cells);
    let first = if head.width() <= indent {
        head + Span::from(rest.next().unwrap_or_default())
    } else {
        head
    };
    std::iter::once(first).chain(rest.map(|line| Line::from(" ".repeat(indent) + &line))).collect()
}

/// The text of docs/keys.md.
#[cfg(feature = "test-support")]
pub fn key_reference() -> String {
    let text = crate::text::Text::new(crate::settings::Language::English);
    let keymap = Keymap::new(&[]);
    let mut page = String::from(
        "# Keys and commands\n\nEvery action is also a `:` command. In the app, `?` lists what each key means where you are. \
         `UPDATE_DOCS=1 cargo test docs` writes this page from the action table.\n",
    );
    for &scope in Scope::ALL {
        page += &format!(
            "\n## {}\n\n| Keys | Command | What it does |\n|---|---|---|\n",
            text.phrase(scope.title())
        );
        for entry in TABLE.iter().filter(|entry| entry.scope == scope) {
            let keys: Vec<String> =
                keys(entry, &keymap).iter().map(|key| format!("`{key}`")).collect();
            let usage = entry.written().replace('|', "\\|");
            page += &format!("| {} | `{usage}` | {} |\n", keys.join(" "), text.phrase(entry.about));
        }
    }
    page
}

fn keys(entry: &Entry, keymap: &Keymap) -> Vec<String> {
    keymap.keys(entry.action).iter().map(ToString::to_string).collect()
}
