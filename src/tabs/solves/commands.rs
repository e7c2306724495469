//! The Solves tab's commands, with their bindings and handlers. Those that sort, filter and jump are in `find`.

use std::rc::Rc;

use super::find::{FindCommand, too_few_solves};
use super::fmc_review::FmcReviewCommand;
use super::memo_review::MemoReviewCommand;
use super::review::SolveReviewCommand;
use super::session_review::SessionReviewCommand;
use super::summary::SummaryCommand;
use super::{SolvesMode, SolvesTab};
use crate::components::display::{self, DisplayCommand};
use crate::components::replay::{Replay, ReplayCommand};
use crate::components::scroll::ScrollStep;
use crate::components::session_options::{self, OptionsCommand};
use crate::components::sessions::{self, SessionCommand, SessionSelection};
use crate::components::solve_edits::{self, EditCommand};
use crate::components::{list, review_links, setup};
use crate::context::input::{
    Action, Bindings, ClickTarget, FooterRank, InvokedBy, RowIndex, SessionChoice, SessionPurpose,
};
use crate::context::{AppCommand, Context, ParseResult, Rejection};
use crate::event::Event;
use crate::method::splits::Reconstruction;
use crate::settings::{Chart, Choice};
use crate::tabs::TabCommands;
use crate::text::Phrase;
use crate::timing::{Id, Session};

#[derive(Clone, Debug)]
pub enum SolvesCommand {
    Select(RowIndex),
    ShowSession(Id),
    ShowChart(Chart),
    ScrollAverage(ScrollStep),
    CopyAverage(String),
    OpenReplay(Rc<Reconstruction>),
    /// Closes the average, replay or review that is open.
    Close,
    Find(FindCommand),
    Summary(SummaryCommand),
    Options(OptionsCommand),
    Edit(EditCommand),
    Session(SessionCommand),
    Replay(ReplayCommand),
    Review(SolveReviewCommand),
    MemoReview(MemoReviewCommand),
    FmcReview(FmcReviewCommand),
    SessionReview(SessionReviewCommand),
    Display(DisplayCommand),
    App(AppCommand),
}

impl SolvesCommand {
    fn keeps_review_open(&self) -> bool {
        use SolvesCommand::{App, Close, Display, FmcReview, MemoReview, Review, SessionReview};
        matches!(
            self,
            Review(_)
                | MemoReview(_)
                | FmcReview(_)
                | SessionReview(_)
                | Close
                | Display(_)
                | App(_)
        )
    }
}

type SolvesBindings<'a> = Bindings<'a, SolvesCommand>;

/// The actions that are rejected while a replay or a review covers the list.
const LIST_ACTIONS: &[Action] = &[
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
    Action::Rounds,
];

impl TabCommands for SolvesTab {
    type Command = SolvesCommand;

    fn bindings<'a>(&'a self, ctx: &'a Context) -> SolvesBindings<'a> {
        let mut bindings = ctx.bindings();
        if !matches!(self.mode, SolvesMode::MemoReview(_) | SolvesMode::FmcReview(_)) {
            bindings.include(review_links::paste_bindings(None, ctx), SolvesCommand::App);
        }
        match &self.mode {
            SolvesMode::MemoReview(review) => {
                bindings.include(review.bindings(ctx), SolvesCommand::MemoReview);
                bind_any_review(&mut bindings, ctx);
            }
            SolvesMode::FmcReview(review) => {
                bindings.include(review.bindings(ctx), SolvesCommand::FmcReview);
                bind_any_review(&mut bindings, ctx);
            }
            SolvesMode::List | SolvesMode::Average(..) => self.bind_list(&mut bindings, ctx),
            SolvesMode::Summary(summary) => {
                bindings.include(self.open_summary_bindings(summary, ctx), SolvesCommand::Summary);
                bindings.action(Action::Cancel, SolvesCommand::Close).label(Phrase::FooterClose);
                bindings.include(self.summary_bindings(ctx).unlabelled(), SolvesCommand::Summary);
                self.bind_options(&mut bindings, ctx);
                bindings.reject(LIST_ACTIONS, || ctx.rejection(Phrase::CloseListFirst));
            }
            SolvesMode::Replay(replay) => self.bind_replay(replay, &mut bindings, ctx),
            SolvesMode::Review(review) => {
                bindings.include(review.bindings(ctx), SolvesCommand::Review);
                bind_any_review(&mut bindings, ctx);
            }
            SolvesMode::SessionReview(review) => {
                bindings.include(review.bindings(ctx), SolvesCommand::SessionReview);
                let session = ctx.records.database.session(review.session);
                let links = review_links::bindings(session, None, ctx).only_by_name();
                bindings.include(links, SolvesCommand::App);
                bind_any_review(&mut bindings, ctx);
            }
        }
        bindings
    }

