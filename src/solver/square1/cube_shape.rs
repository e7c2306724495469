//! The Square-1's second phase: solves a puzzle that is in cube shape, without leaving that shape.
//!
//! Each layer is seen as if it were turned to start with a corner: four corners, each followed by an edge.

use std::sync::LazyLock;

use super::shapes::SlashCount;
use crate::puzzle::Steps;
use crate::puzzle::square1::{Piece, Slots, Square1, Turn};
use crate::solver::bfs;
use crate::solver::ida::{self, SearchSpace};

/// A layer's four corners or four edges in order, four bits each. The pieces of the bottom are 4 to 7.
type Ring = u16;
/// The top's ring and the bottom's.
type Rings = [Ring; 2];
type Quarters = u8;

const SOLVED: Rings = [0x3210, 0x7654];
/// The bits that a ring uses. Masking with them spares a bounds check.
const RING_MASK: usize = 0x7777;
const SLOTS_PER_QUARTER: Steps = 3;
/// The number of ways to choose the top's four pieces out of eight, and to order four pieces in a circle.
const CHOICES: usize = 70;
const CIRCLES: usize = 6;
/// The pruning table stops here, because deeper entries would take longer to fill than they save.
const MAX_DEPTH: SlashCount = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct State {
    corners: Rings,
    edges: Rings,
    has_square_middle: bool,
}

/// Which kind of piece a layer starts with. A slash keeps cube shape only if both layers start with the same kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Start {
    Corner = 0,
    /// One slot further on.
    Edge = 1,
}

/// A twist and a slash.
type Step = ([Quarters; 2], Start);

/// The first `count` of the 32 steps, which are ordered by the top's quarters, then the bottom's, then the start.
fn steps(count: u8) -> impl Iterator<Item = Step> {
    (0..count).map(|i| ([i / 8, i / 2 % 4], if i % 2 == 0 { Start::Corner } else { Start::Edge }))
}

fn turned(rings: Rings, quarters: [Quarters; 2]) -> Rings {
    [0, 1].map(|layer| rings[layer].rotate_left(4 * u32::from(quarters[layer])))
}

fn slashed([top, bottom]: Rings) -> Rings {
    [top & 0x00FF | bottom << 8, bottom & 0xFF00 | top >> 8]
}

impl State {
    fn new(square: &Square1) -> State {
        let ring = |slots: &Slots, within_quarter: usize| {
            let first = start_of(slots) as usize + within_quarter;
            let piece = |quarter: usize| slots[(first + 3 * quarter) % slots.len()];
            (0..4).map(piece).rev().fold(0, |ring, Piece(piece)| ring << 4 | Ring::from(piece / 2))
        };
        State {
            corners: square.layers.each_ref().map(|slots| ring(slots, 0)),
            edges: square.layers.each_ref().map(|slots| ring(slots, 2)),
            has_square_middle: square.has_square_middle(),
        }
    }

    #[inline(always)]
    fn after(self, (quarters, start): Step) -> State {
        let edges = turned(self.edges, quarters);
        State {
            corners: slashed(turned(self.corners, quarters)),
            edges: match start {
                Start::Corner => slashed(edges),
                Start::Edge => turned(slashed(turned(edges, [1, 1])), [3, 3]),
            },
            has_square_middle: !self.has_square_middle,
        }
    }

    /// The puzzle seen from one piece further on, so that edges and corners swap roles. It is equally far from solved.
    fn with_roles_swapped(self) -> State {
        State { corners: self.edges, edges: turned(self.corners, [3, 3]), ..self }
    }

    /// The twist that solves the puzzle, if one does.
    fn last_twist(self) -> Option<[Quarters; 2]> {
        (0..16).map(|both| [both / 4, both % 4]).find(|&twist| {
            [self.corners, self.edges].map(|rings| turned(rings, twist)) == [SOLVED; 2]
        })
    }
}

fn start_of(slots: &Slots) -> Start {
    if slots[0].is_corner() { Start::Corner } else { Start::Edge }
}

/// Describes a ring whichever way it is turned: which four pieces it has, and their order in a circle.
#[derive(Clone, Copy)]
struct RingClass {
    /// The rank of the pieces and their order together, and of the order alone.
    rank: u16,
    circle: u8,
    /// The quarter turns that bring the ring's lowest piece to the front.
    quarters: Quarters,
}

/// A pruning table over the corners' order, the layer that each edge is in, and the middle. It counts only slashes.
struct CubeShapeTable {
    /// Indexed by ring.
    classes: Box<[RingClass; RING_MASK + 1]>,
    /// The rank of each byte that has four bits set.
    choices: [u8; 256],
    distances: Vec<SlashCount>,
}

static TABLE: LazyLock<CubeShapeTable> = LazyLock::new(CubeShapeTable::new);

