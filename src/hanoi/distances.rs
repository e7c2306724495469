//! The distance of every position from a tower, by search. Four pegs and more have no formula for it.

use super::{DiskCount, Move, Peg, Position, Rules};

/// A position as a number, with one digit a disk and the smallest disk last.
type Index = u32;
pub type Distance = u8;

/// Twelve disks on four pegs.
const MOST_POSITIONS: Index = 1 << 24;
const UNREACHED: Distance = Distance::MAX;

/// For the classic rules on four to six pegs.
pub struct Distances {
    rules: Rules,
    table: Vec<Distance>,
}

impl std::fmt::Debug for Distances {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Distances of {} positions", self.table.len())
    }
}

impl Distances {
    /// The tallest tower that can be searched.
    pub fn most_disks(rules: Rules) -> DiskCount {
        DiskCount(MOST_POSITIONS.ilog(rules.last_peg().number().into()) as u16)
    }

    pub fn are_for(disks: DiskCount, rules: Rules) -> bool {
        !rules.has_three_pegs() && disks <= Distances::most_disks(rules)
    }

    /// `None` if they are not for this tower, or no longer wanted.
    pub fn search(
        goal: &Position,
        rules: Rules,
        is_wanted: impl Fn() -> bool,
    ) -> Option<Distances> {
        if !Distances::are_for(goal.disks(), rules) {
            return None;
        }
        let pegs = Index::from(rules.last_peg().number());
        let positions = pegs.pow(goal.disks().0.into());
        let mut table = vec![UNREACHED; positions as usize];
        let mut frontier = vec![index(goal, rules)];
        table[frontier[0] as usize] = 0;
        // Every move can be taken back, so the way from the goal is as long as the way to it.
        for distance in 1..UNREACHED {
            if !is_wanted() {
                return None;
            }
            for position in std::mem::take(&mut frontier) {
                each_neighbour(position, pegs, positions, |next| {
                    if table[next as usize] == UNREACHED {
                        table[next as usize] = distance;
                        frontier.push(next);
                    }
                });
            }
        }
        Some(Distances { rules, table })
    }

    pub fn of(&self, position: &Position) -> Distance {
        self.table[index(position, self.rules) as usize]
    }

    /// Of those that lead closer, one of the largest disk. `None` at the goal.
    pub fn best_move(&self, position: &Position) -> Option<Move> {
        let here = self.of(position);
        let moves = position.legal_moves(self.rules);
        moves.filter(|made| self.of(&position.moved(*made)) < here).max_by_key(|made| made.disk)
    }
}

fn index(position: &Position, rules: Rules) -> Index {
    let pegs = Index::from(rules.last_peg().number());
    let add_digit = |index, peg: &Peg| index * pegs + peg.index() as Index;
    position.0.iter().rev().fold(0, add_digit)
}

/// From the smallest disk up: the first on each peg is its top, and may go to any peg not met so far.
fn each_neighbour(position: Index, pegs: Index, positions: Index, mut visit: impl FnMut(Index)) {
    let mut unmet: u8 = (1 << pegs) - 1;
    let mut digits = position;
    let mut weight = 1;
    while weight < positions && unmet.count_ones() > 1 {
        let peg = digits % pegs;
        if unmet & 1 << peg != 0 {
            unmet &= !(1 << peg);
            for to in (0..pegs).filter(|to| unmet & 1 << to != 0) {
                visit(position - peg * weight + to * weight);
            }
        }
        digits /= pegs;
        weight *= pegs;
    }
}
