//! The function with its arguments left blank, to be filled in, run and mended.

use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

use crate::hanoi::check::{self, Bug, FunctionModel, Goal, Verdict};
use crate::hanoi::code::{PegNames, Statement};
use crate::hanoi::recursion::{Call, PegRole};
use crate::hanoi::{DiskCount, Rules, Solution};
use crate::tabs::hanoi::checker::trace::Trace;
use crate::tabs::hanoi::speed::Speed;

/// A place among the blanks.
pub type Blank = usize;

/// Those of each line.
pub const BLANKS: [Range<Blank>; 3] = [0..3, 3..5, 5..8];
const LAST: Blank = BLANKS[2].end - 1;
const DISKS: DiskCount = DiskCount(3);
/// The second call as students most often get it wrong.
const SABOTAGE: [PegRole; 3] = [PegRole::To, PegRole::Via, PegRole::From];

#[derive(Debug, Default)]
pub struct Workshop {
    pub blanks: [Option<PegRole>; LAST + 1],
    pub cursor: Blank,
    /// While the draft runs, and until it is edited again.
    pub trace: Option<Trace>,
    /// The first wrong line of the last run.
    pub fault: Option<Bug>,
    pub history: History,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum History {
    #[default]
    Unbroken,
    BrokenByStudent,
    /// Whoever gets it right at once has yet to see it break.
    BrokenByUs,
}

impl Workshop {
    pub fn outermost_call() -> Call {
        Solution::new(DISKS, Rules::CLASSIC).root()
    }

    pub fn right() -> FunctionModel {
        FunctionModel::correct(Workshop::outermost_call())
    }

    pub fn is_full(&self) -> bool {
        self.blanks.iter().all(Option::is_some)
    }

    pub fn has_worked(&self) -> bool {
        let is_right = |trace: &Trace| trace.findings.verdict == Verdict::Shortest;
        self.trace.as_ref().is_some_and(|trace| is_right(trace) && trace.is_at_end())
    }

    pub fn fill(&mut self, role: PegRole) {
        self.blanks[self.cursor] = Some(role);
        self.cursor = LAST.min(self.cursor + 1);
    }

    pub fn erase(&mut self) {
        if self.blanks[self.cursor].is_none() {
            self.cursor = self.cursor.saturating_sub(1);
        }
        self.blanks[self.cursor] = None;
    }

    fn faults(&self) -> Vec<Bug> {
        let role = |blank: Blank| self.blanks[blank].unwrap_or(PegRole::From);
        let lines = Workshop::right().lines.into_iter().zip(BLANKS).enumerate();
        let faults = lines.filter_map(|(place, ((_, usual), blanks))| {
            let written = match usual {
                Statement::Call(procedure, height, _) => Statement::Call(
                    procedure,
                    height,
                    std::array::from_fn(|it| role(blanks.start + it)),
                ),
                Statement::Print(_) => {
                    Statement::Print(std::array::from_fn(|it| role(blanks.start + it)))
                }
            };
            (written != usual).then_some(Bug::Rewritten(place, written))
        });
        faults.collect()
    }

    /// It is checked as any student's program is, by what it prints.
    pub fn run(&mut self, names: &PegNames, now: Instant) {
        let faults = self.faults();
        let draft = Workshop::right().with_bugs(&faults);
        let lines = draft
            .output()
            .map(|([from, to], _)| format!("{} {}\n", names.get(from), names.get(to)));
        let goal = Goal { disks: DISKS, rules: Rules::CLASSIC, peg: Rules::CLASSIC.last_peg() };
        let Ok(findings) = check::check_text(&lines.collect::<String>(), goal) else { return };
        let mut trace = Trace::new(Arc::new(findings));
        trace.play(&Speed::default(), now);
        self.trace = Some(trace);
        self.fault = faults.first().copied();
        if self.fault.is_some() && self.history == History::Unbroken {
            self.history = History::BrokenByStudent;
        }
    }

    pub fn edit(&mut self) {
        self.trace = None;
        if let Some(Bug::Rewritten(place, _)) = self.fault {
            self.cursor = BLANKS[place].start;
        }
    }

    pub fn sabotage(&mut self, names: &PegNames, now: Instant) {
        self.blanks[BLANKS[2].clone()].copy_from_slice(&SABOTAGE.map(Some));
        self.history = History::BrokenByUs;
        self.run(names, now);
    }
}
