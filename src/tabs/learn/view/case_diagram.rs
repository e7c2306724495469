//! Draws a last-layer case from above, with only the stickers that tell it from other cases.

use ratatui::layout::Rect;

use crate::cube::Cube;
use crate::method::cases::{Case, CustomAlgorithms};
use crate::method::course::{Illustration, Viewpoint};
use crate::method::orientation::destinations;
use crate::widgets::{Screen, illustration, last_layer, split_top};

/// Shows the stickers that are relevant to the case: the solution takes them to a position that the goal checks.
pub fn illustrate(case: Case, cube: &Cube, viewpoint: Viewpoint) -> Illustration {
    let size = case.set.size;
    let answer = case.answer(cube, &CustomAlgorithms::new()).unwrap_or_default();
    let shown = destinations(&answer, size).into_iter().map(|end| case.set.goal.covers(end, size));
    Illustration { cube: cube.clone(), shown: shown.collect(), viewpoint }
}

/// Draws the diagram at the top of the area, and returns the rest of the area. Pixels let it grow with the area.
pub fn draw(case: Case, cube: &Cube, screen: &mut Screen, area: Rect) -> Rect {
    let larger = if screen.theme.render_target.is_pixels() { area.height / 3 } else { 0 };
    let (diagram, rest) = split_top(area, last_layer::rows(cube.size()).max(larger));
    illustration::draw(&illustrate(case, cube, Viewpoint::LastLayer), screen, diagram);
    rest
}
