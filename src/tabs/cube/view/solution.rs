//! The solver's hint, solution and distance.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::components::board::view::moves;
use crate::tabs::cube::optimal_proof::{Standing, TableUse};
use crate::tabs::cube::solution_tracker::{Adviser, can_advise};
use crate::tabs::cube::{Aid, CubeTab};
use crate::text::{t, wrap_words};
use crate::widgets::{Cells, Screen, padded, split_top, wrap_lines};

/// The border, and the note on the way back.
const ROWS_BESIDES: Cells = 4;

/// A border and one row.
const LOWEST_PANE: Cells = 3;

/// Returns the room left below it.
pub fn draw(tab: &CubeTab, screen: &mut Screen, area: Rect) -> Rect {
    let text = screen.text;
    let theme = screen.theme;
    let width = area.width - 4;
    let retraces = Adviser::retraces(tab.board.puzzle());
    let (title, mut lines) = match (&tab.aid, &tab.adviser.guide) {
        (Aid::None | Aid::Coach(_), _) => return area,
        (Aid::Hint(_) | Aid::Solution, None) => {
            (t!(text, Solver), vec![Line::styled(t!(text, Thinking), theme.muted)])
        }
        (Aid::Hint(_), Some(guide)) => {
            let Some(&next) = guide.rest().first() else { return area };
            let mut lines = vec![Line::from(Span::styled(format!(" {next} "), theme.selected))];
            lines.extend(wrap_words(text.describe_turn(next).split(' '), width).map(Line::from));
            (t!(text, SolverHintTitle, moves = guide.rest().len()), lines)
        }
        (Aid::Solution, Some(guide)) => {
            let moves = guide.moves.len();
            let title = if retraces {
                t!(text, RetraceTitle, moves = moves)
            } else if guide.is_shortest() {
                t!(text, ShortestTitle, moves = moves)
            } else {
                t!(text, SolutionTitle, moves = moves)
            };
            let mut lines = moves::lines(&guide.moves, Some(guide.done), width, screen);
            // A long one scrolls, to keep the next move in view.
            let rows = usize::from(area.height.saturating_sub(ROWS_BESIDES)).max(1);
            let next = guide.done * lines.len() / moves.max(1);
            lines.drain(..next.saturating_sub(rows / 2).min(lines.len().saturating_sub(rows)));
            lines.truncate(rows);
            (title, lines)
        }
    };
    if retraces {
        lines.extend(wrap_lines(&t!(text, OnlyRetraces), theme.muted, width));
    }
    if let Some((_, standing)) = &tab.prover.running {
        lines.extend(proof(standing.as_ref(), screen, width));
    }
    let wanted = lines.len() as Cells + 2;
    let height = if area.height < wanted + LOWEST_PANE { area.height } else { wanted };
    let (own, rest) = split_top(area, height);
    let inside = screen.styled_pane(Span::styled(title, theme.accent.bold()), theme.accent, own);
    screen.lines(lines, padded(inside, 1));
    rest
}

fn proof(standing: Option<&Standing>, screen: &Screen, width: Cells) -> Vec<Line<'static>> {
    let text = screen.text;
    let theme = screen.theme;
    let Some(&Standing { lower_bound, remaining, remaining_at_most, ref table, .. }) = standing
    else {
        return wrap_lines(&t!(text, ProofStarting), theme.muted, width);
    };
    let estimate = text.proof_estimate(lower_bound, remaining, remaining_at_most);
    let mut lines = wrap_lines(
        &t!(text, ProofSoFar, bound = lower_bound, estimate = estimate),
        theme.muted,
        width,
    );
    let warning = match table {
        TableUse::Used => None,
        TableUse::NotBuilt => Some(t!(text, ProofIsSlow)),
        TableUse::Failed(trouble) => {
            screen.ctx.cache.as_ref().map(|cache| text.table_error(trouble, cache))
        }
    };
    lines
        .extend(warning.into_iter().flat_map(|warning| wrap_lines(&warning, theme.warning, width)));
    lines
}

pub fn distance(tab: &CubeTab, screen: &Screen) -> Option<String> {
    let note = match &tab.adviser.guide {
        _ if !can_advise(tab.board.history()) => t!(screen.text, NoSolver),
        _ if tab.board.state().is_solved() => t!(screen.text, StatusSolved),
        Some(guide) if guide.is_shortest() => {
            t!(screen.text, DistanceExact, moves = guide.rest().len())
        }
        Some(guide) => t!(screen.text, DistanceAtMost, moves = guide.rest().len()),
        None => t!(screen.text, Thinking),
    };
    tab.adviser.distance.is_on().then_some(note)
}
