//! A board with its scramble and keys, as the Cube and Learn tabs show it.

pub mod history;
mod keyboard;
pub mod moves;
pub mod prompt;
pub mod puzzle;
pub mod scramble;

use ratatui::layout::{Margin, Rect};

use self::puzzle::{Arrangement, Showing};
use self::scramble::Caption;
use super::Board;
use crate::context::Context;
use crate::picture::{Emphasis, SolidPuzzle};
use crate::puzzle::{Puzzle, Turn};
use crate::settings::{KeyMode, Switch, View};
use crate::text::t;
use crate::widgets::{
    Cells, Fit, Screen, padded, split_bottom, split_left, split_right, split_top,
};

/// The rows that the cube's pane keeps before a long scramble gets any more.
const CUBE_ROWS: Cells = 19;
/// From this width the room beside the cube holds two panes side by side, and the net under them.
const WIDE_SIDE: Cells = 50;
/// What the net leaves for the panes above it.
const ROWS_ABOVE_NET: Cells = 12;

/// How the cube is drawn.
pub enum Look {
    Plain,
    /// With an arrow for this move.
    Hinted(Turn),
    /// With its faces named, and in 3D even where only one view fits, for a lesson about turning.
    Turning,
    Blindfolded,
    /// With as much room beside it, for another.
    Raced,
    /// With the coach's arrow, and the stickers that it lights.
    Coached {
        arrow: Option<Turn>,
        emphasis: Option<Vec<Emphasis>>,
    },
}

/// The cube's pane, and the room beside it.
pub struct Panes {
    pub cube: Rect,
    pub side: Rect,
}

pub fn has_prompt(board: &Board, ctx: &Context) -> bool {
    board.is_typing(ctx) || board.key_mode(ctx) != KeyMode::Speed
}

/// A Megaminx needs every column that it can get.
fn side_width(area: Rect, puzzle: Puzzle) -> Cells {
    if area.width < 78 || area.width < 100 && puzzle == Puzzle::MEGAMINX {
        22
    } else {
        (area.width / 4).clamp(30, 40)
    }
}

/// It grows until a rule fits beside its picture.
fn coach_width(area: Rect) -> Cells {
    if area.width < 78 { area.width * 2 / 5 } else { (area.width * 21 / 50).min(76) }
}

/// Draws the speed keys below, if they are wanted and leave the cube enough. Returns the room above.
pub fn keys(board: &Board, screen: &mut Screen, area: Rect) -> Rect {
    let (above, below) = split_bottom(area, keyboard::ROWS);
    // Less the pane's border and padding, and the scramble's line.
    let for_cube = Rect::new(
        0,
        0,
        area.width - side_width(area, board.puzzle()) - 4,
        above.height.saturating_sub(3),
    );
    let has_room = area.width >= keyboard::NARROWEST
        && Fit::of(board.puzzle(), screen.theme, for_cube).is_some();
    if !has_room || !screen.ctx.keyboard_diagram.is_on() || has_prompt(board, screen.ctx) {
        return area;
    }
    keyboard::draw(board, screen, below);
    above
}

pub fn draw(board: &Board, look: Look, caption: Caption, screen: &mut Screen, area: Rect) -> Panes {
    let spare_rows = area.height.saturating_sub(CUBE_ROWS).clamp(1, 4);
    let caption = scramble::lines(caption, screen, area.width - 2, spare_rows);
    let (panes, below) = split_bottom(area, caption.len() as Cells);
    screen.lines(caption, padded(below, 1));

    let title = if board.puzzle().size().is_some() {
        t!(screen.text, TabCube)
    } else {
        screen.text.puzzle(board.puzzle())
    };
    let own_width = match look {
        Look::Coached { .. } => Some(coach_width(area)),
        Look::Raced => Some(area.width / 2),
        Look::Plain | Look::Hinted(_) | Look::Turning | Look::Blindfolded => None,
    };
    let (cube, side, arrangement) =
        match spread_out(board.puzzle(), screen, panes).filter(|_| own_width.is_none()) {
            Some([cube, side, net]) => {
                let solid = padded(screen.pane(&title, cube), 1);
                let net = screen.pane(&t!(screen.text, NetTitle), net);
                (cube, side, Arrangement::Both { solid, net })
            }
            None => {
                let (cube, side) =
                    split_right(panes, own_width.unwrap_or(side_width(area, board.puzzle())));
                let inside = padded(screen.pane(&title, cube), 1);
                (cube, side, Arrangement::within(inside, board.puzzle(), screen))
            }
        };
    picture(board, look, arrangement, screen);
    Panes { cube, side }
}

/// In a large window the 3D view has a square of its own, and the net goes under the side panes.
fn spread_out(puzzle: Puzzle, screen: &Screen, area: Rect) -> Option<[Rect; 3]> {
    if !matches!(screen.ctx.settings.view, View::Auto | View::Both)
        || SolidPuzzle::from_puzzle(puzzle).is_none()
    {
        return None;
    }
    let square = (f32::from(area.height) * screen.theme.cell.y) as Cells;
    let width = square.min(area.width.saturating_sub(WIDE_SIDE));
    let (cube, beside) = split_left(area, width);
    let most = split_top(beside, ROWS_ABOVE_NET).1.inner(Margin::new(1, 1));
    let fit = Fit::of(puzzle, screen.theme, most).filter(|fit| fit.is_roomy)?;
    let (side, net) = split_bottom(beside, fit.area.height + 2);
    let fills_both = width >= square * 3 / 4 && fit.area.width >= net.width * 2 / 3;
    let is_worth_it = fills_both && area.height >= 2 * ROWS_ABOVE_NET + 4;
    is_worth_it.then_some([cube, side, net])
}

/// Two panes: side by side where the room is wide, and otherwise the first has these rows at the top.
pub fn beside_or_above(area: Rect, rows: Cells) -> (Rect, Rect) {
    if area.width >= WIDE_SIDE { split_left(area, area.width / 2) } else { split_top(area, rows) }
}

fn picture(board: &Board, look: Look, mut arrangement: Arrangement, screen: &mut Screen) {
    let mut showing = Showing::of(&board.playback, screen);
    if matches!(look, Look::Hinted(_) | Look::Coached { .. }) {
        // Two kinds of arrow would be one too many.
        showing.portrait.last_move = None;
    }
    let portrait = &mut showing.portrait;
    portrait.pins = board.turn_keys.pins;
    // An arrow is for the true cube, so it waits for the picture.
    let is_at_rest = board.playback.behind() == 0 && portrait.turning.is_none();
    match look {
        Look::Plain | Look::Raced => {}
        Look::Hinted(turn) => portrait.arrow = is_at_rest.then_some(turn),
        Look::Blindfolded => portrait.emphasis.fill(Emphasis::Dimmed),
        Look::Coached { arrow, emphasis } => {
            portrait.arrow = arrow.filter(|_| is_at_rest);
            if let Some(emphasis) = emphasis {
                portrait.emphasis = emphasis;
            }
        }
        Look::Turning => {
            showing.staging.labels = Switch::On;
            if let (Arrangement::Net(area), View::Auto) = (arrangement, screen.ctx.settings.view) {
                arrangement = Arrangement::Solid(area);
            }
        }
    }
    showing.draw(arrangement, screen);
}
