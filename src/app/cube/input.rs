//! Keys on the Cube tab that are text or turns, not actions.

use super::assistant::Showing;
use super::round::Stage;
use super::speed_keys::Depths;
use super::turn_keys::Meaning;
use super::{CubeTab, OVERRUN};
use crate::app::actions::Scope;
use crate::app::editor::TooLong;
use crate::app::shell::{Outcome, Refusal};
use crate::app::{Behaviour, Effect, Shell};
use crate::settings::{Action, Key, KeyMode};
use crate::timing::Practice;

impl CubeTab {
    pub(in crate::app) fn paste(&mut self, text: &str) -> Result<(), TooLong> {
        self.solved_at = None;
        self.buffer.editor_mut().insert(text)
    }

    /// Returns whether the key was used.
    pub(super) fn input(&mut self, key: Key, shell: &mut Shell) -> Outcome<bool> {
        if self.stopwatch.is_some() {
            return Ok(self.stopwatch_key(key, shell));
        }
        if !self.buffer.editor().is_empty() {
            match key {
                Key::Enter => self.submit(shell)?,
                Key::Esc => self.buffer.editor_mut().commit(),
                _ => return Ok(self.buffer.editor_mut().edit(key)),
            }
            return Ok(true);
        }
        if let Key::Char(character) = key
            && shell.keymap.action(key, &[Scope::Cube, Scope::Picture, Scope::Everywhere]).is_none()
            && let Some(meaning) = self.turn_keys.press(character, self.round().size(), shell)
        {
            let is_overrun = self.solved_at.is_some_and(|solved| shell.now < solved + OVERRUN);
            if let (Meaning::Turn(turn), false) = (meaning, is_overrun) {
                self.apply(&[turn], shell);
            }
            return Ok(true);
        }
        if self.is_scramble_key_for_depths(shell)
            && shell.keymap.action(key, self.scopes()) == Some(Action::Scramble)
        {
            self.turn_keys.depths = Depths::default();
            return Ok(true);
        }
        let is_bound = |scopes: &[Scope]| shell.keymap.action(key, scopes).is_some();
        let starts_a_line = match key {
            _ if is_bound(self.scopes()) || is_bound(&[Scope::Everywhere]) => false,
            Key::Char(_) | Key::Up | Key::Down if shell.settings.keys == KeyMode::Typed => true,
            _ => matches!(key, Key::Char('q' | 'Q')),
        };
        if starts_a_line {
            self.solved_at = None;
            self.buffer.editor_mut().edit(key);
        }
        Ok(starts_a_line)
    }

    /// As in csTimer: once there is a scramble, Space no longer replaces it.
    pub(super) fn is_scramble_key_for_depths(&self, shell: &Shell) -> bool {
        let is_attempt = matches!(self.round().stage, Stage::Ready | Stage::Running);
        shell.settings.keys == KeyMode::Speed
            && is_attempt
            && self.coach.is_none()
            && self.assistant.showing != Showing::Solution
    }

    fn submit(&mut self, shell: &mut Shell) -> Outcome {
        let reading = self.buffer.reading(self.round().size()).clone();
        let line = reading.map_err(|error| Refusal(shell.text.notation_error(&error)))?.line;
        self.buffer.editor_mut().commit();
        if line.moves.iter().any(|turn| !turn.is_rotation(self.round().size())) {
            self.timeline.round_mut().practice.get_or_insert(Practice::Typed);
        }
        self.apply(&line.moves, shell);
        if line.quits {
            shell.request(Effect::Quit);
        }
        Ok(())
    }
}
