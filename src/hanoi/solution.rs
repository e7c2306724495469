//! The solution for a whole tower, and seeking to any move of it.
//!
//! A solution stores only how many moves each shape of call makes. Seeking descends the call tree and skips whole
//! calls by those counts, so it takes O(n) steps for n disks.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::recursion::{Call, CallShape, Line, Procedure, StackFrame, Step};
use super::{Disk, DiskCount, Move, MoveCount, Peg, Position, RuleVariant, Rules};

/// The moves that take a tower from the first peg to the last. They are computed on demand, never stored.
///
/// The solution is the shortest possible, except on five and six pegs, where it is the shortest known.
///
/// # Examples
///
/// ```
/// use twistack::hanoi::{DiskCount, MoveCount, Rules, Solution};
///
/// let tall = Solution::new(DiskCount::new(100)?, Rules::CLASSIC);
/// assert_eq!(tall.count().to_string(), "1267650600228229401496703205375");
///
/// let small = Solution::new(DiskCount::new(3)?, Rules::CLASSIC);
/// let halfway = small.at(&MoveCount::from(4u8)).expect("there are 7 moves");
/// assert_eq!(halfway.position().to_string(), "322");
/// # Ok::<(), twistack::hanoi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solution {
    rules: Rules,
    root: Call,
    sizes: Arc<HashMap<CallShape, CallSize>>,
}

#[derive(Clone, Debug)]
struct CallSize {
    moves: MoveCount,
    /// How many disks a Frame–Stewart call parks.
    parked: DiskCount,
}

impl Solution {
    /// Creates the solution for a tower of n disks, in O(n) big-integer additions.
    pub fn new(disks: DiskCount, rules: Rules) -> Solution {
        Solution::with_goal(rules.last_peg(), disks, rules)
    }

    /// Like [`Solution::new`], but the tower goes to `goal`, which must not be the first peg.
    pub(crate) fn with_goal(goal: Peg, disks: DiskCount, rules: Rules) -> Solution {
        let root = rules.tower_call(disks, Peg::FIRST, goal);
        let mut solution = Solution { rules, root, sizes: Arc::default() };
        for height in (0..=disks.0).map(DiskCount) {
            for pegs in 3..=rules.pegs {
                if rules.variant != RuleVariant::Classic {
                    solution.store_size(rules.tower_call(height, Peg::FIRST, Peg(2)));
                }
                let rules = Rules { pegs, ..rules };
                solution.store_size(rules.tower_call(height, Peg::FIRST, rules.last_peg()));
            }
        }
        solution
    }

    /// The number of moves.
    pub fn count(&self) -> &MoveCount {
        self.call_length(self.root)
    }

    /// The number of disks.
    pub fn disks(&self) -> DiskCount {
        self.root.disks
    }

    /// The rules that the moves follow.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The state just after move `number`, found in O(n) steps. Move 0 is the start. Returns `None` past the end.
    pub fn at(&self, number: &MoveCount) -> Option<Moment> {
        (number <= self.count()).then(|| self.seek(number))
    }

    /// Like [`Solution::at`], but a number past the end gives the last move.
    pub(crate) fn seek(&self, number: &MoveCount) -> Moment {
        self.seek_within(self.root, number)
    }

    /// Seeks among the moves of one call. The resulting position is valid only for that call's disks.
    pub(super) fn seek_within(&self, call: Call, number: &MoveCount) -> Moment {
        let mut remaining = number.min(self.call_length(call)).clone();
        let mut stack = vec![StackFrame { call, step: 0 }];
        while let Some(frame) = stack.last_mut().filter(|_| remaining != MoveCount::ZERO) {
            frame.step += 1;
            match self.resolve_line(frame.call, frame.call.lines()[frame.step - 1]) {
                Step::Call(call) if remaining <= *self.call_length(call) => {
                    stack.push(StackFrame { call, step: 0 })
                }
                step => remaining -= self.step_length(step),
            }
        }
        Moment::new(self, stack)
    }

