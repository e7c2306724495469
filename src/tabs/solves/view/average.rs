//! The pane that shows one average, with the result and scramble of each solve in it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Row;

use crate::components::scroll::Scroll;
use crate::context::input::ClickTarget;
use crate::text::{member_result, printable, t};
use crate::timing::{Average, Session, Window};
use crate::widgets::{Cells, Screen, max_width, padded, right, truncate_to_width};

pub fn draw(
    session: &Session,
    window: Window,
    average: Option<Average>,
    scroll: &Scroll,
    screen: &mut Screen,
    area: Rect,
) {
    let Screen { text, theme, .. } = *screen;
    let scoring = session.info.scramble_type.scoring();
    let value = scoring.format(average.as_ref().map(|average| average.result), window);
    let inside =
        padded(screen.highlighted_pane(&format!("{window} {value}"), theme.accent, area), 1);
    let Some(Average { members, .. }) = average else {
        let message = t!(text, TooFewFor, window = window.to_string());
        return screen.paragraph(Span::styled(message, theme.muted), inside);
    };
    screen.layout.regions.push((area, ClickTarget::ScrollableText));

    let page = usize::from(inside.height);
    let first = scroll.first_line(0, members.len(), page);
    if first + page < members.len() {
        screen.pane_note(&t!(text, MoreBelow), area);
    }
    let visible = &members[first..members.len().min(first + page)];
    // A space stands in for the closing bracket of a dropped result, so that the digits line up.
    let results: Vec<String> = visible
        .iter()
        .map(|&member| member_result(session, member) + if member.is_dropped { " " } else { "  " })
        .collect();
    let widths = [format!("{}. ", members.len()).len() as Cells, max_width(&results)];
    let scramble_width = inside.width.saturating_sub(widths.iter().sum());
    let rows = (first + 1..).zip(visible).zip(results).map(|((number, member), result)| {
        let scramble = printable(&session.solve_at(member.index).scramble);
        Row::new([
            right(format!("{number}. ")).style(theme.muted),
            right(result).style(if member.is_dropped { theme.muted } else { Style::new().bold() }),
            Span::styled(truncate_to_width(&scramble, scramble_width), theme.muted).into(),
        ])
    });
    screen.table(rows, &widths, inside);
}
