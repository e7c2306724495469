//! From a key, a `:` line, a paste or a gesture to a command, and from the command to whoever runs it.

use super::command_line::LineCommand;
use super::footer::{self, FooterItem};
use super::global::{self, GlobalCommand};
use super::popup::{Overlay, OverlayCommand, Page};
use super::{App, hangul};
use crate::components::attempt::Attempt;
use crate::components::picker::Picker;
use crate::components::review_links;
use crate::components::scroll::Scroll;
use crate::context::input::{
    Action, Argument, BindingInfo, Bindings, ClickTarget, Gesture, MousePress, Request, Row,
    Shortcut, actions,
};
use crate::context::{AppCommand, Effect, ParseResult, Rejection, ReviewStart, Tab, Tone};
use crate::event::Event;
use crate::method::transcript::Transcript;
use crate::settings::{Choice, Key};
use crate::tabs::cube::CubeCommand;
use crate::tabs::hanoi::HanoiCommand;
use crate::tabs::learn::LearnCommand;
use crate::tabs::solves::SolvesCommand;
use crate::tabs::solves::review::Viewer;
use crate::tabs::timer::TimerCommand;
use crate::tabs::{KeyUse, TabCommands};
use crate::text::{Phrase, t};
use crate::timing::Timing;

#[derive(Clone, Debug)]
enum Command {
    Global(GlobalCommand),
    Overlay(OverlayCommand),
    Line(LineCommand),
    /// Read from the `:` line, which closes.
    Entered(Box<Command>),
    /// Read from a picker, which closes.
    Picked(Box<Command>),
    // A tab's command also opens that tab.
    Cube(CubeCommand),
    Hanoi(HanoiCommand),
    Timer(TimerCommand),
    Solves(SolvesCommand),
    Learn(LearnCommand),
}

/// Who has the keys. Each shuts out those after it.
#[derive(Clone, Copy)]
enum Focus {
    BusyStopwatch,
    Overlay,
    CommandLine,
    Tab,
}

/// Reading. Everything here takes `&self`.
impl App {
    fn focus(&self) -> Focus {
        let stopwatch = self.key_use().stopwatch();
        if self.overlay.is_some() && !stopwatch.is_some_and(Attempt::is_stopwatch_running) {
            Focus::Overlay
        } else if stopwatch.is_some_and(Attempt::is_stopwatch_busy) {
            Focus::BusyStopwatch
        } else if self.command_line.is_open {
            Focus::CommandLine
        } else {
            Focus::Tab
        }
    }

