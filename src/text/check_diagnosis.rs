//! Describes the bugs that `hanoi check` found in a student's function, with the lines to change.

use super::check_report::Remark;
use super::{Text, t};
use crate::hanoi::check::{Breach, Draft, Explanation, Fault, Findings, Fit, Verdict, Violation};
use crate::hanoi::code::{Guard, Height, PegNames, Statement};
use crate::hanoi::recursion::{Procedure, Role};
use crate::settings::Dialect;

/// The order of a function's three peg parameters.
type Order = [Role; 3];

/// Fixes are shown for both common orders, because the right line for one is often the bug in the other.
const ORDERS: [Order; 2] = [Role::ALL, [Role::From, Role::To, Role::Via]];
/// How many less likely explanations are mentioned. More would only confuse.
const ALTERNATIVES: usize = 1;

impl Text {
    /// Returns the paragraphs that explain the likeliest bugs.
    pub(super) fn explanations(&self, findings: &Findings, dialect: Dialect) -> Vec<Vec<Remark>> {
        let names = &findings.reading.names;
        let Some((likeliest, others)) = findings.diagnosis.explanations.split_first() else {
            let is_wrong =
                matches!(findings.verdict, Verdict::Illegal | Verdict::WrongPeg | Verdict::Longer);
            let names_no_peg =
                matches!(&findings.breach, Some(Breach { violation: Violation::NoSuchPeg(_), .. }));
            let unknown = vec![Remark::Prose(t!(self, MistakeUnknown))];
            return if is_wrong && !names_no_peg { vec![unknown] } else { Vec::new() };
        };
        if likeliest.faults.is_empty() {
            return vec![vec![Remark::Prose(t!(self, MistakeOtherRules))]];
        }
        let paragraph = |bug: &Fault| self.bug_with_fix(*bug, likeliest, names, dialect);
        let mut paragraphs: Vec<_> = likeliest.faults.iter().map(paragraph).collect();
        let faults = likeliest.faults.len();
        paragraphs.push(vec![Remark::Prose(match likeliest.fit {
            Fit::Exact => t!(self, MistakeExact, faults),
            Fit::Start => t!(self, MistakeStart, faults),
        })]);
        for other in others.iter().take(ALTERNATIVES) {
            let reason = other.faults.iter().map(|bug| self.reason(*bug, &other.right, names));
            let reason: String = reason.collect();
            paragraphs.push(vec![Remark::Prose(t!(self, MistakeOr, reason))]);
        }
        paragraphs
    }

    /// Describes a bug, then shows the wrong and the right code for each parameter order in which they differ.
    fn bug_with_fix(
        &self,
        bug: Fault,
        explanation: &Explanation,
        names: &PegNames,
        dialect: Dialect,
    ) -> Vec<Remark> {
        let right = &explanation.right;
        let models = [&right.with(&[bug]), right];
        let diffs = ORDERS.map(|order| models.map(|model| code(bug, model, order, names, dialect)));
        let orders = if diffs[0] == diffs[1] { 1 } else { ORDERS.len() };
        let mut remarks = vec![Remark::Prose(self.fault(bug, right, names))];
        for (order, [wrong, fixed]) in ORDERS.into_iter().zip(diffs).take(orders) {
            if orders > 1 {
                let parameters = order.map(Role::name).join(", ");
                remarks.push(Remark::Aside(t!(self, MistakeOrder, parameters)));
            }
            let wrong = wrong.into_iter().filter(|_| !matches!(bug, Fault::Missing(_)));
            remarks.extend(wrong.map(Remark::WrongCode));
            remarks.extend(fixed.into_iter().map(Remark::RightCode));
        }
        remarks
    }

    pub fn fault(&self, bug: Fault, right: &Draft, names: &PegNames) -> String {
        t!(self, Mistake, reason = self.reason(bug, right, names))
    }

