//! Tries the ways to get the function wrong, the simplest first, for one that prints what the program printed.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use super::findings::{MoveNumber, Verdict};
use super::function_model::{Draft, Fault};
use super::line_parser::Label;
use super::printed_moves::{Printed, Way};
use crate::hanoi::code::{Guard, Height, Statement};
use crate::hanoi::recursion::{Call, Part, Procedure, Role};
use crate::hanoi::{DiskCount, MoveCount, Peg, Rules, Solution};

/// Each try costs a step for each disk.
const TALLEST: DiskCount = DiskCount(100);
/// Most drafts differ within this many moves.
const QUICK_LOOK: usize = 32;
/// A shorter list could match a draft with one, two or three faults by chance.
const FEWEST_MOVES: [MoveNumber; 3] = [1, 7, 15];

pub struct Evidence<'a> {
    pub printed: &'a Printed,
    pub solution: &'a Solution,
    /// The program had more to print.
    pub is_cut: bool,
    pub first_label: Option<Label>,
}

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// The likeliest first. Any other is as simple.
    pub explanations: Vec<Explanation>,
    /// For an illegal list, the pegs of the first call, the move and the second call of a function that prints it.
    pub three_lines: Option<[[Role; 2]; 3]>,
}

#[derive(Clone, Debug)]
pub struct Explanation {
    pub right: Draft,
    /// Empty if the function is right for three classic pegs, and the rules are others.
    pub faults: Vec<Fault>,
    pub fit: Fit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Exact,
    /// As far as the program was read, or ran.
    Start,
}

struct Search<'a> {
    evidence: &'a Evidence<'a>,
    opening: Vec<Way>,
}

pub fn diagnose(evidence: &Evidence, verdict: Verdict) -> Diagnosis {
    let Evidence { printed, solution, .. } = evidence;
    let has_right_moves = matches!(verdict, Verdict::Shortest | Verdict::WrongCount);
    if has_right_moves || printed.length == 0 || solution.disks() > TALLEST {
        return Diagnosis::default();
    }
    let search = Search { evidence, opening: printed.start(solution).take(QUICK_LOOK).collect() };
    let classic = classic(solution);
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

/// The textbook's function, called for this tower whatever the rules.
fn classic(solution: &Solution) -> Draft {
    Draft::right(Call { procedure: Procedure::Classic, ..solution.root() })
}

fn ways_of_lines(explanation: &Explanation) -> [[Role; 2]; 3] {
    let lines = explanation.right.with(&explanation.faults).lines;
    std::array::from_fn(|place| lines[place].1.way())
}

impl Search<'_> {
    fn explanation(&self, right: &Draft, faults: Vec<Fault>) -> Option<Explanation> {
        let Evidence { printed, solution, is_cut, .. } = self.evidence;
        let draft = right.with(&faults);
        let ways = || draft.output().map(|(way, _)| way);
        if !ways().take(self.opening.len()).eq(self.opening.iter().copied()) {
            return None;
        }
        // A stack overflow ends the program anywhere, but not before a right one would have ended.
        let may_go_on =
            *is_cut || draft.never_ends() && MoveCount::from(printed.length) > *solution.count();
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
            let usual = right.lines[place].1;
            let wrong = other_pegs(usual).into_iter().filter(is_permutation);
            [None]
                .into_iter()
                .chain(wrong.map(|it| Some(Fault::Rewritten(place, it))))
                .collect_vec()
        };
        let choices = iproduct!(ways_to_write(0), ways_to_write(1), ways_to_write(2));
        let faults = choices.map(|(first, print, second)| {
            [first, print, second].into_iter().flatten().collect_vec()
        });
        faults.sorted_by_key(Vec::len).find_map(|faults| self.explanation(right, faults))
    }

    fn simplest(&self, rights: &[Draft], sizes: RangeInclusive<usize>) -> Option<Vec<Explanation>> {
        let has_evidence = |size: &usize| self.evidence.printed.length >= FEWEST_MOVES[size - 1];
        sizes.filter(has_evidence).find_map(|size| {
            let tries = rights.iter().flat_map(|right| {
                let places = faults_by_place(right).into_iter().combinations(size);
                let sets = places.flat_map(|places| places.into_iter().multi_cartesian_product());
                sets.filter_map(move |faults| self.explanation(right, faults))
            });
            let mut found: Vec<Explanation> = Vec::new();
            for next in tries.take(if size == 1 { usize::MAX } else { 1 }) {
                if found.iter().all(|known| known.faults != next.faults) {
                    found.push(next);
                }
            }
            if found.iter().any(|it| self.has_the_label(it)) {
                found.retain(|it| self.has_the_label(it));
            }
            (!found.is_empty()).then_some(found)
        })
    }

    /// Whether its first move has the disk number that the program printed.
    fn has_the_label(&self, explanation: &Explanation) -> bool {
        let Some(Label::Disk(label)) = self.evidence.first_label else { return false };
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
    let all = match usual {
        Statement::Call(procedure, height, _) => iproduct!(roles, roles, roles)
            .map(|roles| Statement::Call(procedure, height, roles.into()))
            .collect_vec(),
        Statement::Print(_) => {
            iproduct!(roles, roles).map(|roles| Statement::Print(roles.into())).collect()
        }
    };
    all.into_iter()
        .filter(|other| *other != usual)
        .sorted_by_key(|it| !is_permutation(it))
        .collect()
}

/// A draft has at most one fault from each of these lists.
fn faults_by_place(right: &Draft) -> Vec<Vec<Fault>> {
    let mut places = vec![guard_faults(right.guard)];
    for (place, &(_, usual)) in right.lines.iter().enumerate() {
        let mut wrong = other_pegs(usual);
        if let Statement::Call(procedure, Height::Of(Part::AllButLargest), roles) = usual {
            wrong.extend(
                [Height::Same, Height::TwoLess].map(|it| Statement::Call(procedure, it, roles)),
            );
        }
        places.push(wrong.into_iter().map(|it| Fault::Rewritten(place, it)).collect());
    }
    let orders = right.pegs.into_iter().permutations(3).skip(1);
    places.push(
        orders.filter_map(|pegs| <[Peg; 3]>::try_from(pegs).ok()).map(Fault::OuterPegs).collect(),
    );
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
