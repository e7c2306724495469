//! The keys, wheel and clicks that select a row of a list.

use crate::context::Context;
pub use crate::context::input::RowIndex;
use crate::context::input::{Action, Bindings, ClickTarget, FooterRank};
use crate::text::Phrase;

const PAGE_ROWS: usize = 15;

/// The keys that select the row above and the row below. Each command is the row to select.
pub fn arrow_bindings(
    selected: RowIndex,
    rows: usize,
    rank: FooterRank,
    ctx: &Context,
) -> Bindings<'_, RowIndex> {
    let mut bindings = ctx.bindings();
    let [above, below] = neighbours(selected, rows);
    for (action, row) in [(Action::Up, above), (Action::Down, below)] {
        bindings
            .action(action, row)
            .label(Phrase::FooterChoose)
            .rank(rank)
            .only_if(row != selected);
    }
    bindings
}

fn neighbours(selected: RowIndex, rows: usize) -> [RowIndex; 2] {
    [selected.saturating_sub(1), selected + 1].map(|row| row.min(rows.saturating_sub(1)))
}

/// The arrows, the keys for pages and ends, the wheel and clicks.
pub fn bindings(
    selected: RowIndex,
    rows: usize,
    rank: FooterRank,
    ctx: &Context,
) -> Bindings<'_, RowIndex> {
    let last = rows.saturating_sub(1);
    let [above, below] = neighbours(selected, rows);
    let mut bindings = arrow_bindings(selected, rows, rank, ctx);
    bindings.action(Action::ScrollUp, selected.saturating_sub(PAGE_ROWS));
    bindings.action(Action::ScrollDown, (selected + PAGE_ROWS).min(last));
    bindings.action(Action::Start, 0).about(Phrase::BindingFirstRow);
    bindings.action(Action::End, last).about(Phrase::BindingLastRow);
    bindings.wheel(above, below);
    bindings.click(move |target| {
        let &ClickTarget::Row(row) = target else { return None };
        Some(Ok(row.min(last)))
    });
    bindings
}
