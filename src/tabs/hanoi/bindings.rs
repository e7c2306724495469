//! What the Hanoi tab's keys mean now: the mode's own offers, then those for choosing a tower.

use super::big_number::move_number;
use super::debugger::commands::{self as watching, WatchCommand};
use super::speed::Speed;
use super::{
    HanoiCommand, HanoiTab, Mode, Undo, checker as checking, game::commands as playing, lesson,
    playable,
};
use crate::context::input::Action;
use crate::context::input::{Argument, Bindings, FooterRank};
use crate::context::{Context, ParseResult, Rejection};
use crate::hanoi::Rules;
use crate::hanoi::code::PegNames;
use crate::settings::{Choice, Key, Panel};
use crate::text::{Phrase, abbreviate, t};

type HanoiBindings<'a> = Bindings<'a, HanoiCommand>;

pub fn all<'a>(tab: &'a HanoiTab, ctx: &'a Context) -> HanoiBindings<'a> {
    let mut bindings = ctx.bindings();
    if tab.undo == Undo::Leaving {
        bindings
            .action(Action::Undo, HanoiCommand::ReturnToGame)
            .label(Phrase::HintYourGame)
            .about(Phrase::BindingYourGame);
    }
    match &tab.mode {
        Mode::Watching(watch) => {
            bindings.include(watching::bindings(watch, ctx), HanoiCommand::Watch);
            let rules = watch.solution.rules();
            bindings.include(playing::take_over_bindings(rules, ctx), HanoiCommand::Game);
            bindings.action(Action::Random, HanoiCommand::PlayRandom);
            bind_speeds(tab, &mut bindings, watch.is_playing());
            bind_panels_and_games(tab, &mut bindings, ctx);
            bind_towers(tab, &mut bindings, ctx);
        }
        Mode::Playing(game) => {
            bindings.include(playing::bindings(game, ctx), HanoiCommand::Game);
            bindings.action(Action::Cancel, HanoiCommand::Debugger).label(Phrase::HintWatch);
            bindings
                .action(Action::Random, HanoiCommand::PlayRandom)
                .label(Phrase::HintRandom)
                .rank(FooterRank::Common);
            bind_speeds(tab, &mut bindings, game.is_finishing());
            bind_panels_and_games(tab, &mut bindings, ctx);
            bind_towers(tab, &mut bindings, ctx);
        }
        Mode::Checking(checked) => {
            bindings.include(checking::scroll_bindings(&checked.scroll, ctx), HanoiCommand::Scroll);
            bindings.include(checking::trace_bindings(&checked.trace, ctx), HanoiCommand::Watch);
            bindings.action(Action::Cancel, HanoiCommand::Debugger).label(Phrase::HintDebugger);
            bind_speeds(tab, &mut bindings, checked.trace.is_playing());
            bind_towers(tab, &mut bindings, ctx);
        }
        Mode::Learning(lesson) => {
            bindings.include(lesson::bindings(lesson, ctx), HanoiCommand::Lesson);
            if lesson.is_over() {
                bindings.key(Key::Enter, HanoiCommand::Debugger).label(Phrase::HintDebugger);
            }
            bindings.action(Action::Cancel, HanoiCommand::Debugger).label(Phrase::HintLeaveLesson);
        }
    }
    bind_study(tab, &mut bindings, ctx);
    bindings
}

fn bind_panels_and_games<'a>(
    tab: &'a HanoiTab,
    bindings: &mut HanoiBindings<'a>,
    ctx: &'a Context,
) {
    let panel = |argument: &_| ctx.parse_or_cycle(argument, tab.panel).map(HanoiCommand::Panel);
    bindings.with_argument(Action::Panel, panel).label(panel_label(tab.panel.next()));
    if !tab.left.games.is_empty() {
        let resume = bindings.action(Action::Resume, HanoiCommand::ReturnToGame);
        resume.about(Phrase::BindingYourGame);
        if tab.undo == Undo::OneMove {
            resume.label(Phrase::HintYourGame).rank(FooterRank::Common);
        }
    }
}

