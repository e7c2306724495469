//! The mistakes in a student's function, in words and as the lines to change.

use super::check_report::Remark;
use super::{Text, t};
use crate::hanoi::Peg;
use crate::hanoi::check::{Breach, Draft, Explanation, Fault, Findings, Fit, Verdict, Violation};
use crate::hanoi::code::{Guard, Height, PegNames, Statement};
use crate::hanoi::recursion::{Procedure, Role};
use crate::settings::Dialect;

/// Of a function's parameters.
type Order = [Role; 3];

/// Both are common, and a line that mends one is often the very mistake in the other.
const ORDERS: [Order; 2] = [Role::ALL, [Role::From, Role::To, Role::Via]];
/// More would be noise.
const ALTERNATIVES: usize = 1;

impl Text {
    pub(super) fn explanations(&self, findings: &Findings, dialect: Dialect) -> Vec<Vec<Remark>> {
        let names = &findings.reading.names;
        let Some((likeliest, others)) = findings.diagnosis.explanations.split_first() else {
            let is_wrong =
                matches!(findings.verdict, Verdict::Illegal | Verdict::WrongPeg | Verdict::Longer);
            let names_no_peg =
                matches!(&findings.breach, Some(Breach { violation: Violation::NoSuchPeg(_), .. }));
            return (is_wrong && !names_no_peg)
                .then(|| vec![Remark::Prose(t!(self, MistakeUnknown))])
                .into_iter()
                .collect();
        };
        if likeliest.faults.is_empty() {
            return vec![vec![Remark::Prose(t!(self, MistakeOtherRules))]];
        }
        let mut paragraphs = self.faults(likeliest, names, dialect);
        let faults = likeliest.faults.len();
        paragraphs.push(vec![Remark::Prose(match likeliest.fit {
            Fit::Exact => t!(self, MistakeExact, faults = faults),
            Fit::Start => t!(self, MistakeStart, faults = faults),
        })]);
        for other in others.iter().take(ALTERNATIVES) {
            let reasons = other.faults.iter().map(|fault| self.reason(*fault, &other.right, names));
            paragraphs.push(vec![Remark::Prose(t!(
                self,
                MistakeOr,
                reason = reasons.collect::<String>()
            ))]);
        }
        paragraphs
    }

    fn faults(
        &self,
        explanation: &Explanation,
        names: &PegNames,
        dialect: Dialect,
    ) -> Vec<Vec<Remark>> {
        let right = &explanation.right;
        let paragraph = |&fault: &Fault| {
            let drafts = [&right.with(&[fault]), right];
            let written =
                ORDERS.map(|order| drafts.map(|it| code(fault, it, order, names, dialect)));
            let orders = if written[0] == written[1] { 1 } else { ORDERS.len() };
            let mut remarks = vec![Remark::Prose(self.fault(fault, right, names))];
            for (order, [wrong, mended]) in ORDERS.into_iter().zip(written).take(orders) {
                if orders > 1 {
                    let parameters = order.map(Role::name).join(", ");
                    remarks.push(Remark::Aside(t!(self, MistakeOrder, parameters = parameters)));
                }
                let wrong = wrong.into_iter().filter(|_| !matches!(fault, Fault::Missing(_)));
                remarks.extend(wrong.map(Remark::WrongCode));
                remarks.extend(mended.into_iter().map(Remark::RightCode));
            }
            remarks
        };
        explanation.faults.iter().map(paragraph).collect()
    }

    pub fn fault(&self, fault: Fault, right: &Draft, names: &PegNames) -> String {
        t!(self, Mistake, reason = self.reason(fault, right, names))
    }

