//! Draws the algorithms that the trainer found for a case, and beside them the case from the selected one's angle.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::case_list;
use crate::context::input::ClickTarget;
use crate::method::effort::without_aufs;
use crate::method::find::Found;
use crate::tabs::learn::trainer::algorithm_search::AlgorithmSearch;
use crate::text::t;
use crate::widgets::{
    Cells, Screen, split_bottom, split_right, split_top, truncate_to_width, wrap_lines,
};

const MIN_PICTURE_WIDTH: Cells = 22;
const LIST_WIDTH: Cells = 76;

pub fn draw(search: &AlgorithmSearch, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let (list, picture) =
        split_right(area, area.width.saturating_sub(LIST_WIDTH).max(MIN_PICTURE_WIDTH));
    let inside = screen.padded_pane(&t!(text, FindTitle, case = text.case(search.case)), list);
    if search.is_running() {
        screen.pane_note(&t!(text, Thinking), list);
    }
    let note = match search.error {
        Some(error) => wrap_lines(
            &text.find_error(error, search.case.set.goal, search.layers.as_ref()),
            theme.bad,
            inside.width,
        ),
        None => wrap_lines(&t!(text, FindLegend), theme.muted, inside.width),
    };
    let (rows, note_area) = split_bottom(inside, note.len() as Cells);
    screen.lines(note, note_area);
    let (heading, body) = split_top(rows, 1);
    screen.line(Span::styled(t!(text, FindHeading), theme.muted), heading);

    let custom = ctx.records.custom_algorithms();
    let in_use = without_aufs(search.case.algorithm(&custom));
    let first = search.scroll.first_line(search.selected, search.rows.len(), body.height.into());
    screen.clickable_rows((first..search.rows.len()).map(ClickTarget::Row), body);
    for ((index, Found { moves, effort }), row) in
        search.rows.iter().enumerate().skip(first).zip(body.rows())
    {
        let style = if index == search.selected { theme.selected } else { Style::new() };
        let mark = if without_aufs(moves) == in_use {
            format!(" {}", t!(text, FindInUse))
        } else {
            String::new()
        };
        let mark = Span::styled(mark, theme.accent);
        let moves = truncate_to_width(
            &format!("{effort:>6}  {moves}"),
            row.width.saturating_sub(mark.width() as Cells),
        );
        screen.line(Line::from(vec![Span::styled(moves, style), mark]), row);
    }
    let inside = screen.padded_pane(&text.case(search.case), picture);
    let algorithm = &search.rows[search.selected].moves;
    case_list::draw_case(search.case, search.case.set.goal, algorithm, screen, inside);
}
