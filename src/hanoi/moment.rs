use std::ops::Range;

use super::recursion::Call;
use super::solution::Step;
use super::{Move, MoveCount, Peg, Position, Solution};

/// A call on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub call: Call,
    /// The line, from 1, that is running. In the innermost frame it has just run, and 0 is none yet.
    pub step: usize,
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
            last_move = None;
            for step in solution.steps(frame.call).take(finished) {
                moves_made += solution.moves_of(step);
                last_move = match step {
                    Step::Call(call) => {
                        place(call.span(), call.to);
                        None
                    }
                    Step::Move(made) => {
                        place(made.disk.index()..made.disk.index() + 1, made.to);
                        Some(made)
                    }
                };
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
