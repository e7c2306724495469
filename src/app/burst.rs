//! Decides whether a burst of keys was pressed or pasted, so that pasted text never runs as hotkeys.

use itertools::Itertools;

use super::App;
use super::input::{Input, Keystroke};
use crate::components::attempt::Attempt;
use crate::context::Tab;
use crate::context::input::Action;
use crate::settings::Key;
use crate::tabs::KeyUse;

/// The most keys that a slap of the keyboard presses, or that a slow link delivers together.
const MAX_KEYS_BY_HAND: usize = 10;
/// How many keys are examined to classify each one. The limit keeps a long burst cheap.
const LOOKAHEAD: usize = 64;

impl App {
    /// Runs keys one by one until the rest looks like a paste. A key may change the focus, so each is judged afresh.
    pub(super) fn handle_burst(&mut self, keys: &[Keystroke]) {
        for (index, &Keystroke { key, at }) in keys.iter().enumerate() {
            let rest = &keys[index..];
            if !self.is_key_press(key, &to_text(&rest[..rest.len().min(LOOKAHEAD)])) {
                return self.step(Input::Paste(to_text(rest)), at);
            }
            self.step(Input::Key(key), at);
        }
    }

    /// Whether `key` was pressed and not pasted. `ahead` is the text of the burst from this key on.
    fn is_key_press(&self, key: Key, ahead: &str) -> bool {
        let is_short = ahead.chars().count() <= MAX_KEYS_BY_HAND;
        let is_held = ahead.chars().all_equal();
        // A hand that slaps the keyboard cannot press the same key twice.
        let is_slap = is_short && ahead.chars().all_unique();
        let stopwatch = self.key_use().stopwatch();
        if stopwatch.is_some_and(Attempt::is_stopwatch_running) {
            return is_slap || is_held && key == Key::SPACE;
        }
        let goes_to_text_input = self.palette.is_open
            || self.picker().is_some()
            || self.ctx.keymap.binds(Action::Command, key) && ahead.len() > 1;
        if goes_to_text_input || self.ctx.debounce.is_active(self.ctx.now) && (is_slap || is_held) {
            return true;
        }
        // On these screens one letter edits a stored solve (`x` deletes it), so only whitespace and results pass.
        if self.popup.is_none() && (stopwatch.is_some() || self.tab == Tab::Solves) {
            let line = ahead.lines().next().unwrap_or_default();
            return is_held && ahead.trim().is_empty()
                || self.tab == Tab::Timer && self.timer.is_typed_result(line, &self.ctx);
        }
        if let KeyUse::Board(board) = self.key_use()
            && board.is_typing(&self.ctx)
        {
            // Every key makes the prompt parse its line again, which is too slow for a long run of one letter.
            if ahead.len() >= LOOKAHEAD {
                return false;
            }
            if is_typed_in_small_letters(ahead) && (board.has_line() || key != Key::SPACE) {
                return true;
            }
        }
        // Pasted moves have spaces between them, as in `R U R'`. Someone turning the cube with keys types none.
        is_held || is_short && !ahead.trim().contains(' ')
    }
}

/// A slow link delivers `r u r'` at once, and as a paste it would turn two layers. A Unix terminal marks a real paste,
/// but the Windows console sends one as keys.
fn is_typed_in_small_letters(text: &str) -> bool {
    let line = text.strip_suffix('\n').unwrap_or(text);
    cfg!(unix) && line.chars().all(|c| "udlrfbmesxyzw23' ()[],".contains(c))
}

fn to_text(keys: &[Keystroke]) -> String {
    keys.iter().filter_map(|keystroke| keystroke.key.as_text()).collect()
}
