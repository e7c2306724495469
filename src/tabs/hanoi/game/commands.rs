//! A game's commands, with their bindings and handlers.

use super::{Assist, Game};
use crate::context::input::{Action, Argument, Bindings, ClickTarget, FooterRank, Gesture, Scope};
use crate::context::{Context, ParseResult, Rejection, Tone};
use crate::hanoi::code::PegNames;
use crate::hanoi::{Direction, DistanceTable, Move, Peg, Rules};
use crate::picture::tower::FlightStart;
use crate::settings::{Key, PegNaming};
use crate::tabs::hanoi::debugger::debugger_actions;
use crate::tabs::hanoi::speed::Speed;
use crate::text::{Phrase, abbreviate, printable, t};

#[derive(Clone, Copy, Debug)]
pub enum GameCommand {
    LiftOrDrop(Peg, FlightStart),
    Assist(Assist),
    Pause,
    /// Undoes or redoes one entry of the history.
    Step(Direction),
    /// Goes to the history's entry with this index, or to the last entry if there is no such index.
    GoTo(usize),
}

/// The bindings that start a game from the debugger. Hints always work there, since the solution leads to the goal.
pub fn take_over_bindings(rules: Rules, ctx: &Context) -> Bindings<'_, GameCommand> {
    let lift = |peg| Ok(GameCommand::LiftOrDrop(peg, FlightStart::AbovePeg));
    let mut bindings = peg_bindings(rules, Phrase::FooterTakeOver, lift, ctx);
    bindings.action(Action::Hint, GameCommand::Assist(Assist::Hint));
    bindings.action(Action::Finish, GameCommand::Assist(Assist::Finish));
    bindings
}

impl Game {
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, GameCommand> {
        let mut bindings = ctx.bindings();
        if self.is_finishing() {
            bindings.action(Action::Play, GameCommand::Pause).label(Phrase::FooterPause);
            bindings.action(Action::Cancel, GameCommand::Pause);
        }
        if let Some(peg) = self.lifted {
            bindings.action(Action::Cancel, GameCommand::LiftOrDrop(peg, FlightStart::AbovePeg));
        }
        let lift_or_drop = move |peg, takeoff| match self.check_peg(peg) {
            Ok(_) => Ok(GameCommand::LiftOrDrop(peg, takeoff)),
            Err(illegal) => {
                Err(Rejection::Reason(ctx.text.illegal_move(illegal, &ctx.peg_names())))
            }
        };
        let label = if self.lifted.is_some() { Phrase::FooterDrop } else { Phrase::FooterLift };
        let on_peg = move |peg| lift_or_drop(peg, FlightStart::AbovePeg);
        bindings.append(peg_bindings(self.rules(), label, on_peg, ctx));
        bindings.gesture(move |gesture| {
            let Gesture::Drop(press, Some(&ClickTarget::Peg(peg))) = gesture else { return None };
            let from = self.lifted.filter(|from| press.target == ClickTarget::Peg(*from))?;
            // A click without a drag leaves the disk lifted, and a second click drops it.
            let was_dragged = press.has_moved || peg != from;
            (was_dragged && peg <= self.rules().last_peg())
                .then(|| lift_or_drop(peg, FlightStart::AboveGoal))
        });
        bindings.click(|target| {
            let &ClickTarget::HistoryPosition(index) = target else { return None };
            Some(Ok(GameCommand::GoTo(index)))
        });

        let try_assist = move |assist| {
            if self.route.is_none() && !self.needs_distances() {
                let disks = DistanceTable::max_disks(self.rules()).get();
                return Err(Rejection::Reason(t!(ctx.text, DistanceUnknownAbove, disks = disks)));
            }
            Ok(GameCommand::Assist(assist))
        };
        bindings
            .try_action(Action::Hint, move || try_assist(Assist::Hint))
            .label(Phrase::FooterHint)
            .only_if(!self.is_won());
        bindings
            .try_action(Action::Finish, move || try_assist(Assist::Finish))
            .label(Phrase::FooterFinish)
            .only_if(!self.is_won() && !self.is_finishing());
        bindings
            .action(Action::Undo, GameCommand::Step(Direction::Back))
            .label(Phrase::FooterUndo)
            .rank(FooterRank::Common)
            .only_if(self.can_undo() || self.lifted.is_some());
        bindings
            .action(Action::Redo, GameCommand::Step(Direction::Forward))
            .label(Phrase::FooterRedo)
            .rank(FooterRank::Common)
            .only_if(self.can_redo());
        bindings.action(Action::Start, GameCommand::GoTo(0));
        bindings.action(Action::End, GameCommand::GoTo(usize::MAX));
        bindings.reject(&debugger_actions(), || {
            let finish = ctx.keymap.label(Action::Finish);
            let watch = ctx.keymap.label(Action::Cancel);
            Rejection::Reason(t!(ctx.text, TookOver, finish = finish, watch = watch))
        });
        bindings
    }

