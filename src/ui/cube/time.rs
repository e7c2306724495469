//! The timer, in big digits.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tui_big_text::{BigText, PixelSize};

use crate::app::cube::round::{Round, Stage};
use crate::text::t;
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
    let (digits, caption) = split_bottom(inside, 1);
    big_digits(&round.timer.reading(screen.shell.now), style, screen, digits);
    screen.line(Line::styled(t!(screen.text, state), theme.muted).centered(), caption);
}

pub fn big_digits(reading: &str, style: Style, screen: &mut Screen, area: Rect) {
    // Room for five at least, so that the digits keep their size from 0.00 to 59.99.
    let places = reading.len().max(5) as Cells;
    let fonts =
        [(PixelSize::Full, 8, 8), (PixelSize::HalfHeight, 8, 4), (PixelSize::Quadrant, 4, 4)];
    match fonts
        .into_iter()
        .find(|(_, width, height)| width * places <= area.width && *height <= area.height)
    {
        Some((font, width, height)) => {
            // The font slashes its zero, which at this size is a blot.
            let rounded = reading.replace('0', "O");
            let digits = BigText::builder()
                .pixel_size(font)
                .style(style)
                .lines([Line::from(rounded)])
                .build();
            let width = Constraint::Length(width * reading.len() as Cells);
            screen.render(digits, area.centered(width, Constraint::Length(height)));
        }
        None => {
            let line = Line::from(Span::styled(reading, style.bold())).centered();
            screen.line(line, area.centered_vertically(Constraint::Length(1)));
        }
    }
}
