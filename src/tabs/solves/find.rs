//! The commands that find things in a session: go to a best, open an average, sort and filter.

use super::filter::Filter;
use super::solve_list::SolveList;
use super::{SolvesMode, SolvesTab};
use crate::components::scroll::Scroll;
use crate::context::input::{Action, Argument, Bindings, ClickTarget, FooterRank, InvokedBy};
use crate::context::{AppCommand, Context, ParseResult, Rejection, Tone};
use crate::event::Scoring;
use crate::settings::SolveOrder;
use crate::text::{Phrase, printable, t};
use crate::timing::{SINGLE, Session, SolveIndex, WINDOW_NAMES, Window};

#[derive(Clone, Debug)]
pub enum FindCommand {
    /// Selects a solve and opens the average that ends with it. For `SINGLE`, it only selects the solve.
    OpenAverage(Window, SolveIndex),
    GoToBest(Window, SolveIndex),
    /// Opens the palette with the current filter in it.
    EditFilter,
    SetFilter(Option<Filter>),
    Sort(SolveOrder),
}

impl SolvesTab {
    pub(super) fn find_bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, FindCommand> {
        let session = move || self.session(ctx).ok_or_else(|| ctx.rejection(Phrase::NoSolve));
        let mut bindings = ctx.bindings();
        bindings
            .with_argument(Action::Average, move |name| self.parse_average(name, session()?, ctx))
            .label(Phrase::FooterAverage)
            .rank(FooterRank::Common);
        bindings
            .with_argument(Action::Best, move |name| self.parse_best(name, session()?, ctx))
            .label(Phrase::FooterBest);
        bindings.click(|target| {
            let &ClickTarget::Average(window, index) = target else { return None };
            Some(Ok(FindCommand::OpenAverage(window, index)))
        });
        bindings
            .try_action(Action::Filter, move || session().and(Ok(FindCommand::EditFilter)))
            .invoked_by(InvokedBy::Keys)
            .label(Phrase::FooterFilter)
            .rank(FooterRank::Common);
        bindings.with_argument(Action::Filter, move |query| {
            let filter = (!query.is_empty()).then(|| Filter::parse(query, session()?, ctx));
            filter.transpose().map(FindCommand::SetFilter)
        });
        if self.list.filter().is_some() {
            bindings
                .action(Action::Cancel, FindCommand::SetFilter(None))
                .label(Phrase::FooterShowAll);
        }
        let sort = move |name: &_| {
            session().and(ctx.parse_or_cycle(name, self.list.order())).map(FindCommand::Sort)
        };
        bindings
            .with_argument(Action::Sort, sort)
            .label(Phrase::FooterSort)
            .rank(FooterRank::Common);
        bindings
    }

    pub(super) fn run_find(&mut self, command: FindCommand, ctx: &mut Context) {
        match command {
            FindCommand::OpenAverage(window, index) => self.open_average(window, index, ctx),
            FindCommand::GoToBest(window, index) => {
                self.last_best = Some(window);
                self.open_average(window, index, ctx);
                self.list_scroll.jump_to(self.cursor);
                let name = ctx.text.average_name(window);
                ctx.notify(Tone::Plain, t!(ctx.text, AtBest, window = name));
            }
            FindCommand::EditFilter => {
                let query = self.list.filter().map_or("", |filter| &filter.query);
                ctx.send_to_app(AppCommand::palette_with(Action::Filter, query));
            }
            FindCommand::SetFilter(filter) => {
                self.show_list(SolveList::new(self.list.order(), filter))
            }
            FindCommand::Sort(order) => {
                self.show_list(SolveList::new(order, self.list.filter().cloned()));
                ctx.announce_setting(Phrase::SettingSort, order);
            }
        }
    }

    /// If the filter hides the solve, the filter and the order are reset.
    fn open_average(&mut self, window: Window, index: SolveIndex, ctx: &Context) {
        if let Some(session) = self.session(ctx) {
            if self.list.row_of(session, index).is_none() {
                self.list = SolveList::default();
            }
            self.cursor = self.list.row_of(session, index).unwrap_or_default();
        }
        self.mode = if window == SINGLE {
            SolvesMode::List
        } else {
            SolvesMode::Average(window, Scroll::default())
        };
    }

    fn parse_best(
        &self,
        name: &Argument,
        session: &Session,
        ctx: &Context,
    ) -> ParseResult<FindCommand> {
        let listed = self.list.view(session);
        let find = |window| match window {
            SINGLE => listed.best_single(),
            average => listed.stats().index_of_best(average).filter(|_| has_averages(session)),
        };
        let (window, index) = parse_window(
            name,
            |window| self.last_best.is_none_or(|last| window > last),
            find,
            ctx,
        )?;
        Ok(FindCommand::GoToBest(window, index))
    }

    fn parse_average(
        &self,
        name: &Argument,
        session: &Session,
        ctx: &Context,
    ) -> ParseResult<FindCommand> {
        let open = if let SolvesMode::Average(open, _) = self.mode { Some(open) } else { None };
        let find = |window: Window| {
            // Without a name, the command cycles, and skips the single and the average that is open.
            let is_skipped = name.is_empty() && (window == SINGLE || Some(window) == open);
            let index = self.selected_index(session).filter(|_| !is_skipped)?;
            let counted = self.list.view(session).stats().tally_before(index + 1).counted;
            (has_averages(session) && counted >= window.length).then_some(index)
        };
        let is_next =
            |window| open.map_or(window >= session.ranked_average(), |open| window > open);
        let (window, index) = parse_window(name, is_next, find, ctx)?;
        Ok(FindCommand::OpenAverage(window, index))
    }
}

/// Returns the named window, such as `ao12`, with the solve that `find` gives for it.
///
/// Without a name, it tries each window that is shown, from the first that `is_next`, until `find` gives a solve.
fn parse_window(
    name: &Argument,
    is_next: impl Fn(Window) -> bool,
    find: impl Fn(Window) -> Option<SolveIndex>,
    ctx: &Context,
) -> ParseResult<(Window, SolveIndex)> {
    let with_solve = |window| Some((window, find(window)?));
    if name.is_empty() {
        let mut windows = ctx.settings.averages.windows();
        let start = windows.iter().position(|&window| is_next(window)).unwrap_or(0);
        windows.rotate_left(start);
        let found = windows.iter().copied().find_map(with_solve);
        return found.ok_or_else(|| too_few_solves(windows[0], ctx));
    }
    let Some(window) = Window::from_name(name) else {
        let names = WINDOW_NAMES.join(", ");
        return Err(Rejection::Reason(t!(ctx.text, NotOneOf, found = printable(name), names)));
    };
    with_solve(window).ok_or_else(|| too_few_solves(window, ctx))
}

pub fn too_few_solves(window: Window, ctx: &Context) -> Rejection {
    Rejection::Reason(t!(ctx.text, TooFewFor, window = ctx.text.average_name(window)))
}

fn has_averages(session: &Session) -> bool {
    session.info.scramble_type.scoring() != Scoring::Points
}
