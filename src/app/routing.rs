//! Routes a request to whatever has the focus, and the resulting command to whatever runs it.
//!
//! Parsing takes `&self` and may reject the request. Running takes `&mut self` and cannot fail.

use super::App;
use super::command_palette::{Chosen, PaletteCommand};
use super::global::{self, GlobalCommand};
use super::popup::{Popup, PopupCommand};
use crate::components::attempt::Attempt;
use crate::components::picker::Picker;
use crate::context::input::{
    Action, Argument, Bindings, ClickTarget, FooterRank, Request, RowIndex,
};
use crate::context::{ParseResult, Rejection, Tab};
use crate::settings::{Choice, Key};
use crate::tabs::cube::CubeCommand;
use crate::tabs::hanoi::HanoiCommand;
use crate::tabs::learn::LearnCommand;
use crate::tabs::solves::SolvesCommand;
use crate::tabs::timer::TimerCommand;
use crate::tabs::{KeyUse, TabCommands};
use crate::text::{Phrase, t};
use crate::timing::PuzzleMode;

/// Any command, tagged with the part of the app that runs it. Running a tab's command also opens that tab.
#[derive(Clone, Debug)]
pub enum RoutedCommand {
    Global(GlobalCommand),
    Popup(PopupCommand),
    Palette(PaletteCommand),
    /// A command entered in the palette, which closes first.
    Entered(Box<RoutedCommand>),
    /// A command chosen in a picker, which closes first.
    Picked(Box<RoutedCommand>),
    Cube(CubeCommand),
    Hanoi(HanoiCommand),
    Timer(TimerCommand),
    Solves(SolvesCommand),
    Learn(LearnCommand),
}

/// The part of the app that receives input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    /// The tab's stopwatch is in use, so most global keys are off.
    BusyStopwatch,
    Popup,
    Palette,
    Tab,
}

impl App {
    pub(super) fn focus(&self) -> Focus {
        let stopwatch = self.key_use().stopwatch();
        if self.popup.is_some() && !stopwatch.is_some_and(Attempt::is_stopwatch_running) {
            Focus::Popup
        } else if stopwatch.is_some_and(Attempt::is_stopwatch_busy) {
            Focus::BusyStopwatch
        } else if self.palette.is_open {
            Focus::Palette
        } else {
            Focus::Tab
        }
    }

    pub(super) fn picker(&self) -> Option<&Picker> {
        if let Some(Popup::Picker(picker)) = &self.popup { Some(picker) } else { None }
    }

