//! The commands for moving the disks oneself.

use crate::context::input::Action;
use crate::context::input::{Argument, Bindings, ClickTarget, FooterRank, Gesture, Scope};
use crate::context::{Context, ParseResult, Rejection, Tone};
use crate::hanoi::code::PegNames;
use crate::hanoi::{Direction, DistanceTable, Peg, Rules};
use crate::picture::tower::FlightStart;
use crate::settings::{Key, PegNaming};
use crate::tabs::hanoi::debugger::commands::debugger_actions;
use crate::tabs::hanoi::game::{Game, Help};
use crate::tabs::hanoi::speed::Speed;
use crate::text::{Phrase, abbreviate, printable, t};

#[derive(Clone, Copy, Debug)]
pub enum GameCommand {
    /// Lifts its top disk, or drops the lifted one on it.
    Peg(Peg, FlightStart),
    Help(Help),
    Pause,
    Step(Direction),
    Start,
    End,
    /// To this place in the game's history.
    GoTo(usize),
}

/// From watching. The way on from any position of the solution is known, so none of these is refused.
pub fn take_over_bindings(rules: Rules, ctx: &Context) -> Bindings<'_, GameCommand> {
    let touch = |peg| Ok(GameCommand::Peg(peg, FlightStart::AbovePeg));
    let mut bindings = peg_bindings(rules, Phrase::HintTakeOver, touch, ctx);
    bindings.action(Action::Hint, GameCommand::Help(Help::Hint));
    bindings.action(Action::Finish, GameCommand::Help(Help::Finish));
    bindings
}

pub fn bindings<'a>(game: &'a Game, ctx: &'a Context) -> Bindings<'a, GameCommand> {
    let mut bindings = ctx.bindings();
    if game.is_finishing() {
        bindings.action(Action::Play, GameCommand::Pause).label(Phrase::HintPause);
        bindings.action(Action::Cancel, GameCommand::Pause);
    }
    if let Some(peg) = game.lifted {
        bindings.action(Action::Cancel, GameCommand::Peg(peg, FlightStart::AbovePeg));
    }
    let touch = move |peg, takeoff| match game.check(peg) {
        Ok(_) => Ok(GameCommand::Peg(peg, takeoff)),
        Err(illegal) => Err(Rejection::Reason(ctx.text.illegal_move(illegal, &ctx.peg_names()))),
    };
    let label = if game.lifted.is_some() { Phrase::HintDrop } else { Phrase::HintLift };
    bindings.append(peg_bindings(
        game.rules(),
        label,
        move |peg| touch(peg, FlightStart::AbovePeg),
        ctx,
    ));
    bindings.gesture(move |gesture| {
        let Gesture::Drop(hold, Some(&ClickTarget::Peg(peg))) = gesture else { return None };
        let from = game.lifted.filter(|from| hold.target == ClickTarget::Peg(*from))?;
        // After a mere click the disk stays up, for a second one.
        let was_carried = hold.has_moved || peg != from;
        (was_carried && game.rules().pegs().any(|own| own == peg))
            .then(|| touch(peg, FlightStart::AboveGoal))
    });
    bindings.click(|target| {
        let &ClickTarget::Played(stop) = target else { return None };
        Some(Ok(GameCommand::GoTo(stop)))
    });

    let along_the_way = move |command| match game.route {
        None if !game.lacks_distances() => {
            let disks = DistanceTable::max_disks(game.rules()).get();
            Err(Rejection::Reason(t!(ctx.text, DistanceUnknownAbove, disks = disks)))
        }
        Some(_) | None => Ok(command),
    };
    bindings
        .try_action(Action::Hint, move || along_the_way(GameCommand::Help(Help::Hint)))
        .label(Phrase::HintHint)
        .only_if(!game.is_won());
    bindings
        .try_action(Action::Finish, move || along_the_way(GameCommand::Help(Help::Finish)))
        .label(Phrase::HintFinish)
        .only_if(!game.is_won() && !game.is_finishing());
    bindings
        .action(Action::Undo, GameCommand::Step(Direction::Back))
        .label(Phrase::HintUndo)
        .rank(FooterRank::Common)
        .only_if(game.can_undo() || game.lifted.is_some());
    bindings
        .action(Action::Redo, GameCommand::Step(Direction::Forward))
        .label(Phrase::HintRedo)
        .rank(FooterRank::Common)
        .only_if(game.can_redo());
    bindings.action(Action::Start, GameCommand::Start);
    bindings.action(Action::End, GameCommand::End);
    bindings.reject(&debugger_actions(), || {
        let finish = ctx.keymap.label(Action::Finish);
        let watch = ctx.keymap.label(Action::Cancel);
        Rejection::Reason(t!(ctx.text, TookOver, finish = finish, watch = watch))
    });
    bindings
}

