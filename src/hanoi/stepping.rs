//! A debugger's steps through the recursion, in both directions.

use super::{Frame, Moment, Solution, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// One line, entering it if it is a call.
    Into,
    /// One line, and all that it calls.
    Over,
    /// To the edge of the current call, and back in its caller.
    Out,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Back,
}

/// The way to a call from the outermost one: at each, the line, from 1, that leads on.
pub type CallPath = Vec<usize>;

impl Solution {
    /// The moment when a call has just been made. `None` if there is no such call.
    pub(crate) fn entering(&self, path: &CallPath) -> Option<Moment> {
        let mut stack = Vec::new();
        let mut call = self.root();
        for &step in path {
            let Step::Call(inner) = self.steps(call).nth(step.checked_sub(1)?)? else {
                return None;
            };
            stack.push(Frame { call, step });
            call = inner;
        }
        stack.push(Frame { call, step: 0 });
        Some(Moment::new(self, stack))
    }

    /// Steps from the frame at `depth`. An outer frame is in the middle of a line, which `Over` completes.
    pub(crate) fn stepped(
        &self,
        from: &Moment,
        depth: usize,
        stride: Stride,
        direction: Direction,
    ) -> Moment {
        let mut stack = from.stack().to_vec();
        let is_outer = depth + 1 < stack.len();
        match stride {
            Stride::Over if is_outer => stack.truncate(depth + 2),
            Stride::Out => stack.truncate(depth + 1),
            _ => {}
        }
        let top = stack.len() - 1;
        let Frame { call, step } = stack[top];
        let line = match direction {
            Direction::Forward => Some(step).filter(|next| *next < call.lines().len()),
            Direction::Back => step.checked_sub(1),
        };
        let leaves = stride == Stride::Out || stride == Stride::Over && is_outer;
        let is_back = usize::from(direction == Direction::Back);
        // Where a frame stands before all of its lines, or after them.
        let edge = |frame: Frame, is_end: bool| if is_end { frame.call.lines().len() } else { 0 };
        match line.filter(|_| !leaves).map(|line| (line, self.step(call, call.lines()[line]))) {
            Some((line, Step::Call(inner))) if stride == Stride::Into => {
                stack[top].step = line + 1;
                let entered = Frame { call: inner, step: 0 };
                stack.push(Frame { step: edge(entered, direction == Direction::Back), ..entered });
            }
            Some((line, _)) => stack[top].step = line + 1 - is_back,
            None if top == 0 => stack[0].step = edge(stack[0], direction == Direction::Forward),
            None => {
                stack.pop();
                stack[top - 1].step -= is_back;
            }
        }
        Moment::new(self, stack)
    }
}