    pub(super) fn bindings(&self, focus: Focus) -> Bindings<'_, RoutedCommand> {
        let ctx = &self.ctx;
        let mut bindings = ctx.bindings();
        match focus {
            Focus::BusyStopwatch => {
                let quit =
                    bindings.action(Action::Quit, RoutedCommand::Global(GlobalCommand::Quit));
                quit.label(Phrase::FooterQuit).rank(FooterRank::Always);
                bindings.append(self.tab_bindings(self.tab));
                bindings.include(global::always_active_bindings(ctx), RoutedCommand::Global);
            }
            Focus::Popup => {
                bindings.include(global::always_active_bindings(ctx), RoutedCommand::Global);
                if let Some(picker) = self.picker() {
                    let pick = move |row| self.parse_pick(picker, row);
                    bindings
                        .try_key(Key::Enter, move || pick(picker.selected))
                        .label(Phrase::FooterPick);
                    bindings.click(move |target| {
                        if let ClickTarget::Row(row) = target { Some(pick(*row)) } else { None }
                    });
                }
                if let Some(popup) = &self.popup {
                    bindings.include(popup.bindings(ctx), RoutedCommand::Popup);
                }
            }
            Focus::Palette => {
                if let Some(row) = self.palette.selected {
                    bindings
                        .try_key(Key::Enter, move || self.parse_palette_row(row))
                        .label(Phrase::FooterRun);
                }
                bindings.click(|target| {
                    if let ClickTarget::Row(row) = target {
                        Some(self.parse_palette_row(*row))
                    } else {
                        None
                    }
                });
                bindings.include(self.palette.bindings(ctx), RoutedCommand::Palette);
                bindings.include(global::always_active_bindings(ctx), RoutedCommand::Global);
            }
            Focus::Tab => {
                bindings.append(self.tab_bindings(self.tab));
                bindings.include(self.global_bindings(), RoutedCommand::Global);
            }
        }
        bindings
    }

    pub(super) fn tab_bindings(&self, tab: Tab) -> Bindings<'_, RoutedCommand> {
        let ctx = &self.ctx;
        let mut bindings = ctx.bindings();
        match tab {
            Tab::Cube => bindings.include(self.cube.bindings(ctx), RoutedCommand::Cube),
            Tab::Hanoi => bindings.include(self.hanoi.bindings(ctx), RoutedCommand::Hanoi),
            Tab::Timer => bindings.include(self.timer.bindings(ctx), RoutedCommand::Timer),
            Tab::Solves => bindings.include(self.solves.bindings(ctx), RoutedCommand::Solves),
            Tab::Learn => bindings.include(self.learn.bindings(ctx), RoutedCommand::Learn),
        }
        bindings
    }

    /// Parses a request with the bindings of whatever has the focus.
    pub(super) fn parse_request(&self, request: Request) -> ParseResult<RoutedCommand> {
        let unbound = match request {
            Request::Key(key) if self.focus() == Focus::Tab => Rejection::UnboundKey(key),
            _ => Rejection::NoEffect,
        };
        self.bindings(self.focus()).parse(request).ok_or(unbound)?
    }

    fn parse_palette_row(&self, row: RowIndex) -> ParseResult<RoutedCommand> {
        Ok(match self.palette.choose(row, &self.ctx.text)? {
            Chosen::Complete(text) => RoutedCommand::Palette(PaletteCommand::Complete(text)),
            Chosen::Run(action, argument) => {
                RoutedCommand::Entered(Box::new(self.parse_action(action, argument)?))
            }
        })
    }

    fn parse_pick(&self, picker: &Picker, row: RowIndex) -> ParseResult<RoutedCommand> {
        let pick = picker.items(&self.ctx).into_iter().nth(row).ok_or(Rejection::NoEffect)?.pick;
        let parsed = self.tab_bindings(self.tab).parse(Request::Pick(&pick));
        Ok(RoutedCommand::Picked(Box::new(parsed.ok_or(Rejection::NoEffect)??)))
    }

    /// Parses a `:` command. If the tab on screen does not bind it, its home tab does: `:disks 3` opens the Hanoi tab.
    pub(super) fn parse_action(
        &self,
        action: Action,
        argument: &Argument,
    ) -> ParseResult<RoutedCommand> {
        let request = Request::Command(action, argument);
        let parse_on_home_tab = || {
            let home = action.info().home_tab().filter(|home| *home != self.tab)?;
            match self.check_leaving_for(home, action) {
                Ok(()) => self.tab_bindings(home).parse(request),
                Err(rejection) => Some(Err(rejection)),
            }
        };
        match self.bindings(Focus::Tab).parse(request).or_else(parse_on_home_tab) {
            Some(Err(Rejection::NoEffect)) | None => {
                Err(Rejection::Reason(t!(self.ctx.text, DoesNothingHere, name = action.name())))
            }
            Some(result) => result,
        }
    }

    /// Whether the action's `:` command may go to its home tab from this one.
    pub(super) fn can_open_home_tab(&self, action: Action) -> bool {
        let home = action.info().home_tab().filter(|home| *home != self.tab);
        home.is_some_and(|home| self.check_leaving_for(home, action).is_ok())
    }

    fn check_leaving_for(&self, home: Tab, action: Action) -> ParseResult<()> {
        // On a tab with its own board or stopwatch, the user means that cube, not the one on the Cube tab.
        let is_about_this_cube =
            action != Action::Challenge && !matches!(self.key_use(), KeyUse::Commands);
        if home == Tab::Cube && is_about_this_cube {
            return Err(self.ctx.rejection(Phrase::OnlyOnCubeTab));
        }
        if self.would_edit_hidden_data(action) {
            return Err(Rejection::Reason(t!(self.ctx.text, EditNeedsView, name = action.name())));
        }
        Ok(())
    }

    /// Whether an action of the Solves tab, run from another tab, would edit a solve or session that is not on screen.
    /// Only the solve that has just been finished on the Cube tab counts as on screen.
    fn would_edit_hidden_data(&self, action: Action) -> bool {
        use Action::*;
        match action {
            PlusTwo | Dnf | NoPenalty | Edit | Comment | Delete | Move => {
                let finished = self.cube.attempt.stored.filter(|_| self.tab == Tab::Cube);
                finished.is_none()
                    || finished != self.solves.selected_solve(&self.ctx).map(|solve| solve.id)
            }
            Restore | Rename | Merge | DeleteSession | MoveAll | UseSession => true,
            _ => false,
        }
    }

    pub(super) fn run(&mut self, command: RoutedCommand) {
        let only_switches_tab = matches!(command, RoutedCommand::Global(GlobalCommand::OpenTab(_)));
        match command {
            RoutedCommand::Global(command) => self.run_global(command),
            RoutedCommand::Popup(command) => {
                self.popup = self.popup.take().and_then(|popup| popup.run(command, &mut self.ctx));
            }
            RoutedCommand::Palette(command) => self.run_palette(command),
            RoutedCommand::Entered(command) => {
                self.run_palette(PaletteCommand::Close);
                return self.run(*command);
            }
            RoutedCommand::Picked(command) => {
                self.popup = None;
                return self.run(*command);
            }
            RoutedCommand::Cube(command) => {
                self.open_tab(Tab::Cube);
                self.cube.run(command, &mut self.ctx);
            }
            RoutedCommand::Hanoi(command) => {
                self.open_tab(Tab::Hanoi);
                self.hanoi.run(command, &mut self.ctx);
            }
            RoutedCommand::Timer(command) => {
                self.open_tab(Tab::Timer);
                self.timer.run(command, &mut self.ctx);
            }
            RoutedCommand::Solves(command) => {
                self.open_tab(Tab::Solves);
                self.solves.run(command, &mut self.ctx);
            }
            RoutedCommand::Learn(command) => {
                self.open_tab(Tab::Learn);
                self.learn.run(command, &mut self.ctx);
            }
        }
        if let Some(command) = self.ctx.take_app_command() {
            self.run_app_command(command);
        }
        // The Solves tab and `:session` follow whichever of the Cube and Timer tabs was used last. Passing through the
        // Timer tab with the Tab key does not count as using it.
        match self.tab {
            _ if only_switches_tab => {}
            Tab::Cube => self.ctx.last_discipline.mode = PuzzleMode::Virtual,
            Tab::Timer => self.ctx.last_discipline.mode = PuzzleMode::Real,
            Tab::Hanoi | Tab::Solves | Tab::Learn => {}
        }
    }
}
