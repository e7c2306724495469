//! The 4x4's first phase: bring the centres of two opposite colours to R and L.

use rustc_hash::FxHashMap;

use super::moves::{
    AXES, Centres, PerTurn, PhaseTurns, TURNS, Turn444, TurnEffect, TurnIndex, TurnList, TurnMask,
    on_axis,
};
use crate::cube::Face;
use crate::solver::ida::{self, SearchSpace};
use crate::solver::{Length, bfs};

/// The number of ways to choose 8 positions out of 24.
const ENTRIES: usize = 735_471;
const HALF_BITS: u32 = 12;
/// The pruning table is filled to this depth. Filling the rest takes ten times as long, and prunes few more nodes.
const MAX_DEPTH: Length = 5;
/// Most nodes have at most this many moves left. Their turns are listed in a table.
const NEAR_GOAL: usize = 3;

pub struct Phase1 {
    turns: PhaseTurns,
    effects: PerTurn<&'static TurnEffect>,
    ranks: Ranks,
    distances: Vec<Length>,
    /// For each set within [`NEAR_GOAL`] moves, [`Phase1::useful_turns`] for each number of moves left.
    near_goal: FxHashMap<Centres, [TurnMask; NEAR_GOAL]>,
}

/// Ranks a set of 8 centres out of 24: the rank is the sum of an entry for the low 12 bits and one for the high 12.
struct Ranks {
    low: [u32; 1 << HALF_BITS],
    high: [u32; 1 << HALF_BITS],
}

impl Ranks {
    fn new() -> Ranks {
        let mut seen = [0; HALF_BITS as usize + 1];
        let count_up = |count: &mut u32, by: u32| std::mem::replace(count, *count + by);
        let low = std::array::from_fn(|bits| count_up(&mut seen[bits.count_ones() as usize], 1));
        let mut total = 0;
        let partners = |bits: usize| {
            8_usize.checked_sub(bits.count_ones() as usize).map_or(0, |rest| seen[rest])
        };
        Ranks { low, high: std::array::from_fn(|bits| count_up(&mut total, partners(bits))) }
    }

    #[inline(always)]
    fn get(&self, centres: Centres) -> usize {
        (self.low[(centres % (1 << HALF_BITS)) as usize]
            + self.high[(centres >> HALF_BITS) as usize]) as usize
    }
}

impl Phase1 {
    pub fn new() -> Phase1 {
        let turns = PhaseTurns::new(|_| true);
        let effects = turns.map(Turn444::effect);
        let ranks = Ranks::new();
        let (goals, index) = (AXES.map(on_axis), |centres| ranks.get(centres));
        let neighbours =
            |centres| effects[..TURNS].iter().map(move |effect| effect.on_centres(centres));
        let distances = bfs::distances(ENTRIES, MAX_DEPTH, goals, index, neighbours);
        // A BFS expands every set that is nearer than its last depth.
        let mut near = Vec::new();
        bfs::distances(ENTRIES, NEAR_GOAL as Length + 1, goals, index, |centres| {
            near.push(centres);
            neighbours(centres)
        });
        let phase = Phase1 { turns, effects, ranks, distances, near_goal: FxHashMap::default() };
        let all = phase.turns.followers(None);
        let entry = |centres| {
            (centres, std::array::from_fn(|left| phase.useful_turns(centres, all, left as Length)))
        };
        Phase1 { near_goal: near.into_iter().map(entry).collect(), ..phase }
    }

    /// Those of `turns` after which the goal may be exactly `left` moves away.
    #[inline(always)]
    fn useful_turns(&self, centres: Centres, turns: TurnMask, left: Length) -> TurnMask {
        // A path that reaches the goal early only repeats a shorter solution.
        turns.retain(|turn| {
            (left.min(1)..=left).contains(&self.lower_bound(&self.apply(&centres, turn)))
        })
    }

    /// The shortest `count` solutions for any of the three pairs of colours, each with the index of its pair.
    pub fn solutions(&self, pairs: [Centres; 3], count: usize) -> Vec<(usize, TurnList)> {
        let mut solutions = Vec::with_capacity(count);
        let mut searches =
            (0..).flat_map(|length| (0..pairs.len()).map(move |pair| (length, pair)));
        searches.find_map(|(length, pair)| {
            ida::find_map(self, &pairs[pair], length, |&centres, path| {
                let turns = TurnList::default().then_all(path, &self.turns);
                // Centres that end on another axis are brought to R and L by a rotation about the third.
                let turns = match AXES.into_iter().find(|&axis| centres == on_axis(axis)) {
                    Some(Face::U) => turns.then(Turn444::rotation(Face::F)),
                    Some(Face::F) => turns.then(Turn444::rotation(Face::U)),
                    _ => turns,
                };
                solutions.push((pair, turns));
                (solutions.len() == count).then_some(())
            })
        });
        solutions
    }
}

impl SearchSpace for Phase1 {
    type State = Centres;
    type Move = TurnIndex;

    #[inline(always)]
    fn moves(
        &self,
        centres: &Centres,
        last: Option<TurnIndex>,
        left: Length,
    ) -> impl Iterator<Item = TurnIndex> {
        let turns = self.turns.followers(last);
        if usize::from(left) < NEAR_GOAL {
            return turns.and(self.near_goal[centres][usize::from(left)]);
        }
        self.useful_turns(*centres, turns, left)
    }

    #[inline(always)]
    fn apply(&self, centres: &Centres, turn: TurnIndex) -> Centres {
        self.effects[turn].on_centres(*centres)
    }

    #[inline(always)]
    fn lower_bound(&self, centres: &Centres) -> Length {
        self.distances[self.ranks.get(*centres)]
    }

    /// `moves` has already pruned, which it can do without branches.
    fn try_move(&self, centres: &Centres, turn: TurnIndex, _: Length) -> Option<Centres> {
        Some(self.apply(centres, turn))
    }
}
