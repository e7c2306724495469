//! What the Hanoi tab's keys mean now: the mode's own offers, then those for choosing a tower.

use super::amount::move_number;
use super::speed::Speed;
use super::watching::{self, WatchCommand};
use super::{HanoiCommand, HanoiTab, Mode, Undo, checking, lesson, playable, playing};
use crate::context::input::Action;
use crate::context::input::{Argument, Offers, Rank};
use crate::context::{Outcome, Refusal, Shell};
use crate::hanoi::Rules;
use crate::hanoi::code::PegNames;
use crate::settings::{Choice, Key, Panel};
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
    match &tab.mode {
        Mode::Watching(watch) => {
            offers.include(watching::offers(watch, shell), HanoiCommand::Watch);
            let rules = watch.solution.rules();
            offers.include(playing::take_over_offers(rules, shell), HanoiCommand::Game);
            offers.action(Action::Random, HanoiCommand::PlayRandom);
            offer_speeds(tab, &mut offers, watch.is_playing());
            offer_panels_and_games(tab, &mut offers, shell);
            offer_towers(tab, &mut offers, shell);
        }
        Mode::Playing(game) => {
            offers.include(playing::offers(game, shell), HanoiCommand::Game);
            offers.action(Action::Cancel, HanoiCommand::Debugger).label(Phrase::HintWatch);
            offers
                .action(Action::Random, HanoiCommand::PlayRandom)
                .label(Phrase::HintRandom)
                .rank(Rank::Common);
            offer_speeds(tab, &mut offers, game.is_finishing());
            offer_panels_and_games(tab, &mut offers, shell);
            offer_towers(tab, &mut offers, shell);
        }
        Mode::Checking(checked) => {
            offers.include(checking::scroll_offers(&checked.scroll, shell), HanoiCommand::Scroll);
            offers.include(checking::trace_offers(&checked.trace, shell), HanoiCommand::Watch);
            offers.action(Action::Cancel, HanoiCommand::Debugger).label(Phrase::HintDebugger);
            offer_speeds(tab, &mut offers, checked.trace.is_playing());
            offer_towers(tab, &mut offers, shell);
        }
        Mode::Learning(lesson) => {
            offers.include(lesson::offers(lesson, shell), HanoiCommand::Lesson);
            if lesson.is_over() {
                offers.key(Key::Enter, HanoiCommand::Debugger).label(Phrase::HintDebugger);
            }
            offers.action(Action::Cancel, HanoiCommand::Debugger).label(Phrase::HintLeaveLesson);
        }
    }
    offer_study(tab, &mut offers, shell);
    offers
}

fn offer_panels_and_games<'a>(tab: &'a HanoiTab, offers: &mut HanoiOffers<'a>, shell: &'a Shell) {
    let panel = |argument: &_| shell.choose(argument, tab.panel).map(HanoiCommand::Panel);
    offers.reading(Action::Panel, panel).label(panel_label(tab.panel.next()));
    if !tab.left.games.is_empty() {
        let resume = offers.action(Action::Resume, HanoiCommand::ReturnToGame);
        resume.about(Phrase::HereYourGame);
        if tab.undo == Undo::OneMove {
            resume.label(Phrase::HintYourGame).rank(Rank::Common);
        }
    }
}

/// The lesson, the checker and the code.
fn offer_study<'a>(tab: &'a HanoiTab, offers: &mut HanoiOffers<'a>, shell: &'a Shell) {
    let settings = &shell.settings;
    let is_watching = matches!(tab.mode, Mode::Watching(_));
    let rank = if is_watching { Rank::Common } else { Rank::Rare };
    let is_learning = matches!(tab.mode, Mode::Learning(_));
    offers
        .action(Action::Lesson, HanoiCommand::OpenLesson)
        .label(Phrase::HintLesson)
        .rank(rank)
        .only_if(!is_learning);
    let has_check = tab.left.checked.is_some();
    let check = if has_check { HanoiCommand::ReturnToCheck } else { HanoiCommand::ExplainCheck };
    offers.action(Action::Check, check).label(Phrase::HintCheck).rank(rank);
    offers.paste(|text| Ok(HanoiCommand::Check(text.into())));
    offers
        .action(Action::CopyCode, HanoiCommand::CopyCode)
        .label(Phrase::HintCopyCode)
        .rank(Rank::Rare);
    offers
        .reading(Action::Code, |argument| {
            shell.choose(argument, settings.code).map(HanoiCommand::Dialect)
        })
        .label(Phrase::HintDialect)
        .rank(Rank::Rare);
    offers.reading(Action::PegNames, |argument| {
        shell.choose(argument, settings.peg_names).map(HanoiCommand::PegNames)
    });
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

fn offer_speeds(tab: &HanoiTab, offers: &mut HanoiOffers, is_moving: bool) {
    let rank = if is_moving { Rank::Main } else { Rank::Rare };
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
        let last = match &tab.mode {
            Mode::Checking(checked) => checked.trace.length().into(),
            Mode::Watching(_) | Mode::Playing(_) | Mode::Learning(_) => total.clone(),
        };
        let number = move_number(argument, &last)
            .ok_or_else(|| Refusal::Because(t!(shell.text, BadSeek, total = abbreviated(&last))))?;
        Ok(HanoiCommand::Watch(WatchCommand::Seek(number)))
    });
}

fn read_position(argument: &Argument, rules: Rules, shell: &Shell) -> Outcome<HanoiCommand> {
    let position = PegNames::read_position(argument, rules)
        .map_err(|error| Refusal::Because(shell.text.hanoi_error(error)))?;
    match playable(position.disks().get()) {
        Some(_) => Ok(HanoiCommand::PlayFrom(position)),
        None => Err(shell.refusal(Phrase::BadPosition)),
    }
}
