//! Shortest paths that start from any position, not only from a whole tower.

use super::recursion::Call;
use super::{
    Disk, DiskCount, DistanceTable, Error, Move, MoveCount, Peg, Position, Rules, Solution, Step,
};

/// A sequence of moves from one position to another, stored as O(n) single moves and moves of whole sub-towers.
///
/// # Examples
///
/// ```
/// use twistack::hanoi::{Position, Route, Rules};
///
/// let from = Position::parse("322", Rules::CLASSIC)?;
/// let to = Position::parse("333", Rules::CLASSIC)?;
/// assert_eq!(Route::shortest(&from, &to)?.count().to_string(), "3");
/// # Ok::<(), twistack::hanoi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Route {
    solution: Solution,
    start: Position,
    steps: Vec<Step>,
    count: MoveCount,
}

impl Route {
    /// Finds the shortest route between any two positions under [`Rules::CLASSIC`].
    ///
    /// # Errors
    ///
    /// Returns [`Error::DifferentTowers`] if the numbers of disks differ, or [`Error::NoSuchPeg`] for a peg past 3.
    pub fn shortest(from: &Position, to: &Position) -> Result<Route, Error> {
        if from.disks() != to.disks() {
            return Err(Error::DifferentTowers);
        }
        let rules = Rules::CLASSIC;
        let last = rules.last_peg();
        if let Some(peg) = from.0.iter().chain(&to.0).find(|peg| **peg > last) {
            return Err(Error::NoSuchPeg { found: char::from(b'0' + peg.0), last });
        }
        let solution = Solution::new(from.disks(), rules);
        let Some(largest) = (0..from.0.len()).rfind(|&disk| from.0[disk] != to.0[disk]) else {
            return Ok(Route::new(solution, from, Vec::new()));
        };
        let disk = Disk(largest as u16 + 1);
        let source = from.0[largest];
        let target = to.0[largest];
        let spare = third_peg(source, target);
        let move_disk = |from, to| Step::Move(Move { disk, from, to });
        let before = &from.0[..largest];
        let after = &to.0[..largest];

        let once =
            [gather(before, spare, rules), vec![move_disk(source, target)], scatter(spare, after)]
                .concat();
        // The largest disk that differs moves once or twice. Going via the spare peg can save moves of smaller disks.
        let detour = vec![
            move_disk(source, spare),
            move_tower(largest, target, source, rules),
            move_disk(spare, target),
        ];
        let twice = [gather(before, target, rules), detour, scatter(source, after)].concat();
        let is_detour_shorter = count_moves(&solution, &twice) < count_moves(&solution, &once);
        Ok(Route::new(solution, from, if is_detour_shorter { twice } else { once }))
    }

    /// The shortest route to the last peg. On more than three pegs it is `None` unless the solution passes `from`.
    pub(crate) fn to_goal(solution: &Solution, from: &Position) -> Option<Route> {
        let rules = solution.rules();
        let steps = match rules {
            Rules::CLASSIC | Rules::CYCLIC => gather(&from.0, rules.last_peg(), rules),
            _adjacent_or_more_pegs => remaining_steps(solution, from)?,
        };
        Some(Route::new(solution.clone(), from, steps))
    }

    pub(crate) fn from_table(solution: &Solution, from: &Position, table: &DistanceTable) -> Route {
        let mut position = from.clone();
        let mut steps = Vec::new();
        while let Some(next) = table.best_move(&position) {
            position = position.with_move(next);
            steps.push(Step::Move(next));
        }
        Route::new(solution.clone(), from, steps)
    }

    pub(crate) fn first_move_larger_than(&self, disk: Disk) -> Option<Move> {
        let first_in = |&step| self.solution.moves_larger_than(step, disk).next();
        self.steps.iter().find_map(first_in).map(|(_, mv)| mv)
    }

    fn new(solution: Solution, start: &Position, steps: Vec<Step>) -> Route {
        Route { count: count_moves(&solution, &steps), solution, start: start.clone(), steps }
    }

