//! Finds the shortest solution for each stage of CFOP and Roux.

use std::num::NonZeroUsize;
use std::slice;
use std::sync::LazyLock;
use std::time::Duration;

use itertools::Itertools;

use super::cube3::{self, Y_ROTATIONS, concat};
use super::detect_roux;
use super::goal::Goal;
use super::orientation::Orientation;
use super::search::{self, GroupGoal, MoveSet, Pieces, Target};
use super::solved_pieces::{Colour, centre};
use super::sticker_map::{FaceColours, StickerMap};
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::{Cube, LegalCube, Sequence, Size};
use crate::solver::{self, Cancel, Options, SolveExtras, Table, TableSize};

/// An F2L slot, as the two side faces that it lies between.
pub type Slot = [Face; 2];

pub const SLOTS: [Slot; 4] = [[F, R], [F, L], [B, R], [B, L]];

/// The solver's smallest pruning table, which is enough for a last layer. It is never saved to disk.
static LAST_LAYER_TABLE: LazyLock<Option<Table>> = LazyLock::new(|| {
    Table::build(TableSize::Tiny, NonZeroUsize::MIN, &Cancel::default(), |_| {}).ok()
});

/// The time limit for proving a PLL solution optimal, which normally takes far less.
const PLL_TIME_LIMIT: Duration = Duration::from_secs(10);

const CROSS: Pieces = &[&[D, F], &[D, R], &[D, B], &[D, L]];
const TOP_EDGES: Pieces = &[&[U, F], &[U, R], &[U, B], &[U, L]];
const TOP_CORNERS: Pieces = &[&[U, F, R], &[U, F, L], &[U, B, R], &[U, B, L]];
const BOTTOM_CORNERS: Pieces = &[&[D, F, R], &[D, F, L], &[D, B, R], &[D, B, L]];
const MIDDLE_EDGES: Pieces = &[&[F, R], &[F, L], &[B, R], &[B, L]];

/// Builds a search target from `more`, followed by `groups` of pieces that must all be solved.
fn target(move_set: MoveSet, more: &[(Pieces, GroupGoal)], groups: &[Vec<Vec<Face>>]) -> Target {
    let groups: Vec<Vec<&[Face]>> =
        groups.iter().map(|group| group.iter().map(Vec::as_slice).collect()).collect();
    let solved = groups.iter().map(|group| (&group[..], GroupGoal::Solved));
    Target::new(move_set, &more.iter().copied().chain(solved).collect_vec())
}

/// Builds a target for the cross, these pairs and `more`. Each pair is grouped with two cross edges at a time.
fn pairs_target(slots: &[Slot], more: &[(Pieces, GroupGoal)]) -> Target {
    let pair_groups = |&[front, side]: &Slot| {
        [[front, side], [front.opposite(), side.opposite()]].map(|[first, second]| {
            vec![vec![D, front, side], vec![front, side], vec![D, first], vec![D, second]]
        })
    };
    let cross = CROSS.iter().map(|edge| edge.to_vec()).collect();
    target(MoveSet::Faces, more, &slots.iter().flat_map(pair_groups).chain([cross]).collect_vec())
}

static CROSS_TARGET: LazyLock<Target> = LazyLock::new(|| pairs_target(&[], &[]));

/// Returns the rotation that puts `base` on the bottom, followed by the shortest solution for any of the targets.
fn with_base_down(
    cube: &Cube,
    base: Colour,
    targets: &[Target],
    cancel: &Cancel,
) -> Option<Sequence> {
    let rotation = cube3::rotate_to_bottom(cube, base);
    let position = StickerMap::new(&cube.clone().after(&rotation));
    let tasks = targets.iter().map(|target| (target, &position)).collect_vec();
    let (_, moves) = search::shortest(&tasks, cancel)?;
    Some(concat(&[&rotation, &moves]))
}

/// Returns the length of the shortest cross for each colour.
pub fn cross_lengths(cube: &Cube) -> [usize; 6] {
    let mut lengths = [0; 6];
    for rotation in Orientation::all(Size::THREE).iter().step_by(Y_ROTATIONS.len()) {
        let held = rotation.apply(cube);
        lengths[centre(&held, D).index()] = CROSS_TARGET.lower_bound(&StickerMap::new(&held));
    }
    lengths
}

pub fn cross(cube: &Cube, base: Colour) -> Sequence {
    with_base_down(cube, base, slice::from_ref(&CROSS_TARGET), &Cancel::default())
        .unwrap_or_default()
}

/// Returns the shortest XCross: the cross with whichever pair makes it shortest.
pub fn xcross(cube: &Cube, base: Colour, cancel: &Cancel) -> Option<Sequence> {
    with_base_down(cube, base, &SLOTS.map(|slot| pairs_target(&[slot], &[])), cancel)
}

