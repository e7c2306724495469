//! The solver's hint, solution and distance.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::cube::CubeTab;
use crate::app::cube::assistant::{Showing, has_solver};
use crate::cube::Move;
use crate::text::t;
use crate::ui::screen::{Cells, Screen, padded, split_top, wrapped};

/// Returns the room left below it.
pub fn draw(tab: &CubeTab, screen: &mut Screen, area: Rect) -> Rect {
    let text = screen.text;
    let theme = screen.theme;
    let width = area.width - 4;
    let (title, lines) = match (&tab.assistant.showing, &tab.assistant.guide) {
        (Showing::Nothing, _) => return area,
        (_, None) => (t!(text, Solver), vec![Line::styled(t!(text, Thinking), theme.muted)]),
        (Showing::Hint(_), Some(guide)) => {
            let Some(&next) = guide.rest().first() else { return area };
            let mut lines = vec![Line::from(Span::styled(format!(" {next} "), theme.selected))];
            lines.extend(wrapped(text.describe(next).split(' '), width).map(Line::from));
            (t!(text, HintTitle, moves = guide.rest().len()), lines)
        }
        (Showing::Solution, Some(guide)) => {
            let moves = guide.moves.len();
            let title = if guide.is_shortest() {
                t!(text, ShortestTitle, moves = moves)
            } else {
                t!(text, SolutionTitle, moves = moves)
            };
            (title, move_lines(&guide.moves, Some(guide.done), width, screen))
        }
    };
    let (own, rest) = split_top(area, lines.len() as Cells + 2);
    let inside = screen.styled_pane(Span::styled(title, theme.accent.bold()), theme.accent, own);
    screen.lines(lines, padded(inside, 1));
    rest
}

/// The moves in columns: those made are muted, and the next is marked.
pub fn move_lines(
    moves: &[Move],
    done: Option<usize>,
    width: Cells,
    screen: &Screen,
) -> Vec<Line<'static>> {
    let spans = moves.iter().enumerate().map(|(index, turn)| {
        let style = match Some(index).cmp(&done) {
            std::cmp::Ordering::Less => screen.theme.muted,
            std::cmp::Ordering::Equal => screen.theme.selected,
            std::cmp::Ordering::Greater => Style::new(),
        };
        let name = turn.to_string();
        [
            Span::styled(name.clone(), style),
            Span::from(" ".repeat(4usize.saturating_sub(name.len()))),
        ]
    });
    let spans: Vec<[Span; 2]> = spans.collect();
    spans.chunks((usize::from(width) + 1) / 4).map(|row| Line::from(row.concat())).collect()
}

pub fn distance(tab: &CubeTab, screen: &Screen) -> Option<String> {
    let cube = tab.round().cube();
    let note = match &tab.assistant.guide {
        _ if !has_solver(cube.size()) => t!(screen.text, NoSolver),
        _ if cube.is_solved() => t!(screen.text, StageSolved),
        Some(guide) if guide.is_shortest() => {
            t!(screen.text, DistanceExact, moves = guide.rest().len())
        }
        Some(guide) => t!(screen.text, DistanceAtMost, moves = guide.rest().len()),
        None => t!(screen.text, Thinking),
    };
    tab.assistant.shows_distance.then_some(note)
}