    fn reason(&self, bug: Fault, right: &Draft, names: &PegNames) -> String {
        match bug {
            Fault::Rewritten(index, wrong) => self.rewritten(index, wrong, right),
            Fault::Guard(Guard { disks: 0, .. }) => t!(self, FaultPrintsAtZero),
            Fault::Guard(Guard { prints: None, .. }) => t!(self, FaultSkipsOne),
            Fault::Guard(Guard { returns: false, .. }) => t!(self, FaultNoReturn),
            Fault::Guard(Guard { disks: 2.., .. }) => t!(self, FaultStopsAtTwo),
            Fault::Guard(Guard { prints: Some([from, to]), .. }) => {
                t!(self, FaultBaseMove, from = from.name(), to = to.name())
            }
            Fault::OuterPegs([from, _, to]) => {
                let [from, to] = [from, to].map(|peg| self.peg(peg, names));
                let [start, _, goal] = right.pegs.map(|peg| self.peg(peg, names));
                t!(self, FaultOuterPegs, from, to, start, goal)
            }
            Fault::OuterDisks(disks) => {
                t!(self, FaultOuterDisks, found = disks.get(), disks = right.disks.get())
            }
            Fault::Swapped(first, second) => {
                let [first, second] = [first, second].map(|index| self.line_name(index, right));
                t!(self, FaultSwapped, first, second)
            }
            Fault::Missing(index) => t!(self, FaultMissing, line = self.line_name(index, right)),
        }
    }

    fn rewritten(&self, index: usize, wrong: Statement, right: &Draft) -> String {
        let line = self.line_name(index, right);
        let (procedure, usual) = right.lines[index];
        let [from, to] = wrong.way().map(Role::name);
        let [start, goal] = usual.way().map(Role::name);
        match (wrong, usual) {
            (Statement::Call(_, Height::Same, _), _) => t!(self, FaultSameHeight, line),
            (Statement::Call(_, Height::TwoLess, _), _) => t!(self, FaultTwoLess, line),
            (Statement::Call(.., [_, via, _]), Statement::Call(.., [_, spare, _]))
                if wrong.way() == usual.way() =>
            {
                t!(self, FaultSpare, line, via = via.name(), spare = spare.name())
            }
            (Statement::Call(..), _) => {
                let remedy = match (procedure, index) {
                    (Procedure::Classic, 0) => t!(self, RemedyFirstCall),
                    (Procedure::Classic, _) => t!(self, RemedySecondCall),
                    _ => t!(self, RemedyCall, start, goal),
                };
                t!(self, FaultCall, line, from, to, remedy)
            }
            (Statement::Print(_), _) => {
                t!(self, FaultMove, line, from, to, start, goal)
            }
        }
    }

    /// Names a line, as in "the second call". The function's name is added if there are two functions.
    fn line_name(&self, index: usize, right: &Draft) -> String {
        let (procedure, statement) = right.lines[index];
        let is_alike = |(owner, other): &&(Procedure, Statement)| {
            *owner == procedure
                && std::mem::discriminant(other) == std::mem::discriminant(&statement)
        };
        let number = right.lines[..=index].iter().filter(is_alike).count();
        let line = match statement {
            Statement::Call(..) => t!(self, LineCall, number),
            Statement::Print(_) if right.lines.iter().filter(is_alike).count() == 1 => {
                t!(self, LineOnlyMove)
            }
            Statement::Print(_) => t!(self, LineMove, number),
        };
        if right.lines.iter().all(|(owner, _)| *owner == procedure) {
            return line;
        }
        t!(self, LineOf, line, function = procedure.name())
    }
}

/// Returns the source code of the lines that a bug affects.
fn code(
    bug: Fault,
    model: &Draft,
    order: Order,
    names: &PegNames,
    dialect: Dialect,
) -> Vec<String> {
    let in_order = |line: Statement| match line {
        Statement::Call(procedure, height, roles) => {
            Statement::Call(procedure, height, order.map(|role| roles[role as usize]))
        }
        Statement::Print(_) => line,
    };
    let lines = |first: usize, last: usize| {
        let affected = model.lines.iter().take(last + 1).skip(first);
        affected.map(|(_, line)| dialect.statement(in_order(*line))).collect()
    };
    match bug {
        Fault::Rewritten(index, _) | Fault::Missing(index) => lines(index, index),
        Fault::Swapped(first, last) => lines(first, last),
        Fault::Guard(_) => vec![dialect.guard(model.guard)],
        Fault::OuterPegs(_) | Fault::OuterDisks(_) => {
            let pegs = order.map(|role| names.of(model.pegs[role as usize])).join(", ");
            vec![dialect.ended(&format!("{}({}, {pegs})", model.procedure.name(), model.disks))]
        }
    }
}
