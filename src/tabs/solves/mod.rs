//! The Solves tab.

mod commands;
mod filter;
mod find;
pub mod review;
mod session_review;
mod solve_list;
mod stage_shares;
pub mod view;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use self::filter::Filter;
use self::review::{Viewer, ViewerCommand};
use self::session_review::{SurveyCommand, Surveyor};
use self::solve_list::Listing;
use self::stage_shares::SharesBySession;
use super::{TabCommands, TabLifecycle};
use crate::components::display::ViewCommand;
use crate::components::replay::{Replay, ReplayCommand};
use crate::components::scroll::{self, Scroll, Shift};
use crate::components::sessions::SessionCommand;
use crate::components::solve_edits::EditCommand;
use crate::context::input::{Bindings, Row};
use crate::context::{AppCommand, Context, Effect, Tab, Tone};
use crate::method::session_review::CrossColour;
use crate::method::splits::Reconstruction;
use crate::settings::{Chart, Order};
use crate::text::{Phrase, t};
use crate::timing::{Average, Id, SINGLE, Session, Solve, SolveIndex, Window};

#[derive(Debug)]
pub struct SolvesTab {
    /// `None` for the one that new solves go to.
    session: Option<Id>,
    cursor: Row,
    pub listing: Listing,
    pub window: scroll::Window,
    pub mode: Mode,
    pub chart: Chart,
    pub shares: SharesBySession,
    /// The best that was last gone to.
    pub best: Option<Window>,
    /// What Esc goes back to from a review, the nearest last.
    ways_back: Vec<WayBack>,
    /// A review that was open when the tab was left.
    parked: Option<Mode>,
    /// The selected solve's, with the lengths of its moves and phases. Every frame may ask for it.
    reconstruction: RefCell<Option<(Kept, Option<Rc<Reconstruction>>)>>,
}

#[derive(Debug)]
pub enum Mode {
    List,
    /// The one that ends with the selected solve.
    Average(Window, Scroll),
    Replay(Box<Replay>),
    Review(Box<Viewer>),
    Survey(Box<Surveyor>),
}

type Kept = (Id, usize, usize);

#[derive(Debug)]
enum WayBack {
    Tab(Tab),
    Survey(Box<Surveyor>),
}

#[derive(Clone, Debug)]
pub enum SolvesCommand {
    Select(Row),
    ShowSession(Id),
    Chart(Chart),
    Edit(EditCommand),
    Session(SessionCommand),
    Sort(Order),
    Filter(Option<Filter>),
    GoToBest(Window, SolveIndex),
    /// One of a single solve only goes there.
    OpenAverage(Window, SolveIndex),
    Scroll(Shift),
    OpenReplay(Rc<Reconstruction>),
    Replay(ReplayCommand),
    Review(ViewerCommand),
    Survey(SurveyCommand),
    /// Whatever is open over the list.
    Close,
    View(ViewCommand),
    App(AppCommand),
}

impl SolvesCommand {
    fn is_about_the_list(&self) -> bool {
        !matches!(
            self,
            SolvesCommand::Review(_)
                | SolvesCommand::Survey(_)
                | SolvesCommand::Close
                | SolvesCommand::View(_)
                | SolvesCommand::App(_)
        )
    }
}

impl SolvesTab {
    pub fn new() -> SolvesTab {
        SolvesTab {
            session: None,
            cursor: 0,
            listing: Listing::default(),
            window: scroll::Window::default(),
            mode: Mode::List,
            chart: Chart::default(),
            shares: SharesBySession::new(),
            best: None,
            ways_back: Vec::new(),
            parked: None,
            reconstruction: RefCell::new(None),
        }
    }

