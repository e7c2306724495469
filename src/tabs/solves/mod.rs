//! The Solves tab: a session's solves and charts, and the replays and reviews that open over them.

mod commands;
mod filter;
mod find;
mod fmc_review;
mod memo_review;
pub mod review;
mod session_review;
mod solve_list;
mod stage_shares;
mod summary;
pub mod view;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use self::fmc_review::FmcReview;
use self::memo_review::MemoReview;
use self::review::SolveReviewScreen;
use self::session_review::SessionReviewScreen;
use self::solve_list::SolveList;
use self::stage_shares::StageShares;
use self::summary::SummaryList;
use super::{ScreenGuide, TabLifecycle};
use crate::components::replay::Replay;
use crate::components::review_links::{self, ReviewKind};
use crate::components::scroll::{self, Scroll};
use crate::context::input::{Action, RowIndex};
use crate::context::{AppCommand, Context, Effect, ReviewStart, Tab};
use crate::method::session_review::CrossColour;
use crate::method::splits::Reconstruction;
use crate::settings::Chart;
use crate::text::Phrase;
use crate::timing::{Average, Id, Session, Solve, SolveIndex, Window};

pub use commands::SolvesCommand;

#[derive(Debug)]
pub struct SolvesTab {
    pub mode: SolvesMode,
    /// `None` shows the session that new solves go to.
    chosen_session: Option<Id>,
    list: SolveList,
    /// May lie past the end of the list after a deletion, so read it through `selected_row`.
    cursor: RowIndex,
    list_scroll: scroll::ListScroll,
    chart: Chart,
    shares: StageShares,
    /// The kind of best that `:best` went to last, such as the single or the ao5.
    last_best: Option<Window>,
    /// Where Esc returns to from a review. The last entry is used first.
    back_stack: Vec<BackTarget>,
    /// A review that was open when the user left the tab.
    suspended_review: Option<SolvesMode>,
    /// Any frame may need the selected solve's reconstruction, which is slow to build.
    reconstruction_cache: RefCell<Option<(ReconstructionKey, Option<Rc<Reconstruction>>)>>,
}

#[derive(Debug)]
pub enum SolvesMode {
    List,
    /// The average that ends with the selected solve is open beside the list.
    Average(Window, Scroll),
    /// The cases or the rounds of the listed solves are open in place of the list.
    Summary(SummaryList),
    Replay(Box<Replay>),
    Review(Box<SolveReviewScreen>),
    MemoReview(Box<MemoReview>),
    FmcReview(Box<FmcReview>),
    SessionReview(Box<SessionReviewScreen>),
}

impl SolvesMode {
    /// The review of a stored 3x3 solve that suits its event.
    pub fn review_of(id: Id, start: ReviewStart, ctx: &Context) -> Option<SolvesMode> {
        let (session, solve) = ctx.records.database.solve(id)?;
        let kind = ReviewKind::of(&session.info, ctx);
        let mut scrambles = review_links::scrambles(solve, kind);
        Some(match kind {
            ReviewKind::Speed => {
                let transcript = review_links::stored_transcript(id, ctx)?;
                SolvesMode::Review(Box::new(SolveReviewScreen::new(transcript, start)))
            }
            ReviewKind::Blindfold => {
                SolvesMode::MemoReview(Box::new(MemoReview::new(solve, scrambles)?))
            }
            ReviewKind::FewestMoves => {
                SolvesMode::FmcReview(Box::new(FmcReview::new(solve, scrambles.pop()?)))
            }
        })
    }

    fn is_solve_review(&self) -> bool {
        matches!(self, SolvesMode::Review(_) | SolvesMode::MemoReview(_) | SolvesMode::FmcReview(_))
    }
}

/// A solve's id, its number of moves and its number of phases.
type ReconstructionKey = (Id, usize, usize);

#[derive(Debug)]
enum BackTarget {
    Tab(Tab),
    SessionReview(Box<SessionReviewScreen>),
}

impl SolvesTab {
    pub fn new() -> SolvesTab {
        SolvesTab {
            mode: SolvesMode::List,
            chosen_session: None,
            list: SolveList::default(),
            cursor: 0,
            list_scroll: scroll::ListScroll::default(),
            chart: Chart::default(),
            shares: StageShares::new(),
            last_best: None,
            back_stack: Vec::new(),
            suspended_review: None,
            reconstruction_cache: RefCell::new(None),
        }
    }

