//! Draws one case of a training type, with only the stickers that tell it from the others.

use ratatui::layout::Rect;

use crate::cube::{Cube, Size};
use crate::event::{CaseIndex, CaseTable, Goal, ScrambleType};
use crate::method::course::{Illustration, Viewpoint};
use crate::method::{centre, cube3};
use crate::widgets::{Cells, Screen, illustration, last_layer};

/// The least height in which a pair can be told from the others in three dimensions.
const PAIR_ROWS: Cells = 8;

/// The height that a picture needs in text.
pub fn rows(scramble_type: &ScrambleType) -> Cells {
    let is_pair = scramble_type.case_table().and_then(CaseTable::pictured_goal) == Some(Goal::F2l);
    if is_pair {
        PAIR_ROWS
    } else {
        last_layer::rows(scramble_type.puzzle.size().unwrap_or(Size::THREE))
    }
}

pub fn draw(scramble_type: &ScrambleType, case: CaseIndex, screen: &mut Screen, area: Rect) {
    let Some((table, size)) = scramble_type.case_table().zip(scramble_type.puzzle.size()) else {
        return;
    };
    let goal = table.pictured_goal().unwrap_or(scramble_type.goal);
    let held = Cube::solved(Size::THREE).after(&cube3::turn_down(screen.ctx.white_face()));
    let homes = table.cases[case].example.home_stickers(size);
    let picture = Illustration {
        cube: Cube::from_stickers(size, homes.iter().map(|home| centre(&held, home.face(size)))),
        shown: homes.iter().map(|&home| goal.covers(home, size)).collect(),
        viewpoint: if goal == Goal::F2l { Viewpoint::USUAL } else { Viewpoint::LastLayer },
    };
    illustration::draw(&picture, screen, area);
}
