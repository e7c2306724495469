//! One step of a search over first-phase coordinates. The two-phase search and the proof both use it.

use super::batch::{Child, Children};
use super::near_goal::REACH;
use super::symmetry::REAL_TURNS;
use super::tables::{First, Large, Pruning};
use super::turns::{Length, Turn, TurnSet};

/// Where a search stands in the first phase.
#[derive(Clone, Copy)]
pub struct Place {
    pub at: First,
    /// What the table says of `at`.
    pub distance: Length,
    pub moves_left: Length,
    pub last: Turn,
}

#[derive(Default)]
pub struct Expander {
    halves: Children,
    guided: Children,
    near: Children,
}

impl Expander {
    /// The children that can still finish the first phase in the moves they have left.
    ///
    /// A face's three children are one move apart. So if its half turn is two too far, its quarter turns are too
    /// far as well, and are never looked up.
    #[inline(always)]
    pub fn expand<N>(
        &mut self,
        nodes: &[N],
        place: impl Fn(&N) -> Place,
        tables: &impl Pruning,
    ) -> &mut Children {
        let locate = |at: First, turn: Turn| tables.locate_first(tables.common().turned(at, turn));
        let place_of = |child: &Child| place(&nodes[usize::from(child.parent)]);
        self.halves.clear();
        self.guided.clear();
        self.near.clear();
        for (parent, node) in (0..).zip(nodes) {
            let Place { at, distance, moves_left, last } = place(node);
            let child = Child { parent, moves_left: moves_left - 1, ..Child::default() };
            if let Some(large) = tables.large().filter(|_| distance <= REACH) {
                self.guided.push_if(true, Child { lookup: large.locate_signpost(at), ..child });
                continue;
            }
            for &turn in last.next_faces() {
                self.halves.push_if(true, Child { lookup: locate(at, turn), turn, ..child });
            }
        }
        self.halves.read_and_keep(1, |lookup| tables.first_distance(lookup));
        for half in self.halves.all() {
            for turn in half.turn.quarters() {
                let lookup = locate(place_of(half).at, turn);
                self.near.push_if(true, Child { lookup, turn, ..*half });
            }
        }
        self.near.read_and_keep(0, |lookup| tables.first_distance(lookup));
        for half in self.halves.all() {
            self.near.push_if(half.distance <= half.moves_left, *half);
        }
        if let Some(large) = tables.large() {
            for child in self.guided.all().iter() {
                follow_signpost(*child, place_of(child), large, &mut self.near);
            }
        }
        &mut self.near
    }
}

#[inline(always)]
fn follow_signpost(child: Child, parent: Place, large: &Large, near: &mut Children) {
    let post = large.signposts.get(child.lookup.address());
    // The signpost stands at the position's representative, so its turns are seen through a symmetry.
    let real = &REAL_TURNS[large.symmetry(parent.at)];
    let by_slack = [post.closer, TurnSet(post.closer.0 | post.level.0), TurnSet::ALL];
    for seen in by_slack[usize::from(parent.moves_left - parent.distance).min(2)] {
        let distance = parent.distance + 1
            - (2 * (post.closer.0 >> seen.0 & 1) + (post.level.0 >> seen.0 & 1)) as Length;
        let turn = real[seen.index()];
        near.push_if(turn.may_follow(parent.last), Child { turn, distance, ..child });
    }
}
