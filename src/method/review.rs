//! Reviews one solve: what it could have done better, and how much time each thing cost.

use std::cmp::Reverse;
use std::ops::Range;
use std::time::Duration;

use itertools::Itertools;

use super::advice::{PairColours, StageTask};
use super::cases::CustomAlgorithms;
use super::cube3::concat;
use super::effort::Effort;
use super::find::Found;
use super::goal::Goal;
use super::splits::{Reconstruction, Split};
use super::timeline::{MoveIndex, SplitStage};
use super::usual_looking::UsualLooking;
use crate::cube::{Cube, Metric, Sequence, Size};
use crate::puzzle::{Moves, Puzzle};
use crate::solver::Cancel;

/// Other moves are clearly easier if they save this much effort, and also this share of it, in percent.
const MIN_SAVING: Effort = Effort(40);
const MIN_SAVING_PERCENT: u32 = 30;
/// Another pair has to be this much easier than the easiest way to solve the chosen one, which is still left to do.
const MIN_PAIR_SAVING: Effort = Effort(30);
/// Looking gets a remark if it took this much longer than usual.
const MIN_LOOKING: Duration = Duration::from_millis(500);
/// A remark is a highlight only if it cost at least the time of this much effort.
const MIN_HIGHLIGHT: Effort = Effort(20);
const MAX_HIGHLIGHTS: usize = 2;
/// An algorithm has at least this many moves. Before them, the first two layers may be whole only because of an AUF.
const MIN_ALGORITHM_MOVES: usize = 5;

#[derive(Clone, Debug)]
pub struct SolveReview {
    /// One entry for each split.
    pub stages: Vec<StageReview>,
    /// The remarks, in the order of the stages.
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug)]
pub struct StageReview {
    /// Where the stage starts. The first stage starts after the rotations made during inspection.
    pub start: MoveIndex,
    /// The effort of the moves that were made.
    pub effort: Effort,
    /// Moves that do the same, if there are any that are clearly easier.
    pub easier: Option<Found>,
}

#[derive(Clone, Debug)]
pub struct Remark {
    /// The index of the split, or `None` if the solve has no splits.
    pub split: Option<usize>,
    pub move_index: MoveIndex,
    pub kind: RemarkKind,
    /// The time lost. Effort is converted to time at the solve's own pace.
    pub cost: Duration,
    /// Easier moves, which start at `move_index`.
    pub easier: Option<Found>,
    /// If those stand for only a part of the stage: where that part ends, and its effort.
    pub part: Option<(MoveIndex, Effort)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    Looking,
    EasierMoves,
    EasierAlgorithm,
    EasierSquare,
    EasierLastPair,
    EasierPair(PairColours),
    CancellingTurns(usize),
}

/// Counts moves in STM, which leaves out rotations.
pub fn count_turns(moves: &Sequence) -> usize {
    moves.length(Metric::Slice, Size::THREE)
}

impl SolveReview {
    pub fn new(
        solve: &Reconstruction,
        custom: &CustomAlgorithms,
        usual: &UsualLooking,
        cancel: &Cancel,
    ) -> SolveReview {
        let mut reviewer = Reviewer {
            solve,
            custom,
            usual,
            cancel,
            pace: Pace::of(solve),
            split: None,
            remarks: Vec::new(),
        };
        let stages = (0..solve.splits.len()).map(|split| reviewer.review_stage(split)).collect();
        if solve.splits.is_empty() {
            reviewer.review_whole();
        }
        SolveReview { stages, remarks: reviewer.remarks }
    }

    /// Returns the indices of the one or two remarks that cost most.
    pub fn highlights(&self, solve: &Reconstruction) -> Vec<usize> {
        let min_cost = Pace::of(solve).time_for(MIN_HIGHLIGHT).max(Duration::from_millis(1));
        let costly = (0..self.remarks.len()).filter(|&i| self.remarks[i].cost >= min_cost);
        costly.sorted_by_key(|&i| Reverse(self.remarks[i].cost)).take(MAX_HIGHLIGHTS).collect()
    }
}

/// How long a solve's turning took for its effort. Time spent looking does not count.
#[derive(Clone, Copy)]
struct Pace {
    turning: Duration,
    effort: Effort,
}

impl Pace {
    fn of(solve: &Reconstruction) -> Pace {
        let looking: Duration = solve.splits.iter().map(|split| split.looking).sum();
        Pace {
            turning: solve.time_at(solve.moves.len()).saturating_sub(looking),
            effort: Effort::of(&made_moves(solve, first_turn(solve)..solve.moves.len())),
        }
    }

