//! A solve under review: the cube, the list, and more about the selected line.

mod detail;
mod list;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Entry, Showing, Viewer};
use crate::components::board;
use crate::components::board::view::puzzle::{self, Arrangement};
use crate::components::scroll::Scroll;
use crate::method::splits::SolveMethod;
use crate::text::{Phrase, t};
use crate::widgets::{Cells, Screen, padded, split_bottom, split_right, truncate_to_width};

const NARROWEST_SIDE: Cells = 47;
const WIDEST_SIDE: Cells = 72;
/// The list keeps so many rows, however much there is to say about one of them.
const LIST_ROWS: Cells = 10;
/// With this many rows to spare, all the moves are shown too.
const HISTORY_ROWS: Cells = 5;

/// Returns the status for the header.
pub fn draw(viewer: &Viewer, screen: &mut Screen, area: Rect) -> String {
    let text = screen.text;
    let replay = &viewer.replay;
    let width = (area.width * 2 / 5).clamp(NARROWEST_SIDE, WIDEST_SIDE).min(area.width * 3 / 5);
    let (main, side) = split_right(area, width);
    let title = match (viewer.showing, viewer.selected) {
        (Showing::Solve, _) => t!(text, Replay),
        (Showing::Better(_), Some(Entry::Cross(_))) => t!(text, TabCube),
        (Showing::Better(_), _) => t!(text, ReviewBetterSolution),
    };
    let inside = screen.pane(&title, main);
    let arrangement = Arrangement::within(inside, replay.solve.start.puzzle(), screen);
    puzzle::Showing::of(&replay.playback, screen).draw(arrangement, screen);
    let is_timed = viewer.showing == Showing::Solve && viewer.transcript.stored_solve().is_some();
    let made = format!("{}/{}", replay.history.position(), replay.solve.moves.len());
    let reading = replay.timer.format(screen.ctx.now);
    screen.pane_note(&if is_timed { format!("{reading} · {made}") } else { made }, main);

    let entries = viewer.entries();
    let details = detail::lines(viewer, screen, side.width - 4);
    let detail_rows =
        details.as_ref().map_or(0, |(_, lines)| (lines.len() as Cells + 2).max(detail::ROWS));
    let detail_rows = detail_rows.min(side.height.saturating_sub(LIST_ROWS));
    let list_rows = entries.len().max(1) as Cells + 2;
    let spare = side.height.saturating_sub(list_rows + detail_rows);
    let (side, history) = split_bottom(side, if spare >= HISTORY_ROWS { spare } else { 0 });
    let (rows, below) = split_bottom(side, detail_rows);
    list::draw(viewer, &entries, screen, rows);
    if let Some((title, lines)) = details {
        let inside = padded(screen.pane(&title, below), 1);
        screen.lines(lines, inside);
    }
    if !history.is_empty() {
        board::view::history::moves(&replay.history, 0, &Scroll::default(), screen, history);
    }
    t!(text, ReviewTitle)
}

/// The scramble, and what should be known about the method.
pub fn caption(viewer: &Viewer, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let transcript = &viewer.transcript;
    let remark = match transcript.solve.method {
        _ if transcript.solve.moves.is_empty() => Some(Phrase::ReviewNoMoves),
        _ if !transcript.ends_solved() => Some(Phrase::ReviewUnsolved),
        SolveMethod::Zz(_) => Some(Phrase::ReviewZz),
        SolveMethod::Unknown if transcript.as_3x3().is_some() => Some(Phrase::ReviewUnknown),
        SolveMethod::Unknown | SolveMethod::Cfop(_) | SolveMethod::Roux(_) => None,
    };
    let scramble = transcript
        .scramble
        .iter()
        .map(|moves| Line::from(truncate_to_width(&moves.to_string(), area.width)));
    let mut lines: Vec<Line> = scramble.collect();
    lines.extend(remark.map(|remark| Line::styled(text.phrase(remark), screen.theme.muted)));
    screen.lines(lines, area);
}
