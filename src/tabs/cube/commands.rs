//! The Cube tab's commands, and what each does.

use std::time::Duration;

use super::ghost::Ghost;
use super::timeline::SuspendedAttempt;
use super::{Aid, CubeTab};
use crate::components::attempt::{Attempt, Origin};
use crate::components::board::{BoardCommand, Change, History};
use crate::components::coach::{Call, Coach, CoachCommand};
use crate::components::move_guide::Guide;
use crate::components::sessions::SessionCommand;
use crate::components::setup::{self, Setup};
use crate::context::input::Catalogue;
use crate::context::{AppCommand, Asker, Shell, Tone};
use crate::event::Event;
use crate::method::transcript::Transcript;
use crate::puzzle::{Moves, State};
use crate::settings::{Action, Switch};
use crate::text::t;
use crate::timing::{AttemptClock, Source, Unfinished};

/// Fingers run on after the last turn of a solve. For this long they turn nothing.
const OVERRUN: Duration = Duration::from_millis(700);

#[derive(Clone, Debug)]
pub enum CubeCommand {
    Board(BoardCommand),
    Setup(Setup),
    Retry(Event, Moves),
    Race(Box<Transcript>),
    Resume(Unfinished),
    GiveUp,
    /// The congratulations.
    Dismiss,
    EarlierRound,
    LaterRound,
    ShowHint,
    ShowSolution,
    Prove,
    StopProof,
    /// In place of a hint, a solution or a proof.
    SaySolved,
    Distance(Switch),
    Coach(Call),
    Coaching(CoachCommand),
    CloseAid,
    Session(SessionCommand),
    App(AppCommand),
}

impl CubeTab {
    pub(super) fn carry_out(&mut self, command: CubeCommand, shell: &mut Shell) {
        match command {
            CubeCommand::Board(command) => self.run_on_board(command, shell),
            CubeCommand::Setup(setup) => self.set_up(setup, shell),
            CubeCommand::Retry(event, scramble) => {
                self.practise(self.attempt.event.with_puzzle(event.puzzle()), scramble, shell)
            }
            CubeCommand::Race(solve) => {
                let scramble = solve.scramble.clone().unwrap_or_default();
                self.practise(Event::speed(solve.solve.start.puzzle()), scramble, shell);
                self.ghost = Some(Box::new(Ghost::new(*solve, shell)));
            }
            CubeCommand::Resume(kept) => {
                if let Some(round) = Attempt::resume(&kept, shell.now) {
                    self.begin(round, shell);
                }
            }
            CubeCommand::GiveUp => self.give_up(shell),
            CubeCommand::Dismiss => self.solved_at = None,
            CubeCommand::EarlierRound => self.go_to_earlier_round(shell),
            CubeCommand::LaterRound => {
                if let Some(later) = self.timeline.later.pop() {
                    let left = self.exchange(later.resume(shell), shell);
                    self.timeline.earlier.push(left);
                }
            }
            CubeCommand::ShowHint => {
                self.adviser.try_again();
                self.aid = Aid::Hint(self.board.state().clone());
            }
            CubeCommand::ShowSolution => {
                self.adviser.try_again();
                self.aid = Aid::Solution;
            }
            CubeCommand::Prove => {
                self.carry_out(CubeCommand::ShowSolution, shell);
                let guide = self.adviser.guide.as_ref();
                let known = guide.map(|guide| guide.rest().of_cube());
                if let Some(cube) = self.board.state().cube()
                    && !guide.is_some_and(Guide::is_shortest)
                    && self.prover.running.is_none()
                {
                    self.prover.start(cube, known, shell.cache.clone(), &mut shell.jobs);
                }
            }
            CubeCommand::StopProof => self.stop_proof(shell),
            CubeCommand::SaySolved => shell.say(Tone::Good, t!(shell.text, SolvedQuietly)),
            CubeCommand::Distance(switch) => {
                self.adviser.try_again();
                self.adviser.distance = switch;
            }
            CubeCommand::Coach(Call::Teach(course)) => {
                self.course = course;
                self.aid = Aid::Coach(Box::new(Coach::new(course, Asker::CubeCoach)));
            }
            CubeCommand::Coaching(command) => {
                if let Aid::Coach(coach) = &mut self.aid
                    && let Some(command) = coach.run(command)
                {
                    self.carry_out(CubeCommand::Board(command), shell);
                }
            }
            CubeCommand::Coach(Call::SendAway) | CubeCommand::CloseAid => self.aid = Aid::None,
            CubeCommand::Session(command) => command.run(shell),
            CubeCommand::App(command) => shell.pass_on(command),
        }
    }

    fn run_on_board(&mut self, mut command: BoardCommand, shell: &mut Shell) {
        if let BoardCommand::Stroke(stroke) = &mut command
            && self.solved_at.is_some_and(|solved| shell.now < solved + OVERRUN)
        {
            *stroke = stroke.without_effect();
        }
        match self.board.run(command, self.attempt.clock.timer.elapsed(shell.now), shell) {
            Change::Nothing => return,
            Change::Prompt => {
                self.solved_at = None;
                return;
            }
            Change::Stepped => {}
            Change::Rotated => self.timeline.later.clear(),
            Change::Turned(manner) => {
                self.timeline.later.clear();
                self.attempt.note_turn(manner, shell.now);
            }
        }
        self.awaits_scramble = false;
        let is_complete = self.attempt.finish_if_solved(self.board.history(), shell);
        self.solved_at = is_complete.then_some(shell.now);
        if is_complete {
            self.board.playback.celebrate(shell);
        }
        // In free play the coach stays, to say that the cube is solved.
        if is_complete || self.board.state().is_solved() && self.coach().is_none() {
            self.aid = Aid::None;
        }
    }

