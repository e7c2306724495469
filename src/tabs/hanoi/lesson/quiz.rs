//! Which call is next, and with which pegs?

use std::time::Instant;

use crate::context::input::Row;
use crate::hanoi::recursion::{Call, PegRole};
use crate::hanoi::{Direction, DiskCount, Rules, StackFrame, StepKind};
use crate::tabs::hanoi::debugger::Watch;

/// For each: the way to the call that is running, how many of its lines have run, and the row of the right answer.
const QUESTIONS: [(&[usize], usize, Row); 4] =
    [(&[], 0, 2), (&[1], 0, 0), (&[], 2, 3), (&[3], 0, 1)];

#[derive(Debug)]
pub struct Quiz {
    /// Among the questions.
    pub place: usize,
    pub watch: Watch,
    /// Where the question is asked.
    pub caller: StackFrame,
    pub choices: Vec<Call>,
    pub selected: Row,
    /// The rows that have been answered, in order.
    pub tried: Vec<Row>,
    right: Row,
}

/// What is wrong with an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    SameHeight,
    Source,
    Destination,
}

impl Quiz {
    pub const LENGTH: usize = QUESTIONS.len();

    pub fn new(place: usize) -> Quiz {
        let (path, lines_run, right) = QUESTIONS[place];
        let mut watch = Watch::new(DiskCount(3), Rules::CLASSIC);
        watch.stand_in(&path.to_vec(), lines_run);
        let caller = watch.selected();
        let [from, via, to] = PegRole::ALL.map(|role| caller.call.peg(role));
        let smaller = |from, to| Call {
            disks: DiskCount(caller.call.disks.get() - 1),
            from,
            to,
            ..caller.call
        };
        let (answer, astray) = if lines_run == 0 {
            (smaller(from, via), smaller(via, to))
        } else {
            (smaller(via, to), smaller(via, from))
        };
        let mut choices =
            vec![smaller(from, to), Call { disks: caller.call.disks, ..answer }, astray];
        choices.rotate_left(place % 3);
        choices.insert(right, answer);
        Quiz { place, watch, caller, choices, selected: 0, tried: Vec::new(), right }
    }

    pub fn right_call(&self) -> Call {
        self.choices[self.right]
    }

    pub fn is_answered(&self) -> bool {
        self.tried.contains(&self.right)
    }

    /// `None` for the right answer.
    pub fn slip(&self, row: Row) -> Option<Slip> {
        let chosen = self.choices[row];
        let right = self.right_call();
        let slips = [
            (Slip::SameHeight, chosen.disks != right.disks),
            (Slip::Source, chosen.from != right.from),
            (Slip::Destination, chosen.to != right.to),
        ];
        slips.into_iter().find(|(_, holds)| *holds).map(|(slip, _)| slip)
    }

    /// The right one is carried out, as one block.
    pub fn answer(&mut self, row: Row, now: Instant) {
        self.selected = row;
        self.tried.retain(|earlier| *earlier != row);
        self.tried.push(row);
        if row == self.right {
            self.watch.step(StepKind::Over, Direction::Forward, now);
        }
    }
}