/// The nth key of the `peg` action is the nth peg, and so is its letter where that has no other use.
fn peg_bindings<'a>(
    rules: Rules,
    label: Phrase,
    touch: impl Fn(Peg) -> ParseResult<GameCommand> + Copy + 'a,
    ctx: &'a Context,
) -> Bindings<'a, GameCommand> {
    let no_such_peg = move |found: &Argument| {
        let last = rules.last_peg().number();
        Rejection::Reason(t!(ctx.text, NoSuchPeg, found = printable(found), last = last))
    };
    let is_free = |letter: &char| {
        !ctx.keymap
            .binds_within(&[Scope::Hanoi, Scope::Everywhere, Scope::Browsing], Key::Char(*letter))
    };
    let is_lettered = ctx.settings.peg_names == PegNaming::Letters;
    let mut bindings = ctx.bindings();
    for (peg, letter) in rules.pegs().zip('a'..) {
        let letters = [letter, letter.to_ascii_uppercase()].into_iter().filter(is_free);
        for (place, letter) in letters.enumerate() {
            let terms = bindings.try_key(Key::Char(letter), move || touch(peg));
            if is_lettered && place == 0 {
                terms.label(label);
            }
        }
    }
    for (number, &key) in (1..=Rules::MAX_PEGS).zip(ctx.keymap.keys(Action::Peg)) {
        let terms = bindings.try_key(key, move || {
            touch(rules.peg(number).ok_or_else(|| no_such_peg(&number.to_string()))?)
        });
        if !is_lettered {
            terms.label(label);
        }
    }
    bindings.click(move |target| {
        let &ClickTarget::Peg(peg) = target else { return None };
        rules.peg(peg.number()).map(touch)
    });
    bindings.with_argument(Action::Peg, move |argument| {
        let peg = PegNames::parse_peg(argument, rules);
        touch(peg.ok_or_else(|| no_such_peg(argument))?)
    });
    bindings
}

pub fn run(game: &mut Game, command: GameCommand, speed: &Speed, ctx: &mut Context) {
    let now = ctx.now;
    match command {
        GameCommand::Peg(peg, takeoff) => touch(game, peg, takeoff, ctx),
        GameCommand::GoTo(stop) => game.jump(stop, now),
        GameCommand::Help(help) if game.route.is_none() => {
            game.awaited = Some(help);
            ctx.notify(Tone::Plain, t!(ctx.text, SearchingPositions));
        }
        GameCommand::Help(Help::Hint) => hint(game, ctx),
        GameCommand::Help(Help::Finish) => game.finish(speed, now),
        GameCommand::Pause => game.pause(),
        GameCommand::Step(direction) => game.step(direction, now),
        GameCommand::Start => game.jump(0, now),
        GameCommand::End => game.jump(usize::MAX, now),
    }
}

fn touch(game: &mut Game, peg: Peg, takeoff: FlightStart, ctx: &mut Context) {
    let before = game.distance().cloned();
    match game.touch(peg, takeoff, ctx.now) {
        // Taking over works with an empty peg too.
        Err(illegal) => {
            return ctx.notify(Tone::Warning, ctx.text.illegal_move(illegal, &ctx.peg_names()));
        }
        Ok(None) => return,
        Ok(Some(_)) => {}
    }
    let Some(before) = before else { return };
    let undo = ctx.keymap.label(Action::Undo);
    let warning = match game.distance() {
        None if game.lacks_distances() => return,
        None => t!(ctx.text, LeftSolutionPath, undo = undo),
        Some(after) if *after > before => {
            t!(ctx.text, MoveIncreasedDistance, moves = abbreviate(after), undo = undo)
        }
        Some(after) if *after == before => {
            t!(ctx.text, MoveKeptDistance, moves = abbreviate(after), undo = undo)
        }
        Some(_closer) => return,
    };
    ctx.notify(Tone::Warning, warning);
}

/// The next move, and the larger disk that it is for.
fn hint(game: &mut Game, ctx: &mut Context) {
    let Some(route) = &game.route else { return };
    let Some((next, _)) = route.at(&1u8.into()) else { return };
    let text = &ctx.text;
    let names = ctx.peg_names();
    let name = |peg| text.peg(peg, &names);
    let goal = name(game.rules().last_peg());
    let why = match route.first_move_larger_than(next.disk) {
        Some(freed) => t!(
            text,
            HanoiHintClearsPath,
            disk = freed.disk.number(),
            from = name(freed.from),
            to = name(freed.to)
        ),
        None if next.to == game.rules().last_peg() => t!(text, HanoiHintLargestToGoal, goal = goal),
        None => t!(text, HanoiHintLargestNextPeg, goal = goal),
    };
    let what =
        t!(text, HanoiHint, disk = next.disk.number(), from = name(next.from), to = name(next.to));
    game.pause();
    game.was_helped = true;
    game.lifted = None;
    ctx.notify(Tone::Good, format!("{what} {why}"));
}