/// The lesson, the checker and the code.
fn bind_study<'a>(tab: &'a HanoiTab, bindings: &mut HanoiBindings<'a>, ctx: &'a Context) {
    let settings = &ctx.settings;
    let is_watching = matches!(tab.mode, Mode::Watching(_));
    let rank = if is_watching { FooterRank::Common } else { FooterRank::Rare };
    let is_learning = matches!(tab.mode, Mode::Learning(_));
    bindings
        .action(Action::Lesson, HanoiCommand::OpenLesson)
        .label(Phrase::HintLesson)
        .rank(rank)
        .only_if(!is_learning);
    let has_check = tab.left.checked.is_some();
    let check = if has_check { HanoiCommand::ReturnToCheck } else { HanoiCommand::ExplainCheck };
    bindings.action(Action::Check, check).label(Phrase::HintCheck).rank(rank);
    bindings.paste(|text| Ok(HanoiCommand::Check(text.into())));
    bindings
        .action(Action::CopyCode, HanoiCommand::CopyCode)
        .label(Phrase::HintCopyCode)
        .rank(FooterRank::Rare);
    bindings
        .with_argument(Action::Code, |argument| {
            ctx.parse_or_cycle(argument, settings.code).map(HanoiCommand::Dialect)
        })
        .label(Phrase::HintCodeLanguage)
        .rank(FooterRank::Rare);
    bindings.with_argument(Action::PegNames, |argument| {
        ctx.parse_or_cycle(argument, settings.peg_names).map(HanoiCommand::PegNames)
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

fn bind_speeds(tab: &HanoiTab, bindings: &mut HanoiBindings, is_moving: bool) {
    let rank = if is_moving { FooterRank::Main } else { FooterRank::Rare };
    let faster = tab.speed.faster(tab.solution().count());
    for (action, speed) in [(Action::Slower, tab.speed.slower()), (Action::Faster, faster)] {
        let differs = speed != tab.speed;
        bindings
            .action(action, HanoiCommand::Speed(speed))
            .label(Phrase::HintSpeed)
            .rank(rank)
            .only_if(differs);
    }
}

fn bind_towers<'a>(tab: &'a HanoiTab, bindings: &mut HanoiBindings<'a>, ctx: &'a Context) {
    let total = tab.solution().count();
    let disks = tab.solution().disks();
    let rules = tab.solution().rules();
    let with_disks = move |disks: Option<u16>| {
        let disks = disks.and_then(playable).ok_or_else(|| ctx.rejection(Phrase::BadDisks))?;
        Ok(HanoiCommand::SetUp(disks, rules))
    };
    for (action, wanted) in
        [(Action::FewerDisks, disks.get() - 1), (Action::MoreDisks, disks.get() + 1)]
    {
        let terms = bindings.try_action(action, move || with_disks(Some(wanted)));
        terms.label(Phrase::HintDisks).rank(FooterRank::Common);
    }
    bindings.with_argument(Action::Disks, move |argument| with_disks(argument.parse().ok()));
    bindings.with_argument(Action::Pegs, move |argument| {
        let rules = argument.parse().ok().and_then(|pegs| Rules::with_pegs(pegs).ok());
        Ok(HanoiCommand::SetUp(disks, rules.ok_or_else(|| ctx.rejection(Phrase::BadPegs))?))
    });
    bindings.with_argument(Action::Rules, move |argument| {
        Ok(HanoiCommand::SetUp(disks, Rules::three_pegs(ctx.parse_choice(argument)?)))
    });
    bindings.with_argument(Action::Position, move |argument| read_position(argument, rules, ctx));
    bindings.with_argument(Action::Speed, move |argument| {
        let speed = Speed::parse(argument, total).ok_or_else(|| ctx.rejection(Phrase::BadSpeed))?;
        Ok(HanoiCommand::Speed(speed))
    });
    bindings.with_argument(Action::Seek, move |argument| {
        let last = match &tab.mode {
            Mode::Checking(checked) => checked.trace.length().into(),
            Mode::Watching(_) | Mode::Playing(_) | Mode::Learning(_) => total.clone(),
        };
        let number = move_number(argument, &last)
            .ok_or_else(|| Rejection::Reason(t!(ctx.text, BadSeek, total = abbreviate(&last))))?;
        Ok(HanoiCommand::Watch(WatchCommand::Seek(number)))
    });
}

fn read_position(argument: &Argument, rules: Rules, ctx: &Context) -> ParseResult<HanoiCommand> {
    let position = PegNames::parse_position(argument, rules)
        .map_err(|error| Rejection::Reason(ctx.text.hanoi_error(error)))?;
    match playable(position.disks().get()) {
        Some(_) => Ok(HanoiCommand::PlayFrom(position)),
        None => Err(ctx.rejection(Phrase::BadPosition)),
    }
}
