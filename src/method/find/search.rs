//! A meet-in-the-middle search, in order of effort rather than of length.
//!
//! It stores every cheap way for an algorithm to end, by the pattern that it solves, and then tries every cheap way to begin.
//! Awkward moves use up the cost quickly, so the search reaches long, smooth algorithms before short, clumsy ones.

use std::sync::Arc;

use itertools::Itertools;

use super::layers::{Aufs, Automaton, Direction, LayerSet, MoveId, StateId};
use super::pattern::{MoveMaps, Pattern, PatternHash, Positions, TrackedPattern};
use super::ranking::Ranking;
use crate::cube::{Move, Sequence};
use crate::method::effort::{self, Cost};
use crate::solver::Cancel;

/// The most sequences that either half of a search may visit. Unlike a time limit, it gives every machine the same answer.
pub type NodeLimit = u64;

const FIRST_ROUND: NodeLimit = 500;
/// Each round visits this many times as many sequences as the one before.
const GROWTH: NodeLimit = 6;
/// The halves have to overlap by about one move, because a sequence can only be split between two moves.
const OVERLAP: Cost = 12;
/// The low bits of a stored hash hold the ending's cost instead, so that equal patterns sort cheapest first.
const COST_MASK: PatternHash = 0x1FF;
/// The bit filter has this many bits for each ending, so it turns away 15 of 16 patterns that have none.
const FILTER_BITS: usize = 16;
/// Cancellation is checked at this depth, which is often enough and costs nothing.
const CANCEL_DEPTH: usize = 3;

/// The moves of half an algorithm, as digits. The most significant is the index of the AUF that it started from.
#[derive(Clone, Copy)]
struct Path(u64);

struct Ending {
    hash_and_cost: PatternHash,
    path: Path,
}

/// Every ending up to some cost.
#[derive(Default)]
struct Endings {
    reach: Option<Cost>,
    sorted: Vec<Ending>,
    /// A Bloom filter with one hash function. It fits the CPU's cache better than the endings do.
    filter: Vec<u64>,
    /// For each word of the filter, the index of the first ending that falls in that word or a later one.
    starts: Vec<u32>,
}

impl Endings {
    fn new(mut sorted: Vec<Ending>, reach: Cost) -> Endings {
        sorted.sort_unstable_by_key(|ending| ending.hash_and_cost);
        let words = (sorted.len() * FILTER_BITS).div_ceil(64);
        let (mut filter, mut starts) = (vec![0; words], Vec::with_capacity(words));
        for (index, ending) in (0..).zip(&sorted) {
            let (word, bit) = filter_bit(ending.hash_and_cost, words);
            filter[word] |= bit;
            starts.resize(word + 1, index);
        }
        Endings { reach: Some(reach), sorted, filter, starts }
    }

    /// The endings that solve a pattern, cheapest first.
    #[inline(always)]
    fn solving(&self, hash: PatternHash) -> impl Iterator<Item = &Ending> {
        let (word, bit) = filter_bit(hash, self.filter.len());
        let is_possible = self.filter[word] & bit != 0;
        let later = if is_possible { &self.sorted[self.starts[word] as usize..] } else { &[] };
        let later = later.iter().skip_while(move |ending| ending.hash_and_cost < hash & !COST_MASK);
        later.take_while(move |ending| ending.hash_and_cost <= hash | COST_MASK)
    }
}

/// The word is chosen by the hash's high bits, so that the words are in the same order as the endings.
#[inline(always)]
fn filter_bit(hash: PatternHash, words: usize) -> (usize, u64) {
    let word = ((hash >> 32) * words as u64) >> 32;
    (word as usize, 1 << (hash >> COST_MASK.count_ones() & 63))
}

/// One direction of the search.
struct Half {
    automaton: Arc<Automaton>,
    maps: MoveMaps,
}

/// A depth-first walk through every sequence up to some cost.
struct Walk<'a, Visit> {
    half: &'a Half,
    pattern: &'a TrackedPattern,
    /// A sequence that has reached the goal is not continued.
    goals: &'a [PatternHash],
    radix: u64,
    reach: Cost,
    cancel: &'a Cancel,
    visit: &'a mut Visit,
}

