//! The Learn tab's actions.

use crate::settings::Choice;

use super::notation::Notation;
use super::paint::Paint;
use super::trainer::Trainer;
use super::{Activity, Item, LearnTab, menu};
use crate::app::cube::{Coach, Stopwatch};
use crate::app::shell::{ArgumentText, Outcome, Refusal};
use crate::app::{Behaviour, Shell, Tone};
use crate::cube::{Sequence, Size};
use crate::method::cases::Case;
use crate::method::drills::Drill;
use crate::method::{Method, Phase};
use crate::settings::{Action, Key, Switch};
use crate::text::{Phrase, t};
use crate::timing::Record;

impl LearnTab {
    pub(super) fn command(
        &mut self,
        action: Action,
        argument: &ArgumentText,
        shell: &mut Shell,
    ) -> Outcome {
        let is_lesson_over = self.bench.coach.as_ref().is_none_or(|coach| {
            coach
                .lesson
                .as_ref()
                .is_some_and(|lesson| !lesson.is_lost && lesson.current().is_none())
        });
        if action == Action::Scramble
            && matches!(&self.activity, Activity::Notation(notation) if notation.turn().is_none())
        {
            self.selected += 1;
            self.open(shell);
            return Ok(());
        }
        if let Activity::Notation(notation) = &mut self.activity
            && notation.command(action, &mut self.bench, shell)
        {
            return Ok(());
        }
        match (&mut self.activity, action) {
            (Activity::Training(_), _) => return self.trainer_command(action, argument, shell),
            (_, Action::Cases | Action::Algorithm) => return shell.refuse(Phrase::OnlyInTrainer),
            (Activity::Menu, Action::Open) => self.open(shell),
            (Activity::Menu, _) => self.selected = moved(self.selected, menu().len(), action),
            (Activity::Painting, Action::Reset) => self.paint = Paint::default(),
            (Activity::Painting, Action::Open | Action::Coach) => {
                let method = if argument.is_empty() {
                    Method::Beginner
                } else {
                    Method::named(argument)
                        .ok_or_else(|| shell.not_one_of(argument, Method::NAMES))?
                };
                let Some(Ok(cube)) = self.paint.checked.clone() else {
                    return shell.refuse(Phrase::PaintUnfinished);
                };
                self.bench.set_up(cube, None, shell);
                (self.bench.coach, self.activity) =
                    (Some(Coach::new(method, None)), Activity::Coached);
            }
            (_, Action::Cancel) => self.close(),
            (Activity::Coached, Action::Scramble) if is_lesson_over => self.open(shell),
            (Activity::Coached, Action::Scramble) if argument.is_empty() => {
                return self.bench.run(action, argument, shell);
            }
            (Activity::Coached, Action::Coach) => return self.bench.run(action, argument, shell),
            (Activity::Painting, _) => {}
            _ => return self.bench_command(action, argument, shell),
        }
        Ok(())
    }

    /// What the bench may do as the Cube tab does.
    fn bench_command(
        &mut self,
        action: Action,
        argument: &ArgumentText,
        shell: &mut Shell,
    ) -> Outcome {
        match action {
            Action::Undo if self.bench.round().history.made().is_empty() => Ok(()),
            Action::Undo
            | Action::Redo
            | Action::Start
            | Action::End
            | Action::Keys
            | Action::Keyboard
            | Action::ScrollUp
            | Action::ScrollDown => self.bench.run(action, argument, shell),
            _ => shell.refuse(Phrase::OnlyOnCubeTab),
        }
    }

    fn open(&mut self, shell: &mut Shell) {
        self.close();
        self.activity = match self.item() {
            Item::Notation => {
                let notation = Notation::new(&mut self.dice);
                notation.present(&mut self.bench, shell);
                Activity::Notation(notation)
            }
            Item::RealCube => Activity::Painting,
            Item::Train(set) => Activity::Training(Trainer::new(set)),
            item => {
                self.order(
                    Drill::Stage(if let Item::Stage(phase) = item { phase } else { Phase::Cross }),
                    shell,
                );
                Activity::Coached
            }
        };
        self.next_case(shell);
    }

