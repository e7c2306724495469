//! Searches for the fewest bugs that make the correct function print exactly what the student's program printed.
//!
//! The search is brute force: it applies every set of one, two and then three known bugs, and runs the result.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use super::findings::{Breach, Diagnosis, Explanation, Fit, Reading, Verdict, Violation};
use super::function_model::{Draft, Fault};
use super::line_parser::Label;
use super::printed_moves::{MoveNumber, Printed, Way};
use super::validator::Judge;
use crate::hanoi::code::{Guard, Height, Statement};
use crate::hanoi::recursion::{Call, Procedure, Role};
use crate::hanoi::{DiskCount, MoveCount, Rules, Solution};

/// Taller towers are not diagnosed, because the cost of each try grows with the number of disks.
const TALLEST: DiskCount = DiskCount(100);
/// Most wrong guesses differ from the output within this many moves, so these are compared first.
const QUICK_LOOK: usize = 32;
/// The moves needed to diagnose one, two and three bugs. A shorter list could match by chance.
const FEWEST_MOVES: [MoveNumber; 3] = [1, 7, 15];

struct Search<'a> {
    printed: &'a Printed,
    solution: &'a Solution,
    reading: &'a Reading,
    opening: Vec<Way>,
}

pub fn diagnose(validator: &Judge, input: &Reading, verdict: Verdict) -> Diagnosis {
    let Judge { printed, solution, breach: illegal, .. } = validator;
    let has_correct_moves = matches!(verdict, Verdict::Shortest | Verdict::WrongCount);
    let names_no_peg = matches!(illegal, Some(Breach { violation: Violation::NoSuchPeg(_), .. }));
    if has_correct_moves || names_no_peg || printed.length == 0 || solution.disks() > TALLEST {
        return Diagnosis::default();
    }
    let opening = printed.start(solution).take(QUICK_LOOK).collect();
    let search = Search { printed, solution, reading: input, opening };
    // The textbook function for this tower. It is tried even under other rules, which the program may ignore.
    let classic = Draft::right(Call { procedure: Procedure::Classic, ..solution.root() });
    let mixed_up = search.mixed_up_pegs(&classic);
    let is_reportable =
        |found: &&Explanation| verdict == Verdict::Illegal && found.fit == Fit::Exact;
    let recursion = mixed_up.as_ref().filter(is_reportable).map(ways_of_lines);
    let explanations = if solution.rules() == Rules::CLASSIC {
        let stopping_at_one = Draft { guard: Guard::AT_ONE, ..classic.clone() };
        let models = [classic, stopping_at_one];
        // Of two explanations with equally many bugs, the one with mixed-up pegs is likelier.
        let mixed_up =
            |max| Some(vec![mixed_up.clone().filter(|found| found.faults.len() <= max)?]);
        (search.simplest(&models, 1..=1).or_else(|| mixed_up(2)))
            .or_else(|| search.simplest(&models, 2..=2))
            .or_else(|| mixed_up(3))
            .or_else(|| search.simplest(&models, 3..=3))
    } else {
        let model = solution.rules().has_three_pegs().then(|| Draft::right(solution.root()));
        let for_other_rules = search.explanation(&classic, Vec::new()).map(|found| vec![found]);
        for_other_rules.or_else(|| search.simplest(model.as_slice(), 1..=2))
    };
    Diagnosis { explanations: explanations.unwrap_or_default(), three_lines: recursion }
}

fn ways_of_lines(explanation: &Explanation) -> [[Role; 2]; 3] {
    let lines = explanation.right.with(&explanation.faults).lines;
    std::array::from_fn(|index| lines[index].1.way())
}

