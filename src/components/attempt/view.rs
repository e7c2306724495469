//! The timer, or the inspection before it, in big digits.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::text::t;
use crate::timing::{AO12, AttemptClock, Discipline, Inspection, Penalty, Window};
use crate::widgets::{Cells, Screen, digits, split_bottom};

pub const ROWS: Cells = 7;

/// A clock, and how it looks while there is no inspection or penalty to show.
pub struct Dial {
    pub clock: AttemptClock,
    pub style: Style,
    pub state: String,
    /// Whose averages stand under it.
    pub discipline: Discipline,
}

/// What a clock's pane shows.
pub struct Face {
    pub reading: String,
    pub style: Style,
    pub caption: Line<'static>,
}

impl Face {
    pub fn of(clock: AttemptClock, style: Style, state: String, screen: &Screen) -> Face {
        let text = screen.text;
        let theme = screen.theme;
        let running = || clock.timer.format(screen.ctx.now);
        let (reading, style, caption) = match (clock.inspection, clock.penalty) {
            (Some(inspection), _) => inspecting(inspection, style, screen),
            (None, Penalty::None) => (running(), style, Line::styled(state, theme.muted)),
            (None, Penalty::Plus(_)) => {
                (running(), style, Line::styled(t!(text, PenaltyPlus), theme.warning))
            }
            (None, Penalty::Dnf) => {
                (running(), theme.bad, Line::styled(t!(text, PenaltyDnf), theme.bad))
            }
        };
        Face { reading, style, caption }
    }

    pub fn draw(self, screen: &mut Screen, inside: Rect) {
        let (face, below) = split_bottom(inside, 1);
        digits::draw(&self.reading, self.style, screen, face);
        screen.line(self.caption.centered(), below);
    }
}

pub fn draw(dial: Dial, screen: &mut Screen, area: Rect) {
    let Dial { clock, style, state, discipline } = dial;
    let inside = screen.pane(&t!(screen.text, Time), area);
    Face::of(clock, style, state, screen).draw(screen, inside);

    let book = &screen.ctx.records.database;
    let session = book.session(screen.ctx.active_session(discipline).id);
    if let Some(stats) =
        session.map(|session| session.stats()).filter(|stats| stats.total.counted > 0)
    {
        let average = |window: Window| {
            let current = stats.latest_average(window);
            format!("{} {}", window.name, discipline.event.scoring().format(current, window))
        };
        screen.pane_note(&[discipline.event.ranking_average(), AO12].map(average).join("  "), area);
    }
}

fn inspecting(
    inspection: Inspection,
    calm: Style,
    screen: &Screen,
) -> (String, Style, Line<'static>) {
    let text = screen.text;
    let theme = screen.theme;
    let now = screen.ctx.now;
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
