//! The timer, in big digits.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::cube::round::{Round, Stage};
use crate::text::t;
use crate::ui::digits;
use crate::ui::screen::{Cells, Screen, split_bottom};

pub const ROWS: Cells = 7;

pub fn draw(round: &Round, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let (style, state) = match round.stage {
        Stage::Free => (theme.muted, "stage-free"),
        Stage::Ready => (Style::new(), "stage-ready"),
        Stage::Running => (theme.accent, "stage-running"),
        Stage::Solved => (theme.good, "stage-solved"),
    };
    let inside = screen.pane(&t!(screen.text, "time"), area);
    let (face, caption) = split_bottom(inside, 1);
    digits::draw(&round.timer.reading(screen.shell.now), style, screen, face);
    screen.line(Line::styled(t!(screen.text, state), theme.muted).centered(), caption);
}
