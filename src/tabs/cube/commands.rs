//! The Cube tab's commands, with their bindings and handlers. Those for hints and the coach are in `assist`.

use super::CubeTab;
use super::assist::{Assist, AssistCommand};
use super::attempt_history::SuspendedAttempt;
use super::ghost::Ghost;
use crate::components::attempt::{Attempt, Challenge, ScrambleOrigin};
use crate::components::board::{BoardChange, BoardCommand, History, IGNORE_KEYS_AFTER_SOLVE};
use crate::components::review_links;
use crate::components::session_options::{self, OptionsCommand};
use crate::components::sessions::{self, SessionCommand};
use crate::components::setup::{self, SetupCommand};
use crate::context::input::{Action, Bindings, InvokedBy, RowIndex};
use crate::context::{AppCommand, Context, Rejection, ReviewStart, Tone};
use crate::event::Event;
use crate::method::transcript::Transcript;
use crate::puzzle::{Moves, Puzzle};
use crate::settings::{Key, KeyMode};
use crate::tabs::TabCommands;
use crate::text::{Phrase, t};
use crate::timing::{AttemptClock, TimeSource, UnfinishedAttempt};

#[derive(Clone, Debug)]
pub enum CubeCommand {
    Board(BoardCommand),
    Setup(SetupCommand),
    Retry(Event, Moves),
    Race(Box<Transcript>),
    Resume(UnfinishedAttempt),
    GiveUp,
    Challenge(Challenge),
    LeaveChallenge,
    SelectStart(RowIndex),
    CloseCongratulations,
    EarlierAttempt,
    LaterAttempt,
    Assist(AssistCommand),
    Session(SessionCommand),
    Options(OptionsCommand),
    App(AppCommand),
}

type CubeBindings<'a> = Bindings<'a, CubeCommand>;

impl TabCommands for CubeTab {
    type Command = CubeCommand;

    /// Among the tab's own bindings, those of an open hint, solution or coach come first, and then the attempt's.
    fn bindings<'a>(&'a self, ctx: &'a Context) -> CubeBindings<'a> {
        let history = self.board.history();
        let session = ctx.active_session(self.attempt.discipline());
        let choose_session = sessions::choosing_bindings(Some(session.id), ctx).without_keys();
        let scramble = || self.attempt.scramble_moves().map(ToString::to_string);

        let mut tab_bindings = ctx.bindings();
        tab_bindings.include(self.open_assist_bindings(ctx), CubeCommand::Assist);
        tab_bindings.append(self.start_menu_bindings(ctx));
        tab_bindings.append(self.challenge_bindings(ctx));
        self.bind_attempt(&mut tab_bindings, ctx);
        tab_bindings.include(self.assist_request_bindings(ctx), CubeCommand::Assist);
        // Past either end of the board's history, undo and redo go on to the neighbouring attempt.
        if !history.can_undo() && !self.attempts.earlier.is_empty() {
            tab_bindings.action(Action::Undo, CubeCommand::EarlierAttempt);
        }
        if !history.can_redo() && !self.attempts.later.is_empty() {
            tab_bindings.action(Action::Redo, CubeCommand::LaterAttempt).label(Phrase::FooterRedo);
        }
        let setup = setup::bindings(self.attempt.event, ctx);
        let is_free = self.attempt.scramble.is_none() && !self.board.has_line();
        tab_bindings.include(if is_free { setup } else { setup.unlabelled() }, CubeCommand::Setup);
        tab_bindings.include(choose_session, CubeCommand::Session);
        if self.attempt.event.scramble_type.is_training() {
            tab_bindings.include(session_options::bindings(session, ctx), CubeCommand::Options);
        }
        tab_bindings.include(setup::scramble_text_bindings(scramble, ctx), CubeCommand::App);

        let mut bindings = ctx.bindings();
        bindings.include(review_links::paste_bindings(Some(history), ctx), CubeCommand::App);
        bindings.append(self.board.bindings_with(tab_bindings, CubeCommand::Board, ctx));
        bindings
    }

