//! The Cube tab: a board, the attempt on it, and the aid on screen.

mod adviser;
mod bindings;
mod commands;
mod ghost;
mod prover;
mod timeline;
pub mod view;

use std::time::Instant;

use self::adviser::{Adviser, Need, can_advise};
use self::ghost::Ghost;
use self::prover::Prover;
use self::timeline::Timeline;
use super::{Behaviour, Commands, KeyUse};
use crate::components::attempt::{Attempt, Origin, Stage};
use crate::components::board::{Board, History};
use crate::components::coach::{Coach, Course};
use crate::components::move_guide::Guide;
use crate::components::review_links;
use crate::context::input::Offers;
use crate::context::{Failed, Shell, Tone};
use crate::event::Event;
use crate::puzzle::{Moves, State, Turn};
use crate::settings::Switch;
use crate::solver::has_solver;
use crate::text::t;
use crate::timing::{Source, Unfinished};

pub use commands::CubeCommand;

#[derive(Debug)]
pub struct CubeTab {
    pub board: Board,
    pub attempt: Attempt,
    pub aid: Aid,
    pub adviser: Adviser,
    pub prover: Prover,
    pub ghost: Option<Box<Ghost>>,
    /// The user asked for a scramble before it was ready.
    pub awaits_scramble: bool,
    timeline: Timeline,
    /// When the attempt was solved, until the user moves on.
    solved_at: Option<Instant>,
    /// What the coach teaches when no method is named.
    course: Course,
}

#[derive(Debug)]
pub enum Aid {
    None,
    /// The next move, until the cube is no longer this one.
    Hint(State),
    Solution,
    Coach(Box<Coach>),
}

impl CubeTab {
    pub fn new(event: Event, scramble: Option<Moves>, now: Instant) -> CubeTab {
        let (attempt, history) = match scramble {
            Some(scramble) => Attempt::scrambled(event, scramble, Origin::Practice, now),
            None => {
                (Attempt::new(event, Source::Virtual), History::new(State::solved(event.puzzle())))
            }
        };
        CubeTab {
            board: Board::new(history),
            attempt,
            aid: Aid::None,
            adviser: Adviser::new(),
            prover: Prover::new(),
            ghost: None,
            awaits_scramble: false,
            timeline: Timeline::default(),
            solved_at: None,
            course: Course::default(),
        }
    }

    pub fn coach(&self) -> Option<&Coach> {
        match &self.aid {
            Aid::Coach(coach) => Some(coach),
            Aid::None | Aid::Hint(_) | Aid::Solution => None,
        }
    }

    /// The move that a hint, the solution or the coach asks for.
    pub fn wanted_move(&self) -> Option<Turn> {
        match &self.aid {
            Aid::None => None,
            Aid::Hint(_) | Aid::Solution => self.adviser.guide.as_ref()?.rest().first().copied(),
            Aid::Coach(coach) => coach.wanted_move().map(Turn::from),
        }
    }

    /// The congratulations wait for the picture to reach the solved cube.
    pub fn is_celebrating(&self) -> bool {
        self.solved_at.is_some() && self.board.playback.behind() == 0
    }

    /// The kept solve, which is on offer while the board has no scramble.
    pub fn resumable<'a>(&self, shell: &'a Shell) -> Option<&'a Unfinished> {
        shell.records.book.unfinished.as_ref().filter(|_| self.attempt.scramble.is_none())
    }

    pub fn total_moves(&self) -> usize {
        self.timeline.earlier_moves() + self.board.history().tally().moves
    }

    /// The user has been shown a solution from this state.
    pub fn note_seen(&mut self, start: &State) {
        if [&self.board.history().start, self.board.state()].contains(&start) {
            self.mark_helped();
        }
    }

    fn mark_helped(&mut self) {
        self.attempt.mark_helped();
        self.timeline.mark_helped(self.attempt.scramble_moves());
    }

    fn deal_awaited_scramble(&mut self, shell: &mut Shell) {
        let event = self.attempt.event;
        if let Some(scramble) = shell.deck.deal(event) {
            self.begin_attempt(event, scramble, Origin::Dealt, shell);
        } else if shell.deck.has_failed(event) {
            self.awaits_scramble = false;
            shell.say_job_failed();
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

impl Commands for CubeTab {
    type Command = CubeCommand;

    fn offers<'a>(&'a self, shell: &'a Shell) -> Offers<'a, CubeCommand> {
        let mut offers = shell.offers();
        offers.include(
            review_links::paste_offer(Some(self.board.history()), shell),
            CubeCommand::App,
        );
        offers.append(self.board.offers_around(self.own_offers(shell), CubeCommand::Board, shell));
        offers
    }

    fn run(&mut self, command: CubeCommand, shell: &mut Shell) {
        self.carry_out(command, shell);
    }
}

impl Behaviour for CubeTab {
    fn key_use(&self) -> KeyUse<'_> {
        KeyUse::Board(&self.board)
    }

    fn advance(&mut self, shell: &mut Shell) {
        self.board.advance(shell);
        self.attempt.ring_inspection_calls(shell);
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(self.attempt.clock.timer, shell);
        }
    }

    fn follow_up(&mut self, shell: &mut Shell) {
        if self.awaits_scramble {
            self.deal_awaited_scramble(shell);
        }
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

    fn come_to_rest(&mut self) {
        self.board.come_to_rest();
    }

    fn is_attempting(&self) -> bool {
        self.attempt.is_running()
    }

    /// Keeps the running attempt to resume, or else one that undo has only stepped out of.
    fn quit(&mut self, shell: &mut Shell) {
        if self.attempt.is_running() {
            self.attempt.save_unfinished(self.board.history(), shell);
        } else if let Some(undone) = self.timeline.take_undone_attempt() {
            let (mut attempt, history) = undone.resume(shell);
            attempt.save_unfinished(&history, shell);
        }
    }

    fn next_frame(&self, shell: &Shell) -> Option<Instant> {
        let tick = self.attempt.clock.next_change(shell.now);
        let ghost = self.ghost.as_ref().and_then(|ghost| ghost.replay.next_frame(shell));
        [self.board.next_frame(shell), tick, ghost].into_iter().flatten().min()
    }
}
