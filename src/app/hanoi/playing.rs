//! The commands for moving the disks oneself.

use super::game::Game;
use super::speed::Speed;
use super::watching::debugger_actions;
use crate::app::mouse::{Gesture, Target};
use crate::app::offers::{Argument, Offers, Rank};
use crate::app::reply::{Outcome, Refusal, Tone};
use crate::app::shell::Shell;
use crate::hanoi::{Direction, Peg, Rules};
use crate::picture::tower::Takeoff;
use crate::settings::Action;
use crate::text::{Phrase, abbreviated, printable, t};

#[derive(Clone, Copy, Debug)]
pub enum GameCommand {
    /// Lifts its top disk, or drops the lifted one on it.
    Peg(Peg, Takeoff),
    Hint,
    Finish,
    Pause,
    Step(Direction),
    Start,
    End,
    /// To this place in the game's history.
    GoTo(usize),
}

/// From watching. The way on from any position of the solution is known, so none of these is refused.
pub fn take_over_offers(rules: Rules, shell: &Shell) -> Offers<'_, GameCommand> {
    let touch = |peg| Ok(GameCommand::Peg(peg, Takeoff::AbovePeg));
    let mut offers = peg_offers(rules, Phrase::HintTakeOver, touch, shell);
    offers.action(Action::Hint, GameCommand::Hint);
    offers.action(Action::Finish, GameCommand::Finish);
    offers
}

pub fn offers<'a>(game: &'a Game, shell: &'a Shell) -> Offers<'a, GameCommand> {
    let mut offers = shell.offers();
    if game.is_finishing() {
        offers.action(Action::Play, GameCommand::Pause).label(Phrase::HintPause);
        offers.action(Action::Cancel, GameCommand::Pause);
    }
    if let Some(peg) = game.lifted {
        offers.action(Action::Cancel, GameCommand::Peg(peg, Takeoff::AbovePeg));
    }
    let touch = move |peg, takeoff| match game.check(peg) {
        Ok(_) => Ok(GameCommand::Peg(peg, takeoff)),
        Err(illegal) => Err(Refusal::Because(shell.text.illegal_move(illegal))),
    };
    let label = if game.lifted.is_some() { Phrase::HintDrop } else { Phrase::HintLift };
    offers.append(peg_offers(game.rules(), label, move |peg| touch(peg, Takeoff::AbovePeg), shell));
    offers.gesture(move |gesture| {
        let Gesture::Drop(hold, Some(&Target::Peg(peg))) = gesture else { return None };
        let from = game.lifted.filter(|from| hold.target == Target::Peg(*from))?;
        // After a mere click the disk stays up, for a second one.
        let was_carried = hold.has_travelled || peg != from;
        (was_carried && game.rules().pegs().any(|own| own == peg))
            .then(|| touch(peg, Takeoff::AboveGoal))
    });
    offers.click(|target| {
        let &Target::Played(stop) = target else { return None };
        Some(Ok(GameCommand::GoTo(stop)))
    });

    let along_the_way = move |command| match game.route {
        Some(_) => Ok(command),
        None => Err(shell.refusal(Phrase::WayUnknown)),
    };
    offers
        .checked(Action::Hint, move || along_the_way(GameCommand::Hint))
        .label(Phrase::HintHint)
        .only_if(!game.is_won());
    offers
        .checked(Action::Finish, move || along_the_way(GameCommand::Finish))
        .label(Phrase::HintFinish)
        .only_if(!game.is_won() && !game.is_finishing());
    offers
        .action(Action::Undo, GameCommand::Step(Direction::Back))
        .label(Phrase::HintUndo)
        .rank(Rank::Common)
        .only_if(game.can_undo() || game.lifted.is_some());
    offers
        .action(Action::Redo, GameCommand::Step(Direction::Forward))
        .label(Phrase::HintRedo)
        .rank(Rank::Common)
        .only_if(game.can_redo());
    offers.action(Action::Start, GameCommand::Start);
    offers.action(Action::End, GameCommand::End);
    offers.refusing(&debugger_actions(), || {
        let finish = shell.keymap.label(Action::Finish);
        let watch = shell.keymap.label(Action::Cancel);
        Refusal::Because(t!(shell.text, InYourHands, finish = finish, watch = watch))
    });
    offers
}

/// The nth key of the `peg` action is the nth peg.
fn peg_offers<'a>(
    rules: Rules,
    label: Phrase,
    touch: impl Fn(Peg) -> Outcome<GameCommand> + Copy + 'a,
    shell: &'a Shell,
) -> Offers<'a, GameCommand> {
    let no_such_peg = move |found: &Argument| {
        let last = rules.last_peg().number();
        Refusal::Because(t!(shell.text, NoSuchPeg, found = printable(found), last = last))
    };
    let mut offers = shell.offers();
    for (number, &key) in (1..=Rules::MOST_PEGS).zip(shell.keymap.keys(Action::Peg)) {
        match rules.peg(number) {
            Some(peg) => offers.checked_key(key, move || touch(peg)).label(label),
            None => offers.checked_key(key, move || Err(no_such_peg(&number.to_string()))),
        };
    }
    offers.click(move |target| {
        let &Target::Peg(peg) = target else { return None };
        rules.peg(peg.number()).map(touch)
    });
    offers.reading(Action::Peg, move |argument| {
        let peg = argument.parse().ok().and_then(|number| rules.peg(number));
        touch(peg.ok_or_else(|| no_such_peg(argument))?)
    });
    offers
}

pub fn run(game: &mut Game, command: GameCommand, speed: &Speed, shell: &mut Shell) {
    let now = shell.now;
    match command {
        GameCommand::Peg(peg, takeoff) => touch(game, peg, takeoff, shell),
        GameCommand::GoTo(stop) => game.jump(stop, now),
        GameCommand::Hint => hint(game, shell),
        GameCommand::Finish => game.finish(speed, now),
        GameCommand::Pause => game.pause(),
        GameCommand::Step(direction) => game.step(direction, now),
        GameCommand::Start => game.jump(0, now),
        GameCommand::End => game.jump(usize::MAX, now),
    }
}

fn touch(game: &mut Game, peg: Peg, takeoff: Takeoff, shell: &mut Shell) {
    let before = game.distance().cloned();
    match game.touch(peg, takeoff, shell.now) {
        // Taking over works with an empty peg too.
        Err(illegal) => return shell.say(Tone::Warning, shell.text.illegal_move(illegal)),
        Ok(None) => return,
        Ok(Some(_)) => {}
    }
    let Some(before) = before else { return };
    let undo = shell.keymap.label(Action::Undo);
    let warning = match game.distance() {
        None => t!(shell.text, LeftTheWay, undo = undo),
        Some(after) if *after > before => {
            t!(shell.text, FurtherAway, moves = abbreviated(after), undo = undo)
        }
        Some(after) if *after == before => {
            t!(shell.text, NoCloser, moves = abbreviated(after), undo = undo)
        }
        Some(_closer) => return,
    };
    shell.say(Tone::Warning, warning);
}

fn hint(game: &mut Game, shell: &mut Shell) {
    let Some((next, _)) = game.route.as_ref().and_then(|route| route.at(&1u8.into())) else {
        return;
    };
    game.pause();
    game.was_helped = true;
    game.lifted = None;
    let words = t!(
        shell.text,
        HanoiHint,
        disk = next.disk.number(),
        from = next.from.number(),
        to = next.to.number()
    );
    shell.say(Tone::Good, words);
}
