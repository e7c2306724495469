//! Reviews one solve: what it could have done better, and how much time each thing cost.

use std::cmp::Reverse;
use std::ops::Range;
use std::time::Duration;

use itertools::Itertools;

use super::cases::CustomAlgorithms;
use super::cube3::concat;
use super::shortest;
use super::solved_pieces::{Colour, SolvedPieces, f2l_edges};
use super::splits::{Reconstruction, SolveMethod, Split};
use super::timeline::{MoveIndex, SplitStage};
use crate::cube::{Cube, Face, Layers, Metric, Move, Sequence, Size};
use crate::puzzle::{Moves, Puzzle};
use crate::solver::Cancel;

/// A stage gets a remark if it took at least this many moves more than the best solution.
const MIN_EXTRA_MOVES: usize = 3;
/// Another pair counts as easier if it takes at least this many moves fewer.
const MIN_EASIER_MOVES: usize = 2;
/// Looking gets a remark from this long on.
const MIN_LOOKING: Duration = Duration::from_millis(500);
/// A remark is a highlight only if it cost at least the time of this many turns.
const MIN_HIGHLIGHT_TURNS: u32 = 2;
const MAX_HIGHLIGHTS: usize = 2;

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
    /// The moves used, in HTM for CFOP and in STM for Roux.
    pub used: usize,
    pub shortest: Option<Sequence>,
    /// The user's algorithm for the stage's case, or else the standard one.
    pub algorithm: Option<Sequence>,
}

#[derive(Clone, Debug)]
pub struct Remark {
    /// The index of the split, or `None` if the solve has no splits.
    pub split: Option<usize>,
    pub move_index: MoveIndex,
    pub kind: RemarkKind,
    /// The time lost. Extra moves are converted to time at the solve's own pace.
    pub cost: Duration,
    /// Better moves, which start at `move_index`.
    pub better: Option<Sequence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    Looking,
    ExtraMoves { used: usize, shortest: usize },
    EasierPair { pair: [Colour; 2], shortest: usize },
    LongAlgorithm { used: usize, algorithm: usize },
    CancellingTurns(usize),
    Rotations(usize),
}

/// Counts the moves of a solution in STM, which leaves out rotations.
pub fn count_turns(moves: &Sequence) -> usize {
    moves.length(Metric::Slice, Size::THREE)
}

impl SolveReview {
    /// Reviews a solve. The shortest OLL, PLL and CMLL are left out, since they are slow to find and cause no remark.
    pub fn new(solve: &Reconstruction, custom: &CustomAlgorithms, cancel: &Cancel) -> SolveReview {
        let mut reviewer =
            Reviewer { solve, cancel, pace: pace(solve), split: None, remarks: Vec::new() };
        let stages =
            (0..solve.splits.len()).map(|split| reviewer.review_stage(split, custom)).collect();
        if solve.splits.is_empty() {
            reviewer.review_whole();
        }
        SolveReview { stages, remarks: reviewer.remarks }
    }

    /// Adds the shortest solutions for OLL, PLL and CMLL.
    pub fn with_last_layer(mut self, solve: &Reconstruction, cancel: &Cancel) -> SolveReview {
        for (stage, split) in self.stages.iter_mut().zip(&solve.splits) {
            if is_by_algorithm(split.stage) {
                stage.shortest = shortest_solution(solve, split, stage.start, cancel);
            }
        }
        self
    }

    /// Returns the indices of the one or two remarks that cost most.
    pub fn highlights(&self, solve: &Reconstruction) -> Vec<usize> {
        let min_cost = (MIN_HIGHLIGHT_TURNS * pace(solve)).max(Duration::from_millis(1));
        let costly = (0..self.remarks.len()).filter(|&i| self.remarks[i].cost >= min_cost);
        costly.sorted_by_key(|&i| Reverse(self.remarks[i].cost)).take(MAX_HIGHLIGHTS).collect()
    }
}

fn is_by_algorithm(stage: SplitStage) -> bool {
    matches!(stage, SplitStage::Oll | SplitStage::Pll | SplitStage::Cmll)
}

/// Returns the mean time of a turn, not counting the time spent looking.
fn pace(solve: &Reconstruction) -> Duration {
    let total = solve.time_at(solve.moves.len());
    let looking: Duration = solve.splits.iter().map(|split| split.looking).sum();
    let turns = solve.turns(0..solve.moves.len()).merge_repeats().len();
    total.saturating_sub(looking) / turns.max(1) as u32
}

fn cube_at(solve: &Reconstruction, index: MoveIndex) -> Option<Cube> {
    solve.state_at(index).as_cube().cloned()
}

