//! What the Solves tab's keys mean now.

use std::rc::Rc;

use super::{Mode, SolvesCommand, SolvesTab, finding};
use crate::components::sessions::{self, OnScreen, SessionCommand};
use crate::components::solve_edits::{self, SecondPlusTwo};
use crate::components::{display, list, review_links, setup};
use crate::context::input::Action;
use crate::context::input::{Chosen, Offers, Purpose, Rank, Reach, Target};
use crate::context::{AppCommand, Outcome, Refusal, Shell};
use crate::event::Event;
use crate::settings::{Chart, Choice};
use crate::text::Phrase;
use crate::timing::Solve;

type SolvesOffers<'a> = Offers<'a, SolvesCommand>;

const ONLY_IN_THE_LIST: &[Action] = &[
    Action::Up,
    Action::Down,
    Action::PlusTwo,
    Action::Dnf,
    Action::Edit,
    Action::Comment,
    Action::Delete,
    Action::Restore,
    Action::Chart,
    Action::NextSession,
    Action::PreviousSession,
    Action::Rename,
    Action::NoPenalty,
    Action::Merge,
    Action::DeleteSession,
    Action::Move,
    Action::MoveAll,
    Action::Best,
    Action::Average,
    Action::Sort,
    Action::Filter,
];

pub fn all<'a>(tab: &'a SolvesTab, shell: &'a Shell) -> SolvesOffers<'a> {
    let mut offers = shell.offers();
    offers.include(review_links::paste_offer(None, shell), SolvesCommand::App);
    let reviews = || review_links::offers(tab.shown(shell), tab.selected(shell), shell);
    match &tab.mode {
        Mode::Review(viewer) => {
            offers.include(viewer.offers(shell), SolvesCommand::Review);
            return around_review(offers, shell);
        }
        Mode::Survey(surveyor) => {
            offers.include(surveyor.offers(shell), SolvesCommand::Survey);
            let session = shell.records.book.session(surveyor.session);
            offers
                .include(review_links::offers(session, None, shell).by_name(), SolvesCommand::App);
            return around_review(offers, shell);
        }
        Mode::Replay(replay) => {
            offers.include(replay.offers(shell), SolvesCommand::Replay);
            offers.action(Action::Cancel, SolvesCommand::Close).label(Phrase::HintClose);
            offers.checked(Action::Retry, || read_retry(tab, shell)).label(Phrase::HintRetry);
            offers.include(reviews(), SolvesCommand::App);
            offers.include(display::offers(shell), SolvesCommand::View);
            offers.refusing(ONLY_IN_THE_LIST, || shell.refusal(Phrase::CloseReplayFirst));
        }
        Mode::List | Mode::Average(..) => {
            offers.append(finding::offers_of_open_average(tab, shell));
            offer_solve_again(tab, &mut offers, shell);
            offers.include(reviews(), SolvesCommand::App);
            offers.append(finding::offers(tab, shell));
            offer_sessions(tab, &mut offers, shell);
            offers.include(
                solve_edits::offers(
                    tab.shown(shell),
                    tab.selected(shell),
                    SecondPlusTwo::Lifts,
                    shell,
                ),
                SolvesCommand::Edit,
            );
            offers.include(display::offers(shell).unlabelled(), SolvesCommand::View);
        }
    }
    offers.refusing(&[Action::Practise, Action::Train], || shell.refusal(Phrase::OnlyInReview));
    let copy = move || {
        let solve = selected(tab, shell)?;
        let text = shell.text.reconstruction(solve, tab.reconstruction(shell).as_deref());
        Ok(SolvesCommand::App(AppCommand::Copy(text)))
    };
    offers.checked(Action::Copy, copy).label(Phrase::HintCopy);
    let compose = SolvesCommand::App(AppCommand::compose(Action::Session, ""));
    offers
        .action(Action::Session, compose)
        .reach(Reach::Keys)
        .label(Phrase::HintNewSession)
        .rank(Rank::Rare);
    let shown = tab.shown(shell).map(|session| session.info.id);
    let use_shown = move || {
        let id = shown.ok_or_else(|| shell.refusal(Phrase::NoSession))?;
        Ok(SolvesCommand::Session(SessionCommand::Use(Chosen::Stored(id))))
    };
    offers.checked(Action::UseSession, use_shown);
    offers.checked(Action::Session, use_shown).reach(Reach::Name);
    offers.include(sessions::offers(on_screen(tab, shell), shell), SolvesCommand::Session);
    offers
}

