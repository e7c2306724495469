//! Reviews one solve: what it could have done better, and how much time each thing cost.

use std::cmp::Reverse;
use std::ops::Range;
use std::time::Duration;

use itertools::Itertools;

use super::cases::Algorithms;
use super::fewest;
use super::look::joined;
use super::solved_pieces::{Colour, Progress, columns};
use super::splits::{Reconstruction, Split, Style};
use super::timeline::{Made, Stage};
use crate::cube::{Cube, Face, Layers, Metric, Move, Sequence, Size};
use crate::puzzle::Puzzle;
use crate::solver::Cancel;

/// A stage gets a remark if it took at least this many moves more than the best solution.
const WORTH_SAYING: usize = 3;
/// Another pair counts as easier if it takes at least this many moves fewer.
const EASIER_BY: usize = 2;
/// Looking gets a remark from this long on.
const LONG_LOOK: Duration = Duration::from_millis(500);
/// A remark is a highlight only if it cost at least the time of this many turns.
const LEAD_IN_TURNS: u32 = 2;
const LEADS: usize = 2;

#[derive(Clone, Debug)]
pub struct Review {
    /// One entry for each split.
    pub stages: Vec<StageReview>,
    /// The remarks, in the order of the stages.
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug)]
pub struct StageReview {
    /// Where the stage starts. The first stage starts after the rotations made during inspection.
    pub at: Made,
    /// The moves used, in HTM for CFOP and in STM for Roux.
    pub used: usize,
    pub fewest: Option<Sequence>,
    /// The user's algorithm for the stage's case, or else the standard one.
    pub known: Option<Sequence>,
}

#[derive(Clone, Debug)]
pub struct Remark {
    /// The index of the split, or `None` if the solve has no splits.
    pub split: Option<usize>,
    pub at: Made,
    pub finding: Finding,
    /// The time lost. Extra moves are converted to time at the solve's own pace.
    pub cost: Duration,
    /// Better moves, which start at `move_index`.
    pub better: Option<Sequence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Looking,
    Longer { used: usize, fewest: usize },
    EasierPair { pair: [Colour; 2], fewest: usize },
    LongAlgorithm { used: usize, known: usize },
    Wasted(usize),
    Rotations(usize),
}

/// Counts the moves of a solution in STM, which leaves out rotations.
pub fn turns_in(moves: &Sequence) -> usize {
    moves.length(Metric::Slice, Size::THREE)
}

impl Review {
    /// Reviews a solve. The shortest OLL, PLL and CMLL are left out, since they are slow to find and cause no remark.
    pub fn of(solve: &Reconstruction, custom: &Algorithms, cancel: &Cancel) -> Review {
        let mut reviewer = Reviewer { solve, cancel, pace: pace(solve), remarks: Vec::new() };
        let stages = (0..solve.splits.len()).map(|split| reviewer.stage(split, custom)).collect();
        if solve.splits.is_empty() {
            reviewer.whole();
        }
        Review { stages, remarks: reviewer.remarks }
    }

    /// Adds the shortest solutions for OLL, PLL and CMLL.
    pub fn with_last_layer(mut self, solve: &Reconstruction, cancel: &Cancel) -> Review {
        for (stage, split) in self.stages.iter_mut().zip(&solve.splits) {
            if is_by_algorithm(split.stage) {
                stage.fewest = fewest_for(solve, split, stage.at, cancel);
            }
        }
        self
    }

    /// Returns the indices of the one or two remarks that cost most.
    pub fn leads(&self, solve: &Reconstruction) -> Vec<usize> {
        let min_cost = (LEAD_IN_TURNS * pace(solve)).max(Duration::from_millis(1));
        let costly = (0..self.remarks.len()).filter(|&i| self.remarks[i].cost >= min_cost);
        costly.sorted_by_key(|&i| Reverse(self.remarks[i].cost)).take(LEADS).collect()
    }
}

fn is_by_algorithm(stage: Stage) -> bool {
    matches!(stage, Stage::Oll | Stage::Pll | Stage::Cmll)
}

