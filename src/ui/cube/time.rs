//! The timer, or the inspection before it, in big digits.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::cube::CubeTab;
use crate::app::cube::round::Stage;
use crate::settings::Action;
use crate::text::t;
use crate::timing::{AO12, Inspection, Penalty, Timer, Window};
use crate::ui::digits;
use crate::ui::screen::{Cells, Screen, split_bottom};

pub const ROWS: Cells = 7;

pub fn draw(tab: &CubeTab, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let clock = tab.clock();
    let now = screen.shell.now;
    let (style, state) = match (&tab.stopwatch, clock.timer, tab.round().stage) {
        (Some(stopwatch), ..) if stopwatch.is_primed() => (theme.good, t!(text, StopwatchPrimed)),
        (Some(_), Timer::Running { .. }, _) | (None, _, Stage::Running) => {
            (theme.accent, t!(text, StageRunning))
        }
        (Some(_), ..) => (
            Style::new(),
            t!(text, StopwatchReady, key = screen.shell.keymap.label(Action::Scramble)),
        ),
        (None, _, Stage::Free) => (theme.muted, t!(text, StageFree)),
        (None, _, Stage::Ready) => (Style::new(), t!(text, StageReady)),
        (None, _, Stage::Solved) => (theme.good, t!(text, StageSolved)),
    };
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
    let session = screen.shell.records.book.session(tab.session(screen.shell).id);
    if let Some(stats) =
        session.map(|session| &session.summary().stats).filter(|stats| !stats.results.is_empty())
    {
        let average = |window: Window| {
            let current = stats.average_after(stats.results.len(), window);
            format!("{} {}", window.name, current.map_or("-".into(), |average| average.to_string()))
        };
        screen.pane_note(&[tab.kind().event.format(), AO12].map(average).join("  "), area);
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
        (_, Some(seconds)) => (theme.warning, t!(text, InspectionCall, seconds = seconds)),
        (_, None) => (calm, t!(text, Inspection)),
    };
    (inspection.seconds_left(now).to_string(), style, Line::styled(caption, style))
}
