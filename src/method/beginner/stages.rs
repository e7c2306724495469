//! Judges how far a beginner's solve has come. Only the state of the cube counts, not the moves that led to it.

use crate::cube::Face::{self, U};
use crate::cube::pieces::{CORNERS, EDGES};
use crate::cube::{Cube, Size, Sticker};
use crate::method::cube3::{self, SIDES, colours, is_permuted_at, is_solved_at};
use crate::method::solved_pieces::{Colour, SolvedPieces, centre};
use crate::method::step::MethodStage;

/// The most steps that the last stage takes: turning the cube over, four corners and the final turn.
const TWIST_STEPS: usize = 6;

/// The current stage, and how much of it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BeginnerProgress {
    pub stage: MethodStage,
    /// The colour of the first layer.
    pub base: Colour,
    /// The number of solved pieces, in the stages that solve one piece at a time.
    solved_count: usize,
}

/// Rotates the cube so that the first layer is at the bottom.
fn upright(cube: &Cube, base: Colour) -> Cube {
    cube.clone().after(&cube3::rotate_to_bottom(cube, base))
}

fn count_petals(upright: &Cube, base: Colour) -> usize {
    SIDES.into_iter().filter(|&side| colours(upright, [U, side])[0] == base).count()
}

/// Returns the first stage whose goal is not met.
fn first_unfinished_stage(cube: &Cube, base: Colour) -> MethodStage {
    let cube = &upright(cube, base);
    let solved = SolvedPieces::new(cube);
    let has_top_colour = |side| colours(cube, [U, side])[0] == centre(cube, U);
    let goals = [
        (MethodStage::Daisy, count_petals(cube, base) + solved.cross_edges(base) == 4),
        (MethodStage::Cross, solved.cross_edges(base) == 4),
        (MethodStage::Corners, solved.corners(base) == 4),
        (MethodStage::Middle, solved.pairs(base) == 4),
        (MethodStage::TopCross, SIDES.into_iter().all(has_top_colour)),
        (MethodStage::TopEdges, SIDES.into_iter().all(|side| is_solved_at(cube, [U, side]))),
        (MethodStage::TopCorners, CORNERS.into_iter().all(|corner| is_permuted_at(cube, corner))),
    ];
    goals.into_iter().find(|(_, is_met)| !is_met).map_or(MethodStage::Twist, |(stage, _)| stage)
}

impl BeginnerProgress {
    /// Judges a cube whose history is unknown.
    pub fn new(cube: &Cube, base: Colour) -> BeginnerProgress {
        let unmet = first_unfinished_stage(cube, base);
        let twisting = BeginnerProgress::in_stage(MethodStage::Twist, cube, base);
        // In the middle of the last stage, the first two layers look scrambled.
        let is_twisting = unmet < MethodStage::TopCross && twisting.is_kept_by(cube);
        if is_twisting { twisting } else { BeginnerProgress::in_stage(unmet, cube, base) }
    }

    fn in_stage(stage: MethodStage, cube: &Cube, base: Colour) -> BeginnerProgress {
        let solved = SolvedPieces::new(cube);
        let solved_count = match stage {
            MethodStage::Cross => solved.cross_edges(base),
            MethodStage::Corners => solved.corners(base),
            MethodStage::Middle => solved.pairs(base),
            _ => 0,
        };
        BeginnerProgress { stage, base, solved_count }
    }

    /// Returns the progress after further moves. `cube` must have kept this progress: see [`Self::is_kept_by`].
    pub fn advance(self, cube: &Cube) -> BeginnerProgress {
        let stage = match (self.stage, first_unfinished_stage(cube, self.base)) {
            // An edge that is solved by chance does not count as a petal.
            (MethodStage::Daisy, MethodStage::Cross)
                if count_petals(&upright(cube, self.base), self.base) < 4 =>
            {
                MethodStage::Daisy
            }
            (MethodStage::TopCorners, MethodStage::TopEdges) => MethodStage::TopEdges,
            (stage, reached) => stage.max(reached),
        };
        BeginnerProgress::in_stage(stage, cube, self.base)
    }

    /// Tests whether all of this progress is still on the cube, in any orientation.
    pub fn is_kept_by(self, cube: &Cube) -> bool {
        match self.stage {
            // The cube looks scrambled until the very end, so the only test is to finish the stage.
            MethodStage::Twist => {
                let steps = super::steps(cube, self).take(TWIST_STEPS);
                steps.fold(cube.clone(), |cube, step| cube.after(&step.all_moves())).is_solved()
            }
            // A turn of the top layer loses nothing, so any AUF is allowed.
            MethodStage::TopCorners => cube3::AUFS.iter().any(|turn| {
                first_unfinished_stage(&upright(cube, self.base).after(turn), self.base)
                    >= self.stage
            }),
            stage => {
                first_unfinished_stage(cube, self.base) >= stage
                    && BeginnerProgress::in_stage(stage, cube, self.base).solved_count
                        >= self.solved_count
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
pub fn relevant_stickers(stage: MethodStage, cube: &Cube, base: Colour) -> Vec<bool> {
    let solved = SolvedPieces::new(cube);
    let top = base.opposite();
    let mut shown = centres_only();
    let corners = CORNERS.iter().map(|piece| &piece[..]);
    for piece in corners.chain(EDGES.iter().map(|piece| &piece[..])) {
        let is_first_layer = piece.contains(&base);
        let is_last_layer = piece.contains(&top);
        let is_edge = piece.len() == 2;
        let is_shown = |colour: Face| match stage {
            MethodStage::Daisy => is_edge && colour == base,
            MethodStage::Cross => is_edge && is_first_layer,
            MethodStage::Corners => is_first_layer && (is_edge || solved.contains(piece)),
            MethodStage::Middle => is_first_layer || !is_last_layer && solved.contains(piece),
            MethodStage::Pairs => !is_last_layer && solved.contains(piece),
            MethodStage::TopCross => !is_last_layer || is_edge && colour == top,
            MethodStage::Oll => !is_last_layer || colour == top,
            MethodStage::TopEdges => !is_last_layer || is_edge,
            MethodStage::TopCorners
            | MethodStage::Twist
            | MethodStage::Pll
            | MethodStage::Short => true,
        };
        for (sticker, &colour) in cube3::current_stickers(cube, piece).into_iter().zip(piece) {
            shown[sticker.index()] = is_shown(colour);
        }
    }
    shown
}
