//! The Hanoi tab's actions for setting up and watching.

use super::amount::scaled;
use super::speed::Speed;
use super::{HanoiTab, OPENING_PAUSE, Watch, playable};
use crate::app::Shell;
use crate::app::shell::{ArgumentText, Outcome, Refusal};
use crate::hanoi::{Direction, DiskCount, MoveCount, Rules, Stride, Variant};
use crate::settings::Action;
use crate::settings::Choice;
use crate::text::{Phrase, abbreviated, t};

/// Decimal places of a percentage that count, enough to name any one move.
const PERCENT_PLACES: u32 = 50;

impl HanoiTab {
    pub(super) fn command(
        &mut self,
        action: Action,
        argument: &ArgumentText,
        shell: &mut Shell,
    ) -> Outcome {
        let solution = &self.watch.solution;
        let (disks, rules, total) = (solution.disks(), solution.rules(), solution.count().clone());
        let given_up = self.given_up.take();
        match action {
            Action::Undo if given_up.is_some() => self.game = given_up,
            Action::Panel => self.panel = shell.choose(argument, self.panel)?,
            Action::Faster => self.set_speed(self.speed.faster(&total), shell),
            Action::Slower => self.set_speed(self.speed.slower(), shell),
            Action::Speed => match Speed::parse(argument, &total) {
                Some(speed) => self.set_speed(speed, shell),
                None => return shell.refuse(Phrase::BadSpeed),
            },
            Action::MoreDisks => self.set_disks(Some(disks.get() + 1), shell)?,
            Action::FewerDisks => self.set_disks(Some(disks.get() - 1), shell)?,
            Action::Disks => self.set_disks(argument.parse().ok(), shell)?,
            Action::Pegs => {
                match argument.parse().ok().and_then(|pegs| Rules::with_pegs(pegs).ok()) {
                    Some(rules) => self.set_up(disks, rules, shell),
                    None => return shell.refuse(Phrase::BadPegs),
                }
            }
            Action::Rules => {
                let variant = Variant::named(argument)
                    .ok_or_else(|| shell.not_one_of(argument, Variant::NAMES))?;
                self.set_up(disks, Rules::three_pegs(variant), shell);
            }
            Action::Seek => {
                let refusal = || Refusal(t!(shell.text, BadSeek, total = abbreviated(&total)));
                self.watch.seek(&move_number(argument, &total).ok_or_else(refusal)?);
                self.game = None;
            }
            Action::Peg | Action::Hint | Action::Finish | Action::Random | Action::Position => {
                self.take_over(action, argument, rules, shell)?;
            }
            _ if self.game.is_some() => self.game_command(action, shell)?,
            _ => self.watch_command(action, shell),
        }
        Ok(())
    }

    fn watch_command(&mut self, action: Action, shell: &Shell) {
        let (watch, now) = (&mut self.watch, shell.now);
        match action {
            Action::Play if watch.is_playing() => watch.pause(),
            Action::Play => watch.play(&self.speed, now),
            Action::Cancel => watch.pause(),
            Action::Undo => watch.one_move(Direction::Back, now),
            Action::Redo => watch.one_move(Direction::Forward, now),
            Action::Start => watch.seek(&MoveCount::ZERO),
            Action::End => watch.seek(&watch.solution.count().clone()),
            Action::Into => watch.step(Stride::Into, Direction::Forward, now),
            Action::Over => watch.step(Stride::Over, Direction::Forward, now),
            Action::Out => watch.step(Stride::Out, Direction::Forward, now),
            Action::BackInto => watch.step(Stride::Into, Direction::Back, now),
            Action::BackOver => watch.step(Stride::Over, Direction::Back, now),
            Action::BackOut => watch.step(Stride::Out, Direction::Back, now),
            Action::Caller => watch.select_caller(),
            Action::Callee => watch.select_callee(),
            _ => {}
        }
    }

    fn set_speed(&mut self, speed: Speed, shell: &Shell) {
        self.speed = speed;
        if self.watch.is_playing() {
            self.watch.play(&self.speed, shell.now);
        }
        if let Some(game) = self.game.as_mut().filter(|game| game.is_finishing()) {
            game.finish(&self.speed, shell.now);
        }
    }

    fn set_disks(&mut self, disks: Option<u16>, shell: &Shell) -> Outcome {
        let Some(disks) = disks.and_then(playable) else { return shell.refuse(Phrase::BadDisks) };
        self.set_up(disks, self.watch.solution.rules(), shell);
        Ok(())
    }

    pub(super) fn set_up(&mut self, disks: DiskCount, rules: Rules, shell: &Shell) {
        let was_playing = self.watch.is_playing();
        (self.watch, self.game) = (Watch::new(disks, rules), None);
        self.speed = self.speed.clone().limited(self.watch.solution.count());
        if was_playing {
            self.watch.play(&self.speed, shell.now + OPENING_PAUSE);
        }
    }
}

/// `1000`, `1e30`, `2^64` or `50%`.
fn move_number(text: &str, total: &MoveCount) -> Option<MoveCount> {
    let number = match text.strip_suffix('%') {
        Some(percent) => {
            let whole = MoveCount::from(10u8).pow(PERCENT_PLACES + 2);
            let share = scaled(percent, PERCENT_PLACES).filter(|share| *share <= whole)?;
            (share * total + &whole / 2u8) / whole
        }
        None => scaled(text, 0)?,
    };
    (number <= *total).then_some(number)
}