    fn run(&mut self, command: CubeCommand, ctx: &mut Context) {
        match command {
            CubeCommand::Board(command) => self.run_on_board(command, ctx),
            CubeCommand::Setup(command) => self.run_setup(command, ctx),
            CubeCommand::Retry(event, scramble) => {
                self.practise(self.attempt.event.with_puzzle(event.puzzle()), scramble, ctx)
            }
            CubeCommand::Race(solve) => {
                let scramble = solve.scramble.clone().unwrap_or_default();
                self.practise(Event::speed(solve.reconstruction.start.puzzle()), scramble, ctx);
                self.ghost = Some(Box::new(Ghost::new(*solve, ctx)));
            }
            CubeCommand::Resume(saved) => {
                if let Some(resumed) = Attempt::resume(&saved, ctx) {
                    self.begin(resumed, ctx);
                }
            }
            CubeCommand::GiveUp => self.give_up(ctx),
            CubeCommand::Challenge(challenge) => {
                // The letters name the faces as they are seen from the usual angle.
                ctx.reset_camera();
                let origin = ScrambleOrigin::Challenge(challenge);
                self.begin_attempt(Event::speed(Puzzle::THREE), challenge.scramble(), origin, ctx);
            }
            CubeCommand::LeaveChallenge => {
                self.begin(Attempt::free_play(self.attempt.event), ctx);
                self.start_menu = Some(0);
            }
            CubeCommand::SelectStart(row) => self.start_menu = Some(row),
            CubeCommand::CloseCongratulations => self.solved_at = None,
            CubeCommand::EarlierAttempt => self.go_to_earlier_attempt(ctx),
            CubeCommand::LaterAttempt => {
                let Some(later) = self.attempts.later.pop() else { return };
                let suspended = self.swap_attempt(later.resume(ctx), ctx);
                self.attempts.earlier.push(suspended);
            }
            CubeCommand::Assist(command) => self.run_assist(command, ctx),
            CubeCommand::Session(command) => command.run(ctx),
            CubeCommand::Options(command) => command.run(ctx),
            CubeCommand::App(command) => ctx.send_to_app(command),
        }
    }
}

