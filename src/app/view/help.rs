//! The text of the help popup, built from the bindings that apply just now.

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::App;
use crate::context::Tab;
use crate::context::input::{
    ACTIONS, Action, ActionInfo, BindingInfo, InvokedBy, Keymap, Scope, Trigger,
};
use crate::settings::{Choice, Key, MouseCapture};
use crate::tabs::ScreenGuide;
use crate::text::{Phrase, pad_to_width, t, wrap_words};
use crate::widgets::{Cells, Screen, wrap_lines};

const KEYS_WIDTH: usize = 14;
const COMMAND_WIDTH: usize = 21;

/// One meaning of an action.
struct HelpRow {
    info: &'static ActionInfo,
    keys: Vec<Key>,
    invoked_by: InvokedBy,
    about: Phrase,
    /// The `:` command as it is typed.
    syntax: String,
    section: HelpSection,
    /// Whether it works on this screen.
    is_bound: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum HelpSection {
    ThisTab,
    Global(Scope),
    /// Commands that belong to another tab.
    OtherTab(Scope),
}

/// The help opens with the first paragraph of the tab's guide and the most used keys. Then come the rest of the guide,
/// the tab's other keys, the global keys, and other tabs' commands.
pub fn lines(app: &App, screen: &Screen, width: Cells) -> Vec<Line<'static>> {
    let text = screen.text;
    let mut rows = all_rows(app);
    let (paragraphs, most_used_actions) = match app.lifecycle(app.tab).screen_guide() {
        Some(ScreenGuide { text: guide, most_used }) => {
            remove_typed_keys(&mut rows, app);
            (vec![paragraph_lines(&text.phrase(guide), width)], most_used)
        }
        None => (guide_paragraphs(app.tab, screen, width), most_used_actions(app.tab)),
    };
    let mut most_used = Vec::new();
    for &action in most_used_actions {
        most_used.extend(rows.extract_if(.., |row| row.info.action == action && row.is_bound));
    }
    let mut paragraphs = paragraphs.into_iter();
    let mut lines = paragraphs.next().unwrap_or_default();
    lines.extend(section_lines(t!(text, HelpMostUsed), &most_used, screen, width));
    lines.extend(paragraphs.flatten());

    let mut take = |section| rows.extract_if(.., |row| row.section == section).collect_vec();
    let mut this_tab = take(HelpSection::ThisTab);
    // Keys with a special meaning on this screen come first, and the camera's come last.
    this_tab.sort_by_key(|row| {
        let has_usual_meaning = row.about == row.info.about || row.invoked_by == InvokedBy::Name;
        let scope = row.info.scope;
        (has_usual_meaning, scope == Scope::Picture, scope.home_tab().is_none())
    });
    lines.extend(section_lines(text.phrase(app.tab.title()), &this_tab, screen, width));
    for &scope in Scope::ALL {
        let title = text.phrase(scope.title());
        lines.extend(section_lines(title, &take(HelpSection::Global(scope)), screen, width));
    }
    for &scope in Scope::ALL {
        let title = t!(text, ScopeElsewhere, scope = text.phrase(scope.title()));
        lines.extend(section_lines(title, &take(HelpSection::OtherTab(scope)), screen, width));
    }
    // Every section starts with a blank line, which the first does not need.
    lines.split_off(1)
}

/// The rows of every action, in the order of the action table.
fn all_rows(app: &App) -> Vec<HelpRow> {
    let keymap = &app.ctx.keymap;
    let tab_bindings = app.tab_bindings(app.tab).infos().copied().collect_vec();
    let global_bindings = app.global_bindings().infos().copied().collect_vec();
    let action_rows = |info: &'static ActionInfo| {
        let mut rows = bound_rows(info, &tab_bindings, HelpSection::ThisTab, keymap);
        if rows.is_empty() {
            // A tab's setting can be changed from any tab, and is listed with the tab that it is about.
            let section = match info.scope.home_tab() {
                None => HelpSection::Global(info.scope),
                Some(_) if !keymap.keys(info.action).is_empty() => {
                    HelpSection::Global(Scope::Everywhere)
                }
                Some(tab) if tab == app.tab => HelpSection::ThisTab,
                Some(_) => HelpSection::OtherTab(info.scope),
            };
            rows = bound_rows(info, &global_bindings, section, keymap);
        }
        if rows.is_empty() && info.home_tab().is_some() {
            rows.push(HelpRow {
                info,
                keys: Vec::new(),
                invoked_by: InvokedBy::Name,
                about: info.about,
                syntax: info.syntax(),
                section: HelpSection::OtherTab(info.scope),
                is_bound: false,
            });
        }
        rows
    };
    ACTIONS.iter().filter(|info| app.offers(info)).flat_map(action_rows).collect()
}

/// On a screen where letters are text, they are not the keys of their actions.
fn remove_typed_keys(rows: &mut Vec<HelpRow>, app: &App) {
    let bindings = app.tab_bindings(app.tab);
    rows.retain_mut(|row| {
        row.keys.retain(|&key| !bindings.types(key));
        !row.keys.is_empty() || row.invoked_by != InvokedBy::Keys
    });
}