    fn close(&mut self) {
        (self.activity, self.ordered, self.bench.coach, self.bench.stopwatch) =
            (Activity::Menu, None, None, None);
    }

    fn trainer_command(
        &mut self,
        action: Action,
        argument: &ArgumentText,
        shell: &mut Shell,
    ) -> Outcome {
        let Activity::Training(trainer) = &mut self.activity else { return Ok(()) };
        let drills = trainer.set.drills();
        match (trainer.browsing, action) {
            (_, Action::Algorithm) => return set_algorithm(trainer.case(), argument, shell),
            (None, Action::Cases) => trainer.browsing = Some(0),
            (Some(_), Action::Cases | Action::Cancel) => trainer.browsing = None,
            (Some(line), Action::Open) => {
                (trainer.drill, trainer.browsing, trainer.is_revealed) =
                    (drills[line], None, false);
                self.order(drills[line], shell);
            }
            (Some(line), _) => trainer.browsing = Some(moved(line, drills.len(), action)),
            (None, Action::Cancel) => self.close(),
            (None, Action::Hint | Action::Solve | Action::Coach) => {
                trainer.is_revealed = true;
                // The answer is for the case as it was set.
                if self.bench.stopwatch.is_none() {
                    self.bench.run(Action::Start, "", shell)?;
                }
                if trainer.case().is_none() {
                    self.bench.coach = Some(Coach::new(Method::Cfop, Some(Phase::Cross)));
                }
            }
            (None, Action::Stopwatch) => {
                let is_on =
                    shell.choose(argument, Switch::from(self.bench.stopwatch.is_some()))?.is_on();
                self.bench.stopwatch = is_on.then(Stopwatch::default);
                self.next_case(shell);
            }
            (None, Action::Scramble) => {
                if self.ordered.is_none()
                    && (trainer.is_revealed || !self.bench.round().history.played().is_empty())
                {
                    trainer.finish(self.bench.clock().timer.elapsed(shell.now), true, shell);
                }
                self.next_case(shell);
            }
            (None, _) => return self.bench_command(action, argument, shell),
        }
        Ok(())
    }

    /// On a real cube: Space starts, any key stops, and Esc stops as a failure.
    pub(super) fn stopwatch_key(&mut self, key: Key, shell: &mut Shell) -> bool {
        let (Activity::Training(trainer), Some(stopwatch)) =
            (&mut self.activity, &mut self.bench.stopwatch)
        else {
            return false;
        };
        let stops = match key {
            _ if shell.starts_stopwatch(key) => stopwatch.space(false, shell.now),
            _ if stopwatch.is_busy() => true,
            _ => return false,
        };
        if stops {
            stopwatch.stop(shell.now);
            trainer.finish(stopwatch.clock.timer.elapsed(shell.now), key == Key::Esc, shell);
            self.next_case(shell);
        }
        true
    }
}

/// A line of a list, after an action that may move through it.
fn moved(line: usize, count: usize, action: Action) -> usize {
    let wanted = match action {
        Action::Up => line.saturating_sub(1),
        Action::Down => line + 1,
        Action::ScrollUp => line.saturating_sub(10),
        Action::ScrollDown => line + 10,
        Action::Start => 0,
        Action::End => count,
        _ => line,
    };
    wanted.min(count - 1)
}

/// Without moves, goes back to the standard algorithm.
fn set_algorithm(case: Option<Case>, written: &ArgumentText, shell: &mut Shell) -> Outcome {
    let Some(case) = case else { return shell.refuse(Phrase::OnlyInTrainer) };
    let given = Sequence::parse(written, Size::THREE)
        .map_err(|error| Refusal(shell.text.notation_error(&error)))?;
    let moves = match case.checked(&given) {
        Some(checked) => checked.to_string(),
        None if written.is_empty() => String::new(),
        None => return Err(Refusal(t!(shell.text, AlgorithmRefused, case = case.to_string()))),
    };
    shell.record(Record::Algorithm { case: case.to_string(), moves });
    shell.say(Tone::Good, format!("{case}: {}", case.algorithm(&shell.own_algorithms())));
    Ok(())
}
