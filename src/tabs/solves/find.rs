//! The keys that find things in a session: bests, averages, an order and a filter.

use super::filter::Filter;
use super::{Mode, SolvesCommand, SolvesTab};
use crate::components::scroll::Shift;
use crate::context::input::Action;
use crate::context::input::{Argument, Bindings, ClickTarget, FooterRank, Gesture, InvokedBy};
use crate::context::{AppCommand, Context, ParseResult, Rejection};
use crate::event::Scoring;
use crate::hanoi::Direction;
use crate::text::{Phrase, printable, t};
use crate::timing::{SINGLE, Session, SolveIndex, WINDOW_NAMES, WINDOWS, Window};

pub fn bindings<'a>(tab: &'a SolvesTab, ctx: &'a Context) -> Bindings<'a, SolvesCommand> {
    let session = move || tab.shown(ctx).ok_or_else(|| ctx.rejection(Phrase::NoSolve));
    let mut bindings = ctx.bindings();
    bindings
        .with_argument(Action::Average, move |name| read_average(tab, session()?, name, ctx))
        .label(Phrase::HintAverage);
    bindings
        .with_argument(Action::Best, move |name| read_best(tab, session()?, name, ctx))
        .label(Phrase::HintBest);
    bindings.click(|target| {
        let &ClickTarget::Average(window, slot) = target else { return None };
        Some(Ok(SolvesCommand::OpenAverage(window, slot)))
    });

    let written = tab.listing.filter().map_or("", |filter| &filter.written);
    let compose = move || {
        session().map(|_| SolvesCommand::App(AppCommand::command_line(Action::Filter, written)))
    };
    bindings
        .try_action(Action::Filter, compose)
        .invoked_by(InvokedBy::Keys)
        .label(Phrase::HintFilter)
        .rank(FooterRank::Common);
    bindings.with_argument(Action::Filter, |text| {
        Ok(SolvesCommand::Filter((!text.is_empty()).then(|| Filter::read(text, ctx)).transpose()?))
    });
    if tab.listing.filter().is_some() {
        bindings.action(Action::Cancel, SolvesCommand::Filter(None)).label(Phrase::HintShowAll);
    }
    let sort = move |name: &_| {
        session().and(ctx.parse_or_cycle(name, tab.listing.order())).map(SolvesCommand::Sort)
    };
    bindings.with_argument(Action::Sort, sort).label(Phrase::HintSort).rank(FooterRank::Common);
    bindings
}

pub fn offers_of_open_average<'a>(
    tab: &'a SolvesTab,
    ctx: &'a Context,
) -> Bindings<'a, SolvesCommand> {
    let mut bindings = ctx.bindings();
    let (Mode::Average(window, scroll), Some(session)) = (&tab.mode, tab.shown(ctx)) else {
        return bindings;
    };
    let copy = move || {
        let average = tab.average(session).ok_or_else(|| too_few(*window, ctx))?;
        let text = ctx.text.time_list(session, &average, ctx.records.date, &ctx.detected.zone);
        Ok(SolvesCommand::App(AppCommand::Copy(text)))
    };
    bindings
        .try_action(Action::Copy, copy)
        .label(Phrase::HintCopy)
        .about(Phrase::BindingCopyAverage);
    bindings.action(Action::Cancel, SolvesCommand::Close).label(Phrase::HintClose);
    for (action, shift) in
        [(Action::ScrollUp, Shift::PageUp), (Action::ScrollDown, Shift::PageDown)]
    {
        bindings
            .action(action, SolvesCommand::Scroll(shift))
            .label(Phrase::HintScroll)
            .only_if(scroll.can(shift));
    }
    bindings.gesture(|gesture| {
        let Gesture::Wheel(direction, Some(ClickTarget::ScrollableText)) = gesture else {
            return None;
        };
        Some(Ok(SolvesCommand::Scroll(if direction == Direction::Back {
            Shift::NotchUp
        } else {
            Shift::NotchDown
        })))
    });
    bindings
}

fn too_few(window: Window, ctx: &Context) -> Rejection {
    Rejection::Reason(t!(ctx.text, TooFewFor, window = ctx.text.average_name(window)))
}

/// The named window, or else the first from `start` on, and round again, for which `find` has a slot.
fn choose(
    name: &Argument,
    start: usize,
    find: impl Fn(Window) -> Option<SolveIndex>,
    ctx: &Context,
) -> ParseResult<(Window, SolveIndex)> {
    let found = |window| Some((window, find(window)?));
    if name.is_empty() {
        let round = WINDOWS.into_iter().cycle().skip(start).take(WINDOWS.len());
        return round
            .into_iter()
            .find_map(found)
            .ok_or_else(|| too_few(WINDOWS[start % WINDOWS.len()], ctx));
    }
    let window = Window::from_name(name).ok_or_else(|| {
        Rejection::Reason(t!(
            ctx.text,
            NotOneOf,
            found = printable(name),
            names = WINDOW_NAMES.join(", ")
        ))
    })?;
    found(window).ok_or_else(|| too_few(window, ctx))
}

fn has_averages(session: &Session) -> bool {
    session.info.scramble_type.scoring() != Scoring::Points
}

fn read_best(
    tab: &SolvesTab,
    session: &Session,
    name: &Argument,
    ctx: &Context,
) -> ParseResult<SolvesCommand> {
    let find = |window| match window {
        SINGLE => session.best_single(),
        average => session.stats().index_of_best(average).filter(|_| has_averages(session)),
    };
    let (window, slot) = choose(name, tab.best.map_or(0, |last| last.index() + 1), find, ctx)?;
    Ok(SolvesCommand::GoToBest(window, slot))
}

fn read_average(
    tab: &SolvesTab,
    session: &Session,
    name: &Argument,
    ctx: &Context,
) -> ParseResult<SolvesCommand> {
    let open = if let Mode::Average(open, _) = tab.mode { Some(open) } else { None };
    let find = |window: Window| {
        let is_wanted =
            has_averages(session) && (!name.is_empty() || window != SINGLE && Some(window) != open);
        tab.selected_slot(session).filter(|&slot| {
            is_wanted && session.stats().tally_before(slot + 1).counted >= window.length
        })
    };
    let (window, slot) = choose(
        name,
        open.map_or(session.ranked_average().index(), |open| open.index() + 1),
        find,
        ctx,
    )?;
    Ok(SolvesCommand::OpenAverage(window, slot))
}
