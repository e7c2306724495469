//! The commands that set up the next attempt: its event, scramble and inspection. The Cube and Timer tabs share them.

use crate::context::input::{Action, Argument, Bindings, FooterRank, Pick, PickerKind};
use crate::context::{AppCommand, Context, ParseResult, Rejection};
use crate::cube::Size;
use crate::cube::notation::MAX_MOVES;
use crate::cube::random::ScrambleLength;
use crate::event::Event;
use crate::puzzle::{Moves, Puzzle, PuzzleState};
use crate::settings::Switch;
use crate::text::{Phrase, group_digits, printable, t};

#[derive(Clone, Debug)]
pub enum SetupCommand {
    NextScramble,
    ShortScramble(ScrambleLength),
    GivenScramble(Moves),
    Reset,
    Size(Size),
    Event(Event),
    Blindfold(Switch),
    Inspection(Switch),
    App(AppCommand),
}

/// Space is not bound here, since it means something different on each tab.
pub fn bindings(event: Event, ctx: &Context) -> Bindings<'_, SetupCommand> {
    let mut bindings = ctx.bindings();
    bindings.with_argument(Action::Scramble, move |text| parse_scramble(text, event.puzzle(), ctx));
    bindings
        .with_argument(Action::Event, |name| parse_event(name, ctx))
        .label(Phrase::FooterEvent)
        .rank(FooterRank::Common);
    bindings.pick(|pick| match pick {
        Pick::Event(event) => Some(Ok(SetupCommand::Event(*event))),
        Pick::Session(..) => None,
    });
    bindings.action(Action::Reset, SetupCommand::Reset);
    bindings.with_argument(Action::Size, |argument| {
        argument.parse().map(SetupCommand::Size).map_err(|_| ctx.rejection(Phrase::BadSize))
    });
    bindings.choice(Action::Blindfold, event.is_blindfolded.into(), SetupCommand::Blindfold);
    bindings.choice(Action::Inspection, ctx.settings.inspection, SetupCommand::Inspection);
    bindings
}

fn parse_event(name: &Argument, ctx: &Context) -> ParseResult<SetupCommand> {
    if name.is_empty() {
        return Ok(SetupCommand::App(AppCommand::OpenPicker(PickerKind::Events, None)));
    }
    let unknown = || Rejection::Reason(t!(ctx.text, NoSuchEvent, name = printable(name)));
    Event::parse(name).map(SetupCommand::Event).ok_or_else(unknown)
}

fn parse_scramble(argument: &Argument, puzzle: Puzzle, ctx: &Context) -> ParseResult<SetupCommand> {
    if argument.is_empty() {
        return Ok(SetupCommand::NextScramble);
    }
    if argument.bytes().all(|byte| byte.is_ascii_digit()) {
        let length = argument.parse().ok().and_then(ScrambleLength::new);
        return length.map(SetupCommand::ShortScramble).ok_or_else(|| {
            Rejection::Reason(t!(ctx.text, BadScrambleLength, limit = group_digits(MAX_MOVES)))
        });
    }
    let moves = puzzle.parse(argument).map_err(|error| ctx.notation_rejection(&error, puzzle))?;
    checked_scramble(moves, puzzle, ctx).map(SetupCommand::GivenScramble)
}

/// Rejects a scramble that leaves the puzzle solved.
pub fn checked_scramble(scramble: Moves, puzzle: Puzzle, ctx: &Context) -> ParseResult<Moves> {
    if PuzzleState::solved(puzzle).after(&scramble).is_solved() {
        return Err(ctx.rejection(Phrase::ScrambleIsSolved));
    }
    Ok(scramble)
}

/// The bindings that show the whole scramble on a page of its own, and that copy it to the clipboard.
pub fn scramble_text_bindings<'a>(
    scramble: impl Fn() -> Option<String> + Copy + 'a,
    ctx: &'a Context,
) -> Bindings<'a, AppCommand> {
    let text = move || scramble().ok_or_else(|| ctx.rejection(Phrase::NoScramble));
    let mut bindings = ctx.bindings();
    bindings.try_action(Action::ShowScramble, move || {
        Ok(AppCommand::ShowText { title: t!(ctx.text, Scramble), body: text()? })
    });
    bindings.try_action(Action::CopyScramble, move || text().map(AppCommand::Copy));
    bindings
}

pub fn set_inspection(switch: Switch, ctx: &mut Context) {
    ctx.settings.inspection = switch;
    ctx.announce_setting(Phrase::ActionInspection, switch);
}

pub fn announce_blindfold(event: Event, ctx: &mut Context) {
    ctx.announce_setting(Phrase::SettingBlindfold, Switch::from(event.is_blindfolded));
}
