//! Draws the grid of cases. It takes the whole tab's room, because pixel pictures cannot be drawn over a popup.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::CasePicker;
use crate::components::{case_picture, session_options};
use crate::context::input::ClickTarget;
use crate::text::t;
use crate::widgets::{Cells, Screen, split_bottom, split_top, truncate_to_width};

/// Room for the longest label, such as `[x] 29 Awkward`, with a gap.
const MIN_CELL_WIDTH: Cells = 15;

pub fn draw(picker: &CasePicker, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let choice = session_options::case_choice(&picker.session, ctx);
    let title = t!(text, CasesTitle, event = text.event(picker.scramble_type.into()));
    let title = format!("{title} · {}", text.case_choice(picker.table, &choice));
    screen.layout.regions.push((area, ClickTarget::InPopup));
    let (grid, hint) = split_bottom(screen.highlighted_pane(&title, theme.accent, area), 1);
    screen.line(Line::styled(t!(text, CasePickerHint), theme.muted).centered(), hint);

    let picture_rows = case_picture::rows(picker.scramble_type);
    let least_height = picture_rows + 1 + Cells::from(grid.height >= 5 * picture_rows);
    let columns = (grid.width / MIN_CELL_WIDTH.max(2 * least_height + 1)).max(1);
    let total_rows = picker.order.len().div_ceil(columns.into());
    let rows = usize::from(grid.height / least_height).clamp(1, total_rows);
    let (width, height) =
        (grid.width / columns, (grid.height / rows as Cells).min(least_height + 1));
    let columns = usize::from(columns);
    picker.grid.set((columns, rows));
    let first_row = picker.scroll.first_line(picker.selected / columns, total_rows, rows);
    if first_row + rows < total_rows {
        screen.pane_note(&t!(text, MoreBelow), area);
    }

    let first = first_row * columns;
    for (offset, &case) in picker.order[first..].iter().take(rows * columns).enumerate() {
        let (x, y) = ((offset % columns) as Cells * width, (offset / columns) as Cells * height);
        let cell = Rect::new(grid.x + x, grid.y + y, width, height).intersection(grid);
        screen.layout.regions.push((cell, ClickTarget::Row(first + offset)));
        let (picture, below) = split_top(cell, picture_rows.min(cell.height.saturating_sub(1)));
        case_picture::draw(picker.scramble_type, case, screen, picture);
        let is_ticked = choice.cases.contains(&case);
        let label =
            format!("[{}] {}", if is_ticked { 'x' } else { ' ' }, picker.table.cases[case].label());
        let style = match is_ticked {
            _ if first + offset == picker.selected => theme.selected,
            true => theme.accent.bold(),
            false => Style::new(),
        };
        let label = Span::styled(truncate_to_width(&label, width), style);
        screen.line(label.into_centered_line(), split_top(below, 1).0);
    }
}
