//! The solver's hint, solution and distance.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::cube::adviser::has_solver;
use crate::app::cube::{Aid, CubeTab};
use crate::text::t;
use crate::ui::board::moves;
use crate::ui::screen::{Cells, Screen, padded, split_top, wrapped};

/// Returns the room left below it.
pub fn draw(tab: &CubeTab, screen: &mut Screen, area: Rect) -> Rect {
    let text = screen.text;
    let theme = screen.theme;
    let width = area.width - 4;
    let (title, lines) = match (&tab.aid, &tab.adviser.guide) {
        (Aid::None | Aid::Coach(_), _) => return area,
        (Aid::Hint(_) | Aid::Solution, None) => {
            (t!(text, Solver), vec![Line::styled(t!(text, Thinking), theme.muted)])
        }
        (Aid::Hint(_), Some(guide)) => {
            let Some(&next) = guide.rest().first() else { return area };
            let mut lines = vec![Line::from(Span::styled(format!(" {next} "), theme.selected))];
            lines.extend(wrapped(text.describe(next).split(' '), width).map(Line::from));
            (t!(text, HintTitle, moves = guide.rest().len()), lines)
        }
        (Aid::Solution, Some(guide)) => {
            let moves = guide.moves.len();
            let title = if guide.is_shortest() {
                t!(text, ShortestTitle, moves = moves)
            } else {
                t!(text, SolutionTitle, moves = moves)
            };
            (title, moves::lines(&guide.moves, Some(guide.done), width, screen))
        }
    };
    let (own, rest) = split_top(area, lines.len() as Cells + 2);
    let inside = screen.styled_pane(Span::styled(title, theme.accent.bold()), theme.accent, own);
    screen.lines(lines, padded(inside, 1));
    rest
}

pub fn distance(tab: &CubeTab, screen: &Screen) -> Option<String> {
    let cube = tab.board.cube();
    let note = match &tab.adviser.guide {
        _ if !has_solver(cube.size()) => t!(screen.text, NoSolver),
        _ if cube.is_solved() => t!(screen.text, StageSolved),
        Some(guide) if guide.is_shortest() => {
            t!(screen.text, DistanceExact, moves = guide.rest().len())
        }
        Some(guide) => t!(screen.text, DistanceAtMost, moves = guide.rest().len()),
        None => t!(screen.text, Thinking),
    };
    tab.adviser.distance.is_on().then_some(note)
}
