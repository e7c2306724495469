//! The diagram of the speed keys, with the last key pressed lit.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::components::board::Board;
use crate::components::board::speed_keys::{self, Hand, KeyRole};
use crate::widgets::{Cells, Screen};

pub const HEIGHT: Cells = 4;
pub const MIN_WIDTH: Cells = 74;

/// The diagram is not a `Table`, because its rows are staggered and a long move must not be cut short.
pub fn draw(board: &Board, screen: &mut Screen, area: Rect) {
    let Screen { theme, ctx, .. } = *screen;
    let (puzzle, keys) = (board.puzzle(), &board.turn_keys);
    let key_width = usize::from((area.width - 3) / 10).min(9);
    let margin = (usize::from(area.width) - 10 * key_width - 3) / 2;
    let key_spans = |&(key, role): &(char, KeyRole)| {
        let label = match role {
            KeyRole::Wheel(corner, hours) => Some(format!("{corner}{hours:+}")),
            KeyRole::Pin(pin) if keys.pins.contains(pin) => Some(format!("●{pin}")),
            KeyRole::Pin(pin) => Some(format!("○{pin}")),
            KeyRole::Depth(Hand::Left, by) => Some(format!("L{by:+}")),
            KeyRole::Depth(Hand::Right, by) => Some(format!("R{by:+}")),
            _ => keys.turn_for(role, puzzle).map(|turn| turn.to_string().replace(['(', ')'], "")),
        };
        let [key_style, label_style] = match role {
            _ if keys.lit_key.is_some_and(|(lit, _)| lit == key) => [theme.selected; 2],
            KeyRole::Depth(..) | KeyRole::Pin(_) => [theme.accent, theme.muted],
            _ if label.is_some() => [theme.accent, Style::new().bold()],
            _ => [theme.muted, Style::new().bold()],
        };
        let label = format!(" {:<1$}", label.unwrap_or_default(), key_width - 3);
        [Span::styled(key.to_string(), key_style), Span::styled(label, label_style), " ".into()]
    };
    let layout = speed_keys::layout(puzzle, &ctx.settings);
    let rows = layout.chunks(10).enumerate().map(|(stagger, keys)| {
        let indent = Span::from(" ".repeat(margin + stagger));
        Line::from_iter([indent].into_iter().chain(keys.iter().flat_map(key_spans)))
    });
    screen.lines(rows, area);
}
