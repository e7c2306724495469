//! The pane that lists the session's solves.

use ratatui::layout::Rect;

use crate::components::stats::solve_table::{Mark, ROOMY, Table};
use crate::context::input::ClickTarget;
use crate::settings::{Choice, Order};
use crate::tabs::solves::SolvesTab;
use crate::text::{group_digits, printable, t};
use crate::timing::Session;
use crate::widgets::{Screen, split_top};

pub fn draw(tab: &SolvesTab, session: &Session, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let listing = &tab.listing;
    let title =
        format!("{} · {}", printable(&session.info.name), printable(&session.info.scramble_type.0));
    let (heading, body) = split_top(screen.pane(&title, area), 1);
    let rows = listing.len(session);
    let filter = listing.filter().map(|filter| {
        format!(
            "{}: {}",
            printable(&filter.written),
            t!(
                text,
                ListedOf,
                listed = group_digits(rows),
                count = group_digits(session.solve_count())
            )
        )
    });
    let order = (listing.order() != Order::Newest)
        .then(|| t!(text, SettingValue, name = listing.order().name()));
    let trouble = screen.ctx.records.load_error.as_ref().map(|trouble| text.journal_error(trouble));
    let notes: Vec<String> = [trouble, order, filter].into_iter().flatten().collect();
    if !notes.is_empty() {
        screen.pane_note(&notes.join(" · "), area);
    }

    let page = usize::from(body.height);
    let first = tab.window.first_line(tab.cursor(session), rows, page);
    screen.clickable_rows((first..rows).map(ClickTarget::Row), body);
    let table = Table::new(
        session,
        (first..first + page).map_while(|row| listing.slot(session, row)).collect(),
        ROOMY,
        body,
    );
    let selected = tab.selected_slot(session);
    let members = tab.average(session).map(|average| average.members).unwrap_or_default();
    let mark_of = |slot| match members.binary_search_by_key(&slot, |member| member.index) {
        _ if Some(slot) == selected => Mark::Selected,
        Ok(_) => Mark::Member,
        Err(_) => Mark::None,
    };
    table.heading(screen, heading);
    table.draw(mark_of, screen, body);
}
