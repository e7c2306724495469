//! What the Cube tab's keys mean now. The aid on screen comes first, then the attempt.

use super::adviser::{LONGEST_WAY_BACK, can_advise};
use super::commands::CubeCommand;
use super::{Aid, CubeTab};
use crate::components::attempt::Attempt;
use crate::components::board::{BoardCommand, Tempo};
use crate::components::setup::{self, Setup};
use crate::components::{coach, sessions};
use crate::context::input::{Offers, Reach};
use crate::context::{AppCommand, Opening, Outcome, Refusal, Shell};
use crate::puzzle::Puzzle;
use crate::settings::{Action, Key, KeyMode, Switch};
use crate::solver::{Quality, best_for};
use crate::text::{Phrase, grouped, t};

type CubeOffers<'a> = Offers<'a, CubeCommand>;

impl CubeTab {
    pub(super) fn own_offers<'a>(&'a self, shell: &'a Shell) -> CubeOffers<'a> {
        let mut offers = shell.offers();
        self.offer_aid_on_screen(&mut offers, shell);
        self.offer_attempt(&mut offers, shell);
        self.offer_more_aid(&mut offers, shell);
        self.offer_other_rounds(&mut offers);
        offers.include(setup::offers(self.attempt.event, shell), CubeCommand::Setup);
        let session = shell.session_for(self.attempt.discipline()).id;
        offers.include(
            sessions::choosing_offers(Some(session), shell).without_keys(),
            CubeCommand::Session,
        );
        offers.include(
            setup::page_offer(|| self.attempt.scramble_moves().map(ToString::to_string), shell),
            CubeCommand::App,
        );
        offers
    }