    /// Iterates over the moves that follow move `number`, in O(n) memory. Pass 0 for all of them.
    pub fn moves_after(&self, number: &MoveCount) -> impl Iterator<Item = Move> + use<'_> {
        let lines_left = |StackFrame { call, step }| {
            call.lines()[step..].iter().map(move |&line| self.resolve_line(call, line)).rev()
        };
        let mut pending = self.seek(number).stack.into_iter().flat_map(lines_left).collect();
        std::iter::from_fn(move || self.pop_step(&mut pending, |_| true)?.as_move())
    }

    /// Pops the next step of a depth-first walk. A call that `should_expand` accepts is replaced by its own steps.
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

    /// The step's moves of disks larger than `above`, each paired with how many of the step's moves come before it.
    pub(crate) fn moves_larger_than(
        &self,
        step: Step,
        above: Disk,
    ) -> impl Iterator<Item = (MoveCount, Move)> + use<'_> {
        let mut pending = vec![step];
        let mut moves_made = MoveCount::ZERO;
        let next_step = move || self.pop_step(&mut pending, |call| call.largest() > above);
        std::iter::from_fn(next_step).filter_map(move |step| {
            moves_made += self.step_length(step);
            step.as_move().filter(|mv| mv.disk > above).map(|mv| (&moves_made - 1u8, mv))
        })
    }

    pub(crate) fn steps(&self, call: Call) -> impl DoubleEndedIterator<Item = Step> + '_ {
        call.lines().iter().map(move |&line| self.resolve_line(call, line))
    }

    pub(crate) fn resolve_line(&self, call: Call, line: Line) -> Step {
        call.resolve_line(line, || self.parked_disks(call))
    }

    pub(crate) fn parked_disks(&self, call: Call) -> DiskCount {
        self.sizes[&call.shape()].parked
    }

    pub(crate) fn call_length(&self, call: Call) -> &MoveCount {
        &self.sizes[&call.shape()].moves
    }

    pub(crate) fn step_length(&self, step: Step) -> &MoveCount {
        match step {
            Step::Call(call) => self.call_length(call),
            Step::Move(_) => const { &MoveCount::ONE },
        }
    }

    /// Stores the size of a call. The sizes of its inner calls must be stored already.
    fn store_size(&mut self, call: Call) {
        let size_with = |parked: DiskCount| {
            let steps = call.lines().iter().map(|&line| call.resolve_line(line, || parked));
            CallSize { moves: steps.map(|step| self.step_length(step)).sum(), parked }
        };
        let size = if call.procedure == Procedure::Split {
            // The cost is convex in the split, so one more disk raises the best split by at most one.
            let previous =
                self.parked_disks(Call { disks: DiskCount(call.disks.0 - 1), ..call }.simplify()).0;
            let same = size_with(DiskCount(previous.max(1)));
            let more = size_with(DiskCount(previous + 1));
            if more.moves < same.moves { more } else { same }
        } else {
            size_with(DiskCount(0))
        };
        Arc::make_mut(&mut self.sizes).insert(call.shape(), size);
    }
}

/// The state at one point of a [`Solution`], as returned by [`Solution::at`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    stack: Vec<StackFrame>,
    moves_made: MoveCount,
    position: Position,
    last_move: Option<Move>,
}

impl Moment {
    /// Computes the state for a call stack, by replaying the finished lines of each frame a whole sub-tower at a time.
    pub(super) fn new(solution: &Solution, stack: Vec<StackFrame>) -> Moment {
        let mut pegs = vec![Peg::FIRST; solution.root().disk_range().len()];
        let mut moves_made = MoveCount::ZERO;
        let mut last_move = None;
        for (depth, frame) in stack.iter().enumerate() {
            let inner = stack.get(depth + 1);
            // The inner call sets the pegs of its own disks. Skipping them here keeps the whole loop O(n).
            let skipped = inner.map_or(0..0, |inner| inner.call.disk_range());
            let mut set_pegs = |(disks, peg): (Range<usize>, Peg)| {
                let smaller = disks.start..disks.end.min(skipped.start);
                let larger = disks.start.max(skipped.end)..disks.end;
                smaller.chain(larger).for_each(|disk| pegs[disk] = peg);
            };
            set_pegs((frame.call.disk_range(), frame.call.from));
            let finished = frame.step - usize::from(inner.is_some());
            for step in solution.steps(frame.call).take(finished) {
                moves_made += solution.step_length(step);
                set_pegs(step.destination());
                last_move = step.as_move().filter(|_| inner.is_none());
            }
        }
        Moment { stack, moves_made, position: Position(pegs), last_move }
    }

    /// Where the disks are.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The move that was just made, or `None` at the start.
    pub fn last_move(&self) -> Option<Move> {
        self.last_move
    }

    /// How many moves have been made.
    pub fn moves_made(&self) -> &MoveCount {
        &self.moves_made
    }

    /// The call stack, outermost call first. It is never empty.
    pub(crate) fn stack(&self) -> &[StackFrame] {
        &self.stack
    }
}