fn around_review<'a>(mut offers: SolvesOffers<'a>, shell: &'a Shell) -> SolvesOffers<'a> {
    offers.action(Action::Cancel, SolvesCommand::Close).label(Phrase::HintClose);
    offers.include(display::offers(shell).unlabelled(), SolvesCommand::View);
    offers.refusing(ONLY_IN_THE_LIST, || shell.refusal(Phrase::CloseReviewFirst));
    offers
}

fn on_screen<'a>(tab: &'a SolvesTab, shell: &'a Shell) -> OnScreen<'a> {
    let shown = tab.shown(shell);
    let solves = move |purpose| match (purpose, shown) {
        (Purpose::MoveAll, Some(session)) => tab.listing.ids(session),
        _only_one => tab.selected(shell).map(|solve| solve.id).into_iter().collect(),
    };
    OnScreen { session: shown.map(|session| session.info.clone()), solves: Rc::new(solves) }
}

fn selected<'a>(tab: &SolvesTab, shell: &'a Shell) -> Outcome<&'a Solve> {
    tab.selected(shell).ok_or_else(|| shell.refusal(Phrase::NoSolve))
}

fn offer_solve_again<'a>(tab: &'a SolvesTab, offers: &mut SolvesOffers<'a>, shell: &'a Shell) {
    let replay = move || match tab.reconstruction(shell) {
        Some(solve) => Ok(SolvesCommand::OpenReplay(solve)),
        None => Err(shell.refusal(Phrase::NoMovesKept)),
    };
    offers.checked(Action::Replay, replay).label(Phrase::HintReplay);
    let selected = tab.shown(shell).map(|session| Target::Row(tab.cursor(session)));
    offers.click(move |target| (selected.as_ref() == Some(target)).then(replay));
    let has_moves = tab.selected(shell).is_some_and(|solve| !solve.moves.is_empty());
    offers
        .checked(Action::Retry, || read_retry(tab, shell))
        .label(Phrase::HintRetry)
        .rank(if has_moves { Rank::Rare } else { Rank::Main });
}

fn read_retry(tab: &SolvesTab, shell: &Shell) -> Outcome<SolvesCommand> {
    let stored = || {
        let solve = tab.selected(shell)?;
        let puzzle = solve.puzzle_in(&tab.shown(shell)?.info)?;
        Some((puzzle, puzzle.parse(&solve.scramble).ok()?))
    };
    let (puzzle, scramble) = stored().ok_or_else(|| shell.refusal(Phrase::CannotRetry))?;
    let scramble = setup::checked_scramble(scramble, puzzle, shell)?;
    Ok(SolvesCommand::App(AppCommand::Retry(Event::speed(puzzle), scramble)))
}

fn offer_sessions<'a>(tab: &'a SolvesTab, offers: &mut SolvesOffers<'a>, shell: &'a Shell) {
    let shown = tab.shown(shell);
    for (action, is_back) in [(Action::PreviousSession, true), (Action::NextSession, false)] {
        let neighbour = move || {
            let ids: Vec<_> =
                shell.records.book.open_sessions().map(|session| session.info.id).collect();
            let place = ids.iter().position(|id| Some(*id) == shown.map(|it| it.info.id));
            let place = place.filter(|_| ids.len() > 1).ok_or(Refusal::Idle)?;
            Ok(SolvesCommand::ShowSession(
                ids[(place + if is_back { ids.len() - 1 } else { 1 }) % ids.len()],
            ))
        };
        offers.checked(action, neighbour).label(Phrase::HintOtherSession).rank(Rank::Common);
    }

    let chart = |argument: &_| shell.choose(argument, tab.chart).map(SolvesCommand::Chart);
    let chart = offers.reading(Action::Chart, chart);
    if shown.is_some() {
        chart.label(chart_label(tab.chart.next()));
    }
    let (cursor, rows) = shown.map_or((0, 0), |it| (tab.cursor(it), tab.listing.len(it)));
    offers.include(list::offers(cursor, rows, Rank::Rare, shell), SolvesCommand::Select);
}

fn chart_label(chart: Chart) -> Phrase {
    match chart {
        Chart::Trend => Phrase::ChartTrend,
        Chart::Histogram => Phrase::ChartHistogram,
        Chart::Splits => Phrase::ChartSplits,
        Chart::Shares => Phrase::ChartShares,
        Chart::Days => Phrase::ChartDays,
        Chart::Bests => Phrase::ChartBests,
    }
}
