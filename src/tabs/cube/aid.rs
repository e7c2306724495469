//! Help with the puzzle on the board: hints, solutions, proofs and the coach.

use super::CubeTab;
use super::adviser::{LONGEST_WAY_BACK, Need, can_advise};
use crate::components::attempt::Stage;
use crate::components::board::{BoardCommand, Tempo};
use crate::components::coach::{self, Call, Coach, CoachCommand};
use crate::components::move_guide::Guide;
use crate::context::input::{Action, Offers};
use crate::context::{Asker, Failed, Outcome, Refusal, Shell, Tone};
use crate::puzzle::{Moves, Puzzle, State};
use crate::settings::{Key, Switch};
use crate::solver::{Quality, best_for, has_solver};
use crate::text::{Phrase, grouped, t};

#[derive(Debug)]
pub enum Aid {
    None,
    /// The next move, until the cube is no longer this one.
    Hint(State),
    Solution,
    Coach(Box<Coach>),
}

#[derive(Clone, Debug)]
pub enum AidCommand {
    ShowHint,
    ShowSolution,
    /// Plays moves of the solution.
    Play(Moves),
    Prove,
    StopProof,
    /// The answer to a request for a hint, a solution or a proof while the puzzle is solved.
    SaySolved,
    Distance(Switch),
    Coach(Call),
    Coaching(CoachCommand),
    Close,
}

impl CubeTab {
    /// The keys of the aid that is on screen.
    pub(super) fn open_aid_offers<'a>(&'a self, shell: &'a Shell) -> Offers<'a, AidCommand> {
        let mut offers = shell.offers();
        match &self.aid {
            Aid::None => return offers,
            Aid::Hint(_) => {}
            Aid::Solution => {
                let guide = self.adviser.guide.as_ref();
                let play = |count| {
                    let moves = guide.map(|guide| guide.next(count)).unwrap_or_default();
                    AidCommand::Play(moves)
                };
                offers
                    .action(Action::Redo, play(1))
                    .label(Phrase::HintPlayMove)
                    .about(Phrase::HerePlayMove)
                    .only_if(guide.is_some());
                offers
                    .action(Action::Primary, play(usize::MAX))
                    .label(Phrase::HintPlay)
                    .about(Phrase::HerePlaySolution)
                    .only_if(guide.is_some());
                offers
                    .action(Action::End, play(usize::MAX))
                    .about(Phrase::HerePlaySolution)
                    .only_if(guide.is_some());
                if self.prover.running.is_some() {
                    offers
                        .action(Action::Cancel, AidCommand::StopProof)
                        .label(Phrase::HintStopProof);
                } else if self.board.puzzle() == Puzzle::THREE
                    && guide.is_some_and(|guide| !guide.is_shortest())
                {
                    offers.key(Key::Enter, AidCommand::Prove).label(Phrase::HintProve);
                }
            }
            Aid::Coach(coach) => {
                // Once the cube is solved, Space is for the next scramble again.
                if !self.board.state().is_solved() {
                    offers.include(coach.offers(shell), AidCommand::Coaching);
                }
            }
        }
        offers.action(Action::Cancel, AidCommand::Close).label(Phrase::HintClose);
        offers
    }

    /// The ways to ask for help.
    pub(super) fn aid_offers<'a>(&'a self, shell: &'a Shell) -> Offers<'a, AidCommand> {
        let mut offers = shell.offers();
        let state = self.board.state();
        let of_solver = move |command| -> Outcome<AidCommand> {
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
            of_solver(if state.is_solved() { AidCommand::SaySolved } else { command })
        };
        // The solver's hint would send the coach away, and lead another way.
        let hint = offers.checked(Action::Hint, move || match self.coach() {
            Some(_) if !state.is_solved() => Err(Refusal::Because(t!(
                shell.text,
                CoachIsHinting,
                key = shell.keymap.label(Action::Redo)
            ))),
            Some(_) | None => unless_solved(AidCommand::ShowHint),
        });
        if matches!(self.aid, Aid::None) && !state.is_solved() {
            hint.label(Phrase::HintHint);
        }
        offers.checked(Action::Solve, move || unless_solved(AidCommand::ShowSolution));
        offers.checked(Action::Prove, move || match state.puzzle() {
            Puzzle::THREE => unless_solved(AidCommand::Prove),
            puzzle if best_for(puzzle) == Quality::Shortest => {
                unless_solved(AidCommand::ShowSolution)
            }
            _unproven => Err(shell.refusal(Phrase::ProofIs3x3)),
        });
        offers.checked(Action::Distance, move || match self.adviser.distance {
            Switch::On => Ok(AidCommand::Distance(Switch::Off)),
            Switch::Off => of_solver(AidCommand::Distance(Switch::On)),
        });
        if self.attempt.event.is_blindfolded && self.attempt.is_running() {
            offers.refusing(&[Action::Coach], || shell.refusal(Phrase::CoachNeedsSight));
        }
        offers
            .include(coach::call_offer(self.coach(), self.course, state, shell), AidCommand::Coach);
        offers
    }

