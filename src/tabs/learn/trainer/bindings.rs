//! What the trainer's keys mean now.

use super::{Trainer, TrainerCommand};
use crate::components::attempt::Readiness;
use crate::components::board::BoardCommand;
use crate::components::{display, list, setup};
use crate::context::input::Action;
use crate::context::input::{Argument, Offers, Rank, Row, Target};
use crate::context::{Outcome, Refusal, Shell};
use crate::cube::Sequence;
use crate::method::drills::Drill;
use crate::settings::Switch;
use crate::tabs::learn::dealer::ignore_turns;
use crate::tabs::learn::sets::{self, Set};
use crate::text::{Phrase, t};
use crate::timing::{PhaseCount, Source};

type TrainerOffers<'a> = Offers<'a, TrainerCommand>;

impl Trainer {
    pub fn offers<'a>(&'a self, shell: &'a Shell) -> TrainerOffers<'a> {
        if let Some(row) = self.browsing {
            return self.list_offers(row, shell);
        }
        let is_ready = !self.dealer.is_waiting();
        let mut offers = shell.offers();
        match self.attempt.source {
            Source::Virtual => {
                self.offer_case(&mut offers, shell);
                if is_ready {
                    return self.board.offers_around(offers, TrainerCommand::Board, shell);
                }
                ignore_turns(&mut offers);
            }
            Source::Keys | Source::Typed => {
                let readiness = if is_ready { Readiness::Start } else { Readiness::NoScramble };
                offers.include(
                    self.attempt.stopwatch_offers(readiness, self.phases(), shell),
                    TrainerCommand::Stopwatch,
                );
                if !self.attempt.is_stopwatch_busy() {
                    self.offer_case(&mut offers, shell);
                    offers
                        .reading(Action::Phases, |count| match count {
                            "1" => Ok(TrainerCommand::Phases(PhaseCount::ONE)),
                            "2" => Ok(TrainerCommand::Phases(PhaseCount::TWO)),
                            _another => Err(shell.refusal(Phrase::HereTrainerPhases)),
                        })
                        .about(Phrase::HereTrainerPhases);
                    offers.include(self.board.watching_offers(shell), TrainerCommand::Board);
                    let keys = display::key_mode_offers(shell).unlabelled();
                    offers.include(keys, |command| {
                        TrainerCommand::Board(BoardCommand::View(command))
                    });
                }
            }
        }
        offers
    }

    fn offer_case<'a>(&'a self, offers: &mut TrainerOffers<'a>, shell: &'a Shell) {
        let is_ready = !self.dealer.is_waiting();
        offers
            .action(Action::Primary, TrainerCommand::Skip)
            .label(Phrase::HintSkip)
            .about(Phrase::HereSkipCase)
            .only_if(is_ready);
        offers
            .action(Action::Scramble, TrainerCommand::Skip)
            .about(Phrase::HereSkipCase)
            .only_if(is_ready);
        if let Some(coach) = &self.coach {
            offers.include(coach.offers(shell), TrainerCommand::Coaching);
            if coach.is_lost() {
                offers.action(Action::Coach, TrainerCommand::Replan).label(Phrase::HintGoOn);
            }
        }
        // Asked again, it puts the case back as it was set.
        let has_effect = is_ready && (!self.attempt.was_helped || self.board.history().can_undo());
        for action in [Action::Hint, Action::Solve, Action::Coach] {
            let reveal = offers.reading(action, |_| Ok(TrainerCommand::Reveal));
            reveal.about(Phrase::HereAnswer).only_if(has_effect);
            if action == Action::Hint {
                reveal.label(Phrase::HintAnswer);
            }
        }
        offers
            .action(Action::Cases, TrainerCommand::Browse(0))
            .label(Phrase::HintCases)
            .rank(Rank::Common);
        let real_cube = Switch::from(self.is_real());
        let other = if self.is_real() { Phrase::HintVirtual } else { Phrase::HintReal };
        let hands =
            move |argument: &_| shell.choose(argument, real_cube).map(TrainerCommand::RealCube);
        offers
            .reading(Action::Stopwatch, hands)
            .label(other)
            .about(Phrase::HereRealCube)
            .rank(Rank::Common);
        offers.reading(Action::Algorithm, |argument| self.read_algorithm(argument, shell));
        offers.include(
            setup::page_offer(|| self.scramble().map(ToString::to_string), shell),
            TrainerCommand::App,
        );
    }

    fn list_offers<'a>(&'a self, row: Row, shell: &'a Shell) -> TrainerOffers<'a> {
        let drills = &self.drills;
        let mut offers = shell.offers();
        if self.set != Set::Reviewed && drills.len() > 1 {
            let is_ticked = |drill: &Drill| sets::is_ticked(*drill, &shell.records.book);
            let one =
                TrainerCommand::Tick(vec![drills[row]], Switch::from(!is_ticked(&drills[row])));
            offers.action(Action::Tick, one).label(Phrase::HintTick);
            let (all, label) = if drills.iter().any(is_ticked) {
                (Switch::Off, Phrase::HintTickNone)
            } else {
                (Switch::On, Phrase::HintTickAll)
            };
            offers
                .action(Action::TickAll, TrainerCommand::Tick(drills.clone(), all))
                .label(label)
                .rank(Rank::Common);
        }
        offers.click_on(Target::Row(row), TrainerCommand::Train(drills[row]));
        offers.include(list::offers(row, drills.len(), Rank::Main, shell), TrainerCommand::Browse);
        offers.action(Action::Open, TrainerCommand::Train(drills[row])).label(Phrase::HintOpen);
        offers
            .reading(Action::Algorithm, |argument| self.read_algorithm(argument, shell))
            .label(Phrase::HintOwn);
        offers.action(Action::Cancel, TrainerCommand::CloseList).label(Phrase::HintBack);
        offers.action(Action::Cases, TrainerCommand::CloseList);
        offers
    }

    fn read_algorithm(&self, written: &Argument, shell: &Shell) -> Outcome<TrainerCommand> {
        let case = self.case().ok_or_else(|| shell.refusal(Phrase::OnlyInTrainer))?;
        if written.is_empty() {
            return Ok(TrainerCommand::Algorithm(case, None));
        }
        let given = Sequence::parse(written, case.set.size)
            .map_err(|error| shell.bad_notation(&error, case.set.size.into()))?;
        match case.checked(&given) {
            Some(checked) => Ok(TrainerCommand::Algorithm(case, Some(checked))),
            None => {
                Err(Refusal::Because(t!(shell.text, AlgorithmRefused, case = case.to_string())))
            }
        }
    }
}
