//! What the Hanoi tab's keys mean now: the mode's own offers, then those for choosing a tower.

use super::amount::move_number;
use super::speed::Speed;
use super::watching::WatchCommand;
use super::{HanoiCommand, HanoiTab, Mode, Undo, playable, playing, watching};
use crate::app::offers::{Argument, Offers, Rank};
use crate::app::reply::{Outcome, Refusal};
use crate::app::shell::Shell;
use crate::hanoi::{Position, Rules};
use crate::settings::{Action, Choice, Panel};
use crate::text::{Phrase, abbreviated, t};

type HanoiOffers<'a> = Offers<'a, HanoiCommand>;

pub fn all<'a>(tab: &'a HanoiTab, shell: &'a Shell) -> HanoiOffers<'a> {
    let mut offers = shell.offers();
    if tab.undo == Undo::Leaving {
        offers
            .action(Action::Undo, HanoiCommand::ReturnToGame)
            .label(Phrase::HintYourGame)
            .about(Phrase::HereYourGame);
    }
    let is_moving = match &tab.mode {
        Mode::Watching(watch) => {
            offers.include(watching::offers(watch, shell), HanoiCommand::Watch);
            let rules = watch.solution.rules();
            offers.include(playing::take_over_offers(rules, shell), HanoiCommand::Game);
            offers.action(Action::Random, HanoiCommand::PlayRandom);
            watch.is_playing()
        }
        Mode::Playing(game) => {
            offers.include(playing::offers(game, shell), HanoiCommand::Game);
            offers
                .action(Action::Cancel, HanoiCommand::Watch(WatchCommand::Pause))
                .label(Phrase::HintWatch);
            offers
                .action(Action::Random, HanoiCommand::PlayRandom)
                .label(Phrase::HintRandom)
                .rank(Rank::Common);
            game.is_finishing()
        }
    };
    offer_speeds(tab, &mut offers, if is_moving { Rank::Main } else { Rank::Rare });
    let panel = |argument: &_| shell.choose(argument, tab.panel).map(HanoiCommand::Panel);
    offers.reading(Action::Panel, panel).label(panel_label(tab.panel.next()));
    offer_towers(tab, &mut offers, shell);
    if !tab.left.is_empty() {
        let resume = offers.action(Action::Resume, HanoiCommand::ReturnToGame);
        resume.about(Phrase::HereYourGame);
        if tab.undo == Undo::OneMove {
            resume.label(Phrase::HintYourGame).rank(Rank::Common);
        }
    }
    offers
}

fn panel_label(panel: Panel) -> Phrase {
    match panel {
        Panel::Code => Phrase::PanelCode,
        Panel::Tree => Phrase::PanelTree,
        Panel::Graph => Phrase::PanelGraph,
        Panel::Count => Phrase::PanelCount,
        Panel::Pegs => Phrase::PanelPegs,
    }
}

fn offer_speeds(tab: &HanoiTab, offers: &mut HanoiOffers, rank: Rank) {
    let faster = tab.speed.faster(tab.solution().count());
    for (action, speed) in [(Action::Slower, tab.speed.slower()), (Action::Faster, faster)] {
        let differs = speed != tab.speed;
        offers
            .action(action, HanoiCommand::Speed(speed))
            .label(Phrase::HintSpeed)
            .rank(rank)
            .only_if(differs);
    }
}

fn offer_towers<'a>(tab: &'a HanoiTab, offers: &mut HanoiOffers<'a>, shell: &'a Shell) {
    let total = tab.solution().count();
    let disks = tab.solution().disks();
    let rules = tab.solution().rules();
    let with_disks = move |disks: Option<u16>| {
        let disks = disks.and_then(playable).ok_or_else(|| shell.refusal(Phrase::BadDisks))?;
        Ok(HanoiCommand::SetUp(disks, rules))
    };
    for (action, wanted) in
        [(Action::FewerDisks, disks.get() - 1), (Action::MoreDisks, disks.get() + 1)]
    {
        let terms = offers.checked(action, move || with_disks(Some(wanted)));
        terms.label(Phrase::HintDisks).rank(Rank::Common);
    }
    offers.reading(Action::Disks, move |argument| with_disks(argument.parse().ok()));
    offers.reading(Action::Pegs, move |argument| {
        let rules = argument.parse().ok().and_then(|pegs| Rules::with_pegs(pegs).ok());
        Ok(HanoiCommand::SetUp(disks, rules.ok_or_else(|| shell.refusal(Phrase::BadPegs))?))
    });
    offers.reading(Action::Rules, move |argument| {
        Ok(HanoiCommand::SetUp(disks, Rules::three_pegs(shell.named(argument)?)))
    });
    offers.reading(Action::Position, move |argument| read_position(argument, rules, shell));
    offers.reading(Action::Speed, move |argument| {
        let speed = Speed::parse(argument, total).ok_or_else(|| shell.refusal(Phrase::BadSpeed))?;
        Ok(HanoiCommand::Speed(speed))
    });
    offers.reading(Action::Seek, move |argument| {
        let number = move_number(argument, total)
            .ok_or_else(|| Refusal::Because(t!(shell.text, BadSeek, total = abbreviated(total))))?;
        Ok(HanoiCommand::Watch(WatchCommand::Seek(number)))
    });
}

fn read_position(argument: &Argument, rules: Rules, shell: &Shell) -> Outcome<HanoiCommand> {
    let position = Position::parse(argument, rules)
        .map_err(|error| Refusal::Because(shell.text.hanoi_error(error)))?;
    match playable(position.disks().get()) {
        Some(_) => Ok(HanoiCommand::PlayFrom(position)),
        None => Err(shell.refusal(Phrase::BadPosition)),
    }
}