    fn time_for(self, effort: Effort) -> Duration {
        self.turning / self.effort.0.max(1) * effort.0
    }
}

/// The index of the first move after the rotations of inspection.
fn first_turn(solve: &Reconstruction) -> MoveIndex {
    solve.moves.iter().take_while(|played| played.turn.is_rotation(Puzzle::THREE)).count()
}

/// The moves that the hands are known to have made. A smart cube cannot sense a rotation, so one that was only inferred is
/// left out. It has the time of the turn after it.
fn made_moves(solve: &Reconstruction, range: Range<MoveIndex>) -> Sequence {
    let is_inferred = |index: &MoveIndex| {
        let played = solve.moves[*index];
        played.turn.is_rotation(Puzzle::THREE)
            && !played.at.is_zero()
            && solve.moves.get(index + 1).is_some_and(|next| next.at == played.at)
    };
    let made = range.filter(|index| !is_inferred(index)).map(|index| solve.moves[index].turn);
    made.collect::<Moves>().merge_repeats().to_sequence()
}

/// Turns that cancel have a remark of their own, and are not charged twice.
fn useful_effort(made: &Sequence) -> Effort {
    Effort::of(&made.simplified(Size::THREE)).min(Effort::of(made))
}

/// The most effort that other moves may take, to be clearly easier than these.
fn clearly_easier_than(effort: Effort) -> Effort {
    effort - MIN_SAVING.max(Effort(effort.0 * MIN_SAVING_PERCENT / 100))
}

struct Reviewer<'a> {
    solve: &'a Reconstruction,
    custom: &'a CustomAlgorithms,
    usual: &'a UsualLooking,
    cancel: &'a Cancel,
    pace: Pace,
    /// The index of the split under review, or `None` if the solve has no splits.
    split: Option<usize>,
    remarks: Vec<Remark>,
}

