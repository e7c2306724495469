//! The action table for reading: as the help screen, and as docs/keys.md.

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::App;
use crate::context::Tab;
use crate::context::input::{
    ACTIONS, Action, ActionInfo, BindingInfo, HelpVisibility, InvokedBy, Keymap, Scope, Trigger,
};
use crate::settings::{Choice, Key, MouseCapture};
use crate::text::{Phrase, t, wrap_words};
use crate::widgets::{Cells, Screen, pad_to_width, wrap_lines};

const KEYS_WIDTH: usize = 14;
const COMMAND_WIDTH: usize = 21;

/// One meaning of an action.
struct Row {
    entry: &'static ActionInfo,
    keys: Vec<Key>,
    reach: InvokedBy,
    about: Phrase,
}

/// The keys most used, the tab's guide, what the other keys mean here, and then the commands that lead elsewhere.
pub fn lines(app: &App, screen: &Screen, width: Cells) -> Vec<Line<'static>> {
    let text = screen.text;
    let keymap = &screen.ctx.keymap;
    let [own, global] = app.terms();
    let mut here = Vec::new();
    let mut others: Vec<(Scope, Row)> = Vec::new();
    let mut elsewhere: Vec<(Scope, Row)> = Vec::new();
    for entry in ACTIONS {
        let own_rows = meanings(entry, &own, keymap);
        let global_rows = meanings(entry, &global, keymap);
        if !own_rows.is_empty() {
            here.extend(own_rows);
        } else if !global_rows.is_empty() {
            let scope = if entry.scope.home().is_some() { Scope::Everywhere } else { entry.scope };
            others.extend(global_rows.into_iter().map(|row| (scope, row)));
        } else if entry.home().is_some() {
            elsewhere.push((
                entry.scope,
                Row { entry, keys: Vec::new(), reach: InvokedBy::Name, about: entry.about },
            ));
        }
    }
    let mut first = Vec::new();
    for &action in essentials(app.tab) {
        first.extend(here.extract_if(.., |row| row.entry.action == action));
        first.extend(
            others.extract_if(.., |(_, row)| row.entry.action == action).map(|(_, row)| row),
        );
    }
    let mut lines = section(t!(text, HelpMostUsed), first.iter(), screen, width);
    lines.extend(guide(app, screen, width));
    // What is special to this place comes first, and the camera last.
    here.sort_by_key(|row| {
        let scope = row.entry.scope;
        (
            row.about == row.entry.about || row.reach == InvokedBy::Name,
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
    // Each part has a blank line above it.
    lines.split_off(1)
}

fn guide(app: &App, screen: &Screen, width: Cells) -> Vec<Line<'static>> {
    let text = screen.text;
    let mut paragraphs: Vec<String> =
        text.phrase(app.tab.guide()).lines().map(String::from).collect();
    if screen.ctx.settings.mouse == MouseCapture::On {
        paragraphs.push(format!(
            "{} {}",
            text.phrase(app.tab.mouse_guide()),
            t!(text, GuideSelecting)
        ));
    }
    let spaced =
        |words: &String| [vec![Line::default()], wrap_lines(words, Style::new(), width)].concat();
    paragraphs.iter().flat_map(spaced).collect()
}

fn within(scope: Scope, rows: &[(Scope, Row)]) -> impl Iterator<Item = &Row> {
    rows.iter().filter(move |(of, _)| *of == scope).map(|(_, row)| row)
}

/// What the action's keys and its name mean among these offers: one row if that is the same, else two.
fn meanings(entry: &'static ActionInfo, offered: &[BindingInfo], keymap: &Keymap) -> Vec<Row> {
    let first_without = |excluded: InvokedBy| {
        let is_for_it = |terms: &&BindingInfo| terms.trigger == Trigger::Action(entry.action);
        let terms = offered.iter().filter(is_for_it).find(|terms| terms.invoked_by != excluded)?;
        (terms.help == HelpVisibility::Listed).then(|| terms.about.unwrap_or(entry.about))
    };
    // Where two actions share a key, the first on offer takes it.
    let is_its_own = |key: &Key| {
        let has_key = |terms: &&BindingInfo| matches!(terms.trigger, Trigger::Action(action) if terms.invoked_by != InvokedBy::Name && keymap.binds(action, *key));
        offered
            .iter()
            .find(has_key)
            .is_some_and(|terms| terms.trigger == Trigger::Action(entry.action))
    };
    let keys: Vec<Key> = keymap.keys(entry.action).iter().copied().filter(is_its_own).collect();
    let row = |reach, about| Row { entry, keys: keys.clone(), reach, about };
    match (first_without(InvokedBy::Name), first_without(InvokedBy::Keys)) {
        (Some(keys), Some(name)) if keys == name => vec![row(InvokedBy::KeysAndName, keys)],
        (keys, name) => {
            let keys = keys.map(|about| row(InvokedBy::Keys, about));
            keys.into_iter().chain(name.map(|about| row(InvokedBy::Name, about))).collect()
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
        InvokedBy::KeysAndName => (row.keys.iter().join(" "), row.entry.syntax()),
        InvokedBy::Keys => (row.keys.iter().join(" "), String::new()),
        InvokedBy::Name => (String::new(), row.entry.syntax()),
    };
    let head = Span::styled(pad_to_width(&keys, KEYS_WIDTH - 1) + " ", screen.theme.accent)
        + Span::styled(pad_to_width(&command, COMMAND_WIDTH - 1) + " ", screen.theme.muted);
    let indent = (KEYS_WIDTH + COMMAND_WIDTH).min(usize::from(width) / 2);
    let about = screen.text.phrase(row.about);
    let mut rest = wrap_words(about.split(' '), width - indent as Cells);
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
        "# Keys and commands\n\nEvery action is also a `:` command. In the app, `?` lists what each key means where you are.\n",
    );
    for &scope in Scope::ALL {
        page += &format!(
            "\n## {}\n\n| Keys | Command | What it does |\n|---|---|---|\n",
            text.phrase(scope.title())
        );
        for entry in ACTIONS.iter().filter(|entry| entry.scope == scope) {
            let keys: Vec<String> =
                keymap.keys(entry.action).iter().map(|key| format!("`{key}`")).collect();
            let usage = entry.syntax().replace('|', "\\|");
            page += &format!("| {} | `{usage}` | {} |\n", keys.join(" "), text.phrase(entry.about));
        }
    }
    page
}

/// The actions that a tab's help lists first, as far as they are bound just now.
fn essentials(tab: Tab) -> &'static [Action] {
    use Action::*;
    match tab {
        Tab::Cube => {
            &[Primary, Scramble, Hint, Coach, Solve, Undo, Redo, View, Event, NextTab, Quit]
        }
        Tab::Hanoi => {
            &[Lesson, Play, Redo, Undo, Into, Over, Out, Peg, MoreDisks, FewerDisks, Check]
        }
        Tab::Timer => &[Primary, PlusTwo, Dnf, Delete, Undo, NextScramble, Sessions, Event, Review],
        Tab::Solves => &[
            Replay,
            Review,
            SessionReview,
            Sessions,
            Best,
            Average,
            Filter,
            PlusTwo,
            Dnf,
            Delete,
            Undo,
        ],
        Tab::Learn => &[Open, Primary, Hint, Redo, Undo, Cases, Sheet, Cancel],
    }
}
