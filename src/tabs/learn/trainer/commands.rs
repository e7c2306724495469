//! What the trainer's keys mean now.

use super::{Trainer, TrainerCommand};
use crate::components::attempt::Readiness;
use crate::components::board::BoardCommand;
use crate::components::{display, list, setup};
use crate::context::input::Action;
use crate::context::input::{Argument, Bindings, ClickTarget, FooterRank, Row};
use crate::context::{Context, ParseResult, Rejection};
use crate::cube::Sequence;
use crate::method::drills::Drill;
use crate::settings::Switch;
use crate::tabs::learn::scrambler::ignore_turns;
use crate::tabs::learn::training_sets::{self, Set};
use crate::text::{Phrase, t};
use crate::timing::{PhaseCount, TimeSource};

type TrainerBindings<'a> = Bindings<'a, TrainerCommand>;

impl Trainer {
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> TrainerBindings<'a> {
        if let Some(row) = self.browsing {
            return self.list_bindings(row, ctx);
        }
        let is_ready = !self.dealer.is_waiting();
        let mut bindings = ctx.bindings();
        match self.attempt.source {
            TimeSource::Virtual => {
                self.bind_case(&mut bindings, ctx);
                if is_ready {
                    return self.board.offers_around(bindings, TrainerCommand::Board, ctx);
                }
                ignore_turns(&mut bindings);
            }
            TimeSource::Keys | TimeSource::Typed => {
                let readiness = if is_ready { Readiness::Start } else { Readiness::NoScramble };
                bindings.include(
                    self.attempt.stopwatch_bindings(readiness, self.phases(), ctx),
                    TrainerCommand::Stopwatch,
                );
                if !self.attempt.is_stopwatch_busy() {
                    self.bind_case(&mut bindings, ctx);
                    bindings
                        .with_argument(Action::Phases, |count| match count {
                            "1" => Ok(TrainerCommand::Phases(PhaseCount::ONE)),
                            "2" => Ok(TrainerCommand::Phases(PhaseCount::TWO)),
                            _another => Err(ctx.rejection(Phrase::TrainerBadPhases)),
                        })
                        .about(Phrase::TrainerBadPhases);
                    bindings.include(self.board.watching_bindings(ctx), TrainerCommand::Board);
                    let keys = display::key_mode_bindings(ctx).unlabelled();
                    bindings.include(keys, |command| {
                        TrainerCommand::Board(BoardCommand::View(command))
                    });
                }
            }
        }
        bindings
    }

    fn bind_case<'a>(&'a self, bindings: &mut TrainerBindings<'a>, ctx: &'a Context) {
        let is_ready = !self.dealer.is_waiting();
        bindings
            .action(Action::Primary, TrainerCommand::Skip)
            .label(Phrase::HintSkip)
            .about(Phrase::BindingSkipCase)
            .only_if(is_ready);
        bindings
            .action(Action::Scramble, TrainerCommand::Skip)
            .about(Phrase::BindingSkipCase)
            .only_if(is_ready);
        if let Some(coach) = &self.coach {
            bindings.include(coach.bindings(ctx), TrainerCommand::Coaching);
            if coach.is_lost() {
                bindings.action(Action::Coach, TrainerCommand::Replan).label(Phrase::HintContinue);
            }
        }
        // Asked again, it puts the case back as it was set.
        let has_effect = is_ready && (!self.attempt.was_helped || self.board.history().can_undo());
        for action in [Action::Hint, Action::Solve, Action::Coach] {
            let reveal = bindings.with_argument(action, |_| Ok(TrainerCommand::Reveal));
            reveal.about(Phrase::BindingAnswer).only_if(has_effect);
            if action == Action::Hint {
                reveal.label(Phrase::HintAnswer);
            }
        }
        bindings
            .action(Action::Cases, TrainerCommand::Browse(0))
            .label(Phrase::HintCases)
            .rank(FooterRank::Common);
        let real_cube = Switch::from(self.is_real());
        let other = if self.is_real() { Phrase::HintVirtual } else { Phrase::HintReal };
        let hands = move |argument: &_| {
            ctx.parse_or_cycle(argument, real_cube).map(TrainerCommand::RealCube)
        };
        bindings
            .with_argument(Action::Stopwatch, hands)
            .label(other)
            .about(Phrase::BindingRealCube)
            .rank(FooterRank::Common);
        bindings.with_argument(Action::Algorithm, |argument| self.read_algorithm(argument, ctx));
        bindings.include(
            setup::page_bindings(|| self.scramble().map(ToString::to_string), ctx),
            TrainerCommand::App,
        );
    }

    fn list_bindings<'a>(&'a self, row: Row, ctx: &'a Context) -> TrainerBindings<'a> {
        let drills = &self.drills;
        let mut bindings = ctx.bindings();
        if self.set != Set::Reviewed && drills.len() > 1 {
            let is_ticked = |drill: &Drill| training_sets::is_ticked(*drill, &ctx.records.database);
            let one =
                TrainerCommand::Tick(vec![drills[row]], Switch::from(!is_ticked(&drills[row])));
            bindings.action(Action::Tick, one).label(Phrase::HintTick);
            let (all, label) = if drills.iter().any(is_ticked) {
                (Switch::Off, Phrase::HintTickNone)
            } else {
                (Switch::On, Phrase::HintTickAll)
            };
            bindings
                .action(Action::TickAll, TrainerCommand::Tick(drills.clone(), all))
                .label(label)
                .rank(FooterRank::Common);
        }
        bindings.click_on(ClickTarget::Row(row), TrainerCommand::Train(drills[row]));
        bindings.include(
            list::bindings(row, drills.len(), FooterRank::Main, ctx),
            TrainerCommand::Browse,
        );
        bindings.action(Action::Open, TrainerCommand::Train(drills[row])).label(Phrase::HintOpen);
        bindings
            .with_argument(Action::Algorithm, |argument| self.read_algorithm(argument, ctx))
            .label(Phrase::HintOwnAlgorithm);
        bindings.action(Action::Cancel, TrainerCommand::CloseList).label(Phrase::HintBack);
        bindings.action(Action::Cases, TrainerCommand::CloseList);
        bindings
    }

    fn read_algorithm(&self, written: &Argument, ctx: &Context) -> ParseResult<TrainerCommand> {
        let case = self.case().ok_or_else(|| ctx.rejection(Phrase::OnlyInTrainer))?;
        if written.is_empty() {
            return Ok(TrainerCommand::Algorithm(case, None));
        }
        let given = Sequence::parse(written, case.set.size)
            .map_err(|error| ctx.notation_rejection(&error, case.set.size.into()))?;
        match case.check_algorithm(&given) {
            Some(checked) => Ok(TrainerCommand::Algorithm(case, Some(checked))),
            None => {
                Err(Rejection::Reason(t!(ctx.text, AlgorithmRejected, case = case.to_string())))
            }
        }
    }
}