/// Returns the shortest solution for the cross and these pairs. Each pair is given by the colours of its edge.
pub fn pairs(
    cube: &Cube,
    base: Colour,
    pairs: &[[Colour; 2]],
    cancel: &Cancel,
) -> Option<Sequence> {
    let held = cube.clone().after(&cube3::rotate_to_bottom(cube, base));
    let slot_of = |pair: &[Colour; 2]| {
        SLOTS.into_iter().find(|slot| slot.iter().all(|&face| pair.contains(&centre(&held, face))))
    };
    let slots: Vec<Slot> = pairs.iter().filter_map(slot_of).collect();
    with_base_down(cube, base, &[pairs_target(&slots, &[])], cancel)
}

pub fn oll(cube: &Cube, base: Colour, cancel: &Cancel) -> Option<Sequence> {
    let more = [
        (TOP_CORNERS, GroupGoal::FacingUp),
        (BOTTOM_CORNERS, GroupGoal::Solved),
        (MIDDLE_EDGES, GroupGoal::Solved),
        (TOP_EDGES, GroupGoal::FacingUp),
    ];
    with_base_down(cube, base, &[pairs_target(&SLOTS, &more)], cancel)
}

/// Returns the shortest solution of the whole cube, including the final AUF.
pub fn pll(cube: &Cube, cancel: &Cancel) -> Option<Sequence> {
    let options =
        Options { optimal: true, improve_for: Some(PLL_TIME_LIMIT), ..Options::default() };
    let extras = SolveExtras::with_table(LAST_LAYER_TABLE.as_ref());
    let cube = LegalCube::try_from(cube).ok()?;
    let solution =
        solver::solve_with_progress(&cube, &options, extras, cancel, &mut |_| {}).ok()?;
    solution.is_shortest().then(|| solution.moves().clone())
}

/// Builds a target for Roux blocks and `more`. A block's five pieces are grouped in every combination of four.
fn blocks_target(move_set: MoveSet, sides: &[Face], more: &[(Pieces, GroupGoal)]) -> Target {
    let block_groups = |&side: &Face| {
        let block =
            [vec![D, F, side], vec![D, B, side], vec![F, side], vec![B, side], vec![D, side]];
        block.into_iter().combinations(4)
    };
    target(move_set, more, &sides.iter().flat_map(block_groups).collect_vec())
}

/// Returns the shortest first block, trying every orientation that has the block's centre on the left.
pub fn first_block(cube: &Cube, colours: FaceColours, cancel: &Cancel) -> Option<Sequence> {
    let target = blocks_target(MoveSet::FacesAndMiddle, &[L], &[]);
    let starts: Vec<(&Orientation, StickerMap)> = Orientation::all(Size::THREE)
        .iter()
        .filter(|rotation| centre(&rotation.apply(cube), L) == colours[L.index()])
        .map(|rotation| (rotation, StickerMap::with_colours(&rotation.apply(cube), colours)))
        .collect();
    let tasks: Vec<_> = starts.iter().map(|(_, position)| (&target, position)).collect();
    let (start, moves) = search::shortest(&tasks, cancel)?;
    Some(concat(&[&starts[start].0.moves, &moves]))
}

/// Returns the rotation that puts the first block on the left, followed by the shortest solution for `target`.
fn with_block_on_left(
    cube: &Cube,
    colours: FaceColours,
    target: &Target,
    cancel: &Cancel,
) -> Option<Sequence> {
    let rotation = detect_roux::find_orientation(Goal::Block, cube, colours)?;
    let position = StickerMap::with_colours(&rotation.apply(cube), colours);
    let (_, moves) = search::shortest(&[(target, &position)], cancel)?;
    Some(concat(&[&rotation.moves, &moves]))
}

pub fn second_block(cube: &Cube, colours: FaceColours, cancel: &Cancel) -> Option<Sequence> {
    with_block_on_left(cube, colours, &blocks_target(MoveSet::RightAndTop, &[R], &[]), cancel)
}

pub fn cmll(cube: &Cube, colours: FaceColours, cancel: &Cancel) -> Option<Sequence> {
    let more = [
        (TOP_CORNERS, GroupGoal::SolvedUpToAuf),
        (BOTTOM_CORNERS, GroupGoal::Solved),
        (MIDDLE_EDGES, GroupGoal::Solved),
    ];
    with_block_on_left(cube, colours, &blocks_target(MoveSet::Faces, &[L, R], &more), cancel)
}

pub fn lse(cube: &Cube, colours: FaceColours, cancel: &Cancel) -> Option<Sequence> {
    let groups: [Pieces; 4] = [
        TOP_EDGES,
        &[&[U, F], &[U, B], &[D, F], &[D, B]],
        &[&[U, L], &[U, R], &[U, F, R], &[U]],
        &[&[D, F], &[D, B], &[U, F, R], &[U]],
    ];
    let target =
        Target::new(MoveSet::MiddleAndTop, &groups.map(|group| (group, GroupGoal::Solved)));
    with_block_on_left(cube, colours, &target, cancel)
}
