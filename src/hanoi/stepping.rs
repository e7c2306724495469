//! The debugger's step into, step over and step out, both forwards and backwards.

use super::{Moment, Solution, StackFrame, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// Run one line, and enter it if it is a call.
    Into,
    /// Run one line, with everything that it calls.
    Over,
    /// Leave the current call, and stop in its caller.
    Out,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Back,
}

/// Identifies a call by the line (from 1) that each of its callers is running, outermost first.
pub type CallPath = Vec<usize>;

impl Solution {
    /// The moment at which a call has just begun. Returns `None` if the path leads to no call.
    pub(crate) fn enter_call(&self, path: &CallPath) -> Option<Moment> {
        let mut stack = Vec::new();
        let mut call = self.root();
        for &step in path {
            let Step::Call(inner) = self.steps(call).nth(step.checked_sub(1)?)? else {
                return None;
            };
            stack.push(StackFrame { call, step });
            call = inner;
        }
        stack.push(StackFrame { call, step: 0 });
        Some(Moment::new(self, stack))
    }

    /// Steps from the frame at `depth`. An outer frame is in the middle of a call, which `Over` runs to its end.
    pub(crate) fn debug_step(
        &self,
        from: &Moment,
        depth: usize,
        kind: StepKind,
        direction: Direction,
    ) -> Moment {
        let mut stack = from.stack().to_vec();
        let is_back = direction == Direction::Back;
        let depth_to_leave = match kind {
            StepKind::Over if depth + 1 < stack.len() => Some(depth + 1),
            StepKind::Out => Some(depth),
            _ => None,
        };
        let top = depth_to_leave.unwrap_or(stack.len() - 1).min(stack.len() - 1);
        stack.truncate(top + 1);
        let StackFrame { call, step } = stack[top];
        // The index of the line to run or undo. `None` means that the step leaves the call.
        let index = step.checked_sub(is_back.into());
        let index = index.filter(|index| *index < call.lines().len() && depth_to_leave.is_none());
        match index.map(|index| (index, self.resolve_line(call, call.lines()[index]))) {
            Some((index, Step::Call(call))) if kind == StepKind::Into => {
                stack[top].step = index + 1;
                stack.push(StackFrame { call, step: if is_back { call.lines().len() } else { 0 } });
            }
            Some((index, _)) => stack[top].step = if is_back { index } else { index + 1 },
            None if top == 0 => stack[0].step = if is_back { 0 } else { call.lines().len() },
            None => {
                stack.pop();
                stack[top - 1].step -= usize::from(is_back);
            }
        }
        Moment::new(self, stack)
    }
}
