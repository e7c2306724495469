//! Which keys ask for which action: the table's, with the user's own in their place.

use super::actions::Action;
use super::actions::{ACTIONS, Scope, action_info};
use crate::settings::{Choice, ConfigError, ConfigErrorKind, Key, KeyBinding};

/// Each action's keys, at the action's place in its enum.
#[derive(Clone, Debug)]
pub struct Keymap(Vec<Vec<Key>>);

fn scope_of(binding: &KeyBinding) -> Scope {
    Action::from_name(binding.action).map_or(Scope::Everywhere, |action| action_info(action).scope)
}

fn takes(binding: &KeyBinding, key: Key, scope: Scope) -> bool {
    binding.keys.contains(&key) && scope_of(binding).overlaps(scope)
}

impl Keymap {
    /// The user's keys replace an action's own, and are taken from any action that they would clash with.
    pub fn new(own: &[KeyBinding]) -> Keymap {
        let keys_of = |&action: &Action| {
            if let Some(binding) = own.iter().find(|binding| binding.action == action.name()) {
                return binding.keys.clone();
            }
            let usual = action_info(action);
            let is_free = |key: &Key| !own.iter().any(|binding| takes(binding, *key, usual.scope));
            usual.keys.iter().copied().filter(is_free).collect()
        };
        Keymap(Action::ALL.iter().map(keys_of).collect())
    }

    /// Leaves out each binding that has a key of an earlier one, if both actions can be live at once.
    pub fn remove_conflicts(own: &mut Vec<KeyBinding>) -> Vec<ConfigError> {
        let mut mistakes = Vec::new();
        for binding in std::mem::take(own) {
            let scope = scope_of(&binding);
            let is_taken = |key: &&Key| own.iter().any(|earlier| takes(earlier, **key, scope));
            match binding.keys.iter().find(is_taken) {
                Some(&key) => {
                    mistakes.push(ConfigError::new(binding.line, ConfigErrorKind::BoundTwice(key)))
                }
                None => own.push(binding),
            }
        }
        mistakes
    }

    pub fn keys(&self, action: Action) -> &[Key] {
        &self.0[action as usize]
    }

    pub fn binds(&self, action: Action, key: Key) -> bool {
        self.keys(action).contains(&key)
    }

    pub fn binds_within(&self, scopes: &[Scope], key: Key) -> bool {
        ACTIONS.iter().any(|entry| scopes.contains(&entry.scope) && self.binds(entry.action, key))
    }

    /// An action's key, or else its command.
    pub fn shortcut(&self, action: Action) -> Shortcut {
        Shortcut::from_keys(self.keys(action).iter().copied()).unwrap_or(Shortcut::Name(action))
    }

    /// How a sentence names an action.
    pub fn label(&self, action: Action) -> String {
        self.shortcut(action).to_string()
    }
}

/// A way to ask for something, as the screen names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Key(Key),
    /// F-keys are media keys on many laptops, so a second key is named too.
    Either(Key, Key),
    Name(Action),
}

impl Shortcut {
    /// From the keys that work, best first.
    pub fn from_keys(mut keys: impl Iterator<Item = Key>) -> Option<Shortcut> {
        let first = keys.next()?;
        let is_function = |key: &Key| matches!(key, Key::F(_));
        let second = if is_function(&first) { keys.find(|key| !is_function(key)) } else { None };
        Some(second.map_or(Shortcut::Key(first), |second| Shortcut::Either(first, second)))
    }
}

impl std::fmt::Display for Shortcut {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Shortcut::Key(key) => write!(f, "{key}"),
            Shortcut::Either(first, second) => write!(f, "{first}/{second}"),
            Shortcut::Name(action) => write!(f, ":{}", action.name()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_usual_key_is_bound_twice() {
        let as_bindings = ACTIONS.iter().map(|entry| KeyBinding {
            action: entry.action.name(),
            keys: entry.keys.into(),
            line: None,
        });
        assert_eq!(Keymap::remove_conflicts(&mut as_bindings.collect()), []);
    }
}
