//! The Cube tab's actions.

use super::assistant::Showing;
use super::history::History;
use super::round::{Round, Stage};
use super::timeline::{Stepped, Timeline};
use super::{CubeTab, Stopwatch, Tempo};
use crate::app::shell::{ArgumentText, Outcome, Refusal};
use crate::app::{Shell, Tone};
use crate::cube::{Cube, Move, Size};
use crate::settings::{Action, Switch};
use crate::text::{Phrase, t};

impl CubeTab {
    pub(super) fn command(
        &mut self,
        action: Action,
        argument: &ArgumentText,
        shell: &mut Shell,
    ) -> Outcome {
        let is_guided = self.assistant.showing == Showing::Solution;
        match action {
            Action::Coach
            | Action::Hint
            | Action::Solve
            | Action::Distance
            | Action::Undo
            | Action::Redo
            | Action::Start
            | Action::End
                if self.stopwatch.is_some() =>
            {
                return Err(Refusal(t!(
                    shell.text,
                    NotWithStopwatch,
                    key = shell.keymap.label(Action::Stopwatch)
                )));
            }
            Action::Stopwatch | Action::Blindfold if self.round().is_running() => {
                return self.refuse_while_running(shell);
            }
            Action::Stopwatch => {
                let is_on = shell.choose(argument, Switch::from(self.stopwatch.is_some()))?.is_on();
                self.stopwatch = is_on.then(Stopwatch::default);
                self.buffer.editor_mut().commit();
                self.free_play(
                    Cube::solved(self.round().size()),
                    t!(shell.text, WasReset, undo = shell.keymap.label(Action::Undo)),
                    shell,
                );
                shell.notice = None;
            }
            Action::Blindfold => {
                self.is_blindfold =
                    shell.choose_aloud(action, argument, Switch::from(self.is_blindfold))?.is_on()
            }
            Action::Keyboard => {
                self.shows_keyboard =
                    shell.choose(argument, Switch::from(self.shows_keyboard))?.is_on()
            }
            Action::Inspection => {
                shell.settings.inspection =
                    shell.choose_aloud(action, argument, shell.settings.inspection)?
            }
            Action::Hint | Action::Solve | Action::Distance => self.ask_solver(action, shell)?,
            Action::Coach => self.call_coach(argument, shell)?,
            Action::Redo if self.lesson().is_some() => self.play_lesson(1, shell),
            Action::Scramble
                if argument.is_empty()
                    && self.coach.is_some()
                    && !self.round().cube().is_solved() =>
            {
                self.play_lesson(usize::MAX, shell)
            }
            Action::Cancel if self.coach.is_some() => self.coach = None,
            Action::Redo if is_guided => self.play_solution(1, shell),
            Action::Scramble | Action::End if is_guided && argument.is_empty() => {
                self.play_solution(usize::MAX, shell)
            }
            Action::Cancel if self.assistant.showing != Showing::Nothing => {
                self.assistant.showing = Showing::Nothing
            }
            Action::Scramble => self.scramble(argument, shell)?,
            Action::Reset => self.free_play(
                Cube::solved(self.round().size()),
                t!(shell.text, WasReset, undo = shell.keymap.label(Action::Undo)),
                shell,
            ),
            Action::Size => {
                let size: Size = argument.parse().or_else(|_| shell.refuse(Phrase::BadSize))?;
                self.free_play(
                    Cube::solved(size),
                    t!(shell.text, WasReset, undo = shell.keymap.label(Action::Undo)),
                    shell,
                );
            }
            Action::Keys => {
                shell.settings.keys = shell.choose(argument, shell.settings.keys)?;
                shell.say(Tone::Plain, shell.text.about_key_mode(shell.settings.keys));
            }
            Action::Undo => match self.step(Timeline::undo, shell) {
                Some(Stepped::Round) => {
                    let redo = shell.keymap.label(Action::Redo);
                    shell.say(Tone::Plain, t!(shell.text, EarlierCube, redo = redo));
                }
                Some(Stepped::Move(_)) => {}
                None => shell.say(Tone::Plain, t!(shell.text, NothingToUndo)),
            },
            Action::Redo => match self.step(Timeline::redo, shell) {
                Some(_) => {}
                None => shell.say(Tone::Plain, t!(shell.text, NothingToRedo)),
            },
            Action::Start => self.run_through(History::undo, shell),
            Action::End => self.run_through(History::redo, shell),
            Action::Cancel if self.solved_at.is_some() => self.solved_at = None,
            Action::Cancel if matches!(self.round().stage, Stage::Ready | Stage::Running) => {
                let scramble = self.round().scramble.clone();
                self.free_play(
                    self.round().cube().clone(),
                    t!(shell.text, GaveUp, undo = shell.keymap.label(Action::Undo)),
                    shell,
                );
                self.timeline.round_mut().scramble = scramble;
            }
            Action::Resume => self.resume(shell)?,
            Action::ScrollUp => self.history_scroll.by_pages(-1),
            Action::ScrollDown => self.history_scroll.by_pages(1),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn refuse_while_running(&self, shell: &Shell) -> Outcome {
        Err(Refusal(t!(shell.text, AttemptRunning, give_up = shell.keymap.label(Action::Cancel))))
    }

    fn free_play(&mut self, cube: Cube, why: String, shell: &mut Shell) {
        self.begin(Round::free(cube), shell);
        // The stopwatch scrambles this cube at once, and has no undo.
        if self.stopwatch.is_none() {
            shell.say(Tone::Plain, why);
        }
    }

    fn run_through(&mut self, step: fn(&mut History) -> Option<Move>, shell: &mut Shell) {
        let history = &mut self.timeline.round_mut().history;
        let moves: Vec<Move> = std::iter::from_fn(|| step(history)).collect();
        self.show(Tempo::Keys, &moves, shell);
    }
}