/// One row if the action's keys and its `:` command mean the same, two if they differ, and none if it is not bound.
fn bound_rows(
    info: &'static ActionInfo,
    bindings: &[BindingInfo],
    section: HelpSection,
    keymap: &Keymap,
) -> Vec<HelpRow> {
    let trigger = Trigger::Action(info.action);
    let meaning = |invoked_by: InvokedBy| {
        let binding = bindings.iter().find(|binding| {
            binding.trigger == trigger
                && [invoked_by, InvokedBy::KeysAndName].contains(&binding.invoked_by)
        })?;
        binding.is_in_help.then(|| binding.about.unwrap_or(info.about))
    };
    // Where two actions share a key, the earlier binding gets it.
    let reaches_action = |key: &Key| {
        let first = bindings.iter().find(|binding| {
            binding.invoked_by != InvokedBy::Name
                && matches!(binding.trigger, Trigger::Action(other) if keymap.binds(other, *key))
        });
        first.is_some_and(|binding| binding.trigger == trigger)
    };
    let keys = keymap.keys(info.action).iter().copied().filter(reaches_action).collect_vec();
    let row = |invoked_by, about: Option<Phrase>| {
        let about = about?;
        // The argument belongs to the action's usual meaning, unless a binding here takes one too.
        let has_argument = about == info.about
            || bindings.iter().any(|binding| {
                binding.trigger == trigger && binding.is_in_help && binding.takes_argument
            });
        let syntax = if has_argument { info.syntax() } else { format!(":{}", info.action.name()) };
        Some(HelpRow {
            info,
            keys: keys.clone(),
            invoked_by,
            about,
            syntax,
            section,
            is_bound: true,
        })
    };
    let (by_keys, by_name) = (meaning(InvokedBy::Keys), meaning(InvokedBy::Name));
    if by_keys == by_name {
        Vec::from_iter(row(InvokedBy::KeysAndName, by_keys))
    } else {
        row(InvokedBy::Keys, by_keys).into_iter().chain(row(InvokedBy::Name, by_name)).collect()
    }
}

fn guide_paragraphs(tab: Tab, screen: &Screen, width: Cells) -> Vec<Vec<Line<'static>>> {
    let text = screen.text;
    let [guide, mouse_guide] = tab.guides().map(|guide| text.phrase(guide));
    let mouse_guide = format!("{mouse_guide} {}", t!(text, GuideSelecting));
    let has_mouse = screen.ctx.settings.mouse == MouseCapture::On;
    let paragraphs = guide.lines().chain(has_mouse.then_some(&*mouse_guide));
    paragraphs.map(|paragraph| paragraph_lines(paragraph, width)).collect()
}

/// Like a section, a paragraph starts with a blank line.
fn paragraph_lines(paragraph: &str, width: Cells) -> Vec<Line<'static>> {
    [vec![Line::default()], wrap_lines(paragraph, Style::new(), width)].concat()
}

/// A section without rows has no title either.
fn section_lines(
    title: String,
    rows: &[HelpRow],
    screen: &Screen,
    width: Cells,
) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = rows.iter().flat_map(|row| row_lines(row, screen, width)).collect();
    if !lines.is_empty() {
        lines.splice(..0, [Line::default(), Line::styled(title, screen.theme.accent.bold())]);
    }
    lines
}

/// A long command runs past its column, and the description then starts on the next line. A `Table` would cut it off.
fn row_lines(row: &HelpRow, screen: &Screen, width: Cells) -> Vec<Line<'static>> {
    let (keys, command) = match row.invoked_by {
        InvokedBy::KeysAndName => (row.keys.iter().join(" "), &*row.syntax),
        InvokedBy::Keys => (row.keys.iter().join(" "), ""),
        InvokedBy::Name => (String::new(), &*row.syntax),
    };
    let columns = Span::styled(pad_to_width(&keys, KEYS_WIDTH - 1) + " ", screen.theme.accent)
        + Span::styled(pad_to_width(command, COMMAND_WIDTH - 1) + " ", screen.theme.muted);
    let indent = (KEYS_WIDTH + COMMAND_WIDTH).min(usize::from(width) / 2);
    let about = screen.text.phrase(row.about);
    let mut rest = wrap_words(about.split(' '), width - indent as Cells);
    let first = if columns.width() <= indent {
        columns + Span::from(rest.next().unwrap_or_default())
    } else {
        columns
    };
    std::iter::once(first).chain(rest.map(|line| Line::from(" ".repeat(indent) + &line))).collect()
}

/// The actions that a tab's help lists first, if they are bound just now.
fn most_used_actions(tab: Tab) -> &'static [Action] {
    use Action::*;
    match tab {
        Tab::Cube => &[
            Primary, Challenge, Scramble, Hint, Coach, Solve, Undo, Redo, View, Event, NextTab,
            Quit,
        ],
        Tab::Hanoi => &[Play, Redo, Undo, Panel, MoreDisks, FewerDisks, Peg, Lesson, Into, Check],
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
