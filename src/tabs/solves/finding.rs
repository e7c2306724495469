//! The keys that find things in a session: bests, averages, an order and a filter.

use super::filter::Filter;
use super::{Mode, SolvesCommand, SolvesTab};
use crate::components::scroll::Shift;
use crate::context::input::Action;
use crate::context::input::{Argument, Gesture, Offers, Rank, Reach, Target};
use crate::context::{AppCommand, Outcome, Refusal, Shell};
use crate::event::Scoring;
use crate::hanoi::Direction;
use crate::text::{Phrase, printable, t};
use crate::timing::{SINGLE, Session, Slot, WINDOW_NAMES, WINDOWS, Window};

pub fn offers<'a>(tab: &'a SolvesTab, shell: &'a Shell) -> Offers<'a, SolvesCommand> {
    let session = move || tab.shown(shell).ok_or_else(|| shell.refusal(Phrase::NoSolve));
    let mut offers = shell.offers();
    offers
        .reading(Action::Average, move |name| read_average(tab, session()?, name, shell))
        .label(Phrase::HintAverage);
    offers
        .reading(Action::Best, move |name| read_best(tab, session()?, name, shell))
        .label(Phrase::HintBest);
    offers.click(|target| {
        let &Target::Average(window, slot) = target else { return None };
        Some(Ok(SolvesCommand::OpenAverage(window, slot)))
    });

    let written = tab.listing.filter().map_or("", |filter| &filter.written);
    let compose =
        move || session().map(|_| SolvesCommand::App(AppCommand::compose(Action::Filter, written)));
    offers
        .checked(Action::Filter, compose)
        .reach(Reach::Keys)
        .label(Phrase::HintFilter)
        .rank(Rank::Common);
    offers.reading(Action::Filter, |text| {
        Ok(SolvesCommand::Filter(
            (!text.is_empty()).then(|| Filter::read(text, shell)).transpose()?,
        ))
    });
    if tab.listing.filter().is_some() {
        offers.action(Action::Cancel, SolvesCommand::Filter(None)).label(Phrase::HintShowAll);
    }
    let sort = move |name: &_| {
        session().and(shell.choose(name, tab.listing.order())).map(SolvesCommand::Sort)
    };
    offers.reading(Action::Sort, sort).label(Phrase::HintSort).rank(Rank::Common);
    offers
}

pub fn offers_of_open_average<'a>(
    tab: &'a SolvesTab,
    shell: &'a Shell,
) -> Offers<'a, SolvesCommand> {
    let mut offers = shell.offers();
    let (Mode::Average(window, scroll), Some(session)) = (&tab.mode, tab.shown(shell)) else {
        return offers;
    };
    let copy = move || {
        let average = tab.average(session).ok_or_else(|| too_few(*window, shell))?;
        let text =
            shell.text.time_list(session, &average, shell.records.date, &shell.detected.zone);
        Ok(SolvesCommand::App(AppCommand::Copy(text)))
    };
    offers.checked(Action::Copy, copy).label(Phrase::HintCopy).about(Phrase::HereCopyAverage);
    offers.action(Action::Cancel, SolvesCommand::Close).label(Phrase::HintClose);
    for (action, shift) in
        [(Action::ScrollUp, Shift::PageUp), (Action::ScrollDown, Shift::PageDown)]
    {
        offers
            .action(action, SolvesCommand::Scroll(shift))
            .label(Phrase::HintScroll)
            .only_if(scroll.can(shift));
    }
    offers.gesture(|gesture| {
        let Gesture::Wheel(direction, Some(Target::Prose)) = gesture else { return None };
        Some(Ok(SolvesCommand::Scroll(if direction == Direction::Back {
            Shift::NotchUp
        } else {
            Shift::NotchDown
        })))
    });
    offers
}

fn too_few(window: Window, shell: &Shell) -> Refusal {
    Refusal::Because(t!(shell.text, TooFewFor, window = shell.text.window(window)))
}

/// The named window, or else the first from `start` on, and round again, for which `find` has a slot.
fn choose(
    name: &Argument,
    start: usize,
    find: impl Fn(Window) -> Option<Slot>,
    shell: &Shell,
) -> Outcome<(Window, Slot)> {
    let found = |window| Some((window, find(window)?));
    if name.is_empty() {
        let round = WINDOWS.into_iter().cycle().skip(start).take(WINDOWS.len());
        return round
            .into_iter()
            .find_map(found)
            .ok_or_else(|| too_few(WINDOWS[start % WINDOWS.len()], shell));
    }
    let window = Window::named(name).ok_or_else(|| {
        Refusal::Because(t!(
            shell.text,
            NotOneOf,
            found = printable(name),
            names = WINDOW_NAMES.join(", ")
        ))
    })?;
    found(window).ok_or_else(|| too_few(window, shell))
}

fn has_averages(session: &Session) -> bool {
    session.info.puzzle.scoring() != Scoring::Points
}

fn read_best(
    tab: &SolvesTab,
    session: &Session,
    name: &Argument,
    shell: &Shell,
) -> Outcome<SolvesCommand> {
    let find = |window| match window {
        SINGLE => session.best_single(),
        average => session.stats().slot_of_best(average).filter(|_| has_averages(session)),
    };
    let (window, slot) = choose(name, tab.best.map_or(0, |last| last.index() + 1), find, shell)?;
    Ok(SolvesCommand::GoToBest(window, slot))
}

fn read_average(
    tab: &SolvesTab,
    session: &Session,
    name: &Argument,
    shell: &Shell,
) -> Outcome<SolvesCommand> {
    let open = if let Mode::Average(open, _) = tab.mode { Some(open) } else { None };
    let find = |window: Window| {
        let is_wanted =
            has_averages(session) && (!name.is_empty() || window != SINGLE && Some(window) != open);
        tab.selected_slot(session).filter(|&slot| {
            is_wanted && session.stats().tally_before(slot + 1).counted >= window.length
        })
    };
    let (window, slot) =
        choose(name, open.map_or(session.format().index(), |open| open.index() + 1), find, shell)?;
    Ok(SolvesCommand::OpenAverage(window, slot))
}
