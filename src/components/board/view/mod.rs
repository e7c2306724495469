//! Lays out and draws a board with its scramble and speed keys, for the Cube and Learn tabs.

pub mod history;
mod keyboard;
pub mod moves;
pub mod prompt;
pub mod puzzle;
pub mod scramble;

use ratatui::layout::{Margin, Rect};

use self::puzzle::{PuzzleFrame, ViewAreas};
use self::scramble::Caption;
use super::Board;
use crate::context::Context;
use crate::cube::Face;
use crate::picture::{Emphasis, SolidPuzzle};
use crate::puzzle::{Puzzle, Turn};
use crate::settings::{KeyMode, Switch, View};
use crate::text::t;
use crate::widgets::{
    Cells, NetFit, Screen, padded, split_bottom, split_left, split_right, split_top,
};

/// The rows that the cube's pane keeps before a long scramble gets any more.
const MIN_CUBE_ROWS: Cells = 19;
/// From this width, the area beside the cube holds two panes side by side, and the net under them.
const MIN_WIDE_SIDE: Cells = 50;
/// The rows that the net leaves for the panes above it.
const ROWS_ABOVE_NET: Cells = 12;

/// How the cube is drawn.
pub enum BoardStyle {
    Plain,
    /// With an arrow for this move.
    Hinted(Turn),
    /// For someone who may not know the notation: the 3D view names its faces, and a net says what it is.
    Explained {
        arrow: Option<Turn>,
    },
    /// With its faces named, and in 3D even where only one view fits, for a lesson about turning.
    Labelled,
    Blindfolded,
    /// In half of the width, to leave the other half for the ghost's cube.
    Racing,
    /// In 3D with its faces named, the coach's arrow, and the stickers that the coach highlights.
    Coached {
        arrow: Option<Turn>,
        emphasis: Option<Vec<Emphasis>>,
        /// The top or the bottom, whichever the learner has to see.
        seen_from: Face,
    },
}

pub fn has_prompt(board: &Board, ctx: &Context) -> bool {
    board.is_typing(ctx) || board.key_mode(ctx) != KeyMode::Speed
}

/// The width of the side panes. A Megaminx and an FTO need every column that they can get, so they keep them narrow for longer.
fn side_width(area: Rect, puzzle: Puzzle) -> Cells {
    if area.width < 78 || area.width < 100 && matches!(puzzle, Puzzle::MEGAMINX | Puzzle::FTO) {
        22
    } else {
        (area.width / 4).clamp(30, 40)
    }
}

/// The coach's pane needs room for a goal beside a sentence, and grows with the window.
fn coach_width(area: Rect) -> Cells {
    (area.width * 2 / 5).clamp(44, 80).min(area.width * 14 / 25)
}

/// Draws the speed keys at the bottom, if they are wanted and the cube still fits. Returns the area that is left.
pub fn draw_speed_keys(board: &Board, screen: &mut Screen, area: Rect) -> Rect {
    let (above, below) = split_bottom(area, keyboard::HEIGHT);
    // The cube also gives up room to its pane's border and padding, and to the scramble's line.
    let width = area.width - side_width(area, board.puzzle()) - 4;
    let for_cube = Rect::new(0, 0, width, above.height.saturating_sub(3));
    let has_room = area.width >= keyboard::MIN_WIDTH
        && NetFit::largest(board.puzzle(), screen.theme, for_cube).is_some();
    if !has_room || !screen.ctx.keyboard_diagram.is_on() || has_prompt(board, screen.ctx) {
        return area;
    }
    keyboard::draw(board, screen, below);
    above
}

