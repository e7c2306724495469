//! The Cube tab.

mod history;
mod net;
mod scramble;
mod solution;
mod time;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use self::net::Emphasis;
use super::bars::hint_spans;
use super::screen::{Cells, Screen, padded, split_bottom, split_right, split_top};
use crate::app::cube::CubeTab;
use crate::cube::Sticker;
use crate::settings::{Action, Choice};
use crate::text::t;

/// The rows that the cube's pane keeps before a long scramble gets any more.
const CUBE_ROWS: Cells = 19;

/// Returns the status for the header.
pub fn draw(tab: &CubeTab, screen: &mut Screen, area: Rect) -> String {
    let round = tab.round();
    let spare_rows = area.height.saturating_sub(CUBE_ROWS).clamp(1, 4);
    let scramble = scramble::lines(round, screen, area.width - 2, spare_rows);
    let (panes, below) = split_bottom(area, scramble.len() as Cells);
    screen.lines(scramble, padded(below, 1));

    let side_width = if area.width < 78 { 22 } else { (area.width / 4).clamp(30, 46) };
    let (main, side) = split_right(panes, side_width);
    let inside = screen.pane(&t!(screen.text, "tab-cube"), main);
    let (cube, marked) = (tab.playback.shown(), tab.playback.marked());
    let emphasis = |sticker: Sticker| match marked {
        Some(turn) if sticker.is_moved_by(cube.size(), turn) => Emphasis::Marked,
        _ => Emphasis::Plain,
    };
    net::draw(cube, &emphasis, screen, padded(inside, 1));

    let (clock, mut rest) = split_top(side, time::ROWS);
    time::draw(round, screen, clock);
    if tab.is_celebrating() {
        rest = congratulations(tab, screen, rest);
    }
    let rest = solution::draw(tab, screen, rest);
    history::draw(tab, screen, rest);
    if let Some(distance) = solution::distance(tab, screen) {
        screen.pane_note(&distance, main);
    }

    let keys = t!(screen.text, format!("keys-{}", screen.shell.settings.keys.name()));
    format!("{} · {keys}", round.size())
}

/// Returns the room left below it.
fn congratulations(tab: &CubeTab, screen: &mut Screen, area: Rect) -> Rect {
    let (text, theme, shell, round) = (screen.text, screen.theme, screen.shell, tab.round());
    let result = t!(
        text,
        "solved-in",
        time = round.timer.reading(shell.now),
        moves = round.history.tally().moves
    );
    let mut choices =
        Line::from_iter(hint_spans(&shell.hint(&[Action::Scramble], "hint-again"), screen));
    choices.push_span("  ");
    choices.extend(hint_spans(&shell.hint(&[Action::Leave], "hint-quit"), screen));
    let par = round.solver_length.map(|moves| t!(text, "solver-length", moves = moves));
    let help = round.was_helped.then(|| t!(text, "with-help"));
    let remarks: Vec<String> = help.into_iter().chain(par).collect();
    let lines = [
        Line::from(Span::from(result).bold()),
        Line::styled(remarks.join(" · "), theme.muted),
        choices,
    ];

    let (own, rest) = split_top(area, lines.len() as Cells + 2);
    let inside = screen.styled_pane(
        Span::styled(t!(text, "congratulations"), theme.good.bold()),
        theme.good,
        own,
    );
    screen.lines(lines.map(Line::centered), inside);
    rest
}