impl Search<'_> {
    /// Returns an explanation if the function with these bugs prints the same moves as the program.
    fn explanation(&self, correct: &Draft, bugs: Vec<Fault>) -> Option<Explanation> {
        let Search { printed, solution, .. } = self;
        let is_truncated = self.reading.stop.is_some();
        let model = correct.with(&bugs);
        let pairs = || model.output().map(|(pair, _)| pair);
        if !pairs().take(self.opening.len()).eq(self.opening.iter().copied()) {
            return None;
        }
        // An endless recursion can overflow the stack at any move, but not before a correct program would have ended.
        let may_continue = is_truncated
            || model.never_ends() && MoveCount::from(printed.length) > *solution.count();
        if !may_continue && !model.never_ends() && model.length() != printed.length {
            return None;
        }
        let mut rest = pairs();
        if !printed.is_start_of(&mut rest, solution) {
            return None;
        }
        let fit = if rest.next().is_none() && !is_truncated { Fit::Exact } else { Fit::Start };
        (fit == Fit::Exact || may_continue).then(|| Explanation {
            right: correct.clone(),
            faults: bugs,
            fit,
        })
    }

    /// Searches only the functions whose three lines are in the right order, and differ just in their peg arguments.
    fn mixed_up_pegs(&self, correct: &Draft) -> Option<Explanation> {
        let line_choices = |index: usize| {
            let wrong = other_pegs(correct.lines[index].1).into_iter().filter(is_permutation);
            let bugs = wrong.map(|line| Some(Fault::Rewritten(index, line)));
            [None].into_iter().chain(bugs).collect_vec()
        };
        let choices = (0..3).map(line_choices).multi_cartesian_product();
        let bugs = choices.map(|choice| choice.into_iter().flatten().collect_vec());
        bugs.sorted_by_key(Vec::len).find_map(|bugs| self.explanation(correct, bugs))
    }

    /// Tries each number of bugs in `sizes`. It finds all matches with one bug, but only the first with more.
    fn simplest(&self, models: &[Draft], sizes: RangeInclusive<usize>) -> Option<Vec<Explanation>> {
        let has_evidence = |size: &usize| self.printed.length >= FEWEST_MOVES[size - 1];
        sizes.filter(has_evidence).find_map(|size| {
            let tries = models.iter().flat_map(|correct| {
                let groups = faults_by_place(correct).into_iter().combinations(size);
                let sets = groups.flat_map(|chosen| chosen.into_iter().multi_cartesian_product());
                sets.filter_map(move |bugs| self.explanation(correct, bugs))
            });
            let limit = if size == 1 { usize::MAX } else { 1 };
            let mut all = tries.take(limit).unique_by(|found| found.faults.clone()).collect_vec();
            if all.iter().any(|found| self.has_the_label(found)) {
                all.retain(|found| self.has_the_label(found));
            }
            (!all.is_empty()).then_some(all)
        })
    }

    /// Whether the buggy function's first move has the disk number that the program printed.
    fn has_the_label(&self, explanation: &Explanation) -> bool {
        let Some(Label::Disk(label)) = self.reading.first_label else { return false };
        let model = explanation.right.with(&explanation.faults);
        model.output().next().is_some_and(|(_, disks)| u32::try_from(disks) == Ok(label))
    }
}

fn is_permutation(statement: &Statement) -> bool {
    match statement {
        Statement::Call(_, _, roles) => roles.iter().all_unique(),
        Statement::Print(_) => true,
    }
}

/// The statement with every other choice of peg arguments. Permutations are likelier, so they come first.
fn other_pegs(statement: Statement) -> Vec<Statement> {
    let roles = Role::ALL;
    let mut all: Vec<Statement> = match statement {
        Statement::Call(procedure, height, _) => iproduct!(roles, roles, roles)
            .map(|roles| Statement::Call(procedure, height, roles.into()))
            .collect(),
        Statement::Print(_) => {
            iproduct!(roles, roles).map(|roles| Statement::Print(roles.into())).collect()
        }
    };
    all.retain(|other| *other != statement);
    all.sort_by_key(|other| !is_permutation(other));
    all
}

/// All known bugs, grouped by the part of the function that they change. A model has at most one from each group.
fn faults_by_place(correct: &Draft) -> Vec<Vec<Fault>> {
    let mut groups = vec![guard_faults(correct.guard)];
    for (index, &(_, statement)) in correct.lines.iter().enumerate() {
        let mut wrong = other_pegs(statement);
        if let Statement::Call(procedure, Height::Of(_), roles) = statement {
            let with_height = |height| Statement::Call(procedure, height, roles);
            wrong.extend([Height::Same, Height::TwoLess].map(with_height));
        }
        groups.push(wrong.into_iter().map(|line| Fault::Rewritten(index, line)).collect());
    }
    let orders = correct.pegs.into_iter().permutations(3).skip(1);
    groups.push(orders.map(|pegs| Fault::OuterPegs([pegs[0], pegs[1], pegs[2]])).collect());
    let disks = correct.disks.get();
    let heights = disks.checked_sub(1).into_iter().chain([disks + 1]);
    groups.push(heights.map(|height| Fault::OuterDisks(DiskCount(height))).collect());
    let pairs = (0..correct.lines.len()).tuple_combinations();
    let swaps = pairs.filter(|&(first, second)| correct.lines[first].0 == correct.lines[second].0);
    let swaps = swaps.map(|(first, second)| Fault::Swapped(first, second));
    groups.push(swaps.chain((0..correct.lines.len()).map(Fault::Missing)).collect());
    groups
}

fn guard_faults(correct: Guard) -> Vec<Fault> {
    let wrong = if correct == Guard::AT_ZERO {
        vec![Guard { disks: 1, ..correct }, Guard { disks: 0, ..Guard::AT_ONE }]
    } else {
        iproduct!(Role::ALL, Role::ALL)
            .map(|roles| Guard { prints: Some(roles.into()), ..correct })
            .filter(|other| *other != correct)
            .chain([Guard { returns: false, ..correct }, Guard { disks: 2, ..correct }])
            .collect()
    };
    wrong.into_iter().map(Fault::Guard).collect()
}
