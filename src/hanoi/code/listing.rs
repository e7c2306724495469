//! A function as it runs, with the real arguments of one call.

use itertools::Itertools;

use super::dialect::Dialect;
use super::names::PegNames;
use super::statement::Guard;
use crate::hanoi::recursion::{Call, Procedure, Role};
use crate::hanoi::{Frame, Solution, Step};

const INDENT: &str = "    ";

pub struct Listing {
    pub lines: Vec<SourceLine>,
    /// The place in `lines` where the call stands.
    pub current: usize,
}

pub struct SourceLine {
    pub code: String,
    /// What it comes to in this call.
    pub values: String,
}

impl Listing {
    /// Where the values start, after the longest line that has any.
    pub fn values_column(&self) -> usize {
        let body = self.lines.iter().skip(1).map(|line| line.code.len());
        body.max().unwrap_or_default() + 2
    }

    /// With room for any values of a tower of up to 9 disks, so that it does not change from call to call.
    pub fn width(&self) -> usize {
        (self.values_column() + "9 == 0: false".len()).max(self.lines[0].code.len())
    }
}

/// How a call's arguments are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arguments {
    /// `hanoi(4, A, C, B)`.
    Bare,
    /// `hanoi(n=4, from=A, via=C, to=B)`.
    Named,
}

pub fn call(call: Call, names: &PegNames, manner: Arguments) -> String {
    format!("{}{}", call.procedure.name(), arguments(call, names, manner))
}

fn arguments(call: Call, names: &PegNames, manner: Arguments) -> String {
    let is_passed = |role: &Role| call.procedure != Procedure::Split || *role != Role::Via;
    let argument = |name: &str, value: &str| match manner {
        Arguments::Bare => value.into(),
        Arguments::Named => format!("{name}={value}"),
    };
    let roles = Role::ALL.into_iter().filter(is_passed);
    let pegs = roles.map(|role| argument(role.name(), names.of(call.peg(role)))).join(", ");
    format!("({}, {pegs})", argument("n", &call.disks.to_string()))
}

pub(super) fn function(procedure: Procedure, dialect: Dialect) -> Vec<String> {
    let preamble = match procedure {
        Procedure::Split => dialect.split_preamble().into(),
        _on_three_pegs => vec![dialect.guard(Guard::AT_ZERO)],
    };
    let own = procedure.lines().iter().map(|&line| dialect.statement(line.into()));
    let body = preamble.into_iter().chain(own);
    let mut lines = vec![dialect.header(procedure)];
    lines.extend(body.map(|line| format!("{INDENT}{line}")));
    lines.extend(dialect.closing().map(String::from));
    lines
}

/// The function that a frame is running. A call that has just begun stands at the test for its base case.
pub fn listing(
    solution: &Solution,
    Frame { call, step }: Frame,
    names: &PegNames,
    dialect: Dialect,
) -> Listing {
    let mut values = vec![String::new()];
    let test = if call.procedure == Procedure::Split {
        let via = names.of(call.peg(Role::Via));
        values.extend([via.into(), "false".into(), solution.parked(call).to_string()]);
        2
    } else {
        values.push(format!("{} == 0: {}", call.disks, call.disks.get() == 0));
        1
    };
    let current = if step == 0 { test } else { values.len() - 1 + step };
    values.extend(solution.steps(call).map(|step| match step {
        // As the line has them: a split that comes down to three pegs still names no via.
        Step::Call(inner) if call.procedure == Procedure::Split => {
            arguments(Call { procedure: call.procedure, ..inner }, names, Arguments::Bare)
        }
        Step::Call(inner) => arguments(inner, names, Arguments::Bare),
        Step::Move(made) => names.way(made.from, made.to),
    }));
    let mut values = values.into_iter();
    let with_values = |code| SourceLine { code, values: values.next().unwrap_or_default() };
    let lines = function(call.procedure, dialect).into_iter().map(with_values).collect();
    Listing { lines, current }
}
