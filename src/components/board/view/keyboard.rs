//! The speed keys as they lie on the keyboard, with the last one pressed lit.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::components::board::Board;
use crate::components::board::speed_keys::{self, Hand, Role};
use crate::widgets::{Cells, Screen};

pub const ROWS: Cells = 4;
pub const NARROWEST: Cells = 74;

pub fn draw(board: &Board, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let puzzle = board.puzzle();
    let keys = &board.turn_keys;
    let pitch = usize::from((area.width - 3) / 10).min(9);
    let margin = (usize::from(area.width) - 10 * pitch - 3) / 2;
    let all = speed_keys::keys(puzzle, &screen.ctx.settings);
    let lines = all.chunks(10).enumerate().map(|(stagger, row)| {
        let mut line = Line::from(" ".repeat(margin + stagger));
        for &(key, role) in row {
            let meaning = match role {
                Role::OfCube(..) | Role::Turn(_) | Role::Unused => {
                    keys.turn_of(role, puzzle).map(|turn| turn.to_string().replace(['(', ')'], ""))
                }
                Role::Wheel(corner, hours) => Some(format!("{corner}{hours:+}")),
                Role::Pin(pin) => {
                    Some(format!("{}{pin}", if keys.pins.contains(pin) { '●' } else { '○' }))
                }
                Role::Deepen(hand, by) => {
                    Some(format!("{}{by:+}", if hand == Hand::Left { 'L' } else { 'R' }))
                }
            };
            let is_lit = keys.lit.is_some_and(|(lit, _)| lit == key);
            let plain = if matches!(role, Role::Deepen(..) | Role::Pin(_)) {
                theme.muted
            } else {
                Style::new().bold()
            };
            let [cap, face] = if is_lit {
                [theme.selected; 2]
            } else {
                [if meaning.is_some() { theme.accent } else { theme.border }, plain]
            };
            let meaning = format!(" {:<1$}", meaning.unwrap_or_default(), pitch - 3);
            line.extend([
                Span::styled(key.to_string(), cap),
                Span::styled(meaning, face),
                Span::from(" "),
            ]);
        }
        line
    });
    screen.lines(lines, area);
}
