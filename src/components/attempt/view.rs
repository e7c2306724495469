//! Draws an attempt's clock, or the inspection countdown before it, in big digits.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Attempt;
use crate::context::Context;
use crate::settings::{Choice, InspectionCount, RunningTime};
use crate::text::t;
use crate::timing::{AttemptClock, Penalty, Timer};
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
            let count = ctx.settings.inspection_count;
            let (style, status) =
                match (inspection.penalty(ctx.now), inspection.latest_call(ctx.now)) {
                    (Penalty::Dnf, _) => (theme.bad, t!(text, PenaltyDnf)),
                    (Penalty::Plus(_), _) => (theme.bad, t!(text, PenaltyPlus)),
                    (_, Some(seconds)) => {
                        (theme.accent, t!(text, InspectionCall, seconds, count = count.name()))
                    }
                    (_, None) => (style, t!(text, Inspection, count = count.name())),
                };
            let seconds = match count {
                InspectionCount::Down => inspection.seconds_left(ctx.now),
                InspectionCount::Up => inspection.seconds_gone(ctx.now),
            };
            return ClockFace {
                reading: seconds.to_string(),
                style,
                caption: Line::styled(status, style),
            };
        }
        let (style, caption) = match clock.penalty {
            Penalty::None => (style, Line::styled(status, theme.muted)),
            Penalty::Plus(_) => (style, Line::styled(t!(text, PenaltyPlus), theme.bad)),
            Penalty::Dnf => (theme.bad, Line::styled(t!(text, PenaltyDnf), theme.bad)),
        };
        ClockFace { reading: reading(clock.timer, ctx), style, caption }
    }

    /// The face while the start key is down: red until it has been held for long enough, and then green.
    pub fn while_held(attempt: &Attempt, screen: &Screen) -> Option<ClockFace> {
        let Screen { text, theme, ctx, .. } = *screen;
        if !attempt.looks_armed(ctx) {
            return None;
        }
        let (style, status) = match attempt.hold_ends(ctx) {
            Some(_) => (theme.bad, t!(text, StopwatchHolding)),
            None => (theme.good, t!(text, StopwatchArmed)),
        };
        let clock =
            AttemptClock { inspection: attempt.clock.inspection, ..AttemptClock::default() };
        let face = ClockFace::from_clock(clock, style, String::new(), screen);
        let mut caption = Line::styled(status, style);
        if clock.inspection.is_some_and(|inspection| inspection.penalty(ctx.now) != Penalty::None) {
            caption.push_span(Span::styled(format!(" · {}", face.caption), theme.bad));
        }
        Some(ClockFace { style, caption, ..face })
    }

    pub fn draw(self, screen: &mut Screen, area: Rect) {
        let (above, below) = split_bottom(area, 1);
        digits::draw(&self.reading, self.style, screen, above);
        screen.line(self.caption.centered(), below);
    }
}

/// The time on a clock. While it runs, the user may have chosen to see only seconds, or nothing.
pub fn reading(timer: Timer, ctx: &Context) -> String {
    let full = timer.format(ctx.now);
    match ctx.settings.running_time {
        RunningTime::Seconds if timer.is_running() => full[..full.len() - ".0".len()].into(),
        RunningTime::Hidden if timer.is_running() => "...".into(),
        _ => full,
    }
}
