//! Finds the easiest way to do what an intuitive stage of a solve did: a cross, a pair, a block or the last six edges.

use itertools::Itertools;

use super::detect_cfop::are_edges_oriented;
use super::detect_roux;
use super::effort::Effort;
use super::find::{Aufs, Finder, Found, Label, LayerSet, NodeLimit, Pattern, Ranking};
use super::goal::Goal;
use super::hold::Hold;
use super::orientation::Orientation;
use super::solved_pieces::{Colour, SolvedPieces, f2l_edges, slot_stickers};
use super::sticker_map::FaceColours;
use super::timeline::{SolveMethod, SplitStage};
use crate::cube::pieces::{self, EDGES};
use crate::cube::{Cube, Face, Move, Size, Sticker};
use crate::solver::Cancel;

/// Each search takes a few hundredths of a second at most, and reaches about 14 smooth moves.
const NODE_LIMIT: NodeLimit = 150_000;

const CROSS_LAYERS: &str = "R U F L D B";
/// Nobody turns the back during F2L, and in ZZ the front is not turned either.
const PAIR_LAYERS: &str = "R U F L D";
const ZZ_LAYERS: &str = "R U L D";
const FIRST_BLOCK_LAYERS: &str = "R r U F L D B M";
const SECOND_BLOCK_LAYERS: &str = "R r U M";
const LSE_LAYERS: &str = "U M";

/// An F2L pair, by the colours of its edge.
pub type PairColours = [Colour; 2];

/// A stage as it was done.
#[derive(Clone, Copy)]
pub struct StageTask<'a> {
    pub method: SolveMethod,
    pub stage: SplitStage,
    pub start: &'a Cube,
    pub end: &'a Cube,
}

/// One way to hold the cube for a search, with the goal in that hold.
struct HeldGoal<'a> {
    rotation: &'a Orientation,
    colours: FaceColours,
    goal: Pattern,
}

