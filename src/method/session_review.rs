//! Reviews a whole session. A figure is left out if it would rest on too few solves.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::cases::Case;
use super::shortest;
use super::solved_pieces::Colour;
use super::splits::{Reconstruction, SolveMethod, Split};
use super::timeline::SplitStage;
use crate::cube::{Cube, Face, Sequence, Size};
use crate::event::{Event, Scoring};
use crate::puzzle::Puzzle;
use crate::timing::{Centis, Id, Session, Solve};

/// The minimum number of solves for a figure about times or crosses, about a stage, and about a case.
pub const MIN_SAMPLE: usize = 12;
pub const MIN_STAGE_SAMPLE: usize = 5;
pub const MIN_CASE_SAMPLE: usize = 3;
/// The minimum number of solves for estimating how the cross's length affects the time.
const MIN_TREND_SAMPLE: usize = 50;
/// A cross of at most this many moves is easy.
pub const EASY_CROSS: usize = 4;
/// People get faster, so a solve's usual time is the median of this many solves around it.
const MEDIAN_WINDOW: usize = 50;
/// A solve went badly if it took at least this many times its usual time.
const BAD_SOLVE_RATIO: f64 = 1.15;
const MIN_CASE_LOSS: Seconds = 0.1;
/// The most missed scrambles that are listed. Twice as many cases are.
const MAX_LISTED: usize = 5;

pub type Seconds = f64;

/// Tests whether a session can be reviewed, which needs the times of whole, sighted 3x3 solves.
pub fn can_review(session: &Session) -> bool {
    let kind = &session.info.scramble_type;
    kind.puzzle() == Some(Puzzle::THREE)
        && kind.scoring() == Scoring::Time
        && !kind
            .registered()
            .is_some_and(|row| row.is_training() || Event::from(row).is_blindfolded)
}

/// The facts about one solve that the session's review needs.
#[derive(Clone, Debug)]
pub struct SolveAnalysis {
    pub id: Id,
    /// `None` for a DNF.
    pub time: Option<Seconds>,
    /// The length of the shortest cross for each colour.
    pub crosses: [usize; 6],
    pub method: SolveMethod,
    pub splits: Vec<Split>,
}

impl SolveAnalysis {
    /// Returns `None` if the solve has no 3x3 scramble.
    pub fn new(solve: &Solve) -> Option<SolveAnalysis> {
        let scramble =
            Sequence::parse(&solve.scramble, Size::THREE).ok().filter(|moves| !moves.is_empty())?;
        let reconstruction = Reconstruction::from_solve(solve, Puzzle::THREE);
        let (method, splits) = reconstruction
            .map_or((SolveMethod::Unknown, Vec::new()), |solve| (solve.method, solve.splits));
        let crosses = shortest::cross_lengths(&Cube::solved(Size::THREE).after(&scramble));
        let time = solve.result.final_time().and_then(|time| Centis::from_duration(time).seconds());
        Some(SolveAnalysis { id: solve.id, time, crosses, method, splits })
    }
}

/// The user's cross colour, and how it is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrossColour {
    Given(Colour),
    /// The commonest colour among the solves with moves, and the number of solves that use it.
    Detected(Colour, usize),
    Assumed(Colour),
}

impl CrossColour {
    pub fn colour(self) -> Colour {
        let (Self::Given(colour) | Self::Detected(colour, _) | Self::Assumed(colour)) = self;
        colour
    }
}

#[derive(Clone, Debug)]
pub struct SessionReview {
    pub solves: usize,
    pub cross: CrossColour,
    pub by_length: Vec<CrossLengthStats>,
    pub trend: Option<Trend>,
    pub colours: Option<ColourStats>,
    pub stages: Vec<Loss<SplitStage>>,
    pub cases: Vec<Loss<Case>>,
    /// The solves that had an easy cross but went badly.
    pub missed: Vec<FinishedSolve>,
}

/// The solves whose shortest cross has a given length.
#[derive(Clone, Copy, Debug)]
pub struct CrossLengthStats {
    pub moves: usize,
    pub solves: usize,
    pub median: Seconds,
}

/// The time that each move of the cross adds to a solve. `margin` is two standard errors.
#[derive(Clone, Copy, Debug)]
pub struct Trend {
    pub solves: usize,
    pub per_move: Seconds,
    pub margin: Seconds,
}

