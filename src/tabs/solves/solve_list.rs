//! The rows of the list: a session's solves, filtered and in order.

use super::filter::Filter;
use crate::context::input::Row;
use crate::settings::Order;
use crate::timing::{Count, Id, Rank, Session, SolveIndex};

#[derive(Debug, Default)]
pub struct Listing {
    order: Order,
    filter: Option<Filter>,
    /// `None` where the session itself can say what is in a row.
    rows: Option<Rows>,
}

#[derive(Debug)]
struct Rows {
    /// The session, as it was.
    made_from: (Id, u64),
    slots: Vec<SolveIndex>,
}

impl Listing {
    pub fn new(order: Order, filter: Option<Filter>) -> Listing {
        Listing { order, filter, rows: None }
    }

    pub fn order(&self) -> Order {
        self.order
    }

    pub fn filter(&self) -> Option<&Filter> {
        self.filter.as_ref()
    }

    pub fn is_plain(&self) -> bool {
        self.order == Order::Newest && self.filter.is_none()
    }

    /// After every input.
    pub fn keep_up(&mut self, session: &Session) {
        let made_from = (session.info.id, session.revision);
        if self.is_plain() || self.rows.as_ref().is_some_and(|rows| rows.made_from == made_from) {
            return;
        }
        let mut slots = self.filter.as_ref().map_or_else(
            || session.indexed_solves().map(|(slot, _)| slot).collect(),
            |it| it.slots(session),
        );
        let scoring = session.info.scramble_type.scoring();
        match self.order {
            Order::Oldest => {}
            Order::Newest => slots.reverse(),
            Order::Fastest | Order::Slowest => {
                // What is not ranked, such as practice, comes last either way.
                let rank = |slot: SolveIndex| scoring.rank(&session.solve_at(slot).result);
                let is_ranked = |slot: SolveIndex| {
                    session.solve_at(slot).practice.is_none() && rank(slot) != Rank::Unranked
                };
                let (mut counted, practice): (Vec<SolveIndex>, Vec<SolveIndex>) =
                    slots.iter().partition(|&&slot| is_ranked(slot));
                counted.sort_by_cached_key(|&slot| rank(slot));
                if self.order == Order::Slowest {
                    counted.reverse();
                }
                slots = [counted, practice].concat();
            }
        }
        self.rows = Some(Rows { made_from, slots });
    }

    fn slots(&self, session: &Session) -> Option<&[SolveIndex]> {
        let rows = self
            .rows
            .as_ref()
            .filter(|rows| rows.made_from == (session.info.id, session.revision))?;
        Some(&rows.slots)
    }

    pub fn len(&self, session: &Session) -> Count {
        self.slots(session).map_or(session.solve_count(), <[SolveIndex]>::len)
    }

    pub fn slot(&self, session: &Session, row: Row) -> Option<SolveIndex> {
        match self.slots(session) {
            Some(slots) => slots.get(row).copied(),
            None => session.nth_newest(row).map(|(slot, _)| slot),
        }
    }

    pub fn row_of(&self, session: &Session, slot: SolveIndex) -> Option<Row> {
        match self.slots(session) {
            Some(slots) => slots.iter().position(|listed| *listed == slot),
            None => session.solve_count().checked_sub(session.solve_number(slot)),
        }
    }

    pub fn ids(&self, session: &Session) -> Vec<Id> {
        match self.slots(session) {
            Some(slots) => slots.iter().map(|&slot| session.solve_at(slot).id).collect(),
            None => session.solves().map(|solve| solve.id).collect(),
        }
    }
}
