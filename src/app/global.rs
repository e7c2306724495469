//! The commands that work on every tab: which keys give each one, and what it does. A tab's own bindings come first.

use super::App;
use super::popup::{Overlay, Page};
use crate::components::scroll::Scroll;
use crate::context::input::{Action, Bindings, ClickTarget, FooterRank};
use crate::context::{AppCommand, Context, Effect, Export, Tab};
use crate::settings::{Choice, Field, Language, Scheme, Switch};
use crate::tabs::{KeyUse, TabLifecycle};
use crate::text::Phrase;

#[derive(Clone, Debug)]
pub enum GlobalCommand {
    Open(Tab),
    /// Opens the Timer tab, and remembers the tab to go back to.
    GoToTimer,
    ToggleHelp,
    Export(Export),
    ShowSettings,
    Language(Language),
    Scheme(Scheme),
    Repaint,
    Suspend,
    Quit,
    App(AppCommand),
}

/// `way_back` is where `:stopwatch` leads from the Timer tab.
pub fn bindings<'a>(
    tab: Tab,
    way_back: Tab,
    key_use: KeyUse,
    ctx: &'a Context,
) -> Bindings<'a, GlobalCommand> {
    let settings = &ctx.settings;
    let mut bindings = ctx.bindings();

    let stopwatch = bindings.with_argument(Action::Stopwatch, move |argument| {
        Ok(match ctx.parse_or_cycle(argument, Switch::from(tab == Tab::Timer))? {
            Switch::On => GlobalCommand::GoToTimer,
            Switch::Off => GlobalCommand::App(AppCommand::Open(way_back)),
        })
    });
    match tab {
        Tab::Cube => stopwatch.label(Phrase::HintStopwatch).rank(FooterRank::Rare),
        Tab::Timer if way_back == Tab::Cube => stopwatch.label(Phrase::HintVirtual),
        Tab::Timer => stopwatch.label(Phrase::HintBack),
        Tab::Hanoi | Tab::Solves | Tab::Learn => stopwatch,
    };
    bindings.action(Action::Timer, GlobalCommand::GoToTimer);

    // On a board, q is text or a turn.
    if matches!(key_use, KeyUse::Board(_)) {
        bindings
            .action(Action::Quit, GlobalCommand::Quit)
            .label(Phrase::HintQuit)
            .rank(FooterRank::Common);
    }
    bindings
        .action(Action::Leave, GlobalCommand::App(AppCommand::Leave))
        .label(Phrase::HintQuit)
        .rank(FooterRank::Common);
    bindings.append(urgent_bindings(ctx));

    let next = tab.next();
    bindings
        .action(Action::NextTab, GlobalCommand::Open(next))
        .label(next.title())
        .rank(FooterRank::Common);
    bindings.action(Action::PreviousTab, GlobalCommand::Open(tab.previous()));
    bindings.click(|target| {
        let &ClickTarget::Tab(tab) = target else { return None };
        Some(Ok(GlobalCommand::Open(tab)))
    });
    bindings.with_argument(Action::Export, |argument| {
        Export::parse(argument, &ctx.text).map(GlobalCommand::Export)
    });
    let compose = GlobalCommand::App(AppCommand::OpenCommandLine(String::new()));
    bindings.action(Action::Command, compose).label(Phrase::HintCommand).rank(FooterRank::Common);
    bindings
        .action(Action::Settings, GlobalCommand::ShowSettings)
        .label(Phrase::HintSettings)
        .rank(FooterRank::Rare);
    bindings.with_argument(Action::Lang, |argument| {
        ctx.parse_or_cycle(argument, settings.lang).map(GlobalCommand::Language)
    });
    bindings.with_argument(Action::Scheme, |argument| {
        ctx.parse_or_cycle(argument, settings.scheme).map(GlobalCommand::Scheme)
    });
    bindings.action(Action::Suspend, GlobalCommand::Suspend);
    bindings
}

/// What works in a popup and on the `:` line too.
pub fn urgent_bindings(ctx: &Context) -> Bindings<'_, GlobalCommand> {
    let mut bindings = ctx.bindings();
    bindings.action(Action::Help, GlobalCommand::ToggleHelp);
    bindings.action(Action::Repaint, GlobalCommand::Repaint);
    bindings.action(Action::Quit, GlobalCommand::Quit);
    bindings
}

impl App {
    pub(super) fn run_global(&mut self, command: GlobalCommand) {
        let ctx = &mut self.ctx;
        match command {
            GlobalCommand::Open(tab) => self.open(tab),
            GlobalCommand::GoToTimer => {
                let from = if self.tab == Tab::Timer { self.way_back } else { self.tab };
                self.open(Tab::Timer);
                self.way_back = from;
            }
            GlobalCommand::ToggleHelp => {
                let is_open = matches!(self.overlay, Some(Overlay::Page(Page::Help, _)));
                self.overlay = (!is_open).then(|| Overlay::Page(Page::Help, Scroll::default()));
            }
            GlobalCommand::Export(export) => {
                ctx.request(Effect::Export(export));
                self.with_tab(self.tab, |tab, _| tab.finish_animations());
            }
            GlobalCommand::ShowSettings => {
                let wrong = self.ctx.config_errors.iter().find_map(|mistake| mistake.field);
                self.overlay = Some(Overlay::Settings(wrong.unwrap_or(Field::Keys)));
                self.ctx.has_unread_config_errors = false;
            }
            GlobalCommand::Language(language) => {
                ctx.settings.lang = language;
                ctx.reload_language();
            }
            GlobalCommand::Scheme(scheme) => ctx.settings.scheme = scheme,
            GlobalCommand::Repaint => ctx.request(Effect::Repaint),
            GlobalCommand::Suspend => ctx.request(Effect::Suspend),
            // An hour's work is not ended by one key. The second Ctrl+C quits.
            GlobalCommand::Quit
                if self.timer.is_attempting()
                    && !matches!(self.overlay, Some(Overlay::ConfirmQuit)) =>
            {
                self.overlay = Some(Overlay::ConfirmQuit);
            }
            GlobalCommand::Quit => ctx.request(Effect::Quit),
            GlobalCommand::App(command) => self.run_own(command),
        }
    }
}