/// Returns the mean time of a turn, not counting the time spent looking.
fn pace(solve: &Reconstruction) -> Duration {
    let total = solve.time_at(solve.moves.len());
    let looking: Duration = solve.splits.iter().map(|split| split.looking).sum();
    let turns = solve.turns(0..solve.moves.len()).tidied().len();
    total.saturating_sub(looking) / turns.max(1) as u32
}

fn cube_at(solve: &Reconstruction, index: Made) -> Option<Cube> {
    solve.state_at(index).cube().cloned()
}

/// Returns the shortest solution for a stage. Returns `None` for a skip, and for ZZ, whose stages do more than CFOP's.
fn fewest_for(
    solve: &Reconstruction,
    split: &Split,
    start: Made,
    cancel: &Cancel,
) -> Option<Sequence> {
    let cube = &cube_at(solve, start).filter(|_| !split.moves.is_empty())?;
    match (solve.style, split.stage) {
        (Style::Cfop(base), Stage::Cross | Stage::Pair(_)) => {
            fewest::pairs(cube, base, &pairs_at(solve, split.moves.end, base), cancel)
        }
        (Style::Cfop(base), Stage::Oll) => fewest::oll(cube, base, cancel),
        (Style::Cfop(_), Stage::Pll) => fewest::pll(cube, cancel),
        (Style::Roux(colours), Stage::FirstBlock) => fewest::first_block(cube, colours, cancel),
        (Style::Roux(colours), Stage::SecondBlock) => fewest::second_block(cube, colours, cancel),
        (Style::Roux(colours), Stage::Cmll) => fewest::cmll(cube, colours, cancel),
        (Style::Roux(colours), Stage::LastEdges) => fewest::last_edges(cube, colours, cancel),
        _ => None,
    }
}

fn pairs_at(solve: &Reconstruction, index: Made, base: Colour) -> Vec<[Colour; 2]> {
    let solved = cube_at(solve, index).as_ref().map(Progress::of);
    columns(base).filter(|&pair| solved.is_some_and(|solved| solved.has_pair(base, pair))).collect()
}

/// Counts moves in the method's metric. A smart cube reports a slice as two face turns, which Roux counts as one.
fn count(moves: &Sequence, method: Style) -> usize {
    let Style::Roux(_) = method else { return moves.length(Metric::Half, Size::THREE) };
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
    remarks: Vec<Remark>,
}

