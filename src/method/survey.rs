//! What a whole session says. Each figure comes with its sample, and one from too few solves is left out.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::cases::Case;
use super::fewest;
use super::solved_pieces::Colour;
use super::splits::{Reconstruction, Split, Style};
use super::timeline::Stage;
use crate::cube::{Cube, Face, Sequence, Size};
use crate::puzzle::Puzzle;
use crate::timing::{Centis, Id, Scoring, Session, Solve};

/// The fewest solves for a figure about times or crosses, about a stage, and about a case.
pub const SAMPLE: usize = 12;
pub const STAGE_SAMPLE: usize = 5;
pub const CASE_SAMPLE: usize = 3;
/// The fewest for the effect of the cross's length.
const TREND_SAMPLE: usize = 50;
/// A cross of at most this many moves is an easy one.
pub const EASY_CROSS: usize = 4;
/// A solve is held against the median of so many around it, since people get faster.
const NEIGHBOURS: usize = 50;
/// A solve went badly if it took this many times the usual.
const BADLY: f64 = 1.15;
const LEAST_LOSS: Seconds = 0.1;
const LISTED: usize = 5;

pub type Seconds = f64;

/// Whether a session's results are times on the 3x3.
pub fn is_for(session: &Session) -> bool {
    let kind = &session.info.puzzle;
    kind.puzzle() == Some(Puzzle::THREE) && kind.scoring() == Scoring::Time
}

/// What one solve adds.
#[derive(Clone, Debug)]
pub struct Studied {
    pub id: Id,
    /// `None` for a DNF.
    pub time: Option<Seconds>,
    /// The shortest cross's length on each colour.
    pub crosses: [usize; 6],
    pub style: Style,
    pub splits: Vec<Split>,
}

impl Studied {
    /// `None` without a scramble for the 3x3.
    pub fn of(solve: &Solve) -> Option<Studied> {
        let scramble =
            Sequence::parse(&solve.scramble, Size::THREE).ok().filter(|moves| !moves.is_empty())?;
        let kept = Reconstruction::of(solve, Puzzle::THREE);
        let (style, splits) =
            kept.map_or((Style::Unknown, Vec::new()), |kept| (kept.style, kept.splits));
        let crosses = fewest::cross_lengths(&Cube::solved(Size::THREE).after(&scramble));
        Some(Studied {
            id: solve.id,
            time: solve.result.final_time().and_then(|time| Centis::of(time).seconds()),
            crosses,
            style,
            splits,
        })
    }
}

/// Whose crosses are taken to be the user's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrossColour {
    Given(Colour),
    /// In most solves with moves, of which there are this many.
    Seen(Colour, usize),
    Assumed(Colour),
}

