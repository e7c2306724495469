//! The two lists that sum up a session: its cases by their times, and its rounds.

use super::filter::Filter;
use super::solve_list::SolveList;
use super::{SolvesMode, SolvesTab};
use crate::components::list;
use crate::components::scroll::ListScroll;
use crate::components::session_options::{self, OptionsCommand, SLOWEST_COUNT};
use crate::context::input::{Action, Bindings, ClickTarget, FooterRank, RowIndex};
use crate::context::{AppCommand, Context, ParseResult, Rejection, Tone};
use crate::settings::Choice;
use crate::text::{Phrase, t};
use crate::timing::{CaseTimes, Round, Session};

#[derive(Debug)]
pub struct SummaryList {
    pub rows: SummaryRows,
    pub selected: RowIndex,
    pub scroll: ListScroll,
}

/// Neither list is ever empty.
#[derive(Clone, Debug)]
pub enum SummaryRows {
    /// The slowest first.
    Cases(Vec<CaseTimes>),
    /// The newest first.
    Rounds(Vec<Round>),
}

#[derive(Clone, Debug)]
pub enum SummaryCommand {
    OpenCases,
    OpenRounds,
    Select(RowIndex),
    ListSolves(Filter),
    /// Chooses cases, and opens the tab on which the session is timed.
    Drill(OptionsCommand),
}

impl SummaryRows {
    pub fn len(&self) -> usize {
        match self {
            SummaryRows::Cases(cases) => cases.len(),
            SummaryRows::Rounds(rounds) => rounds.len(),
        }
    }
}

impl SolvesTab {
    /// The bindings that open either list.
    pub(super) fn summary_bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, SummaryCommand> {
        let mut bindings = ctx.bindings();
        let session = self.session(ctx);
        let cases = bindings.try_action(Action::Cases, move || {
            let session = session.ok_or_else(|| ctx.rejection(Phrase::NoSolve))?;
            session_options::require_cases(&session.info, ctx)?;
            Ok(SummaryCommand::OpenCases)
        });
        cases.about(Phrase::BindingCaseTimes).label(Phrase::FooterCases);
        bindings.try_action(Action::Rounds, move || {
            let first = session.and_then(|session| session.scorecards().next());
            first.map(|_| SummaryCommand::OpenRounds).ok_or_else(|| ctx.rejection(Phrase::NoRounds))
        });
        bindings
    }

    pub(super) fn open_summary_bindings<'a>(
        &'a self,
        summary: &'a SummaryList,
        ctx: &'a Context,
    ) -> Bindings<'a, SummaryCommand> {
        let mut bindings = ctx.bindings();
        let Some(session) = self.session(ctx) else { return bindings };
        if let SummaryRows::Cases(times) = &summary.rows {
            let drill = move || {
                let choice = session_options::slowest(times, SLOWEST_COUNT, ctx)?;
                Ok(SummaryCommand::Drill(OptionsCommand::ChooseCases(session.info.clone(), choice)))
            };
            bindings
                .try_action(Action::Train, drill)
                .label(Phrase::FooterDrillSlowest)
                .about(Phrase::BindingDrillSlowest);
        }
        let list_solves = move || filter_for(summary, session, ctx).map(SummaryCommand::ListSolves);
        bindings.try_action(Action::Open, list_solves).label(Phrase::FooterItsSolves);
        bindings
            .click(move |target| (*target == ClickTarget::Row(summary.selected)).then(list_solves));
        let rows = list::bindings(summary.selected, summary.rows.len(), FooterRank::Common, ctx);
        bindings.include(rows, SummaryCommand::Select);
        bindings
    }

    fn open_summary(&mut self, rows: SummaryRows) {
        self.mode =
            SolvesMode::Summary(SummaryList { rows, selected: 0, scroll: ListScroll::default() });
    }

    pub(super) fn run_summary(&mut self, command: SummaryCommand, ctx: &mut Context) {
        match command {
            SummaryCommand::OpenCases => match self
                .session(ctx)
                .map(|session| self.list.view(session).case_times())
            {
                Some(times) if !times.is_empty() => self.open_summary(SummaryRows::Cases(times)),
                _ => ctx.notify(Tone::Bad, t!(ctx.text, NoCaseTimes)),
            },
            SummaryCommand::OpenRounds => {
                let cards = self.session(ctx).into_iter().flat_map(Session::scorecards);
                self.open_summary(SummaryRows::Rounds(cards.map(|card| card.round).collect()));
            }
            SummaryCommand::Select(row) => {
                if let SolvesMode::Summary(summary) = &mut self.mode {
                    summary.selected = row;
                }
            }
            SummaryCommand::ListSolves(filter) => {
                self.show_list(SolveList::new(self.list.order(), Some(filter)))
            }
            SummaryCommand::Drill(command) => {
                let session = self.session_id(ctx);
                command.run(ctx);
                if let Some(session) = session {
                    ctx.send_to_app(AppCommand::TimeSession(session));
                }
            }
        }
    }
}

/// The filter that lists the selected row's solves.
fn filter_for(summary: &SummaryList, session: &Session, ctx: &Context) -> ParseResult<Filter> {
    match &summary.rows {
        SummaryRows::Rounds(rounds) => {
            let Round { started, format, .. } = rounds[summary.selected];
            Ok(Filter::round(started, t!(ctx.text, RoundTitle, format = format.name())))
        }
        SummaryRows::Cases(times) => {
            let table = session.info.scramble_type.case_table().ok_or(Rejection::NoEffect)?;
            let case = table.cases.get(times[summary.selected].case).ok_or(Rejection::NoEffect)?;
            Filter::parse(&format!("case {}", case.name), session, ctx)
        }
    }
}
