//! What the Solves tab's keys mean now.

use std::rc::Rc;

use super::{Mode, SolvesCommand, SolvesTab, find};
use crate::components::sessions::{self, OnScreen, SessionCommand};
use crate::components::solve_edits::{self, SecondPlusTwo};
use crate::components::{display, list, review_links, setup};
use crate::context::input::Action;
use crate::context::input::{
    Bindings, ClickTarget, FooterRank, InvokedBy, SessionChoice, SessionPurpose,
};
use crate::context::{AppCommand, Context, ParseResult, Rejection};
use crate::event::Event;
use crate::settings::{Chart, Choice};
use crate::text::Phrase;
use crate::timing::Solve;

type SolvesBindings<'a> = Bindings<'a, SolvesCommand>;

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

pub fn all<'a>(tab: &'a SolvesTab, ctx: &'a Context) -> SolvesBindings<'a> {
    let mut bindings = ctx.bindings();
    bindings.include(review_links::paste_bindings(None, ctx), SolvesCommand::App);
    let reviews = || review_links::bindings(tab.shown(ctx), tab.selected(ctx), ctx);
    match &tab.mode {
        Mode::Review(viewer) => {
            bindings.include(viewer.bindings(ctx), SolvesCommand::Review);
            return around_review(bindings, ctx);
        }
        Mode::Survey(surveyor) => {
            bindings.include(surveyor.bindings(ctx), SolvesCommand::Survey);
            let session = ctx.records.database.session(surveyor.session);
            bindings.include(
                review_links::bindings(session, None, ctx).only_by_name(),
                SolvesCommand::App,
            );
            return around_review(bindings, ctx);
        }
        Mode::Replay(replay) => {
            bindings.include(replay.bindings(ctx), SolvesCommand::Replay);
            bindings.action(Action::Cancel, SolvesCommand::Close).label(Phrase::HintClose);
            bindings.try_action(Action::Retry, || read_retry(tab, ctx)).label(Phrase::HintRetry);
            bindings.include(reviews(), SolvesCommand::App);
            bindings.include(display::bindings(ctx), SolvesCommand::View);
            bindings.reject(ONLY_IN_THE_LIST, || ctx.rejection(Phrase::CloseReplayFirst));
        }
        Mode::List | Mode::Average(..) => {
            bindings.append(find::offers_of_open_average(tab, ctx));
            bind_solve_again(tab, &mut bindings, ctx);
            bindings.include(reviews(), SolvesCommand::App);
            bindings.append(find::bindings(tab, ctx));
            bind_sessions(tab, &mut bindings, ctx);
            bindings.include(
                solve_edits::bindings(tab.shown(ctx), tab.selected(ctx), SecondPlusTwo::Lifts, ctx),
                SolvesCommand::Edit,
            );
            bindings.include(display::bindings(ctx).unlabelled(), SolvesCommand::View);
        }
    }
    bindings.reject(&[Action::Practise, Action::Train], || ctx.rejection(Phrase::OnlyInReview));
    let copy = move || {
        let solve = selected(tab, ctx)?;
        let text = ctx.text.reconstruction(solve, tab.reconstruction(ctx).as_deref());
        Ok(SolvesCommand::App(AppCommand::Copy(text)))
    };
    bindings.try_action(Action::Copy, copy).label(Phrase::HintCopy);
    let compose = SolvesCommand::App(AppCommand::command_line(Action::Session, ""));
    bindings
        .action(Action::Session, compose)
        .invoked_by(InvokedBy::Keys)
        .label(Phrase::HintNewSession)
        .rank(FooterRank::Rare);
    let shown = tab.shown(ctx).map(|session| session.info.id);
    let use_shown = move || {
        let id = shown.ok_or_else(|| ctx.rejection(Phrase::NoSession))?;
        Ok(SolvesCommand::Session(SessionCommand::Use(SessionChoice::Stored(id))))
    };
    bindings.try_action(Action::UseSession, use_shown);
    bindings.try_action(Action::Session, use_shown).invoked_by(InvokedBy::Name);
    bindings.include(sessions::bindings(on_screen(tab, ctx), ctx), SolvesCommand::Session);
    bindings
}

