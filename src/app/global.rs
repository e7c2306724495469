//! The commands that work on every tab, with their bindings and handlers. A tab's own bindings take priority.

use super::App;
use super::device::{self, DeviceCommand};
use super::popup::{Popup, PopupPage};
use crate::components::scroll::Scroll;
use crate::components::timer_settings::{self, ChangeSetting};
use crate::context::input::{Action, Bindings, ClickTarget, FooterRank};
use crate::context::{AppCommand, Context, Effect, Export, Tab};
use crate::settings::{Choice, Field, Language, Scheme, Switch};
use crate::tabs::{KeyUse, TabLifecycle};
use crate::text::Phrase;

#[derive(Clone, Debug)]
pub enum GlobalCommand {
    OpenTab(Tab),
    /// Opens the Timer tab, and remembers the tab to go back to.
    GoToTimer,
    ToggleHelp,
    Export(Export),
    ShowSettings,
    SetLanguage(Language),
    SetScheme(Scheme),
    ChangeSetting(ChangeSetting),
    Device(DeviceCommand),
    Repaint,
    Suspend,
    Quit,
    App(AppCommand),
}

/// The bindings that also work in a popup, in the palette and while a stopwatch is busy.
pub fn always_active_bindings(ctx: &Context) -> Bindings<'_, GlobalCommand> {
    let mut bindings = ctx.bindings();
    bindings.action(Action::Help, GlobalCommand::ToggleHelp);
    bindings.action(Action::Repaint, GlobalCommand::Repaint);
    bindings
        .action(Action::Quit, GlobalCommand::Quit)
        .label(Phrase::FooterQuit)
        .rank(FooterRank::Always);
    bindings
}

impl App {
    pub(super) fn global_bindings(&self) -> Bindings<'_, GlobalCommand> {
        let App { ref ctx, tab, tab_before_timer, .. } = *self;
        let mut bindings = ctx.bindings();

        let is_on_timer = Switch::from(tab == Tab::Timer);
        bindings.choice(Action::Stopwatch, is_on_timer, move |switch| match switch {
            Switch::On => GlobalCommand::GoToTimer,
            Switch::Off => GlobalCommand::App(AppCommand::OpenTab(tab_before_timer)),
        });
        bindings.action(Action::Timer, GlobalCommand::GoToTimer);
        for (action, tab) in [
            (Action::Cube, Tab::Cube),
            (Action::Hanoi, Tab::Hanoi),
            (Action::Solves, Tab::Solves),
            (Action::Learn, Tab::Learn),
        ] {
            bindings.action(action, GlobalCommand::App(AppCommand::OpenTab(tab)));
        }

        let open_palette = GlobalCommand::App(AppCommand::OpenPalette(String::new()));
        bindings
            .action(Action::Command, open_palette)
            .label(Phrase::FooterCommands)
            .rank(FooterRank::Always);
        let leave = bindings.action(Action::Leave, GlobalCommand::App(AppCommand::Leave));
        // On a board `q` is typed or turns a layer, so the footer shows Ctrl+C for quitting.
        if !matches!(self.key_use(), KeyUse::Board(_)) {
            leave.label(Phrase::FooterQuit).rank(FooterRank::Always);
        }
        bindings.append(always_active_bindings(ctx));

        let next = tab.next();
        bindings
            .action(Action::NextTab, GlobalCommand::OpenTab(next))
            .label(next.title())
            .rank(FooterRank::Common);
        bindings.action(Action::PreviousTab, GlobalCommand::OpenTab(tab.previous()));
        bindings.click(|target| {
            let &ClickTarget::Tab(tab) = target else { return None };
            Some(Ok(GlobalCommand::OpenTab(tab)))
        });
        bindings.with_argument(Action::Export, |argument| {
            Export::parse(argument, &ctx.text).map(GlobalCommand::Export)
        });
        bindings.action(Action::Settings, GlobalCommand::ShowSettings);
        bindings.choice(Action::Lang, ctx.settings.lang, GlobalCommand::SetLanguage);
        bindings.choice(Action::Scheme, ctx.settings.scheme, GlobalCommand::SetScheme);
        bindings.include(timer_settings::bindings(ctx), GlobalCommand::ChangeSetting);
        bindings.include(device::bindings(ctx), GlobalCommand::Device);
        if cfg!(unix) {
            bindings.action(Action::Suspend, GlobalCommand::Suspend);
        } else {
            bindings.reject(&[Action::Suspend], || ctx.rejection(Phrase::CannotSuspend));
        }
        bindings
    }

    pub(super) fn run_global(&mut self, command: GlobalCommand) {
        let ctx = &mut self.ctx;
        match command {
            GlobalCommand::OpenTab(tab) => self.open_tab(tab),
            GlobalCommand::GoToTimer => {
                let from = if self.tab == Tab::Timer { self.tab_before_timer } else { self.tab };
                self.open_tab(Tab::Timer);
                self.tab_before_timer = from;
            }
            GlobalCommand::ToggleHelp => {
                let is_open = matches!(self.popup, Some(Popup::Page(PopupPage::Help, _)));
                self.popup = (!is_open).then(|| Popup::Page(PopupPage::Help, Scroll::default()));
            }
            GlobalCommand::Export(export) => {
                ctx.request(Effect::Export(export));
                self.with_tab(self.tab, |tab, _| tab.finish_animations());
            }
            GlobalCommand::ShowSettings => {
                let invalid = self.ctx.config_errors.iter().find_map(|error| error.field);
                self.popup = Some(Popup::Settings(
                    invalid.filter(|field| Field::ON_SCREEN.contains(field)).unwrap_or(Field::Keys),
                ));
                self.ctx.has_unread_config_errors = false;
            }
            GlobalCommand::SetLanguage(language) => {
                ctx.settings.lang = language;
                ctx.reload_language();
            }
            GlobalCommand::SetScheme(scheme) => ctx.settings.scheme = scheme,
            GlobalCommand::ChangeSetting(command) => command.run(ctx),
            GlobalCommand::Device(command) => self.run_device(command),
            GlobalCommand::Repaint => ctx.request(Effect::Repaint),
            GlobalCommand::Suspend => ctx.request(Effect::Suspend),
            // One key must not end an attempt that can last an hour. A second Ctrl+C quits.
            GlobalCommand::Quit
                if self.timer.is_attempting()
                    && !matches!(self.popup, Some(Popup::ConfirmQuit)) =>
            {
                self.popup = Some(Popup::ConfirmQuit);
            }
            GlobalCommand::Quit => ctx.request(Effect::Quit),
            GlobalCommand::App(command) => self.run_app_command(command),
        }
    }
}
