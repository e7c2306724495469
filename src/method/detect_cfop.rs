//! Whether a solve built two layers first, and how: as CFOP does, or with the edges oriented as in ZZ.

use super::goal::Goal;
use super::look;
use super::solved_pieces::{Colour, centre};
use super::timeline::{Course, Made, Stage};
use crate::cube::pieces::EDGES;
use crate::cube::{Cube, Face};

pub const STAGES: [Stage; 7] = [
    Stage::Cross,
    Stage::Pair(1),
    Stage::Pair(2),
    Stage::Pair(3),
    Stage::Pair(4),
    Stage::Oll,
    Stage::Pll,
];
/// Places in [`STAGES`].
const CROSS: usize = 0;
const LAST_PAIR: usize = 4;
const OLL: usize = 5;

/// A cross that ends with two or three pairs in place is CFOP only if it was planned, and so short. Otherwise it is blocks.
const LONGEST_EXTENDED_CROSS: Made = 14;
const SHORTEST_INSERT: Made = 3;

/// A half turn that is made as two quarters flips edges for a moment.
const MOSTLY_ORIENTED: f32 = 0.9;
/// Over fewer moves than this, edges may stay oriented by chance.
const SHORTEST_ORIENTED_RUN: Made = 12;

/// A solve, seen from the colour whose two layers were finished first.
pub struct Layers<'a> {
    course: &'a Course,
    pub base: Colour,
    pub ends: [Made; 7],
}

fn is_done(course: &Course, stage: Stage, base: Colour, at: Made) -> bool {
    let progress = course.progress[at];
    let cube = &course.states[at];
    match stage {
        Stage::Cross => progress.cross_edges(base) == 4,
        Stage::Pair(count) => progress.cross_edges(base) == 4 && progress.pairs(base) >= count,
        Stage::Oll => progress.pairs(base) == 4 && Goal::Oll.is_reached_on(base, cube),
        Stage::Pll => cube.is_solved(),
        Stage::FirstBlock | Stage::SecondBlock | Stage::Cmll | Stage::LastEdges => false,
    }
}

impl<'a> Layers<'a> {
    /// The colour is settled first: one that passes for CFOP only by chance must not stand in for the real one.
    pub fn of(course: &'a Course) -> Option<Layers<'a>> {
        let on = |base| {
            Some(Layers {
                course,
                base,
                ends: course.ends(STAGES, |stage, at| is_done(course, stage, base, at))?,
            })
        };
        Face::ALL
            .into_iter()
            .filter_map(on)
            .min_by_key(|layers| (layers.ends[LAST_PAIR], layers.ends[CROSS]))
    }

    pub fn is_cfop(&self) -> bool {
        let Layers { course, base, ends } = *self;
        let with_cross = course.progress[ends[CROSS]].pairs(base);
        let starts_with_cross =
            with_cross <= 1 || with_cross < 4 && ends[CROSS] <= LONGEST_EXTENDED_CROSS;
        let inserted =
            ends[..=LAST_PAIR].windows(2).filter(|pair| pair[1] >= pair[0] + SHORTEST_INSERT);
        let pairs_come_apart = inserted.count() >= (4 - with_cross).min(2);
        let before_second_pair = &course.progress[ends[CROSS]..ends[CROSS + 2]];
        let is_layer_by_layer = before_second_pair.iter().any(|state| state.corners(base) == 4);
        starts_with_cross && pairs_come_apart && !is_layer_by_layer
    }

    /// Whether all edges were oriented at the start, with a line of the cross, and stayed so through the two layers.
    pub fn has_edges_oriented_first(&self) -> bool {
        let Layers { course, base, ends } = *self;
        let mut fronts =
            Face::ALL.into_iter().filter(|front| *front == front.axis() && *front != base.axis());
        fronts.any(|front| {
            let is_oriented = |cube: &Cube| are_edges_oriented(cube, base, front);
            let has_line = |at: Made| {
                [front, front.opposite()].iter().all(|&side| course.progress[at].has(&[base, side]))
            };
            let line =
                (0..=ends[LAST_PAIR]).find(|&at| has_line(at) && is_oriented(&course.states[at]));
            // An insert may flip edges on its way, so it is enough if every pair ends with them oriented.
            let is_kept_by_pairs = course.progress[ends[CROSS]].pairs(base) <= 2
                && ends[..=LAST_PAIR].iter().all(|&end| is_oriented(&course.states[end]));
            is_kept_by_pairs
                || line.is_some_and(|line| {
                    (course.progress[line].pairs(base) == 0 || line <= LONGEST_EXTENDED_CROSS)
                        && line <= ends[CROSS + 1]
                        && line + SHORTEST_ORIENTED_RUN <= ends[LAST_PAIR]
                        && course.share(line..=ends[LAST_PAIR], is_oriented) >= MOSTLY_ORIENTED
                })
        })
    }

    /// A timer's own marks after the cross, F2L and OLL are the solver's word, where the cube bears them out.
    pub fn take_marks(&mut self, marks: &[Made]) {
        let &[cross, f2l, oll] = marks else { return };
        let marked = [(CROSS, cross), (LAST_PAIR, f2l), (OLL, oll)];
        if marks.is_sorted()
            && marked.iter().all(|&(stage, at)| is_done(self.course, STAGES[stage], self.base, at))
        {
            let [_, first, second, third, _, _, solved] = self.ends;
            let [first, second, third] = [first, second, third].map(|end| end.clamp(cross, f2l));
            self.ends = [cross, first, second, third, f2l, oll, solved.max(oll)];
        }
    }
}

/// Whether every edge can be solved without a quarter turn of the face with the colour `front`, or its opposite.
fn are_edges_oriented(cube: &Cube, base: Colour, front: Colour) -> bool {
    let leading = |colours: [Colour; 2]| {
        [base, front]
            .iter()
            .find_map(|axis| colours.iter().position(|colour| colour.axis() == axis.axis()))
    };
    EDGES.iter().all(|&faces| {
        leading(look::colours(cube, faces)) == leading(faces.map(|face| centre(cube, face)))
    })
}