impl CubeTab {
    fn bind_attempt<'a>(&'a self, bindings: &mut CubeBindings<'a>, ctx: &'a Context) {
        let attempt = &self.attempt;
        let is_solved = self.shows_congratulations();
        let has_speed_keys = ctx.settings.keys == KeyMode::Speed;
        // As in csTimer, Space does not replace a scramble that is being solved.
        if has_speed_keys && attempt.can_give_up() {
            bindings
                .action(Action::Primary, CubeCommand::Board(BoardCommand::ResetDepths))
                .invoked_by(InvokedBy::Keys)
                .about(Phrase::BindingResetDepths);
        }
        if attempt.is_at_stake() {
            let running = || self.running_rejection(ctx);
            let reject = move || Err(running());
            bindings.try_action(Action::Primary, reject).about(Phrase::BindingNewScramble);
            bindings.try_action(Action::Scramble, reject);
            bindings.reject(&[Action::Blindfold], running);
        } else if self.is_mirror(ctx) {
            bindings
                .action(Action::Primary, CubeCommand::App(AppCommand::Run(Action::Timer)))
                .label(Phrase::FooterTimeSolve)
                .about(Phrase::ActionTimer);
        } else {
            bindings
                .action(Action::Primary, CubeCommand::Setup(SetupCommand::NextScramble))
                .label(if is_solved { Phrase::FooterAgain } else { Phrase::FooterScramble })
                .about(Phrase::BindingNewScramble)
                .only_if(!self.awaits_scramble);
        }
        if self.solved_at.is_some() {
            bindings.action(Action::Cancel, CubeCommand::CloseCongratulations);
        }
        let is_blind_dnf = attempt.event.is_blindfolded && !self.board.history().can_undo();
        let can_review = (is_solved || is_blind_dnf) && attempt.event.puzzle() == Puzzle::THREE;
        if let Some(id) = attempt.stored.filter(|_| can_review) {
            let review = CubeCommand::App(AppCommand::Review(id, ReviewStart::Start));
            bindings.key(Key::Enter, review).label(Phrase::FooterReviewSolve);
        }
        // With speed keys, q is a turn, and may be pressed by accident just after the solve.
        if is_solved && !has_speed_keys {
            bindings.action(Action::Leave, CubeCommand::App(AppCommand::Leave));
        }
        let give_up =
            bindings.action(Action::Cancel, CubeCommand::GiveUp).only_if(attempt.can_give_up());
        if attempt.is_running() || has_speed_keys {
            give_up.label(Phrase::FooterGiveUp);
        }

        let saved = self.resumable_attempt(ctx);
        let resume = bindings.try_action(Action::Resume, move || {
            let saved = saved.filter(|saved| Attempt::resume(saved, ctx).is_some());
            let saved = saved.ok_or_else(|| ctx.rejection(Phrase::NothingToResume))?;
            Ok(CubeCommand::Resume(saved.clone()))
        });
        // With nothing to resume, Enter on an empty line must not show an error.
        if saved.is_none() {
            resume.invoked_by(InvokedBy::Name);
        }
    }

    pub(super) fn running_rejection(&self, ctx: &Context) -> Rejection {
        Rejection::Reason(t!(ctx.text, AttemptRunning, give_up = ctx.keymap.label(Action::Cancel)))
    }

    pub(super) fn run_on_board(&mut self, mut command: BoardCommand, ctx: &mut Context) {
        if let BoardCommand::KeyStroke(stroke) = &mut command
            && self.solved_at.is_some_and(|solved| ctx.now < solved + IGNORE_KEYS_AFTER_SOLVE)
        {
            *stroke = stroke.without_effect();
        }
        let change = self.board.run(command, self.attempt.clock.timer.elapsed(ctx.now), ctx);
        if !self.board.has_line() && self.board.history().can_undo() {
            self.start_menu = None;
        }
        match change {
            BoardChange::Nothing => return,
            BoardChange::LineCommitted if !self.attempt.clock.timer.is_running() => return,
            BoardChange::PromptEdited | BoardChange::LineCommitted | BoardChange::Stepped => {}
            BoardChange::Rotated => self.attempts.later.clear(),
            BoardChange::Turned(source) => {
                self.attempts.later.clear();
                self.attempt.on_turn(source, ctx.now);
            }
        }
        self.awaits_scramble = false;
        let is_complete =
            self.board.can_finish() && self.attempt.finish_if_solved(self.board.history(), ctx);
        self.solved_at = is_complete.then_some(ctx.now);
        if is_complete {
            self.board.commit_solving_line(ctx.now);
            self.board.playback.celebrate(ctx);
        }
        // In free play the coach stays, to say that the cube is solved.
        if is_complete || self.board.state().is_solved() && self.coach().is_none() {
            self.assist = Assist::None;
        }
    }

    fn run_setup(&mut self, command: SetupCommand, ctx: &mut Context) {
        let event = self.attempt.event;
        match command {
            SetupCommand::NextScramble => {
                ctx.scramble_queue.clear_error();
                self.awaits_scramble = true;
            }
            SetupCommand::ShortScramble(length) => {
                let scramble = ctx.scramble_queue.pop_short(event.puzzle(), length);
                self.practise(event, scramble, ctx);
            }
            SetupCommand::GivenScramble(scramble) => self.practise(event, scramble, ctx),
            SetupCommand::Reset => self.reset(event, ctx),
            SetupCommand::Event(event) => {
                self.reset(event.for_virtual_puzzle(), ctx);
                if event != event.for_virtual_puzzle() {
                    ctx.notify(Tone::Plain, t!(ctx.text, MultiBlindIsOneCubeHere));
                }
                ctx.send_to_app(AppCommand::EventChosen(event));
            }

            SetupCommand::Size(size) => {
                self.reset(event.with_puzzle(size.into()), ctx);
                ctx.send_to_app(AppCommand::EventChosen(self.attempt.event));
            }
            SetupCommand::Blindfold(switch) => {
                self.attempt.set_event(event.with_blindfold(switch.is_on()));
                if self.attempt.is_running() && self.coach().is_some() {
                    self.assist = Assist::None;
                }
                setup::announce_blindfold(self.attempt.event, ctx);
                ctx.send_to_app(AppCommand::EventChosen(self.attempt.event));
            }
            SetupCommand::Inspection(switch) => setup::set_inspection(switch, ctx),
            SetupCommand::App(command) => ctx.send_to_app(command),
        }
    }

    /// Switches to a chosen session's event. The board is kept if it already has that event.
    pub fn switch_event(&mut self, event: Event, ctx: &mut Context) {
        if event != self.attempt.event {
            self.reset(event, ctx);
        }
    }

    fn reset(&mut self, event: Event, ctx: &mut Context) {
        let start_menu = self.start_menu;
        self.begin(Attempt::free_play(event), ctx);
        self.start_menu = start_menu;
        ctx.notify(Tone::Plain, t!(ctx.text, WasReset, undo = ctx.keymap.label(Action::Undo)));
    }

    fn give_up(&mut self, ctx: &mut Context) {
        let event = self.attempt.event;
        let is_blind_dnf = event.is_blindfolded && self.attempt.is_at_stake();
        let session = ctx.active_session(self.attempt.discipline()).id;
        let mut free_play = Attempt::new(event, TimeSource::Virtual);
        // The scramble stays on screen.
        free_play.scramble.clone_from(&self.attempt.scramble);
        self.begin((free_play, self.board.history().without_moves()), ctx);
        // A blindfolded solver gives up when the last letter has not solved the cube, and then wants to know why.
        let newest = ctx.records.database.session(session).and_then(|session| session.newest());
        self.attempt.stored = newest.filter(|_| is_blind_dnf).map(|dnf| dnf.id);
        let message = if event.is_blindfolded {
            t!(ctx.text, GaveUpBlindfolded)
        } else {
            t!(ctx.text, GaveUp, undo = ctx.keymap.label(Action::Undo))
        };
        ctx.notify(Tone::Plain, message);
    }

    fn go_to_earlier_attempt(&mut self, ctx: &mut Context) {
        let Some(earlier) = self.attempts.earlier.pop() else { return };
        let was_running = self.attempt.is_at_stake();
        let suspended = self.swap_attempt(earlier.resume(ctx), ctx);
        let redo = ctx.keymap.label(Action::Redo);
        if suspended.can_resume() {
            ctx.notify(Tone::Warning, t!(ctx.text, UndidPastAttemptStart, redo));
        } else if was_running {
            ctx.notify(Tone::Warning, t!(ctx.text, GaveUpBlindfolded));
        } else {
            ctx.notify(Tone::Plain, t!(ctx.text, PreviousCubeRestored, redo));
        }
        self.attempts.later.push(suspended);
    }

    fn practise(&mut self, event: Event, scramble: Moves, ctx: &mut Context) {
        self.begin_attempt(event, scramble, ScrambleOrigin::Practice, ctx);
    }

    pub(super) fn begin_attempt(
        &mut self,
        event: Event,
        scramble: Moves,
        origin: ScrambleOrigin,
        ctx: &mut Context,
    ) {
        let (mut attempt, history) = Attempt::scrambled(event, scramble, origin, ctx);
        if attempt.has_inspection(ctx) {
            attempt.clock = AttemptClock::inspecting(ctx.now);
        }
        self.begin((attempt, history), ctx);
    }

    pub(super) fn begin(&mut self, next: (Attempt, History), ctx: &mut Context) {
        let suspended = self.swap_attempt(next, ctx);
        self.attempts.earlier.push(suspended);
        self.attempts.later.clear();
    }

    /// Puts an attempt on the board, and returns the one that it replaces. Nothing else may swap attempts.
    fn swap_attempt(&mut self, next: (Attempt, History), ctx: &mut Context) -> SuspendedAttempt {
        let (attempt, history) = next;
        self.assist = Assist::None;
        self.ghost = None;
        self.start_menu = None;
        self.awaits_scramble = false;
        self.solved_at = None;
        let attempt = std::mem::replace(&mut self.attempt, attempt);
        let history = self.board.replace(history);
        SuspendedAttempt::new(attempt, history, ctx)
    }
}
