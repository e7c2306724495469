//! The commands for typed results: times, fewest-moves solutions, and how many cubes of a multi-blind attempt are solved.

use super::{Task, TimerTab};
use crate::components::solve_edits::{self, EditCommand};
use crate::components::text_input::{self, Edit};
use crate::components::typed_result;
use crate::context::input::{Action, Offers, Reach, Request};
use crate::context::{AppCommand, Outcome, Refusal, Shell};
use crate::settings::Key;
use crate::text::Phrase;
use crate::timing::typed::{self, ShortNumber};
use crate::timing::{Cubes, Id, Session, SolveResult, Source};

/// They would take away the scramble or the session of an attempt.
const NOT_DURING_THE_HOUR: &[Action] = &[
    Action::Primary,
    Action::Scramble,
    Action::NextScramble,
    Action::PreviousScramble,
    Action::Reset,
    Action::Size,
    Action::Event,
    Action::Blindfold,
    Action::Time,
    Action::Entry,
    Action::Session,
    Action::Sessions,
    Action::Merge,
    Action::DeleteSession,
    Action::Undo,
    Action::Redo,
    Action::Review,
    Action::Crosses,
    Action::SessionReview,
    Action::Race,
];

#[derive(Clone, Debug)]
pub enum EntryCommand {
    Type(text_input::Edit),
    ClearText,
    Enter(SolveResult),
    /// A penalty that was typed without a time, for the last solve.
    TypedPenalty(EditCommand),
    /// Whatever the tab is waiting for.
    GiveUp,
    CubesSolved(Id, SolveResult),
    App(AppCommand),
}

fn result(tab: &TimerTab, text: &str, short: ShortNumber, shell: &Shell) -> Outcome<EntryCommand> {
    if let Some(added) = typed::penalty(text) {
        let newest = tab.session(shell).and_then(Session::newest);
        let solve = newest.ok_or_else(|| shell.refusal(Phrase::NoSolve))?;
        let penalty = solve.result.penalty().plus(added);
        return solve_edits::read_penalty(solve, penalty, shell).map(EntryCommand::TypedPenalty);
    }
    let result = typed_result::result(
        text,
        tab.info(shell).puzzle.scoring(),
        short,
        tab.to_solve(shell).as_ref(),
        shell,
    )?;
    if !tab.is_ready(shell) {
        return Err(shell.refusal(Phrase::ScrambleNotReady));
    }
    Ok(EntryCommand::Enter(result))
}

/// The score of the attempt that was just timed.
fn cubes_solved(id: Id, cubes: Cubes, shell: &Shell) -> Outcome<EntryCommand> {
    let timed =
        shell.records.book.solve(id).map(|(_, solve)| &solve.result).ok_or(Refusal::Idle)?;
    Ok(EntryCommand::CubesSolved(id, typed_result::with_cubes(timed, cubes, shell)?))
}

/// `:time`, which takes a result whatever the session's way of timing.
pub fn time_offers<'a>(tab: &'a TimerTab, shell: &'a Shell) -> Offers<'a, EntryCommand> {
    let mut offers = shell.offers();
    offers.action(Action::Time, EntryCommand::App(AppCommand::compose(Action::Time, "")));
    offers.reading(Action::Time, move |text| result(tab, text, ShortNumber::Seconds, shell));

    offers
}

/// The keys of the line where a result is typed.
pub fn typing_offers<'a>(tab: &'a TimerTab, shell: &'a Shell) -> Offers<'a, EntryCommand> {
    let mut offers = shell.offers();
    let text = tab.editor.text();
    let submit = move || match tab.task {
        Task::Nothing => result(tab, text, ShortNumber::Hundredths, shell),
        Task::Solution(_) => typed_result::solution(text, tab.to_solve(shell).as_ref(), shell)
            .map(EntryCommand::Enter),
        Task::Cubes(id, attempted) => {
            cubes_solved(id, typed_result::cubes(text, attempted, shell)?, shell)
        }
    };
    // A time has colons, and a solution has none.
    if let Task::Solution(_) = tab.task {
        offers.action(Action::Command, EntryCommand::App(AppCommand::Compose(String::new())));
    }
    if !text.is_empty() {
        offers.checked_key(Key::Enter, submit).label(Phrase::HintEnter);
        offers.key(Key::Esc, EntryCommand::ClearText).label(Phrase::HintClear);
        offers.include(tab.editor.offers(shell), EntryCommand::Type);
    }
    let starts_text: fn(Key) -> bool = match tab.task {
        Task::Solution(_) => |key| matches!(key, Key::Char(mark) if mark != '?') || key == Key::Up,
        Task::Cubes(..) => |key| matches!(key, Key::Char('0'..='9')),
        // Whatever a result can start with is text, so that `dnf` and `+2` are never keys.
        Task::Nothing if tab.way(shell).source == Source::Typed => {
            |key| matches!(key, Key::Char('0'..='9' | 'd' | 'D' | '+' | '.' | ',' | '('))
        }
        Task::Nothing => return offers,
    };
    // On an empty line, a paste that is no result is a list of scrambles.
    offers.some_paste(move |pasted| {
        let pasted = pasted.trim();
        let is_result = tab.is_typed_result(pasted, shell);
        let insert =
            tab.editor.paste_offer(shell).read(Request::Paste(pasted)).filter(|_| is_result)?;
        Some(insert.map(EntryCommand::Type))
    });
    offers.any_key(move |key| {
        Edit::of(key).filter(|_| starts_text(key)).map(|edit| Ok(EntryCommand::Type(edit)))
    });
    match tab.task {
        Task::Nothing => {}
        Task::Cubes(..) => _ = offers.key(Key::Esc, EntryCommand::GiveUp).label(Phrase::HintLater),
        Task::Solution(_) => {
            offers.include(tab.editor.paste_offer(shell), EntryCommand::Type);
            // Not Esc, which is pressed twice as easily as once.
            offers
                .action(Action::Dnf, EntryCommand::GiveUp)
                .reach(Reach::Name)
                .label(Phrase::HintGiveUp);
            offers.refusing(NOT_DURING_THE_HOUR, || shell.refusal(Phrase::HourIsRunning));
        }
    }
    offers
}

impl TimerTab {
    pub(super) fn run_entry(&mut self, command: EntryCommand, shell: &mut Shell) {
        match command {
            EntryCommand::Type(edit) => self.editor.run(edit),
            EntryCommand::ClearText => self.editor.commit(),
            EntryCommand::Enter(result) => self.enter(result, shell),
            EntryCommand::TypedPenalty(command) => {
                self.editor.commit();
                self.edit(command, shell);
            }
            EntryCommand::GiveUp => self.abandon(shell),
            EntryCommand::CubesSolved(id, result) => self.count_cubes(id, result, shell),
            EntryCommand::App(command) => shell.pass_on(command),
        }
    }
}
