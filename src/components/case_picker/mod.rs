//! A grid of a training type's cases, in which the user ticks those that should come up. Each tick is stored at once.

pub mod view;

use std::cell::Cell;

use super::scroll::ListScroll;
use super::session_options::{case_choice, choose_cases};
use crate::context::Context;
use crate::context::input::{Action, Bindings, ClickTarget, FooterRank, RowIndex};
use crate::event::{CaseChoice, CaseIndex, CaseTable, ScrambleType};
use crate::settings::{Choice, Key};
use crate::text::Phrase;
use crate::timing::SessionInfo;

#[derive(Debug)]
pub struct CasePicker {
    session: SessionInfo,
    scramble_type: &'static ScrambleType,
    table: &'static CaseTable,
    /// The cases as they are shown, group after group.
    order: Vec<CaseIndex>,
    /// An index into `order`.
    selected: RowIndex,
    /// The grid's columns and rows when it was last drawn.
    grid: Cell<(usize, usize)>,
    scroll: ListScroll,
}

#[derive(Clone, Debug)]
pub enum CasePickerCommand {
    Select(RowIndex),
    /// Selects this place in the grid, and stores the choice.
    Choose(RowIndex, CaseChoice),
}

impl CasePicker {
    /// `None` if the session's type has no cases.
    pub fn new(session: SessionInfo, ctx: &Context) -> Option<CasePicker> {
        let scramble_type = session.scramble_type.registered()?;
        let table = scramble_type.case_table()?;
        let order: Vec<CaseIndex> =
            table.groups().into_iter().flat_map(|(_, cases)| cases).collect();
        let choice = case_choice(&session, ctx);
        let selected = order.iter().position(|&case| choice.allows(case)).unwrap_or(0);
        let (grid, scroll) = (Cell::new((1, 1)), ListScroll::default());
        Some(CasePicker { session, scramble_type, table, order, selected, grid, scroll })
    }

    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, CasePickerCommand> {
        let mut bindings = ctx.bindings();
        let choice = case_choice(&self.session, ctx);
        let toggle = move |place: RowIndex, cases: &[CaseIndex]| {
            Ok(CasePickerCommand::Choose(place, toggled(case_choice(&self.session, ctx), cases)))
        };
        let selected = self.selected;
        bindings
            .try_key(Key::SPACE, move || toggle(selected, &[self.order[selected]]))
            .label(Phrase::FooterTick);
        bindings
            .try_key(Key::Char('g'), move || toggle(selected, &self.order[self.group_at(selected)]))
            .label(Phrase::FooterTickGroup);
        bindings.click(move |target| {
            let &ClickTarget::Row(place) = target else { return None };
            Some(toggle(place, &[*self.order.get(place)?]))
        });
        let (cases, label) = match choice.cases.is_empty() {
            true => ((0..self.order.len()).collect(), Phrase::FooterTickAll),
            false => (Vec::new(), Phrase::FooterTickNone),
        };
        let tick_all = CasePickerCommand::Choose(selected, CaseChoice { cases, odds: choice.odds });
        bindings.action(Action::TickAll, tick_all).label(label);
        let other_odds = CaseChoice { odds: choice.odds.next(), ..choice };
        bindings
            .key(Key::Char('o'), CasePickerCommand::Choose(selected, other_odds))
            .label(Phrase::FooterOdds);
        bindings.include(self.movement_bindings(ctx), CasePickerCommand::Select);
        bindings
    }

    fn movement_bindings<'a>(&self, ctx: &'a Context) -> Bindings<'a, RowIndex> {
        let (selected, last) = (self.selected, self.order.len() - 1);
        let (columns, rows) = self.grid.get();
        let back = |step: usize| selected.checked_sub(step).unwrap_or(selected % step.min(columns));
        let forward = |step: usize| (selected + step).min(last);
        let mut bindings = ctx.bindings();
        for (key, place) in [
            (Key::Left, back(1)),
            (Key::Right, forward(1)),
            (Key::Up, back(columns)),
            (Key::Down, forward(columns)),
        ] {
            bindings.key(key, place);
        }
        bindings.action(Action::ScrollUp, back(columns * rows));
        bindings.action(Action::ScrollDown, forward(columns * rows));
        bindings.action(Action::Start, 0);
        bindings.action(Action::End, last);
        for (key, place) in
            [('[', self.group_at(back(1)).start), (']', self.group_at(selected).end.min(last))]
        {
            bindings.key(Key::Char(key), place).rank(FooterRank::Common);
        }
        bindings.wheel(back(columns), forward(columns));
        bindings
    }

    /// The places of the group that has this place.
    fn group_at(&self, place: RowIndex) -> std::ops::Range<RowIndex> {
        let group = &self.table.cases[self.order[place]].group;
        let is_member = |other: &&CaseIndex| self.table.cases[**other].group == *group;
        let before = self.order[..place].iter().rev().take_while(is_member).count();
        place - before..place + self.order[place..].iter().take_while(is_member).count()
    }

    pub fn run(&mut self, command: CasePickerCommand, ctx: &mut Context) {
        match command {
            CasePickerCommand::Select(place) => self.selected = place,
            CasePickerCommand::Choose(place, choice) => {
                self.selected = place;
                choose_cases(&self.session, &choice, ctx);
            }
        }
    }
}

/// Ticks these cases, or unticks them if all of them are ticked.
fn toggled(mut choice: CaseChoice, cases: &[CaseIndex]) -> CaseChoice {
    let were_ticked = cases.iter().all(|case| choice.cases.contains(case));
    choice.cases.retain(|case| !cases.contains(case));
    if !were_ticked {
        choice.cases.extend(cases);
        choice.cases.sort_unstable();
    }
    choice
}
