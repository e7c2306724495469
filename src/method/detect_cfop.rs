//! Detects solves that finish the first two layers first, and tells CFOP from ZZ.

use super::cube3;
use super::goal::Goal;
use super::solved_pieces::{Colour, centre};
use super::timeline::{MoveIndex, SolveTimeline, SplitStage};
use crate::cube::pieces::EDGES;
use crate::cube::{Amount, Cube, Face, Size};

pub const STAGES: [SplitStage; 7] = [
    SplitStage::Cross,
    SplitStage::Pair(1),
    SplitStage::Pair(2),
    SplitStage::Pair(3),
    SplitStage::Pair(4),
    SplitStage::Oll,
    SplitStage::Pll,
];
/// The stages of a ZZ solve that starts with a line instead of a cross.
pub const LINE_STAGES: [SplitStage; 5] = [
    SplitStage::EoLine,
    SplitStage::ZzBlock(1),
    SplitStage::ZzBlock(2),
    SplitStage::Oll,
    SplitStage::Pll,
];
/// Indices into [`STAGES`].
const CROSS: usize = 0;
const LAST_PAIR: usize = 4;
const OLL: usize = 5;

/// A cross that ends with two or three pairs solved is CFOP only if it is short enough to have been planned, as an
/// XXCross is. A longer one is block building.
const MAX_XCROSS_MOVES: MoveIndex = 14;
const MIN_INSERT_MOVES: MoveIndex = 3;

/// The fraction of ZZ's states in which edges must be oriented. A half turn made as two quarters flips them briefly.
const MIN_ORIENTED_FRACTION: f32 = 0.9;
/// Over fewer moves than this, the edges may stay oriented by chance.
const MIN_ORIENTED_MOVES: MoveIndex = 12;

/// An EOCross may pass through a line, and then needs at most this many more moves.
const MAX_MOVES_AFTER_LINE: MoveIndex = 8;

/// A solve split into CFOP's stages, on the colour whose first two layers were finished first.
pub struct CfopStages<'a> {
    timeline: &'a SolveTimeline,
    pub base: Colour,
    pub ends: [MoveIndex; 7],
}

fn is_done(timeline: &SolveTimeline, stage: SplitStage, base: Colour, index: MoveIndex) -> bool {
    let solved = timeline.solved[index];
    let cube = &timeline.states[index];
    match stage {
        SplitStage::Cross => solved.cross_edges(base) == 4,
        SplitStage::Pair(count) => solved.cross_edges(base) == 4 && solved.pairs(base) >= count,
        SplitStage::Oll => solved.pairs(base) == 4 && Goal::Oll.is_reached_on(base, cube),
        SplitStage::Pll => cube.is_solved(),
        _roux_stage => false,
    }
}

