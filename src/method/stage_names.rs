//! Names a solve's stages as a cuber would, and recognises their cases.

use std::ops::Range;

use itertools::Itertools;

use super::cases::{Case, CustomAlgorithms, StandardSet};
use super::effort::without_aufs;
use super::goal::Goal;
use super::orientation::Orientation;
use super::solved_pieces::{Colour, centre, f2l_edges};
use super::timeline::{MoveIndex, SolveMethod, SolveTimeline, SplitStage};
use super::{cube3, detect_roux};
use crate::cube::{Face, Metric, Sequence, Size};

#[derive(Clone, Copy, Debug)]
pub struct NamedStage {
    pub stage: SplitStage,
    /// `None` if the stage before included this one.
    pub name: Option<SplitStage>,
    pub end: MoveIndex,
}

pub fn name_stages(
    timeline: &SolveTimeline,
    method: SolveMethod,
    ends: &[(SplitStage, MoveIndex)],
) -> Vec<NamedStage> {
    let plain = |&(stage, end)| NamedStage { stage, name: Some(stage), end };
    let mut stages = ends.iter().map(plain).collect_vec();
    if let [cross @ NamedStage { stage: SplitStage::Cross, .. }, pairs @ .., _, _] = &mut stages[..]
    {
        let included = pairs.iter_mut().take_while(|pair| pair.end == cross.end);
        cross.name = Some(match (included.map(|pair| pair.name = None).count(), method) {
            (_, SolveMethod::Zz { .. }) => SplitStage::EoCross,
            (0, _) => SplitStage::Cross,
            (pairs, _) => SplitStage::XCross(pairs),
        });
    }
    if let [.., f2l, oll @ NamedStage { stage: SplitStage::Oll, .. }, pll] = &mut stages[..] {
        oll.name = Some(name_orientation(timeline, method, f2l.end..oll.end));
        if oll.name == Some(SplitStage::Zbll) {
            (oll.end, pll.name) = (pll.end, None);
        }
    }
    stages
}

/// Tells COLL and ZBLL from an OLL that was followed by a skip. It was OLL if the usual algorithm would have done as much.
fn name_orientation(
    timeline: &SolveTimeline,
    method: SolveMethod,
    range: Range<MoveIndex>,
) -> SplitStage {
    let Some(base) = method.base().filter(|_| !range.is_empty()) else { return SplitStage::Oll };
    let [start, end] = [range.start, range.end].map(|index| &timeline.states[index]);
    if !Goal::TopCross.is_reached_on(base, start) || !Goal::Coll.is_reached_on(base, end) {
        return SplitStage::Oll;
    }
    let held = |index: MoveIndex| {
        let cube = &timeline.states[index];
        cube.clone().after(&cube3::rotate_to_bottom(cube, base))
    };
    let start = held(range.start);
    let usual = Case::recognise(StandardSet::Oll, &start)
        .and_then(|case| case.answer(&start, &CustomAlgorithms::new()))
        .unwrap_or_default();
    let length = |moves: &[_]| {
        Sequence::from(without_aufs(moves).to_vec())
            .simplified(Size::THREE)
            .length(Metric::Slice, Size::THREE)
    };
    let is_solved = cube3::final_auf(&held(range.end)).is_some();
    let is_zz = matches!(method, SolveMethod::Zz { .. });
    if is_solved && (is_zz || cube3::final_auf(&start.after(&usual)).is_none()) {
        SplitStage::Zbll
    } else if !is_solved && length(&timeline.moves[range]) > length(&usual) {
        SplitStage::Coll
    } else {
        SplitStage::Oll
    }
}

/// Recognises the case that a stage started from. Also returns the rotation to see it from.
pub fn find_case(
    timeline: &SolveTimeline,
    name: SplitStage,
    method: SolveMethod,
    range: Range<MoveIndex>,
) -> Option<(Case, Sequence)> {
    let cube = &timeline.states[range.start];
    let base: Colour = method.base().filter(|_| !range.is_empty())?;
    let upright = || cube3::rotate_to_bottom(cube, base);
    let (set, rotation) = match (name, method) {
        (SplitStage::Oll, _) => (StandardSet::Oll, upright()),
        (SplitStage::Coll, _) => (StandardSet::Coll, upright()),
        (SplitStage::Zbll, _) => (StandardSet::Zbll, upright()),
        (SplitStage::Pll, _) => (StandardSet::Pll, upright()),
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
