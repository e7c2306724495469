//! What the palette can offer: every action, and the values of those that have a few.

use itertools::Itertools;

use crate::app::App;
use crate::components::attempt::Challenge;
use crate::context::Tab;
use crate::context::input::{
    ACTIONS, Action, ActionInfo, Bindings, InvokedBy, PickerKind, Request, Scope, Trigger, Usage,
};
use crate::event::SCRAMBLE_TYPES;
use crate::settings::{Choice, Field, Key, Language, Switch};
use crate::text::{Phrase, Text, t};

/// How well a command suits the screen that the palette covers, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// The footer shows it, or would if it had room.
    Suggested,
    ThisTab,
    Everywhere,
    /// Running it opens another tab.
    OtherTab,
    /// It would be refused just now.
    Unavailable,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub action: Action,
    /// Empty for the action by itself.
    pub argument: String,
    pub description: String,
    /// The command, with its description and keywords in both languages, in lower case.
    pub search_text: String,
    pub fit: Fit,
    /// If false, the entry is found only by its name.
    pub is_offered: bool,
    pub key: Option<Key>,
    /// The tab that the command opens, on which its key works.
    pub tab: Option<Tab>,
}

impl Entry {
    pub fn name(&self) -> &'static str {
        self.action.name()
    }

    /// What would be typed after the colon.
    pub fn command(&self) -> String {
        format!("{} {}", self.name(), self.argument).trim_end().into()
    }

    /// The command, with a space if an argument may follow.
    pub fn completion(&self) -> String {
        let takes_more = self.argument.is_empty() && self.action.info().usage != Usage::None;
        self.command() + if takes_more { " " } else { "" }
    }

    /// Whether choosing the entry should offer its values, or wait for its text, and not run it at once.
    pub fn asks_for_argument(&self) -> bool {
        use Action::{
            Cases, Challenge, Coach, Extra, RealCube, Round, Scramble, SessionReview, Sheet,
        };
        let has_default = matches!(
            self.action,
            Cases | Challenge | Coach | Extra | RealCube | Round | Scramble | SessionReview | Sheet
        );
        let needs_one = match self.action.info().usage {
            Usage::None | Usage::Picker(_) => false,
            Usage::OneOf(names) => names != Switch::NAMES,
            Usage::Text(_) => true,
        };
        self.argument.is_empty() && needs_one && !has_default
    }

    /// The same action with an argument. The first description is the one that is shown.
    pub fn with_argument(&self, argument: &str, descriptions: &[String]) -> Entry {
        Entry {
            argument: argument.into(),
            description: descriptions.first().unwrap_or(&self.description).clone(),
            search_text: format!("{} {argument} {}", self.name(), descriptions.join(" "))
                .to_lowercase(),
            ..self.clone()
        }
    }

    fn add_keywords(&mut self, languages: [&Text; 2]) {
        let id = self.command().replace(' ', "-");
        for text in languages {
            self.search_text += &format!(" {}", t!(text, PaletteKeywords, id = &id));
        }
    }
}

impl App {
    /// The entries in the order of the action table, with each action's values after it. `bindings` are those of the
    /// screen under the palette.
    pub(in crate::app) fn palette_entries(&self, bindings: &Bindings<impl Clone>) -> Vec<Entry> {
        let text = &self.ctx.text;
        let is_korean = text.language == Language::Korean;
        let other = Text::new(if is_korean { Language::English } else { Language::Korean });
        let tab_bindings = self.tab_bindings(self.tab);
        // These only move about in the palette or a list.
        let is_listed = |info: &&ActionInfo| {
            !matches!(info.action, Action::Command | Action::Up | Action::Down)
        };
        let entries = ACTIONS.iter().filter(is_listed).flat_map(|info| {
            let fit = self.fit(info, bindings, &tab_bindings);
            let about = about(info, bindings);
            let descriptions = [text, &other].map(|text| text.phrase(about));
            let tab = info.home_tab().filter(|_| fit == Fit::OtherTab);
            let has_key = tab.is_some() || is_bound_to_keys(info.action, bindings);
            let entry = Entry {
                action: info.action,
                argument: String::new(),
                description: String::new(),
                search_text: String::new(),
                fit,
                is_offered: self.offers(info),
                key: self.ctx.keymap.keys(info.action).first().copied().filter(|_| has_key),
                tab,
            };
            let values = values(info, text).into_iter().zip(values(info, &other));
            let values = values.map(|((value, shown), (_, translated))| {
                entry.with_argument(&value, &[shown, translated])
            });
            let all = std::iter::once(entry.with_argument("", &descriptions)).chain(values);
            all.update(|entry| entry.add_keywords([text, &other])).collect_vec()
        });
        entries.collect()
    }