impl<Visit: FnMut(PatternHash, Cost, Path)> Walk<'_, Visit> {
    fn expand(&mut self, from: &Positions, state: StateId, spent: Cost, path: Path, depth: usize) {
        let is_cancelled = depth == CANCEL_DEPTH && self.cancel.is_cancelled();
        let room = path.0.checked_add(1).and_then(|digits| digits.checked_mul(self.radix));
        if is_cancelled || room.is_none() {
            return;
        }
        let mut to = *from;
        let half = self.half;
        for step in &half.automaton.steps[state as usize] {
            let cost = spent + Cost::from(step.cost);
            if cost > self.reach {
                break;
            }
            let hash = self.pattern.turn(from, step.turn, &half.maps, &mut to);
            let path = Path(path.0 * self.radix + u64::from(step.turn));
            (self.visit)(hash, cost, path);
            let cheapest = half.automaton.steps[step.next as usize].first();
            let can_go_on = cheapest.is_some_and(|next| cost + Cost::from(next.cost) <= self.reach);
            if can_go_on && !self.goals.contains(&hash) {
                self.expand(&to, step.next, cost, path, depth + 1);
            }
        }
    }
}

/// Finds sequences of some layers that reach one goal. The endings are kept, so a second case is found faster.
pub struct Finder {
    layers: LayerSet,
    goal: Pattern,
    /// The turns of the top layer that are free at either end. The first is no move at all.
    aufs: Vec<Vec<Move>>,
    forward: Half,
    backward: Half,
    endings: Endings,
}

impl Finder {
    pub fn new(goal: Pattern, layers: LayerSet, aufs: Aufs) -> Finder {
        let moves = || layers.moves.iter().copied();
        let half =
            |direction, maps| Half { automaton: Automaton::cached(&layers, direction, aufs), maps };
        let free = moves().filter(|&turn| aufs == Aufs::Free && effort::is_auf(turn));
        Finder {
            aufs: [Vec::new()].into_iter().chain(free.map(|turn| vec![turn])).collect(),
            forward: half(Direction::Forward, MoveMaps::new(moves(), goal.size)),
            backward: half(
                Direction::Backward,
                MoveMaps::new(moves().map(Move::inverse), goal.size),
            ),
            endings: Endings::default(),
            layers,
            goal,
        }
    }

    /// Offers the sequences that solve `case` to the ranking, each after `prefix`. The search ends when nothing easier than
    /// the ranking's last is left to find, or at the limit.
    pub fn search(
        &mut self,
        case: &Pattern,
        prefix: &[Move],
        ranking: &mut Ranking,
        limit: NodeLimit,
        cancel: &Cancel,
    ) {
        if !super::pattern::can_reach(case, &self.goal, &self.layers) {
            return;
        }
        let undone = |auf: &Vec<Move>| self.goal.after(&Sequence::from(auf.clone()).inverse());
        let goals = distinct(self.aufs.iter().map(undone), &self.backward.maps);
        let cases = distinct(self.aufs.iter().map(|auf| case.after(auf)), &self.forward.maps);
        let spent = effort::Effort::of(prefix);
        let rounds = std::iter::successors(Some(limit), |nodes| {
            Some(nodes / GROWTH).filter(|&n| n >= FIRST_ROUND)
        });
        for nodes in rounds.collect_vec().into_iter().rev() {
            let wanted = (ranking.bound() - spent).0 + OVERLAP;
            let behind = self.backward.automaton.reach(nodes / goals.len() as u64).min(wanted / 2);
            if self.endings.reach < Some(behind) {
                self.store_endings(&goals, behind, cancel);
            }
            let missing = wanted.saturating_sub(self.endings.reach.unwrap_or(0));
            let ahead = self.forward.automaton.reach(nodes / cases.len() as u64).min(missing);
            let mut join = |hash, cost: Cost, beginning| {
                for ending in self.endings.solving(hash) {
                    let least = cost + (ending.hash_and_cost & COST_MASK) as Cost;
                    if least > (ranking.bound() - spent).0 + OVERLAP {
                        break;
                    }
                    self.offer(case, prefix, beginning, ending.path, ranking);
                }
            };
            self.walk(&self.forward, &cases, &goals, ahead, cancel, &mut join);
            let reached = ahead + self.endings.reach.unwrap_or(0);
            if reached >= (ranking.bound() - spent).0 + OVERLAP || cancel.is_cancelled() {
                return;
            }
        }
    }

