//! Draws the solver's hint or solution, and the distance from solved.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::components::board::view::moves;
use crate::context::input::Action;
use crate::settings::KeyMode;
use crate::solver::{TableBuild, TableSize, has_solver};
use crate::tabs::cube::optimal_proof::ProofProgress;
use crate::tabs::cube::solution_tracker::can_find_solution;
use crate::tabs::cube::{Assist, CubeTab};
use crate::text::{format_bytes, t};
use crate::widgets::{Cells, Screen, padded, split_top, wrap_lines};

/// The height of a pane with one row inside. If less than this would be left, the solution takes it all.
pub const MIN_PANE_HEIGHT: Cells = 3;

/// Returns the area left below the pane.
pub fn draw(tab: &CubeTab, screen: &mut Screen, area: Rect) -> Rect {
    let Screen { text, theme, .. } = *screen;
    let width = area.width - 4;
    let retraces = !has_solver(tab.board.puzzle());
    let note =
        if retraces { wrap_lines(&t!(text, OnlyRetraces), theme.muted, width) } else { Vec::new() };
    let (title, mut lines) = match (&tab.assist, &tab.tracker.guide) {
        (Assist::None | Assist::Coach(_), _) => return area,
        (Assist::Hint(_) | Assist::Solution, None) => {
            (t!(text, Solver), vec![Line::styled(t!(text, Thinking), theme.muted)])
        }
        (Assist::Hint(_), Some(guide)) => {
            let Some(&next) = guide.remaining().first() else { return area };
            let words = format!("{next}: {}", text.describe_turn(next));
            let mut lines = wrap_lines(&words, Style::new().bold(), width);
            let play = screen.ctx.keymap.label(Action::Redo);
            let how = match (tab.board.key_mode(screen.ctx), next.as_cube_move()) {
                (KeyMode::Typed, Some(_)) => {
                    t!(text, HintTypeOrPlay, typed = next.to_string().to_lowercase(), play)
                }
                _ => t!(text, HintPlay, play),
            };
            lines.extend(wrap_lines(&how, theme.muted, width));
            (t!(text, SolverHintTitle, moves = guide.remaining().len()), lines)
        }
        (Assist::Solution, Some(guide)) => {
            let moves = guide.moves.len();
            let title = if retraces {
                t!(text, RetraceTitle, moves)
            } else if guide.is_shortest() {
                t!(text, ShortestTitle, moves)
            } else {
                t!(text, SolutionTitle, moves)
            };
            let mut lines = moves::lines(&guide.moves, Some(guide.done), width, screen);
            // A long solution scrolls, to keep the next move in view. It leaves room for the border, and for the note or a proof.
            let rows = usize::from(area.height).saturating_sub(2 + note.len().max(2)).max(1);
            let next = guide.done * lines.len() / moves.max(1);
            lines.drain(..next.saturating_sub(rows / 2).min(lines.len().saturating_sub(rows)));
            lines.truncate(rows);
            (title, lines)
        }
    };
    lines.extend(note);
    if let Some((_, progress)) = &tab.proof.running {
        lines.extend(proof_lines(progress.as_ref(), screen, width));
    }
    let wanted = lines.len() as Cells + 2;
    let height = if area.height < wanted + MIN_PANE_HEIGHT { area.height } else { wanted };
    let (pane, rest) = split_top(area, height);
    let inside = screen.highlighted_pane(&title, theme.accent, pane);
    screen.lines(lines, padded(inside, 1));
    rest
}

fn proof_lines(
    progress: Option<&ProofProgress>,
    screen: &Screen,
    width: Cells,
) -> Vec<Line<'static>> {
    let Screen { text, theme, ctx, .. } = *screen;
    let Some(progress) = progress else {
        return wrap_lines(&t!(text, ProofStarting), theme.muted, width);
    };
    let bound = progress.lower_bound;
    let mut lines = match progress.building.filter(|build| build.size > TableSize::Tiny) {
        Some(TableBuild { size, done }) => {
            let (size, percent) = (format_bytes(size.bytes()), (100.0 * done) as u8);
            let mut lines =
                wrap_lines(&t!(text, ProofBuildingProgress, size, percent), theme.muted, width);
            let filled = (done * f64::from(width)) as usize;
            let track = "─".repeat(usize::from(width).saturating_sub(filled));
            lines.push(
                Span::styled("━".repeat(filled), theme.accent) + Span::styled(track, theme.muted),
            );
            lines
        }
        None => {
            let estimate =
                text.proof_estimate(bound, progress.remaining, progress.remaining_at_most);
            wrap_lines(&t!(text, ProofSoFar, bound, estimate), theme.muted, width)
        }
    };
    if let Some((error, cache)) = progress.table_error.as_ref().zip(ctx.table_cache.as_ref()) {
        lines.extend(wrap_lines(&text.table_error(error, cache), Style::new(), width));
    }
    lines
}

pub fn distance_note(tab: &CubeTab, screen: &Screen) -> Option<String> {
    let text = screen.text;
    let note = match &tab.tracker.guide {
        _ if !can_find_solution(tab.board.history()) => t!(text, NoSolver),
        _ if tab.board.state().is_solved() => t!(text, StatusSolved),
        Some(guide) if guide.is_shortest() => {
            t!(text, DistanceExact, moves = guide.remaining().len())
        }
        Some(guide) => t!(text, DistanceAtMost, moves = guide.remaining().len()),
        None => t!(text, Thinking),
    };
    tab.tracker.distance.is_on().then_some(note)
}