    /// The session on screen: the chosen one, or else the active one, or else the one with the newest solve.
    fn session<'a>(&self, ctx: &'a Context) -> Option<&'a Session> {
        let database = &ctx.records.database;
        self.chosen_session
            .and_then(|id| database.open_session(id))
            .or_else(|| database.open_session(ctx.active_session(ctx.last_discipline).id))
            .or_else(|| database.open_sessions().max_by_key(|session| session.last_solve_time()))
    }

    fn session_id(&self, ctx: &Context) -> Option<Id> {
        self.session(ctx).map(|session| session.info.id)
    }

    fn selected_row(&self, session: &Session) -> RowIndex {
        self.cursor.min(self.list.len(session).saturating_sub(1))
    }

    fn selected_index(&self, session: &Session) -> Option<SolveIndex> {
        self.list.index_at(session, self.selected_row(session))
    }

    pub fn selected_solve<'a>(&self, ctx: &'a Context) -> Option<&'a Solve> {
        let session = self.session(ctx)?;
        Some(session.solve_at(self.selected_index(session)?))
    }

    /// The average that is open. `None` also if too few solves come before the selected one.
    fn shown_average(&self, session: &Session) -> Option<Average> {
        let SolvesMode::Average(window, _) = self.mode else { return None };
        self.list.view(session).average(self.selected_index(session)?, window)
    }

    fn selected_reconstruction(&self, ctx: &Context) -> Option<Rc<Reconstruction>> {
        let solve = self.selected_solve(ctx)?;
        let info = &self.session(ctx)?.info;
        let puzzle = solve.puzzle_in(info)?;
        let key = (solve.id, solve.moves.0.len(), solve.phases.len());
        let mut cache = self.reconstruction_cache.borrow_mut();
        cache.take_if(|(cached_key, _)| *cached_key != key);
        let held = || ctx.solve_as_held(solve, info.scramble_type.registered());
        let build = || (key, Reconstruction::from_solve(&held(), puzzle).map(Rc::new));
        cache.get_or_insert_with(build).1.clone()
    }

    /// Whether the session or its selected solve is split into stages, by its moves or by timed phases.
    fn has_stages(&self, session: &Session, ctx: &Context) -> bool {
        let is_split = |solve: &Solve| !solve.moves.is_empty() || !solve.phases.is_empty();
        self.shares.totals(session).solves() > 0 || self.selected_solve(ctx).is_some_and(is_split)
    }

    fn is_reviewing(&self) -> bool {
        self.mode.is_solve_review() || matches!(self.mode, SolvesMode::SessionReview(_))
    }

    pub fn open_session_review(&mut self, session: Id, cross: CrossColour, from: Tab) {
        self.open(
            SolvesMode::SessionReview(Box::new(SessionReviewScreen::new(session, cross))),
            from,
        );
    }

    /// Opens a review. `from` is the tab that was on screen, to which Esc returns.
    pub fn open(&mut self, mode: SolvesMode, from: Tab) {
        match std::mem::replace(&mut self.mode, mode) {
            _ if from != Tab::Solves => self.back_stack = vec![BackTarget::Tab(from)],
            SolvesMode::Review(_) | SolvesMode::MemoReview(_) | SolvesMode::FmcReview(_) => {}
            SolvesMode::SessionReview(review) => {
                self.back_stack.push(BackTarget::SessionReview(review))
            }
            SolvesMode::List
            | SolvesMode::Average(..)
            | SolvesMode::Summary(_)
            | SolvesMode::Replay(_) => self.back_stack.clear(),
        }
    }

    fn close(&mut self, ctx: &mut Context) {
        let target = self.back_stack.pop().filter(|_| self.is_reviewing());
        self.mode = SolvesMode::List;
        match target {
            Some(BackTarget::Tab(tab)) => ctx.send_to_app(AppCommand::OpenTab(tab)),
            Some(BackTarget::SessionReview(review)) => {
                self.mode = SolvesMode::SessionReview(review)
            }
            None => {}
        }
    }

    /// Lists a session from its newest solve, without a filter. `None` means the session that new solves go to.
    pub fn show_session(&mut self, session: Option<Id>) {
        self.chosen_session = session;
        self.show_list(SolveList::default());
        self.last_best = None;
    }

    fn show_list(&mut self, list: SolveList) {
        self.list = list;
        self.cursor = 0;
        self.mode = SolvesMode::List;
    }
}