/// The crosses that the session's scrambles offered, taking the shortest from a choice of colours.
#[derive(Clone, Copy, Debug)]
pub struct CrossStats {
    pub mean_length: f64,
    pub easy_share: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct ColourStats {
    pub each: [CrossStats; 6],
    pub with_opposite: CrossStats,
    pub any: CrossStats,
}

/// Mean times over the solves that had a given stage or case.
#[derive(Clone, Copy, Debug)]
pub struct Loss<T> {
    pub subject: T,
    pub solves: usize,
    pub time: Seconds,
    pub looking: Seconds,
    /// The mean time minus a reference: a stage's own lower quartile, or the median of a case's set.
    pub lost: Seconds,
}

/// A solve that is not a DNF, with the usual time around it and the length of its shortest cross.
#[derive(Clone, Copy, Debug)]
pub struct FinishedSolve {
    pub id: Id,
    pub time: Seconds,
    pub usual: Seconds,
    pub cross_length: usize,
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

/// Returns the value below which `fraction` of the values lie. There must be at least one value.
fn quantile(values: impl Iterator<Item = f64>, fraction: f64) -> f64 {
    let sorted: Vec<f64> = values.sorted_by(f64::total_cmp).collect();
    let rank = (sorted.len() - 1) as f64 * fraction;
    sorted[rank.floor() as usize].midpoint(sorted[rank.ceil() as usize])
}

impl SessionReview {
    /// Reviews solves that are in order of time. Unless `cross` is `Given`, the colour that their moves show wins.
    pub fn new(solves: &[SolveAnalysis], cross: CrossColour) -> SessionReview {
        let is_given = matches!(cross, CrossColour::Given(_));
        let cross = if is_given { cross } else { detect_cross_colour(solves).unwrap_or(cross) };
        let finished = finished_solves(solves, cross);
        let splits = || solves.iter().flat_map(|solve| &solve.splits);
        SessionReview {
            solves: solves.len(),
            cross,
            by_length: stats_by_length(&finished),
            trend: fit_trend(&finished),
            colours: (solves.len() >= MIN_SAMPLE).then(|| colour_stats(solves, cross.colour())),
            stages: stage_losses(splits()),
            cases: case_losses(splits()),
            missed: if finished.len() >= MIN_SAMPLE { find_missed(finished) } else { Vec::new() },
        }
    }
}

fn find_missed(mut solves: Vec<FinishedSolve>) -> Vec<FinishedSolve> {
    solves.retain(|solve| {
        solve.cross_length <= EASY_CROSS && solve.time >= BAD_SOLVE_RATIO * solve.usual
    });
    solves.sort_by(|a, b| (b.time / b.usual).total_cmp(&(a.time / a.usual)));
    solves.into_iter().take(MAX_LISTED).collect()
}

fn detect_cross_colour(solves: &[SolveAnalysis]) -> Option<CrossColour> {
    let bases = solves.iter().filter_map(|solve| solve.method.base()).counts();
    let (&colour, &count) = bases.iter().max_by_key(|(colour, count)| (**count, **colour))?;
    (count >= MIN_STAGE_SAMPLE).then_some(CrossColour::Detected(colour, count))
}

fn finished_solves(solves: &[SolveAnalysis], cross: CrossColour) -> Vec<FinishedSolve> {
    let to_finished = |solve: &SolveAnalysis| {
        let detected = solve.method.base().filter(|_| !matches!(cross, CrossColour::Given(_)));
        let length = solve.crosses[detected.unwrap_or(cross.colour()).index()];
        Some(FinishedSolve { id: solve.id, time: solve.time?, usual: 0.0, cross_length: length })
    };
    let mut finished: Vec<FinishedSolve> = solves.iter().filter_map(to_finished).collect();
    for start in (0..finished.len()).step_by(MEDIAN_WINDOW) {
        let end = (start + MEDIAN_WINDOW).min(finished.len());
        let window = &finished[end.saturating_sub(MEDIAN_WINDOW)..end];
        let usual = quantile(window.iter().map(|solve| solve.time), 0.5);
        for solve in &mut finished[start..end] {
            solve.usual = usual;
        }
    }
    finished
}

fn stats_by_length(finished: &[FinishedSolve]) -> Vec<CrossLengthStats> {
    let groups = finished.iter().map(|solve| (solve.cross_length, solve.time)).into_group_map();
    let large = groups.into_iter().filter(|(_, times)| times.len() >= MIN_SAMPLE);
    let lengths = large.map(|(moves, times)| CrossLengthStats {
        moves,
        solves: times.len(),
        median: quantile(times.into_iter(), 0.5),
    });
    lengths.sorted_by_key(|length| length.moves).collect()
}

/// Fits a least-squares line to the time over usual against the cross's length. Each time is clamped to within 50% of
/// the usual time, so that a timer left running cannot skew the line.
fn fit_trend(finished: &[FinishedSolve]) -> Option<Trend> {
    let excess = |solve: &FinishedSolve| {
        (solve.time - solve.usual).clamp(-solve.usual / 2.0, solve.usual / 2.0)
    };
    let mean_length = mean(finished.iter().map(|solve| solve.cross_length as f64));
    let mean_excess = mean(finished.iter().map(excess));
    let points = || {
        finished
            .iter()
            .map(|solve| (solve.cross_length as f64 - mean_length, excess(solve) - mean_excess))
    };
    let sum_of_squares: f64 = points().map(|(length, _)| length * length).sum();
    if finished.len() < MIN_TREND_SAMPLE || sum_of_squares == 0.0 {
        return None;
    }
    let slope = points().map(|(length, excess)| length * excess).sum::<f64>() / sum_of_squares;
    let residual: f64 = points().map(|(length, excess)| (excess - slope * length).powi(2)).sum();
    let error = (residual / (finished.len() - 2) as f64 / sum_of_squares).sqrt();
    Some(Trend { solves: finished.len(), per_move: slope, margin: 2.0 * error })
}

fn colour_stats(solves: &[SolveAnalysis], cross: Colour) -> ColourStats {
    let stats = |choices: &[Colour]| {
        let shortest =
            |solve: &SolveAnalysis| choices.iter().map(|c| solve.crosses[c.index()]).min();
        let lengths = || solves.iter().filter_map(shortest);
        CrossStats {
            mean_length: mean(lengths().map(|length| length as f64)),
            easy_share: mean(lengths().map(|length| f64::from(length <= EASY_CROSS))),
        }
    };
    ColourStats {
        each: Face::ALL.map(|colour| stats(&[colour])),
        with_opposite: stats(&[cross, cross.opposite()]),
        any: stats(&Face::ALL),
    }
}

fn times<'a>(splits: &'a [&Split]) -> impl Iterator<Item = Seconds> + 'a {
    splits.iter().map(|split| split.time.as_secs_f64())
}

