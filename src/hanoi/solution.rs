use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use super::recursion::{Call, Line, Part, PegSet, Procedure, Role, Shape};
use super::{Disk, DiskCount, Frame, Moment, Move, MoveCount, Peg, Rules, Variant};

/// The way to move a tower from the first peg to the last. It holds counts, never a list of moves.
///
/// It is the shortest way, except on five and six pegs, where it is the shortest known.
#[derive(Clone, Debug)]
pub struct Solution {
    rules: Rules,
    root: Call,
    sizes: Arc<HashMap<Shape, CallSize>>,
}

#[derive(Clone, Debug)]
struct CallSize {
    moves: MoveCount,
    /// How many disks a Frame–Stewart call parks.
    parked: DiskCount,
}

/// A line of a call, with its arguments filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Call(Call),
    Move(Move),
}

static ONE_MOVE: LazyLock<MoveCount> = LazyLock::new(|| 1u8.into());

impl Solution {
    /// The solution for this many disks. It takes O(n) additions.
    pub fn new(disks: DiskCount, rules: Rules) -> Solution {
        Solution::towards(rules.last_peg(), disks, rules)
    }

    /// With another goal, which must not be the first peg.
    pub(crate) fn towards(goal: Peg, disks: DiskCount, rules: Rules) -> Solution {
        let tower = |disks, to, last| {
            let from = Peg::FIRST;
            let procedure = rules.procedure(from, to);
            let pegs = PegSet::up_to(last);
            Call { procedure, disks, parked_above: DiskCount(0), from, to, pegs }.resolved()
        };
        let root = tower(disks, goal, rules.last_peg());
        let mut solution = Solution { rules, root, sizes: Arc::default() };
        for height in (0..=disks.0).map(DiskCount) {
            for last in rules.pegs().skip(2) {
                if rules.variant != Variant::Classic {
                    solution.measure(tower(height, Peg(2), last));
                }
                solution.measure(tower(height, last, last));
            }
        }
        solution
    }

    /// The number of moves.
    pub fn count(&self) -> &MoveCount {
        self.moves_in(self.root)
    }

    /// The number of disks.
    pub fn disks(&self) -> DiskCount {
        self.root.disks
    }

    /// The rules that it follows.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The state just after move `number`, in O(n) steps. 0 is the start; `None` is past the end.
    pub fn at(&self, number: &MoveCount) -> Option<Moment> {
        (number <= self.count()).then(|| self.seek(number))
    }

    /// As [`Solution::at`], stopping at the last move.
    pub(crate) fn seek(&self, number: &MoveCount) -> Moment {
        self.seek_within(self.root, number)
    }

    /// Only the call's own disks are placed in the moment's position.
    pub(super) fn seek_within(&self, call: Call, number: &MoveCount) -> Moment {
        let mut remaining = number.min(self.moves_in(call)).clone();
        let mut stack = vec![Frame { call, step: 0 }];
        while let Some(frame) = stack.last_mut().filter(|_| remaining != MoveCount::ZERO) {
            frame.step += 1;
            match self.step(frame.call, frame.call.lines()[frame.step - 1]) {
                Step::Call(call) if remaining <= *self.moves_in(call) => {
                    stack.push(Frame { call, step: 0 })
                }
                step => remaining -= self.moves_of(step),
            }
        }
        Moment::new(self, stack)
    }

    /// The moves that follow move `number`, made one by one in O(n) memory.
    pub fn moves_after(&self, number: &MoveCount) -> impl Iterator<Item = Move> + use<'_> {
        let mut stack = self.seek(number).stack().to_vec();
        std::iter::from_fn(move || {
            loop {
                let frame = stack.last_mut()?;
                let Some(&line) = frame.call.lines().get(frame.step) else {
                    stack.pop();
                    continue;
                };
                frame.step += 1;
                match self.step(frame.call, line) {
                    Step::Move(made) => return Some(made),
                    Step::Call(call) => stack.push(Frame { call, step: 0 }),
                }
            }
        })
    }

    pub(crate) fn root(&self) -> Call {
        self.root
    }

    pub(crate) fn goal(&self) -> Peg {
        self.root.to
    }

    /// The moves of a step whose disks are larger than `above`, each after the number of moves before it.
    pub(crate) fn moves_of_larger(
        &self,
        step: Step,
        above: Disk,
    ) -> impl Iterator<Item = (MoveCount, Move)> + use<'_> {
        let mut pending = vec![step];
        let mut made = MoveCount::ZERO;
        std::iter::from_fn(move || {
            loop {
                match pending.pop()? {
                    Step::Call(call) if call.largest() > above => {
                        pending.extend(self.steps(call).rev())
                    }
                    Step::Move(single) if single.disk > above => {
                        made += 1u8;
                        return Some((&made - 1u8, single));
                    }
                    smaller => made += self.moves_of(smaller),
                }
            }
        })
    }

    pub(crate) fn steps(&self, call: Call) -> impl DoubleEndedIterator<Item = Step> + '_ {
        call.lines().iter().map(move |&line| self.step(call, line))
    }

    pub(crate) fn step(&self, call: Call, line: Line) -> Step {
        fill_in(call, line, || self.parked(call))
    }

    pub(crate) fn parked(&self, call: Call) -> DiskCount {
        self.sizes[&call.shape()].parked
    }

    pub(crate) fn moves_in(&self, call: Call) -> &MoveCount {
        &self.sizes[&call.shape()].moves
    }

    pub(crate) fn moves_of(&self, step: Step) -> &MoveCount {
        match step {
            Step::Call(call) => self.moves_in(call),
            Step::Move(_) => &ONE_MOVE,
        }
    }

    /// Records the size of a call whose inner calls are all known.
    fn measure(&mut self, call: Call) {
        let size_parking = |parked: DiskCount| {
            let steps = call.lines().iter().map(|&line| fill_in(call, line, || parked));
            CallSize { moves: steps.map(|step| self.moves_of(step)).sum(), parked }
        };
        let size = if call.procedure == Procedure::Split {
            // The cost is convex in the split, so one more disk moves the best split by at most one.
            let before =
                self.parked(Call { disks: DiskCount(call.disks.0 - 1), ..call }.resolved()).0;
            let same = size_parking(DiskCount(before.max(1)));
            let more = size_parking(DiskCount(before + 1));
            if more.moves < same.moves { more } else { same }
        } else {
            size_parking(DiskCount(0))
        };
        Arc::make_mut(&mut self.sizes).insert(call.shape(), size);
    }
}

fn fill_in(call: Call, line: Line, parked: impl FnOnce() -> DiskCount) -> Step {
    match line {
        Line::MoveLargest(from, to) => {
            Step::Move(Move { disk: call.largest(), from: call.peg(from), to: call.peg(to) })
        }
        Line::Call(procedure, part, from, to) => {
            let mut inner = Call { procedure, from: call.peg(from), to: call.peg(to), ..call };
            match part {
                Part::AllButLargest => inner.disks.0 -= 1,
                Part::Parked => inner.disks = parked(),
                Part::Rest => {
                    let parked = parked();
                    inner.disks.0 -= parked.0;
                    inner.parked_above.0 += parked.0;
                    inner.pegs = call.pegs.without(call.peg(Role::Via));
                }
            }
            Step::Call(inner.resolved())
        }
    }
}
