//! The lesson's quiz: predict the next recursive call, with its pegs.

use std::time::Instant;

use crate::context::input::RowIndex;
use crate::hanoi::recursion::{Call, PegRole};
use crate::hanoi::{Direction, DiskCount, Rules, StackFrame, StepKind};
use crate::tabs::hanoi::debugger::Debugger;

struct Question {
    /// The `CallPath` of the running call.
    path: &'static [usize],
    /// How many of that call's lines have run.
    lines_run: usize,
    correct_row: RowIndex,
}

const QUESTIONS: [Question; 4] = [
    Question { path: &[], lines_run: 0, correct_row: 2 },
    Question { path: &[1], lines_run: 0, correct_row: 0 },
    Question { path: &[], lines_run: 2, correct_row: 3 },
    Question { path: &[3], lines_run: 0, correct_row: 1 },
];

#[derive(Debug)]
pub struct Quiz {
    /// The index of the current question.
    pub index: usize,
    pub debugger: Debugger,
    /// The frame whose next call the user has to predict.
    pub caller: StackFrame,
    pub choices: Vec<Call>,
    pub selected: RowIndex,
    /// The choices that the user has tried, the latest last.
    pub tried_rows: Vec<RowIndex>,
    correct_row: RowIndex,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerError {
    SameDiskCount,
    WrongSource,
    WrongDestination,
}

impl Quiz {
    pub const LENGTH: usize = QUESTIONS.len();

    pub fn new(index: usize) -> Quiz {
        let Question { path, lines_run, correct_row } = QUESTIONS[index];
        let mut debugger = Debugger::new(DiskCount(3), Rules::CLASSIC);
        debugger.jump_into_call(&path.to_vec(), lines_run);
        let caller = debugger.selected_frame();
        let [from, via, to] = PegRole::ALL.map(|role| caller.call.peg(role));
        let smaller = |from, to| Call {
            disks: DiskCount(caller.call.disks.get() - 1),
            from,
            to,
            ..caller.call
        };
        let (answer, wrong_pegs) = if lines_run == 0 {
            (smaller(from, via), smaller(via, to))
        } else {
            (smaller(via, to), smaller(via, from))
        };
        let mut choices =
            vec![smaller(from, to), Call { disks: caller.call.disks, ..answer }, wrong_pegs];
        choices.rotate_left(index % 3);
        choices.insert(correct_row, answer);
        Quiz { index, debugger, caller, choices, selected: 0, tried_rows: Vec::new(), correct_row }
    }

    pub fn correct_call(&self) -> Call {
        self.choices[self.correct_row]
    }

    pub fn is_answered(&self) -> bool {
        self.tried_rows.contains(&self.correct_row)
    }

    /// What is wrong with a choice. `None` if it is correct.
    pub fn answer_error(&self, row: RowIndex) -> Option<AnswerError> {
        let chosen = self.choices[row];
        let correct = self.correct_call();
        let errors = [
            (AnswerError::SameDiskCount, chosen.disks != correct.disks),
            (AnswerError::WrongSource, chosen.from != correct.from),
            (AnswerError::WrongDestination, chosen.to != correct.to),
        ];
        errors.into_iter().find_map(|(error, applies)| applies.then_some(error))
    }

    /// A correct answer runs the call, whose disks move as one block.
    pub fn answer(&mut self, row: RowIndex, now: Instant) {
        self.selected = row;
        self.tried_rows.retain(|earlier| *earlier != row);
        self.tried_rows.push(row);
        if row == self.correct_row {
            self.debugger.step(StepKind::Over, Direction::Forward, now);
        }
    }
}
