//! Judges how far a beginner's solve has come. Only the state of the cube counts, not the moves that led to it.

use crate::cube::Face::{self, U};
use crate::cube::pieces::{CORNERS, EDGES};
use crate::cube::{Cube, Size, Sticker};
use crate::method::look::{self, SIDES, colours, is_home, is_in_place};
use crate::method::solved_pieces::{Colour, Progress, centre};
use crate::method::step::Phase;

/// The most steps that the last stage takes: turning the cube over, four corners and the final turn.
const TWIST_STEPS: usize = 6;

/// The current stage, and how much of it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub stage: Phase,
    /// The colour of the first layer.
    pub base: Colour,
    /// The number of solved pieces, in the stages that solve one piece at a time.
    placed: usize,
}

/// Rotates the cube so that the first layer is at the bottom.
fn upright(cube: &Cube, base: Colour) -> Cube {
    cube.clone().after(&look::tilt(cube, base))
}

fn petals(upright: &Cube, base: Colour) -> usize {
    SIDES.into_iter().filter(|&side| colours(upright, [U, side])[0] == base).count()
}

/// Returns the first stage whose goal is not met.
fn first_unmet(cube: &Cube, base: Colour) -> Phase {
    let cube = &upright(cube, base);
    let solved = Progress::of(cube);
    let has_top_colour = |side| colours(cube, [U, side])[0] == centre(cube, U);
    let goals = [
        (Phase::Daisy, petals(cube, base) + solved.cross_edges(base) == 4),
        (Phase::Cross, solved.cross_edges(base) == 4),
        (Phase::Corners, solved.corners(base) == 4),
        (Phase::Middle, solved.pairs(base) == 4),
        (Phase::TopCross, SIDES.into_iter().all(has_top_colour)),
        (Phase::TopEdges, SIDES.into_iter().all(|side| is_home(cube, [U, side]))),
        (Phase::TopCorners, CORNERS.into_iter().all(|corner| is_in_place(cube, corner))),
    ];
    goals.into_iter().find(|(_, is_met)| !is_met).map_or(Phase::Twist, |(stage, _)| stage)
}

impl Standing {
    /// Judges a cube whose history is unknown.
    pub fn of(cube: &Cube, base: Colour) -> Standing {
        let unmet = first_unmet(cube, base);
        let twisting = Standing::at(Phase::Twist, cube, base);
        // In the middle of the last stage, the first two layers look scrambled.
        let is_twisting = unmet < Phase::TopCross && twisting.is_kept_by(cube);
        if is_twisting { twisting } else { Standing::at(unmet, cube, base) }
    }

    fn at(stage: Phase, cube: &Cube, base: Colour) -> Standing {
        let solved = Progress::of(cube);
        let placed = match stage {
            Phase::Cross => solved.cross_edges(base),
            Phase::Corners => solved.corners(base),
            Phase::Middle => solved.pairs(base),
            _ => 0,
        };
        Standing { stage, base, placed }
    }

    /// Returns the progress after further moves. `cube` must have kept this progress: see [`Self::is_kept_by`].
    pub fn moved_on(self, cube: &Cube) -> Standing {
        let stage = match (self.stage, first_unmet(cube, self.base)) {
            // An edge that is solved by chance does not count as a petal.
            (Phase::Daisy, Phase::Cross) if petals(&upright(cube, self.base), self.base) < 4 => {
                Phase::Daisy
            }
            (Phase::TopCorners, Phase::TopEdges) => Phase::TopEdges,
            (stage, reached) => stage.max(reached),
        };
        Standing::at(stage, cube, self.base)
    }

    /// Tests whether all of this progress is still on the cube, in any orientation.
    pub fn is_kept_by(self, cube: &Cube) -> bool {
        match self.stage {
            // The cube looks scrambled until the very end, so the only test is to finish the stage.
            Phase::Twist => {
                let steps = super::steps(cube, self).take(TWIST_STEPS);
                steps.fold(cube.clone(), |cube, step| cube.after(&step.all_moves())).is_solved()
            }
            // A turn of the top layer loses nothing, so any AUF is allowed.
            Phase::TopCorners => look::TOP_TURNS.iter().any(|turn| {
                first_unmet(&upright(cube, self.base).after(turn), self.base) >= self.stage
            }),
            stage => {
                first_unmet(cube, self.base) >= stage
                    && Standing::at(stage, cube, self.base).placed >= self.placed
            }
        }
    }
}

/// Returns a mask of the stickers in which only the centres are set.
pub(super) fn centres_only() -> Vec<bool> {
    Sticker::all(Size::THREE).map(|sticker| sticker.index() % 9 == 4).collect()
}

/// Returns a mask of the stickers to look at in a stage. In the stages for first corners, middle edges and pairs, only
/// those that are already solved are included.
pub fn matters(stage: Phase, cube: &Cube, base: Colour) -> Vec<bool> {
    let solved = Progress::of(cube);
    let top = base.opposite();
    let mut shown = centres_only();
    let corners = CORNERS.iter().map(|piece| &piece[..]);
    for piece in corners.chain(EDGES.iter().map(|piece| &piece[..])) {
        let is_first_layer = piece.contains(&base);
        let is_last_layer = piece.contains(&top);
        let is_edge = piece.len() == 2;
        let is_shown = |colour: Face| match stage {
            Phase::Daisy => is_edge && colour == base,
            Phase::Cross => is_edge && is_first_layer,
            Phase::Corners => is_first_layer && (is_edge || solved.has(piece)),
            Phase::Middle => is_first_layer || !is_last_layer && solved.has(piece),
            Phase::Pairs => !is_last_layer && solved.has(piece),
            Phase::TopCross => !is_last_layer || is_edge && colour == top,
            Phase::Oll => !is_last_layer || colour == top,
            Phase::TopEdges => !is_last_layer || is_edge,
            Phase::TopCorners | Phase::Twist | Phase::Pll | Phase::Short => true,
        };
        for (sticker, &colour) in look::place_of(cube, piece).into_iter().zip(piece) {
            shown[sticker.index()] = is_shown(colour);
        }
    }
    shown
}