    fn bindings(&self, focus: Focus) -> Bindings<'_, Command> {
        let ctx = &self.ctx;
        let mut bindings = ctx.bindings();
        match focus {
            Focus::BusyStopwatch => {
                bindings.action(Action::Quit, Command::Global(GlobalCommand::Quit));
                bindings.append(self.offers_of(self.tab));
                bindings.include(global::urgent_bindings(ctx), Command::Global);
            }
            Focus::Overlay => {
                bindings.include(global::urgent_bindings(ctx), Command::Global);
                if let Some(picker) = self.picker() {
                    let read = move |row| self.read_pick(picker, row);
                    bindings
                        .try_key(Key::Enter, move || read(picker.selected))
                        .label(Phrase::HintPick);
                    bindings.click(move |target| {
                        if let ClickTarget::Row(row) = target { Some(read(*row)) } else { None }
                    });
                }
                if let Some(overlay) = &self.overlay {
                    bindings.include(overlay.bindings(ctx), Command::Overlay);
                }
            }
            Focus::CommandLine => {
                if !self.command_line.is_blank() {
                    bindings.try_key(Key::Enter, || self.read_line()).label(Phrase::HintRun);
                }
                bindings.include(self.command_line.bindings(ctx), Command::Line);
                bindings.include(global::urgent_bindings(ctx), Command::Global);
            }
            Focus::Tab => {
                bindings.append(self.offers_of(self.tab));
                bindings.include(self.global_bindings(), Command::Global);
            }
        }
        bindings
    }

    fn offers_of(&self, tab: Tab) -> Bindings<'_, Command> {
        let ctx = &self.ctx;
        let mut bindings = ctx.bindings();
        match tab {
            Tab::Cube => bindings.include(self.cube.bindings(ctx), Command::Cube),
            Tab::Hanoi => bindings.include(self.hanoi.bindings(ctx), Command::Hanoi),
            Tab::Timer => bindings.include(self.timer.bindings(ctx), Command::Timer),
            Tab::Solves => bindings.include(self.solves.bindings(ctx), Command::Solves),
            Tab::Learn => bindings.include(self.learn.bindings(ctx), Command::Learn),
        }
        bindings
    }

    fn global_bindings(&self) -> Bindings<'_, GlobalCommand> {
        global::bindings(self.tab, self.way_back, self.key_use(), &self.ctx)
    }

    fn read_line(&self) -> ParseResult<Command> {
        let (action, argument) = self.command_line.parse(&self.ctx.text)?;
        Ok(Command::Entered(Box::new(self.read_named(action, argument)?)))
    }

    fn picker(&self) -> Option<&Picker> {
        if let Some(Overlay::Picker(picker)) = &self.overlay { Some(picker) } else { None }
    }

    fn read_pick(&self, picker: &Picker, row: Row) -> ParseResult<Command> {
        let pick = picker.items(&self.ctx).into_iter().nth(row).ok_or(Rejection::NoEffect)?.pick;
        let command =
            self.offers_of(self.tab).parse(Request::Pick(&pick)).ok_or(Rejection::NoEffect)??;
        Ok(Command::Picked(Box::new(command)))
    }

    /// A name that this tab does not know is for the tab where it belongs.
    fn read_named(&self, action: Action, argument: &Argument) -> ParseResult<Command> {
        let request = Request::Command(action, argument);
        let at_home = || {
            let home = actions::action_info(action).home().filter(|home| *home != self.tab)?;
            // Where there is another cube, the user means that one, and not the attempt on the Cube tab.
            if home == Tab::Cube && !matches!(self.key_use(), KeyUse::Commands) {
                return Some(Err(self.ctx.rejection(Phrase::OnlyOnCubeTab)));
            }
            if !self.shows_target_of(action) {
                let reason = t!(self.ctx.text, EditNeedsView, name = action.name());
                return Some(Err(Rejection::Reason(reason)));
            }
            self.offers_of(home).parse(request)
        };
        match self.bindings(Focus::Tab).parse(request).or_else(at_home) {
            Some(Err(Rejection::NoEffect)) | None => {
                Err(Rejection::Reason(t!(self.ctx.text, DoesNothingHere, name = action.name())))
            }
            Some(outcome) => outcome,
        }
    }

    /// Whether the user can see what an action would change, from a tab that does not offer it. The only such thing
    /// is the solve that has just been finished on the Cube tab.
    fn shows_target_of(&self, action: Action) -> bool {
        use Action::*;
        match action {
            PlusTwo | Dnf | NoPenalty | Edit | Comment | Delete | Move => {
                let finished = self.cube.attempt.stored.filter(|_| self.tab == Tab::Cube);
                finished.is_some() && finished == self.solves.selected(&self.ctx).map(|it| it.id)
            }
            Restore | Rename | Merge | DeleteSession | MoveAll | UseSession => false,
            _changes_nothing_stored => true,
        }
    }

    pub fn footer(&self) -> Vec<FooterItem> {
        footer::items(&self.bindings(self.focus()), &self.ctx.keymap)
    }

    /// For the help: what the tab offers, and then what the app does.
    pub fn terms(&self) -> [Vec<BindingInfo>; 2] {
        let own = self.offers_of(self.tab).infos().copied().collect();
        [own, self.global_bindings().infos().copied().collect()]
    }
}