    fn offer_aid_on_screen<'a>(&'a self, offers: &mut CubeOffers<'a>, shell: &'a Shell) {
        match &self.aid {
            Aid::None => return,
            Aid::Hint(_) => {}
            Aid::Solution => {
                let guide = self.adviser.guide.as_ref();
                let play = |count| {
                    let moves = guide.map(|guide| guide.next(count)).unwrap_or_default();
                    CubeCommand::Board(BoardCommand::Play(moves, Tempo::Keys))
                };
                offers
                    .action(Action::Redo, play(1))
                    .label(Phrase::HintPlayMove)
                    .about(Phrase::HerePlayMove)
                    .only_if(guide.is_some());
                offers
                    .action(Action::Scramble, play(usize::MAX))
                    .label(Phrase::HintPlay)
                    .about(Phrase::HerePlaySolution)
                    .only_if(guide.is_some());
                offers
                    .action(Action::End, play(usize::MAX))
                    .about(Phrase::HerePlaySolution)
                    .only_if(guide.is_some());
                if self.prover.running.is_some() {
                    offers
                        .action(Action::Cancel, CubeCommand::StopProof)
                        .label(Phrase::HintStopProof);
                } else if self.board.puzzle() == Puzzle::THREE
                    && guide.is_some_and(|guide| !guide.is_shortest())
                {
                    offers.key(Key::Enter, CubeCommand::Prove).label(Phrase::HintProve);
                }
            }
            Aid::Coach(coach) => {
                // Once the cube is solved, Space is for the next scramble again.
                if !self.board.state().is_solved() {
                    offers.include(coach.offers(shell), CubeCommand::Coaching);
                }
            }
        }
        offers.action(Action::Cancel, CubeCommand::CloseAid).label(Phrase::HintClose);
    }

    fn offer_attempt<'a>(&'a self, offers: &mut CubeOffers<'a>, shell: &'a Shell) {
        let attempt = &self.attempt;
        let has_speed_keys = shell.settings.keys == KeyMode::Speed;
        // As in csTimer: once there is a scramble, Space no longer replaces it.
        if has_speed_keys && attempt.can_give_up() {
            offers
                .action(Action::Scramble, CubeCommand::Board(BoardCommand::ResetDepths))
                .reach(Reach::Keys)
                .about(Phrase::HereResetDepths);
        }
        if attempt.is_running() {
            let refusal = || {
                let give_up = shell.keymap.label(Action::Cancel);
                Refusal::Because(t!(shell.text, AttemptRunning, give_up = give_up))
            };
            offers.checked(Action::Scramble, move || Err(refusal()));
            offers.refusing(&[Action::Blindfold], refusal);
        } else {
            offers
                .action(Action::Scramble, CubeCommand::Setup(Setup::NextScramble))
                .label(if self.is_celebrating() { Phrase::HintAgain } else { Phrase::HintScramble })
                .only_if(!self.awaits_scramble);
        }
        if self.solved_at.is_some() {
            offers.action(Action::Cancel, CubeCommand::Dismiss);
        }
        if let Some(id) = attempt
            .stored
            .filter(|_| self.is_celebrating() && attempt.event.puzzle() == Puzzle::THREE)
        {
            offers
                .key(Key::Enter, CubeCommand::App(AppCommand::Review(id, Opening::Start)))
                .label(Phrase::HintReviewSolve);
        }
        // With speed keys q is a turn, and may be one that overruns.
        if self.is_celebrating() && !has_speed_keys {
            offers.action(Action::Leave, CubeCommand::App(AppCommand::Leave));
        }
        let give_up =
            offers.action(Action::Cancel, CubeCommand::GiveUp).only_if(attempt.can_give_up());
        if attempt.is_running() || has_speed_keys {
            give_up.label(Phrase::HintGiveUp);
        }

        let kept = self.resumable(shell);
        let resume = offers.checked(Action::Resume, move || {
            let kept = kept.filter(|kept| Attempt::resume(kept, shell.now).is_some());
            kept.cloned()
                .map(CubeCommand::Resume)
                .ok_or_else(|| shell.refusal(Phrase::NothingToResume))
        });
        // Enter on an empty line is no mistake to remark on.
        if kept.is_none() {
            resume.reach(Reach::Name);
        }
    }

    fn offer_more_aid<'a>(&'a self, offers: &mut CubeOffers<'a>, shell: &'a Shell) {
        let state = self.board.state();
        let of_solver = move |command| -> Outcome<CubeCommand> {
            if !can_advise(self.board.history()) {
                return Err(Refusal::Because(t!(
                    shell.text,
                    WayBackTooLong,
                    limit = grouped(LONGEST_WAY_BACK)
                )));
            }
            Ok(command)
        };
        let unless_solved = move |command| {
            of_solver(if state.is_solved() { CubeCommand::SaySolved } else { command })
        };
        // The solver's hint would send the coach away, and lead another way.
        let hint = offers.checked(Action::Hint, move || match self.coach() {
            Some(_) if !state.is_solved() => Err(Refusal::Because(t!(
                shell.text,
                CoachIsHinting,
                key = shell.keymap.label(Action::Redo)
            ))),
            Some(_) | None => unless_solved(CubeCommand::ShowHint),
        });
        if matches!(self.aid, Aid::None) && !state.is_solved() {
            hint.label(Phrase::HintHint);
        }
        offers.checked(Action::Solve, move || unless_solved(CubeCommand::ShowSolution));
        offers.checked(Action::Prove, move || match state.puzzle() {
            Puzzle::THREE => unless_solved(CubeCommand::Prove),
            puzzle if best_for(puzzle) == Quality::Shortest => {
                unless_solved(CubeCommand::ShowSolution)
            }
            _unproven => Err(shell.refusal(Phrase::ProofIs3x3)),
        });
        offers.checked(Action::Distance, move || match self.adviser.distance {
            Switch::On => Ok(CubeCommand::Distance(Switch::Off)),
            Switch::Off => of_solver(CubeCommand::Distance(Switch::On)),
        });
        if self.attempt.event.is_blindfolded && self.attempt.is_running() {
            offers.refusing(&[Action::Coach], || shell.refusal(Phrase::CoachNeedsSight));
        }
        offers.include(
            coach::call_offer(self.coach(), self.course, state, shell),
            CubeCommand::Coach,
        );
    }

    /// Past either end of the board's history, undo and redo go on to the next round.
    fn offer_other_rounds(&self, offers: &mut CubeOffers) {
        let history = self.board.history();
        if !history.can_undo() && !self.timeline.earlier.is_empty() {
            offers.action(Action::Undo, CubeCommand::EarlierRound).label(Phrase::HintUndo);
        }
        if !history.can_redo() && !self.timeline.later.is_empty() {
            offers.action(Action::Redo, CubeCommand::LaterRound).label(Phrase::HintRedo);
        }
    }
}
