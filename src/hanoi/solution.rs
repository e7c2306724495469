use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::recursion::{Call, Frame, Line, Procedure, Shape, Step};
use super::{Disk, DiskCount, Move, MoveCount, Peg, Position, Rules, Variant};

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

static ONE_MOVE: MoveCount = MoveCount::ONE;

impl Solution {
    /// The solution for this many disks. It takes O(n) additions.
    pub fn new(disks: DiskCount, rules: Rules) -> Solution {
        Solution::towards(rules.last_peg(), disks, rules)
    }

    /// With another goal, which must not be the first peg.
    pub(crate) fn towards(goal: Peg, disks: DiskCount, rules: Rules) -> Solution {
        let root = rules.tower_call(disks, Peg::FIRST, goal);
        let mut solution = Solution { rules, root, sizes: Arc::default() };
        for height in (0..=disks.0).map(DiskCount) {
            for pegs in 3..=rules.pegs {
                if rules.variant != Variant::Classic {
                    solution.measure(rules.tower_call(height, Peg::FIRST, Peg(2)));
                }
                solution.measure(Rules { pegs, ..rules }.tower_call(height, Peg::FIRST, Peg(pegs)));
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
        let lines_left = |Frame { call, step }| {
            call.lines()[step..].iter().map(move |&line| self.step(call, line)).rev()
        };
        let mut pending = self.seek(number).stack.into_iter().flat_map(lines_left).collect();
        std::iter::from_fn(move || self.pop_step(&mut pending, |_| true)?.as_move())
    }

    pub(super) fn pop_step(
        &self,
        pending: &mut Vec<Step>,
        should_expand: impl Fn(Call) -> bool,
    ) -> Option<Step> {
        loop {
            match pending.pop()? {
                Step::Call(call) if should_expand(call) => pending.extend(self.steps(call).rev()),
                step => return Some(step),
            }
        }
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
        let mut moves_made = MoveCount::ZERO;
        let next_step = move || self.pop_step(&mut pending, |call| call.largest() > above);
        std::iter::from_fn(next_step).filter_map(move |step| {
            moves_made += self.moves_of(step);
            step.as_move().filter(|mv| mv.disk > above).map(|mv| (&moves_made - 1u8, mv))
        })
    }

    pub(crate) fn steps(&self, call: Call) -> impl DoubleEndedIterator<Item = Step> + '_ {
        call.lines().iter().map(move |&line| self.step(call, line))
    }

    pub(crate) fn step(&self, call: Call, line: Line) -> Step {
        call.step(line, || self.parked(call))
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
            let steps = call.lines().iter().map(|&line| call.step(line, || parked));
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

/// One point in a [`Solution`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    stack: Vec<Frame>,
    moves_made: MoveCount,
    position: Position,
    last_move: Option<Move>,
}

impl Moment {
    /// Replays the finished lines of each frame, a whole sub-tower at a time.
    pub(super) fn new(solution: &Solution, stack: Vec<Frame>) -> Moment {
        let mut pegs = vec![Peg::FIRST; solution.root().span().len()];
        let mut moves_made = MoveCount::ZERO;
        let mut last_move = None;
        for (depth, frame) in stack.iter().enumerate() {
            let running = stack.get(depth + 1).map(|inner| inner.call.span());
            let mut place = |disks: Range<usize>, peg: Peg| {
                // The running call places its own disks, which keeps the whole walk O(n).
                let parts = match &running {
                    Some(inner) => [
                        disks.start..disks.end.min(inner.start),
                        disks.start.max(inner.end)..disks.end,
                    ],
                    None => [disks, 0..0],
                };
                for disk in parts.into_iter().flatten() {
                    pegs[disk] = peg;
                }
            };
            place(frame.call.span(), frame.call.from);
            let finished = frame.step - usize::from(running.is_some());
            for step in solution.steps(frame.call).take(finished) {
                moves_made += solution.moves_of(step);
                let (disks, peg) = step.destination();
                place(disks, peg);
                last_move = step.as_move().filter(|_| running.is_none());
            }
        }
        Moment { stack, moves_made, position: Position(pegs), last_move }
    }

    /// Where the disks are.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The move that was just made; `None` at the start.
    pub fn last_move(&self) -> Option<Move> {
        self.last_move
    }

    /// How many moves have been made.
    pub fn moves_made(&self) -> &MoveCount {
        &self.moves_made
    }

    /// Outermost first, and never empty.
    pub(crate) fn stack(&self) -> &[Frame] {
        &self.stack
    }
}
