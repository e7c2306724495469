//! Detects a finished solve's method, and splits the solve into that method's stages.

use std::ops::Range;
use std::time::Duration;

use itertools::Itertools;

use super::cases::{Case, StandardSet};
use super::detect_cfop::{self, CfopStages};
use super::goal::Goal;
use super::orientation::Orientation;
use super::solved_pieces::{Colour, centre, f2l_edges};
use super::sticker_map::FaceColours;
use super::timeline::{MoveIndex, SolveTimeline, SplitStage};
use super::{cube3, detect_roux};
use crate::cube::{Face, Metric, Sequence, Size};
use crate::puzzle::{Moves, Puzzle, PuzzleState};
use crate::timing::{Millis, Solve, TimedMove};

/// A solve with more moves than this is not a speedsolve, and is not worth the time to analyse.
pub const MAX_SOLVE_MOVES: usize = 2000;

/// Within a stage, a wait counts as looking if it exceeds both this time and `MIN_PAUSE_IN_TURNS` median turns.
const MIN_PAUSE: Duration = Duration::from_millis(400);
const MIN_PAUSE_IN_TURNS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveMethod {
    /// CFOP, with the cross on this colour.
    Cfop(Colour),
    /// A ZZ solve has splits only if it also went by a cross and pairs. They are then CFOP's stages.
    Zz(Colour),
    Roux(FaceColours),
    Unknown,
}

impl SolveMethod {
    /// Returns the colour of the first layer.
    pub fn base(self) -> Option<Colour> {
        match self {
            SolveMethod::Cfop(base) | SolveMethod::Zz(base) => Some(base),
            SolveMethod::Roux(colours) => Some(colours[Face::D.index()]),
            SolveMethod::Unknown => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    pub stage: SplitStage,
    /// The stage's moves, as indices into the solve's. The range is empty for a skip.
    pub moves: Range<MoveIndex>,
    pub turns: usize,
    /// The case, and the rotation to see it from. `None` for a skip, or for a pair with a piece in another slot.
    pub case: Option<(Case, Sequence)>,
    /// The time from the end of the previous stage to the end of this one.
    pub time: Duration,
    /// The part of `time` before the stage's first turn.
    pub recognition: Duration,
    /// The time spent looking: `recognition`, plus every later pause in the stage.
    pub looking: Duration,
}

impl Split {
    /// Returns the case if cubers call the stage by it, as with `OLL 27`. F2L pairs go by their number instead.
    pub fn named_case(&self) -> Option<Case> {
        let (case, _) = self.case.as_ref()?;
        (!matches!(self.stage, SplitStage::Pair(_))).then_some(*case)
    }
}

/// A solve whose moves were recorded.
#[derive(Clone, Debug)]
pub struct Reconstruction {
    pub start: PuzzleState,
    pub moves: Vec<TimedMove>,
    pub method: SolveMethod,
    /// Empty for a puzzle other than the 3x3, or for an unknown method.
    pub splits: Vec<Split>,
}

impl Reconstruction {
    pub fn from_solve(solve: &Solve, puzzle: Puzzle) -> Option<Reconstruction> {
        let (start, moves) = recorded_moves(solve, puzzle)?;
        Some(Reconstruction::new(start, moves, &solve.phases))
    }

    /// Tests whether [`Reconstruction::from_solve`] would succeed, which is much cheaper than calling it.
    pub fn is_available(solve: &Solve, puzzle: Puzzle) -> bool {
        recorded_moves(solve, puzzle).is_some()
    }

    /// `phases` are the split times from a multi-phase timer, if it had any.
    pub fn new(start: PuzzleState, moves: Vec<TimedMove>, phases: &[Millis]) -> Reconstruction {
        let mut solve =
            Reconstruction { start, moves, method: SolveMethod::Unknown, splits: Vec::new() };
        let cube = solve.start.as_cube().filter(|cube| cube.size() == Size::THREE);
        if let Some(cube) = cube.filter(|_| solve.moves.len() <= MAX_SOLVE_MOVES) {
            let timeline = SolveTimeline::new(cube, &to_moves(&solve.moves).to_sequence());
            let (method, ends) = detect_method(&timeline, &solve.moves, phases);
            solve.method = method;
            solve.splits = solve.measure_splits(&timeline, &ends);
        }
        solve
    }

    pub fn turns(&self, range: Range<MoveIndex>) -> Moves {
        to_moves(&self.moves[range])
    }

    pub fn state_at(&self, index: MoveIndex) -> PuzzleState {
        self.start.clone().after(&self.turns(0..index))
    }

    /// Returns the time by which the first `count` moves had been made.
    pub(super) fn time_at(&self, count: MoveIndex) -> Duration {
        self.moves[..count].last().map_or(Duration::ZERO, |last| last.at)
    }

    /// Returns the time between a move and the one before it.
    pub(super) fn wait_before(&self, index: MoveIndex) -> Duration {
        self.moves[index].at.saturating_sub(self.time_at(index))
    }

    fn measure_splits(
        &self,
        timeline: &SolveTimeline,
        ends: &[(SplitStage, MoveIndex)],
    ) -> Vec<Split> {
        let moves = &self.moves;
        let turns_before =
            |end| self.turns(0..end).merge_repeats().length(Metric::Slice, Puzzle::THREE);
        let waits = |range: Range<MoveIndex>| range.map(|index| self.wait_before(index));
        let median_wait = waits(0..moves.len()).sorted().nth(moves.len() / 2).unwrap_or_default();
        let is_pause = |wait: &Duration| *wait > MIN_PAUSE.max(MIN_PAUSE_IN_TURNS * median_wait);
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
                case: find_case(timeline, stage, self.method, start..end),
                time: elapsed(end),
                recognition,
                looking: looking.min(elapsed(end)),
            }
        });
        splits.collect()
    }
}

