//! The page of rules on screen.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::components::coach::rule_pictures;
use crate::context::input::ClickTarget;
use crate::tabs::learn::Sheet;
use crate::text::t;
use crate::widgets::{Cells, Screen, pad_to_width, padded, split_left, split_top, wrap_lines};

/// A wider pane has columns.
const COLUMN_WIDTH: Cells = 78;
const NAME_WIDTH: usize = 10;

pub fn draw(sheet: &Sheet, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let base = screen.ctx.white();
    let page = text.sheet(base, screen.ctx.settings.colours());
    let inside = padded(screen.pane(&t!(text, MenuSheet), area), 1);

    // The algorithms stay in view, since the rules only name them.
    let algorithms = page.algorithms.iter().map(|(name, moves)| {
        Span::styled(pad_to_width(name, NAME_WIDTH), theme.accent.bold())
            + Span::from(pad_to_width(moves, 24))
    });
    let algorithms: Vec<Line> = algorithms.collect();
    let per_row = (usize::from(inside.width) / (NAME_WIDTH + 24)).max(1);
    let heading: Vec<Line> = algorithms
        .chunks(per_row)
        .map(|row| row.iter().flat_map(|it| it.spans.clone()).collect())
        .collect();
    let (top, rest) = split_top(inside, heading.len() as Cells + 1);
    screen.lines(heading, top);

    let columns = (inside.width / COLUMN_WIDTH).max(1);
    let width = inside.width / columns - 2 * Cells::from(columns > 1);
    let mut lines = wrap_lines(&page.introduction, Style::new(), width);
    let mut home = 0;
    for stage in &page.stages {
        lines.push(Line::default());
        if sheet.opens_at == Some(stage.phase) {
            home = lines.len();
        }
        lines.push(Line::styled(stage.title.clone(), theme.accent.bold()));
        lines.extend(wrap_lines(&stage.goal, Style::new().bold(), width));
        for (rule, _) in &stage.rules {
            lines.push(Line::default());
            lines.extend(rule_pictures::illustrated(*rule, base, width, screen));
        }
    }
    let rows = usize::from(rest.height * columns);
    let first = sheet.scroll.first_line(home, lines.len(), rows);
    if first + rows < lines.len() {
        screen.pane_note(&t!(text, MoreBelow), area);
    }
    let mut lines = lines.into_iter().skip(first);
    let mut room = rest;
    for _ in 0..columns {
        let (column, others) = split_left(room, inside.width / columns);
        screen.lines(lines.by_ref().take(rest.height.into()), column);
        room = others;
    }
    screen.layout.regions.push((area, ClickTarget::ScrollableText));
}