    fn set_up(&mut self, setup: Setup, shell: &mut Shell) {
        let event = self.attempt.event;
        match setup {
            Setup::NextScramble => {
                shell.deck.try_again();
                self.awaits_scramble = true;
            }
            Setup::ShortScramble(length) => {
                let scramble = shell.deck.deal_short(event.puzzle(), length);
                self.practise(event, scramble, shell);
            }
            Setup::GivenScramble(scramble) => self.practise(event, scramble, shell),
            Setup::Reset => self.reset(event, shell),
            Setup::Event(event) => {
                self.reset(event.for_one_puzzle(), shell);
                if event != event.for_one_puzzle() {
                    shell.say(Tone::Plain, t!(shell.text, OneVirtualCube));
                }
                shell.pass_on(AppCommand::EventChosen(event));
            }
            Setup::PickEvent => shell.pass_on(AppCommand::Pick(Catalogue::Events, None)),
            Setup::Size(size) => {
                self.reset(event.with_puzzle(size.into()), shell);
                shell.pass_on(AppCommand::EventChosen(self.attempt.event));
            }
            Setup::Blindfold(switch) => {
                self.attempt.set_event(event.with_blindfold(switch.is_on()));
                if self.attempt.is_running() && self.coach().is_some() {
                    self.aid = Aid::None;
                }
                setup::announce_blindfold(self.attempt.event, shell);
                shell.pass_on(AppCommand::EventChosen(self.attempt.event));
            }
            Setup::Inspection(switch) => setup::set_inspection(switch, shell),
        }
    }

    /// For a session that has been chosen. What is on the board stays if it is for that event.
    pub fn take_event(&mut self, event: Event, shell: &mut Shell) {
        if event != self.attempt.event {
            self.reset(event, shell);
        }
    }

    fn reset(&mut self, event: Event, shell: &mut Shell) {
        self.begin(
            (Attempt::new(event, Source::Virtual), History::new(State::solved(event.puzzle()))),
            shell,
        );
        shell.say(Tone::Plain, t!(shell.text, WasReset, undo = shell.keymap.label(Action::Undo)));
    }

    fn give_up(&mut self, shell: &mut Shell) {
        let event = self.attempt.event;
        let mut free_play = Attempt::new(event, Source::Virtual);
        // The scramble stays on show.
        free_play.scramble.clone_from(&self.attempt.scramble);
        self.begin((free_play, self.board.history().continued()), shell);
        let message = if event.is_blindfolded {
            t!(shell.text, GaveUpBlindfolded)
        } else {
            t!(shell.text, GaveUp, undo = shell.keymap.label(Action::Undo))
        };
        shell.say(Tone::Plain, message);
    }

    fn go_to_earlier_round(&mut self, shell: &mut Shell) {
        let Some(earlier) = self.timeline.earlier.pop() else { return };
        let was_running = self.attempt.is_running();
        let left = self.exchange(earlier.resume(shell), shell);
        let redo = shell.keymap.label(Action::Redo);
        if left.can_go_on() {
            shell.say(Tone::Warning, t!(shell.text, SteppedOutOfAttempt, redo = redo));
        } else if was_running {
            shell.say(Tone::Warning, t!(shell.text, GaveUpBlindfolded));
        } else {
            shell.say(Tone::Plain, t!(shell.text, EarlierCube, redo = redo));
        }
        self.timeline.later.push(left);
    }

    fn practise(&mut self, event: Event, scramble: Moves, shell: &mut Shell) {
        self.begin_attempt(event, scramble, Origin::Practice, shell);
    }

    pub(super) fn begin_attempt(
        &mut self,
        event: Event,
        scramble: Moves,
        origin: Origin,
        shell: &mut Shell,
    ) {
        let (mut attempt, history) = Attempt::scrambled(event, scramble, origin, shell.now);
        if attempt.has_inspection(shell) {
            attempt.clock = AttemptClock::inspecting(shell.now);
        }
        self.begin((attempt, history), shell);
    }

    fn begin(&mut self, round: (Attempt, History), shell: &mut Shell) {
        let left = self.exchange(round, shell);
        self.timeline.earlier.push(left);
        self.timeline.later.clear();
    }

    /// The only way for another round to get on the board.
    fn exchange(
        &mut self,
        (attempt, history): (Attempt, History),
        shell: &mut Shell,
    ) -> SuspendedAttempt {
        self.aid = Aid::None;
        self.ghost = None;
        self.awaits_scramble = false;
        self.solved_at = None;
        let attempt = std::mem::replace(&mut self.attempt, attempt);
        let history = self.board.replace(history);
        SuspendedAttempt::new(attempt, history, shell)
    }
}
