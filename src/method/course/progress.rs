//! Judges how far a solve has come in a course. Only the state of the cube counts, not the moves that led to it.

use super::pocket;
use crate::cube::Face::{self, D, F, R, U};
use crate::cube::{Cube, Sequence, Size};
use crate::method::cube3::{
    self, AUFS, BOTTOM_ROTATIONS, CORNER_SIDES, SIDES, colours, is_solved_at,
};
use crate::method::solved_pieces::{Colour, SolvedPieces, centre};
use crate::method::step::{Course, MethodStage};

/// The current stage, and how much of it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub stage: MethodStage,
    /// The colour of the first layer.
    pub base: Colour,
    /// How many of the stage's four pieces, pairs or sides are done.
    pub done: usize,
}

/// Returns the rotation that puts the first layer at the bottom.
pub(super) fn upright_rotation(cube: &Cube, base: Colour) -> Sequence {
    match cube.size() {
        Size::TWO => pocket::rotate_to_bottom(cube, base),
        _ => cube3::rotate_to_bottom(cube, base),
    }
}

/// Returns the rotation that puts the last layer at the bottom. `None` for a 2x2 whose last layer has come apart.
pub(super) fn upside_down_rotation(cube: &Cube, base: Colour) -> Option<Sequence> {
    let is_last_layer_down = |rotation: &&Sequence| {
        let cube = cube.clone().after(rotation);
        match cube.size() {
            Size::TWO => (CORNER_SIDES.into_iter())
                .all(|[a, b]| colours(&cube, [D, a, b]).contains(&base.opposite())),
            _ => centre(&cube, U) == base,
        }
    };
    BOTTOM_ROTATIONS.iter().find(is_last_layer_down).cloned()
}

/// Tests whether the cube is held with its last layer down.
pub fn is_upside_down(cube: &Cube, base: Colour) -> bool {
    upside_down_rotation(cube, base).is_some_and(|rotation| rotation.is_empty())
}

/// Tests whether the top corner between these sides has the side colours of the corner below it.
pub(super) fn is_corner_placed(cube: &Cube, [a, b]: [Face; 2]) -> bool {
    let above = colours(cube, [U, a, b]);
    colours(cube, [D, a, b])[1..].iter().all(|colour| above.contains(colour))
}

/// Tests whether the two top corners of this side show the same colour there.
pub(super) fn has_headlights(cube: &Cube, side: Face) -> bool {
    cube.face(side)[0] == cube.face(side)[2]
}

fn count<T>(all: [T; 4], is_done: impl Fn(T) -> bool) -> usize {
    all.into_iter().map(is_done).filter(|&done| done).count()
}

fn count_petals(upright: &Cube, base: Colour) -> usize {
    count(SIDES, |side| colours(upright, [U, side])[0] == base)
}

/// How many of a stage's four pieces, pairs or sides are done on a cube whose first layer is down.
pub(super) fn count_done(stage: MethodStage, upright: &Cube, base: Colour) -> usize {
    use MethodStage::*;
    let top = base.opposite();
    let solved = || SolvedPieces::new(upright);
    match stage {
        Daisy => count_petals(upright, base),
        Cross | DirectCross => solved().cross_edges(base),
        Corners => solved().corners(base),
        Middle | Pairs => solved().pairs(base),
        TopCross | OllEdges => count(SIDES, |side| colours(upright, [U, side])[0] == top),
        TopEdges => count(SIDES, |side| is_solved_at(upright, [U, side])),
        TopCorners | PocketCorners => count(CORNER_SIDES, |sides| is_corner_placed(upright, sides)),
        Twist | PocketTwist | OllCorners | Oll => {
            count(CORNER_SIDES, |[a, b]| colours(upright, [U, a, b])[0] == top)
        }
        PllCorners => count(SIDES, |side| has_headlights(upright, side)),
        PllEdges | Pll | Short => {
            count(SIDES, |side| upright.face(side)[0] == upright.face(side)[1])
        }
        PocketLayer => pocket::finished_corners(upright, base),
    }
}

