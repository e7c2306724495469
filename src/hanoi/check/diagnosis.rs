//! Tries the ways to get the function wrong, the simplest first, for one that prints what the program printed.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use super::findings::{Breach, Diagnosis, Explanation, Fit, Reading, Verdict, Violation};
use super::function_model::{Draft, Fault};
use super::line_parser::Label;
use super::printed_moves::{MoveNumber, Printed, Way};
use super::validator::Judge;
use crate::hanoi::code::{Guard, Height, Statement};
use crate::hanoi::recursion::{Call, Part, Procedure, Role};
use crate::hanoi::{DiskCount, MoveCount, Rules, Solution};

/// Each try costs a step for each disk.
const TALLEST: DiskCount = DiskCount(100);
/// Most drafts differ within this many moves.
const QUICK_LOOK: usize = 32;
/// A shorter list could match a draft with one, two or three faults by chance.
const FEWEST_MOVES: [MoveNumber; 3] = [1, 7, 15];

struct Search<'a> {
    printed: &'a Printed,
    solution: &'a Solution,
    reading: &'a Reading,
    opening: Vec<Way>,
}

pub fn diagnose(judge: &Judge, reading: &Reading, verdict: Verdict) -> Diagnosis {
    let Judge { printed, solution, breach, .. } = judge;
    let has_right_moves = matches!(verdict, Verdict::Shortest | Verdict::WrongCount);
    let names_no_peg = matches!(breach, Some(Breach { violation: Violation::NoSuchPeg(_), .. }));
    if has_right_moves || names_no_peg || printed.length == 0 || solution.disks() > TALLEST {
        return Diagnosis::default();
    }
    let opening = printed.start(solution).take(QUICK_LOOK).collect();
    let search = Search { printed, solution, reading, opening };
    // The textbook's function, called for this tower whatever the rules.
    let classic = Draft::right(Call { procedure: Procedure::Classic, ..solution.root() });
    let mixed_up = search.mixed_up_pegs(&classic);
    let is_plain = |it: &&Explanation| verdict == Verdict::Illegal && it.fit == Fit::Exact;
    let three_lines = mixed_up.as_ref().filter(is_plain).map(ways_of_lines);
    let explanations = if solution.rules() == Rules::CLASSIC {
        let stopping_at_one = Draft { guard: Guard::AT_ONE, ..classic.clone() };
        let rights = [classic, stopping_at_one];
        // Of two explanations that are as simple, one with mixed-up pegs is the likelier.
        let mixed_up =
            |most| mixed_up.clone().filter(|it| it.faults.len() <= most).map(|it| vec![it]);
        (search.simplest(&rights, 1..=1).or_else(|| mixed_up(2)))
            .or_else(|| search.simplest(&rights, 2..=2))
            .or_else(|| mixed_up(3))
            .or_else(|| search.simplest(&rights, 3..=3))
    } else {
        let own = solution.rules().has_three_pegs().then(|| Draft::right(solution.root()));
        let for_other_rules = search.explanation(&classic, Vec::new()).map(|it| vec![it]);
        for_other_rules.or_else(|| search.simplest(own.as_slice(), 1..=2))
    };
    Diagnosis { explanations: explanations.unwrap_or_default(), three_lines }
}

fn ways_of_lines(explanation: &Explanation) -> [[Role; 2]; 3] {
    let lines = explanation.right.with(&explanation.faults).lines;
    std::array::from_fn(|place| lines[place].1.way())
}

