//! The commands that work on every tab: which keys give each one, and what it does. A tab's own bindings come first.

use super::App;
use super::overlay::{Overlay, Page};
use crate::components::scroll::Scroll;
use crate::context::input::{Action, Offers, Rank, Target};
use crate::context::{AppCommand, Effect, Export, Shell, Tab};
use crate::settings::{Choice, Field, Language, Scheme, Switch};
use crate::tabs::{Behaviour, KeyUse};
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
pub fn offers<'a>(
    tab: Tab,
    way_back: Tab,
    key_use: KeyUse,
    shell: &'a Shell,
) -> Offers<'a, GlobalCommand> {
    let settings = &shell.settings;
    let mut offers = shell.offers();

    let stopwatch = offers.reading(Action::Stopwatch, move |argument| {
        Ok(match shell.choose(argument, Switch::from(tab == Tab::Timer))? {
            Switch::On => GlobalCommand::GoToTimer,
            Switch::Off => GlobalCommand::App(AppCommand::Open(way_back)),
        })
    });
    match tab {
        Tab::Cube => stopwatch.label(Phrase::HintStopwatch).rank(Rank::Rare),
        Tab::Timer if way_back == Tab::Cube => stopwatch.label(Phrase::HintVirtual),
        Tab::Timer => stopwatch.label(Phrase::HintBack),
        Tab::Hanoi | Tab::Solves | Tab::Learn => stopwatch,
    };
    offers.action(Action::Timer, GlobalCommand::GoToTimer);

    // On a board, q is text or a turn.
    if matches!(key_use, KeyUse::Board(_)) {
        offers.action(Action::Quit, GlobalCommand::Quit).label(Phrase::HintQuit).rank(Rank::Common);
    }
    offers
        .action(Action::Leave, GlobalCommand::App(AppCommand::Leave))
        .label(Phrase::HintQuit)
        .rank(Rank::Common);
    offers.append(urgent_offers(shell));

    let next = tab.next();
    offers
        .action(Action::NextTab, GlobalCommand::Open(next))
        .label(next.title())
        .rank(Rank::Common);
    offers.action(Action::PreviousTab, GlobalCommand::Open(tab.previous()));
    offers.click(|target| {
        let &Target::Tab(tab) = target else { return None };
        Some(Ok(GlobalCommand::Open(tab)))
    });
    offers.reading(Action::Export, |argument| {
        Export::read(argument, &shell.text).map(GlobalCommand::Export)
    });
    let compose = GlobalCommand::App(AppCommand::Compose(String::new()));
    offers.action(Action::Command, compose).label(Phrase::HintCommand).rank(Rank::Common);
    offers
        .action(Action::Settings, GlobalCommand::ShowSettings)
        .label(Phrase::HintSettings)
        .rank(Rank::Rare);
    offers.reading(Action::Lang, |argument| {
        shell.choose(argument, settings.lang).map(GlobalCommand::Language)
    });
    offers.reading(Action::Scheme, |argument| {
        shell.choose(argument, settings.scheme).map(GlobalCommand::Scheme)
    });
    offers.action(Action::Suspend, GlobalCommand::Suspend);
    offers
}

/// What works in a popup and on the `:` line too.
pub fn urgent_offers(shell: &Shell) -> Offers<'_, GlobalCommand> {
    let mut offers = shell.offers();
    offers.action(Action::Help, GlobalCommand::ToggleHelp);
    offers.action(Action::Repaint, GlobalCommand::Repaint);
    offers.action(Action::Quit, GlobalCommand::Quit);
    offers
}

impl App {
    pub(super) fn run_global(&mut self, command: GlobalCommand) {
        let shell = &mut self.shell;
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
                shell.request(Effect::Export(export));
                self.with_tab(self.tab, |tab, _| tab.come_to_rest());
            }
            GlobalCommand::ShowSettings => {
                let wrong = self.shell.config_mistakes.iter().find_map(|mistake| mistake.field);
                self.overlay = Some(Overlay::Settings(wrong.unwrap_or(Field::Keys)));
                self.shell.has_unread_mistakes = false;
            }
            GlobalCommand::Language(language) => {
                shell.settings.lang = language;
                shell.reload_language();
            }
            GlobalCommand::Scheme(scheme) => shell.settings.scheme = scheme,
            GlobalCommand::Repaint => shell.request(Effect::Repaint),
            GlobalCommand::Suspend => shell.request(Effect::Suspend),
            // An hour's work is not ended by one key. The second Ctrl+C quits.
            GlobalCommand::Quit
                if self.timer.is_attempting()
                    && !matches!(self.overlay, Some(Overlay::ConfirmQuit)) =>
            {
                self.overlay = Some(Overlay::ConfirmQuit);
            }
            GlobalCommand::Quit => shell.request(Effect::Quit),
            GlobalCommand::App(command) => self.run_own(command),
        }
    }
}
