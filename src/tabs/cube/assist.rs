//! Help with the puzzle on the board: hints, solutions, proofs and the coach.

use super::CubeTab;
use super::solution_tracker::{LONGEST_WAY_BACK, Need, can_advise};
use crate::components::attempt::AttemptStage;
use crate::components::board::{BoardCommand, Tempo};
use crate::components::coach::{self, Call, Coach, CoachCommand};
use crate::components::move_guide::MoveGuide;
use crate::context::input::{Action, Bindings};
use crate::context::{Context, JobError, ParseResult, Rejection, Tone, WorkerId};
use crate::puzzle::{Moves, Puzzle, PuzzleState};
use crate::settings::{Key, Switch};
use crate::solver::{SolutionQuality, guaranteed_quality, has_solver};
use crate::text::{Phrase, group_digits, t};

#[derive(Debug)]
pub enum Aid {
    None,
    /// Shows the next move for as long as the puzzle is in this state.
    Hint(PuzzleState),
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
    /// Tells a user who asks for a hint, a solution or a proof that the puzzle is already solved.
    SaySolved,
    /// Shows or hides the number of moves to solved.
    Distance(Switch),
    Coach(Call),
    Coaching(CoachCommand),
    Close,
}

impl CubeTab {
    /// The bindings of the hint, solution or coach that is on screen.
    pub(super) fn open_aid_bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, AidCommand> {
        let mut bindings = ctx.bindings();
        match &self.aid {
            Aid::None => return bindings,
            Aid::Hint(_) => {}
            Aid::Solution => {
                const ALL: usize = usize::MAX;
                let guide = self.adviser.guide.as_ref();
                for (action, count, label, about) in [
                    (Action::Redo, 1, Some(Phrase::HintPlayMove), Phrase::BindingPlayMove),
                    (Action::Primary, ALL, Some(Phrase::HintPlay), Phrase::BindingPlaySolution),
                    (Action::End, ALL, None, Phrase::BindingPlaySolution),
                ] {
                    let moves = guide.map(|guide| guide.next(count)).unwrap_or_default();
                    let play = bindings.action(action, AidCommand::Play(moves));
                    play.about(about).only_if(guide.is_some()).label = label;
                }
                if self.prover.running.is_some() {
                    let stop = bindings.action(Action::Cancel, AidCommand::StopProof);
                    stop.label(Phrase::HintStopProof);
                } else if self.board.puzzle() == Puzzle::THREE
                    && guide.is_some_and(|guide| !guide.is_shortest())
                {
                    bindings.key(Key::Enter, AidCommand::Prove).label(Phrase::HintProve);
                }
            }
            // Once the cube is solved, Space asks for the next scramble again.
            Aid::Coach(_) if self.board.state().is_solved() => {}
            Aid::Coach(coach) => bindings.include(coach.bindings(ctx), AidCommand::Coaching),
        }
        bindings.action(Action::Cancel, AidCommand::Close).label(Phrase::HintClose);
        bindings
    }

    /// The bindings that ask for help.
    pub(super) fn aid_bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, AidCommand> {
        let mut bindings = ctx.bindings();
        let state = self.board.state();
        let if_solvable = move |command| -> ParseResult<AidCommand> {
            if !can_advise(self.board.history()) {
                let limit = group_digits(LONGEST_WAY_BACK);
                return Err(Rejection::Reason(t!(ctx.text, RetraceTooLong, limit = limit)));
            }
            Ok(command)
        };
        let unless_solved = move |command| {
            if_solvable(if state.is_solved() { AidCommand::SaySolved } else { command })
        };
        // The solver's hint would close the coach, and follow a different solution.
        let hint = bindings.try_action(Action::Hint, move || match self.coach() {
            Some(_) if !state.is_solved() => {
                let key = ctx.keymap.label(Action::Redo);
                Err(Rejection::Reason(t!(ctx.text, CoachIsHinting, key = key)))
            }
            Some(_) | None => unless_solved(AidCommand::ShowHint),
        });
        if matches!(self.aid, Aid::None) && !state.is_solved() {
            hint.label(Phrase::HintHint);
        }
        bindings.try_action(Action::Solve, move || unless_solved(AidCommand::ShowSolution));
        bindings.try_action(Action::Prove, move || match state.puzzle() {
            Puzzle::THREE => unless_solved(AidCommand::Prove),
            puzzle if guaranteed_quality(puzzle) == SolutionQuality::Shortest => {
                unless_solved(AidCommand::ShowSolution)
            }
            _unproven => Err(ctx.rejection(Phrase::ProofIs3x3)),
        });
        bindings.try_action(Action::Distance, move || match self.adviser.distance {
            Switch::On => Ok(AidCommand::Distance(Switch::Off)),
            Switch::Off => if_solvable(AidCommand::Distance(Switch::On)),
        });
        if self.attempt.event.is_blindfolded && self.attempt.is_running() {
            bindings.reject(&[Action::Coach], || ctx.rejection(Phrase::CoachNotBlindfolded));
        }
        let toggle_coach = coach::call_bindings(self.coach(), self.course, state, ctx);
        bindings.include(toggle_coach, AidCommand::Coach);
        bindings
    }