impl<'a> CfopStages<'a> {
    /// Chooses the colour before judging the method, so that another colour cannot pass for CFOP by chance.
    pub fn find(timeline: &'a SolveTimeline) -> Option<CfopStages<'a>> {
        let on_colour = |base| {
            let ends = timeline
                .stage_ends(STAGES, |stage, index| is_done(timeline, stage, base, index))?;
            Some(CfopStages { timeline, base, ends })
        };
        let candidates = Face::ALL.into_iter().filter_map(on_colour);
        candidates.min_by_key(|solve| (solve.ends[LAST_PAIR], solve.ends[CROSS]))
    }

    /// Tests whether the cross came first and the pairs followed one by one, rather than a whole first layer.
    pub fn is_cfop(&self) -> bool {
        let CfopStages { timeline, base, ends } = *self;
        let cross_pairs = timeline.solved[ends[CROSS]].pairs(base);
        let starts_with_cross =
            cross_pairs <= 1 || cross_pairs < 4 && ends[CROSS] <= MAX_XCROSS_MOVES;
        let inserted =
            ends[..=LAST_PAIR].windows(2).filter(|pair| pair[1] >= pair[0] + MIN_INSERT_MOVES);
        let has_separate_pairs = inserted.count() >= (4 - cross_pairs).min(2);
        let before_second_pair = &timeline.solved[ends[CROSS]..ends[CROSS + 2]];
        let is_layer_by_layer = before_second_pair.iter().any(|state| state.corners(base) == 4);
        starts_with_cross && has_separate_pairs && !is_layer_by_layer
    }

    /// Tests for ZZ: the edges were oriented by the end of the line or cross, and stayed oriented through F2L.
    /// Returns the colour of the front or the back, which ZZ's F2L never turns by a quarter.
    pub fn oriented_axis(&self) -> Option<Colour> {
        let CfopStages { timeline, base, ends } = *self;
        let mut fronts =
            Face::ALL.into_iter().filter(|front| *front == front.axis() && *front != base.axis());
        fronts.find(|&front| {
            let is_oriented = |cube: &Cube| are_edges_oriented(cube, base, front);
            let line_edges = [[base, front], [base, front.opposite()]];
            let has_line =
                |i: MoveIndex| line_edges.iter().all(|edge| timeline.solved[i].contains(edge));
            let line =
                (0..=ends[LAST_PAIR]).find(|&i| has_line(i) && is_oriented(&timeline.states[i]));
            // An insert may flip edges on the way, so it is enough that they are oriented after every pair.
            let is_kept_by_pairs = timeline.solved[ends[CROSS]].pairs(base) <= 1
                && ends[..=LAST_PAIR].iter().all(|&end| is_oriented(&timeline.states[end]));
            is_kept_by_pairs
                || line.is_some_and(|line| {
                    (timeline.solved[line].pairs(base) == 0 || line <= MAX_XCROSS_MOVES)
                        && line <= ends[CROSS + 1]
                        && line + MIN_ORIENTED_MOVES <= ends[LAST_PAIR]
                        && timeline.fraction(line..=ends[LAST_PAIR], is_oriented)
                            >= MIN_ORIENTED_FRACTION
                })
        })
    }

    /// Tests for a `y` or `y'` during F2L. It would undo ZZ's edge orientation, so the edges were oriented by luck.
    pub fn rotates_in_f2l(&self) -> bool {
        let CfopStages { timeline, base, ends } = *self;
        (ends[CROSS]..ends[LAST_PAIR]).any(|index| {
            let turn = timeline.moves[index];
            turn.is_rotation(Size::THREE)
                && turn.amount != Amount::Half
                && centre(&timeline.states[index], turn.face).axis() == base.axis()
        })
    }

    /// Returns where each of [`LINE_STAGES`] ends, for a ZZ solve that went by a line and two blocks.
    pub fn line_ends(&self, front: Colour) -> Option<[MoveIndex; 5]> {
        let CfopStages { timeline, base, .. } = *self;
        timeline.stage_ends(LINE_STAGES, |stage, index| {
            let solved = timeline.solved[index];
            let fronts = [front, front.opposite()];
            let has_line = fronts.iter().all(|&front| solved.contains(&[base, front]));
            let has_block = |&side: &Colour| {
                solved.contains(&[base, side])
                    && fronts.iter().all(|&front| solved.has_pair(base, [front, side]))
            };
            match stage {
                SplitStage::EoLine => {
                    has_line && are_edges_oriented(&timeline.states[index], base, front)
                }
                SplitStage::ZzBlock(count) => {
                    has_line && Face::ALL.into_iter().filter(has_block).count() >= count
                }
                _ => is_done(timeline, stage, base, index),
            }
        })
    }

    /// Tests whether the cross was finished only while a block was built, well after the line.
    pub fn is_cross_late(&self, line_end: MoveIndex) -> bool {
        self.ends[CROSS] > line_end + MAX_MOVES_AFTER_LINE
    }

    /// Uses a multi-phase timer's splits as the ends of the cross, F2L and OLL, if the cube agrees with all three.
    pub fn use_timer_splits(&mut self, splits: &[MoveIndex]) {
        let &[cross, f2l, oll] = splits else { return };
        let is_confirmed = |(stage, index)| is_done(self.timeline, STAGES[stage], self.base, index);
        let claimed = [(CROSS, cross), (LAST_PAIR, f2l), (OLL, oll)];
        if splits.is_sorted() && claimed.into_iter().all(is_confirmed) {
            let [_, first, second, third, _, _, solved] = self.ends;
            let [first, second, third] = [first, second, third].map(|end| end.clamp(cross, f2l));
            self.ends = [cross, first, second, third, f2l, oll, solved.max(oll)];
        }
    }
}

/// Tests whether every edge can be solved without quarter turns of the `front` colour's face or its opposite.
pub fn are_edges_oriented(cube: &Cube, base: Colour, front: Colour) -> bool {
    let leading = |colours: [Colour; 2]| {
        let on_axis = |axis: Colour| colours.iter().position(|colour| colour.axis() == axis.axis());
        on_axis(base).or_else(|| on_axis(front))
    };
    EDGES.iter().all(|&faces| {
        leading(cube3::colours(cube, faces)) == leading(faces.map(|face| centre(cube, face)))
    })
}
