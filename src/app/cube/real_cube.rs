//! The Cube tab in stopwatch mode.

use super::CubeTab;
use super::round::Stage;
use crate::app::{Hint, Shell};
use crate::settings::{Action, Key};
use crate::text::{Phrase, t};
use crate::timing::Penalty;

impl CubeTab {
    /// Returns whether the key was used.
    pub(super) fn stopwatch_key(&mut self, key: Key, shell: &mut Shell) -> bool {
        let is_ready = self.round().stage == Stage::Ready && !self.scrambler.is_awaited;
        let Some(stopwatch) = &mut self.stopwatch else { return false };
        let stops = match key {
            _ if shell.starts_stopwatch(key) => {
                (is_ready || stopwatch.is_busy())
                    && stopwatch.space(shell.settings.inspection.is_on(), shell.now)
            }
            _ if stopwatch.clock.timer.is_running() => true,
            Key::Esc if stopwatch.is_busy() || stopwatch.is_primed() => {
                stopwatch.cancel();
                false
            }
            _ => return stopwatch.is_busy() || key == Key::Esc,
        };
        if stops {
            stopwatch.stop(shell.now);
            if key == Key::Esc {
                stopwatch.clock.penalty = Penalty::Dnf;
            }
            self.store(self.clock(), shell);
            self.full_scramble(shell);
        }
        true
    }

    pub(in crate::app) fn release(&mut self, key: Key, shell: &Shell) {
        if let Some(stopwatch) = self.stopwatch.as_mut().filter(|_| shell.starts_stopwatch(key)) {
            stopwatch.release(shell.settings.inspection.is_on(), shell.now);
        }
    }

    pub(super) fn stopwatch_hints(&self, shell: &Shell) -> Vec<Hint> {
        let clock = self.clock();
        if clock.timer.is_running() {
            return vec![
                shell.fixed_hint(&t!(shell.text, AnyKey), Phrase::HintStop),
                shell.fixed_hint("Esc", Phrase::HintDnf),
            ];
        }
        if clock.inspection.is_some() {
            return vec![
                shell.hint(&[Action::Scramble], Phrase::HintStart),
                shell.fixed_hint("Esc", Phrase::HintCancel),
            ];
        }
        vec![
            shell.hint(
                &[Action::Scramble],
                if shell.settings.inspection.is_on() {
                    Phrase::HintInspect
                } else {
                    Phrase::HintStart
                },
            ),
            shell.hint(&[Action::Stopwatch], Phrase::HintVirtual),
            shell.fixed_hint(":scramble", Phrase::HintSkip),
            shell.hint(&[Action::Leave], Phrase::HintQuit),
        ]
    }
}