    pub(super) fn run_aid(&mut self, command: AidCommand, shell: &mut Shell) {
        match command {
            AidCommand::Play(moves) => {
                self.run_on_board(BoardCommand::Play(moves, Tempo::Keys), shell)
            }
            AidCommand::ShowHint => {
                self.adviser.try_again();
                self.aid = Aid::Hint(self.board.state().clone());
            }
            AidCommand::ShowSolution => {
                self.adviser.try_again();
                self.aid = Aid::Solution;
            }
            AidCommand::Prove => {
                self.run_aid(AidCommand::ShowSolution, shell);
                let guide = self.adviser.guide.as_ref();
                let known = guide.map(|guide| guide.rest().of_cube());
                if let Some(cube) = self.board.state().cube()
                    && !guide.is_some_and(Guide::is_shortest)
                    && self.prover.running.is_none()
                {
                    self.prover.start(cube, known, shell.cache.clone(), &mut shell.jobs);
                }
            }
            AidCommand::StopProof => self.stop_proof(shell),
            AidCommand::SaySolved => shell.say(Tone::Good, t!(shell.text, SolvedQuietly)),
            AidCommand::Distance(switch) => {
                self.adviser.try_again();
                self.adviser.distance = switch;
            }
            AidCommand::Coach(Call::Teach(course)) => {
                self.course = course;
                self.aid = Aid::Coach(Box::new(Coach::new(course, Asker::CubeCoach)));
            }
            AidCommand::Coaching(command) => {
                if let Aid::Coach(coach) = &mut self.aid
                    && let Some(command) = coach.run(command)
                {
                    self.run_on_board(command, shell);
                }
            }
            AidCommand::Coach(Call::SendAway) | AidCommand::Close => self.aid = Aid::None,
        }
    }

    /// Collects the workers' answers, and keeps the aid in step with the board.
    pub(super) fn update_aid(&mut self, shell: &mut Shell) {
        if matches!(&self.aid, Aid::Hint(hinted) if hinted != self.board.state())
            || !can_advise(self.board.history())
        {
            self.aid = Aid::None;
        }
        if self.consult_solver(shell).is_err() && self.need() != Need::Nothing {
            self.aid = Aid::None;
            self.adviser.distance = Switch::Off;
            shell.say_job_failed();
        }
        if self.consult_prover(shell).is_err() {
            shell.say_job_failed();
        }
        if let Aid::Coach(coach) = &mut self.aid
            && coach.follow(self.board.history(), shell).is_err()
        {
            self.aid = Aid::None;
            shell.say_job_failed();
        }
        let has_help = self.need() != Need::Nothing || self.coach().is_some();
        if has_help && !self.attempt.was_helped {
            self.mark_helped();
        }
    }

    fn need(&self) -> Need {
        match self.aid {
            _ if !can_advise(self.board.history()) => Need::Nothing,
            Aid::Solution => Need::Steady,
            Aid::Hint(_) => Need::Shortest,
            Aid::None | Aid::Coach(_) if self.adviser.distance.is_on() => Need::Shortest,
            Aid::None | Aid::Coach(_) => Need::Nothing,
        }
    }

    fn consult_prover(&mut self, shell: &mut Shell) -> Result<(), Failed> {
        let state = self.board.state();
        let is_wanted =
            |(cube, _): &(_, _)| matches!(self.aid, Aid::Solution) && state.cube() == Some(cube);
        if !self.prover.running.as_ref().is_some_and(is_wanted) {
            self.stop_proof(shell);
        } else if let Some(standing) = self.prover.receive(&mut shell.jobs)? {
            let moves = standing.best.len();
            self.adviser.guide =
                Some(Guide::new(state.clone(), standing.best.clone().into(), standing.is_proven()));
            if standing.is_proven() {
                shell.say(Tone::Good, t!(shell.text, ProofDone, moves = moves));
            }
        }
        Ok(())
    }

    fn stop_proof(&mut self, shell: &mut Shell) {
        if let Some(standing) = self.prover.stop(&mut shell.jobs) {
            shell.say(Tone::Plain, t!(shell.text, ProofStopped, bound = standing.lower_bound));
        }
    }

    fn consult_solver(&mut self, shell: &mut Shell) -> Result<(), Failed> {
        let history = self.board.history();
        let has_solver = has_solver(history.puzzle());
        if let Some((state, advice)) = self.adviser.receive(history.state(), &mut shell.jobs)?
            && state == history.start
            && has_solver
        {
            self.attempt.solver_length = Some(advice.moves.len());
        }
        if self.attempt.stage() != Stage::Solved || !history.state().is_solved() {
            self.adviser.follow(history, self.need(), &mut shell.jobs);
        } else if self.attempt.solver_length.is_none() && has_solver {
            // For the congratulations, which compare the solve with the solver's.
            self.adviser.ask(
                &history.start,
                self.attempt.scramble_moves().cloned(),
                &mut shell.jobs,
            );
        }
        Ok(())
    }
}