fn around_review<'a>(mut bindings: SolvesBindings<'a>, ctx: &'a Context) -> SolvesBindings<'a> {
    bindings.action(Action::Cancel, SolvesCommand::Close).label(Phrase::HintClose);
    bindings.include(display::bindings(ctx).unlabelled(), SolvesCommand::View);
    bindings.reject(ONLY_IN_THE_LIST, || ctx.rejection(Phrase::CloseReviewFirst));
    bindings
}

fn on_screen<'a>(tab: &'a SolvesTab, ctx: &'a Context) -> OnScreen<'a> {
    let shown = tab.shown(ctx);
    let solves = move |purpose| match (purpose, shown) {
        (SessionPurpose::MoveAll, Some(session)) => tab.listing.ids(session),
        _only_one => tab.selected(ctx).map(|solve| solve.id).into_iter().collect(),
    };
    OnScreen { session: shown.map(|session| session.info.clone()), solves: Rc::new(solves) }
}

fn selected<'a>(tab: &SolvesTab, ctx: &'a Context) -> ParseResult<&'a Solve> {
    tab.selected(ctx).ok_or_else(|| ctx.rejection(Phrase::NoSolve))
}

fn bind_solve_again<'a>(tab: &'a SolvesTab, bindings: &mut SolvesBindings<'a>, ctx: &'a Context) {
    let replay = move || match tab.reconstruction(ctx) {
        Some(solve) => Ok(SolvesCommand::OpenReplay(solve)),
        None => Err(ctx.rejection(Phrase::NoMovesRecorded)),
    };
    bindings.try_action(Action::Replay, replay).label(Phrase::HintReplay);
    let selected = tab.shown(ctx).map(|session| ClickTarget::Row(tab.cursor(session)));
    bindings.click(move |target| (selected.as_ref() == Some(target)).then(replay));
    let has_moves = tab.selected(ctx).is_some_and(|solve| !solve.moves.is_empty());
    bindings
        .try_action(Action::Retry, || read_retry(tab, ctx))
        .label(Phrase::HintRetry)
        .rank(if has_moves { FooterRank::Rare } else { FooterRank::Main });
}

fn read_retry(tab: &SolvesTab, ctx: &Context) -> ParseResult<SolvesCommand> {
    let stored = || {
        let solve = tab.selected(ctx)?;
        let puzzle = solve.puzzle_in(&tab.shown(ctx)?.info)?;
        Some((puzzle, puzzle.parse(&solve.scramble).ok()?))
    };
    let (puzzle, scramble) = stored().ok_or_else(|| ctx.rejection(Phrase::CannotRetry))?;
    let scramble = setup::checked_scramble(scramble, puzzle, ctx)?;
    Ok(SolvesCommand::App(AppCommand::Retry(Event::speed(puzzle), scramble)))
}

fn bind_sessions<'a>(tab: &'a SolvesTab, bindings: &mut SolvesBindings<'a>, ctx: &'a Context) {
    let shown = tab.shown(ctx);
    for (action, is_back) in [(Action::PreviousSession, true), (Action::NextSession, false)] {
        let neighbour = move || {
            let ids: Vec<_> =
                ctx.records.database.open_sessions().map(|session| session.info.id).collect();
            let place = ids.iter().position(|id| Some(*id) == shown.map(|it| it.info.id));
            let place = place.filter(|_| ids.len() > 1).ok_or(Rejection::NoEffect)?;
            Ok(SolvesCommand::ShowSession(
                ids[(place + if is_back { ids.len() - 1 } else { 1 }) % ids.len()],
            ))
        };
        bindings
            .try_action(action, neighbour)
            .label(Phrase::HintOtherSession)
            .rank(FooterRank::Common);
    }

    let chart = |argument: &_| ctx.parse_or_cycle(argument, tab.chart).map(SolvesCommand::Chart);
    let chart = bindings.with_argument(Action::Chart, chart);
    if shown.is_some() {
        chart.label(chart_label(tab.chart.next()));
    }
    let (cursor, rows) = shown.map_or((0, 0), |it| (tab.cursor(it), tab.listing.len(it)));
    bindings.include(list::bindings(cursor, rows, FooterRank::Rare, ctx), SolvesCommand::Select);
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