impl CrossColour {
    pub fn colour(self) -> Colour {
        match self {
            CrossColour::Given(colour)
            | CrossColour::Seen(colour, _)
            | CrossColour::Assumed(colour) => colour,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Survey {
    pub solves: usize,
    pub cross: CrossColour,
    pub by_length: Vec<Length>,
    pub trend: Option<Trend>,
    pub colours: Option<Colours>,
    pub stages: Vec<Loss<Stage>>,
    pub cases: Vec<Loss<Case>>,
    /// The easy scrambles that went badly.
    pub missed: Vec<Finished>,
}

/// The solves whose cross could be done in so many moves.
#[derive(Clone, Copy, Debug)]
pub struct Length {
    pub moves: usize,
    pub solves: usize,
    pub median: Seconds,
}

/// What each move of the cross adds to a time, give or take two standard errors.
#[derive(Clone, Copy, Debug)]
pub struct Trend {
    pub solves: usize,
    pub a_move: Seconds,
    pub margin: Seconds,
}

/// What the cross would have been with a choice of colours.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    pub mean_length: f64,
    pub easy_share: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Colours {
    pub each: [Offer; 6],
    pub with_opposite: Offer,
    pub any: Offer,
}

/// Means over the solves that met a stage or a case.
#[derive(Clone, Copy, Debug)]
pub struct Loss<T> {
    pub what: T,
    pub solves: usize,
    pub time: Seconds,
    pub looking: Seconds,
    /// A stage's against its own fastest quarter, and a case's against the median of its set.
    pub lost: Seconds,
}

/// A solve with a time, beside the usual one and the length of its cross.
#[derive(Clone, Copy, Debug)]
pub struct Finished {
    pub id: Id,
    pub time: Seconds,
    pub usual: Seconds,
    pub cross: usize,
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

/// The value that this share of them lies under. There must be some.
fn quantile(values: impl Iterator<Item = f64>, share: f64) -> f64 {
    let sorted: Vec<f64> = values.sorted_by(f64::total_cmp).collect();
    let place = (sorted.len() - 1) as f64 * share;
    sorted[place.floor() as usize].midpoint(sorted[place.ceil() as usize])
}

impl Survey {
    /// Of solves in the order of time. Unless it is given, the cross colour gives way to what their moves show.
    pub fn of(solves: &[Studied], cross: CrossColour) -> Survey {
        let cross = seen_colour(solves)
            .filter(|_| !matches!(cross, CrossColour::Given(_)))
            .unwrap_or(cross);
        let finished = finished(solves, cross);
        let is_missed = |it: &&Finished| {
            finished.len() >= SAMPLE && it.cross <= EASY_CROSS && it.time >= BADLY * it.usual
        };
        let worst_first = |left: &&Finished, right: &&Finished| {
            (right.time / right.usual).total_cmp(&(left.time / left.usual))
        };
        let splits = || solves.iter().flat_map(|solve| &solve.splits);
        Survey {
            solves: solves.len(),
            cross,
            by_length: by_length(&finished),
            trend: trend(&finished),
            colours: (solves.len() >= SAMPLE).then(|| colours(solves, cross.colour())),
            stages: stages(splits()),
            cases: cases(splits()),
            missed: finished
                .iter()
                .filter(is_missed)
                .sorted_by(worst_first)
                .take(LISTED)
                .copied()
                .collect(),
        }
    }
}

fn seen_colour(solves: &[Studied]) -> Option<CrossColour> {
    let bases = solves.iter().filter_map(|solve| solve.style.base()).counts();
    let (&colour, &count) = bases.iter().max_by_key(|(colour, count)| (**count, **colour))?;
    (count >= STAGE_SAMPLE).then_some(CrossColour::Seen(colour, count))
}

fn finished(solves: &[Studied], cross: CrossColour) -> Vec<Finished> {
    let length = |solve: &Studied| {
        let own = solve.style.base().filter(|_| !matches!(cross, CrossColour::Given(_)));
        solve.crosses[own.unwrap_or(cross.colour()).index()]
    };
    let timed = |solve: &Studied| {
        Some(Finished { id: solve.id, time: solve.time?, usual: 0.0, cross: length(solve) })
    };
    let mut finished: Vec<Finished> = solves.iter().filter_map(timed).collect();
    for start in (0..finished.len()).step_by(NEIGHBOURS) {
        let end = (start + NEIGHBOURS).min(finished.len());
        let usual = quantile(
            finished[end.saturating_sub(NEIGHBOURS)..end].iter().map(|solve| solve.time),
            0.5,
        );
        for solve in &mut finished[start..end] {
            solve.usual = usual;
        }
    }
    finished
}

fn by_length(finished: &[Finished]) -> Vec<Length> {
    let groups = finished.iter().map(|solve| (solve.cross, solve.time)).into_group_map();
    let large = groups.into_iter().filter(|(_, times)| times.len() >= SAMPLE);
    let lengths = large.map(|(moves, times)| Length {
        moves,
        solves: times.len(),
        median: quantile(times.into_iter(), 0.5),
    });
    lengths.sorted_by_key(|length| length.moves).collect()
}

/// A straight line by least squares. A timer left running counts as half as long again as usual, and no more.
fn trend(finished: &[Finished]) -> Option<Trend> {
    let excess =
        |solve: &Finished| (solve.time - solve.usual).clamp(-solve.usual / 2.0, solve.usual / 2.0);
    let mean_length = mean(finished.iter().map(|solve| solve.cross as f64));
    let mean_excess = mean(finished.iter().map(excess));
    let points = || {
        finished.iter().map(|solve| (solve.cross as f64 - mean_length, excess(solve) - mean_excess))
    };
    let spread: f64 = points().map(|(length, _)| length * length).sum();
    if finished.len() < TREND_SAMPLE || spread == 0.0 {
        return None;
    }
    let a_move = points().map(|(length, excess)| length * excess).sum::<f64>() / spread;
    let unexplained: f64 =
        points().map(|(length, excess)| (excess - a_move * length).powi(2)).sum();
    let error = (unexplained / (finished.len() - 2) as f64 / spread).sqrt();
    Some(Trend { solves: finished.len(), a_move, margin: 2.0 * error })
}

fn colours(solves: &[Studied], own: Colour) -> Colours {
    let offer = |colours: &[Colour]| {
        let lengths = || {
            solves
                .iter()
                .filter_map(|solve| colours.iter().map(|it| solve.crosses[it.index()]).min())
        };
        Offer {
            mean_length: mean(lengths().map(|length| length as f64)),
            easy_share: mean(lengths().map(|length| f64::from(length <= EASY_CROSS))),
        }
    };
    Colours {
        each: Face::ALL.map(|colour| offer(&[colour])),
        with_opposite: offer(&[own, own.opposite()]),
        any: offer(&Face::ALL),
    }
}

fn times<'a>(splits: &'a [&Split]) -> impl Iterator<Item = Seconds> + 'a {
    splits.iter().map(|split| split.time.as_secs_f64())
}

fn loss<T>(what: T, splits: &[&Split], good: Seconds) -> Loss<T> {
    let time = mean(times(splits));
    let looking = mean(splits.iter().map(|split| split.looking.as_secs_f64()));
    Loss { what, solves: splits.len(), time, looking, lost: time - good }
}

fn worst_first<T>(losses: impl Iterator<Item = Loss<T>>) -> impl Iterator<Item = Loss<T>> {
    losses.sorted_by(|left, right| right.lost.total_cmp(&left.lost))
}

fn grouped<'a, Key: Ord>(
    splits: impl Iterator<Item = (Key, &'a Split)>,
) -> BTreeMap<Key, Vec<&'a Split>> {
    let mut groups: BTreeMap<Key, Vec<&Split>> = BTreeMap::new();
    for (key, split) in splits.filter(|(_, split)| !split.moves.is_empty()) {
        groups.entry(key).or_default().push(split);
    }
    groups
}

fn stages<'a>(splits: impl Iterator<Item = &'a Split>) -> Vec<Loss<Stage>> {
    let groups = grouped(splits.map(|split| (split.stage, split)));
    let large = groups.iter().filter(|(_, splits)| splits.len() >= STAGE_SAMPLE);
    worst_first(large.map(|(&stage, splits)| loss(stage, splits, quantile(times(splits), 0.25))))
        .collect()
}

fn cases<'a>(splits: impl Iterator<Item = &'a Split>) -> Vec<Loss<Case>> {
    let met: Vec<(Case, &Split)> =
        splits.filter_map(|split| Some((split.case.as_ref()?.0, split))).collect();
    let sets = grouped(met.iter().map(|(case, split)| (&case.set.name, *split)));
    let medians: BTreeMap<_, _> =
        sets.iter().map(|(&set, splits)| (set, quantile(times(splits), 0.5))).collect();
    let groups = grouped(met.iter().copied());
    let large = groups.iter().filter(|(_, splits)| splits.len() >= CASE_SAMPLE);
    let losses = large.map(|(&case, splits)| loss(case, splits, medians[&case.set.name]));
    worst_first(losses.filter(|loss| loss.lost >= LEAST_LOSS)).take(2 * LISTED).collect()
}
