//! What every tab shares: the time, the settings, the words, and the ways to answer the user.

use std::time::Instant;

use super::actions::Keymap;
use super::records::Records;
use super::{Camera, Effect};
use crate::cube::Face;
use crate::method::Colour;
use crate::settings::{Action, Choice, Detected, Field, Key, Settings};
use crate::text::{Phrase, Text, printable, t};
use crate::timing::{Id, UnixTime};

pub struct Shell {
    pub now: Instant,
    pub date: UnixTime,
    pub records: Records,
    pub settings: Settings,
    pub detected: Detected,
    pub text: Text,
    pub keymap: Keymap,
    pub camera: Camera,
    /// Stays until the next key, so that an idle screen never changes.
    pub notice: Option<Notice>,
    pub(super) effects: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub tone: Tone,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Warning,
    Bad,
}

/// Why an action was not carried out, in the user's language. Nothing was changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(pub String);

pub type Outcome<T = ()> = Result<T, Refusal>;

/// What follows the name in a `:` command. It is empty when a key asked for the action.
pub type ArgumentText = str;

/// An item of the footer.
#[derive(Clone, Debug)]
pub struct Hint {
    pub keys: String,
    pub label: String,
}

impl Shell {
    pub(super) fn new(settings: Settings, detected: Detected, first_id: Id, now: Instant) -> Shell {
        let text = Text::new(settings.language(&detected));
        let bindings = settings.bindings.clone();
        Shell {
            now,
            date: 0,
            records: Records::new(first_id),
            settings,
            detected,
            text,
            keymap: Keymap::new(&bindings),
            camera: Camera::default(),
            notice: None,
            effects: Vec::new(),
        }
    }

    /// The stopwatch starts on the key of the cube's main action, which is Space unless rebound.
    pub fn starts_stopwatch(&self, key: Key) -> bool {
        self.keymap.keys(Action::Scramble).any(|bound| bound == key)
    }

    pub fn white(&self) -> Colour {
        Face::ALL[self.settings.colours().white()]
    }

    /// Changes a setting here and in the config file.
    pub fn change_setting(&mut self, field: Field, change: fn(Field, &mut Settings)) {
        change(field, &mut self.settings);
        self.text = Text::new(self.settings.language(&self.detected));
        self.request(Effect::SaveSetting(field));
    }

    pub fn say(&mut self, tone: Tone, message: String) {
        self.notice = Some(Notice { tone, message });
    }

    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn refuse<T>(&self, id: Phrase) -> Outcome<T> {
        Err(Refusal(self.text.phrase(id)))
    }

    /// The value that an argument names, or without one the value after `current`.
    pub fn choose<C: Choice>(&self, argument: &ArgumentText, current: C) -> Outcome<C> {
        if argument.is_empty() {
            return Ok(current.next());
        }
        C::named(argument).ok_or_else(|| self.not_one_of(argument, C::NAMES))
    }

    /// As [`Shell::choose`], for a setting whose change may not show.
    pub fn choose_aloud<C: Choice>(
        &mut self,
        action: Action,
        argument: &ArgumentText,
        current: C,
    ) -> Outcome<C> {
        let chosen = self.choose(argument, current)?;
        self.say(
            Tone::Plain,
            format!("{}: {}", self.text.phrase(super::actions::entry(action).about), chosen.name()),
        );
        Ok(chosen)
    }

    pub fn not_one_of(&self, argument: &ArgumentText, names: &[&str]) -> Refusal {
        Refusal(t!(self.text, NotOneOf, found = printable(argument), names = names.join(", ")))
    }

    /// A footer item for one action, or for a pair such as undo and redo.
    pub fn hint(&self, actions: &[Action], label: Phrase) -> Hint {
        let keys: Vec<String> = actions.iter().map(|&action| self.keymap.label(action)).collect();
        let are_arrows = keys.iter().all(|key| "←→↑↓".contains(key.as_str()));
        self.fixed_hint(&keys.join(if are_arrows { "" } else { " " }), label)
    }

    /// A footer item for a key that is not in the action table, such as Enter in a line of text.
    pub fn fixed_hint(&self, keys: &str, label: Phrase) -> Hint {
        Hint { keys: keys.into(), label: self.text.phrase(label) }
    }
}
