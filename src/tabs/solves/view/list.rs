//! The pane that lists the session's solves.

use itertools::Itertools;
use ratatui::layout::Rect;

use crate::components::stats::solve_table::{Density, RowHighlight, SolveTable};
use crate::context::input::ClickTarget;
use crate::settings::{Choice, SolveOrder};
use crate::tabs::solves::SolvesTab;
use crate::text::{group_digits, printable, t};
use crate::timing::Session;
use crate::widgets::{Screen, split_top};

pub fn draw(tab: &SolvesTab, session: &Session, screen: &mut Screen, area: Rect) {
    let Screen { text, ctx, .. } = *screen;
    let (list, info) = (&tab.list, &session.info);
    let title = format!("{} · {}", printable(&info.name), printable(&info.scramble_type.0));
    let (heading, body) = split_top(screen.pane(&title, area), 1);
    let row_count = list.len(session);

    let error = ctx.records.load_error.as_ref().map(|error| text.journal_error(error));
    let order = (list.order() != SolveOrder::Newest)
        .then(|| t!(text, SettingValue, name = list.order().name()));
    let filter = list.filter().map(|filter| {
        let [listed, count] = [row_count, session.solve_count()].map(group_digits);
        format!("{}: {}", printable(&filter.query), t!(text, ListedOf, listed, count))
    });
    let note = [error, order, filter].into_iter().flatten().join(" · ");
    if !note.is_empty() {
        screen.pane_note(&note, area);
    }

    let page = usize::from(body.height);
    let first = tab.list_scroll.first_line(tab.selected_row(session), row_count, page);
    screen.clickable_rows((first..row_count).map(ClickTarget::Row), body);
    let visible = (first..first + page).map_while(|row| list.index_at(session, row));
    let selected = tab.selected_index(session);
    let members = tab.shown_average(session).map(|average| average.members).unwrap_or_default();
    let highlight = |index| match members.binary_search_by_key(&index, |member| member.index) {
        _ if Some(index) == selected => RowHighlight::Selected,
        Ok(_) => RowHighlight::InAverage,
        Err(_) => RowHighlight::None,
    };
    let table = SolveTable::new(
        list.view(session),
        visible,
        Density::Roomy,
        &ctx.settings.averages,
        body.width,
    );
    table.draw_heading(screen, heading);
    table.draw_rows(highlight, screen, body);
}