    /// Whether the palette and the help offer an action. One that belongs to an event is offered only by the screens whose
    /// guide names it, so that a newcomer never meets it.
    pub(in crate::app) fn offers(&self, info: &ActionInfo) -> bool {
        let guide = || self.lifecycle(self.tab).screen_guide();
        !info.is_event_specific()
            || guide().is_some_and(|guide| guide.most_used.contains(&info.action))
    }

    fn fit(
        &self,
        info: &ActionInfo,
        bindings: &Bindings<impl Clone>,
        tab_bindings: &Bindings<impl Clone>,
    ) -> Fit {
        let trigger = Trigger::Action(info.action);
        let mut on_tab =
            tab_bindings.infos().filter(|binding| binding.trigger == trigger).peekable();
        // Without its argument, an action that needs one is refused wherever it is.
        let needs_argument = matches!(info.usage, Usage::Text(_));
        match bindings.parse(Request::Command(info.action, "")) {
            Some(Err(_)) if !needs_argument => Fit::Unavailable,
            Some(_) if on_tab.peek().is_none() => Fit::Everywhere,
            Some(_) if on_tab.any(|binding| binding.label.is_some()) => Fit::Suggested,
            Some(_) if info.scope == Scope::Everywhere => Fit::Everywhere,
            Some(_) => Fit::ThisTab,
            None if self.can_open_home_tab(info.action) => Fit::OtherTab,
            None => Fit::Unavailable,
        }
    }
}

/// What the action does on this screen, which a binding may describe better than the table does.
fn about(info: &ActionInfo, bindings: &Bindings<impl Clone>) -> Phrase {
    let mut by_name = bindings.infos().filter(|binding| binding.invoked_by != InvokedBy::Keys);
    let binding = by_name.find(|binding| binding.trigger == Trigger::Action(info.action));
    binding.and_then(|binding| binding.about).unwrap_or(info.about)
}

fn is_bound_to_keys(action: Action, bindings: &Bindings<impl Clone>) -> bool {
    let mut by_keys = bindings.infos().filter(|binding| binding.invoked_by != InvokedBy::Name);
    by_keys.any(|binding| binding.trigger == Trigger::Action(action))
}

/// The arguments that are worth listing, each with its description.
fn values(info: &ActionInfo, text: &Text) -> Vec<(String, String)> {
    let named = |name: String| {
        let id = format!("{}-{name}", info.action.name()).replace('+', "p").replace(' ', "-");
        let (about, value) = (text.phrase(info.about), t!(text, SettingValue, name = &name));
        let description = t!(text, PaletteValue, id, about, value);
        (name, description)
    };
    let numbers = |numbers: &[u8]| numbers.iter().map(|number| named(number.to_string())).collect();
    let listed = |names: &[&str]| names.iter().map(|name| named(name.to_string())).collect();
    match (info.action, info.usage) {
        (_, Usage::OneOf(names)) => listed(names),
        (_, Usage::Picker(PickerKind::Events)) => SCRAMBLE_TYPES
            .iter()
            .map(|row| (row.id.into(), t!(text, PaletteEvent, event = text.event(row.into()))))
            .collect(),
        (Action::Challenge, _) => Challenge::all()
            .map(|challenge| {
                let number = challenge.number();
                (number.to_string(), t!(text, PaletteChallenge, number, par = challenge.par()))
            })
            .collect(),
        (Action::Hold, _) => listed(Field::Hold.values()),
        (Action::Buffers, _) => listed(Field::Buffers.values()),
        (Action::MemoHold, _) => listed(Field::MemoHold.values()),
        (Action::Averages, _) => listed(Field::Averages.values()),
        (Action::Filter, _) => listed(&["today", "this week", "this month", "bests"]),
        (Action::Cases, _) => listed(&["all", "slowest"]),
        (Action::Size, _) => numbers(&[2, 3, 4, 5, 6, 7]),
        (Action::Pegs, _) => numbers(&[3, 4, 5, 6]),
        (Action::Disks, _) => numbers(&[3, 4, 5, 6, 8, 10, 64]),
        (Action::Speed, _) => listed(&["0.5", "1", "4", "max"]),
        _no_short_list => Vec::new(),
    }
}
