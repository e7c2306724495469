//! The rows of the list, filtered and sorted, and the figures of the solves that are listed.
//!
//! After an edit, only the edited solve is looked at again, so that an edit costs the same in a session of any size.

use std::cmp::Ordering;

use super::filter::Filter;
use crate::context::input::RowIndex;
use crate::settings::SolveOrder;
use crate::timing::{Count, Id, Rank, Session, SessionView, SolveIndex, Stats};

#[derive(Debug, Default)]
pub struct SolveList {
    order: SolveOrder,
    filter: Option<Filter>,
    /// The id and revision of the session when `stats` and `rows` were last brought up to date.
    key: Option<(Id, u64)>,
    /// `None` if the figures are those of the whole session.
    stats: Option<Stats>,
    /// `None` if the rows are all the solves that the figures cover, in the order of their dates.
    rows: Option<Vec<SolveIndex>>,
}

/// What a refresh did to the solves that the figures cover.
pub enum ListChange {
    /// Each of these solves has joined them (true) or left them (false).
    Edited(Vec<(SolveIndex, bool)>),
    Rebuilt,
}

impl SolveList {
    pub fn new(order: SolveOrder, filter: Option<Filter>) -> SolveList {
        SolveList { order, filter, ..SolveList::default() }
    }

    pub fn order(&self) -> SolveOrder {
        self.order
    }

    pub fn filter(&self) -> Option<&Filter> {
        self.filter.as_ref()
    }

    /// Whether the figures leave some of the session's solves out.
    pub fn has_own_figures(&self) -> bool {
        self.stats.is_some()
    }

    /// Call this after every input.
    pub fn refresh(&mut self, session: &Session) -> ListChange {
        let known = self.key.replace((session.info.id, session.revision));
        let edited = known
            .filter(|(id, _)| *id == session.info.id)
            .and_then(|(_, revision)| session.edited_since(revision));
        let edited: Option<Vec<SolveIndex>> = edited.map(Iterator::collect);
        if edited.as_ref().is_some_and(Vec::is_empty) {
            return ListChange::Edited(Vec::new());
        }
        let bests = self.filter.as_ref().and_then(|filter| filter.bests(session));
        match edited.filter(|_| bests.is_none()) {
            Some(edited) => ListChange::Edited(self.update(&edited, session)),
            None => {
                self.rebuild(bests, session);
                ListChange::Rebuilt
            }
        }
    }

    fn rebuild(&mut self, bests: Option<Vec<SolveIndex>>, session: &Session) {
        let filter = self.filter.as_ref().filter(|_| bests.is_none());
        self.stats =
            filter.map(|filter| session.stats_where(|solve| filter.matches(solve, session)));
        let is_by_result = matches!(self.order, SolveOrder::Fastest | SolveOrder::Slowest);
        let listed = || self.view(session).listed().map(|(index, _)| index).collect();
        let mut rows = bests.or_else(|| is_by_result.then(listed));
        if let Some(rows) = &mut rows {
            let mut keyed: Vec<_> = rows.iter().map(|&index| sort_key(index, session)).collect();
            keyed.sort_unstable_by(|a, b| compare(self.order, a, b));
            *rows = keyed.into_iter().map(|(_, index)| index).collect();
        }
        self.rows = rows;
    }

    fn update(&mut self, edited: &[SolveIndex], session: &Session) -> Vec<(SolveIndex, bool)> {
        let mut changes = Vec::new();
        if let Some((stats, filter)) = self.stats.as_mut().zip(self.filter.as_ref()) {
            for &index in edited {
                let value = session.value_if(index, |solve| filter.matches(solve, session));
                changes.extend(
                    (value.is_listed() != stats.value(index).is_listed())
                        .then_some((index, value.is_listed())),
                );
                stats.set(index, value);
            }
        }
        let stats = self.stats.as_ref().unwrap_or(session.stats());
        if let Some(rows) = &mut self.rows {
            rows.retain(|index| !edited.contains(index));
            for &index in edited.iter().filter(|&&index| stats.value(index).is_listed()) {
                let key = sort_key(index, session);
                if let Err(row) = rows
                    .binary_search_by(|&other| compare(self.order, &sort_key(other, session), &key))
                {
                    rows.insert(row, index);
                }
            }
        }
        changes
    }

    /// Until the next refresh, a session that has changed is listed in full.
    fn is_current(&self, session: &Session) -> bool {
        self.key == Some((session.info.id, session.revision))
    }

    pub fn view<'a>(&'a self, session: &'a Session) -> SessionView<'a> {
        let own = self.stats.as_ref().filter(|_| self.is_current(session));
        SessionView { session, stats: own.unwrap_or(session.stats()) }
    }

    fn rows(&self, session: &Session) -> Option<&[SolveIndex]> {
        self.rows.as_deref().filter(|_| self.is_current(session))
    }

    pub fn len(&self, session: &Session) -> Count {
        self.rows(session).map_or(self.view(session).listed_count(), <[SolveIndex]>::len)
    }

    pub fn index_at(&self, session: &Session, row: RowIndex) -> Option<SolveIndex> {
        let view = self.view(session);
        match self.rows(session) {
            Some(rows) => rows.get(row).copied(),
            None if self.order == SolveOrder::Oldest => view.stats.nth_listed(row),
            None => view.nth_newest(row).map(|(index, _)| index),
        }
    }

    pub fn row_of(&self, session: &Session, index: SolveIndex) -> Option<RowIndex> {
        let view = self.view(session);
        let earlier =
            view.stats.value(index).is_listed().then(|| view.stats.tally_before(index).listed);
        match self.rows(session) {
            Some(rows) => rows.iter().position(|&listed| listed == index),
            None if self.order == SolveOrder::Oldest => earlier,
            None => Some(view.listed_count() - 1 - earlier?),
        }
    }

    pub fn ids(&self, session: &Session) -> Vec<Id> {
        match self.rows(session) {
            Some(rows) => rows.iter().map(|&index| session.solve_at(index).id).collect(),
            None => self.view(session).listed().map(|(_, solve)| solve.id).collect(),
        }
    }
}

/// The rank is `None` for a solve that has none, such as practice.
type SortKey = (Option<Rank>, SolveIndex);

fn sort_key(index: SolveIndex, session: &Session) -> SortKey {
    let solve = session.solve_at(index);
    let rank = Some(session.scoring().rank(&solve.result));
    (rank.filter(|rank| session.counts(solve) && *rank != Rank::Unranked), index)
}

/// Solves without a rank come last, whether the fastest or the slowest come first.
fn compare(order: SolveOrder, a: &SortKey, b: &SortKey) -> Ordering {
    let unranked_last = a.0.is_none().cmp(&b.0.is_none());
    match order {
        SolveOrder::Oldest => a.1.cmp(&b.1),
        SolveOrder::Newest => b.1.cmp(&a.1),
        SolveOrder::Fastest => unranked_last.then(a.cmp(b)),
        SolveOrder::Slowest => unranked_last.then(b.cmp(a)),
    }
}
