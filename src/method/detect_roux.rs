//! Detects Roux solves: two blocks, CMLL, and then the last six edges (LSE).

use super::goal::Goal;
use super::holding::Holding;
use super::position::Frame;
use super::solved_pieces::centre;
use super::timeline::{Course, Made, Stage};
use crate::cube::{Cube, Face, Size, Sticker};

pub const STAGES: [Stage; 4] =
    [Stage::FirstBlock, Stage::SecondBlock, Stage::Cmll, Stage::LastEdges];

/// The fewest moves for a second block or LSE. A computer's solution completes every stage in its last few moves.
const SHORTEST_STAGE: Made = 4;

/// The fraction of states in which the blocks must be whole. A smart cube reports a slice as two turns, and between
/// them the blocks are broken.
const MOSTLY: f32 = 0.5;

/// Finds the orientation in which the cube has reached the goal, with the left and bottom colours of `colours`.
pub fn holding(goal: Goal, cube: &Cube, colours: Frame) -> Option<&'static Holding> {
    let left = Sticker::at(Size::THREE, Face::L, 1, 1);
    Holding::all(Size::THREE).iter().find(|orientation| {
        cube.sticker(orientation.origin(left)) == colours[Face::L.index()]
            && goal.base_in(cube, orientation) == Some(colours[Face::D.index()])
    })
}

/// If the solve is Roux, returns the colours as the cuber held them, and the end of each stage.
pub fn recognise(timeline: &Course) -> Option<(Frame, [Made; 4])> {
    let candidates = Holding::all(Size::THREE).iter().filter_map(|orientation| {
        let start = orientation.of(&timeline.states[0]);
        let colours = Face::ALL.map(|face| centre(&start, face));
        let goals = [Goal::Block, Goal::Blocks, Goal::Cmll, Goal::Solved];
        let ends = timeline.ends(goals, |goal, index| match goal {
            Goal::Solved => timeline.states[index].is_solved(),
            _ => holding(goal, &timeline.states[index], colours).is_some(),
        })?;
        Some((colours, ends))
    });
    let (colours, ends) = candidates.min_by_key(|(_, [first, second, ..])| (*second, *first))?;

    let [first, second, cmll, solved] = ends;
    let keeps =
        |goal, span| timeline.share(span, |cube| holding(goal, cube, colours).is_some()) >= MOSTLY;
    let base = colours[Face::D.index()];
    let has_cross = timeline.progress[..=cmll].iter().any(|pieces| pieces.cross_edges(base) == 4);
    let is_roux = !has_cross
        && second >= first + SHORTEST_STAGE
        && solved >= cmll + SHORTEST_STAGE
        && keeps(Goal::Block, first..=second)
        && keeps(Goal::Cmll, cmll..=solved);
    is_roux.then_some((colours, ends))
}
