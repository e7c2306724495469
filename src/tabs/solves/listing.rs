//! The rows of the list: a session's solves, filtered and in order.

use super::filter::Filter;
use crate::context::input::Row;
use crate::settings::Order;
use crate::timing::{Count, Id, Rank, Session, Slot};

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
    slots: Vec<Slot>,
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
            || session.slots().map(|(slot, _)| slot).collect(),
            |it| it.slots(session),
        );
        let scoring = session.info.puzzle.scoring();
        match self.order {
            Order::Oldest => {}
            Order::Newest => slots.reverse(),
            Order::Fastest | Order::Slowest => {
                // What is not ranked, such as practice, comes last either way.
                let rank = |slot: Slot| scoring.rank(&session.at(slot).result);
                let is_ranked = |slot: Slot| {
                    session.at(slot).practice.is_none() && rank(slot) != Rank::Unranked
                };
                let (mut counted, practice): (Vec<Slot>, Vec<Slot>) =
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

    fn slots(&self, session: &Session) -> Option<&[Slot]> {
        let rows = self
            .rows
            .as_ref()
            .filter(|rows| rows.made_from == (session.info.id, session.revision))?;
        Some(&rows.slots)
    }

    pub fn len(&self, session: &Session) -> Count {
        self.slots(session).map_or(session.listed(), <[Slot]>::len)
    }

    pub fn slot(&self, session: &Session, row: Row) -> Option<Slot> {
        match self.slots(session) {
            Some(slots) => slots.get(row).copied(),
            None => session.before_newest(row).map(|(slot, _)| slot),
        }
    }

    pub fn row_of(&self, session: &Session, slot: Slot) -> Option<Row> {
        match self.slots(session) {
            Some(slots) => slots.iter().position(|listed| *listed == slot),
            None => session.listed().checked_sub(session.number_of(slot)),
        }
    }

    pub fn ids(&self, session: &Session) -> Vec<Id> {
        match self.slots(session) {
            Some(slots) => slots.iter().map(|&slot| session.at(slot).id).collect(),
            None => session.solves().map(|solve| solve.id).collect(),
        }
    }
}