impl CubeShapeTable {
    fn new() -> CubeShapeTable {
        let mut choices = [0; 256];
        for (rank, byte) in (0..).zip((0..=u8::MAX).filter(|byte| byte.count_ones() == 4)) {
            choices[usize::from(byte)] = rank;
        }
        let class = |ring: usize| {
            let mut pieces = [0, 4, 8, 12].map(|shift| ring >> shift & 7);
            let choice = choices[pieces.iter().fold(0, |set, piece| set | 1 << piece)];
            let lowest = (0..4).min_by_key(|&i| pieces[i]).unwrap_or_default();
            pieces.rotate_left(lowest);
            let [_, first, second, third] = pieces;
            let circle =
                2 * (u8::from(first > second) + u8::from(first > third)) + u8::from(second > third);
            let rank = u16::from(choice) * CIRCLES as u16 + u16::from(circle);
            RingClass { rank, circle, quarters: (4 - lowest as Quarters) % 4 }
        };
        let classes = Box::new(std::array::from_fn(class));
        let table = CubeShapeTable { classes, choices, distances: Vec::new() };
        let len = CHOICES * CIRCLES * CIRCLES * CHOICES * 2;
        let solved = State { corners: SOLVED, edges: SOLVED, has_square_middle: true };
        let neighbours = |state: State| steps(32).map(move |step| state.after(step));
        let index = |state| table.index(state);
        let distances = bfs::distances(len, MAX_DEPTH, [solved], index, neighbours);
        CubeShapeTable { distances, ..table }
    }

    #[inline(always)]
    fn index(&self, state: State) -> usize {
        let [top, bottom] = state.corners.map(|ring| self.classes[usize::from(ring) & RING_MASK]);
        // The multiplication gathers, from each of the four pieces, the bit that marks a piece of the bottom.
        let bottoms = |ring: Ring| usize::from((ring >> 2 & 0x1111).wrapping_mul(0x1248) >> 12);
        let [upper, lower] = turned(state.edges, [top.quarters, bottom.quarters]).map(bottoms);
        let corners = usize::from(top.rank) * CIRCLES + usize::from(bottom.circle);
        (corners * CHOICES + usize::from(self.choices[upper << 4 | lower])) * 2
            + usize::from(state.has_square_middle)
    }

    #[inline(always)]
    fn distance(&self, state: State) -> SlashCount {
        self.distances[self.index(state)]
    }
}

impl SearchSpace for CubeShapeTable {
    type State = State;
    type Move = Step;

    /// Only the last step turns the top by half or more, and no step simply undoes the slash before it.
    fn moves(
        &self,
        _: &State,
        last: Option<Step>,
        moves_left: SlashCount,
    ) -> impl Iterator<Item = Step> {
        let undo = last.map(|(_, start)| ([0, 0], start));
        steps(if moves_left == 0 { 32 } else { 16 }).filter(move |&step| Some(step) != undo)
    }

    fn apply(&self, state: &State, step: Step) -> State {
        state.after(step)
    }

    fn lower_bound(&self, state: &State) -> SlashCount {
        self.distance(*state).max(self.distance(state.with_roles_swapped()))
    }

    /// The first lookup rejects most states, which saves the second.
    #[inline(always)]
    fn try_move(&self, state: &State, step: Step, moves_left: SlashCount) -> Option<State> {
        let next = self.apply(state, step);
        (self.distance(next) <= moves_left
            && self.distance(next.with_roles_swapped()) <= moves_left)
            .then_some(next)
    }
}

/// The solution with the fewest slashes, if there is one with at most `max_slashes`.
pub fn solve(square: &Square1, max_slashes: SlashCount) -> Option<Vec<Turn>> {
    let (table, state) = (&*TABLE, State::new(square));
    let lower_bound = table.distance(state);
    // Each slash flips the middle, which settles whether their number is odd.
    let lengths = (SlashCount::from(!state.has_square_middle)..=max_slashes).step_by(2);
    let finish = |end: &State, steps: &[Step]| Some(to_turns(square, steps, end.last_twist()?));
    lengths
        .filter(|&length| length >= lower_bound)
        .find_map(|length| ida::find_map(table, &state, length, finish))
}

/// Converts steps and a final twist, which count quarters, into turns of `square`, which count slots.
fn to_turns(square: &Square1, steps: &[Step], last_twist: [Quarters; 2]) -> Vec<Turn> {
    let mut starts = square.layers.each_ref().map(start_of);
    let mut twist_to = |quarters: [Quarters; 2], wanted: [Start; 2]| {
        let before = std::mem::replace(&mut starts, wanted);
        Turn::from_amounts([0, 1].map(|layer| {
            SLOTS_PER_QUARTER * Steps::from(quarters[layer]) + wanted[layer] as Steps
                - before[layer] as Steps
        }))
    };
    let mut turns = Vec::new();
    for &(quarters, start) in steps {
        turns.extend(twist_to(quarters, [start; 2]));
        turns.push(Turn::Slash);
    }
    turns.extend(twist_to(last_twist, Square1::SOLVED.layers.each_ref().map(start_of)));
    turns
}
