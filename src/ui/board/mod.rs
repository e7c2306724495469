//! A board with its scramble and keys, as the Cube and Learn tabs show it.

pub mod coach;
pub mod history;
mod keyboard;
pub mod moves;
pub mod scramble;

use ratatui::layout::Rect;

use self::scramble::Caption;
use super::net::NetLayout;
use super::screen::{Cells, Screen, padded, split_bottom, split_right};
use super::stickers::{Emphasis, Picture};
use super::{cube_view, solid};
use crate::app::Shell;
use crate::app::board::Board;
use crate::app::coach::Coach;
use crate::settings::{KeyMode, View};
use crate::text::t;

/// The rows that the cube's pane keeps before a long scramble gets any more.
const CUBE_ROWS: Cells = 19;
/// From this width a pane holds both the net and the 3D view.
const WIDTH_FOR_BOTH: Cells = 80;

/// How the cube is drawn.
#[derive(Clone, Copy)]
pub enum Look<'a> {
    Plain,
    /// In 3D even where only one view fits, for a lesson about turning.
    Turning,
    Blindfolded,
    Coached(&'a Coach),
}

impl<'a> Look<'a> {
    pub fn with(coach: Option<&'a Coach>) -> Look<'a> {
        coach.map_or(Look::Plain, Look::Coached)
    }
}

/// The cube's pane, and the room beside it.
pub struct Panes {
    pub cube: Rect,
    pub side: Rect,
}

pub fn has_prompt(board: &Board, shell: &Shell) -> bool {
    board.is_typing(shell) || shell.settings.keys != KeyMode::Speed
}

fn side_width(area: Rect) -> Cells {
    if area.width < 78 { 22 } else { (area.width / 4).clamp(30, 40) }
}

/// Draws the speed keys below, if they are wanted and leave the cube enough. Returns the room above.
pub fn keys(board: &Board, screen: &mut Screen, area: Rect) -> Rect {
    let (above, below) = split_bottom(area, keyboard::ROWS);
    // Less the pane's border and padding, and the scramble's line.
    let for_cube =
        Rect::new(0, 0, area.width - side_width(area) - 4, above.height.saturating_sub(3));
    let has_room = area.width >= keyboard::NARROWEST
        && NetLayout::fitting(board.size(), screen.theme.needs_letters, for_cube).is_some();
    if !has_room || !screen.shell.diagram.is_on() || has_prompt(board, screen.shell) {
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

    let (cube, side) = split_right(panes, side_width(area));
    let inside = padded(screen.pane(&t!(screen.text, TabCube), cube), 1);
    picture(board, look, screen, inside);
    Panes { cube, side }
}

fn picture(board: &Board, look: Look, screen: &mut Screen, area: Rect) {
    let cube = board.playback.shown();
    let turning = board.playback.turning(screen.shell.now);
    let fits_only_one = screen.shell.settings.view == View::Auto && area.width < WIDTH_FOR_BOTH;
    match look {
        Look::Blindfolded => cube_view::draw(
            &Picture { cube, turning, emphasis: &|_| Emphasis::Dimmed },
            screen,
            area,
        ),
        Look::Coached(coaching) if let Some(looks) = coach::emphasis(coaching, cube) => {
            let picture = Picture { cube, turning, emphasis: &|sticker| looks[sticker.index()] };
            cube_view::draw(&picture, screen, area);
        }
        Look::Turning if fits_only_one => {
            let picture = Picture { cube, turning, emphasis: &|_| Emphasis::Plain };
            solid::draw(&picture, screen.shell.camera, screen, area);
        }
        Look::Plain | Look::Coached(_) | Look::Turning => {
            cube_view::playing(&board.playback, screen, area)
        }
    }
}
