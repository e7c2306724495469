//! Draws a last-layer case from above, with only the stickers that tell it from other cases.

use ratatui::layout::Rect;

use crate::cube::Cube;
use crate::method::cases::Case;
use crate::method::course::{Illustration, Viewpoint};
use crate::method::goal::Goal;
use crate::method::orientation::destinations;
use crate::tabs::learn::trainer::teaching::Answer;
use crate::widgets::{Screen, illustration, last_layer, split_top};

/// Shows the stickers that are relevant to the case: the solution takes them to a position that the goal checks.
pub fn illustrate(case: Case, goal: Goal, cube: &Cube, viewpoint: Viewpoint) -> Illustration {
    let size = case.set.size;
    let answer = Answer::new(case.standard_algorithm(), goal, cube);
    let answer = answer.map(|answer| answer.guide.moves.to_sequence()).unwrap_or_default();
    let shown = destinations(&answer, size).into_iter().map(|end| goal.covers(end, size));
    Illustration { cube: cube.clone(), shown: shown.collect(), viewpoint }
}

/// Draws the diagram at the top of the area, and returns the rest of the area.
pub fn draw(case: Case, goal: Goal, cube: &Cube, screen: &mut Screen, area: Rect) -> Rect {
    let rows = last_layer::rows_within(cube.size(), area.height / 3, screen.theme);
    let (diagram, rest) = split_top(area, rows);
    illustration::draw(&illustrate(case, goal, cube, Viewpoint::LastLayer), screen, diagram);
    rest
}
