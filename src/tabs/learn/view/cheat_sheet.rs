//! Draws the cheat sheet: the beginner's algorithms at the top, and each stage's rules scrolling below them.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use crate::components::coach::rule_pictures;
use crate::context::input::ClickTarget;
use crate::tabs::learn::CheatSheet;
use crate::text::t;
use crate::widgets::{Cells, Screen, split_top, wrap_lines};

/// The rules are set in as many columns of at least this width as fit.
const COLUMN_WIDTH: Cells = 78;
/// The widths of an algorithm's name and of its moves.
const ALGORITHM_WIDTHS: [Cells; 2] = [10, 24];

pub fn draw(sheet: &CheatSheet, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let base = ctx.white_face();
    let page = text.sheet(base, ctx.settings.colours());
    let inside = screen.padded_pane(&t!(text, MenuSheet), area);

    // The algorithms do not scroll, because the rules refer to them only by name.
    let per_row = usize::from(inside.width / ALGORITHM_WIDTHS.iter().sum::<Cells>()).max(1);
    let cells = |(name, moves)| [Span::styled(name, theme.accent.bold()), Span::from(moves)];
    let algorithms = page.algorithms.chunks(per_row);
    let rows = algorithms.map(|row| Row::new(row.iter().cloned().flat_map(cells)));
    let (top, rest) = split_top(inside, rows.len() as Cells + 1);
    screen.table(rows, &ALGORITHM_WIDTHS.repeat(per_row), top);

    let columns = (inside.width / COLUMN_WIDTH).max(1);
    let pitch = inside.width / columns;
    let width = pitch - 2 * Cells::from(columns > 1);
    let mut lines = wrap_lines(&page.introduction, Style::new(), width);
    let mut opening_line = 0;
    for stage in &page.stages {
        lines.push(Line::default());
        if sheet.opens_at == Some(stage.phase) {
            opening_line = lines.len();
        }
        lines.push(Line::styled(stage.title.clone(), theme.accent.bold()));
        lines.extend(wrap_lines(&stage.goal, Style::new().bold(), width));
        for (rule, _) in &stage.rules {
            lines.push(Line::default());
            lines.extend(rule_pictures::picture_with_text(*rule, base, width, screen));
        }
    }
    let capacity = usize::from(rest.height * columns);
    let first = sheet.scroll.first_line(opening_line, lines.len(), capacity);
    if first + capacity < lines.len() {
        screen.pane_note(&t!(text, MoreBelow), area);
    }
    let mut lines = lines.into_iter().skip(first);
    for index in 0..columns {
        let column = Rect { x: rest.x + index * pitch, width: pitch, ..rest };
        screen.lines(lines.by_ref().take(rest.height.into()), column);
    }
    screen.layout.regions.push((area, ClickTarget::ScrollableText));
}
