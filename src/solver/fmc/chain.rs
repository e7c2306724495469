//! Chains the steps as a person does: many short EOs, the shortest DRs from those, their shortest HTRs, and the best finish.

use std::sync::LazyLock;

use itertools::Itertools;

use super::frame::{FRAMES, Frame};
use super::step_table::{DR, EO, FINISH, HTR, StepTable};
use super::{Axis, Side, Step, StepKind};
use crate::cube::{LegalCube, Sequence, Size};
use crate::solver::Cancel;
use crate::solver::cubie::Cubie;
use crate::solver::turns::{FaceTurn, Length, Path, TurnSet};

const STEP_COUNT: usize = 4;

/// What a person can be expected to find in each step, and how many ways of doing it are carried on to the next.
struct StepLimits {
    table: &'static LazyLock<StepTable>,
    max_length: Length,
    kept: usize,
}

static STEPS: [StepLimits; STEP_COUNT] = [
    StepLimits { table: &EO, max_length: 5, kept: 2000 },
    StepLimits { table: &DR, max_length: 7, kept: 4000 },
    StepLimits { table: &HTR, max_length: 9, kept: 200_000 },
    StepLimits { table: &FINISH, max_length: 15, kept: 50 },
];
/// Any step of any cube can be solved within this many moves.
const LONGEST_STEP: Length = 15;

/// The first few steps of a solution.
#[derive(Clone, Copy)]
struct Partial {
    /// The cube as it looks on the normal side, in `frame`.
    cubie: Cubie,
    frame: &'static Frame,
    paths: [Path; STEP_COUNT],
    sides: [Side; STEP_COUNT],
    length: Length,
}

impl Partial {
    fn new(cube: &LegalCube, frame: &'static Frame) -> Partial {
        Partial {
            cubie: frame.view(cube),
            frame,
            paths: [Path::EMPTY; _],
            sides: [Side::Normal; _],
            length: 0,
        }
    }

    fn seen_on(&self, side: Side) -> Cubie {
        if side == Side::Normal { self.cubie } else { self.cubie.inverse() }
    }

    fn turns_on(&self, side: Side) -> impl DoubleEndedIterator<Item = FaceTurn> {
        self.paths
            .into_iter()
            .zip(self.sides)
            .filter(move |(_, own)| *own == side)
            .flat_map(|(path, _)| path.turns())
    }

    /// The turns that would not merge with the last ones on this side. Both directions of a step's last turn are tried, so
    /// no solution is lost by leaving the others out.
    fn next_turns(&self, side: Side) -> TurnSet {
        let last = self.turns_on(side).next_back();
        let parallel = self
            .turns_on(side)
            .rev()
            .take_while(|turn| last.is_some_and(|last| turn.commutes_with(last)));
        parallel.fold(TurnSet::ALL, |turns, turn| turns & TurnSet::other_faces(turn))
    }

    fn then(mut self, step: usize, side: Side, path: Path) -> Partial {
        let turned = path.applied_to(self.seen_on(side));
        self.cubie = if side == Side::Normal { turned } else { turned.inverse() };
        (self.paths[step], self.sides[step]) = (path, side);
        Partial { length: self.length + path.length(), ..self }
    }

    fn step(&self, step: usize) -> Step {
        let kinds = [
            StepKind::Eo(self.frame.eo),
            StepKind::Dr(self.frame.dr),
            StepKind::Htr,
            StepKind::Finish,
        ];
        Step {
            kind: kinds[step],
            side: self.sides[step],
            moves: self.frame.moves(self.paths[step].turns()),
        }
    }

    /// The length of the whole solution, after the two sides have cancelled where they meet.
    fn joined_length(&self) -> usize {
        let undone = self.turns_on(Side::Inverse).rev().map(FaceTurn::inverse);
        self.frame.moves(self.turns_on(Side::Normal).chain(undone)).simplified(Size::THREE).len()
    }
}

/// Solves one more step in every way, on either side, and returns the shortest totals: at least `kept`, if there are that many.
fn extend(
    partials: &[Partial],
    step: usize,
    max_length: Length,
    kept: usize,
    cancel: &Cancel,
) -> Vec<Partial> {
    let sides = partials.iter().cartesian_product([Side::Normal, Side::Inverse]);
    let starts = sides.filter_map(|(partial, side)| {
        let start = STEPS[step].table.start(&partial.seen_on(side), partial.next_turns(side))?;
        let is_repeat = side == Side::Inverse && start.distance() == 0;
        (start.distance() <= max_length && !is_repeat).then_some((partial, side, start))
    });
    let starts = starts.collect_vec();
    let longest = partials.iter().map(|partial| partial.length).max().unwrap_or(0) + max_length;
    let mut extended = Vec::new();
    for total in (0..=longest).take_while(|_| !cancel.is_cancelled()) {
        for &(partial, side, start) in &starts {
            if let Some(length) =
                total.checked_sub(partial.length).filter(|length| *length <= max_length)
            {
                start.for_each_solution(length, |path| {
                    extended.push(partial.then(step, side, path))
                });
            }
            if extended.len() >= kept {
                return extended;
            }
        }
    }
    extended
}

