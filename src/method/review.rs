//! What a solve with moves could have done better, and what each thing cost.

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

/// Fewer moves than this over the best are not worth a remark.
const WORTH_SAYING: usize = 3;
/// Another pair is easier if it takes this many moves less.
const EASIER_BY: usize = 2;
const LONG_LOOK: Duration = Duration::from_millis(500);
/// What a review leads with has cost at least this many turns' time.
const LEAD_IN_TURNS: u32 = 2;
const LEADS: usize = 2;

#[derive(Clone, Debug)]
pub struct Review {
    /// One for each split.
    pub stages: Vec<StageReview>,
    /// In the order of the stages.
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug)]
pub struct StageReview {
    /// The position that it starts from. For the first stage that is after the inspection's rotations.
    pub at: Made,
    /// Face turns for CFOP. For Roux a slice is one too.
    pub used: usize,
    pub fewest: Option<Sequence>,
    /// The user's algorithm for its case, or the standard one.
    pub known: Option<Sequence>,
}

#[derive(Clone, Debug)]
pub struct Remark {
    /// The place of its split. `None` where the method is not known.
    pub split: Option<usize>,
    pub at: Made,
    pub finding: Finding,
    /// For moves, at the solve's own pace.
    pub cost: Duration,
    /// From `at`.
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

/// The turns of a solution, without its rotations.
pub fn turns_in(moves: &Sequence) -> usize {
    moves.length(Metric::Slice, Size::THREE)
}

impl Review {
    /// All but the fewest moves for algorithms, which take longer to find and lead to no remark.
    pub fn of(solve: &Reconstruction, own: &Algorithms, cancel: &Cancel) -> Review {
        let mut reviewer = Reviewer { solve, own, cancel, pace: pace(solve), remarks: Vec::new() };
        let stages = (0..solve.splits.len()).map(|split| reviewer.stage(split)).collect();
        if solve.splits.is_empty() {
            reviewer.whole();
        }
        Review { stages, remarks: reviewer.remarks }
    }

    pub fn with_last_layer(mut self, solve: &Reconstruction, cancel: &Cancel) -> Review {
        for (stage, split) in self.stages.iter_mut().zip(&solve.splits) {
            if is_by_algorithm(split.stage) {
                stage.fewest = fewest_for(solve, split, stage.at, cancel);
            }
        }
        self
    }

    /// The places of the one or two remarks that cost most.
    pub fn leads(&self, solve: &Reconstruction) -> Vec<usize> {
        let least = (LEAD_IN_TURNS * pace(solve)).max(Duration::from_millis(1));
        let costly = self.remarks.iter().enumerate().filter(|(_, remark)| remark.cost >= least);
        costly
            .sorted_by_key(|(_, remark)| Reverse(remark.cost))
            .map(|(place, _)| place)
            .take(LEADS)
            .collect()
    }
}

fn is_by_algorithm(stage: Stage) -> bool {
    matches!(stage, Stage::Oll | Stage::Pll | Stage::Cmll)
}

/// The time of one turn while turning.
fn pace(solve: &Reconstruction) -> Duration {
    let whole = solve.moves.last().map_or(Duration::ZERO, |last| last.at);
    let looking: Duration = solve.splits.iter().map(|split| split.looking).sum();
    let turns = solve.turns(0..solve.moves.len()).tidied().len();
    whole.saturating_sub(looking) / turns.max(1) as u32
}

fn cube_at(solve: &Reconstruction, made: Made) -> Option<Cube> {
    solve.state_at(made).cube().cloned()
}

/// `None` for a skip, and where a ZZ solver was after more than CFOP's stage.
fn fewest_for(
    solve: &Reconstruction,
    split: &Split,
    at: Made,
    cancel: &Cancel,
) -> Option<Sequence> {
    let cube = &cube_at(solve, at).filter(|_| !split.moves.is_empty())?;
    match (solve.style, split.stage) {
        (Style::Cfop(base), Stage::Cross | Stage::Pair(_)) => {
            fewest::pairs(cube, base, &pairs_at(solve, split.moves.end, base), cancel)
        }
        (Style::Cfop(base), Stage::Oll) => fewest::oll(cube, base, cancel),
        (Style::Cfop(_), Stage::Pll) => fewest::pll(cube, cancel),
        (Style::Roux(frame), Stage::FirstBlock) => fewest::first_block(cube, frame, cancel),
        (Style::Roux(frame), Stage::SecondBlock) => fewest::second_block(cube, frame, cancel),
        (Style::Roux(frame), Stage::Cmll) => fewest::cmll(cube, frame, cancel),
        (Style::Roux(frame), Stage::LastEdges) => fewest::last_edges(cube, frame, cancel),
        (Style::Zz(_) | Style::Unknown, _) => None,
        _stage_of_another_method => None,
    }
}

fn pairs_at(solve: &Reconstruction, made: Made, base: Colour) -> Vec<[Colour; 2]> {
    let progress = cube_at(solve, made).as_ref().map(Progress::of);
    columns(base).filter(|&pair| progress.is_some_and(|it| it.has_pair(base, pair))).collect()
}

/// A smart cube tells of a slice as turns of two opposite faces, which for Roux are one move.
fn count(moves: &Sequence, style: Style) -> usize {
    let Style::Roux(_) = style else { return moves.length(Metric::Half, Size::THREE) };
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
    own: &'a Algorithms,
    cancel: &'a Cancel,
    pace: Duration,
    remarks: Vec<Remark>,
}

impl Reviewer<'_> {
    fn first_turn(&self) -> Made {
        self.solve.moves.iter().take_while(|played| played.turn.is_rotation(Puzzle::THREE)).count()
    }

