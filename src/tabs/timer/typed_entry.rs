//! The commands for typed results: a time, a fewest-moves result, or the number of cubes solved in multi-blind.

use super::{Awaiting, TimerTab, multi_blind};
use crate::components::solve_edits::{self, EditCommand};
use crate::components::text_input::TextEdit;
use crate::components::typed_result;
use crate::context::input::{Bindings, Request};
use crate::context::{Context, ParseResult};
use crate::settings::Key;
use crate::text::Phrase;
use crate::timing::typed::{self, ShortNumber};
use crate::timing::{CubeCount, Id, MultiBlindScore, Session, SolveResult};

#[derive(Clone, Debug)]
pub enum EntryCommand {
    Type(TextEdit),
    ClearInput,
    Submit(SolveResult),
    /// A penalty that was typed without a time, such as `+2`. It is for the last solve.
    Penalty(EditCommand),
    /// Leaves a multi-blind attempt without a score for now.
    GiveUp,
    CubesSolved(Id, SolveResult),
}

impl TimerTab {
    /// The bindings of the line where a result is typed.
    pub(super) fn input_bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, EntryCommand> {
        let mut bindings = ctx.bindings();
        if !self.input.is_empty() {
            bindings.try_key(Key::Enter, || self.parse_input(ctx)).label(Phrase::FooterEnter);
            bindings.key(Key::Esc, EntryCommand::ClearInput).label(Phrase::FooterClear);
            bindings.include(self.input.bindings(ctx), EntryCommand::Type);
        }
        let starts_text: fn(Key) -> bool = match self.awaiting {
            Awaiting::CubesSolved(..) => |key| matches!(key, Key::Char('0'..='9')),
            // Any character that can start a result is text, so that the `d` of `dnf` does not act as a shortcut.
            Awaiting::Nothing if self.has_typed_times(ctx) => {
                |key| matches!(key, Key::Char('0'..='9' | 'd' | 'D' | '+' | '.' | ',' | '('))
            }
            Awaiting::Nothing | Awaiting::Solution(_) => return bindings,
        };
        // On an empty line, a paste that is not a result is left to the binding for pasted scrambles.
        bindings.filter_paste(move |pasted| {
            let pasted = pasted.trim();
            let insert = self.input.paste_bindings(ctx).parse(Request::Paste(pasted))?;
            self.is_typed_result(pasted, ctx).then(|| insert.map(EntryCommand::Type))
        });
        bindings.any_key(move |key| {
            let edit = TextEdit::from_key(key).filter(|_| starts_text(key))?;
            Some(Ok(EntryCommand::Type(edit)))
        });
        if let Awaiting::CubesSolved(..) = self.awaiting {
            bindings.key(Key::Esc, EntryCommand::GiveUp).label(Phrase::FooterLater);
        }
        bindings
    }

    /// Whether the tab expects a typed result, and the input line would be one with `text` appended.
    pub fn is_typed_result(&self, text: &str, ctx: &Context) -> bool {
        let line = format!("{}{text}", self.input.text());
        match self.awaiting {
            Awaiting::Nothing if self.has_typed_times(ctx) => {
                typed::parse_result(&line, ShortNumber::Hundredths).is_some()
                    || typed::parse_multi_blind(&line).is_some()
                    || typed::parse_penalty(&line).is_some()
            }
            Awaiting::CubesSolved(..) => {
                line.trim().parse::<CubeCount>().is_ok() || MultiBlindScore::parse(&line).is_some()
            }
            Awaiting::Nothing | Awaiting::Solution(_) => false,
        }
    }

    fn parse_input(&self, ctx: &Context) -> ParseResult<EntryCommand> {
        let text = self.input.text();
        Ok(match self.awaiting {
            Awaiting::Nothing | Awaiting::Solution(_) => {
                self.parse_entry(text, ShortNumber::Hundredths, ctx)?
            }
            Awaiting::CubesSolved(id, attempted) => {
                let result = multi_blind::parse_cubes_solved(text, id, attempted, ctx)?;
                EntryCommand::CubesSolved(id, result)
            }
        })
    }

    /// Parses a new result, or a penalty for the last solve.
    pub(super) fn parse_entry(
        &self,
        text: &str,
        short: ShortNumber,
        ctx: &Context,
    ) -> ParseResult<EntryCommand> {
        if let Some(added) = typed::parse_penalty(text) {
            let newest = self.session(ctx).and_then(Session::newest);
            let solve = newest.ok_or_else(|| ctx.rejection(Phrase::NoSolve))?;
            let penalty = solve.result.penalty().plus(added);
            return solve_edits::penalty_command(solve, penalty, ctx).map(EntryCommand::Penalty);
        }
        let scramble = self.fmc_scramble(ctx);
        let result =
            typed_result::parse_result(text, self.scoring(ctx), short, scramble.as_ref(), ctx)?;
        if !self.is_scramble_ready(ctx) {
            return Err(ctx.rejection(Phrase::ScrambleNotReady));
        }
        Ok(EntryCommand::Submit(result))
    }

    pub(super) fn run_entry(&mut self, command: EntryCommand, ctx: &mut Context) {
        match command {
            EntryCommand::Type(edit) => self.input.run(edit),
            EntryCommand::ClearInput => self.input.commit(),
            EntryCommand::Submit(result) => self.store_typed(result, ctx),
            EntryCommand::Penalty(command) => {
                self.input.commit();
                self.run_edit(command, ctx);
            }
            EntryCommand::GiveUp => self.give_up(ctx),
            EntryCommand::CubesSolved(id, result) => self.store_cubes_solved(id, result, ctx),
        }
    }
}