fn loss<T>(subject: T, splits: &[&Split], reference: Seconds) -> Loss<T> {
    let time = mean(times(splits));
    let looking = mean(splits.iter().map(|split| split.looking.as_secs_f64()));
    Loss { subject, solves: splits.len(), time, looking, lost: time - reference }
}

fn worst_first<T>(losses: impl Iterator<Item = Loss<T>>) -> impl Iterator<Item = Loss<T>> {
    losses.sorted_by(|left, right| right.lost.total_cmp(&left.lost))
}

/// Groups splits by key, and leaves out skips.
fn group_splits<'a, Key: Ord>(
    splits: impl Iterator<Item = (Key, &'a Split)>,
) -> BTreeMap<Key, Vec<&'a Split>> {
    let mut groups: BTreeMap<Key, Vec<&Split>> = BTreeMap::new();
    for (key, split) in splits.filter(|(_, split)| !split.moves.is_empty()) {
        groups.entry(key).or_default().push(split);
    }
    groups
}

fn stage_losses<'a>(splits: impl Iterator<Item = &'a Split>) -> Vec<Loss<SplitStage>> {
    let groups = group_splits(splits.filter_map(|split| Some((split.name?, split))));
    let large = groups.iter().filter(|(_, splits)| splits.len() >= MIN_STAGE_SAMPLE);
    worst_first(large.map(|(&stage, splits)| loss(stage, splits, quantile(times(splits), 0.25))))
        .collect()
}

fn case_losses<'a>(splits: impl Iterator<Item = &'a Split>) -> Vec<Loss<Case>> {
    let with_cases: Vec<(Case, &Split)> =
        splits.filter_map(|split| Some((split.case.as_ref()?.0, split))).collect();
    let sets = group_splits(with_cases.iter().map(|(case, split)| (&case.set.name, *split)));
    let medians: BTreeMap<_, _> =
        sets.iter().map(|(&set, splits)| (set, quantile(times(splits), 0.5))).collect();
    let groups = group_splits(with_cases.iter().copied());
    let large = groups.iter().filter(|(_, splits)| splits.len() >= MIN_CASE_SAMPLE);
    let losses = large.map(|(&case, splits)| loss(case, splits, medians[&case.set.name]));
    worst_first(losses.filter(|loss| loss.lost >= MIN_CASE_LOSS)).take(2 * MAX_LISTED).collect()
}
