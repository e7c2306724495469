//! What the app offers on every tab, after the tab's own offers.

use crate::context::input::{Offers, Rank, Target};
use crate::context::{AppCommand, Export, Shell, Tab};
use crate::settings::{Action, Choice, Switch};
use crate::tabs::KeyUse;
use crate::text::Phrase;

/// `way_back` is where `:stopwatch` leads from the Timer tab.
pub fn offers<'a>(
    tab: Tab,
    way_back: Tab,
    key_use: KeyUse,
    shell: &'a Shell,
) -> Offers<'a, AppCommand> {
    let settings = &shell.settings;
    let mut offers = shell.offers();

    let stopwatch = offers.reading(Action::Stopwatch, move |argument| {
        Ok(match shell.choose(argument, Switch::from(tab == Tab::Timer))? {
            Switch::On => AppCommand::GoToTimer,
            Switch::Off => AppCommand::LeaveTimer(way_back),
        })
    });
    match tab {
        Tab::Cube => stopwatch.label(Phrase::HintStopwatch).rank(Rank::Rare),
        Tab::Timer if way_back == Tab::Cube => stopwatch.label(Phrase::HintVirtual),
        Tab::Timer => stopwatch.label(Phrase::HintBack),
        Tab::Hanoi | Tab::Solves | Tab::Learn => stopwatch,
    };
    offers.action(Action::Timer, AppCommand::GoToTimer);

    // On a board, q is text or a turn.
    if matches!(key_use, KeyUse::Board(_)) {
        offers.action(Action::Quit, AppCommand::Quit).label(Phrase::HintQuit).rank(Rank::Common);
    }
    offers.action(Action::Leave, AppCommand::Leave).label(Phrase::HintQuit).rank(Rank::Common);
    offers.append(urgent_offers(shell));

    let next = tab.next();
    offers.action(Action::NextTab, AppCommand::Open(next)).label(next.title()).rank(Rank::Common);
    offers.action(Action::PreviousTab, AppCommand::Open(tab.previous()));
    offers.click(|target| {
        let &Target::Tab(tab) = target else { return None };
        Some(Ok(AppCommand::Open(tab)))
    });
    offers.reading(Action::Export, |argument| {
        Export::read(argument, &shell.text).map(AppCommand::Export)
    });
    let compose = AppCommand::Compose(String::new());
    offers.action(Action::Command, compose).label(Phrase::HintCommand).rank(Rank::Common);
    offers
        .action(Action::Settings, AppCommand::ShowSettings)
        .label(Phrase::HintSettings)
        .rank(Rank::Rare);
    offers.reading(Action::Lang, |argument| {
        shell.choose(argument, settings.lang).map(AppCommand::Language)
    });
    offers.reading(Action::Scheme, |argument| {
        shell.choose(argument, settings.scheme).map(AppCommand::Scheme)
    });
    offers.action(Action::Suspend, AppCommand::Suspend);
    offers
}

/// What works in a popup and on the `:` line too.
pub fn urgent_offers(shell: &Shell) -> Offers<'_, AppCommand> {
    let mut offers = shell.offers();
    offers.action(Action::Help, AppCommand::ToggleHelp);
    offers.action(Action::Repaint, AppCommand::Repaint);
    offers.action(Action::Quit, AppCommand::Quit);
    offers
}