/// Returns the shortest solution for a stage. Returns `None` for a skip, and for ZZ, whose stages do more than CFOP's.
fn shortest_solution(
    solve: &Reconstruction,
    split: &Split,
    start: MoveIndex,
    cancel: &Cancel,
) -> Option<Sequence> {
    let cube = &cube_at(solve, start).filter(|_| !split.moves.is_empty())?;
    match (solve.method, split.stage) {
        (SolveMethod::Cfop(base), SplitStage::Cross | SplitStage::Pair(_)) => {
            shortest::pairs(cube, base, &pairs_at(solve, split.moves.end, base), cancel)
        }
        (SolveMethod::Cfop(base), SplitStage::Oll) => shortest::oll(cube, base, cancel),
        (SolveMethod::Cfop(_), SplitStage::Pll) => shortest::pll(cube, cancel),
        (SolveMethod::Roux(colours), SplitStage::FirstBlock) => {
            shortest::first_block(cube, colours, cancel)
        }
        (SolveMethod::Roux(colours), SplitStage::SecondBlock) => {
            shortest::second_block(cube, colours, cancel)
        }
        (SolveMethod::Roux(colours), SplitStage::Cmll) => shortest::cmll(cube, colours, cancel),
        (SolveMethod::Roux(colours), SplitStage::Lse) => shortest::lse(cube, colours, cancel),
        _ => None,
    }
}

fn pairs_at(solve: &Reconstruction, index: MoveIndex, base: Colour) -> Vec<[Colour; 2]> {
    let Some(cube) = cube_at(solve, index) else { return Vec::new() };
    let solved = SolvedPieces::new(&cube);
    f2l_edges(base).filter(|&pair| solved.has_pair(base, pair)).collect()
}

/// Counts moves in the method's metric. A smart cube reports a slice as two face turns, which Roux counts as one.
fn count_moves(moves: &Sequence, method: SolveMethod) -> usize {
    let SolveMethod::Roux(_) = method else { return moves.length(Metric::Half, Size::THREE) };
    let mut turns = moves.iter().filter(|turn| !turn.is_rotation(Size::THREE)).peekable();
    let mut count = 0;
    while let Some(turn) = turns.next() {
        let other_side = Move { face: turn.face.opposite(), ..turn.inverse() };
        turns.next_if(|next| **next == other_side && turn.layers == Layers::FACE);
        count += 1;
    }
    count
}

struct Reviewer<'a> {
    solve: &'a Reconstruction,
    cancel: &'a Cancel,
    pace: Duration,
    /// The index of the split under review, or `None` if the solve has no splits.
    split: Option<usize>,
    remarks: Vec<Remark>,
}

