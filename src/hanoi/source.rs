//! The recursion written out as a program, with a call's real arguments.

use std::cmp::Ordering;

use super::recursion::{Call, Line, Part, Procedure, Role};
use super::{Frame, Solution, Step};

/// Enough for the longest line of code, and a space.
pub const CODE_COLUMNS: usize = 29;

pub struct Listing {
    pub lines: Vec<SourceLine>,
    /// The place in `lines` where the call stands.
    pub current: usize,
}

pub struct SourceLine {
    pub code: String,
    /// What its arguments come to in this call.
    pub values: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineState {
    Done,
    Running,
    Waiting,
}

impl LineState {
    pub fn glyph(self) -> &'static str {
        match self {
            LineState::Done => "●",
            LineState::Running => "▸",
            LineState::Waiting => "○",
        }
    }
}

impl Role {
    pub const ALL: [Role; 3] = [Role::From, Role::Via, Role::To];

    pub fn name(self) -> &'static str {
        match self {
            Role::From => "from",
            Role::Via => "via",
            Role::To => "to",
        }
    }
}

impl Procedure {
    pub fn name(self) -> &'static str {
        match self {
            Procedure::Classic => "hanoi",
            Procedure::Split => "split",
            Procedure::OneOn => "one_on",
            Procedure::TwoOn => "two_on",
            Procedure::Across => "across",
        }
    }
}

impl Part {
    pub fn name(self) -> &'static str {
        match self {
            Part::AllButLargest => "n-1",
            Part::Parked => "k",
            Part::Rest => "n-k",
        }
    }
}

/// `hanoi(4, 1, 3, 2)`.
pub fn call(call: Call) -> String {
    format!("{}{}", call.procedure.name(), arguments(call))
}

fn arguments(call: Call) -> String {
    if call.procedure == Procedure::Split {
        format!("({}, {}, {})", call.disks, call.from, call.to)
    } else {
        format!("({}, {}, {}, {})", call.disks, call.from, call.peg(Role::Via), call.to)
    }
}

fn code(line: Line) -> String {
    let (procedure, part, from, to) = match line {
        Line::MoveLargest(from, to) => return format!("move(n, {}, {})", from.name(), to.name()),
        Line::Call(procedure, part, from, to) => (procedure, part, from, to),
    };
    let third = Role::ALL.into_iter().filter(|role| ![from, to].contains(role));
    let via = third.filter(|_| procedure != Procedure::Split);
    let pegs: Vec<&str> = [from].into_iter().chain(via).chain([to]).map(Role::name).collect();
    let note = if part == Part::Rest { " -via" } else { "" };
    format!("{}({}, {}){note}", procedure.name(), part.name(), pegs.join(", "))
}

/// The function that a frame is running.
pub fn listing(solution: &Solution, Frame { call, step }: Frame) -> Listing {
    let (parameters, preamble) = if call.procedure == Procedure::Split {
        let values = format!("{}, {}", solution.parked(call), call.peg(Role::Via));
        ("n, from, to", SourceLine { code: "  k, via = best_split(n)".into(), values })
    } else {
        let code = "  if n == 0: return".into();
        ("n, from, via, to", SourceLine { code, values: String::new() })
    };
    let header = format!("{}({parameters}):", call.procedure.name());
    let mut lines = vec![SourceLine { code: header, values: arguments(call) }, preamble];
    let mut values = solution.steps(call).map(|step| match step {
        // As the line has them: a split that comes down to three pegs still names no via.
        Step::Call(inner) => arguments(Call { procedure: call.procedure, ..inner }),
        Step::Move(made) => format!("({}, {}, {})", made.disk, made.from, made.to),
    });
    for &line in call.procedure.lines() {
        let code = format!("  {}", code(line));
        lines.push(SourceLine { code, values: values.next().unwrap_or_default() });
    }
    Listing { lines, current: if step == 0 && call.disks.get() > 0 { 0 } else { step + 1 } }
}

/// For each line of the call at this depth of the stack.
pub fn line_states(stack: &[Frame], depth: usize) -> impl Iterator<Item = LineState> {
    let Frame { call, step } = stack[depth];
    let is_innermost = depth + 1 == stack.len();
    (1..=call.lines().len()).map(move |line| match line.cmp(&step) {
        Ordering::Equal if !is_innermost => LineState::Running,
        Ordering::Less | Ordering::Equal => LineState::Done,
        Ordering::Greater => LineState::Waiting,
    })
}