    pub fn shown<'a>(&self, ctx: &'a Context) -> Option<&'a Session> {
        let book = &ctx.records.database;
        let in_use = || book.open_session(ctx.active_session(ctx.last_discipline).id);
        self.session
            .and_then(|id| book.open_session(id))
            .or_else(in_use)
            .or_else(|| book.open_sessions().max_by_key(|session| session.last_solve_time()))
    }

    pub fn cursor(&self, session: &Session) -> Row {
        self.cursor.min(self.listing.len(session).saturating_sub(1))
    }

    pub fn selected_slot(&self, session: &Session) -> Option<SolveIndex> {
        self.listing.slot(session, self.cursor(session))
    }

    pub fn selected<'a>(&self, ctx: &'a Context) -> Option<&'a Solve> {
        let session = self.shown(ctx)?;
        Some(session.solve_at(self.selected_slot(session)?))
    }

    /// The one that is open, if the selected solve has enough before it.
    pub fn average(&self, session: &Session) -> Option<Average> {
        let Mode::Average(window, _) = self.mode else { return None };
        session.average(self.selected_slot(session)?, window)
    }

    pub fn reconstruction(&self, ctx: &Context) -> Option<Rc<Reconstruction>> {
        let solve = self.selected(ctx)?;
        let puzzle = solve.puzzle_in(&self.shown(ctx)?.info)?;
        let kept = (solve.id, solve.moves.0.len(), solve.phases.len());
        let mut known = self.reconstruction.borrow_mut();
        known.take_if(|(of, _)| *of != kept);
        known
            .get_or_insert_with(|| (kept, Reconstruction::from_solve(solve, puzzle).map(Rc::new)))
            .1
            .clone()
    }

    pub fn is_reviewing(&self) -> bool {
        matches!(self.mode, Mode::Review(_) | Mode::Survey(_))
    }

    /// `from` is the tab that was on screen.
    pub fn review(&mut self, viewer: Viewer, from: Tab) {
        self.open(Mode::Review(Box::new(viewer)), from);
    }

    pub fn survey(&mut self, session: Id, cross: CrossColour, from: Tab) {
        self.open(Mode::Survey(Box::new(Surveyor::new(session, cross))), from);
    }

    fn open(&mut self, mode: Mode, from: Tab) {
        self.ways_back = match std::mem::replace(&mut self.mode, mode) {
            _ if from != Tab::Solves => vec![WayBack::Tab(from)],
            Mode::Review(_) => std::mem::take(&mut self.ways_back),
            Mode::Survey(surveyor) => {
                self.ways_back.drain(..).chain([WayBack::Survey(surveyor)]).collect()
            }
            Mode::List | Mode::Average(..) | Mode::Replay(_) => Vec::new(),
        };
    }

    fn close(&mut self, ctx: &mut Context) {
        let way_back = self.ways_back.pop().filter(|_| self.is_reviewing());
        self.mode = Mode::List;
        match way_back {
            Some(WayBack::Tab(tab)) => ctx.send_to_app(AppCommand::Open(tab)),
            Some(WayBack::Survey(surveyor)) => self.mode = Mode::Survey(surveyor),
            None => {}
        }
    }

    pub fn go_to(&mut self, session: Option<Id>) {
        self.session = session;
        self.list(Listing::default());
        self.best = None;
    }

    fn list(&mut self, listing: Listing) {
        self.listing = listing;
        self.cursor = 0;
        self.mode = Mode::List;
    }

    /// A filter that hides the solve is lifted.
    fn select(&mut self, slot: SolveIndex, ctx: &Context) {
        let Some(session) = self.shown(ctx) else { return };
        if self.listing.row_of(session, slot).is_none() {
            self.listing = Listing::default();
        }
        self.cursor = self.listing.row_of(session, slot).unwrap_or_default();
    }

    fn open_average(&mut self, window: Window, slot: SolveIndex, ctx: &Context) {
        self.select(slot, ctx);
        self.mode =
            if window == SINGLE { Mode::List } else { Mode::Average(window, Scroll::default()) };
    }
}

impl TabCommands for SolvesTab {
    type Command = SolvesCommand;

    fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, SolvesCommand> {
        commands::all(self, ctx)
    }

