//! The commands that choose the scramble on screen.

use super::{TimerTab, pasted_scrambles};
use crate::components::attempt::{Scramble, ScrambleOrigin};
use crate::components::setup;
use crate::context::input::{Action, Bindings};
use crate::context::{AppCommand, Context, Rejection, ScrambleIndex, Tone, UndoEntry};
use crate::method::transcript::Transcript;
use crate::puzzle::{Moves, PuzzleState};
use crate::text::{Phrase, printable, t};
use crate::timing::{CubeCount, Solve};

#[derive(Clone, Debug)]
pub enum ScrambleCommand {
    Next,
    GoTo(ScrambleIndex),
    Paste(Vec<Scramble>),
    /// Shows the scramble of this cube of a multi-blind attempt.
    ShowCube(usize),
    SetCubeCount(CubeCount),
    App(AppCommand),
}

impl TimerTab {
    pub(super) fn scramble_bindings<'a>(
        &'a self,
        ctx: &'a Context,
    ) -> Bindings<'a, ScrambleCommand> {
        let mut bindings = ctx.bindings();
        let (current, index) = (self.scrambles.current(), self.scrambles.index());
        let is_shown = !self.hides_scramble(ctx);
        let can_skip = current.is_some()
            || self.scramble_moves(ctx).is_some()
            || self.has_scramble_failed(ctx);
        let next = bindings.action(Action::NextScramble, ScrambleCommand::Next).only_if(can_skip);
        next.label = is_shown.then_some(Phrase::FooterNext);
        bindings.action(Action::Scramble, ScrambleCommand::Next).only_if(can_skip);
        bindings.action(Action::Reset, ScrambleCommand::Next).about(Phrase::BindingNextScramble);
        bindings
            .action(Action::PreviousScramble, ScrambleCommand::GoTo(index.saturating_sub(1)))
            .only_if(index > 0);
        self.bind_cubes(&mut bindings, ctx);

        // A pasted reconstruction opens a review. A list of scrambles may have comments too, but does not end solved.
        bindings.filter_paste(|text| {
            let solved = PuzzleState::solved(self.event().puzzle());
            let transcript = Transcript::from_paste(text, &solved, || None)?;
            (transcript.has_own_scramble() && transcript.ends_solved())
                .then(|| Ok(ScrambleCommand::App(AppCommand::ReviewPasted(Box::new(transcript)))))
        });
        let event = self.session_info(ctx).scramble_type.event().map(|_| self.event());
        let has_scrambles = self.has_scrambles(ctx);
        bindings.paste(move |text| {
            pasted_scrambles::parse(text, event, has_scrambles, ctx).map(ScrambleCommand::Paste)
        });
        if event.is_none() {
            bindings.reject(&[Action::Scramble], || {
                let kind = printable(&self.session_info(ctx).scramble_type.0);
                Rejection::Reason(t!(ctx.text, NoScramblesOfType, kind))
            });
        }
        if !is_shown {
            let actions = [Action::ShowScramble, Action::CopyScramble];
            bindings.reject(&actions, || ctx.rejection(Phrase::ScrambleIsHidden));
        }
        let scramble_text = move || match current {
            Some(scramble) => Some(scramble.text.clone()),
            None => self.scramble_moves(ctx).map(Moves::to_string),
        };
        bindings.include(setup::scramble_text_bindings(scramble_text, ctx), ScrambleCommand::App);
        bindings
    }

    pub(super) fn run_scramble_command(&mut self, command: ScrambleCommand, ctx: &mut Context) {
        let from = self.scrambles.index();
        match command {
            ScrambleCommand::Next => {
                ctx.scramble_queue.clear_error();
                self.run_scramble_command(ScrambleCommand::GoTo(from + 1), ctx);
            }
            ScrambleCommand::GoTo(index) => {
                self.scrambles.go_to(index);
                self.record_scramble_change(from, ctx);
            }
            ScrambleCommand::Paste(scrambles) => {
                let count = scrambles.len();
                let short = scrambles.iter().filter(|scramble| scramble.is_practice()).count();
                let is_solved = |scramble: &&Scramble| {
                    ctx.records.database.has_scramble_of(&Solve {
                        scramble: scramble.text.clone(),
                        ..Solve::default()
                    })
                };
                let solved = scrambles.iter().filter(is_solved).count();
                if solved > 0 {
                    ctx.notify(Tone::Warning, t!(ctx.text, SolvedScramblesPasted, count, solved));
                } else if short == 0 {
                    ctx.notify(Tone::Plain, t!(ctx.text, ScramblesPasted, count));
                } else {
                    let warning = t!(ctx.text, ShortScramblesPasted, count, short);
                    ctx.notify(Tone::Warning, warning);
                }
                self.scrambles.drop_upcoming();
                self.insert_scrambles(scrambles, ctx);
            }
            ScrambleCommand::ShowCube(cube) => self.scrambles.cube_shown = cube,
            ScrambleCommand::SetCubeCount(count) => {
                self.scrambles.cube_count = count;
                self.clear_scrambles(ctx);
            }
            ScrambleCommand::App(command) => ctx.send_to_app(command),
        }
    }

    pub(super) fn practise(&mut self, moves: Moves, ctx: &mut Context) {
        self.insert_scrambles(vec![Scramble::new(vec![moves], ScrambleOrigin::Practice)], ctx);
    }

    pub(super) fn clear_scrambles(&mut self, ctx: &mut Context) {
        self.scrambles.clear();
        ctx.undo.forget_scrambles();
    }

    fn insert_scrambles(&mut self, scrambles: Vec<Scramble>, ctx: &mut Context) {
        // Inserting shifts the indices that the undo history holds.
        ctx.undo.forget_scrambles();
        let from = self.scrambles.index();
        self.scrambles.insert_next(scrambles);
        self.record_scramble_change(from, ctx);
    }

    /// Lets undo go back to the scramble at `from`.
    fn record_scramble_change(&self, from: ScrambleIndex, ctx: &mut Context) {
        let to = self.scrambles.index();
        if from != to {
            ctx.undo.push(UndoEntry::Scramble { from, to });
        }
    }
}
