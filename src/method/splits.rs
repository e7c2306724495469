//! Finds the stages of CFOP in a finished solve.

use std::ops::Range;
use std::time::Duration;

use super::cases::{Case, Layer};
use super::look;
use super::progress::{Colour, Progress, centre};
use crate::cube::{Cube, Face, Metric, Sequence, Size};
use crate::timing::{Played, Solve};

/// Cross, four pairs, OLL, PLL.
pub const STAGES: usize = 7;
/// More moves than this is no speed solve, and not worth the wait.
const MOST_MOVES: usize = 2000;
/// A cross that ends with two pairs in place is CFOP only if it was planned, and so short. Otherwise it is blocks.
const LONGEST_DOUBLE_CROSS: usize = 14;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    /// Its part of the solve's moves. Empty for a skip.
    pub moves: Range<usize>,
    pub turns: usize,
    /// For OLL and PLL, unless it was skipped.
    pub case: Option<Case>,
    /// From the end of the stage before to the end of this one.
    pub time: Duration,
    /// The part of that time before its first turn.
    pub pause: Duration,
}

/// A solve whose moves were kept.
#[derive(Clone, Debug)]
pub struct Reconstruction {
    pub start: Cube,
    pub moves: Vec<Played>,
    /// `None` for another size or method.
    pub splits: Option<[Split; STAGES]>,
}

impl Reconstruction {
    pub fn of(solve: &Solve, size: Size) -> Option<Reconstruction> {
        let moves = solve.moves.parse(size).filter(|moves| !moves.is_empty())?;
        let start = Cube::solved(size).after(&Sequence::parse(&solve.scramble, size).ok()?);
        let splits = (size == Size::THREE && moves.len() <= MOST_MOVES)
            .then(|| splits(&start, &moves))
            .flatten();
        Some(Reconstruction { start, moves, splits })
    }
}

fn splits(start: &Cube, moves: &[Played]) -> Option<[Split; STAGES]> {
    let mut states = vec![start.clone()];
    for played in moves.iter() {
        states.push(states[states.len() - 1].clone().after(&[played.turn]));
    }
    let progress: Vec<Progress> = states.iter().map(Progress::of).collect();
    let candidates = Face::ALL
        .into_iter()
        .filter_map(|base| Some((base, stage_ends(base, &states, &progress)?)));
    let (base, ends) = candidates.min_by_key(|(_, ends)| (ends[4], ends[0]))?;

    let time_at = |state: usize| state.checked_sub(1).map_or(Duration::ZERO, |last| moves[last].at);
    Some(std::array::from_fn(|stage| {
        let range = stage.checked_sub(1).map_or(0, |before| ends[before])..ends[stage];
        let mut turns = moves[range.clone()]
            .iter()
            .filter(|played| Metric::Slice.cost(played.turn, Size::THREE) > 0);
        let began = time_at(range.start);
        Split {
            turns: turns.clone().count(),
            case: stage.checked_sub(5).and_then(|layer| {
                let cube = &states[range.start];
                Case::recognise(
                    [Layer::Oll, Layer::Pll][layer],
                    &cube.clone().after(&look::tilt(cube, base)),
                )
            }),
            time: time_at(range.end).saturating_sub(began),
            pause: turns.next().map_or(Duration::ZERO, |first| first.at.saturating_sub(began)),
            moves: range,
        }
    }))
}

/// After how many moves each stage was first complete, if the solve was CFOP on this colour.
fn stage_ends(base: Colour, states: &[Cube], progress: &[Progress]) -> Option<[usize; STAGES]> {
    let is_topped = |cube: &Cube| {
        Face::ALL.iter().any(|&face| {
            centre(cube, face) == base.opposite()
                && cube.face(face).iter().all(|colour| *colour == base.opposite())
        })
    };
    let mut ends = [0; STAGES];
    for stage in 0..STAGES {
        let is_done = |&at: &usize| {
            let has_pairs =
                progress[at].cross_edges(base) == 4 && progress[at].pairs(base) >= stage.min(4);
            has_pairs
                && (stage < 5 || is_topped(&states[at]))
                && (stage < 6 || states[at].is_solved())
        };
        ends[stage] = (ends[stage.saturating_sub(1)]..states.len()).find(is_done)?;
    }
    let with_cross = progress[ends[0]].pairs(base);
    let starts_with_cross = with_cross <= 1 || with_cross == 2 && ends[0] <= LONGEST_DOUBLE_CROSS;
    let pairs_come_apart = ends[..5].windows(2).filter(|pair| pair[1] >= pair[0] + 3).count() >= 2;
    let is_layer_by_layer = progress[ends[0]..ends[2]].iter().any(|state| state.corners(base) == 4);
    (starts_with_cross && pairs_come_apart && !is_layer_by_layer).then_some(ends)
}

/// The mean time of each stage over the solves that have splits, and how many those are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shares {
    pub totals: [Duration; STAGES],
    pub solves: usize,
}

impl Shares {
    pub fn add(&mut self, solve: &Solve) {
        if let Some(splits) = Reconstruction::of(solve, Size::THREE).and_then(|solve| solve.splits)
        {
            for (total, split) in self.totals.iter_mut().zip(splits) {
                *total += split.time;
            }
            self.solves += 1;
        }
    }
}
