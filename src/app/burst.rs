//! Tells a paste that arrives as keys from keys that a hand has pressed, so that text never runs as hotkeys.

use itertools::Itertools;

use super::App;
use super::input::{Input, Keystroke};
use super::popup::Overlay;
use crate::components::attempt::Attempt;
use crate::context::Tab;
use crate::context::input::Action;
use crate::settings::Key;

/// A hand that lands on the keyboard presses at most this many keys, and a slow link bunches up no more.
const MOST_BY_HAND: usize = 10;
/// How far ahead the keys are looked at, which keeps a long burst cheap.
const LOOKAHEAD: usize = 64;

impl App {
    /// A key may change what the next one means, so the rest is judged again after each.
    pub(super) fn take_burst(&mut self, keys: &[Keystroke]) {
        for (place, &Keystroke { key, at }) in keys.iter().enumerate() {
            let rest = &keys[place..];
            let ahead: String =
                rest.iter().take(LOOKAHEAD).filter_map(|it| it.key.as_text()).collect();
            if !self.is_pressed(key, &ahead) {
                let text = rest.iter().filter_map(|it| it.key.as_text()).collect();
                return self.step(Input::Paste(text), at);
            }
            self.step(Input::Key(key), at);
        }
    }

    /// Whether `key` is taken as a key. `ahead` is the rest of the burst, from this key on.
    fn is_pressed(&self, key: Key, ahead: &str) -> bool {
        let is_short = ahead.chars().count() <= MOST_BY_HAND;
        let is_held = ahead.chars().all_equal();
        // One hand cannot press a key twice at once.
        let is_whole_hand = is_short && ahead.chars().all_unique();
        let stopwatch = self.key_use().stopwatch();
        if stopwatch.is_some_and(Attempt::is_stopwatch_running) {
            return is_whole_hand || is_held && key == Key::SPACE;
        }
        let is_line = self.command_line.is_open
            || matches!(self.overlay, Some(Overlay::Picker(_)))
            || self.ctx.keymap.binds(Action::Command, key) && ahead.len() > 1;
        if is_line || self.ctx.debounce.is_active(self.ctx.now) && (is_whole_hand || is_held) {
            return true;
        }
        // Here a single letter or digit edits a stored solve.
        if self.overlay.is_none() && (stopwatch.is_some() || self.tab == Tab::Solves) {
            let line = ahead.lines().next().unwrap_or_default();
            return is_held && ahead.trim().is_empty()
                || self.tab == Tab::Timer && self.timer.is_typed_result(line, &self.ctx);
        }
        // Moves are written with spaces between them, which a hand that turns a cube does not type.
        is_held || is_short && !ahead.trim().contains(' ')
    }
}