    fn reason(&self, fault: Fault, right: &Draft, names: &PegNames) -> String {
        match fault {
            Fault::Rewritten(place, wrong) => self.rewritten(place, wrong, right),
            Fault::Guard(Guard { disks: 0, .. }) => t!(self, FaultPrintsAtZero),
            Fault::Guard(Guard { prints: None, .. }) => t!(self, FaultSkipsOne),
            Fault::Guard(Guard { returns: false, .. }) => t!(self, FaultNoReturn),
            Fault::Guard(Guard { disks: 2.., .. }) => t!(self, FaultStopsAtTwo),
            Fault::Guard(Guard { prints: Some([from, to]), .. }) => {
                t!(self, FaultBaseMove, from = from.name(), to = to.name())
            }
            Fault::OuterPegs([from, _, to]) => {
                let name = |peg: Peg| self.peg(peg, names);
                let [start, _, goal] = right.pegs.map(name);
                t!(
                    self,
                    FaultOuterPegs,
                    from = name(from),
                    to = name(to),
                    start = start,
                    goal = goal
                )
            }
            Fault::OuterDisks(disks) => {
                t!(self, FaultOuterDisks, found = disks.get(), disks = right.disks.get())
            }
            Fault::Swapped(first, second) => {
                t!(
                    self,
                    FaultSwapped,
                    first = self.line_name(first, right),
                    second = self.line_name(second, right)
                )
            }
            Fault::Missing(place) => t!(self, FaultMissing, line = self.line_name(place, right)),
        }
    }

    fn rewritten(&self, place: usize, wrong: Statement, right: &Draft) -> String {
        let line = self.line_name(place, right);
        let (procedure, usual) = right.lines[place];
        let [from, to] = wrong.way().map(Role::name);
        let [start, goal] = usual.way().map(Role::name);
        match (wrong, usual) {
            (Statement::Call(_, Height::Same, _), _) => t!(self, FaultSameHeight, line = line),
            (Statement::Call(_, Height::TwoLess, _), _) => t!(self, FaultTwoLess, line = line),
            (Statement::Call(.., [_, via, _]), Statement::Call(.., [_, spare, _]))
                if wrong.way() == usual.way() =>
            {
                t!(self, FaultSpare, line = line, via = via.name(), spare = spare.name())
            }
            (Statement::Call(..), _) => {
                let remedy = match (procedure, place) {
                    (Procedure::Classic, 0) => t!(self, RemedyFirstCall),
                    (Procedure::Classic, _) => t!(self, RemedySecondCall),
                    _other_rules => t!(self, RemedyCall, start = start, goal = goal),
                };
                t!(self, FaultCall, line = line, from = from, to = to, remedy = remedy)
            }
            (Statement::Print(_), _) => {
                t!(self, FaultMove, line = line, from = from, to = to, start = start, goal = goal)
            }
        }
    }

    /// "the second call", and with the function's name if there are two functions.
    fn line_name(&self, place: usize, right: &Draft) -> String {
        let (procedure, statement) = right.lines[place];
        let is_alike = |(own, other): &&(Procedure, Statement)| {
            *own == procedure && std::mem::discriminant(other) == std::mem::discriminant(&statement)
        };
        let number = right.lines[..=place].iter().filter(is_alike).count();
        let line = match statement {
            Statement::Call(..) => t!(self, LineCall, number = number),
            Statement::Print(_) if right.lines.iter().filter(is_alike).count() == 1 => {
                t!(self, LineOnlyMove)
            }
            Statement::Print(_) => t!(self, LineMove, number = number),
        };
        if right.lines.iter().all(|(own, _)| *own == procedure) {
            return line;
        }
        t!(self, LineOf, line = line, function = procedure.name())
    }
}

/// The lines of a draft that a fault is about.
fn code(
    fault: Fault,
    draft: &Draft,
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
        let own = draft.lines.iter().take(last + 1).skip(first);
        own.map(|(_, line)| dialect.statement(in_order(*line))).collect()
    };
    match fault {
        Fault::Rewritten(place, _) | Fault::Missing(place) => lines(place, place),
        Fault::Swapped(first, last) => lines(first, last),
        Fault::Guard(_) => vec![dialect.guard(draft.guard)],
        Fault::OuterPegs(_) | Fault::OuterDisks(_) => {
            let pegs = order.map(|role| names.of(draft.pegs[role as usize])).join(", ");
            vec![dialect.ended(&format!("{}({}, {pegs})", draft.procedure.name(), draft.disks))]
        }
    }
}
