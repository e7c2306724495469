//! Draws a solve's review: the cube, the list, and the details of the selected entry.

mod detail;
mod list;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{ReplaySource, ReviewEntry, SolveReviewScreen};
use crate::components::board;
use crate::components::board::view::puzzle::{self, ViewAreas};
use crate::method::splits::SolveMethod;
use crate::text::{Phrase, t};
use crate::widgets::{Cells, Screen, split_bottom, split_right, truncate_to_width};

const MIN_SIDE_WIDTH: Cells = 47;
const MAX_SIDE_WIDTH: Cells = 72;
/// The list keeps this height, however long the details are.
const MIN_LIST_HEIGHT: Cells = 10;
/// Short details are padded to this height, so that the list above them seldom changes size.
const MIN_DETAIL_HEIGHT: Cells = 7;
/// The history of all moves is shown only if this many rows are spare.
const MIN_HISTORY_HEIGHT: Cells = 5;

/// Returns the status for the header.
pub fn draw(review: &SolveReviewScreen, screen: &mut Screen, area: Rect) -> String {
    let width = (area.width * 2 / 5).clamp(MIN_SIDE_WIDTH, MAX_SIDE_WIDTH).min(area.width * 3 / 5);
    let (cube_area, side) = split_right(area, width);
    draw_cube(review, screen, cube_area);

    let entries = review.entries();
    let details = detail::title_and_lines(review, screen, side.width - 4);
    let detail_height = details
        .as_ref()
        .map_or(0, |(_, lines)| (lines.len() as Cells + 2).max(MIN_DETAIL_HEIGHT))
        .min(side.height.saturating_sub(MIN_LIST_HEIGHT));
    let list_height = entries.len().max(1) as Cells + 2;
    let spare = side.height.saturating_sub(list_height + detail_height);
    let (side, history_area) =
        split_bottom(side, if spare >= MIN_HISTORY_HEIGHT { spare } else { 0 });
    let (list_area, detail_area) = split_bottom(side, detail_height);
    list::draw(review, &entries, screen, list_area);
    if let Some((title, lines)) = details {
        let inside = screen.padded_pane(&title, detail_area);
        screen.lines(lines, inside);
    }
    if !history_area.is_empty() {
        let history = &review.replay.history;
        board::view::history::draw_replay(history, screen, history_area);
    }
    t!(screen.text, ReviewTitle)
}

fn draw_cube(review: &SolveReviewScreen, screen: &mut Screen, area: Rect) {
    let replay = &review.replay;
    let title = match (review.replay_source, review.selected) {
        (ReplaySource::Solve, _) => t!(screen.text, Replay),
        (ReplaySource::Better(_), Some(ReviewEntry::Cross(_))) => t!(screen.text, TabCube),
        (ReplaySource::Better(_), _) => t!(screen.text, ReviewBetterSolution),
    };
    let inside = screen.pane(&title, area);
    let arrangement = ViewAreas::for_pane(inside, replay.solve.start.puzzle(), screen);
    puzzle::PuzzleFrame::new(&replay.playback, screen).draw(arrangement, screen);
    let mut note = format!("{}/{}", replay.history.position(), replay.solve.moves.len());
    if review.replay_source == ReplaySource::Solve && review.is_timed() {
        note = format!("{} · {note}", replay.timer.format(screen.ctx.now));
    }
    screen.pane_note(&note, area);
}

/// Draws the scramble and then what the numbers mean, or why the review is limited.
pub fn draw_caption(review: &SolveReviewScreen, screen: &mut Screen, area: Rect) {
    let transcript = &review.transcript;
    let caveat = match transcript.reconstruction.method {
        _ if transcript.reconstruction.moves.is_empty() => Some(Phrase::ReviewNoMoves),
        _ if !transcript.ends_solved() => Some(Phrase::ReviewUnsolved),
        SolveMethod::Unknown if transcript.as_3x3().is_some() => Some(Phrase::ReviewUnknown),
        _ if transcript.reconstruction.splits.is_empty() => None,
        _ => Some(Phrase::ReviewLegend),
    };
    let caveat = caveat.map(|caveat| Line::styled(screen.text.phrase(caveat), screen.theme.muted));
    let scramble =
        transcript.scramble.iter().map(|moves| truncate_to_width(&moves.to_string(), area.width));
    screen.lines(scramble.map(Line::from).chain(caveat), area);
}
