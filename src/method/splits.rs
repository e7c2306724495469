//! Detects a finished solve's method, and splits the solve into that method's stages.

use std::ops::Range;
use std::time::Duration;

use itertools::Itertools;

use super::cases::Case;
use super::detect_cfop::{self, CfopStages};
use super::stage_names::{NamedStage, find_case, name_stages};
pub use super::timeline::SolveMethod;
use super::timeline::{MoveIndex, SolveTimeline, SplitStage};
use super::{detect_roux, gestures};
use crate::cube::{Metric, Sequence, Size};
use crate::puzzle::{Moves, Puzzle, PuzzleState};
use crate::timing::{MethodName, Millis, Solve, TimedMove};

/// A solve with more moves than this is not a speedsolve, and is not worth the time to analyse.
pub const MAX_SOLVE_MOVES: usize = 2000;

/// Within a stage, a wait counts as looking if it exceeds both this time and `MIN_PAUSE_IN_TURNS` median turns.
const MIN_PAUSE: Duration = Duration::from_millis(400);
const MIN_PAUSE_IN_TURNS: u32 = 3;

/// What the timer recorded about a solve, besides its moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct TimerFacts<'a> {
    /// The split times from a multi-phase timer.
    pub phases: &'a [Millis],
    /// The method that the user told their timer. It tells a CFOP solve whose edges were oriented by luck from ZZ.
    pub method: Option<MethodName>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    /// The stage's place in its method, which is the same in every solve.
    pub stage: SplitStage,
    /// What a cuber would call it in this solve, such as an XCross or a ZBLL. `None` if the stage before included it.
    pub name: Option<SplitStage>,
    /// The stage's moves, as indices into the solve's. The range is empty for a skip.
    pub moves: Range<MoveIndex>,
    /// The number of moves in STM.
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
        Some(Reconstruction::new(
            start,
            moves,
            TimerFacts { phases: &solve.phases, method: solve.method },
        ))
    }

    /// Tests whether [`Reconstruction::from_solve`] would succeed, which is much cheaper than calling it.
    pub fn is_available(solve: &Solve, puzzle: Puzzle) -> bool {
        recorded_moves(solve, puzzle).is_some()
    }

    pub fn new(start: PuzzleState, moves: Vec<TimedMove>, facts: TimerFacts) -> Reconstruction {
        let mut solve =
            Reconstruction { start, moves, method: SolveMethod::Unknown, splits: Vec::new() };
        let cube = solve.start.as_cube().filter(|cube| cube.size() == Size::THREE);
        if let Some(cube) = cube.filter(|_| solve.moves.len() <= MAX_SOLVE_MOVES) {
            let timeline = SolveTimeline::new(cube, &to_moves(&solve.moves).to_sequence());
            let (method, ends) = detect_method(&timeline, &solve.moves, facts);
            solve.method = method;
            solve.splits = solve.measure_splits(&timeline, &name_stages(&timeline, method, &ends));
        }
        solve
    }

    /// The splits, without those that the one before included, as an XCross includes the first pair.
    pub fn named_splits(&self) -> impl Iterator<Item = (usize, &Split)> {
        self.splits.iter().enumerate().filter(|(_, split)| split.name.is_some())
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

    fn measure_splits(&self, timeline: &SolveTimeline, stages: &[NamedStage]) -> Vec<Split> {
        let moves = &self.moves;
        let sensed = gestures::as_sensed(moves);
        let turns_in = |range: Range<MoveIndex>| match &sensed {
            Some(sensed) => gestures::gestures(&sensed[range]).len(),
            None => self.turns(range).merge_repeats().length(Metric::Slice, Puzzle::THREE),
        };
        let waits = |range: Range<MoveIndex>| range.map(|index| self.wait_before(index));
        let median_wait = waits(0..moves.len()).sorted().nth(moves.len() / 2).unwrap_or_default();
        let is_pause = |wait: &Duration| *wait > MIN_PAUSE.max(MIN_PAUSE_IN_TURNS * median_wait);
        let mut previous_end = 0;
        let splits = stages.iter().map(|&NamedStage { stage, name, end }| {
            let start = std::mem::replace(&mut previous_end, end);
            let elapsed = |count| self.time_at(count).saturating_sub(self.time_at(start));
            let first_turn = (start..end).find(|&i| !moves[i].turn.is_rotation(Puzzle::THREE));
            let recognition = first_turn.map_or(Duration::ZERO, |first| elapsed(first + 1));
            let pauses = waits(first_turn.unwrap_or(end) + 1..end).filter(is_pause);
            let looking = recognition + pauses.map(|pause| pause - median_wait).sum::<Duration>();
            Split {
                stage,
                name,
                moves: start..end,
                turns: turns_in(start..end),
                case: name.and_then(|name| find_case(timeline, name, self.method, start..end)),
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
    facts: TimerFacts,
) -> (SolveMethod, Vec<(SplitStage, MoveIndex)>) {
    if let Some((colours, ends)) = detect_roux::detect(timeline) {
        return (SolveMethod::Roux(colours), detect_roux::STAGES.into_iter().zip(ends).collect());
    }
    let Some(mut solve) = CfopStages::find(timeline) else {
        return (SolveMethod::Unknown, Vec::new());
    };
    let (base, is_cfop) = (solve.base, solve.is_cfop());
    let is_luck = is_cfop
        && facts.method.map_or_else(|| solve.rotates_in_f2l(), |name| name == MethodName::Cfop);
    let method = match solve.oriented_axis().filter(|_| !is_luck) {
        Some(front) => {
            let method = SolveMethod::Zz { base, front };
            match solve.line_ends(front).filter(|ends| !is_cfop || solve.is_cross_late(ends[0])) {
                Some(ends) => {
                    return (method, detect_cfop::LINE_STAGES.into_iter().zip(ends).collect());
                }
                None => method,
            }
        }
        None if is_cfop => SolveMethod::Cfop(base),
        None => SolveMethod::Unknown,
    };
    let moves_by = |&time| moves.partition_point(|turn| turn.at <= Duration::from_millis(time));
    solve.use_timer_splits(&facts.phases.iter().map(moves_by).collect_vec());
    (method, detect_cfop::STAGES.into_iter().zip(solve.ends).filter(|_| is_cfop).collect())
}
