//! Detects Roux solves: two blocks, CMLL, and then the last six edges (LSE).

use super::goal::Goal;
use super::orientation::Orientation;
use super::solved_pieces::{SolvedPieces, centre};
use super::sticker_map::FaceColours;
use super::timeline::{MoveIndex, SolveTimeline, SplitStage};
use crate::cube::{Cube, Face, Size, Sticker};

pub const STAGES: [SplitStage; 4] =
    [SplitStage::FirstBlock, SplitStage::SecondBlock, SplitStage::Cmll, SplitStage::Lse];

/// The fewest moves for a second block or LSE. A computer's solution completes every stage in its last few moves.
const MIN_STAGE_MOVES: MoveIndex = 4;

/// The fraction of states in which the blocks must be whole. A smart cube reports a slice as two turns, and between
/// them the blocks are broken.
const MIN_WHOLE_FRACTION: f32 = 0.5;

/// A last pair that is inserted with a slice restores the cross within this many moves.
const CROSS_SLACK: MoveIndex = 2;
/// A cross was planned if its front and back edges were solved for this fraction of the second block.
const MIN_LINE_FRACTION: f32 = 0.4;

/// Finds the orientation in which the cube has reached the goal, with the left and bottom colours of `colours`.
pub fn find_orientation(
    goal: Goal,
    cube: &Cube,
    colours: FaceColours,
) -> Option<&'static Orientation> {
    let left = Sticker::at(Size::THREE, Face::L, 1, 1);
    Orientation::all(Size::THREE).iter().find(|orientation| {
        cube.sticker(orientation.origin(left)) == colours[Face::L.index()]
            && goal.reached_colour_in(cube, orientation) == Some(colours[Face::D.index()])
    })
}

/// If the solve is Roux, returns the colours as the cuber held them, and the end of each stage.
pub fn detect(timeline: &SolveTimeline) -> Option<(FaceColours, [MoveIndex; 4])> {
    let candidates = Orientation::all(Size::THREE).iter().filter_map(|orientation| {
        let start = orientation.apply(&timeline.states[0]);
        let colours = Face::ALL.map(|face| centre(&start, face));
        let goals = [Goal::Block, Goal::Blocks, Goal::Cmll, Goal::Solved];
        let ends = timeline.stage_ends(goals, |goal, index| match goal {
            Goal::Solved => timeline.states[index].is_solved(),
            _ => find_orientation(goal, &timeline.states[index], colours).is_some(),
        })?;
        Some((colours, ends))
    });
    let (colours, ends) = candidates.min_by_key(|(_, [first, second, ..])| (*second, *first))?;

    let [first, second, cmll, solved] = ends;
    let keeps = |goal, span| {
        timeline.fraction(span, |cube| find_orientation(goal, cube, colours).is_some())
            >= MIN_WHOLE_FRACTION
    };
    let base = colours[Face::D.index()];
    // Roux leaves the M slice for last, though it may come right by chance. CFOP and ZZ keep it solved all along.
    let has_cross = timeline.solved[second..]
        .iter()
        .take(CROSS_SLACK + 1)
        .any(|pieces| pieces.cross_edges(base) == 4);
    let has_line = |pieces: &&SolvedPieces| {
        [Face::F, Face::B].iter().all(|side| pieces.contains(&[base, colours[side.index()]]))
    };
    let line_states = timeline.solved[first..=second].iter().filter(has_line).count();
    let has_cross = has_cross && line_states as f32 >= MIN_LINE_FRACTION * (second - first) as f32;
    let is_roux = !has_cross
        && second >= first + MIN_STAGE_MOVES
        && solved >= cmll + MIN_STAGE_MOVES
        && keeps(Goal::Block, first..=second)
        && keeps(Goal::Cmll, cmll..=solved);
    is_roux.then_some((colours, ends))
}