/// Returns a stored solve's scrambled state and its moves, if it has usable ones.
fn recorded_moves(solve: &Solve, puzzle: Puzzle) -> Option<(PuzzleState, Vec<TimedMove>)> {
    let moves = solve.moves.parse(puzzle).filter(|moves| !moves.is_empty())?;
    let start = PuzzleState::solved(puzzle).after(&puzzle.parse(&solve.scramble).ok()?);
    // Other timers have their own names for the moves of non-cube puzzles, so theirs are trusted only if they solve it.
    let is_understood = start.as_cube().is_some()
        || solve.moves_label.is_none()
        || start.clone().after(&to_moves(&moves)).is_solved();
    is_understood.then_some((start, moves))
}

fn to_moves(moves: &[TimedMove]) -> Moves {
    moves.iter().map(|played| played.turn).collect()
}

/// Returns the solve's method, and where each of its stages ends.
fn detect_method(
    timeline: &SolveTimeline,
    moves: &[TimedMove],
    phases: &[Millis],
) -> (SolveMethod, Vec<(SplitStage, MoveIndex)>) {
    if let Some((colours, ends)) = detect_roux::detect(timeline) {
        return (SolveMethod::Roux(colours), detect_roux::STAGES.into_iter().zip(ends).collect());
    }
    let Some(mut solve) = CfopStages::find(timeline) else {
        return (SolveMethod::Unknown, Vec::new());
    };
    let is_cfop = solve.is_cfop();
    let method = match (solve.has_edges_oriented_first(), is_cfop) {
        (true, _) => SolveMethod::Zz(solve.base),
        (false, true) => SolveMethod::Cfop(solve.base),
        (false, false) => SolveMethod::Unknown,
    };
    let moves_by = |&time| moves.partition_point(|turn| turn.at <= Duration::from_millis(time));
    solve.use_timer_splits(&phases.iter().map(moves_by).collect_vec());
    (method, detect_cfop::STAGES.into_iter().zip(solve.ends).filter(|_| is_cfop).collect())
}

/// Recognises the case that a stage started from. Also returns the rotation to see it from.
fn find_case(
    timeline: &SolveTimeline,
    stage: SplitStage,
    method: SolveMethod,
    range: Range<MoveIndex>,
) -> Option<(Case, Sequence)> {
    let cube = &timeline.states[range.start];
    let base = method.base().filter(|_| !range.is_empty())?;
    let (set, rotation) = match (stage, method) {
        (SplitStage::Oll, _) => (StandardSet::Oll, cube3::rotate_to_bottom(cube, base)),
        (SplitStage::Pll, _) => (StandardSet::Pll, cube3::rotate_to_bottom(cube, base)),
        (SplitStage::Cmll, SolveMethod::Roux(colours)) => {
            let orientation = detect_roux::find_orientation(Goal::Blocks, cube, colours)?;
            (StandardSet::Cmll, orientation.moves.clone())
        }
        (SplitStage::Pair(_), _) => {
            let is_solved = |index: MoveIndex, pair| timeline.solved[index].has_pair(base, pair);
            let is_new = |&pair: &_| is_solved(range.end, pair) && !is_solved(range.start, pair);
            let pair = f2l_edges(base).filter(is_new).exactly_one().ok()?;
            let orientation = Orientation::all(Size::THREE).iter().find(|orientation| {
                let held = orientation.apply(cube);
                centre(&held, Face::D) == base
                    && [Face::F, Face::R].iter().all(|&face| pair.contains(&centre(&held, face)))
            })?;
            (StandardSet::F2l, orientation.moves.clone())
        }
        _ => return None,
    };
    Some((Case::recognise(set, &cube.clone().after(&rotation))?, rotation))
}
