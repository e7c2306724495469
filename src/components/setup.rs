//! Choosing what to time next. The Cube and Timer tabs take the same commands for it.

use crate::context::input::Action;
use crate::context::input::{Argument, Offers, Pick, Rank};
use crate::context::{AppCommand, Outcome, Refusal, Shell};
use crate::cube::Size;
use crate::cube::notation::MAX_MOVES;
use crate::cube::random::ScrambleLength;
use crate::event::Event;
use crate::puzzle::{Moves, Puzzle, State};
use crate::settings::Switch;
use crate::text::{Phrase, grouped, printable, t};

#[derive(Clone, Debug)]
pub enum Setup {
    NextScramble,
    ShortScramble(ScrambleLength),
    GivenScramble(Moves),
    Reset,
    Size(Size),
    Event(Event),
    PickEvent,
    Blindfold(Switch),
    Inspection(Switch),
}

/// Each tab first offers its own meaning of Space.
pub fn offers(event: Event, shell: &Shell) -> Offers<'_, Setup> {
    let mut offers = shell.offers();
    offers
        .reading(Action::Scramble, move |argument| read_scramble(argument, event.puzzle(), shell));
    offers
        .reading(Action::Event, |name| read_event(name, shell))
        .label(Phrase::HintEvent)
        .rank(Rank::Common);
    offers.pick(|pick| match pick {
        Pick::Event(event) => Some(Ok(Setup::Event(*event))),
        Pick::Session(..) => None,
    });
    offers.action(Action::Reset, Setup::Reset);
    offers.reading(Action::Size, |argument| {
        argument.parse().map(Setup::Size).map_err(|_| shell.refusal(Phrase::BadSize))
    });
    offers.reading(Action::Blindfold, move |argument| {
        shell.choose(argument, Switch::from(event.is_blindfolded)).map(Setup::Blindfold)
    });
    offers.reading(Action::Inspection, |argument| {
        shell.choose(argument, shell.settings.inspection).map(Setup::Inspection)
    });
    offers
}

fn read_event(name: &Argument, shell: &Shell) -> Outcome<Setup> {
    if name.is_empty() {
        return Ok(Setup::PickEvent);
    }
    Event::parse(name)
        .map(Setup::Event)
        .ok_or_else(|| Refusal::Because(t!(shell.text, NoSuchEvent, name = printable(name))))
}

fn read_scramble(argument: &Argument, puzzle: Puzzle, shell: &Shell) -> Outcome<Setup> {
    if argument.is_empty() {
        return Ok(Setup::NextScramble);
    }
    if argument.bytes().all(|digit| digit.is_ascii_digit()) {
        let length = argument.parse().ok().and_then(ScrambleLength::new);
        return length.map(Setup::ShortScramble).ok_or_else(|| {
            Refusal::Because(t!(shell.text, BadScrambleLength, limit = grouped(MAX_MOVES)))
        });
    }
    let scramble = puzzle.parse(argument).map_err(|error| shell.bad_notation(&error, puzzle))?;
    checked_scramble(scramble, puzzle, shell).map(Setup::GivenScramble)
}

pub fn checked_scramble(scramble: Moves, puzzle: Puzzle, shell: &Shell) -> Outcome<Moves> {
    if State::solved(puzzle).after(&scramble).is_solved() {
        return Err(shell.refusal(Phrase::ScrambleIsSolved));
    }
    Ok(scramble)
}

/// The page with the whole of a scramble that is too long for its lines, and its way to the clipboard.
pub fn page_offer<'a>(
    scramble: impl Fn() -> Option<String> + Copy + 'a,
    shell: &'a Shell,
) -> Offers<'a, AppCommand> {
    let written = move || scramble().ok_or_else(|| shell.refusal(Phrase::NoScramble));
    let mut offers = shell.offers();
    offers.checked(Action::ShowScramble, move || {
        Ok(AppCommand::ShowText { title: t!(shell.text, Scramble), body: written()? })
    });
    offers.checked(Action::CopyScramble, move || written().map(AppCommand::Copy));
    offers
}

pub fn set_inspection(switch: Switch, shell: &mut Shell) {
    shell.settings.inspection = switch;
    shell.announce(Phrase::ActionInspection, switch);
}

pub fn announce_blindfold(event: Event, shell: &mut Shell) {
    shell.announce(Phrase::ActionBlindfold, Switch::from(event.is_blindfolded));
}
