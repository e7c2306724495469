//! The timer, or the inspection before it, in big digits.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::digits;
use super::screen::{Cells, Screen, split_bottom};
use crate::text::t;
use crate::timing::{AO12, AttemptClock, Discipline, Inspection, Penalty, Window};

pub const ROWS: Cells = 7;

/// A clock, and how it looks while there is no inspection or penalty to show.
pub struct Dial {
    pub clock: AttemptClock,
    pub style: Style,
    pub state: String,
    /// Whose averages stand under it.
    pub discipline: Discipline,
}

pub fn draw(dial: Dial, screen: &mut Screen, area: Rect) {
    let Dial { clock, style, state, discipline } = dial;
    let text = screen.text;
    let theme = screen.theme;
    let now = screen.shell.now;
    let (reading, style, caption) = match (clock.inspection, clock.penalty) {
        (Some(inspection), _) => inspecting(inspection, style, screen),
        (None, Penalty::None) => {
            (clock.timer.reading(now), style, Line::styled(state, theme.muted))
        }
        (None, Penalty::Plus(_)) => {
            (clock.timer.reading(now), style, Line::styled(t!(text, PenaltyPlus), theme.warning))
        }
        (None, Penalty::Dnf) => {
            (clock.timer.reading(now), theme.bad, Line::styled(t!(text, PenaltyDnf), theme.bad))
        }
    };
    let (face, below) = split_bottom(screen.pane(&t!(text, Time), area), 1);
    digits::draw(&reading, style, screen, face);
    screen.line(caption.centered(), below);
    let book = &screen.shell.records.book;
    let session = book.session(book.in_use(discipline).id);
    if let Some(stats) =
        session.map(|session| session.stats()).filter(|stats| stats.total.counted > 0)
    {
        let average = |window: Window| {
            let current = stats.latest_average(window);
            format!("{} {}", window.name, current.map_or("-".into(), |average| average.to_string()))
        };
        screen.pane_note(&[discipline.event.format(), AO12].map(average).join("  "), area);
    }
}

fn inspecting(
    inspection: Inspection,
    calm: Style,
    screen: &Screen,
) -> (String, Style, Line<'static>) {
    let text = screen.text;
    let theme = screen.theme;
    let now = screen.shell.now;
    let (style, caption) = match (inspection.penalty(now), inspection.call(now)) {
        (Penalty::Dnf, _) => (theme.bad, t!(text, PenaltyDnf)),
        (Penalty::Plus(_), _) => (theme.bad, t!(text, PenaltyPlus)),
        (Penalty::None, Some(seconds)) => {
            (theme.warning, t!(text, InspectionCall, seconds = seconds))
        }
        (Penalty::None, None) => (calm, t!(text, Inspection)),
    };
    (inspection.seconds_left(now).to_string(), style, Line::styled(caption, style))
}
