//! Detects a finished solve's method, and splits the solve into that method's stages.

use std::ops::Range;
use std::time::Duration;

use itertools::Itertools;

use super::cases::{Case, Standard};
use super::detect_cfop::{self, Layers};
use super::goal::Goal;
use super::holding::Holding;
use super::position::Frame;
use super::solved_pieces::{Colour, centre};
use super::timeline::{Course, Made, Stage};
use super::{detect_roux, look};
use crate::cube::{Face, Metric, Sequence, Size};
use crate::puzzle::{Moves, Puzzle, State};
use crate::timing::{Millis, Played, Solve};

/// A solve with more moves than this is not a speedsolve, and is not worth the time to analyse.
pub const MOST_MOVES: usize = 2000;

/// Within a stage, a wait counts as looking if it exceeds both this time and `MIN_PAUSE_IN_TURNS` median turns.
const SHORTEST_STOP: Duration = Duration::from_millis(400);
const STOP_IN_TURNS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// CFOP, with the cross on this colour.
    Cfop(Colour),
    /// A ZZ solve has splits only if it also went by a cross and pairs. They are then CFOP's stages.
    Zz(Colour),
    Roux(Frame),
    Unknown,
}

impl Style {
    /// Returns the colour of the first layer.
    pub fn base(self) -> Option<Colour> {
        match self {
            Style::Cfop(base) | Style::Zz(base) => Some(base),
            Style::Roux(colours) => Some(colours[Face::D.index()]),
            Style::Unknown => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    pub stage: Stage,
    /// The stage's moves, as indices into the solve's. The range is empty for a skip.
    pub moves: Range<Made>,
    pub turns: usize,
    /// The case, and the rotation to see it from. `None` for a skip, or for a pair with a piece in another slot.
    pub case: Option<(Case, Sequence)>,
    /// The time from the end of the previous stage to the end of this one.
    pub time: Duration,
    /// The part of `time` before the stage's first turn.
    pub pause: Duration,
    /// The time spent looking: `recognition`, plus every later pause in the stage.
    pub looking: Duration,
}

impl Split {
    /// Returns the case if cubers call the stage by it, as with `OLL 27`. F2L pairs go by their number instead.
    pub fn named_case(&self) -> Option<Case> {
        self.case.as_ref().map(|(case, _)| *case).filter(|_| !matches!(self.stage, Stage::Pair(_)))
    }
}

/// A solve whose moves were recorded.
#[derive(Clone, Debug)]
pub struct Reconstruction {
    pub start: State,
    pub moves: Vec<Played>,
    pub style: Style,
    /// Empty for a puzzle other than the 3x3, or for an unknown method.
    pub splits: Vec<Split>,
}

impl Reconstruction {
    pub fn of(solve: &Solve, puzzle: Puzzle) -> Option<Reconstruction> {
        let (start, moves) = kept(solve, puzzle)?;
        Some(Reconstruction::new(start, moves, &solve.phases))
    }

    /// Tests whether [`Reconstruction::from_solve`] would succeed, which is much cheaper than calling it.
    pub fn is_kept_for(solve: &Solve, puzzle: Puzzle) -> bool {
        kept(solve, puzzle).is_some()
    }

    /// `phases` are the split times from a multi-phase timer, if it had any.
    pub fn new(start: State, moves: Vec<Played>, phases: &[Millis]) -> Reconstruction {
        let mut solve = Reconstruction { start, moves, style: Style::Unknown, splits: Vec::new() };
        let cube = solve.start.cube().filter(|cube| cube.size() == Size::THREE);
        if let Some(cube) = cube.filter(|_| solve.moves.len() <= MOST_MOVES) {
            let timeline = Course::new(cube, &turns_of(&solve.moves).of_cube());
            let (method, ends) = detect_method(&timeline, &solve.moves, phases);
            solve.style = method;
            solve.splits = solve.measure_splits(&timeline, &ends);
        }
        solve
    }

    pub fn turns(&self, range: Range<Made>) -> Moves {
        turns_of(&self.moves[range])
    }

    pub fn state_at(&self, index: Made) -> State {
        self.start.clone().after(&self.turns(0..index))
    }

    /// Returns the time by which the first `count` moves had been made.
    pub(super) fn time_at(&self, count: Made) -> Duration {
        self.moves[..count].last().map_or(Duration::ZERO, |last| last.at)
    }

    /// Returns the time between a move and the one before it.
    pub(super) fn wait_before(&self, index: Made) -> Duration {
        self.moves[index].at.saturating_sub(self.time_at(index))
    }

    fn measure_splits(&self, timeline: &Course, ends: &[(Stage, Made)]) -> Vec<Split> {
        let moves = &self.moves;
        let turns_before = |end| self.turns(0..end).tidied().length(Metric::Slice, Puzzle::THREE);
        let waits = |range: Range<Made>| range.map(|index| self.wait_before(index));
        let median_wait = waits(0..moves.len()).sorted().nth(moves.len() / 2).unwrap_or_default();
        let is_pause = |wait: &Duration| *wait > SHORTEST_STOP.max(STOP_IN_TURNS * median_wait);
        let mut previous_end = 0;
        let splits = ends.iter().map(|&(stage, end)| {
            let start = std::mem::replace(&mut previous_end, end);
            let elapsed = |count| self.time_at(count).saturating_sub(self.time_at(start));
            let first_turn = (start..end).find(|&i| !moves[i].turn.is_rotation(Puzzle::THREE));
            let recognition = first_turn.map_or(Duration::ZERO, |first| elapsed(first + 1));
            let pauses = waits(first_turn.unwrap_or(end) + 1..end).filter(is_pause);
            let looking = recognition + pauses.map(|pause| pause - median_wait).sum();
            Split {
                stage,
                moves: start..end,
                turns: turns_before(end) - turns_before(start),
                case: case_met(timeline, stage, self.style, start..end),
                time: elapsed(end),
                pause: recognition,
                looking: looking.min(elapsed(end)),
            }
        });
        splits.collect()
    }
}

/// Returns a stored solve's scrambled state and its moves, if it has usable ones.
fn kept(solve: &Solve, puzzle: Puzzle) -> Option<(State, Vec<Played>)> {
    let moves = solve.moves.parse(puzzle).filter(|moves| !moves.is_empty())?;
    let start = State::solved(puzzle).after(&puzzle.parse(&solve.scramble).ok()?);
    // Other timers have their own names for the moves of non-cube puzzles, so theirs are trusted only if they solve it.
    let is_understood = start.cube().is_some()
        || solve.moves_label.is_none()
        || start.clone().after(&turns_of(&moves)).is_solved();
    is_understood.then_some((start, moves))
}

fn turns_of(moves: &[Played]) -> Moves {
    moves.iter().map(|played| played.turn).collect()
}

/// Returns the solve's method, and where each of its stages ends.
fn detect_method(
    timeline: &Course,
    moves: &[Played],
    phases: &[Millis],
) -> (Style, Vec<(Stage, Made)>) {
    if let Some((colours, ends)) = detect_roux::recognise(timeline) {
        return (Style::Roux(colours), detect_roux::STAGES.into_iter().zip(ends).collect());
    }
    let Some(mut solve) = Layers::of(timeline) else { return (Style::Unknown, Vec::new()) };
    let is_cfop = solve.is_cfop();
    let method = match (solve.has_edges_oriented_first(), is_cfop) {
        (true, _) => Style::Zz(solve.base),
        (false, true) => Style::Cfop(solve.base),
        (false, false) => Style::Unknown,
    };
    let moves_by = |&time| moves.partition_point(|turn| turn.at <= Duration::from_millis(time));
    solve.take_marks(&phases.iter().map(moves_by).collect_vec());
    (method, detect_cfop::STAGES.into_iter().zip(solve.ends).filter(|_| is_cfop).collect())
}

/// Recognises the case that a stage started from. Also returns the rotation to see it from.
fn case_met(
    timeline: &Course,
    stage: Stage,
    method: Style,
    range: Range<Made>,
) -> Option<(Case, Sequence)> {
    let cube = &timeline.states[range.start];
    let base = method.base().filter(|_| !range.is_empty())?;
    let (set, rotation) = match (stage, method) {
        (Stage::Oll, _) => (Standard::Oll, look::tilt(cube, base)),
        (Stage::Pll, _) => (Standard::Pll, look::tilt(cube, base)),
        (Stage::Cmll, Style::Roux(colours)) => {
            (Standard::Cmll, detect_roux::holding(Goal::Blocks, cube, colours)?.moves.clone())
        }
        (Stage::Pair(_), _) => {
            let [before, after] = [range.start, range.end].map(|index| timeline.progress[index]);
            let pair = after.pairs_since(before, base).exactly_one().ok()?;
            let is_in_front = |orientation: &&Holding| {
                let held = orientation.of(cube);
                centre(&held, Face::D) == base
                    && [Face::F, Face::R].iter().all(|&face| pair.contains(&centre(&held, face)))
            };
            (Standard::F2l, Holding::all(Size::THREE).iter().find(is_in_front)?.moves.clone())
        }
        _ => return None,
    };
    Some((Case::recognise(set, &cube.clone().after(&rotation))?, rotation))
}
