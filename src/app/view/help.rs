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
    section: HelpSection,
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
    let has_own_guide = app.lifecycle(app.tab).screen_guide().is_some();
    if has_own_guide {
        let bindings = app.tab_bindings(app.tab);
        rows.iter_mut().for_each(|row| row.keys.retain(|&key| !bindings.types(key)));
        rows.retain(|row| !row.keys.is_empty() || row.invoked_by != InvokedBy::Keys);
    }
    let mut most_used = Vec::new();
    for &action in most_used_actions(app.tab).iter().filter(|_| !has_own_guide) {
        let is_bound = |row: &HelpRow| !matches!(row.section, HelpSection::OtherTab(_));
        most_used.extend(rows.extract_if(.., |row| row.info.action == action && is_bound(row)));
    }
    let mut paragraphs = guide_paragraphs(app, screen, width).into_iter();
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
                section: HelpSection::OtherTab(info.scope),
            });
        }
        rows
    };
    ACTIONS.iter().flat_map(action_rows).collect()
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
        Some(HelpRow { info, keys: keys.clone(), invoked_by, about: about?, section })
    };
    let (by_keys, by_name) = (meaning(InvokedBy::Keys), meaning(InvokedBy::Name));
    if by_keys == by_name {
        Vec::from_iter(row(InvokedBy::KeysAndName, by_keys))
    } else {
        row(InvokedBy::Keys, by_keys).into_iter().chain(row(InvokedBy::Name, by_name)).collect()
    }
}

fn guide_paragraphs(app: &App, screen: &Screen, width: Cells) -> Vec<Vec<Line<'static>>> {
    let text = screen.text;
    let [guide, mouse_guide] = app.tab.guides().map(|guide| text.phrase(guide));
    let mouse_guide = format!("{mouse_guide} {}", t!(text, GuideSelecting));
    let has_mouse = screen.ctx.settings.mouse == MouseCapture::On;
    let after_blank_line =
        |paragraph| [vec![Line::default()], wrap_lines(paragraph, Style::new(), width)].concat();
    if let Some(own) = app.lifecycle(app.tab).screen_guide().map(|guide| text.phrase(guide)) {
        let lines = own.lines().flat_map(|line| wrap_lines(line, Style::new(), width));
        return vec![[Line::default()].into_iter().chain(lines).collect()];
    }
    guide.lines().chain(has_mouse.then_some(&*mouse_guide)).map(after_blank_line).collect()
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
        InvokedBy::KeysAndName => (row.keys.iter().join(" "), row.info.syntax()),
        InvokedBy::Keys => (row.keys.iter().join(" "), String::new()),
        InvokedBy::Name => (String::new(), row.info.syntax()),
    };
    let columns = Span::styled(pad_to_width(&keys, KEYS_WIDTH - 1) + " ", screen.theme.accent)
        + Span::styled(pad_to_width(&command, COMMAND_WIDTH - 1) + " ", screen.theme.muted);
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