    fn run(&mut self, command: SolvesCommand, ctx: &mut Context) {
        // A `:` command from another tab was parsed against the list, but `on_show` may have reopened a review since.
        if self.is_reviewing() && !command.keeps_review_open() {
            self.mode = SolvesMode::List;
        }
        match command {
            SolvesCommand::Select(row) => self.cursor = row,
            SolvesCommand::ShowSession(id) => self.show_session(Some(id)),
            SolvesCommand::ShowChart(chart) => {
                self.chart = chart;
                self.mode = SolvesMode::List;
            }
            // The copied text opens over the list, so that one Esc leads back to the charts.
            SolvesCommand::CopyAverage(text) => {
                self.mode = SolvesMode::List;
                ctx.send_to_app(AppCommand::Copy(text));
            }
            SolvesCommand::ScrollAverage(step) => {
                if let SolvesMode::Average(_, scroll) = &mut self.mode {
                    scroll.step(step);
                }
            }
            SolvesCommand::OpenReplay(solve) => {
                let replay = Replay::playing(Rc::unwrap_or_clone(solve), ctx.now);
                self.mode = SolvesMode::Replay(Box::new(replay));
            }
            SolvesCommand::Close => self.close(ctx),
            SolvesCommand::Find(command) => self.run_find(command, ctx),
            SolvesCommand::Summary(command) => self.run_summary(command, ctx),
            SolvesCommand::Options(command) => command.run(ctx),
            SolvesCommand::Edit(command) => _ = command.run(ctx),
            SolvesCommand::Session(command) => {
                // Pin the session, so that an undo shows the session in which the change was made.
                self.chosen_session = self.session_id(ctx);
                command.run(ctx);
            }
            SolvesCommand::Replay(command) => {
                if let SolvesMode::Replay(replay) = &mut self.mode {
                    replay.run(command, ctx);
                }
            }
            SolvesCommand::Review(command) => {
                if let SolvesMode::Review(review) = &mut self.mode {
                    review.run(command, ctx);
                }
            }
            SolvesCommand::MemoReview(command) => {
                if let SolvesMode::MemoReview(review) = &mut self.mode {
                    review.run(command, ctx);
                }
            }
            SolvesCommand::FmcReview(command) => {
                if let SolvesMode::FmcReview(review) = &mut self.mode {
                    review.run(command, ctx);
                }
            }
            SolvesCommand::SessionReview(command) => {
                if let SolvesMode::SessionReview(review) = &mut self.mode {
                    review.run(command, ctx);
                }
            }
            SolvesCommand::Display(command) => command.run(ctx),
            SolvesCommand::App(command) => ctx.send_to_app(command),
        }
    }
}

