//! The rows of the list: a session's solves, filtered and sorted.

use super::filter::Filter;
use crate::context::input::RowIndex;
use crate::settings::SolveOrder;
use crate::timing::{Count, Id, Rank, Session, SolveIndex};

#[derive(Debug, Default)]
pub struct SolveList {
    order: SolveOrder,
    filter: Option<Filter>,
    /// `None` for all solves with the newest first, since the session can look those rows up by itself.
    cache: Option<CachedRows>,
}

#[derive(Debug)]
struct CachedRows {
    /// The id and revision of the session when the rows were built.
    key: (Id, u64),
    indices: Vec<SolveIndex>,
}

impl SolveList {
    pub fn new(order: SolveOrder, filter: Option<Filter>) -> SolveList {
        SolveList { order, filter, cache: None }
    }

    pub fn order(&self) -> SolveOrder {
        self.order
    }

    pub fn filter(&self) -> Option<&Filter> {
        self.filter.as_ref()
    }

    /// Rebuilds the rows if the session has changed. Call it after every input.
    pub fn refresh(&mut self, session: &Session) {
        let needs_cache = self.order != SolveOrder::Newest || self.filter.is_some();
        if !needs_cache || self.cached(session).is_some() {
            return;
        }
        let mut indices = match &self.filter {
            Some(filter) => filter.matching_solves(session),
            None => session.indexed_solves().map(|(index, _)| index).collect(),
        };
        match self.order {
            SolveOrder::Oldest => {}
            SolveOrder::Newest => indices.reverse(),
            SolveOrder::Fastest | SolveOrder::Slowest => {
                // Unranked solves, such as practice, come last in both orders.
                let scoring = session.info.scramble_type.scoring();
                let rank = |index: SolveIndex| scoring.rank(&session.solve_at(index).result);
                let is_ranked = |&index: &SolveIndex| {
                    session.solve_at(index).practice.is_none() && rank(index) != Rank::Unranked
                };
                let (mut ranked, unranked): (Vec<_>, _) = indices.into_iter().partition(is_ranked);
                ranked.sort_by_cached_key(|&index| rank(index));
                if self.order == SolveOrder::Slowest {
                    ranked.reverse();
                }
                indices = [ranked, unranked].concat();
            }
        }
        self.cache = Some(CachedRows { key: (session.info.id, session.revision), indices });
    }

    fn cached(&self, session: &Session) -> Option<&[SolveIndex]> {
        let cache = self.cache.as_ref()?;
        (cache.key == (session.info.id, session.revision)).then_some(&cache.indices)
    }

    pub fn len(&self, session: &Session) -> Count {
        self.cached(session).map_or(session.solve_count(), <[SolveIndex]>::len)
    }

    pub fn index_at(&self, session: &Session, row: RowIndex) -> Option<SolveIndex> {
        match self.cached(session) {
            Some(indices) => indices.get(row).copied(),
            None => session.nth_newest(row).map(|(index, _)| index),
        }
    }

    pub fn row_of(&self, session: &Session, index: SolveIndex) -> Option<RowIndex> {
        match self.cached(session) {
            Some(indices) => indices.iter().position(|&listed| listed == index),
            None => session.solve_count().checked_sub(session.solve_number(index)),
        }
    }

    pub fn ids(&self, session: &Session) -> Vec<Id> {
        match self.cached(session) {
            Some(indices) => indices.iter().map(|&index| session.solve_at(index).id).collect(),
            None => session.solves().map(|solve| solve.id).collect(),
        }
    }
}