impl Reviewer<'_> {
    fn add_remark(
        &mut self,
        move_index: MoveIndex,
        kind: RemarkKind,
        cost: Duration,
    ) -> &mut Remark {
        self.remarks.push_mut(Remark {
            split: self.split,
            move_index,
            kind,
            cost,
            easier: None,
            part: None,
        })
    }

    fn suggest(
        &mut self,
        start: MoveIndex,
        kind: RemarkKind,
        instead_of: Effort,
        easier: Found,
    ) -> &mut Remark {
        let cost = self.pace.time_for(instead_of - easier.effort);
        let remark = self.add_remark(start, kind, cost);
        remark.easier = Some(easier);
        remark
    }

    fn check_looking(&mut self, range: Range<MoveIndex>, cost: Duration) {
        let longest_wait = range.max_by_key(|&index| self.solve.wait_before(index));
        if let Some(index) = longest_wait.filter(|_| cost >= MIN_LOOKING) {
            self.add_remark(index, RemarkKind::Looking, cost);
        }
    }

    /// Reviews a solve that has no splits. Its longest wait is compared with the usual among its longer ones.
    fn review_whole(&mut self) {
        const LONGER_WAITS: usize = 7;
        let range = first_turn(self.solve)..self.solve.moves.len();
        let waits = range.clone().map(|index| self.solve.wait_before(index));
        if let longest @ [first, ..] = &waits.k_largest(LONGER_WAITS).collect_vec()[..] {
            self.check_looking(range.clone(), *first - longest[longest.len() / 2]);
        }
        self.check_wasted_moves(range);
    }

    fn review_stage(&mut self, index: usize) -> StageReview {
        let solve = self.solve;
        self.split = Some(index);
        let split = &solve.splits[index];
        let start = split.moves.start.max(first_turn(solve)).min(split.moves.end);
        let range = start..split.moves.end;
        let made = made_moves(solve, range.clone());
        self.check_looking(
            range.clone(),
            split.looking.saturating_sub(self.usual.for_split(split, solve)),
        );
        self.check_wasted_moves(range);
        let useful = useful_effort(&made);
        let easier = if made.is_empty() { None } else { self.check_moves(split, start, useful) };
        StageReview { start, effort: Effort::of(&made), easier }
    }

    /// Adds remarks for clearly easier moves, and returns those that do the same as the stage did.
    fn check_moves(&mut self, split: &Split, start: MoveIndex, made: Effort) -> Option<Found> {
        let [before, after] = [start, split.moves.end].map(|index| self.solve.state_at(index));
        let (before, after) = (before.as_cube()?, after.as_cube()?);
        let ceiling = clearly_easier_than(made);
        if matches!(split.stage, SplitStage::Oll | SplitStage::Pll | SplitStage::Cmll) {
            let known = self
                .known_algorithm(split, before, after)
                .filter(|known| known.effort <= ceiling)?;
            self.suggest(start, RemarkKind::EasierAlgorithm, made, known.clone());
            return Some(known);
        }
        let task =
            StageTask { method: self.solve.method, stage: split.stage, start: before, end: after };
        if split.stage == SplitStage::SecondBlock {
            self.check_second_block(task, start..split.moves.end);
            return None;
        }
        let easiest = task.easiest(made, self.cancel);
        let least = easiest.as_ref().map_or(made, |found| found.effort);
        let easier = easiest.filter(|found| found.effort <= ceiling);
        if let Some(easier) = &easier {
            self.suggest(start, RemarkKind::EasierMoves, made, easier.clone());
        }
        if let Some((pair, found)) =
            task.easiest_other_pair(ceiling.min(least - MIN_PAIR_SAVING), self.cancel)
        {
            self.suggest(start, RemarkKind::EasierPair(pair), least, found);
        }
        easier
    }

    /// Nobody plans Roux's second block whole, so its square and its last pair are each compared by themselves.
    fn check_second_block(&mut self, task: StageTask, moves: Range<MoveIndex>) {
        let with_square = |index| {
            let cube = self.solve.state_at(index).as_cube()?.clone();
            StageTask { end: &cube, ..task }.ends_with_square().then_some((index, cube))
        };
        let Some((middle, cube)) = (moves.start..=moves.end).find_map(with_square) else { return };
        for (kind, part) in [
            (RemarkKind::EasierSquare, moves.start..middle),
            (RemarkKind::EasierLastPair, middle..moves.end),
        ] {
            let made = made_moves(self.solve, part.clone());
            let useful = useful_effort(&made);
            let ceiling = clearly_easier_than(useful);
            let easier = match kind {
                _ if made.is_empty() => None,
                RemarkKind::EasierSquare => {
                    StageTask { end: &cube, ..task }.easiest_square(ceiling, self.cancel)
                }
                _ => StageTask { start: &cube, ..task }.easiest(ceiling, self.cancel),
            };
            if let Some(easier) = easier {
                self.suggest(part.start, kind, useful, easier).part =
                    Some((part.end, Effort::of(&made)));
            }
        }
    }

    /// The user's algorithm for the stage's case, or else the standard one, unless the stage did more than it would.
    fn known_algorithm(&self, split: &Split, before: &Cube, after: &Cube) -> Option<Found> {
        let (case, rotation) = split.case.as_ref()?;
        let base = self.solve.method.base()?;
        let has_f2l = |index| {
            self.solve
                .state_at(index)
                .as_cube()
                .is_some_and(|cube| Goal::F2l.is_reached_on(base, cube))
        };
        let inner = split.moves.start + MIN_ALGORITHM_MOVES
            ..split.moves.end.saturating_sub(MIN_ALGORITHM_MOVES);
        // One algorithm that also put the corners in order may be an OLLCP, which is longer on purpose.
        if case.set.goal == Goal::Oll
            && Goal::Coll.is_reached_on(base, after)
            && !inner.into_iter().any(has_f2l)
        {
            return None;
        }
        let moves =
            concat(&[rotation, &case.answer(&before.clone().after(rotation), self.custom)?]);
        Some(Found { effort: Effort::of(&moves), moves })
    }

    fn check_wasted_moves(&mut self, range: Range<MoveIndex>) {
        let written =
            |end: MoveIndex| self.solve.turns(range.start..end).merge_repeats().to_sequence();
        // Rotations count too, as when the cube is turned to look at the back and then turned again.
        let wasted_by = |end: MoveIndex| {
            let moves = written(end);
            moves.len() - moves.simplified(Size::THREE).len()
        };
        let wasted = wasted_by(range.end);
        if let Some(index) = range.clone().find(|&index| wasted > 0 && wasted_by(index + 1) > 0) {
            let moves = written(range.end);
            let cost =
                self.pace.time_for(Effort::of(&moves) - Effort::of(&moves.simplified(Size::THREE)));
            self.add_remark(
                index.saturating_sub(1).max(range.start),
                RemarkKind::CancellingTurns(wasted),
                cost,
            );
        }
    }
}