    fn wait_for(&self, index: Made) -> Duration {
        let moves = &self.solve.moves;
        moves[index]
            .at
            .saturating_sub(index.checked_sub(1).map_or(Duration::ZERO, |before| moves[before].at))
    }

    fn note(
        &mut self,
        split: Option<usize>,
        at: Made,
        finding: Finding,
        turns: usize,
        better: Option<Sequence>,
    ) {
        self.remarks.push(Remark { split, at, finding, cost: self.pace * turns as u32, better });
    }

    fn note_looking(&mut self, split: Option<usize>, part: Range<Made>, cost: Duration) {
        if let Some(at) =
            part.max_by_key(|&index| self.wait_for(index)).filter(|_| cost >= LONG_LOOK)
        {
            self.remarks.push(Remark { split, at, finding: Finding::Looking, cost, better: None });
        }
    }

    fn whole(&mut self) {
        let part = self.first_turn()..self.solve.moves.len();
        let longest_wait = part.clone().map(|index| self.wait_for(index)).max().unwrap_or_default();
        self.note_looking(None, part.clone(), longest_wait.saturating_sub(self.pace));
        self.note_waste(None, part);
    }

    fn stage(&mut self, place: usize) -> StageReview {
        let Reviewer { solve, own, cancel, .. } = *self;
        let split = &solve.splits[place];
        let at = split.moves.start.max(self.first_turn()).min(split.moves.end);
        let part = at..split.moves.end;
        let used = count(&solve.turns(part.clone()).tidied().of_cube(), solve.style);
        let known = split.case.as_ref().filter(|_| !matches!(solve.style, Style::Zz(_))).and_then(
            |(case, rotation)| {
                Some(joined(&[rotation, &case.answer(&cube_at(solve, at)?.after(rotation), own)?]))
            },
        );
        let fewest =
            (!is_by_algorithm(split.stage)).then(|| fewest_for(solve, split, at, cancel)).flatten();

        // Every stage takes some looking, so only the longer half is remarked on.
        if 2 * solve.splits.iter().filter(|other| other.looking > split.looking).count() + 1
            < solve.splits.len()
        {
            self.note_looking(Some(place), part.clone(), split.looking);
        }
        let needed = used.saturating_sub(self.note_waste(Some(place), part));
        let better = if is_by_algorithm(split.stage) { &known } else { &fewest };
        if let Some(better) = better
            && let least = count(better, solve.style)
            && needed >= least + WORTH_SAYING
        {
            let finding = if is_by_algorithm(split.stage) {
                Finding::LongAlgorithm { used, known: least }
            } else {
                Finding::Longer { used, fewest: least }
            };
            self.note(Some(place), at, finding, needed - least, Some(better.clone()));
        }
        if let (Stage::Pair(_), Style::Cfop(base), Some(fewest)) =
            (split.stage, solve.style, &fewest)
        {
            self.note_easier_pair(place, base, turns_in(fewest));
        }
        StageReview { at, used, fewest, known }
    }

    fn note_easier_pair(&mut self, place: usize, base: Colour, own_fewest: usize) {
        let Range { start, end } = self.solve.splits[place].moves;
        let Some(cube) = cube_at(self.solve, start) else { return };
        let [before, after] = [start, end].map(|made| pairs_at(self.solve, made, base));
        // Two pairs at once are no pair to improve on.
        let others = columns(base).filter(|pair| {
            after.len() == before.len() + 1 && !after.contains(pair) && !before.contains(pair)
        });
        let solved = |pair| {
            Some((pair, fewest::pairs(&cube, base, &[&[pair], &before[..]].concat(), self.cancel)?))
        };
        if let Some((pair, moves)) =
            others.filter_map(solved).min_by_key(|(_, moves)| turns_in(moves))
            && let fewest = turns_in(&moves)
            && fewest + EASIER_BY <= own_fewest
        {
            self.note(
                Some(place),
                start,
                Finding::EasierPair { pair, fewest },
                own_fewest - fewest,
                Some(moves),
            );
        }
    }

    /// Turns that cancel, and rotations. Returns the number of the first.
    fn note_waste(&mut self, split: Option<usize>, part: Range<Made>) -> usize {
        let solve = self.solve;
        let written = |end: Made| solve.turns(part.start..end).tidied();
        let wasted_by = |end: Made| {
            let moves = written(end).of_cube();
            turns_in(&moves) - turns_in(&moves.simplified(Size::THREE))
        };
        let wasted = wasted_by(part.end);
        if let Some(index) = part.clone().find(|&index| wasted > 0 && wasted_by(index + 1) > 0) {
            self.note(
                split,
                index.saturating_sub(1).max(part.start),
                Finding::Wasted(wasted),
                wasted,
                None,
            );
        }
        // Many an algorithm tilts the cube.
        let may_tilt = split.is_some_and(|split| is_by_algorithm(solve.splits[split].stage));
        let is_rotation =
            |turn: &Move| turn.is_rotation(Size::THREE) && (!may_tilt || turn.face == Face::U);
        let rotations = written(part.end).of_cube().iter().filter(|turn| is_rotation(turn)).count();
        if let Some(at) = part
            .clone()
            .find(|&index| solve.moves[index].turn.of_cube().as_ref().is_some_and(is_rotation))
        {
            self.note(split, at, Finding::Rotations(rotations), rotations, None);
        }
        wasted
    }
}