/// Taking input.
impl App {
    /// With a Korean input method on, a character stands for the keys that typed it.
    pub(super) fn press(&mut self, key: Key) -> ParseResult<()> {
        self.ctx.keys_down.press(key, self.ctx.now);
        if self.ctx.debounce.should_ignore(key, self.ctx.now) {
            return Ok(());
        }
        self.ctx.notice = None;
        self.ctx.mouse_press = None;
        let behind = match key {
            Key::Char(character) => {
                hangul::keys_behind(character).filter(|_| !self.is_writing_prose())
            }
            _other => None,
        };
        let Some(behind) = behind else { return self.take_key(key) };
        self.ctx.notify(Tone::Warning, t!(self.ctx.text, KoreanKeyboard));
        for key in behind.chars() {
            let key = if self.is_writing_moves() { hangul::as_notation(key) } else { key };
            match self.take_key(Key::Char(key)) {
                Ok(()) | Err(Rejection::NoEffect) => {}
                refused => return refused,
            }
        }
        Ok(())
    }

    fn is_writing_prose(&self) -> bool {
        self.command_line.editor.text().contains(' ')
            || self.picker().is_some()
            || matches!(self.key_use(), KeyUse::Board(board) if board.prompt.is_in_comment())
    }

    fn is_writing_moves(&self) -> bool {
        matches!(
            (self.focus(), self.key_use()),
            (Focus::Tab, KeyUse::Board(board)) if board.is_typing(&self.ctx)
        )
    }

    fn take_key(&mut self, key: Key) -> ParseResult<()> {
        let command =
            self.bindings(self.focus()).parse(Request::Key(key)).ok_or(Rejection::NoEffect)??;
        self.run(command);
        Ok(())
    }

    /// A paste is for what lies under a popup, and closes it.
    pub(super) fn paste(&mut self, pasted: &str) -> ParseResult<()> {
        self.ctx.notice = None;
        self.ctx.mouse_press = None;
        let pasted = pasted.replace("\r\n", "\n").replace('\r', "\n");
        let focus = match self.picker() {
            Some(_) => Focus::Overlay,
            None if self.command_line.is_open => Focus::CommandLine,
            None => Focus::Tab,
        };
        let read = self.bindings(focus).parse(Request::Paste(&pasted));
        let command = read.ok_or_else(|| self.ctx.rejection(Phrase::NowhereToPaste))??;
        self.overlay.take_if(|overlay| !matches!(overlay, Overlay::Picker(_)));
        self.run(command);
        Ok(())
    }

    /// A click on a key's name is that key.
    pub(super) fn click(&mut self, hold: &MousePress) -> ParseResult<()> {
        let ClickTarget::Shortcut(shortcut) = hold.target else {
            return self.take_gesture(Gesture::Click(hold));
        };
        match (shortcut, self.focus()) {
            (Shortcut::Key(key) | Shortcut::Either(key, _), _) => self.press(key),
            (Shortcut::Name(action), Focus::Tab) => {
                let command = self.read_named(action, "")?;
                self.ctx.notice = None;
                self.run(command);
                Ok(())
            }
            (Shortcut::Name(_), Focus::BusyStopwatch | Focus::Overlay | Focus::CommandLine) => {
                Err(Rejection::NoEffect)
            }
        }
    }

    pub(super) fn take_gesture(&mut self, gesture: Gesture) -> ParseResult<()> {
        let read = self.bindings(self.focus()).parse(Request::Gesture(gesture));
        let command = read.ok_or(Rejection::NoEffect)??;
        if !matches!(gesture, Gesture::Drag(..)) {
            self.ctx.notice = None;
        }
        self.run(command);
        Ok(())
    }
}

/// Running. Nothing here can fail.
impl App {
    fn run(&mut self, command: Command) {
        // Tab passes through the Timer tab on its way to the solves, and that is no use of it.
        let is_passing_through = matches!(command, Command::Global(GlobalCommand::Open(_)));
        match command {
            Command::Global(command) => self.run_global(command),
            Command::Overlay(command) => {
                let overlay = self.overlay.take();
                self.overlay = overlay.and_then(|overlay| overlay.after(command, &mut self.ctx));
            }
            Command::Line(command) => self.command_line.run(command),
            Command::Entered(command) => {
                self.command_line.run(LineCommand::Close);
                return self.run(*command);
            }
            Command::Picked(command) => {
                self.overlay = None;
                return self.run(*command);
            }
            Command::Cube(command) => {
                self.open(Tab::Cube);
                self.cube.run(command, &mut self.ctx);
            }
            Command::Hanoi(command) => {
                self.open(Tab::Hanoi);
                self.hanoi.run(command, &mut self.ctx);
            }
            Command::Timer(command) => {
                self.open(Tab::Timer);
                self.timer.run(command, &mut self.ctx);
            }
            Command::Solves(command) => {
                self.open(Tab::Solves);
                self.solves.run(command, &mut self.ctx);
            }
            Command::Learn(command) => {
                self.open(Tab::Learn);
                self.learn.run(command, &mut self.ctx);
            }
        }
        if let Some(command) = self.ctx.take_app_command() {
            self.run_own(command);
        }
        if !is_passing_through {
            self.note_use_of_tab();
        }
    }

