//! The Cube tab's actions.

use super::CubeTab;
use super::history::History;
use super::round::{Round, Stage};
use super::timeline::{Stepped, Timeline};
use crate::app::shell::{ArgumentText, Outcome, Refusal};
use crate::app::{Shell, Tone};
use crate::cube::notation::MAX_MOVES;
use crate::cube::random::{Dice, ScrambleLength, random_moves};
use crate::cube::{Cube, Move, Sequence, Size};
use crate::settings::{Action, Choice};
use crate::text::{MessageId, grouped, t};

impl CubeTab {
    pub(super) fn command(
        &mut self,
        action: Action,
        argument: &ArgumentText,
        shell: &mut Shell,
    ) -> Outcome {
        match action {
            Action::Scramble => self.scramble(argument, shell)?,
            Action::Reset => self.free_play(Cube::solved(self.round().size()), "was-reset", shell),
            Action::Size => {
                let size: Size = argument.parse().or_else(|_| shell.refuse("bad-size"))?;
                self.free_play(Cube::solved(size), "was-reset", shell);
            }
            Action::Keys => {
                shell.settings.keys = shell.choose(argument, shell.settings.keys)?;
                shell.say(
                    Tone::Plain,
                    t!(shell.text, format!("keys-{}-about", shell.settings.keys.name())),
                );
            }
            Action::Undo => match self.step(Timeline::undo, shell) {
                Some(Stepped::Round) => {
                    let redo = shell.keymap.label(Action::Redo);
                    shell.say(Tone::Plain, t!(shell.text, "earlier-cube", redo = redo));
                }
                Some(Stepped::Move(_)) => {}
                None => shell.say(Tone::Plain, t!(shell.text, "nothing-to-undo")),
            },
            Action::Redo => match self.step(Timeline::redo, shell) {
                Some(_) => {}
                None => shell.say(Tone::Plain, t!(shell.text, "nothing-to-redo")),
            },
            Action::Start => self.run_through(History::undo, shell),
            Action::End => self.run_through(History::redo, shell),
            Action::Cancel if self.solved_at.is_some() => self.solved_at = None,
            Action::Cancel if matches!(self.round().stage, Stage::Ready | Stage::Running) => {
                let scramble = self.round().scramble.clone();
                self.free_play(self.round().cube().clone(), "gave-up", shell);
                self.timeline.round_mut().scramble = scramble;
            }
            Action::ScrollUp => self.history_scroll.by_pages(-1),
            Action::ScrollDown => self.history_scroll.by_pages(1),
            _ => {}
        }
        Ok(())
    }

    fn free_play(&mut self, cube: Cube, why: &MessageId, shell: &mut Shell) {
        self.begin(Round::free(cube));
        shell.say(Tone::Plain, t!(shell.text, why, undo = shell.keymap.label(Action::Undo)));
    }

    fn run_through(&mut self, step: fn(&mut History) -> Option<Move>, shell: &mut Shell) {
        let history = &mut self.timeline.round_mut().history;
        let moves: Vec<Move> = std::iter::from_fn(|| step(history)).collect();
        self.show(&moves, shell);
    }

    fn scramble(&mut self, argument: &ArgumentText, shell: &mut Shell) -> Outcome {
        let size = self.round().size();
        let scramble = if argument.is_empty() {
            if self.round().is_running() {
                let give_up = shell.keymap.label(Action::Cancel);
                return Err(Refusal(t!(shell.text, "attempt-running", give_up = give_up)));
            }
            self.random_moves(ScrambleLength::full(size))
        } else if argument.bytes().all(|digit| digit.is_ascii_digit()) {
            let length = argument.parse().ok().and_then(ScrambleLength::new);
            let refusal =
                || Refusal(t!(shell.text, "bad-scramble-length", limit = grouped(MAX_MOVES)));
            self.random_moves(length.ok_or_else(refusal)?)
        } else {
            Sequence::parse(argument, size)
                .map_err(|error| Refusal(shell.text.notation_error(&error)))?
        };
        let round = Round::scrambled(size, scramble);
        if round.cube().is_solved() {
            return shell.refuse("scramble-is-solved");
        }
        self.begin(round);
        Ok(())
    }

    fn random_moves(&mut self, length: ScrambleLength) -> Sequence {
        let mut dice = Dice::new(self.seed, self.next_scramble);
        self.next_scramble += 1;
        random_moves(self.round().size(), length, &mut dice)
    }
}