impl Search<'_> {
    fn explanation(&self, right: &Draft, faults: Vec<Fault>) -> Option<Explanation> {
        let Search { printed, solution, reading, .. } = self;
        let is_cut = reading.stop.is_some();
        let draft = right.with(&faults);
        let ways = || draft.output().map(|(way, _)| way);
        if !ways().take(self.opening.len()).eq(self.opening.iter().copied()) {
            return None;
        }
        // A stack overflow ends the program anywhere, but not before a right one would have ended.
        let may_go_on =
            is_cut || draft.never_ends() && MoveCount::from(printed.length) > *solution.count();
        if !may_go_on && !draft.never_ends() && draft.length() != printed.length {
            return None;
        }
        let mut rest = ways();
        if !printed.is_start_of(&mut rest, solution) {
            return None;
        }
        let fit = if rest.next().is_none() && !is_cut { Fit::Exact } else { Fit::Start };
        (fit == Fit::Exact || may_go_on).then(|| Explanation { right: right.clone(), faults, fit })
    }

    /// Among the functions whose three lines are in order, and have only their pegs wrong.
    fn mixed_up_pegs(&self, right: &Draft) -> Option<Explanation> {
        let ways_to_write = |place: usize| {
            let wrong = other_pegs(right.lines[place].1).into_iter().filter(is_permutation);
            let faults = wrong.map(|it| Some(Fault::Rewritten(place, it)));
            [None].into_iter().chain(faults).collect_vec()
        };
        let choices = (0..3).map(ways_to_write).multi_cartesian_product();
        let faults = choices.map(|choice| choice.into_iter().flatten().collect_vec());
        faults.sorted_by_key(Vec::len).find_map(|faults| self.explanation(right, faults))
    }

    fn simplest(&self, rights: &[Draft], sizes: RangeInclusive<usize>) -> Option<Vec<Explanation>> {
        let has_evidence = |size: &usize| self.printed.length >= FEWEST_MOVES[size - 1];
        sizes.filter(has_evidence).find_map(|size| {
            let tries = rights.iter().flat_map(|right| {
                let places = faults_by_place(right).into_iter().combinations(size);
                let sets = places.flat_map(|places| places.into_iter().multi_cartesian_product());
                sets.filter_map(move |faults| self.explanation(right, faults))
            });
            let limit = if size == 1 { usize::MAX } else { 1 };
            let mut found = tries.take(limit).unique_by(|it| it.faults.clone()).collect_vec();
            if found.iter().any(|it| self.has_the_label(it)) {
                found.retain(|it| self.has_the_label(it));
            }
            (!found.is_empty()).then_some(found)
        })
    }

    /// Whether its first move has the disk number that the program printed.
    fn has_the_label(&self, explanation: &Explanation) -> bool {
        let Some(Label::Disk(label)) = self.reading.first_label else { return false };
        let draft = explanation.right.with(&explanation.faults);
        draft.output().next().is_some_and(|(_, disks)| u32::try_from(disks) == Ok(label))
    }
}

fn is_permutation(statement: &Statement) -> bool {
    match statement {
        Statement::Call(_, _, roles) => roles.iter().all_unique(),
        Statement::Print(_) => true,
    }
}

/// The likelier first.
fn other_pegs(usual: Statement) -> Vec<Statement> {
    let roles = Role::ALL;
    let mut all: Vec<Statement> = match usual {
        Statement::Call(procedure, height, _) => iproduct!(roles, roles, roles)
            .map(|roles| Statement::Call(procedure, height, roles.into()))
            .collect(),
        Statement::Print(_) => {
            iproduct!(roles, roles).map(|roles| Statement::Print(roles.into())).collect()
        }
    };
    all.retain(|other| *other != usual);
    all.sort_by_key(|it| !is_permutation(it));
    all
}

/// A draft has at most one fault from each of these lists.
fn faults_by_place(right: &Draft) -> Vec<Vec<Fault>> {
    let mut places = vec![guard_faults(right.guard)];
    for (place, &(_, usual)) in right.lines.iter().enumerate() {
        let mut wrong = other_pegs(usual);
        if let Statement::Call(procedure, Height::Of(Part::AllButLargest), roles) = usual {
            let with_height = |height| Statement::Call(procedure, height, roles);
            wrong.extend([Height::Same, Height::TwoLess].map(with_height));
        }
        places.push(wrong.into_iter().map(|it| Fault::Rewritten(place, it)).collect());
    }
    let orders = right.pegs.into_iter().permutations(3).skip(1);
    places.push(orders.map(|pegs| Fault::OuterPegs([pegs[0], pegs[1], pegs[2]])).collect());
    let disks = right.disks.get();
    let heights = disks.checked_sub(1).into_iter().chain([disks + 1]);
    places.push(heights.map(|it| Fault::OuterDisks(DiskCount(it))).collect());
    let pairs = (0..right.lines.len()).tuple_combinations();
    let swaps = pairs.filter(|&(first, second)| right.lines[first].0 == right.lines[second].0);
    let swaps = swaps.map(|(first, second)| Fault::Swapped(first, second));
    places.push(swaps.chain((0..right.lines.len()).map(Fault::Missing)).collect());
    places
}

fn guard_faults(right: Guard) -> Vec<Fault> {
    let wrong = if right == Guard::AT_ZERO {
        vec![Guard { disks: 1, ..right }, Guard { disks: 0, ..Guard::AT_ONE }]
    } else {
        let ways = iproduct!(Role::ALL, Role::ALL)
            .map(|roles| Guard { prints: Some(roles.into()), ..right });
        ways.filter(|it| *it != right)
            .chain([Guard { returns: false, ..right }, Guard { disks: 2, ..right }])
            .collect()
    };
    wrong.into_iter().map(Fault::Guard).collect()
}