    /// The Solves tab opens on, and `:session` is about, whichever of the two timing tabs was used last.
    fn note_use_of_tab(&mut self) {
        match self.tab {
            Tab::Cube => self.ctx.last_discipline.timing = Timing::Virtual,
            Tab::Timer => self.ctx.last_discipline.timing = Timing::Stopwatch,
            Tab::Hanoi | Tab::Solves | Tab::Learn => {}
        }
    }

    fn review(&mut self, solve: Transcript, opening: ReviewStart) {
        let from = self.tab;
        self.open(Tab::Solves);
        self.solves.review(Viewer::new(solve, opening), from);
    }

    pub(super) fn run_own(&mut self, command: AppCommand) {
        let ctx = &mut self.ctx;
        match command {
            AppCommand::Open(tab) => self.open(tab),
            AppCommand::ShowText { title, body } => {
                self.overlay = Some(Overlay::Page(Page::Text { title, body }, Scroll::default()));
            }
            // The text is shown too, since not every terminal lets a program set the clipboard.
            AppCommand::Copy(body) => {
                ctx.request(Effect::Copy(body.clone()));
                let title = t!(ctx.text, Copied);
                self.run_own(AppCommand::ShowText { title, body });
            }
            AppCommand::UseSession(id) => self.use_session(id),
            // Another window may have made the session that is about to be named.
            AppCommand::OpenPicker(catalogue, shown) => {
                ctx.request(Effect::Refresh);
                self.overlay = Some(Overlay::Picker(Picker::new(catalogue, shown, ctx)))
            }
            AppCommand::OpenCommandLine(text) => {
                ctx.request(Effect::Refresh);
                self.command_line.open(text);
            }
            AppCommand::Retry(event, scramble) => match ctx.last_discipline.timing {
                Timing::Virtual => self.run(Command::Cube(CubeCommand::Retry(event, scramble))),
                Timing::Stopwatch => self.run(Command::Timer(TimerCommand::Retry(event, scramble))),
            },
            AppCommand::Review(id, opening) => {
                if let Some(solve) = review_links::transcript(id, ctx) {
                    self.review(solve, opening);
                }
            }
            AppCommand::ReviewPasted(solve) => {
                self.cube.note_seen(&solve.solve.start);
                self.review(*solve, ReviewStart::Start);
            }
            AppCommand::ReviewSession(session, cross) => {
                let from = self.tab;
                self.open(Tab::Solves);
                self.solves.survey(session, cross, from);
            }
            AppCommand::Practise(puzzle, moves) => {
                self.run(Command::Cube(CubeCommand::Retry(Event::speed(puzzle), moves)));
                self.ctx.notify(Tone::Plain, t!(self.ctx.text, ReviewSuspended));
            }
            AppCommand::Race(id) => {
                if let Some(solve) = review_links::transcript(id, ctx) {
                    self.run(Command::Cube(CubeCommand::Race(Box::new(solve))));
                }
            }
            AppCommand::Drill(cases) => self.run(Command::Learn(LearnCommand::Drill(cases))),
            AppCommand::EventChosen(event) => self.timer.follow_cube_tab(event, ctx),
            AppCommand::Leave if self.is_attempting() => {
                self.overlay = Some(Overlay::ConfirmQuit);
            }
            AppCommand::Leave => self.ctx.request(Effect::Quit),
        }
    }
}