    fn run(&mut self, command: SolvesCommand, ctx: &mut Context) {
        // A `:` command from another tab is about the list, and not about a review that was waiting here.
        if self.is_reviewing() && command.is_about_the_list() {
            self.mode = Mode::List;
        }
        match command {
            SolvesCommand::Select(row) => self.cursor = row,
            SolvesCommand::ShowSession(id) => self.go_to(Some(id)),
            SolvesCommand::Chart(chart) => self.chart = chart,
            SolvesCommand::Edit(command) => _ = command.run(ctx),
            SolvesCommand::Session(command) => {
                // What is undone then shows in the session that it was done in.
                self.session = self.shown(ctx).map(|session| session.info.id);
                command.run(ctx);
            }
            SolvesCommand::Sort(order) => {
                self.list(Listing::new(order, self.listing.filter().cloned()));
                ctx.announce_setting(Phrase::ActionSort, order);
            }
            SolvesCommand::Filter(filter) => self.list(Listing::new(self.listing.order(), filter)),
            SolvesCommand::GoToBest(window, slot) => {
                self.best = Some(window);
                self.open_average(window, slot, ctx);
                self.window.come_to(self.cursor);
                ctx.notify(
                    Tone::Plain,
                    t!(ctx.text, AtBest, window = ctx.text.average_name(window)),
                );
            }
            SolvesCommand::OpenAverage(window, slot) => self.open_average(window, slot, ctx),
            SolvesCommand::Scroll(shift) => {
                if let Mode::Average(_, scroll) = &mut self.mode {
                    scroll.shift(shift);
                }
            }
            SolvesCommand::OpenReplay(solve) => {
                self.mode =
                    Mode::Replay(Box::new(Replay::playing(Rc::unwrap_or_clone(solve), ctx.now)));
            }
            SolvesCommand::Replay(command) => {
                if let Mode::Replay(replay) = &mut self.mode {
                    replay.run(command, ctx);
                }
            }
            SolvesCommand::Review(command) => {
                if let Mode::Review(viewer) = &mut self.mode {
                    viewer.run(command, ctx);
                }
            }
            SolvesCommand::Survey(SurveyCommand::Select(row)) => {
                if let Mode::Survey(surveyor) = &mut self.mode {
                    surveyor.selected = row;
                }
            }
            SolvesCommand::Close => self.close(ctx),
            SolvesCommand::View(command) => command.run(ctx),
            SolvesCommand::App(command) | SolvesCommand::Survey(SurveyCommand::App(command)) => {
                ctx.send_to_app(command)
            }
        }
    }
}

impl TabLifecycle for SolvesTab {
    fn tick(&mut self, ctx: &mut Context) {
        match &mut self.mode {
            Mode::Replay(replay) => replay.advance(ctx),
            Mode::Review(viewer) => viewer.replay.advance(ctx),
            Mode::List | Mode::Average(..) | Mode::Survey(_) => {}
        }
    }

    fn after_input(&mut self, ctx: &mut Context) {
        match &mut self.mode {
            Mode::Review(viewer) => viewer.follow_up(ctx),
            Mode::Survey(surveyor) => {
                if surveyor.work_on(ctx).is_err() {
                    self.mode = Mode::List;
                    ctx.notify_job_failed();
                }
            }
            Mode::List | Mode::Average(..) | Mode::Replay(_) => {}
        }
        let Some(id) = self.shown(ctx).map(|session| session.info.id) else { return };
        let Some(session) = ctx.records.database.session(id) else { return };
        self.listing.keep_up(session);
        // Loading would move the solves that were made before it.
        if ctx.records.is_loaded() && self.shares.work_on(session, &mut ctx.jobs).is_err() {
            ctx.notify_job_failed();
        }
    }

    fn on_show(&mut self, ctx: &mut Context) {
        ctx.request(Effect::Refresh);
        ctx.undo.forget_scrambles();
        self.shares.forgive();
        if let Some(parked) = self.parked.take() {
            self.mode = parked;
        }
    }

    /// Back to the newest solve now, since a `:` command from another tab is read before this one is shown.
    fn on_hide(&mut self) {
        self.parked = self.is_reviewing().then(|| std::mem::replace(&mut self.mode, Mode::List));
        self.ways_back.retain(|way| matches!(way, WayBack::Survey(_)));
        self.go_to(None);
    }

    fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        match &self.mode {
            Mode::List | Mode::Average(..) | Mode::Survey(_) => None,
            Mode::Review(viewer) => viewer.replay.next_frame(ctx),
            Mode::Replay(replay) => replay.next_frame(ctx),
        }
    }
}