impl SolvesTab {
    fn bind_list<'a>(&'a self, bindings: &mut SolvesBindings<'a>, ctx: &'a Context) {
        let (session, solve) = (self.session(ctx), self.selected_solve(ctx));
        let selected_row = session.map(|session| self.selected_row(session));
        self.bind_open_average(bindings, ctx);
        bindings.include(self.summary_bindings(ctx), SolvesCommand::Summary);
        self.bind_options(bindings, ctx);

        let replay = move || match self.selected_reconstruction(ctx) {
            Some(solve) => Ok(SolvesCommand::OpenReplay(solve)),
            None => Err(ctx.rejection(Phrase::NoMovesRecorded)),
        };
        bindings.try_action(Action::Replay, replay).label(Phrase::FooterReplay);
        bindings.click(move |target| (*target == ClickTarget::Row(selected_row?)).then(replay));
        bindings
            .try_action(Action::Retry, || self.parse_retry(ctx))
            .label(Phrase::FooterRetry)
            .rank(FooterRank::Common);
        bindings.include(review_links::bindings(session, solve, ctx), SolvesCommand::App);
        if let Some(session) = session {
            let next = self.next_chart(session, ctx);
            bindings.action(Action::Chart, SolvesCommand::ShowChart(next)).label(chart_label(next));
        }
        bindings.choice(Action::Chart, self.chart, SolvesCommand::ShowChart);
        bindings.include(self.find_bindings(ctx), SolvesCommand::Find);

        for (action, step) in [(Action::PreviousSession, -1), (Action::NextSession, 1)] {
            bindings
                .try_action(action, move || self.parse_session_step(step, ctx))
                .label(Phrase::FooterOtherSession)
                .rank(FooterRank::Common);
        }
        let row_count = session.map_or(0, |session| self.list.len(session));
        let rows = list::bindings(selected_row.unwrap_or(0), row_count, FooterRank::Common, ctx);
        bindings.include(rows, SolvesCommand::Select);
        let edits = solve_edits::bindings(session, solve, ctx);
        bindings.include(edits.ranked(FooterRank::Common), SolvesCommand::Edit);
        bindings.include(display::bindings(ctx).unlabelled(), SolvesCommand::Display);
        self.bind_outside_review(bindings, ctx);
    }

    /// Binds `:target`, `:odds`, and `:cases` with names, for the session on screen.
    fn bind_options<'a>(&'a self, bindings: &mut SolvesBindings<'a>, ctx: &'a Context) {
        if let Some(session) = self.session(ctx) {
            let options = session_options::bindings(session.info.clone(), ctx).only_by_name();
            bindings.include(options, SolvesCommand::Options);
        }
    }

    /// The chart that the key shows next. It skips those that need a solve's stages, if there are none.
    fn next_chart(&self, session: &Session, ctx: &Context) -> Chart {
        let has_data = |chart: &Chart| match chart {
            Chart::Splits => self.has_stages(session, ctx),
            Chart::Shares => self.shares.totals(session).solves() > 0,
            Chart::Trend | Chart::Histogram | Chart::Days | Chart::Bests => true,
        };
        let later = std::iter::successors(Some(self.chart.next()), |chart| Some(chart.next()));
        later.take(Chart::ALL.len()).find(has_data).unwrap_or_default()
    }

    fn bind_open_average<'a>(&'a self, bindings: &mut SolvesBindings<'a>, ctx: &'a Context) {
        let SolvesMode::Average(window, scroll) = &self.mode else { return };
        let Some(session) = self.session(ctx) else { return };
        let copy = move || {
            let average =
                self.shown_average(session).ok_or_else(|| too_few_solves(*window, ctx))?;
            let text =
                ctx.text.time_list(session, &average, ctx.records.date, &ctx.detected.time_zone);
            Ok(SolvesCommand::CopyAverage(text))
        };
        bindings
            .try_action(Action::Copy, copy)
            .label(Phrase::FooterCopy)
            .about(Phrase::BindingCopyAverage);
        bindings.action(Action::Cancel, SolvesCommand::Close).label(Phrase::FooterClose);
        for (action, step) in
            [(Action::ScrollUp, ScrollStep::PageUp), (Action::ScrollDown, ScrollStep::PageDown)]
        {
            bindings
                .action(action, SolvesCommand::ScrollAverage(step))
                .label(Phrase::FooterScroll)
                .only_if(scroll.can_step(step));
        }
        bindings.gesture(|gesture| {
            ScrollStep::from_wheel(gesture).map(SolvesCommand::ScrollAverage).map(Ok)
        });
    }

    fn bind_replay<'a>(
        &'a self,
        replay: &Replay,
        bindings: &mut SolvesBindings<'a>,
        ctx: &'a Context,
    ) {
        bindings.include(replay.bindings(ctx), SolvesCommand::Replay);
        bindings.action(Action::Cancel, SolvesCommand::Close).label(Phrase::FooterClose);
        bindings.try_action(Action::Retry, || self.parse_retry(ctx)).label(Phrase::FooterRetry);
        let links = review_links::bindings(self.session(ctx), self.selected_solve(ctx), ctx);
        bindings.include(links, SolvesCommand::App);
        bindings.include(display::bindings(ctx), SolvesCommand::Display);
        bindings.reject(LIST_ACTIONS, || ctx.rejection(Phrase::CloseReplayFirst));
        self.bind_outside_review(bindings, ctx);
    }

    /// Adds the bindings that the list and the replay share.
    fn bind_outside_review<'a>(&'a self, bindings: &mut SolvesBindings<'a>, ctx: &'a Context) {
        bindings.reject(&[Action::Practise, Action::Train], || ctx.rejection(Phrase::OnlyInReview));
        let copy = move || {
            let solve = self.selected_solve(ctx).ok_or_else(|| ctx.rejection(Phrase::NoSolve))?;
            let text = ctx.text.reconstruction(solve, self.selected_reconstruction(ctx).as_deref());
            Ok(SolvesCommand::App(AppCommand::Copy(text)))
        };
        bindings.try_action(Action::Copy, copy).label(Phrase::FooterCopy).rank(FooterRank::Common);
        let prompt_for_name = SolvesCommand::App(AppCommand::palette_with(Action::Session, ""));
        bindings.action(Action::Session, prompt_for_name).invoked_by(InvokedBy::Keys);
        let use_session = move || {
            let id = self.session_id(ctx).ok_or_else(|| ctx.rejection(Phrase::NoSession))?;
            Ok(SolvesCommand::Session(SessionCommand::Use(SessionChoice::Stored(id))))
        };
        bindings.try_action(Action::UseSession, use_session);
        bindings.try_action(Action::Session, use_session).invoked_by(InvokedBy::Name);
        bindings.include(sessions::bindings(self.selection(ctx), ctx), SolvesCommand::Session);
    }

    /// The session and solves that commands such as `:rename` and `:move` act on.
    fn selection<'a>(&'a self, ctx: &'a Context) -> SessionSelection<'a> {
        let session = self.session(ctx);
        let solves = move |purpose| match (purpose, session) {
            (SessionPurpose::MoveAll, Some(session)) => self.list.ids(session),
            _ => self.selected_solve(ctx).map(|solve| solve.id).into_iter().collect(),
        };
        SessionSelection {
            session: session.map(|session| session.info.clone()),
            solves: Rc::new(solves),
        }
    }

    fn parse_retry(&self, ctx: &Context) -> ParseResult<SolvesCommand> {
        let stored = || {
            let solve = self.selected_solve(ctx)?;
            let puzzle = solve.puzzle_in(&self.session(ctx)?.info)?;
            Some((puzzle, puzzle.parse(&solve.scramble).ok()?))
        };
        let (puzzle, scramble) = stored().ok_or_else(|| ctx.rejection(Phrase::CannotRetry))?;
        let scramble = setup::checked_scramble(scramble, puzzle, ctx)?;
        Ok(SolvesCommand::App(AppCommand::Retry(Event::speed(puzzle), scramble)))
    }

    /// A `step` of 1 shows the next session and -1 the previous one, wrapping around at either end.
    fn parse_session_step(&self, step: isize, ctx: &Context) -> ParseResult<SolvesCommand> {
        let sessions = ctx.records.database.open_sessions();
        let ids: Vec<Id> = sessions.map(|session| session.info.id).collect();
        let current = self.session_id(ctx);
        let position = ids.iter().position(|&id| Some(id) == current);
        let position = position.filter(|_| ids.len() > 1).ok_or(Rejection::NoEffect)?;
        let target = (position + ids.len()).saturating_add_signed(step) % ids.len();
        Ok(SolvesCommand::ShowSession(ids[target]))
    }
}

/// Adds the bindings that the reviews of a solve and of a session share.
fn bind_any_review<'a>(bindings: &mut SolvesBindings<'a>, ctx: &'a Context) {
    bindings.action(Action::Cancel, SolvesCommand::Close).label(Phrase::FooterClose);
    bindings.include(display::bindings(ctx).unlabelled(), SolvesCommand::Display);
    bindings.reject_unlisted(LIST_ACTIONS, || ctx.rejection(Phrase::CloseReviewFirst));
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