    pub fn run(&mut self, command: GameCommand, speed: &Speed, ctx: &mut Context) {
        match command {
            GameCommand::LiftOrDrop(peg, takeoff) => self.lift_or_drop_and_warn(peg, takeoff, ctx),
            GameCommand::Assist(assist) if self.route.is_none() => {
                self.pending_assist = Some(assist);
                ctx.notify(Tone::Plain, t!(ctx.text, SearchingPositions));
            }
            GameCommand::Assist(Assist::Hint) => self.give_hint(ctx),
            GameCommand::Assist(Assist::Finish) => self.finish(speed, ctx.now),
            GameCommand::Pause => self.pause(),
            GameCommand::Step(direction) => self.step(direction, ctx.now),
            GameCommand::GoTo(index) => self.go_to_entry(index, ctx.now),
        }
    }

    /// Warns of a move that does not bring the goal closer.
    fn lift_or_drop_and_warn(&mut self, peg: Peg, takeoff: FlightStart, ctx: &mut Context) {
        let before = self.distance().cloned();
        match self.lift_or_drop(peg, takeoff, ctx.now) {
            // Any peg's key takes over from the debugger, even that of an empty peg.
            Err(illegal) => {
                return ctx.notify(Tone::Warning, ctx.text.illegal_move(illegal, &ctx.peg_names()));
            }
            Ok(None) => return,
            Ok(Some(_)) => {}
        }
        let Some(before) = before else { return };
        let undo = ctx.keymap.label(Action::Undo);
        let warning = match self.distance() {
            None if self.needs_distances() => return,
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

    /// Names the next move, and the larger disk for which it clears the way.
    fn give_hint(&mut self, ctx: &mut Context) {
        let Some(route) = &self.route else { return };
        let Some((next, _)) = route.at(&1u8.into()) else { return };
        let text = &ctx.text;
        let names = ctx.peg_names();
        let name = |peg| text.peg(peg, &names);
        let describe = |mv: Move| (mv.disk.number(), name(mv.from), name(mv.to));
        let goal = self.rules().last_peg();
        let why = match route.first_move_larger_than(next.disk).map(describe) {
            Some((disk, from, to)) => {
                t!(text, HanoiHintClearsPath, disk = disk, from = from, to = to)
            }
            None if next.to == goal => t!(text, HanoiHintLargestToGoal, goal = name(goal)),
            None => t!(text, HanoiHintLargestNextPeg, goal = name(goal)),
        };
        let (disk, from, to) = describe(next);
        let what = t!(text, HanoiHint, disk = disk, from = from, to = to);
        self.pause();
        self.was_helped = true;
        self.lifted = None;
        ctx.notify(Tone::Good, format!("{what} {why}"));
    }
}

/// Binds each peg's letter (unless another action uses it), its key of `Action::Peg`, a click on it, and `:peg`.
fn peg_bindings<'a>(
    rules: Rules,
    label: Phrase,
    on_peg: impl Fn(Peg) -> ParseResult<GameCommand> + Copy + 'a,
    ctx: &'a Context,
) -> Bindings<'a, GameCommand> {
    let no_such_peg = move |found: &Argument| {
        let last = rules.last_peg().number();
        Rejection::Reason(t!(ctx.text, NoSuchPeg, found = printable(found), last = last))
    };
    let scopes = [Scope::Hanoi, Scope::Everywhere, Scope::Browsing];
    let is_unbound = |key: &Key| !ctx.keymap.binds_within(&scopes, *key);
    let shows_letters = ctx.settings.peg_names == PegNaming::Letters;
    let mut bindings = ctx.bindings();
    for (peg, letter) in rules.pegs().zip('a'..) {
        let keys = [letter, letter.to_ascii_uppercase()].map(Key::Char);
        for (index, key) in keys.into_iter().filter(is_unbound).enumerate() {
            let binding = bindings.try_key(key, move || on_peg(peg));
            if shows_letters && index == 0 {
                binding.label(label);
            }
        }
    }
    for (number, &key) in (1..=Rules::MAX_PEGS).zip(ctx.keymap.keys(Action::Peg)) {
        let binding = bindings.try_key(key, move || {
            on_peg(rules.peg(number).ok_or_else(|| no_such_peg(&number.to_string()))?)
        });
        if !shows_letters {
            binding.label(label);
        }
    }
    bindings.click(move |target| {
        let &ClickTarget::Peg(peg) = target else { return None };
        rules.peg(peg.number()).map(on_peg)
    });
    bindings.with_argument(Action::Peg, move |argument| {
        on_peg(PegNames::parse_peg(argument, rules).ok_or_else(|| no_such_peg(argument))?)
    });
    bindings
}
