//! How far a solve has come, judged by the goals and not by the moves that led there.

use crate::cube::Face::{self, U};
use crate::cube::pieces::{CORNERS, EDGES};
use crate::cube::{Cube, Size, Sticker};
use crate::method::look::{self, SIDES, colours, is_home, is_in_place};
use crate::method::solved_pieces::{Colour, Progress, centre};
use crate::method::step::Phase;

/// Turning over, four corners and the last turn.
const TWIST_STEPS: usize = 6;

/// The stage under way, and what has been gained in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub stage: Phase,
    /// The colour of the first layer.
    pub base: Colour,
    /// Pieces that are home, in the stages that go a piece at a time.
    placed: usize,
}

/// With the first layer down.
fn upright(cube: &Cube, base: Colour) -> Cube {
    cube.clone().after(&look::tilt(cube, base))
}

fn petals(upright: &Cube, base: Colour) -> usize {
    SIDES.into_iter().filter(|&side| colours(upright, [U, side])[0] == base).count()
}

/// The first stage whose goal is not met.
fn first_unmet(cube: &Cube, base: Colour) -> Phase {
    let cube = &upright(cube, base);
    let progress = Progress::of(cube);
    let goals = [
        (Phase::Daisy, petals(cube, base) + progress.cross_edges(base) == 4),
        (Phase::Cross, progress.cross_edges(base) == 4),
        (Phase::Corners, progress.corners(base) == 4),
        (Phase::Middle, progress.pairs(base) == 4),
        (
            Phase::TopCross,
            SIDES.into_iter().all(|side| colours(cube, [U, side])[0] == centre(cube, U)),
        ),
        (Phase::TopEdges, SIDES.into_iter().all(|side| is_home(cube, [U, side]))),
        (Phase::TopCorners, CORNERS.into_iter().all(|corner| is_in_place(cube, corner))),
    ];
    goals.into_iter().find(|(_, is_met)| !is_met).map_or(Phase::Twist, |(stage, _)| stage)
}

impl Standing {
    /// For a cube that is met for the first time.
    pub fn of(cube: &Cube, base: Colour) -> Standing {
        let unmet = first_unmet(cube, base);
        let twisting = Standing::at(Phase::Twist, cube, base);
        // In the middle of the last stage, the first two layers are apart.
        if unmet < Phase::TopCross && twisting.is_kept_by(cube) {
            twisting
        } else {
            Standing::at(unmet, cube, base)
        }
    }

    fn at(stage: Phase, cube: &Cube, base: Colour) -> Standing {
        let progress = Progress::of(cube);
        let placed = match stage {
            Phase::Cross => progress.cross_edges(base),
            Phase::Corners => progress.corners(base),
            Phase::Middle => progress.pairs(base),
            _all_at_once => 0,
        };
        Standing { stage, base, placed }
    }

    /// For a cube that has kept it.
    pub fn moved_on(self, cube: &Cube) -> Standing {
        let stage = match (self.stage, first_unmet(cube, self.base)) {
            // An edge that is home by chance does not finish a daisy.
            (Phase::Daisy, Phase::Cross) if petals(&upright(cube, self.base), self.base) < 4 => {
                Phase::Daisy
            }
            (Phase::TopCorners, Phase::TopEdges) => Phase::TopEdges,
            (stage, reached) => stage.max(reached),
        };
        Standing::at(stage, cube, self.base)
    }

    /// Whether all that was gained is still there, however the cube is held.
    pub fn is_kept_by(self, cube: &Cube) -> bool {
        match self.stage {
            // The cube looks scrambled until the very end, so only finishing it can tell.
            Phase::Twist => {
                let steps = super::steps(cube, self).take(TWIST_STEPS);
                steps.fold(cube.clone(), |cube, step| cube.after(&step.all_moves())).is_solved()
            }
            // A turn of the top is undone in a moment.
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

/// For each sticker, whether it has to be looked at in a stage. Of the pieces that a stage brings home, only those
/// that are there count.
pub fn matters(stage: Phase, cube: &Cube, base: Colour) -> Vec<bool> {
    let progress = Progress::of(cube);
    let top = base.opposite();
    let mut shown: Vec<bool> =
        Sticker::all(Size::THREE).map(|sticker| sticker.index() % 9 == 4).collect();
    let corners = CORNERS.iter().map(|piece| &piece[..]);
    for piece in corners.chain(EDGES.iter().map(|piece| &piece[..])) {
        let is_first_layer = piece.contains(&base);
        let is_last_layer = piece.contains(&top);
        let is_edge = piece.len() == 2;
        let is_shown = |colour: Face| match stage {
            Phase::Daisy => is_edge && colour == base,
            Phase::Cross => is_edge && is_first_layer,
            Phase::Corners => is_first_layer && (is_edge || progress.has(piece)),
            Phase::Middle => is_first_layer || !is_last_layer && progress.has(piece),
            Phase::Pairs => !is_last_layer && progress.has(piece),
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