    fn store_endings(&mut self, goals: &[Root], reach: Cost, cancel: &Cancel) {
        // The old endings go first, so that the two sets are never in memory together.
        self.endings = Endings::default();
        let mut all = Vec::new();
        let mut store = |hash, cost: Cost, path| {
            all.push(Ending { hash_and_cost: hash & !COST_MASK | PatternHash::from(cost), path });
        };
        self.walk(&self.backward, goals, goals, reach, cancel, &mut store);
        self.endings = Endings::new(all, if cancel.is_cancelled() { 0 } else { reach });
    }

    fn walk(
        &self,
        half: &Half,
        roots: &[Root],
        goals: &[Root],
        reach: Cost,
        cancel: &Cancel,
        visit: &mut impl FnMut(PatternHash, Cost, Path),
    ) {
        let goals = &goals.iter().map(|(_, goal)| goal.start_hash()).collect_vec();
        for (auf, pattern) in roots {
            let path = Path(*auf as u64 + 1);
            visit(pattern.start_hash(), 0, path);
            let mut walk = Walk { half, pattern, goals, radix: self.radix(), reach, cancel, visit };
            walk.expand(&pattern.start, 0, 0, path, 0);
        }
    }

    fn radix(&self) -> u64 {
        self.layers.moves.len().max(self.aufs.len() + 1) as u64
    }

    /// Returns a path's AUF, and its moves from the last that was added to the first.
    fn unpack(&self, Path(mut digits): Path) -> (&[Move], Vec<MoveId>) {
        let mut ids = Vec::new();
        while digits >= self.radix() {
            ids.push((digits % self.radix()) as MoveId);
            digits /= self.radix();
        }
        (&self.aufs[digits as usize - 1], ids)
    }

    fn offer(
        &self,
        case: &Pattern,
        prefix: &[Move],
        beginning: Path,
        ending: Path,
        ranking: &mut Ranking,
    ) {
        let ((before, first), (after, second)) = (self.unpack(beginning), self.unpack(ending));
        if first.first().zip(second.first()).is_some_and(|(&a, &b)| !self.layers.may_follow(a, b)) {
            return;
        }
        let turns = first.iter().rev().chain(&second).map(|&id| self.layers.moves[usize::from(id)]);
        let moves = before.iter().copied().chain(turns).chain(after.iter().copied()).collect_vec();
        // Two patterns may have the same hash, so the moves are made on the real one.
        let is_solution = || {
            let needed =
                moves.len() - moves.iter().rev().take_while(|&&turn| self.is_free(turn)).count();
            let is_done =
                |pattern: &Pattern| self.aufs.iter().any(|auf| pattern.after(auf) == self.goal);
            let mut pattern = case.clone();
            for (made, &turn) in moves.iter().enumerate() {
                if made < needed && is_done(&pattern) {
                    return false;
                }
                pattern = pattern.after(&[turn]);
            }
            pattern == self.goal
        };
        ranking.offer([prefix, &moves].concat().into(), is_solution);
    }

    fn is_free(&self, turn: Move) -> bool {
        self.aufs.iter().any(|auf| auf == &[turn])
    }
}

/// Where a half starts: the index of its AUF, and the pattern after that AUF.
type Root = (usize, TrackedPattern);

/// Leaves out a pattern that is the same as an earlier one, as all AUFs are for a goal such as F2L.
fn distinct(patterns: impl Iterator<Item = Pattern>, maps: &MoveMaps) -> Vec<Root> {
    let unique = patterns.enumerate().unique_by(|(_, pattern)| pattern.clone());
    unique.map(|(auf, pattern)| (auf, TrackedPattern::new(&pattern, maps))).collect()
}
