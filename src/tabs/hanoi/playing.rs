//! The commands for moving the disks oneself.

use super::game::{Game, Help};
use super::speed::Speed;
use super::watching::debugger_actions;
use crate::context::input::Action;
use crate::context::input::{Argument, Gesture, Offers, Rank, Scope, Target};
use crate::context::{Outcome, Refusal, Shell, Tone};
use crate::hanoi::code::PegNames;
use crate::hanoi::{Direction, Distances, Peg, Rules};
use crate::picture::tower::Takeoff;
use crate::settings::{Key, PegNaming};
use crate::text::{Phrase, abbreviated, printable, t};

#[derive(Clone, Copy, Debug)]
pub enum GameCommand {
    /// Lifts its top disk, or drops the lifted one on it.
    Peg(Peg, Takeoff),
    Help(Help),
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
    offers.action(Action::Hint, GameCommand::Help(Help::Hint));
    offers.action(Action::Finish, GameCommand::Help(Help::Finish));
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
        Err(illegal) => Err(Refusal::Because(shell.text.illegal_move(illegal, &shell.peg_names()))),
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
        None if !game.lacks_distances() => {
            let disks = Distances::most_disks(game.rules()).get();
            Err(Refusal::Because(t!(shell.text, WayUnknown, disks = disks)))
        }
        Some(_) | None => Ok(command),
    };
    offers
        .checked(Action::Hint, move || along_the_way(GameCommand::Help(Help::Hint)))
        .label(Phrase::HintHint)
        .only_if(!game.is_won());
    offers
        .checked(Action::Finish, move || along_the_way(GameCommand::Help(Help::Finish)))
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

/// The nth key of the `peg` action is the nth peg, and so is its letter where that has no other use.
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
    let is_free = |letter: &char| {
        !shell
            .keymap
            .binds_within(&[Scope::Hanoi, Scope::Everywhere, Scope::Browsing], Key::Char(*letter))
    };
    let is_lettered = shell.settings.peg_names == PegNaming::Letters;
    let mut offers = shell.offers();
    for (peg, letter) in rules.pegs().zip('a'..) {
        let letters = [letter, letter.to_ascii_uppercase()].into_iter().filter(is_free);
        for (place, letter) in letters.enumerate() {
            let terms = offers.checked_key(Key::Char(letter), move || touch(peg));
            if is_lettered && place == 0 {
                terms.label(label);
            }
        }
    }
    for (number, &key) in (1..=Rules::MOST_PEGS).zip(shell.keymap.keys(Action::Peg)) {
        let terms = offers.checked_key(key, move || {
            touch(rules.peg(number).ok_or_else(|| no_such_peg(&number.to_string()))?)
        });
        if !is_lettered {
            terms.label(label);
        }
    }
    offers.click(move |target| {
        let &Target::Peg(peg) = target else { return None };
        rules.peg(peg.number()).map(touch)
    });
    offers.reading(Action::Peg, move |argument| {
        let peg = PegNames::peg_named(argument, rules);
        touch(peg.ok_or_else(|| no_such_peg(argument))?)
    });
    offers
}

pub fn run(game: &mut Game, command: GameCommand, speed: &Speed, shell: &mut Shell) {
    let now = shell.now;
    match command {
        GameCommand::Peg(peg, takeoff) => touch(game, peg, takeoff, shell),
        GameCommand::GoTo(stop) => game.jump(stop, now),
        GameCommand::Help(help) if game.route.is_none() => {
            game.awaited = Some(help);
            shell.say(Tone::Plain, t!(shell.text, SearchingPositions));
        }
        GameCommand::Help(Help::Hint) => hint(game, shell),
        GameCommand::Help(Help::Finish) => game.finish(speed, now),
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
        Err(illegal) => {
            return shell.say(Tone::Warning, shell.text.illegal_move(illegal, &shell.peg_names()));
        }
        Ok(None) => return,
        Ok(Some(_)) => {}
    }
    let Some(before) = before else { return };
    let undo = shell.keymap.label(Action::Undo);
    let warning = match game.distance() {
        None if game.lacks_distances() => return,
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

/// The next move, and the larger disk that it is for.
fn hint(game: &mut Game, shell: &mut Shell) {
    let Some(route) = &game.route else { return };
    let Some((next, _)) = route.at(&1u8.into()) else { return };
    let text = &shell.text;
    let names = shell.peg_names();
    let name = |peg| text.peg(peg, &names);
    let goal = name(game.rules().last_peg());
    let why = match route.first_of_larger(next.disk) {
        Some(freed) => t!(
            text,
            HintMakesWay,
            disk = freed.disk.number(),
            from = name(freed.from),
            to = name(freed.to)
        ),
        None if next.to == game.rules().last_peg() => t!(text, HintLargestHome, goal = goal),
        None => t!(text, HintLargestOnItsWay, goal = goal),
    };
    let what =
        t!(text, HanoiHint, disk = next.disk.number(), from = name(next.from), to = name(next.to));
    game.pause();
    game.was_helped = true;
    game.lifted = None;
    shell.say(Tone::Good, format!("{what} {why}"));
}
