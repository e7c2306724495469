//! Moving through a list.

use crate::context::Context;
use crate::context::input::Action;
pub use crate::context::input::Row;
use crate::context::input::{Bindings, ClickTarget, FooterRank};
use crate::text::Phrase;

const PAGE: usize = 15;

/// Each command is the row to select.
pub fn bindings(selected: Row, rows: usize, rank: FooterRank, ctx: &Context) -> Bindings<'_, Row> {
    let last = rows.saturating_sub(1);
    let mut bindings = ctx.bindings();
    for (action, wanted) in [(Action::Up, selected.saturating_sub(1)), (Action::Down, selected + 1)]
    {
        let row = wanted.min(last);
        bindings.action(action, row).label(Phrase::HintChoose).rank(rank).only_if(row != selected);
    }
    bindings.action(Action::ScrollUp, selected.saturating_sub(PAGE));
    bindings.action(Action::ScrollDown, (selected + PAGE).min(last));
    bindings.action(Action::Start, 0).about(Phrase::BindingFirstRow);
    bindings.action(Action::End, last).about(Phrase::BindingLastRow);
    bindings.wheel(selected.saturating_sub(1), (selected + 1).min(last));
    bindings.click(move |target| {
        let &ClickTarget::Row(row) = target else { return None };
        Some(Ok(row.min(last)))
    });
    bindings
}
