//! The layers that a search may turn, and for each direction an automaton that gives the cost of every next move.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::cube::{Amount, Move, Sequence, Size};
use crate::method::cube3::parse_moves;
use crate::method::effort::{self, Cost, GripCosts, MoveCosts};

/// An index into [`LayerSet::moves`].
pub type MoveId = u8;
/// An index into [`Automaton::steps`]. The state before any move is 0.
pub type StateId = u32;

/// An automaton counts its sequences up to this many, which is more than any search visits.
const MAX_COUNTED: u64 = 1 << 28;
/// Two layers that take only half turns have so few sequences that the count has to stop at a cost instead.
const MAX_REACH: Cost = 400;

/// The moves of a search, such as those of R, U and F. Moves of the same layers stand together.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LayerSet {
    pub moves: Vec<Move>,
}

impl LayerSet {
    /// Allows every turn of each move's layers, or only the half turn if that is what is written. Returns `None` if there
    /// are no moves, or if one is a rotation.
    pub fn new(written: &[Move], size: Size) -> Option<LayerSet> {
        let turns = written.iter().flat_map(|&turn| {
            let is_allowed =
                move |amount: &Amount| turn.amount != Amount::Half || *amount == Amount::Half;
            Amount::ALL.into_iter().filter(is_allowed).map(move |amount| Move { amount, ..turn })
        });
        let key = |turn: &Move| {
            let (depths, amount) = turn.along_axis(Size::THREE);
            (turn.face.axis(), depths.start, depths.end, amount as u8)
        };
        let moves = turns.sorted_by_key(key).unique_by(key).collect_vec();
        let is_valid = !moves.is_empty() && !moves.iter().any(|turn| turn.is_rotation(size));
        is_valid.then_some(LayerSet { moves })
    }

    /// For layers that are written into the program.
    pub fn named(text: &str) -> LayerSet {
        LayerSet::new(&parse_moves(text), Size::THREE).expect("built-in layers are valid")
    }

    /// One move for each layer, as the user would name them.
    pub fn names(&self) -> Sequence {
        let groups = self.moves.chunk_by(|&first, &second| has_same_layers(first, second));
        groups
            .filter_map(|group| group.iter().min_by_key(|turn| turn.amount as u8))
            .copied()
            .collect()
    }

    /// Turns about one axis commute, so only one order of them is tried.
    pub fn may_follow(&self, previous: MoveId, next: MoveId) -> bool {
        let [first, second] = [previous, next].map(|id| self.moves[usize::from(id)]);
        first.face.axis() != second.face.axis()
            || previous < next && !has_same_layers(first, second)
    }
}

fn has_same_layers(first: Move, second: Move) -> bool {
    first.face.axis() == second.face.axis()
        && first.along_axis(Size::THREE).0 == second.along_axis(Size::THREE).0
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// From the case towards the goal.
    Forward,
    /// From the goal, taking back an algorithm's moves from its last to its first.
    Backward,
}

/// Whether turns of the top layer before and after a sequence count towards its effort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Aufs {
    Counted,
    Free,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub turn: MoveId,
    pub cost: u8,
    pub next: StateId,
}

/// A state is the last move and the rounded [`GripCosts`] after it, so a search pays one table read for the effort of a move.
/// The rounding decides only which sequences are tried. Those that are found are then scored exactly.
pub struct Automaton {
    /// For each state, the moves that may come next, cheapest first.
    pub steps: Vec<Vec<Step>>,
    /// For each cost, how many sequences cost at most that.
    counts: Vec<u64>,
}

impl Automaton {
    pub fn cached(layers: &LayerSet, direction: Direction, aufs: Aufs) -> Arc<Automaton> {
        type Cache = HashMap<(LayerSet, Direction, Aufs), Arc<Automaton>>;
        static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);
        let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        let build = || Arc::new(Automaton::build(layers, direction, aufs));
        Arc::clone(cache.entry((layers.clone(), direction, aufs)).or_insert_with(build))
    }

    fn build(layers: &LayerSet, direction: Direction, aufs: Aufs) -> Automaton {
        let is_forward = direction == Direction::Forward;
        let reversed: Vec<MoveCosts> =
            layers.moves.iter().map(|&turn| effort::move_costs(turn).reversed()).collect();
        let start = (None, if is_forward { GripCosts::start() } else { GripCosts::END });
        let mut states: Vec<(Option<MoveId>, GripCosts)> = vec![start];
        let mut ids = FxHashMap::from_iter([(start, 0)]);
        let mut steps = Vec::new();
        while let Some(&(last, grips)) = states.get(steps.len()) {
            let mut row = Vec::new();
            for (id, &turn) in (0..).zip(&layers.moves) {
                let is_allowed = match last {
                    None => aufs == Aufs::Counted || !effort::is_auf(turn),
                    Some(last) if is_forward => layers.may_follow(last, id),
                    Some(last) => layers.may_follow(id, last),
                };
                if !is_allowed {
                    continue;
                }
                let costs =
                    if is_forward { effort::move_costs(turn) } else { &reversed[usize::from(id)] };
                let (grips, cost) = grips.after(costs);
                let grips = grips.rounded();
                // The adjustment is the same in either order of the two moves.
                let adjust =
                    |last| effort::after_previous(cost, layers.moves[usize::from(last)], turn);
                let next = *ids.entry((Some(id), grips)).or_insert_with(|| {
                    states.push((Some(id), grips));
                    states.len() as StateId - 1
                });
                row.push(Step { turn: id, cost: last.map_or(cost, adjust) as u8, next });
            }
            row.sort_by_key(|step| step.cost);
            steps.push(row);
        }
        Automaton { counts: count_sequences(&steps), steps }
    }

    /// The highest cost up to which there are at most `sequences` sequences.
    pub fn reach(&self, sequences: u64) -> Cost {
        self.counts.partition_point(|&count| count <= sequences).saturating_sub(1) as Cost
    }
}

fn count_sequences(steps: &[Vec<Step>]) -> Vec<u64> {
    // For each cost, how many sequences of exactly that cost end in each state.
    let mut exact: Vec<FxHashMap<StateId, u64>> = vec![FxHashMap::default(); MAX_REACH as usize];
    exact[0].insert(0, 1);
    let (mut counts, mut total) = (Vec::new(), 0);
    while total < MAX_COUNTED && counts.len() < exact.len() {
        for (state, count) in std::mem::take(&mut exact[counts.len()]) {
            total += count;
            for step in &steps[state as usize] {
                if let Some(later) = exact.get_mut(counts.len() + usize::from(step.cost)) {
                    *later.entry(step.next).or_default() += count;
                }
            }
        }
        counts.push(total);
    }
    counts
}
