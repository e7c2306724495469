//! The Cube tab's commands: which keys give each one, and what it does. Those for help are in `aid`.

use std::time::Duration;

use super::CubeTab;
use super::aid::{Aid, AidCommand};
use super::ghost::Ghost;
use super::timeline::SuspendedAttempt;
use crate::components::attempt::{Attempt, Origin};
use crate::components::board::{BoardCommand, Change, History};
use crate::components::sessions::{self, SessionCommand};
use crate::components::setup::{self, Setup};
use crate::context::input::{Action, Catalogue, Offers, Reach};
use crate::context::{AppCommand, Opening, Refusal, Shell, Tone};
use crate::event::Event;
use crate::method::transcript::Transcript;
use crate::puzzle::{Moves, Puzzle, State};
use crate::settings::{Key, KeyMode};
use crate::text::{Phrase, t};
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
    Aid(AidCommand),
    Session(SessionCommand),
    App(AppCommand),
}

type CubeOffers<'a> = Offers<'a, CubeCommand>;

/// Bindings. The aid on screen comes first, and then the attempt.
impl CubeTab {
    pub(super) fn own_offers<'a>(&'a self, shell: &'a Shell) -> CubeOffers<'a> {
        let mut offers = shell.offers();
        offers.include(self.open_aid_offers(shell), CubeCommand::Aid);
        self.offer_attempt(&mut offers, shell);
        offers.include(self.aid_offers(shell), CubeCommand::Aid);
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

    fn offer_attempt<'a>(&'a self, offers: &mut CubeOffers<'a>, shell: &'a Shell) {
        let attempt = &self.attempt;
        let has_speed_keys = shell.settings.keys == KeyMode::Speed;
        // As in csTimer: once there is a scramble, Space no longer replaces it.
        if has_speed_keys && attempt.can_give_up() {
            offers
                .action(Action::Primary, CubeCommand::Board(BoardCommand::ResetDepths))
                .reach(Reach::Keys)
                .about(Phrase::HereResetDepths);
        }
        if attempt.is_running() {
            let refusal = || {
                let give_up = shell.keymap.label(Action::Cancel);
                Refusal::Because(t!(shell.text, AttemptRunning, give_up = give_up))
            };
            offers.checked(Action::Primary, move || Err(refusal())).about(Phrase::HereNewScramble);
            offers.checked(Action::Scramble, move || Err(refusal()));
            offers.refusing(&[Action::Blindfold], refusal);
        } else {
            offers
                .action(Action::Primary, CubeCommand::Setup(Setup::NextScramble))
                .label(if self.is_celebrating() { Phrase::HintAgain } else { Phrase::HintScramble })
                .about(Phrase::HereNewScramble)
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
            CubeCommand::Aid(command) => self.run_aid(command, shell),
            CubeCommand::Session(command) => command.run(shell),
            CubeCommand::App(command) => shell.pass_on(command),
        }
    }

    pub(super) fn run_on_board(&mut self, mut command: BoardCommand, shell: &mut Shell) {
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