/// Returns the cube's pane, and the area beside it.
pub fn draw(
    board: &Board,
    style: BoardStyle,
    caption: Caption,
    screen: &mut Screen,
    area: Rect,
) -> (Rect, Rect) {
    let text = screen.text;
    let spare_rows = area.height.saturating_sub(MIN_CUBE_ROWS).clamp(1, 4);
    let caption = scramble::lines(caption, screen, area.width - 2, spare_rows);
    let (panes, below) = split_bottom(area, caption.len() as Cells);
    screen.lines(caption, padded(below, 1));

    let puzzle = board.puzzle();
    let fixed_width = match style {
        BoardStyle::Coached { .. } => Some(coach_width(area)),
        BoardStyle::Racing => Some(area.width / 2),
        _ => None,
    };
    let (cube, side, net) = match wide_layout(puzzle, screen, panes) {
        Some([cube, side, net]) if fixed_width.is_none() => (cube, side, Some(net)),
        _ => {
            let (cube, side) = split_right(panes, fixed_width.unwrap_or(side_width(area, puzzle)));
            (cube, side, None)
        }
    };
    let inside = padded(cube.inner(Margin::new(1, 1)), 1);
    let is_taught = matches!(style, BoardStyle::Labelled | BoardStyle::Coached { .. });
    let arrangement = match net.map(|net| screen.pane(&t!(text, NetTitle), net)) {
        Some(net) => ViewAreas::Both { solid: inside, net },
        None if is_taught && screen.ctx.settings.view == View::Auto => ViewAreas::Solid(inside),
        None => ViewAreas::for_pane(inside, puzzle, screen),
    };
    let title = match (&style, arrangement) {
        _ if puzzle.size().is_none() => text.puzzle(puzzle),
        (BoardStyle::Explained { .. }, ViewAreas::Net(_)) => t!(text, CubeUnfolded),
        _ => t!(text, TabCube),
    };
    screen.padded_pane(&title, cube);
    draw_puzzle(board, style, arrangement, screen);
    (cube, side)
}

/// In a large window, the 3D view has a square pane of its own, and the net goes under the side panes.
/// Returns the areas of the 3D view, the side panes and the net.
fn wide_layout(puzzle: Puzzle, screen: &Screen, area: Rect) -> Option<[Rect; 3]> {
    let wants_both = matches!(screen.ctx.settings.view, View::Auto | View::Both);
    SolidPuzzle::from_puzzle(puzzle).filter(|_| wants_both)?;
    let square = (f32::from(area.height) * screen.theme.cell_size.y) as Cells;
    let width = square.min(area.width.saturating_sub(MIN_WIDE_SIDE));
    let (cube, beside) = split_left(area, width);
    let for_net = split_top(beside, ROWS_ABOVE_NET).1.inner(Margin::new(1, 1));
    let fit = NetFit::largest(puzzle, screen.theme, for_net).filter(NetFit::is_legible)?;
    let (side, net) = split_bottom(beside, fit.area.height + 2);
    let fills_both = width >= square * 3 / 4 && fit.area.width >= net.width * 2 / 3;
    (fills_both && area.height >= 2 * ROWS_ABOVE_NET + 4).then_some([cube, side, net])
}

/// Splits a wide area into two equal panes side by side, and a narrow one into `rows` at the top and the rest.
pub fn beside_or_above(area: Rect, rows: Cells) -> (Rect, Rect) {
    if area.width >= MIN_WIDE_SIDE {
        split_left(area, area.width / 2)
    } else {
        split_top(area, rows)
    }
}

fn draw_puzzle(board: &Board, style: BoardStyle, arrangement: ViewAreas, screen: &mut Screen) {
    let mut frame = PuzzleFrame::new(&board.playback, screen);
    let view = &mut frame.view;
    view.pins = board.turn_keys.pins;
    // The last move's arrows would be confused with the arrow for the next move.
    view.last_move.take_if(|_| {
        matches!(
            style,
            BoardStyle::Hinted(_)
                | BoardStyle::Explained { arrow: Some(_) }
                | BoardStyle::Coached { .. }
        )
    });
    // An arrow refers to the real state, so it waits until the animation has caught up.
    let is_at_rest = board.playback.queued_count() == 0 && view.turning.is_none();
    match style {
        BoardStyle::Plain | BoardStyle::Racing => {}
        BoardStyle::Hinted(turn) => view.arrow = is_at_rest.then_some(turn),
        BoardStyle::Explained { arrow } => {
            view.arrow = arrow.filter(|_| is_at_rest);
            frame.options.labels = Switch::On;
        }
        BoardStyle::Blindfolded => view.emphasis.fill(Emphasis::Dimmed),
        BoardStyle::Coached { arrow, emphasis, seen_from } => {
            view.arrow = arrow.filter(|_| is_at_rest);
            if let Some(emphasis) = emphasis {
                view.emphasis = emphasis;
            }
            frame.name_faces(screen);
            frame.options.camera.pitch *= if seen_from == Face::D { -1.0 } else { 1.0 };
        }
        BoardStyle::Labelled => frame.options.labels = Switch::On,
    }
    frame.draw(arrangement, screen);
}
