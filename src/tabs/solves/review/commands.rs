//! What a review's keys mean now.

use super::{Entry, Viewer, ViewerCommand};
use crate::components::setup;
use crate::context::input::Action;
use crate::context::input::{Bindings, ClickTarget, FooterRank, Gesture, MousePress};
use crate::context::{AppCommand, Context, Rejection, ReviewStart};
use crate::event::Event;
use crate::hanoi::Direction;
use crate::puzzle::Moves;
use crate::text::Phrase;

impl Viewer {
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, ViewerCommand> {
        let mut bindings = ctx.bindings();
        self.bind_rows(&mut bindings);
        bindings.include(self.replay.bindings(ctx), ViewerCommand::Replay);

        let better = self
            .selected
            .filter(|entry| !matches!(entry, Entry::Cross(_)))
            .and_then(|entry| self.better(entry));
        bindings
            .action(Action::Best, ViewerCommand::PlayBetter)
            .label(Phrase::HintBetterSolution)
            .about(Phrase::BindingPlayBetter)
            .only_if(better.is_some());
        let puzzle = self.transcript.solve.start.puzzle();
        let scramble = move |moves: Option<Moves>| {
            setup::checked_scramble(
                moves.ok_or_else(|| ctx.rejection(Phrase::CannotRetry))?,
                puzzle,
                ctx,
            )
        };
        let practise = move || {
            Ok(ViewerCommand::App(AppCommand::Practise(puzzle, scramble(self.way_here())?)))
        };
        bindings.try_action(Action::Practise, practise).label(Phrase::HintPractise);

        for (action, opening, label) in [
            (Action::Crosses, ReviewStart::Crosses, Phrase::HintCrosses),
            (Action::Review, ReviewStart::Start, Phrase::HintReviewSolve),
        ] {
            let is_there =
                matches!(self.selected, Some(Entry::Cross(_))) == (opening == ReviewStart::Crosses);
            let has_both =
                self.transcript.as_3x3().is_some() && !self.transcript.solve.moves.is_empty();
            bindings
                .action(action, ViewerCommand::GoTo(opening))
                .label(label)
                .rank(FooterRank::Common)
                .only_if(has_both && !is_there);
        }
        let train = move || {
            let split = self.selected.and_then(|entry| self.split_of(entry));
            let case = split.and_then(|split| self.transcript.solve.splits[split].case.as_ref());
            let (case, _) = case.ok_or_else(|| ctx.rejection(Phrase::NoCaseHere))?;
            Ok(ViewerCommand::App(AppCommand::Drill(vec![*case])))
        };
        bindings.try_action(Action::Train, train).label(Phrase::HintTrain).rank(FooterRank::Common);
        let race = move || {
            let raced =
                self.transcript.stored_solve().filter(|_| !self.transcript.solve.moves.is_empty());
            raced
                .map(|solve| ViewerCommand::App(AppCommand::Race(solve.id)))
                .ok_or_else(|| ctx.rejection(Phrase::NoMovesRecorded))
        };
        bindings.try_action(Action::Race, race).label(Phrase::HintRace).rank(FooterRank::Common);
        let retry = move || {
            let scramble = scramble(self.transcript.scramble.clone())?;
            Ok(ViewerCommand::App(AppCommand::Retry(Event::speed(puzzle), scramble)))
        };
        bindings.try_action(Action::Retry, retry).label(Phrase::HintRetry).rank(FooterRank::Common);
        let copy =
            move || Ok(ViewerCommand::App(AppCommand::Copy(ctx.text.transcript(&self.transcript))));
        bindings.try_action(Action::Copy, copy);
        bindings
    }

    /// Home and End are the replay's.
    fn bind_rows<'a>(&'a self, bindings: &mut Bindings<'a, ViewerCommand>) {
        const PAGE: isize = 8;
        let rows = self.rows();
        let Some(here) = rows.iter().position(|&entry| Some(entry) == self.selected) else {
            return bindings.reject(&[Action::Up, Action::Down], || Rejection::NoEffect);
        };
        let by = |step: isize| here.saturating_add_signed(step).min(rows.len() - 1);
        for (action, step) in [(Action::Up, -1), (Action::Down, 1)] {
            bindings
                .action(action, ViewerCommand::Select(rows[by(step)]))
                .label(Phrase::HintChoose)
                .rank(FooterRank::Common)
                .only_if(by(step) != here);
        }
        for (action, step) in [(Action::ScrollUp, -PAGE), (Action::ScrollDown, PAGE)] {
            bindings.action(action, ViewerCommand::Select(rows[by(step)]));
        }
        let [above, below] = [-1, 1].map(|step| rows[by(step)]);
        bindings.gesture(move |gesture| {
            let entry = match gesture {
                Gesture::Click(MousePress { target: ClickTarget::Row(row), .. }) => {
                    *rows.get(*row)?
                }
                Gesture::Wheel(Direction::Back, Some(ClickTarget::Row(_))) => above,
                Gesture::Wheel(Direction::Forward, Some(ClickTarget::Row(_))) => below,
                Gesture::Click(_) | Gesture::Wheel(..) | Gesture::Drag(..) | Gesture::Drop(..) => {
                    return None;
                }
            };
            Some(Ok(ViewerCommand::Select(entry)))
        });
    }
}
