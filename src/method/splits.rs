//! A finished solve, cut into the stages of its method.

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
use crate::cube::{Cube, Face, Metric, Sequence, Size};
use crate::puzzle::{Moves, Puzzle, State};
use crate::timing::{Millis, Played, Solve};

/// More moves than this is no speed solve, and not worth the wait.
pub const MOST_MOVES: usize = 2000;

/// Within a stage, a wait this long, and so many times the usual, is looking and not turning.
const SHORTEST_STOP: Duration = Duration::from_millis(400);
const STOP_IN_TURNS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// On the cross of this colour.
    Cfop(Colour),
    /// It has CFOP's stages only where it went on by a cross and pairs.
    Zz(Colour),
    Roux(Frame),
    Unknown,
}

impl Style {
    /// The colour of the first layer.
    pub fn base(self) -> Option<Colour> {
        match self {
            Style::Cfop(base) | Style::Zz(base) => Some(base),
            Style::Roux(frame) => Some(frame[Face::D.index()]),
            Style::Unknown => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    pub stage: Stage,
    /// Its part of the solve's moves. Empty for a skip.
    pub moves: Range<Made>,
    pub turns: usize,
    /// With the rotation that holds the cube for it. `None` for a skip, or a pair with a piece in another slot.
    pub case: Option<(Case, Sequence)>,
    /// From the end of the stage before to the end of this one.
    pub time: Duration,
    /// The part of that time before its first turn.
    pub pause: Duration,
    /// That, and every stop after it.
    pub looking: Duration,
}

impl Split {
    /// The case, where that is the stage's usual name.
    pub fn named_case(&self) -> Option<Case> {
        self.case.as_ref().map(|(case, _)| *case).filter(|_| !matches!(self.stage, Stage::Pair(_)))
    }
}

/// A solve whose moves were kept.
#[derive(Clone, Debug)]
pub struct Reconstruction {
    pub start: State,
    pub moves: Vec<Played>,
    pub style: Style,
    /// Empty for another puzzle or method.
    pub splits: Vec<Split>,
}

impl Reconstruction {
    pub fn of(solve: &Solve, puzzle: Puzzle) -> Option<Reconstruction> {
        let (start, moves) = kept(solve, puzzle)?;
        Some(Reconstruction::new(start, moves, &solve.phases))
    }

    /// Whether [`Reconstruction::of`] would have one, which takes far less work to say.
    pub fn is_kept_for(solve: &Solve, puzzle: Puzzle) -> bool {
        kept(solve, puzzle).is_some()
    }

    pub fn new(start: State, moves: Vec<Played>, phases: &[Millis]) -> Reconstruction {
        let cube =
            start.cube().filter(|cube| cube.size() == Size::THREE && moves.len() <= MOST_MOVES);
        let (style, splits) =
            cube.map_or((Style::Unknown, Vec::new()), |cube| cut(cube, &moves, phases));
        Reconstruction { start, moves, style, splits }
    }

    pub fn turns(&self, part: Range<Made>) -> Moves {
        turns_of(&self.moves[part])
    }

    pub fn state_at(&self, made: Made) -> State {
        self.start.clone().after(&self.turns(0..made))
    }
}

fn kept(solve: &Solve, puzzle: Puzzle) -> Option<(State, Vec<Played>)> {
    let moves = solve.moves.parse(puzzle).filter(|moves| !moves.is_empty())?;
    let start = State::solved(puzzle).after(&puzzle.parse(&solve.scramble).ok()?);
    // Other timers have names of their own for the moves of puzzles that are no cubes.
    let is_understood = start.cube().is_some()
        || solve.moves_label.is_none()
        || start.clone().after(&turns_of(&moves)).is_solved();
    is_understood.then_some((start, moves))
}

fn turns_of(moves: &[Played]) -> Moves {
    moves.iter().map(|played| played.turn).collect()
}

fn cut(start: &Cube, moves: &[Played], phases: &[Millis]) -> (Style, Vec<Split>) {
    let course = Course::new(start, &turns_of(moves).of_cube());
    let (style, ends): (Style, Vec<(Stage, Made)>) =
        if let Some((frame, ends)) = detect_roux::recognise(&course) {
            (Style::Roux(frame), detect_roux::STAGES.into_iter().zip(ends).collect())
        } else if let Some(mut layers) = Layers::of(&course) {
            let is_cfop = layers.is_cfop();
            let style = match (layers.has_edges_oriented_first(), is_cfop) {
                (true, _) => Style::Zz(layers.base),
                (false, true) => Style::Cfop(layers.base),
                (false, false) => Style::Unknown,
            };
            let made_by =
                |&mark: &Millis| moves.partition_point(|it| it.at <= Duration::from_millis(mark));
            layers.take_marks(&phases.iter().map(made_by).collect::<Vec<_>>());
            (style, detect_cfop::STAGES.into_iter().zip(layers.ends).filter(|_| is_cfop).collect())
        } else {
            (Style::Unknown, Vec::new())
        };

    let turns_before =
        |end: Made| turns_of(&moves[..end]).tidied().length(Metric::Slice, Puzzle::THREE);
    let time_at = |made: Made| made.checked_sub(1).map_or(Duration::ZERO, |last| moves[last].at);
    let wait_for = |index: Made| moves[index].at.saturating_sub(time_at(index));
    let usual_wait =
        (0..moves.len()).map(wait_for).sorted().nth(moves.len() / 2).unwrap_or_default();
    let is_stop = |wait: &Duration| *wait > SHORTEST_STOP.max(STOP_IN_TURNS * usual_wait);
    let mut start = 0;
    let splits = ends.into_iter().map(|(stage, end)| {
        let part = std::mem::replace(&mut start, end)..end;
        let began = time_at(part.start);
        let time = time_at(end).saturating_sub(began);
        let first_turn = part.clone().find(|&index| !moves[index].turn.is_rotation(Puzzle::THREE));
        let pause =
            first_turn.map_or(Duration::ZERO, |first| moves[first].at.saturating_sub(began));
        let stops =
            first_turn.into_iter().flat_map(|first| first + 1..end).map(wait_for).filter(is_stop);
        Split {
            stage,
            turns: turns_before(end) - turns_before(part.start),
            case: case_met(&course, stage, style, part.clone()),
            time,
            pause,
            looking: (pause + stops.map(|stop| stop - usual_wait).sum()).min(time),
            moves: part,
        }
    });
    (style, splits.collect())
}

fn case_met(
    course: &Course,
    stage: Stage,
    style: Style,
    part: Range<Made>,
) -> Option<(Case, Sequence)> {
    let cube = &course.states[part.start];
    let base = style.base().filter(|_| !part.is_empty())?;
    let (set, rotation) = match (stage, style) {
        (Stage::Oll, _) => (Standard::Oll, look::tilt(cube, base)),
        (Stage::Pll, _) => (Standard::Pll, look::tilt(cube, base)),
        (Stage::Cmll, Style::Roux(frame)) => {
            (Standard::Cmll, detect_roux::holding(Goal::Blocks, cube, frame)?.moves.clone())
        }
        (Stage::Pair(_), _) => {
            let pair = course.progress[part.end]
                .pairs_since(course.progress[part.start], base)
                .exactly_one()
                .ok()?;
            let is_in_front = |holding: &&Holding| {
                let held = holding.of(cube);
                centre(&held, Face::D) == base
                    && [Face::F, Face::R].iter().all(|&face| pair.contains(&centre(&held, face)))
            };
            (Standard::F2l, Holding::all(Size::THREE).iter().find(is_in_front)?.moves.clone())
        }
        (
            Stage::Cross | Stage::FirstBlock | Stage::SecondBlock | Stage::Cmll | Stage::LastEdges,
            _,
        ) => return None,
    };
    Some((Case::recognise(set, &cube.clone().after(&rotation))?, rotation))
}
