//! Help with the puzzle on the board: hints, solutions, proofs and the coach.

use super::CubeTab;
use super::solution_tracker::{MAX_RETRACE_MOVES, SolutionNeed, can_find_solution};
use crate::components::attempt::AttemptState;
use crate::components::board::{BoardCommand, Tempo};
use crate::components::coach::{self, Coach, CoachCommand, CoachToggle};
use crate::components::move_guide::MoveGuide;
use crate::context::input::{Action, Bindings};
use crate::context::{Context, JobError, ParseResult, Rejection, Tone, WorkerId};
use crate::puzzle::{Moves, Puzzle, PuzzleState};
use crate::settings::{Key, Switch};
use crate::solver::{SolutionQuality, guaranteed_quality, has_solver};
use crate::text::{Phrase, group_digits, t};

#[derive(Debug)]
pub enum Assist {
    None,
    /// Shows the next move for as long as the puzzle is in this state.
    Hint(PuzzleState),
    Solution,
    Coach(Box<Coach>),
}

#[derive(Clone, Debug)]
pub enum AssistCommand {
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
    ToggleCoach(CoachToggle),
    RunCoach(CoachCommand),
    Close,
}

impl CubeTab {
    /// The bindings of the hint, solution or coach that is on screen.
    pub(super) fn open_assist_bindings<'a>(
        &'a self,
        ctx: &'a Context,
    ) -> Bindings<'a, AssistCommand> {
        let mut bindings = ctx.bindings();
        match &self.assist {
            Assist::None => return bindings,
            Assist::Hint(_) => {
                let play = AssistCommand::Play(self.hinted_move().into_iter().collect());
                let is_ready = self.hinted_move().is_some() && !self.is_partway_to_next_move();
                let redo = bindings.action(Action::Redo, play.clone());
                redo.label(Phrase::FooterPlayHint).about(Phrase::BindingPlayMove).only_if(is_ready);
                bindings.key(Key::Enter, play).only_if(is_ready);
                if self.hinted_move().is_none() {
                    bindings.reject(&[Action::Redo], || ctx.rejection(Phrase::Thinking));
                }
            }
            Assist::Solution => {
                const ALL: usize = usize::MAX;
                let guide = self.tracker.guide.as_ref();
                for (action, count, label, about) in [
                    (Action::Redo, 1, Some(Phrase::FooterPlayMove), Phrase::BindingPlayMove),
                    (Action::Primary, ALL, Some(Phrase::FooterPlay), Phrase::BindingPlaySolution),
                    (Action::End, ALL, None, Phrase::BindingPlaySolution),
                ] {
                    let moves = guide.map(|guide| guide.next_moves(count)).unwrap_or_default();
                    let play = bindings.action(action, AssistCommand::Play(moves));
                    play.about(about).only_if(guide.is_some()).label = label;
                }
                if self.proof.running.is_some() {
                    let stop = bindings.action(Action::Cancel, AssistCommand::StopProof);
                    stop.label(Phrase::FooterStopProof);
                } else if self.board.puzzle() == Puzzle::THREE
                    && guide.is_some_and(|guide| !guide.is_shortest())
                {
                    bindings.key(Key::Enter, AssistCommand::Prove).label(Phrase::FooterProve);
                }
            }
            // Once the cube is solved, Space asks for the next scramble again.
            Assist::Coach(_) if self.board.state().is_solved() => {}
            Assist::Coach(coach) => bindings.include(coach.bindings(ctx), AssistCommand::RunCoach),
        }
        bindings.action(Action::Cancel, AssistCommand::Close).label(Phrase::FooterClose);
        bindings
    }

    /// The bindings that ask for help.
    pub(super) fn assist_request_bindings<'a>(
        &'a self,
        ctx: &'a Context,
    ) -> Bindings<'a, AssistCommand> {
        let mut bindings = ctx.bindings();
        let state = self.board.state();
        let if_solvable = move |command| -> ParseResult<AssistCommand> {
            if !can_find_solution(self.board.history()) {
                let limit = group_digits(MAX_RETRACE_MOVES);
                return Err(Rejection::Reason(t!(ctx.text, RetraceTooLong, limit)));
            }
            Ok(command)
        };
        let unless_solved = move |command| {
            if_solvable(if state.is_solved() { AssistCommand::SaySolved } else { command })
        };
        // The solver's hint would close the coach, and follow a different solution.
        let hint = bindings.try_action(Action::Hint, move || match self.coach() {
            Some(_) if !state.is_solved() => {
                let key = ctx.keymap.label(Action::Redo);
                Err(Rejection::Reason(t!(ctx.text, CoachIsHinting, key)))
            }
            Some(_) | None => unless_solved(AssistCommand::ShowHint),
        });
        if matches!(self.assist, Assist::None) && !state.is_solved() {
            hint.label(Phrase::FooterHint);
        }
        let solve =
            bindings.try_action(Action::Solve, move || unless_solved(AssistCommand::ShowSolution));
        solve.label = matches!(self.assist, Assist::Hint(_)).then_some(Phrase::FooterSolution);
        bindings.try_action(Action::Prove, move || match state.puzzle() {
            Puzzle::THREE => unless_solved(AssistCommand::Prove),
            puzzle if guaranteed_quality(puzzle) == SolutionQuality::Shortest => {
                unless_solved(AssistCommand::ShowSolution)
            }
            _unproven => Err(ctx.rejection(Phrase::ProofIs3x3)),
        });
        bindings.try_action(Action::Distance, move || match self.tracker.distance {
            Switch::On => Ok(AssistCommand::Distance(Switch::Off)),
            Switch::Off => if_solvable(AssistCommand::Distance(Switch::On)),
        });
        if self.attempt.event.is_blindfolded && self.attempt.is_running() {
            bindings.reject(&[Action::Coach], || ctx.rejection(Phrase::CoachNotBlindfolded));
        }
        let toggle_coach = coach::toggle_bindings(self.coach(), self.coach_options, state, ctx);
        bindings.include(toggle_coach, AssistCommand::ToggleCoach);
        bindings
    }

    pub(super) fn run_assist(&mut self, command: AssistCommand, ctx: &mut Context) {
        // Help starts from the cube on screen, and its keys would otherwise go to the line.
        self.board.commit_line();
        match command {
            AssistCommand::Play(moves) => {
                self.run_on_board(BoardCommand::Play(moves, Tempo::Keys), ctx);
                // Whoever lets the app make the move wants the next hint too.
                if let Assist::Hint(state) = &mut self.assist {
                    state.clone_from(self.board.state());
                }
            }
            AssistCommand::ShowHint => {
                self.tracker.clear_error();
                self.assist = Assist::Hint(self.board.state().clone());
            }
            AssistCommand::ShowSolution => {
                self.tracker.clear_error();
                self.assist = Assist::Solution;
            }
            AssistCommand::Prove => {
                self.run_assist(AssistCommand::ShowSolution, ctx);
                let guide = self.tracker.guide.as_ref();
                let known = guide.map(|guide| guide.remaining().to_sequence());
                if let Some(cube) = self.board.state().as_cube()
                    && !guide.is_some_and(MoveGuide::is_shortest)
                    && self.proof.running.is_none()
                {
                    self.proof.start(cube, known, ctx);
                }
            }
            AssistCommand::StopProof => self.stop_proof(ctx),
            AssistCommand::SaySolved => ctx.notify(Tone::Good, t!(ctx.text, CubeIsSolved)),
            AssistCommand::Distance(switch) => {
                self.tracker.clear_error();
                self.tracker.distance = switch;
            }
            AssistCommand::ToggleCoach(CoachToggle::Open(options)) => {
                self.coach_options = options;
                self.assist = Assist::Coach(Box::new(Coach::new(options, WorkerId::CubeCoach)));
            }
            AssistCommand::RunCoach(command) => {
                if let Assist::Coach(coach) = &mut self.assist
                    && let Some(command) = coach.run(command, ctx)
                {
                    self.run_on_board(command, ctx);
                }
            }
            AssistCommand::ToggleCoach(CoachToggle::Close) | AssistCommand::Close => {
                self.assist = Assist::None
            }
        }
    }

    /// Polls the background jobs, and keeps the hint, solution or coach in step with the board.
    pub(super) fn update_assist(&mut self, ctx: &mut Context) {
        if self.is_partway_to_next_move() {
            return;
        }
        if matches!(&self.assist, Assist::Hint(hinted) if hinted != self.board.state())
            || !can_find_solution(self.board.history())
        {
            self.assist = Assist::None;
        }
        if self.poll_solver(ctx).is_err() && self.solution_need() != SolutionNeed::Nothing {
            self.assist = Assist::None;
            self.tracker.distance = Switch::Off;
            ctx.notify_job_failed();
        }
        if self.poll_proof(ctx).is_err() {
            ctx.notify_job_failed();
        }
        if let Assist::Coach(coach) = &mut self.assist
            && coach.follow(self.board.history(), ctx).is_err()
        {
            self.assist = Assist::None;
            ctx.notify_job_failed();
        }
        let has_help = self.solution_need() != SolutionNeed::Nothing || self.coach().is_some();
        if has_help && !self.attempt.was_helped {
            self.mark_helped();
        }
    }

    /// Whether the user has typed the `R` of the `R'` that is asked for. That is not yet a wrong move.
    fn is_partway_to_next_move(&self) -> bool {
        self.hinted_move().is_some_and(|turn| self.board.is_partway_to(turn))
            || self.coach().is_some_and(|coach| coach.is_partway_to_next_move(&self.board))
    }

    fn solution_need(&self) -> SolutionNeed {
        match self.assist {
            _ if !can_find_solution(self.board.history()) => SolutionNeed::Nothing,
            Assist::Solution => SolutionNeed::Any,
            Assist::Hint(_) => SolutionNeed::Shortest,
            _ if self.tracker.distance.is_on() => SolutionNeed::Shortest,
            Assist::None | Assist::Coach(_) => SolutionNeed::Nothing,
        }
    }

    fn poll_proof(&mut self, ctx: &mut Context) -> Result<(), JobError> {
        let state = self.board.state();
        let is_wanted = |(cube, _): &(_, _)| {
            matches!(self.assist, Assist::Solution) && state.as_cube() == Some(cube)
        };
        if !self.proof.running.as_ref().is_some_and(is_wanted) {
            self.stop_proof(ctx);
        } else if let Some(progress) = self.proof.poll(&mut ctx.jobs)? {
            let is_proven = progress.is_proven();
            if is_proven {
                ctx.notify(Tone::Good, t!(ctx.text, ProofDone, moves = progress.best.len()));
            }
            let guide = MoveGuide::new(state.clone(), progress.best.into(), is_proven);
            self.tracker.guide = Some(guide);
        }
        Ok(())
    }

    fn stop_proof(&mut self, ctx: &mut Context) {
        if let Some(progress) = self.proof.stop(&mut ctx.jobs) {
            ctx.notify(Tone::Plain, t!(ctx.text, ProofStopped, bound = progress.lower_bound));
        }
    }

    fn poll_solver(&mut self, ctx: &mut Context) -> Result<(), JobError> {
        let history = self.board.history();
        let has_solver = has_solver(history.puzzle());
        if let Some((state, solution)) = self.tracker.poll(history.state(), &mut ctx.jobs)?
            && state == history.start
            && has_solver
        {
            self.attempt.solver_solution = Some(solution);
        }
        if self.attempt.state() != AttemptState::Solved || !history.state().is_solved() {
            self.tracker.follow(history, self.solution_need(), &mut ctx.jobs);
        } else if self.attempt.solver_solution.is_none() && has_solver {
            // The congratulations compare the user's move count with the solver's.
            let scramble = self.attempt.scramble_moves().cloned();
            self.tracker.request_solution(&history.start, scramble, &mut ctx.jobs);
        }
        Ok(())
    }
}
