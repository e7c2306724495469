//! The keys of each action: the defaults from the action table, overridden by `[bindings]` in the config.

use super::actions::{ACTIONS, Action, ActionInfo, Scope};
use crate::settings::ConfigErrorKind::BoundTwice;
use crate::settings::{Choice, ConfigError, Key, KeyBinding, KeyboardLayout, Settings};

/// Each action's keys, indexed by `Action as usize`.
#[derive(Clone, Debug)]
pub struct Keymap(Vec<Vec<Key>>);

fn binding_scope(binding: &KeyBinding) -> Scope {
    Action::from_name(binding.action).map_or(Scope::Everywhere, |action| action.info().scope)
}

fn clashes(binding: &KeyBinding, key: Key, scope: Scope) -> bool {
    binding.keys.contains(&key) && binding_scope(binding).overlaps(scope)
}

/// Whether a default key, such as `#`, gives way to a speed key. It does if the action is used beside a puzzle and can be
/// reached in another way. Of the built-in layouts, only AZERTY has such a key.
fn is_speed_key(key: Key, info: &ActionInfo, settings: &Settings) -> bool {
    let is_beside_puzzle =
        [Scope::Everywhere, Scope::Picture, Scope::Cube, Scope::Trainer].contains(&info.scope);
    let has_other_key = info.keys.iter().any(|key| !matches!(key, Key::Char(_)));
    let built_in: &[char] = if settings.layout == KeyboardLayout::Azerty { &['!'] } else { &[] };
    let mut speed_keys = settings.speed_keys.as_deref().unwrap_or(built_in).iter();
    is_beside_puzzle
        && (has_other_key || info.action == Action::Challenge)
        && speed_keys.any(|&character| key == Key::Char(character))
}

impl Keymap {
    /// Custom keys replace an action's default keys, and are removed from any action that they would clash with.
    pub fn new(settings: &Settings) -> Keymap {
        let custom = &settings.bindings;
        let action_keys = |&action: &Action| {
            if let Some(binding) = custom.iter().find(|binding| binding.action == action.name()) {
                return binding.keys.clone();
            }
            let info = action.info();
            let is_free =
                |key: &Key| !custom.iter().any(|binding| clashes(binding, *key, info.scope));
            info.keys
                .iter()
                .copied()
                .filter(|key| is_free(key) && !is_speed_key(*key, info, settings))
                .collect()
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

    /// The action's first key, or its `:` command if it has no key.
    pub fn shortcut(&self, action: Action) -> Shortcut {
        self.keys(action).first().map_or(Shortcut::Name(action), |&key| Shortcut::Key(key))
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
    Name(Action),
}

impl std::fmt::Display for Shortcut {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Shortcut::Key(key) => write!(f, "{key}"),
            Shortcut::Name(action) => write!(f, ":{}", action.name()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_key_on_screen_is_one_that_vs_code_tmux_and_a_laptop_pass_on() {
        let is_kept = |key: &Key| key.is_often_intercepted();
        // A small laptop has these only behind its Fn key, so their actions have a plain key too.
        let needs_fn = |key: &Key| {
            matches!(key, Key::Delete | Key::Home | Key::End | Key::PageUp | Key::PageDown)
        };
        for info in ACTIONS.iter().filter(|info| !info.keys.is_empty()) {
            assert!(!is_kept(&info.keys[0]), "{:?}", info.action);
            assert!(
                info.keys.iter().any(|key| !is_kept(key) && !needs_fn(key)),
                "{:?}",
                info.action
            );
        }
    }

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
