//! The 4x4's second phase: bring each pair of colours to an axis, with centres and wings that phase 3 can solve.

use super::centre_split::{Complement, Split, SplitTable};
use super::moves::{
    Centres, PerTurn, PhaseTurns, Turn444, TurnEffect, TurnIndex, TurnList, TurnMask, Wings,
    on_axis, on_face,
};
use super::phase3;
use crate::cube::Face;
use crate::cube::wings::EDGES;
use crate::solver::ida::{self, SearchSpace};
use crate::solver::kernel::{Bytes, Simd};
use crate::solver::{Length, bfs};

/// The coordinates of the pruning table.
#[derive(Clone, Copy)]
pub struct Position {
    /// Where one of the two pairs of colours is, on U, F, D and B.
    ring: Split,
    /// Where one of the two colours is, on R and L.
    ends: Split,
    has_odd_wings: bool,
}

pub struct Phase2 {
    turns: PhaseTurns,
    /// The clockwise turns that phase 3 lacks. Whenever one of them ends this phase, so does its inverse.
    last_turns: TurnMask,
    /// Each turn's effect, and whether it flips the wings' parity.
    effects: PerTurn<&'static TurnEffect>,
    flips_parity: PerTurn<bool>,
    ring: SplitTable,
    ends: SplitTable,
    distances: Vec<Length>,
}

impl Phase2 {
    pub fn new() -> Phase2 {
        let turns =
            PhaseTurns::new(|turn| !turn.is_wide() || turn.is_half() || turn.axis() == Face::R);
        let (list, all) = (&turns.list, turns.followers(None));
        let phase3_turns = all.retain(|turn| phase3::allows(list[turn]));
        let phase = Phase2 {
            last_turns: all.retain(|turn| !phase3::allows(list[turn]) && list[turn].is_clockwise()),
            effects: turns.map(Turn444::effect),
            flips_parity: turns.map(Turn444::flips_wing_parity),
            ring: SplitTable::new(&[Face::U, Face::F, Face::D, Face::B], Complement::Same, &turns),
            ends: SplitTable::new(&[Face::R, Face::L], Complement::Same, &turns),
            distances: Vec::new(),
            turns,
        };
        Phase2 { distances: phase.build_distances(phase3_turns), ..phase }
    }

    /// The goals are all positions whose R and L centres can be solved with `phase3_turns`.
    fn build_distances(&self, phase3_turns: TurnMask) -> Vec<Length> {
        let (len, solved) = (self.ends.count(), self.ends.find(on_face(Face::R)));
        let neighbours = |ends| phase3_turns.map(move |turn| self.ends.after(ends, turn));
        let in_phase3 = bfs::distances(len, bfs::FULL_DEPTH, [solved], usize::from, neighbours);
        let ring = self.ring.find(on_axis(Face::U));
        let goals = (0..).zip(in_phase3).filter(|&(_, distance)| distance != bfs::UNREACHABLE);
        let goals = goals.map(|(ends, _)| Position { ring, ends, has_odd_wings: false });

        let neighbours = |from| self.turns.followers(None).map(move |turn| self.after(from, turn));
        let index = |position| self.index(position);
        bfs::distances(self.ring.count() * len * 2, bfs::FULL_DEPTH, goals, index, neighbours)
    }

    /// `pair` has the centres of two opposite colours on U, F, D and B, and `urf` those of three adjacent colours.
    pub fn position(&self, pair: Centres, urf: Centres, has_odd_wings: bool) -> Position {
        Position { ring: self.ring.find(pair), ends: self.ends.find(urf), has_odd_wings }
    }

    #[inline(always)]
    fn index(&self, Position { ring, ends, has_odd_wings }: Position) -> usize {
        (usize::from(ends) * 2 + usize::from(has_odd_wings)) * self.ring.count() + usize::from(ring)
    }

    #[inline(always)]
    fn after(&self, position: Position, turn: TurnIndex) -> Position {
        Position {
            ring: self.ring.after(position.ring, turn),
            ends: self.ends.after(position.ends, turn),
            has_odd_wings: position.has_odd_wings != self.flips_parity[turn],
        }
    }

    #[inline(always)]
    pub fn distance(&self, position: Position) -> Length {
        self.distances[self.index(position)]
    }

    /// Adds to `solutions` every way to finish this phase in exactly `length` turns, each after the turns `so_far`.
    pub fn add_solutions(
        &self,
        start: (Position, Wings),
        so_far: &TurnList,
        length: Length,
        solutions: &mut Vec<TurnList>,
        simd: impl Simd,
    ) {
        ida::find_map(&Phase2Space(self, simd), &start, length, |(_, wings), path| {
            if simd.run(|| can_be_paired(&wings[0])) {
                solutions.push(so_far.then_all(path, &self.turns));
                if let Some((&last, earlier)) = path.split_last() {
                    let inverse = self.turns.list[last].inverse();
                    solutions.push(so_far.then_all(earlier, &self.turns).then(inverse));
                }
            }
            None::<()>
        });
    }
}

struct Phase2Space<'a, V>(&'a Phase2, V);

impl<V: Simd> SearchSpace for Phase2Space<'_, V> {
    type State = (Position, Wings);
    type Move = TurnIndex;

    fn moves(
        &self,
        state: &Self::State,
        last: Option<TurnIndex>,
        left: Length,
    ) -> impl Iterator<Item = TurnIndex> {
        let &Phase2Space(phase, simd) = self;
        let turns = phase.turns.followers(last);
        let turns = if left == 0 { turns.and(phase.last_turns) } else { turns };
        simd.run(move || turns.retain(|turn| phase.distance(phase.after(state.0, turn)) <= left))
    }

    fn apply(&self, (position, wings): &Self::State, turn: TurnIndex) -> Self::State {
        let &Phase2Space(phase, simd) = self;
        let effect = phase.effects[turn];
        (phase.after(*position, turn), simd.run(move || effect.on_wings(wings, simd)))
    }

    fn lower_bound(&self, (position, _): &Self::State) -> Length {
        self.0.distance(*position)
    }

    /// `moves` has already pruned, without branches and without moving the wings.
    fn try_move(&self, state: &Self::State, turn: TurnIndex, _: Length) -> Option<Self::State> {
        Some(self.apply(state, turn))
    }
}

/// Whether phase 3 can pair the wings. Its turns never mix the first twelve positions with the other twelve. So each
/// edge must have one wing in the first twelve, and an even number of those wings must belong in the other twelve.
#[inline(always)]
fn can_be_paired(first_half: &Bytes) -> bool {
    let present = first_half[..EDGES].iter().fold(0_u32, |present, wing| present | 1 << wing);
    let misplaced = present >> EDGES;
    (present | misplaced) % (1 << EDGES) == (1 << EDGES) - 1
        && misplaced.count_ones().is_multiple_of(2)
}
