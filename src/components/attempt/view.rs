//! Draws an attempt's clock, or the inspection countdown before it, in big digits.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::text::t;
use crate::timing::{AttemptClock, Penalty};
use crate::widgets::{Cells, Screen, digits, split_bottom};

/// The usual height of a clock's pane, with its border.
pub const CLOCK_ROWS: Cells = 7;

/// Big digits with a caption under them.
pub struct ClockFace {
    pub reading: String,
    pub style: Style,
    pub caption: Line<'static>,
}

impl ClockFace {
    /// `style` and the caption `status` apply unless there is an inspection or a penalty to show.
    pub fn from_clock(
        clock: AttemptClock,
        style: Style,
        status: String,
        screen: &Screen,
    ) -> ClockFace {
        let Screen { text, theme, ctx, .. } = *screen;
        if let Some(inspection) = clock.inspection {
            let (style, status) =
                match (inspection.penalty(ctx.now), inspection.latest_call(ctx.now)) {
                    (Penalty::Dnf, _) => (theme.bad, t!(text, PenaltyDnf)),
                    (Penalty::Plus(_), _) => (theme.bad, t!(text, PenaltyPlus)),
                    (_, Some(seconds)) => (theme.accent, t!(text, InspectionCall, seconds)),
                    (_, None) => (style, t!(text, Inspection)),
                };
            let reading = inspection.seconds_left(ctx.now).to_string();
            return ClockFace { reading, style, caption: Line::styled(status, style) };
        }
        let (style, caption) = match clock.penalty {
            Penalty::None => (style, Line::styled(status, theme.muted)),
            Penalty::Plus(_) => (style, Line::styled(t!(text, PenaltyPlus), theme.bad)),
            Penalty::Dnf => (theme.bad, Line::styled(t!(text, PenaltyDnf), theme.bad)),
        };
        ClockFace { reading: clock.timer.format(ctx.now), style, caption }
    }

    pub fn draw(self, screen: &mut Screen, area: Rect) {
        let (above, below) = split_bottom(area, 1);
        digits::draw(&self.reading, self.style, screen, above);
        screen.line(self.caption.centered(), below);
    }
}
