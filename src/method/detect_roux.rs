//! Whether a solve was Roux: two blocks, the last corners, and then the six edges that are left.

use super::goal::Goal;
use super::holding::Holding;
use super::position::Frame;
use super::solved_pieces::centre;
use super::timeline::{Course, Made, Stage};
use crate::cube::{Cube, Face, Size, Sticker};

pub const STAGES: [Stage; 4] =
    [Stage::FirstBlock, Stage::SecondBlock, Stage::Cmll, Stage::LastEdges];

/// A solver's own solution brings everything home in its last few moves.
const SHORTEST_STAGE: Made = 4;

/// A smart cube tells of a slice as two turns, between which the blocks are apart.
const MOSTLY: f32 = 0.5;

/// The way to hold the cube so that it has reached the goal with these colours on the left and below.
pub fn holding(goal: Goal, cube: &Cube, frame: Frame) -> Option<&'static Holding> {
    let left = Sticker::at(Size::THREE, Face::L, 1, 1);
    Holding::all(Size::THREE).iter().find(|holding| {
        cube.sticker(holding.origin(left)) == frame[Face::L.index()]
            && goal.base_in(cube, holding) == Some(frame[Face::D.index()])
    })
}

/// The colours as the solver held them, and when each stage ended.
pub fn recognise(course: &Course) -> Option<(Frame, [Made; 4])> {
    let start = &course.states[0];
    let frames = Holding::all(Size::THREE).iter().map(|holding| {
        let held = holding.of(start);
        Face::ALL.map(|face| centre(&held, face))
    });
    let candidates = frames.filter_map(|frame| Some((frame, ends(course, frame)?)));
    let (frame, ends) = candidates.min_by_key(|(_, [first, second, ..])| (*second, *first))?;

    let [first, second, corners, solved] = ends;
    let keeps =
        |goal, span| course.share(span, |cube| holding(goal, cube, frame).is_some()) >= MOSTLY;
    let has_cross =
        course.progress[..=corners].iter().any(|it| it.cross_edges(frame[Face::D.index()]) == 4);
    let is_roux = !has_cross
        && second >= first + SHORTEST_STAGE
        && solved >= corners + SHORTEST_STAGE
        && keeps(Goal::Block, first..=second)
        && keeps(Goal::Cmll, corners..=solved);
    is_roux.then_some((frame, ends))
}

fn ends(course: &Course, frame: Frame) -> Option<[Made; 4]> {
    let goals = [
        (Stage::FirstBlock, Goal::Block),
        (Stage::SecondBlock, Goal::Blocks),
        (Stage::Cmll, Goal::Cmll),
    ];
    course.ends(STAGES, |stage, at| match goals.iter().find(|(own, _)| *own == stage) {
        Some(&(_, goal)) => holding(goal, &course.states[at], frame).is_some(),
        None => course.states[at].is_solved(),
    })
}
