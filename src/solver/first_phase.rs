//! Expands nodes over the first phase's coordinates, for both the two-phase search and the proof.

use super::batch::{Child, Children};
use super::near_goal::NEAR_GOAL;
use super::symmetry::REAL_TURNS;
use super::tables::{LargeTables, LowerBounds, Phase1Coords};
use super::turns::{FaceTurn, Length};

/// The first-phase part of a search node.
#[derive(Clone, Copy)]
pub struct Phase1State {
    pub coords: Phase1Coords,
    /// The pruning table's entry for `coords`.
    pub distance: Length,
    pub moves_left: Length,
    pub last: FaceTurn,
}

#[derive(Default)]
pub struct Expander {
    /// The half turns of the nodes that are looked up in the pruning table.
    halves: Children,
    /// One entry for each node that is looked up in the near-goal table instead.
    near_goal: Children,
    /// The children that pass.
    near: Children,
}

impl Expander {
    /// Returns the children that can still finish the first phase in the moves that they have left.
    ///
    /// A face's three children are one move apart. So if its half turn is two moves too far from the goal, its quarter
    /// turns are too far as well, and are never looked up.
    #[inline(always)]
    pub fn expand<N>(
        &mut self,
        nodes: &[N],
        state: impl Fn(&N) -> Phase1State,
        tables: &impl LowerBounds,
    ) -> &mut Children {
        let locate = |coords, turn| tables.locate_first(tables.common().apply(coords, turn));
        let state_of = |child: &Child| state(&nodes[usize::from(child.parent)]);
        self.halves.clear();
        self.near_goal.clear();
        self.near.clear();
        for (parent, node) in (0..).zip(nodes) {
            let Phase1State { coords, distance, moves_left, last } = state(node);
            let child = Child { parent, moves_left: moves_left - 1, ..Child::default() };
            if let Some(large) = tables.large().filter(|_| distance <= NEAR_GOAL) {
                let lookup = large.locate_near_goal(coords);
                self.near_goal.push_if(true, Child { lookup, ..child });
                continue;
            }
            for &turn in last.next_half_turns() {
                self.halves.push_if(true, Child { lookup: locate(coords, turn), turn, ..child });
            }
        }
        self.halves.read_and_prune(1, |lookup| tables.first_distance(lookup));
        for half in self.halves.as_slice() {
            for turn in half.turn.quarters() {
                let lookup = locate(state_of(half).coords, turn);
                self.near.push_if(true, Child { lookup, turn, ..*half });
            }
        }
        self.near.read_and_prune(0, |lookup| tables.first_distance(lookup));
        for half in self.halves.as_slice() {
            self.near.push_if(half.distance <= half.moves_left, *half);
        }
        if let Some(large) = tables.large() {
            for child in self.near_goal.as_slice().iter() {
                push_near_goal_children(*child, state_of(child), large, &mut self.near);
            }
        }
        &mut self.near
    }
}

#[inline(always)]
fn push_near_goal_children(
    child: Child,
    parent: Phase1State,
    large: &LargeTables,
    near: &mut Children,
) {
    let entry = large.near_goal.get(child.lookup.address());
    // The entry describes the representative of the position's symmetry class, so its turns must be mapped back.
    let real = &REAL_TURNS[large.symmetry(parent.coords)];
    for seen in entry.turns_within(parent.moves_left - parent.distance) {
        let distance = entry.distance_after(seen, parent.distance);
        let turn = real[seen.index()];
        near.push_if(turn.may_follow(parent.last), Child { turn, distance, ..child });
    }
}
