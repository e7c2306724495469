//! Every position's distance from the goal, found by BFS. There is no formula for it on four pegs or more.

use super::{DiskCount, Move, Peg, Position, Rules};

/// A position as a number with one digit for each disk, in base `pegs`. The smallest disk is the lowest digit.
type Index = u32;
pub type Distance = u8;

/// Enough for twelve disks on four pegs.
const MAX_POSITIONS: Index = 1 << 24;
const UNREACHED: Distance = Distance::MAX;

/// The distances under the classic rules on four to six pegs.
pub struct DistanceTable {
    rules: Rules,
    table: Vec<Distance>,
}

impl std::fmt::Debug for DistanceTable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "DistanceTable of {} positions", self.table.len())
    }
}

impl DistanceTable {
    /// The tallest tower that can be searched.
    pub fn max_disks(rules: Rules) -> DiskCount {
        DiskCount(MAX_POSITIONS.ilog(rules.last_peg().number().into()) as u16)
    }

    pub fn supports(disks: DiskCount, rules: Rules) -> bool {
        !rules.has_three_pegs() && disks <= DistanceTable::max_disks(rules)
    }

    /// Returns `None` if the tower is not supported, or if `is_wanted` turns false during the search.
    pub fn build(
        goal: &Position,
        rules: Rules,
        is_wanted: impl Fn() -> bool,
    ) -> Option<DistanceTable> {
        if !DistanceTable::supports(goal.disks(), rules) {
            return None;
        }
        let pegs = Index::from(rules.last_peg().number());
        let positions = pegs.pow(goal.disks().0.into());
        let mut table = vec![UNREACHED; positions as usize];
        let mut frontier = vec![encode(goal, rules)];
        table[frontier[0] as usize] = 0;
        // Every move is reversible, so the distance from the goal equals the distance to it.
        for distance in 1..UNREACHED {
            if !is_wanted() {
                return None;
            }
            for position in std::mem::take(&mut frontier) {
                for_each_neighbour(position, pegs, positions, |next| {
                    if table[next as usize] == UNREACHED {
                        table[next as usize] = distance;
                        frontier.push(next);
                    }
                });
            }
        }
        Some(DistanceTable { rules, table })
    }

    pub fn distance(&self, position: &Position) -> Distance {
        self.table[encode(position, self.rules) as usize]
    }

    /// A move that leads closer to the goal, preferring the largest disk. Returns `None` at the goal.
    pub fn best_move(&self, position: &Position) -> Option<Move> {
        let current = self.distance(position);
        let is_closer = |mv: &Move| self.distance(&position.with_move(*mv)) < current;
        position.legal_moves(self.rules).filter(is_closer).max_by_key(|mv| mv.disk)
    }
}

fn encode(position: &Position, rules: Rules) -> Index {
    let pegs = Index::from(rules.last_peg().number());
    let add_digit = |index, peg: &Peg| index * pegs + peg.index() as Index;
    position.0.iter().rev().fold(0, add_digit)
}

/// Scans the disks from the smallest up. The first disk seen on a peg is its top, and may move to any unseen peg.
fn for_each_neighbour(
    position: Index,
    pegs: Index,
    positions: Index,
    mut visit: impl FnMut(Index),
) {
    let mut unseen: u8 = (1 << pegs) - 1;
    let mut digits = position;
    let mut weight = 1;
    while weight < positions && unseen.count_ones() > 1 {
        let peg = digits % pegs;
        if unseen & 1 << peg != 0 {
            unseen &= !(1 << peg);
            for to in (0..pegs).filter(|to| unseen & 1 << to != 0) {
                visit(position - peg * weight + to * weight);
            }
        }
        digits /= pegs;
        weight *= pegs;
    }
}