/// Returns the first stage whose goal is not met, or else the last stage.
fn first_unfinished_stage(course: Course, upright: &Cube, base: Colour) -> MethodStage {
    let is_met = |stage| match stage {
        // Each petal leaves the daisy as it joins the cross.
        MethodStage::Daisy => {
            count_petals(upright, base) + count_done(MethodStage::Cross, upright, base) == 4
        }
        _ => count_done(stage, upright, base) == 4,
    };
    let stages = course.stages();
    stages.iter().copied().find(|&stage| !is_met(stage)).unwrap_or(stages[stages.len() - 1])
}

impl Progress {
    /// Judges a cube whose history is unknown.
    pub fn new(course: Course, cube: &Cube, base: Colour) -> Progress {
        let upright = cube.clone().after(&upright_rotation(cube, base));
        let unmet = first_unfinished_stage(course, &upright, base);
        // In the middle of the last twists, the first layers look scrambled.
        let twist = course.stages().iter().copied().find(|stage| stage.is_twist());
        let looks_scrambled = unmet < MethodStage::TopCross || unmet == MethodStage::PocketLayer;
        let twist = twist.filter(|_| looks_scrambled && can_finish_twists(cube, base));
        Progress::in_stage(twist.unwrap_or(unmet), cube, base)
    }

    pub fn course(self) -> Course {
        self.stage.course()
    }

    fn in_stage(stage: MethodStage, cube: &Cube, base: Colour) -> Progress {
        let rotation = match upside_down_rotation(cube, base).filter(|_| stage.is_twist()) {
            Some(rotation) => cube3::concat(&[&rotation, &cube3::parse_moves("z2")]),
            None => upright_rotation(cube, base),
        };
        Progress { stage, base, done: count_done(stage, &cube.clone().after(&rotation), base) }
    }

    /// How many of the stage's pieces are done on `cube`. In the middle of an algorithm the count stays as it was.
    pub fn done_on(self, cube: &Cube) -> usize {
        if self.is_kept_by(cube) {
            Progress::in_stage(self.stage, cube, self.base).done
        } else {
            self.done
        }
    }

    /// Returns the progress after further moves. `cube` must have kept this progress: see [`Self::is_kept_by`].
    pub fn advance(self, cube: &Cube) -> Progress {
        let upright = cube.clone().after(&upright_rotation(cube, self.base));
        let reached = first_unfinished_stage(self.course(), &upright, self.base);
        // An edge that is solved by chance does not count as a petal.
        let lacks_petal = (self.stage, reached) == (MethodStage::Daisy, MethodStage::Cross)
            && count_petals(&upright, self.base) < 4;
        let stage = if lacks_petal { self.stage } else { self.stage.max(reached) };
        Progress::in_stage(stage, cube, self.base)
    }

    /// Tests whether all of this progress is still on the cube, in any orientation.
    pub fn is_kept_by(self, cube: &Cube) -> bool {
        if self.stage.is_twist() {
            return can_finish_twists(cube, self.base)
                && Progress::in_stage(self.stage, cube, self.base).done >= self.done;
        }
        let upright = cube.clone().after(&upright_rotation(cube, self.base));
        // A turn of the top layer loses nothing.
        let keeps_earlier_stages = AUFS.iter().any(|auf| {
            let turned = upright.clone().after(auf);
            first_unfinished_stage(self.course(), &turned, self.base) >= self.stage
        });
        keeps_earlier_stages
            && (!self.stage.is_piece_by_piece()
                || count_done(self.stage, &upright, self.base) >= self.done)
    }
}

/// The cube looks scrambled until the last corner is twisted, so the only test of that stage is to finish it.
fn can_finish_twists(cube: &Cube, base: Colour) -> bool {
    let Some(rotation) = upside_down_rotation(cube, base) else { return false };
    let mut cube = cube.clone().after(&rotation);
    let [twist, next_corner] = ["(R U R' U')2", "D"].map(cube3::parse_moves);
    for _ in CORNER_SIDES {
        for _ in 0..2 {
            if colours(&cube, [D, F, R])[0] != base.opposite() {
                cube.apply_all(&twist);
            }
        }
        cube.apply_all(&next_corner);
    }
    cube3::D_TURNS.iter().any(|turn| cube.clone().after(turn).is_solved())
}
