//! Moving through a list.

use crate::context::Shell;
use crate::context::input::Action;
pub use crate::context::input::Row;
use crate::context::input::{Offers, Rank, Target};
use crate::text::Phrase;

const PAGE: usize = 15;

/// Each command is the row to select.
pub fn offers(selected: Row, rows: usize, rank: Rank, shell: &Shell) -> Offers<'_, Row> {
    let last = rows.saturating_sub(1);
    let mut offers = shell.offers();
    for (action, wanted) in [(Action::Up, selected.saturating_sub(1)), (Action::Down, selected + 1)]
    {
        let row = wanted.min(last);
        offers.action(action, row).label(Phrase::HintChoose).rank(rank).only_if(row != selected);
    }
    offers.action(Action::ScrollUp, selected.saturating_sub(PAGE));
    offers.action(Action::ScrollDown, (selected + PAGE).min(last));
    offers.action(Action::Start, 0).about(Phrase::HereFirstRow);
    offers.action(Action::End, last).about(Phrase::HereLastRow);
    offers.wheel(selected.saturating_sub(1), (selected + 1).min(last));
    offers.click(move |target| {
        let &Target::Row(row) = target else { return None };
        Some(Ok(row.min(last)))
    });
    offers
}
