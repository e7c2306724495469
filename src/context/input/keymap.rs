//! The keys of each action: the defaults from the action table, overridden by `[bindings]` in the config.

use super::actions::{ACTIONS, Action, Scope};
use crate::settings::ConfigErrorKind::BoundTwice;
use crate::settings::{Choice, ConfigError, Key, KeyBinding};

/// Each action's keys, indexed by `Action as usize`.
#[derive(Clone, Debug)]
pub struct Keymap(Vec<Vec<Key>>);

fn binding_scope(binding: &KeyBinding) -> Scope {
    Action::from_name(binding.action).map_or(Scope::Everywhere, |action| action.info().scope)
}

fn clashes(binding: &KeyBinding, key: Key, scope: Scope) -> bool {
    binding.keys.contains(&key) && binding_scope(binding).overlaps(scope)
}

impl Keymap {
    /// Custom keys replace an action's default keys, and are removed from any action that they would clash with.
    pub fn new(custom: &[KeyBinding]) -> Keymap {
        let action_keys = |&action: &Action| {
            if let Some(binding) = custom.iter().find(|binding| binding.action == action.name()) {
                return binding.keys.clone();
            }
            let info = action.info();
            let is_free =
                |key: &Key| !custom.iter().any(|binding| clashes(binding, *key, info.scope));
            info.keys.iter().copied().filter(is_free).collect()
        };
        Keymap(Action::ALL.iter().map(action_keys).collect())
    }

    /// Removes and reports each binding that shares a key with an earlier one whose scope overlaps its own.
    pub fn remove_conflicts(custom: &mut Vec<KeyBinding>) -> Vec<ConfigError> {
        let mut errors = Vec::new();
        for binding in std::mem::take(custom) {
            let scope = binding_scope(&binding);
            let is_taken = |key: &&Key| custom.iter().any(|earlier| clashes(earlier, **key, scope));
            match binding.keys.iter().find(is_taken) {
                Some(&key) => errors.push(ConfigError::new(binding.line, BoundTwice(key))),
                None => custom.push(binding),
            }
        }
        errors
    }

    pub fn keys(&self, action: Action) -> &[Key] {
        &self.0[action as usize]
    }

    pub fn binds(&self, action: Action, key: Key) -> bool {
        self.keys(action).contains(&key)
    }

    pub fn binds_within(&self, scopes: &[Scope], key: Key) -> bool {
        ACTIONS.iter().any(|info| scopes.contains(&info.scope) && self.binds(info.action, key))
    }

    /// The action's key, or its `:` command if it has no key.
    pub fn shortcut(&self, action: Action) -> Shortcut {
        Shortcut::from_keys(self.keys(action).iter().copied()).unwrap_or(Shortcut::Name(action))
    }

    /// The action's shortcut as text, for use in a message.
    pub fn label(&self, action: Action) -> String {
        self.shortcut(action).to_string()
    }
}

/// A key or a `:` command, as it is shown on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Key(Key),
    /// F-keys are media keys on many laptops, so a second key is named too.
    Either(Key, Key),
    Name(Action),
}

impl Shortcut {
    /// `keys` are in order of preference. `None` if there are none.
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
    fn no_default_key_is_bound_twice() {
        let as_bindings = ACTIONS.iter().map(|info| KeyBinding {
            action: info.action.name(),
            keys: info.keys.into(),
            line: None,
        });
        assert_eq!(Keymap::remove_conflicts(&mut as_bindings.collect()), []);
    }
}
