//! One average with its solves.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::components::scroll::Scroll;
use crate::context::input::ClickTarget;
use crate::text::{member_result, printable, t};
use crate::timing::{Average, Session, Window};
use crate::widgets::{Cells, Screen, padded, truncate_to_width};

pub fn draw(
    session: &Session,
    window: Window,
    average: Option<Average>,
    scroll: &Scroll,
    screen: &mut Screen,
    area: Rect,
) {
    let text = screen.text;
    let theme = screen.theme;
    let figure =
        session.info.scramble_type.scoring().format(average.as_ref().map(|it| it.result), window);
    let title = Span::styled(format!("{} {figure}", window.name), theme.accent.bold());
    let inside = padded(screen.styled_pane(title, theme.accent, area), 1);
    let Some(Average { members, .. }) = average else {
        return screen.paragraph(
            Span::styled(t!(text, TooFewFor, window = window.name), theme.muted),
            inside,
        );
    };
    screen.layout.regions.push((area, ClickTarget::ScrollableText));

    let page = usize::from(inside.height);
    let first = scroll.first_line(0, members.len(), page);
    if first + page < members.len() {
        screen.pane_note(&t!(text, MoreBelow), area);
    }
    let shown = &members[first..members.len().min(first + page)];
    // The digits line up, with or without a closing bracket.
    let results: Vec<String> = shown
        .iter()
        .map(|&it| member_result(session, it) + if it.is_dropped { "" } else { " " })
        .collect();
    let width = results.iter().map(String::len).max().unwrap_or_default();
    let digits = members.len().to_string().len();
    let room = inside.width.saturating_sub((digits + width + ".  ".len()) as Cells);
    let lines = (first + 1..).zip(shown).zip(results).map(|((number, member), result)| {
        let style = if member.is_dropped { theme.muted } else { Style::new().bold() };
        Line::from(vec![
            Span::styled(format!("{number:>digits$}. "), theme.muted),
            Span::styled(format!("{result:>width$} "), style),
            Span::styled(
                truncate_to_width(&printable(&session.solve_at(member.index).scramble), room),
                theme.muted,
            ),
        ])
    });
    screen.lines(lines, inside);
}