impl Reviewer<'_> {
    fn first_turn(&self) -> Made {
        self.solve.moves.iter().take_while(|played| played.turn.is_rotation(Puzzle::THREE)).count()
    }

    /// Adds a remark that costs the time of `turns` turns, and returns it.
    fn add_remark(
        &mut self,
        split: Option<usize>,
        index: Made,
        finding: Finding,
        turns: usize,
    ) -> &mut Remark {
        let cost = self.pace * turns as u32;
        self.remarks.push_mut(Remark { split, at: index, finding, cost, better: None })
    }

    fn note_looking(&mut self, split: Option<usize>, range: Range<Made>, cost: Duration) {
        let longest_wait = range.max_by_key(|&index| self.solve.wait_before(index));
        if let Some(index) = longest_wait.filter(|_| cost >= LONG_LOOK) {
            self.add_remark(split, index, Finding::Looking, 0).cost = cost;
        }
    }

    /// Reviews a solve that has no splits.
    fn whole(&mut self) {
        let range = self.first_turn()..self.solve.moves.len();
        let longest_wait = range.clone().map(|index| self.solve.wait_before(index)).max();
        let cost = longest_wait.unwrap_or_default().saturating_sub(self.pace);
        self.note_looking(None, range.clone(), cost);
        self.note_waste(None, range);
    }

    fn stage(&mut self, index: usize, custom: &Algorithms) -> StageReview {
        let Reviewer { solve, cancel, .. } = *self;
        let split = &solve.splits[index];
        let start = split.moves.start.max(self.first_turn()).min(split.moves.end);
        let range = start..split.moves.end;
        let used = count(&solve.turns(range.clone()).tidied().of_cube(), solve.style);
        let case = split.case.as_ref().filter(|_| !matches!(solve.style, Style::Zz(_)));
        let algorithm = case.and_then(|(case, rotation)| {
            let answer = case.answer(&cube_at(solve, start)?.after(rotation), custom)?;
            Some(joined(&[rotation, &answer]))
        });
        let by_algorithm = is_by_algorithm(split.stage);
        let shortest = if by_algorithm { None } else { fewest_for(solve, split, start, cancel) };

        // Every stage needs some looking, so only the half with the longest looks gets a remark.
        let longer_looks =
            solve.splits.iter().filter(|other| other.looking > split.looking).count();
        if 2 * longer_looks + 1 < solve.splits.len() {
            self.note_looking(Some(index), range.clone(), split.looking);
        }
        let useful = used.saturating_sub(self.note_waste(Some(index), range));
        if let Some(better) = if by_algorithm { &algorithm } else { &shortest }
            && let best = count(better, solve.style)
            && useful >= best + WORTH_SAYING
        {
            let finding = if by_algorithm {
                Finding::LongAlgorithm { used, known: best }
            } else {
                Finding::Longer { used, fewest: best }
            };
            self.add_remark(Some(index), start, finding, useful - best).better =
                Some(better.clone());
        }
        if let (Stage::Pair(_), Style::Cfop(base), Some(moves)) =
            (split.stage, solve.style, &shortest)
        {
            self.note_easier_pair(index, base, turns_in(moves));
        }
        StageReview { at: start, used, fewest: shortest, known: algorithm }
    }

    /// `chosen_length` is the length of the shortest solution for the pair that the user solved.
    fn note_easier_pair(&mut self, split: usize, base: Colour, chosen_length: usize) {
        let Range { start, end } = self.solve.splits[split].moves;
        let [before, after] = [start, end].map(|index| pairs_at(self.solve, index, base));
        // A stage that solved two pairs at once is not compared with single pairs.
        let is_single = after.len() == before.len() + 1;
        let Some(cube) = cube_at(self.solve, start).filter(|_| is_single) else { return };
        let others = columns(base).filter(|pair| !after.contains(pair) && !before.contains(pair));
        let solutions = others.filter_map(|pair| {
            Some((pair, fewest::pairs(&cube, base, &[&[pair], &before[..]].concat(), self.cancel)?))
        });
        if let Some((pair, moves)) = solutions.min_by_key(|(_, moves)| turns_in(moves))
            && let length = turns_in(&moves)
            && length + EASIER_BY <= chosen_length
        {
            let finding = Finding::EasierPair { pair, fewest: length };
            self.add_remark(Some(split), start, finding, chosen_length - length).better =
                Some(moves);
        }
    }

    /// Adds remarks for turns that cancel and for rotations. Returns the number of turns that cancel.
    fn note_waste(&mut self, split: Option<usize>, range: Range<Made>) -> usize {
        let solve = self.solve;
        let written = |end: Made| solve.turns(range.start..end).tidied();
        let wasted_by = |end: Made| {
            let moves = written(end).of_cube();
            turns_in(&moves) - turns_in(&moves.simplified(Size::THREE))
        };
        let wasted = wasted_by(range.end);
        if let Some(index) = range.clone().find(|&index| wasted > 0 && wasted_by(index + 1) > 0) {
            let start = index.saturating_sub(1).max(range.start);
            self.add_remark(split, start, Finding::Wasted(wasted), wasted);
        }
        // Many algorithms include an x or z rotation, so in those stages only y counts.
        let allows_x_z = split.is_some_and(|split| is_by_algorithm(solve.splits[split].stage));
        let is_rotation =
            |turn: &Move| turn.is_rotation(Size::THREE) && (!allows_x_z || turn.face == Face::U);
        let rotations =
            written(range.end).of_cube().iter().filter(|turn| is_rotation(turn)).count();
        let rotates = |i: &Made| solve.moves[*i].turn.of_cube().as_ref().is_some_and(is_rotation);
        if let Some(index) = range.clone().find(rotates) {
            self.add_remark(split, index, Finding::Rotations(rotations), rotations);
        }
        wasted
    }
}