    pub(super) fn run_aid(&mut self, command: AidCommand, ctx: &mut Context) {
        match command {
            AidCommand::Play(moves) => {
                self.run_on_board(BoardCommand::Play(moves, Tempo::Keys), ctx)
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
                self.run_aid(AidCommand::ShowSolution, ctx);
                let guide = self.adviser.guide.as_ref();
                let known = guide.map(|guide| guide.rest().to_sequence());
                if let Some(cube) = self.board.state().as_cube()
                    && !guide.is_some_and(MoveGuide::is_shortest)
                    && self.prover.running.is_none()
                {
                    self.prover.start(cube, known, ctx.cache.clone(), &mut ctx.jobs);
                }
            }
            AidCommand::StopProof => self.stop_proof(ctx),
            AidCommand::SaySolved => ctx.notify(Tone::Good, t!(ctx.text, CubeIsSolved)),
            AidCommand::Distance(switch) => {
                self.adviser.try_again();
                self.adviser.distance = switch;
            }
            AidCommand::Coach(Call::Teach(course)) => {
                self.course = course;
                self.aid = Aid::Coach(Box::new(Coach::new(course, WorkerId::CubeCoach)));
            }
            AidCommand::Coaching(command) => {
                if let Aid::Coach(coach) = &mut self.aid
                    && let Some(command) = coach.run(command)
                {
                    self.run_on_board(command, ctx);
                }
            }
            AidCommand::Coach(Call::SendAway) | AidCommand::Close => self.aid = Aid::None,
        }
    }

    /// Polls the background jobs, and keeps the hint, solution or coach in step with the board.
    pub(super) fn update_aid(&mut self, ctx: &mut Context) {
        if matches!(&self.aid, Aid::Hint(hinted) if hinted != self.board.state())
            || !can_advise(self.board.history())
        {
            self.aid = Aid::None;
        }
        if self.consult_solver(ctx).is_err() && self.need() != Need::Nothing {
            self.aid = Aid::None;
            self.adviser.distance = Switch::Off;
            ctx.notify_job_failed();
        }
        if self.consult_prover(ctx).is_err() {
            ctx.notify_job_failed();
        }
        if let Aid::Coach(coach) = &mut self.aid
            && coach.follow(self.board.history(), ctx).is_err()
        {
            self.aid = Aid::None;
            ctx.notify_job_failed();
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

    fn consult_prover(&mut self, ctx: &mut Context) -> Result<(), JobError> {
        let state = self.board.state();
        let is_wanted =
            |(cube, _): &(_, _)| matches!(self.aid, Aid::Solution) && state.as_cube() == Some(cube);
        if !self.prover.running.as_ref().is_some_and(is_wanted) {
            self.stop_proof(ctx);
        } else if let Some(progress) = self.prover.receive(&mut ctx.jobs)? {
            let is_proven = progress.is_proven();
            if is_proven {
                ctx.notify(Tone::Good, t!(ctx.text, ProofDone, moves = progress.best.len()));
            }
            let guide = MoveGuide::new(state.clone(), progress.best.into(), is_proven);
            self.adviser.guide = Some(guide);
        }
        Ok(())
    }

    fn stop_proof(&mut self, ctx: &mut Context) {
        if let Some(progress) = self.prover.stop(&mut ctx.jobs) {
            ctx.notify(Tone::Plain, t!(ctx.text, ProofStopped, bound = progress.lower_bound));
        }
    }

    fn consult_solver(&mut self, ctx: &mut Context) -> Result<(), JobError> {
        let history = self.board.history();
        let has_solver = has_solver(history.puzzle());
        if let Some((state, solution)) = self.adviser.receive(history.state(), &mut ctx.jobs)?
            && state == history.start
            && has_solver
        {
            self.attempt.solver_length = Some(solution.moves.len());
        }
        if self.attempt.stage() != AttemptStage::Solved || !history.state().is_solved() {
            self.adviser.follow(history, self.need(), &mut ctx.jobs);
        } else if self.attempt.solver_length.is_none() && has_solver {
            // The congratulations compare the user's move count with the solver's.
            let scramble = self.attempt.scramble_moves().cloned();
            self.adviser.ask(&history.start, scramble, &mut ctx.jobs);
        }
        Ok(())
    }
}
