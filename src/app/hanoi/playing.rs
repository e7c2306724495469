//! The Hanoi tab's actions for moving the disks oneself.

use super::{Game, HanoiTab, playable};
use crate::app::shell::{ArgumentText, Outcome, Refusal};
use crate::app::{Shell, Tone};
use crate::hanoi::{Direction, Peg, Position, Rules};
use crate::settings::Action;
use crate::text::{Phrase, abbreviated, printable, t};

impl HanoiTab {
    /// Actions that start a game from the position on screen, if none is going.
    pub(super) fn take_over(
        &mut self,
        action: Action,
        argument: &ArgumentText,
        rules: Rules,
        shell: &mut Shell,
    ) -> Outcome {
        match action {
            Action::Random => {
                let position = self.random_position(rules);
                self.begin(position);
            }
            Action::Position => {
                let position = Position::parse(argument, rules)
                    .map_err(|error| Refusal(shell.text.hanoi_error(error)))?;
                let Some(disks) = playable(position.disks().get()) else {
                    return shell.refuse(Phrase::BadPosition);
                };
                self.set_up(disks, rules, shell);
                self.begin(position);
            }
            Action::Peg => {
                let peg = rules.pegs().find(|peg| peg.to_string() == argument);
                let last = rules.last_peg().number();
                let peg = peg.ok_or_else(|| {
                    Refusal(t!(shell.text, NoSuchPeg, found = printable(argument), last = last))
                })?;
                touch(self.game(), peg, shell)?;
            }
            Action::Hint => hint(self.game(), shell)?,
            _ => {
                let speed = self.speed.clone();
                if !self.game().finish(&speed, shell.now) {
                    return shell.refuse(Phrase::WayUnknown);
                }
            }
        }
        Ok(())
    }

    pub(super) fn game_command(&mut self, action: Action, shell: &mut Shell) -> Outcome {
        let (game, now) = (self.game(), shell.now);
        match action {
            Action::Play | Action::Cancel if game.is_finishing() => game.pause(),
            Action::Cancel if game.lifted.is_some() => game.lifted = None,
            Action::Cancel => {
                self.given_up = self.game.take();
                shell.say(
                    Tone::Plain,
                    t!(shell.text, GameLeft, undo = shell.keymap.label(Action::Undo)),
                );
            }
            Action::Undo => game.step(Direction::Back, now),
            Action::Redo => game.step(Direction::Forward, now),
            Action::Start => game.jump(0, now),
            Action::End => game.jump(usize::MAX, now),
            _ => {
                let [finish, watch] =
                    [Action::Finish, Action::Cancel].map(|action| shell.keymap.label(action));
                return Err(Refusal(t!(shell.text, InYourHands, finish = finish, watch = watch)));
            }
        }
        Ok(())
    }

    fn game(&mut self) -> &mut Game {
        self.watch.pause();
        let watch = &self.watch;
        self.game.get_or_insert_with(|| {
            // Nothing is left to play in a finished tower.
            let start = Position::tower(watch.solution.disks(), Peg::FIRST);
            Game::new(
                &watch.solution,
                if watch.is_at_end() { start } else { watch.moment.position().clone() },
            )
        })
    }

    fn begin(&mut self, position: Position) {
        self.watch.pause();
        self.game = Some(Game::new(&self.watch.solution, position));
    }

    fn random_position(&mut self, rules: Rules) -> Position {
        let (pegs, disks): (Vec<Peg>, _) = (rules.pegs().collect(), self.watch.solution.disks());
        loop {
            let position = Position::from_fn(disks, || self.dice.pick(&pegs));
            if position != Position::tower(disks, rules.last_peg()) {
                return position;
            }
        }
    }
}

fn touch(game: &mut Game, peg: Peg, shell: &mut Shell) -> Outcome {
    let (moves, distance) = (game.stop().moves.clone(), game.distance().cloned());
    game.touch(peg, shell.now).map_err(|illegal| Refusal(shell.text.illegal_move(illegal)))?;
    let Some(before) = distance.filter(|_| game.stop().moves != moves) else { return Ok(()) };
    let undo = shell.keymap.label(Action::Undo);
    let warning = match game.distance() {
        None => t!(shell.text, LeftTheWay, undo = undo),
        Some(after) if *after > before => {
            t!(shell.text, FurtherAway, moves = abbreviated(after), undo = undo)
        }
        Some(after) if *after == before => {
            t!(shell.text, NoCloser, moves = abbreviated(after), undo = undo)
        }
        Some(_) => return Ok(()),
    };
    shell.say(Tone::Warning, warning);
    Ok(())
}

fn hint(game: &mut Game, shell: &mut Shell) -> Outcome {
    let Some(route) = &game.route else { return shell.refuse(Phrase::WayUnknown) };
    if let Some((next, _)) = route.at(&1u8.into()) {
        game.pause();
        (game.was_helped, game.lifted) = (true, None);
        let (disk, from, to) = (next.disk.number(), next.from.number(), next.to.number());
        shell.say(Tone::Good, t!(shell.text, HanoiHint, disk = disk, from = from, to = to));
    }
    Ok(())
}
