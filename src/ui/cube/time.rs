//! The timer, or the inspection before it, in big digits.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::cube::CubeTab;
use crate::app::cube::round::Stage;
use crate::settings::Action;
use crate::text::t;
use crate::timing::{AO5, AO12, Inspection, Penalty, Timer, Window};
use crate::ui::digits;
use crate::ui::screen::{Cells, Screen, split_bottom};

pub const ROWS: Cells = 7;

pub fn draw(tab: &CubeTab, screen: &mut Screen, area: Rect) {
    let (text, theme, clock, now) = (screen.text, screen.theme, tab.clock(), screen.shell.now);
    let (style, state) = match (&tab.stopwatch, clock.timer, tab.round().stage) {
        (Some(stopwatch), ..) if stopwatch.is_primed() => (theme.good, "stopwatch-primed"),
        (Some(_), Timer::Running { .. }, _) | (None, _, Stage::Running) => {
            (theme.accent, "stage-running")
        }
        (Some(_), ..) => (Style::new(), "stopwatch-ready"),
        (None, _, Stage::Free) => (theme.muted, "stage-free"),
        (None, _, Stage::Ready) => (Style::new(), "stage-ready"),
        (None, _, Stage::Solved) => (theme.good, "stage-solved"),
    };
    let (reading, style, caption) = match (clock.inspection, clock.penalty) {
        (Some(inspection), _) => inspecting(inspection, style, screen),
        (None, Penalty::None) => (
            clock.timer.reading(now),
            style,
            Line::styled(
                t!(text, state, key = screen.shell.keymap.label(Action::Scramble)),
                theme.muted,
            ),
        ),
        (None, Penalty::Plus(_)) => {
            (clock.timer.reading(now), style, Line::styled(t!(text, "penalty-plus"), theme.warning))
        }
        (None, Penalty::Dnf) => {
            (clock.timer.reading(now), theme.bad, Line::styled(t!(text, "penalty-dnf"), theme.bad))
        }
    };
    let (face, below) = split_bottom(screen.pane(&t!(text, "time"), area), 1);
    digits::draw(&reading, style, screen, face);
    screen.line(caption.centered(), below);
    let session = screen.shell.records.book.session(tab.session(screen.shell).id);
    if let Some(stats) =
        session.map(|session| &session.summary().stats).filter(|stats| !stats.results.is_empty())
    {
        let average = |window: Window| {
            let current = stats.average_after(stats.results.len(), window);
            format!("{} {}", window.name, current.map_or("-".into(), |average| average.to_string()))
        };
        screen.pane_note(&[AO5, AO12].map(average).join("  "), area);
    }
}

fn inspecting(
    inspection: Inspection,
    calm: Style,
    screen: &Screen,
) -> (String, Style, Line<'static>) {
    let (text, theme, now) = (screen.text, screen.theme, screen.shell.now);
    let (style, caption) = match (inspection.penalty(now), inspection.call(now)) {
        (Penalty::Dnf, _) => (theme.bad, t!(text, "penalty-dnf")),
        (Penalty::Plus(_), _) => (theme.bad, t!(text, "penalty-plus")),
        (_, Some(seconds)) => (theme.warning, t!(text, "inspection-call", seconds = seconds)),
        (_, None) => (calm, t!(text, "inspection")),
    };
    (inspection.seconds_left(now).to_string(), style, Line::styled(caption, style))
}