    /// The number of moves.
    pub fn count(&self) -> &MoveCount {
        &self.count
    }

    /// Move `number`, counting from 1, and the position after it. Returns `None` for 0 or past the end.
    pub fn at(&self, number: &MoveCount) -> Option<(Move, Position)> {
        let mut position = self.start.clone();
        let mut remaining = number.clone();
        for &step in self.steps.iter().filter(|_| *number != MoveCount::ZERO) {
            let length = self.solution.step_length(step);
            match step {
                Step::Call(call) if remaining <= *length => {
                    let moment = self.solution.seek_within(call, &remaining);
                    position.0[call.disk_range()]
                        .copy_from_slice(&moment.position().0[call.disk_range()]);
                    return Some((moment.last_move()?, position));
                }
                Step::Move(mv) if remaining == *length => {
                    return Some((mv, position.with_step(step)));
                }
                _ => position = position.with_step(step),
            }
            remaining -= length;
        }
        None
    }

    pub(crate) fn write_moves(&self, out: &mut impl std::io::Write) -> std::io::Result<()> {
        super::move_writer::write_steps(&self.solution, &self.steps, out)
    }
}

fn count_moves(solution: &Solution, steps: &[Step]) -> MoveCount {
    steps.iter().map(|&step| solution.step_length(step)).sum()
}

fn third_peg(first: Peg, second: Peg) -> Peg {
    Peg(6 - first.0 - second.0)
}

fn move_tower(disks: usize, from: Peg, to: Peg, rules: Rules) -> Step {
    Step::Call(rules.tower_call(DiskCount(disks as u16), from, to))
}

/// Brings scattered disks onto `target`. Before a disk can move, all smaller disks must be gathered on the third peg.
fn gather(pegs: &[Peg], mut target: Peg, rules: Rules) -> Vec<Step> {
    let mut backwards = Vec::new();
    for (smaller, &peg) in pegs.iter().enumerate().rev() {
        if peg == target {
            continue;
        }
        let move_disk = |from, to| Step::Move(Move { disk: Disk(smaller as u16 + 1), from, to });
        let spare = third_peg(peg, target);
        if rules.allows(peg, target) {
            backwards.extend([move_tower(smaller, spare, target, rules), move_disk(peg, target)]);
            target = spare;
        } else {
            // The disk has to go via the spare peg, so the smaller disks first wait on the target.
            backwards.extend([
                move_tower(smaller, peg, target, rules),
                move_disk(spare, target),
                move_tower(smaller, target, peg, rules),
                move_disk(peg, spare),
            ]);
        }
    }
    backwards.reverse();
    backwards
}

/// The reverse of `gather`: spreads a tower on `source` out to `pegs`.
fn scatter(source: Peg, pegs: &[Peg]) -> Vec<Step> {
    let undo = |step| match step {
        Step::Call(call) => Step::Call(Call { from: call.to, to: call.from, ..call }),
        Step::Move(mv) => Step::Move(mv.reversed()),
    };
    gather(pegs, source, Rules::CLASSIC).into_iter().rev().map(undo).collect()
}

/// The solution's steps after it reaches `wanted`, or `None` if it never does. At each level, `wanted` lies in the
/// inner call that starts with all other disks already on their wanted pegs.
fn remaining_steps(solution: &Solution, wanted: &Position) -> Option<Vec<Step>> {
    let mut call = solution.root();
    let mut position = Position::tower(wanted.disks(), Peg::FIRST);
    let mut backwards = Vec::new();
    while position != *wanted {
        let mut steps = solution.steps(call);
        call = loop {
            let step = steps.next()?;
            let is_placed = |disk: usize| position.0[disk] == wanted.0[disk];
            if let Step::Call(inner) = step
                && call
                    .disk_range()
                    .all(|disk| inner.disk_range().contains(&disk) || is_placed(disk))
            {
                break inner;
            }
            position = position.with_step(step);
        };
        backwards.extend(steps.rev());
    }
    backwards.push(Step::Call(call));
    backwards.reverse();
    Some(backwards)
}