impl StageTask<'_> {
    /// Returns the easiest moves that do the same, if they take at most `ceiling`. They start with any rotation that they need.
    pub fn easiest(&self, ceiling: Effort, cancel: &Cancel) -> Option<Found> {
        match self.method {
            SolveMethod::Roux(colours) => self.easiest_roux(colours, ceiling, cancel),
            _ => self.easiest_f2l(&solved_pairs(self.end, self.method.base()?), ceiling, cancel),
        }
    }

    /// Returns the easiest of the pairs that this stage did not solve, if it takes at most `ceiling`.
    pub fn easiest_other_pair(
        &self,
        ceiling: Effort,
        cancel: &Cancel,
    ) -> Option<(PairColours, Found)> {
        let base = self.method.base().filter(|_| matches!(self.stage, SplitStage::Pair(_)))?;
        let [before, after] = [self.start, self.end].map(|cube| solved_pairs(cube, base));
        // A stage that solved two pairs at once is not compared with single pairs.
        let is_single = after.len() == before.len() + 1;
        let others = f2l_edges(base)
            .filter(|pair| is_single && !after.contains(pair) && !before.contains(pair));
        let solve = |pair| {
            Some((pair, self.easiest_f2l(&[&[pair], &before[..]].concat(), ceiling, cancel)?))
        };
        others.filter_map(solve).min_by_key(|(_, found)| found.effort)
    }

    /// For Roux's second block: the goal of one of its squares, if the end of this task has that square solved.
    fn solved_square(&self) -> Option<Pattern> {
        let SolveMethod::Roux(colours) = self.method else { return None };
        let end = detect_roux::find_orientation(Goal::Block, self.end, colours)?.apply(self.end);
        [Face::F, Face::B]
            .map(square_without)
            .into_iter()
            .find(|goal| goal.scrambled_as(&end, colours) == *goal)
    }

    pub fn ends_with_square(&self) -> bool {
        self.solved_square().is_some()
    }

    /// Returns the easiest moves for the square that this task solved, if they take at most `ceiling`.
    pub fn easiest_square(&self, ceiling: Effort, cancel: &Cancel) -> Option<Found> {
        let SolveMethod::Roux(colours) = self.method else { return None };
        let rotation = detect_roux::find_orientation(Goal::Block, self.start, colours)?;
        let held = HeldGoal { rotation, colours, goal: self.solved_square()? };
        self.search(vec![held], SECOND_BLOCK_LAYERS, ceiling, cancel)
    }

    fn is_first(&self) -> bool {
        matches!(self.stage, SplitStage::Cross | SplitStage::EoLine | SplitStage::FirstBlock)
    }

    /// Solves these pairs, and the bottom edges that the stage left solved. The edges are oriented too in ZZ, and after a last
    /// pair that oriented them, since that may be why it was longer.
    fn easiest_f2l(
        &self,
        pairs: &[PairColours],
        ceiling: Effort,
        cancel: &Cancel,
    ) -> Option<Found> {
        let base = self.method.base()?;
        let solved = SolvedPieces::new(self.end);
        let (front, layers) = match self.method {
            SolveMethod::Zz { front, .. } if are_edges_oriented(self.end, base, front) => {
                (Some(front), ZZ_LAYERS)
            }
            _ => (None, PAIR_LAYERS),
        };
        let top =
            [Goal::Oll, Goal::TopCross].into_iter().find(|goal| goal.is_reached_on(base, self.end));
        // The goal has the centres, the bottom edges that the stage left solved, and both pieces of each pair.
        let is_wanted = |piece: &[Colour]| {
            let sides = piece.iter().copied().filter(|&colour| colour != base).collect_vec();
            match sides[..] {
                _ if piece.len() == 1 => true,
                [_] => solved.contains(piece),
                [first, second] => {
                    pairs.contains(&[first, second]) || pairs.contains(&[second, first])
                }
                _ => false,
            }
        };
        let held_goal = |rotation: &'static Orientation| {
            let hold = Hold::of(&rotation.apply(self.start));
            let goal = Pattern::new(Size::THREE, |sticker| {
                let slot =
                    slot_stickers(Size::THREE).iter().find(|slot| slot.contains(&sticker))?;
                let piece = slot.iter().map(|s| hold.colour(s.face(Size::THREE))).collect_vec();
                if is_wanted(&piece) || top.is_some_and(|top| top.covers(sticker, Size::THREE)) {
                    return Some(Label::Colour(sticker.face(Size::THREE)));
                }
                front.and(is_leading(sticker).then_some(Label::Oriented))
            });
            let faces_front = front.is_none_or(|front| hold.colour(Face::F).axis() == front.axis());
            (hold.colour(Face::D) == base && faces_front).then(|| HeldGoal {
                rotation,
                colours: hold.colours(),
                goal,
            })
        };
        let holds = Orientation::all(Size::THREE).iter().filter_map(held_goal).collect_vec();
        self.search(holds, if self.is_first() { CROSS_LAYERS } else { layers }, ceiling, cancel)
    }

    fn easiest_roux(
        &self,
        colours: FaceColours,
        ceiling: Effort,
        cancel: &Cancel,
    ) -> Option<Found> {
        let (goal, layers) = match self.stage {
            SplitStage::FirstBlock => (Goal::Block, FIRST_BLOCK_LAYERS),
            SplitStage::SecondBlock => (Goal::Blocks, SECOND_BLOCK_LAYERS),
            _ => (Goal::Solved, LSE_LAYERS),
        };
        let rotations: Vec<&Orientation> = if self.is_first() {
            let has_block_centre = |rotation: &&Orientation| {
                Hold::of(&rotation.apply(self.start)).colour(Face::L) == colours[Face::L.index()]
            };
            Orientation::all(Size::THREE).iter().filter(has_block_centre).collect()
        } else {
            detect_roux::find_orientation(Goal::Block, self.start, colours).into_iter().collect()
        };
        let held_goal =
            |rotation| HeldGoal { rotation, colours, goal: Pattern::for_goal(goal, Size::THREE) };
        self.search(rotations.into_iter().map(held_goal).collect(), layers, ceiling, cancel)
    }

    fn search(
        &self,
        holds: Vec<HeldGoal>,
        layers: &str,
        ceiling: Effort,
        cancel: &Cancel,
    ) -> Option<Found> {
        let mut best: Option<Found> = None;
        for HeldGoal { rotation, colours, goal } in holds {
            let case = goal.scrambled_as(&rotation.apply(self.start), colours);
            // The first stage's rotation is made during inspection, where it costs nothing.
            let (free, paid): (&[Move], &[Move]) =
                if self.is_first() { (&rotation.moves, &[]) } else { (&[], &rotation.moves) };
            let mut ranking = Ranking::easiest_within(
                best.as_ref().map_or(ceiling, |best| best.effort - Effort(1)),
            );
            Finder::new(goal, LayerSet::named(layers), Aufs::Counted).search(
                &case,
                paid,
                &mut ranking,
                NODE_LIMIT,
                cancel,
            );
            let with_rotation =
                |found: Found| Found { moves: [free, &found.moves].concat().into(), ..found };
            best = ranking.into_found().pop().map(with_rotation).or(best);
        }
        best
    }
}

/// Both of Roux's blocks, but for the second block's pair on this face.
fn square_without(face: Face) -> Pattern {
    Pattern::new(Size::THREE, |sticker| {
        let slot = slot_stickers(Size::THREE).iter().find(|slot| slot.contains(&sticker))?;
        let touches = |face| slot.iter().any(|other| other.face(Size::THREE) == face);
        let is_wanted =
            Goal::Blocks.covers(sticker, Size::THREE) && !(touches(Face::R) && touches(face));
        is_wanted.then(|| Label::Colour(sticker.face(Size::THREE)))
    })
}

fn solved_pairs(cube: &Cube, base: Colour) -> Vec<PairColours> {
    let solved = SolvedPieces::new(cube);
    f2l_edges(base).filter(|&pair| solved.has_pair(base, pair)).collect()
}

/// Tests for an edge's sticker on U or D, or else on F or B. Turns of R, U, L and D keep such stickers among themselves.
fn is_leading(sticker: Sticker) -> bool {
    EDGES.iter().any(|&faces| pieces::stickers(faces, Size::THREE)[0] == sticker)
}