impl TabLifecycle for SolvesTab {
    fn is_typing_text(&self, ctx: &Context) -> bool {
        matches!(self.mode, SolvesMode::MemoReview(_)) && !ctx.settings.memo_letters.is_ascii()
    }

    fn screen_guide(&self) -> Option<ScreenGuide> {
        use Action::{
            Best, Buffers, Cancel, Copy, Crosses, Down, MemoHold, MemoLetters, Practise, Replay,
            Retry, Trace, Train, Up,
        };
        let (text, most_used): (_, &[Action]) = match self.mode {
            SolvesMode::Review(_) => (
                Phrase::GuideReview,
                &[Up, Down, Replay, Best, Train, Practise, Retry, Crosses, Cancel],
            ),
            SolvesMode::MemoReview(_) => {
                (Phrase::GuideMemoReview, &[Buffers, MemoHold, MemoLetters, Trace, Cancel])
            }
            SolvesMode::FmcReview(_) => (Phrase::GuideFmcReview, &[Up, Down, Copy, Cancel]),
            _ => return None,
        };
        Some(ScreenGuide { text, most_used })
    }

    fn tick(&mut self, ctx: &mut Context) {
        match &mut self.mode {
            SolvesMode::Replay(replay) => replay.advance(ctx),
            SolvesMode::Review(review) => review.replay.advance(ctx),
            SolvesMode::List
            | SolvesMode::Average(..)
            | SolvesMode::Summary(_)
            | SolvesMode::MemoReview(_)
            | SolvesMode::FmcReview(_)
            | SolvesMode::SessionReview(_) => {}
        }
    }

    fn after_input(&mut self, ctx: &mut Context) {
        match &mut self.mode {
            SolvesMode::Review(review) => review.after_input(ctx),
            SolvesMode::MemoReview(review) => review.after_input(ctx),
            SolvesMode::FmcReview(review) => review.after_input(ctx),
            SolvesMode::SessionReview(review) => {
                if review.poll(ctx).is_err() {
                    self.mode = SolvesMode::List;
                    ctx.notify_job_failed();
                }
            }
            SolvesMode::List
            | SolvesMode::Average(..)
            | SolvesMode::Summary(_)
            | SolvesMode::Replay(_) => {}
        }
        let Some(id) = self.session_id(ctx) else { return };
        let Some(session) = ctx.records.database.session(id) else { return };
        let change = self.list.refresh(session);
        // The shares are cached by `SolveHandle`, and loading the journal changes the handles of solves made before it.
        let has_failed =
            ctx.records.is_loaded() && self.shares.poll(session, &mut ctx.jobs).is_err();
        self.shares.follow_list(&self.list, change, session);
        if has_failed {
            ctx.notify_job_failed();
        }
    }

    fn on_show(&mut self, ctx: &mut Context) {
        ctx.request(Effect::RefreshJournal);
        ctx.undo.forget_scrambles();
        self.shares.clear_error();
        if let Some(review) = self.suspended_review.take() {
            self.mode = review;
        }
        if let SolvesMode::Review(review) = &mut self.mode {
            review.on_show(ctx);
        }
    }

    /// Resets the selection here and not in `on_show`, because a `:` command from another tab is parsed before that.
    fn on_hide(&mut self) {
        self.suspended_review =
            self.is_reviewing().then(|| std::mem::replace(&mut self.mode, SolvesMode::List));
        self.back_stack.retain(|target| matches!(target, BackTarget::SessionReview(_)));
        self.show_session(None);
    }

    fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        match &self.mode {
            SolvesMode::Replay(replay) => replay.next_frame(ctx),
            SolvesMode::Review(review) => review.replay.next_frame(ctx),
            SolvesMode::List
            | SolvesMode::Average(..)
            | SolvesMode::Summary(_)
            | SolvesMode::MemoReview(_)
            | SolvesMode::FmcReview(_)
            | SolvesMode::SessionReview(_) => None,
        }
    }
}