/// Like [`extend`], within the step's usual limit, or else within the lowest limit that leaves any solution.
fn extend_like_a_person(partials: &[Partial], step: usize, cancel: &Cancel) -> Vec<Partial> {
    let StepLimits { max_length, kept, .. } = STEPS[step];
    let mut tries =
        (max_length..=LONGEST_STEP).map(|length| extend(partials, step, length, kept, cancel));
    tries.find(|extended| !extended.is_empty()).unwrap_or_default()
}

fn starts(cube: &LegalCube) -> Vec<Partial> {
    FRAMES.iter().map(|frame| Partial::new(cube, frame)).collect()
}

/// Returns the four steps of a short solution. It is the same on every machine. `None` if the search is cancelled.
pub fn solve(cube: &LegalCube, cancel: &Cancel) -> Option<Vec<Step>> {
    let solutions = (0..STEP_COUNT)
        .fold(starts(cube), |partials, step| extend_like_a_person(&partials, step, cancel));
    let switches = |solution: &Partial| solution.sides.iter().dedup().count();
    let best =
        solutions.iter().min_by_key(|solution| (solution.joined_length(), switches(solution)))?;
    Some((0..STEP_COUNT).map(|step| best.step(step)).collect())
}

/// A step's last turn may go either way, and so may a turn of the opposite face just before it. Solvers list only the
/// clockwise form.
fn is_listed_form(path: Path) -> bool {
    let last = path.last();
    path.turns().rev().take_while(|turn| turn.commutes_with(last)).all(FaceTurn::is_clockwise)
}

/// Lists every EO of at most `max_length` moves, on every axis and both sides, the shortest first.
pub fn edge_orientations(cube: &LegalCube, max_length: Length) -> Vec<Step> {
    let starts = starts(cube).into_iter().unique_by(|start| start.frame.eo).collect_vec();
    let all = extend(&starts, 0, max_length, usize::MAX, &Cancel::default());
    all.iter().filter(|eo| is_listed_form(eo.paths[0])).map(|eo| eo.step(0)).collect()
}

/// A shortest EO on the normal scramble.
pub fn shortest_eo(cube: &LegalCube, axis: Axis) -> Sequence {
    let solve = |frame: &Frame| {
        let start = EO.start(&frame.view(cube), TurnSet::ALL)?;
        let mut found = None;
        start.for_each_solution(start.distance(), |path| {
            found = found.or(is_listed_form(path).then_some(path))
        });
        Some(frame.moves(found?.turns()))
    };
    FRAMES.iter().find(|frame| frame.eo == axis).and_then(solve).unwrap_or_default()
}

/// Lists the shortest DRs, each with the EO before it. If `eo` names an axis, the cube has that EO already, and keeps it.
pub fn domino_reductions(
    cube: &LegalCube,
    eo: Option<Axis>,
    count: usize,
    cancel: &Cancel,
) -> Vec<[Step; 2]> {
    let mut starts = starts(cube);
    starts.retain(|start| eo.is_none_or(|axis| start.frame.eo == axis));
    let all = extend_like_a_person(&extend_like_a_person(&starts, 0, cancel), 1, cancel);
    let listed = all.iter().filter(|dr| is_listed_form(dr.paths[1]));
    // The same moves may pass through an EO on either of the two other axes.
    let moves =
        |dr: &&Partial| [Side::Normal, Side::Inverse].map(|side| dr.frame.moves(dr.turns_on(side)));
    listed.unique_by(moves).take(count).map(|dr| [dr.step(0), dr.step(1)]).collect()
}

/// The furthest of EO and DR that the cube has reached.
pub fn solved_step(cube: &LegalCube) -> Option<StepKind> {
    let is_solved = |table: &StepTable, start: &Partial| {
        table.start(&start.cubie, TurnSet::ALL).is_some_and(|start| start.distance() == 0)
    };
    let oriented = starts(cube).into_iter().filter(|start| is_solved(&EO, start)).collect_vec();
    let reduced = oriented.iter().find(|start| is_solved(&DR, start));
    reduced
        .map(|start| StepKind::Dr(start.frame.dr))
        .or(oriented.first().map(|start| StepKind::Eo(start.frame.eo)))
}