impl Reviewer<'_> {
    fn first_turn(&self) -> MoveIndex {
        self.solve.moves.iter().take_while(|played| played.turn.is_rotation(Puzzle::THREE)).count()
    }

    /// Adds a remark that costs the time of `turns` turns, and returns it.
    fn add_remark(&mut self, move_index: MoveIndex, kind: RemarkKind, turns: usize) -> &mut Remark {
        let cost = self.pace * turns as u32;
        self.remarks.push_mut(Remark { split: self.split, move_index, kind, cost, better: None })
    }

    fn check_looking(&mut self, range: Range<MoveIndex>, cost: Duration) {
        let longest_wait = range.max_by_key(|&index| self.solve.wait_before(index));
        if let Some(index) = longest_wait.filter(|_| cost >= MIN_LOOKING) {
            self.add_remark(index, RemarkKind::Looking, 0).cost = cost;
        }
    }

    /// Reviews a solve that has no splits.
    fn review_whole(&mut self) {
        let range = self.first_turn()..self.solve.moves.len();
        let longest_wait = range.clone().map(|index| self.solve.wait_before(index)).max();
        let cost = longest_wait.unwrap_or_default().saturating_sub(self.pace);
        self.check_looking(range.clone(), cost);
        self.check_wasted_moves(range);
    }

    fn review_stage(&mut self, index: usize, custom: &CustomAlgorithms) -> StageReview {
        let Reviewer { solve, cancel, .. } = *self;
        self.split = Some(index);
        let split = &solve.splits[index];
        let start = split.moves.start.max(self.first_turn()).min(split.moves.end);
        let range = start..split.moves.end;
        let used =
            count_moves(&solve.turns(range.clone()).merge_repeats().to_sequence(), solve.method);
        let case = split.case.as_ref().filter(|_| !matches!(solve.method, SolveMethod::Zz(_)));
        let algorithm = case.and_then(|(case, rotation)| {
            let answer = case.answer(&cube_at(solve, start)?.after(rotation), custom)?;
            Some(concat(&[rotation, &answer]))
        });
        let by_algorithm = is_by_algorithm(split.stage);
        let shortest =
            if by_algorithm { None } else { shortest_solution(solve, split, start, cancel) };

        // Every stage needs some looking, so only the half with the longest looks gets a remark.
        let longer_looks =
            solve.splits.iter().filter(|other| other.looking > split.looking).count();
        if 2 * longer_looks + 1 < solve.splits.len() {
            self.check_looking(range.clone(), split.looking);
        }
        let useful = used.saturating_sub(self.check_wasted_moves(range));
        if let Some(better) = if by_algorithm { &algorithm } else { &shortest }
            && let best = count_moves(better, solve.method)
            && useful >= best + MIN_EXTRA_MOVES
        {
            let kind = if by_algorithm {
                RemarkKind::LongAlgorithm { used, algorithm: best }
            } else {
                RemarkKind::ExtraMoves { used, shortest: best }
            };
            self.add_remark(start, kind, useful - best).better = Some(better.clone());
        }
        if let (SplitStage::Pair(_), SolveMethod::Cfop(base), Some(moves)) =
            (split.stage, solve.method, &shortest)
        {
            self.check_easier_pair(split, base, count_turns(moves));
        }
        StageReview { start, used, shortest, algorithm }
    }

    /// `chosen_length` is the length of the shortest solution for the pair that the user solved.
    fn check_easier_pair(&mut self, split: &Split, base: Colour, chosen_length: usize) {
        let Range { start, end } = split.moves;
        let [before, after] = [start, end].map(|index| pairs_at(self.solve, index, base));
        // A stage that solved two pairs at once is not compared with single pairs.
        let is_single = after.len() == before.len() + 1;
        let Some(cube) = cube_at(self.solve, start).filter(|_| is_single) else { return };
        let others = f2l_edges(base).filter(|pair| !after.contains(pair) && !before.contains(pair));
        let solutions = others.filter_map(|pair| {
            let pairs = [&[pair], &before[..]].concat();
            Some((pair, shortest::pairs(&cube, base, &pairs, self.cancel)?))
        });
        if let Some((pair, moves)) = solutions.min_by_key(|(_, moves)| count_turns(moves))
            && let length = count_turns(&moves)
            && length + MIN_EASIER_MOVES <= chosen_length
        {
            let kind = RemarkKind::EasierPair { pair, shortest: length };
            self.add_remark(start, kind, chosen_length - length).better = Some(moves);
        }
    }

    /// Adds remarks for turns that cancel and for rotations. Returns the number of turns that cancel.
    fn check_wasted_moves(&mut self, range: Range<MoveIndex>) -> usize {
        let solve = self.solve;
        let written = |end: MoveIndex| solve.turns(range.start..end).merge_repeats();
        let wasted_by = |end: MoveIndex| {
            let moves = written(end).to_sequence();
            count_turns(&moves) - count_turns(&moves.simplified(Size::THREE))
        };
        let wasted = wasted_by(range.end);
        if let Some(index) = range.clone().find(|&index| wasted > 0 && wasted_by(index + 1) > 0) {
            let start = index.saturating_sub(1).max(range.start);
            self.add_remark(start, RemarkKind::CancellingTurns(wasted), wasted);
        }
        // Many algorithms include an x or z rotation, so in those stages only y counts.
        let allows_x_z = self.split.is_some_and(|split| is_by_algorithm(solve.splits[split].stage));
        let is_rotation =
            |turn: &Move| turn.is_rotation(Size::THREE) && (!allows_x_z || turn.face == Face::U);
        // A smart cube cannot sense a rotation. One that was only inferred has the time of the turn after it.
        let is_inferred = |i: MoveIndex| {
            let at = solve.moves[i].at;
            !at.is_zero() && solve.moves.get(i + 1).is_some_and(|next| next.at == at)
        };
        let made = range
            .clone()
            .filter(|&i| !is_inferred(i) || !solve.moves[i].turn.is_rotation(Puzzle::THREE));
        let as_written =
            made.clone().map(|i| solve.moves[i].turn).collect::<Moves>().merge_repeats();
        let rotations = as_written.to_sequence().iter().filter(|turn| is_rotation(turn)).count();
        let rotates =
            |i: &MoveIndex| solve.moves[*i].turn.as_cube_move().as_ref().is_some_and(is_rotation);
        if let Some(index) = made.clone().find(rotates) {
            self.add_remark(index, RemarkKind::Rotations(rotations), rotations);
        }
        wasted
    }
}
