//! What a review's keys mean now.

use super::{Entry, Viewer, ViewerCommand};
use crate::components::setup;
use crate::context::input::Action;
use crate::context::input::{Gesture, Hold, Offers, Rank, Target};
use crate::context::{AppCommand, Opening, Refusal, Shell};
use crate::event::Event;
use crate::hanoi::Direction;
use crate::puzzle::Moves;
use crate::text::Phrase;

impl Viewer {
    pub fn offers<'a>(&'a self, shell: &'a Shell) -> Offers<'a, ViewerCommand> {
        let mut offers = shell.offers();
        self.offer_rows(&mut offers);
        offers.include(self.replay.offers(shell), ViewerCommand::Replay);

        let better = self
            .selected
            .filter(|entry| !matches!(entry, Entry::Cross(_)))
            .and_then(|entry| self.better(entry));
        offers
            .action(Action::Best, ViewerCommand::PlayBetter)
            .label(Phrase::HintBetter)
            .about(Phrase::HerePlayBetter)
            .only_if(better.is_some());
        let puzzle = self.transcript.solve.start.puzzle();
        let scramble = move |moves: Option<Moves>| {
            setup::checked_scramble(
                moves.ok_or_else(|| shell.refusal(Phrase::CannotRetry))?,
                puzzle,
                shell,
            )
        };
        let practise = move || {
            Ok(ViewerCommand::App(AppCommand::Practise(puzzle, scramble(self.way_here())?)))
        };
        offers.checked(Action::Practise, practise).label(Phrase::HintPractise);

        for (action, opening, label) in [
            (Action::Crosses, Opening::Crosses, Phrase::HintCrosses),
            (Action::Review, Opening::Start, Phrase::HintReviewSolve),
        ] {
            let is_there =
                matches!(self.selected, Some(Entry::Cross(_))) == (opening == Opening::Crosses);
            let has_both =
                self.transcript.three().is_some() && !self.transcript.solve.moves.is_empty();
            offers
                .action(action, ViewerCommand::GoTo(opening))
                .label(label)
                .rank(Rank::Common)
                .only_if(has_both && !is_there);
        }
        let train = move || {
            let split = self.selected.and_then(|entry| self.split_of(entry));
            let case = split.and_then(|split| self.transcript.solve.splits[split].case.as_ref());
            let (case, _) = case.ok_or_else(|| shell.refusal(Phrase::NoCaseHere))?;
            Ok(ViewerCommand::App(AppCommand::Drill(vec![*case])))
        };
        offers.checked(Action::Train, train).label(Phrase::HintTrain).rank(Rank::Common);
        let race = move || {
            let raced = self.transcript.timed().filter(|_| !self.transcript.solve.moves.is_empty());
            raced
                .map(|solve| ViewerCommand::App(AppCommand::Race(solve.id)))
                .ok_or_else(|| shell.refusal(Phrase::NoMovesKept))
        };
        offers.checked(Action::Race, race).label(Phrase::HintRace).rank(Rank::Common);
        let retry = move || {
            let scramble = scramble(self.transcript.scramble.clone())?;
            Ok(ViewerCommand::App(AppCommand::Retry(Event::speed(puzzle), scramble)))
        };
        offers.checked(Action::Retry, retry).label(Phrase::HintRetry).rank(Rank::Common);
        let copy = move || {
            Ok(ViewerCommand::App(AppCommand::Copy(shell.text.transcript(&self.transcript))))
        };
        offers.checked(Action::Copy, copy);
        offers
    }

    /// Home and End are the replay's.
    fn offer_rows<'a>(&'a self, offers: &mut Offers<'a, ViewerCommand>) {
        const PAGE: isize = 8;
        let rows = self.rows();
        let Some(here) = rows.iter().position(|&entry| Some(entry) == self.selected) else {
            return offers.refusing(&[Action::Up, Action::Down], || Refusal::Idle);
        };
        let by = |step: isize| here.saturating_add_signed(step).min(rows.len() - 1);
        for (action, step) in [(Action::Up, -1), (Action::Down, 1)] {
            offers
                .action(action, ViewerCommand::Select(rows[by(step)]))
                .label(Phrase::HintChoose)
                .rank(Rank::Common)
                .only_if(by(step) != here);
        }
        for (action, step) in [(Action::ScrollUp, -PAGE), (Action::ScrollDown, PAGE)] {
            offers.action(action, ViewerCommand::Select(rows[by(step)]));
        }
        let [above, below] = [-1, 1].map(|step| rows[by(step)]);
        offers.gesture(move |gesture| {
            let entry = match gesture {
                Gesture::Click(Hold { target: Target::Row(row), .. }) => *rows.get(*row)?,
                Gesture::Wheel(Direction::Back, Some(Target::Row(_))) => above,
                Gesture::Wheel(Direction::Forward, Some(Target::Row(_))) => below,
                Gesture::Click(_) | Gesture::Wheel(..) | Gesture::Drag(..) | Gesture::Drop(..) => {
                    return None;
                }
            };
            Some(Ok(ViewerCommand::Select(entry)))
        });
    }
}
