//! The commands for typed results: times, fewest-moves solutions, and how many cubes of a multi-blind attempt are solved.

use super::{Task, TimerTab};
use crate::components::solve_edits::{self, EditCommand};
use crate::components::text_input::{self, TextEdit};
use crate::components::typed_result;
use crate::context::input::{Action, Bindings, InvokedBy, Request};
use crate::context::{AppCommand, Context, ParseResult, Rejection};
use crate::settings::Key;
use crate::text::{Phrase, t};
use crate::timing::typed::{self, ShortNumber};
use crate::timing::{CubeCount, Id, MultiBlindScore, Session, SolveResult, TimeSource};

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
    Type(text_input::TextEdit),
    ClearText,
    Enter(SolveResult),
    /// A penalty that was typed without a time, for the last solve.
    TypedPenalty(EditCommand),
    /// Whatever the tab is waiting for.
    GiveUp,
    CubesSolved(Id, SolveResult),
    App(AppCommand),
}

fn result(
    tab: &TimerTab,
    text: &str,
    short: ShortNumber,
    ctx: &Context,
) -> ParseResult<EntryCommand> {
    if let Some(added) = typed::parse_penalty(text) {
        let newest = tab.session(ctx).and_then(Session::newest);
        let solve = newest.ok_or_else(|| ctx.rejection(Phrase::NoSolve))?;
        let penalty = solve.result.penalty().plus(added);
        return solve_edits::read_penalty(solve, penalty, ctx).map(EntryCommand::TypedPenalty);
    }
    let result = typed_result::result(
        text,
        tab.info(ctx).scramble_type.scoring(),
        short,
        tab.to_solve(ctx).as_ref(),
        ctx,
    )?;
    if !tab.is_ready(ctx) {
        return Err(ctx.rejection(Phrase::ScrambleNotReady));
    }
    Ok(EntryCommand::Enter(result))
}

/// The score of the attempt that was just timed.
fn cubes_solved(id: Id, cubes: MultiBlindScore, ctx: &Context) -> ParseResult<EntryCommand> {
    let timed = ctx
        .records
        .database
        .solve(id)
        .map(|(_, solve)| &solve.result)
        .ok_or(Rejection::NoEffect)?;
    Ok(EntryCommand::CubesSolved(id, typed_result::with_cubes(timed, cubes, ctx)?))
}

/// `:time`, which takes a result whatever the session's way of timing.
pub fn time_bindings<'a>(tab: &'a TimerTab, ctx: &'a Context) -> Bindings<'a, EntryCommand> {
    let mut bindings = ctx.bindings();
    bindings.action(Action::Time, EntryCommand::App(AppCommand::command_line(Action::Time, "")));
    bindings.with_argument(Action::Time, move |text| result(tab, text, ShortNumber::Seconds, ctx));

    bindings
}

/// The keys of the line where a result is typed.
pub fn typing_bindings<'a>(tab: &'a TimerTab, ctx: &'a Context) -> Bindings<'a, EntryCommand> {
    let mut bindings = ctx.bindings();
    let text = tab.editor.text();
    let submit = move || match tab.task {
        Task::Nothing => result(tab, text, ShortNumber::Hundredths, ctx),
        Task::Solution(_) => {
            typed_result::solution(text, tab.to_solve(ctx).as_ref(), ctx).map(EntryCommand::Enter)
        }
        Task::Cubes(id, attempted) => {
            cubes_solved(id, parse_cubes_solved(text, attempted, ctx)?, ctx)
        }
    };
    // A time has colons, and a solution has none.
    if let Task::Solution(_) = tab.task {
        bindings
            .action(Action::Command, EntryCommand::App(AppCommand::OpenCommandLine(String::new())));
    }
    if !text.is_empty() {
        bindings.try_key(Key::Enter, submit).label(Phrase::HintEnter);
        bindings.key(Key::Esc, EntryCommand::ClearText).label(Phrase::HintClear);
        bindings.include(tab.editor.bindings(ctx), EntryCommand::Type);
    }
    let starts_text: fn(Key) -> bool = match tab.task {
        Task::Solution(_) => |key| matches!(key, Key::Char(mark) if mark != '?') || key == Key::Up,
        Task::Cubes(..) => |key| matches!(key, Key::Char('0'..='9')),
        // Whatever a result can start with is text, so that `dnf` and `+2` are never keys.
        Task::Nothing if tab.way(ctx).source == TimeSource::Typed => {
            |key| matches!(key, Key::Char('0'..='9' | 'd' | 'D' | '+' | '.' | ',' | '('))
        }
        Task::Nothing => return bindings,
    };
    // On an empty line, a paste that is no result is a list of scrambles.
    bindings.filter_paste(move |pasted| {
        let pasted = pasted.trim();
        let is_result = tab.is_typed_result(pasted, ctx);
        let insert =
            tab.editor.paste_bindings(ctx).parse(Request::Paste(pasted)).filter(|_| is_result)?;
        Some(insert.map(EntryCommand::Type))
    });
    bindings.any_key(move |key| {
        TextEdit::from_key(key)
            .filter(|_| starts_text(key))
            .map(|edit| Ok(EntryCommand::Type(edit)))
    });
    match tab.task {
        Task::Nothing => {}
        Task::Cubes(..) => {
            _ = bindings.key(Key::Esc, EntryCommand::GiveUp).label(Phrase::HintLater)
        }
        Task::Solution(_) => {
            bindings.include(tab.editor.paste_bindings(ctx), EntryCommand::Type);
            // Not Esc, which is pressed twice as easily as once.
            bindings
                .action(Action::Dnf, EntryCommand::GiveUp)
                .invoked_by(InvokedBy::Name)
                .label(Phrase::HintGiveUp);
            bindings.reject(NOT_DURING_THE_HOUR, || ctx.rejection(Phrase::FmcRunning));
        }
    }
    bindings
}

impl TimerTab {
    pub(super) fn run_entry(&mut self, command: EntryCommand, ctx: &mut Context) {
        match command {
            EntryCommand::Type(edit) => self.editor.run(edit),
            EntryCommand::ClearText => self.editor.commit(),
            EntryCommand::Enter(result) => self.enter(result, ctx),
            EntryCommand::TypedPenalty(command) => {
                self.editor.commit();
                self.edit(command, ctx);
            }
            EntryCommand::GiveUp => self.abandon(ctx),
            EntryCommand::CubesSolved(id, result) => self.count_cubes(id, result, ctx),
            EntryCommand::App(command) => ctx.send_to_app(command),
        }
    }
}

/// Parses `3`, or `3/5` if more or fewer cubes were attempted than scrambled.
fn parse_cubes_solved(
    text: &str,
    attempted: CubeCount,
    ctx: &Context,
) -> ParseResult<MultiBlindScore> {
    let score = match text.trim().parse() {
        Ok(solved) => MultiBlindScore::new(solved, attempted),
        Err(_) => MultiBlindScore::parse(text),
    };
    score.ok_or_else(|| Rejection::Reason(t!(ctx.text, BadCubesSolved, most = attempted)))
}
