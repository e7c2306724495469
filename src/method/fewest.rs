//! The fewest moves for each stage of CFOP and Roux.

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::time::Duration;

use itertools::Itertools;

use super::detect_roux;
use super::goal::Goal;
use super::holding::Holding;
use super::look::{self, SPINS, joined};
use super::position::{Frame, Position};
use super::search::{self, Aim, Pieces, Target, Turns};
use super::solved_pieces::{Colour, centre};
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::{Cube, LegalCube, Sequence, Size};
use crate::solver::{self, Aids, Cancel, Options, Table, TableSize};

/// A pair's place, as the two sides that it lies between.
pub type Slot = [Face; 2];

pub const SLOTS: [Slot; 4] = [[F, R], [F, L], [B, R], [B, L]];

/// It is kept in memory only, and is ample for a last layer.
static LAST_LAYER_TABLE: LazyLock<Option<Table>> = LazyLock::new(|| {
    Table::build(TableSize::Tiny, NonZeroUsize::MIN, &Cancel::default(), |_| {}).ok()
});

/// A last layer is proven well within this.
const PATIENCE: Duration = Duration::from_secs(10);

const CROSS: Pieces = &[&[D, F], &[D, R], &[D, B], &[D, L]];
const TOP_EDGES: Pieces = &[&[U, F], &[U, R], &[U, B], &[U, L]];
const TOP_CORNERS: Pieces = &[&[U, F, R], &[U, F, L], &[U, B, R], &[U, B, L]];
const BOTTOM_CORNERS: Pieces = &[&[D, F, R], &[D, F, L], &[D, B, R], &[D, B, L]];
const MIDDLE_EDGES: Pieces = &[&[F, R], &[F, L], &[B, R], &[B, L]];

/// The cross, these pairs and more.
fn with_pairs(slots: &[Slot], more: &[(Pieces, Aim)]) -> Target {
    let around = |&[front, side]: &Slot| {
        [[front, side], [front.opposite(), side.opposite()]].map(|[first, second]| {
            [vec![D, front, side], vec![front, side], vec![D, first], vec![D, second]]
        })
    };
    let pairs: Vec<_> = slots.iter().flat_map(around).collect();
    let pairs: Vec<[&[Face]; 4]> =
        pairs.iter().map(|group| group.each_ref().map(Vec::as_slice)).collect();
    let mut groups = more.to_vec();
    groups.extend(pairs.iter().map(|group| (&group[..], Aim::Home)));
    groups.push((CROSS, Aim::Home));
    Target::new(Turns::Faces, &groups)
}

static ONLY_CROSS: LazyLock<Target> = LazyLock::new(|| with_pairs(&[], &[]));

fn solve(target: &Target, position: &Position, cancel: &Cancel) -> Option<Sequence> {
    search::shortest(&[(target, position)], cancel).map(|(_, moves)| moves)
}

/// The rotation that brings the colour down, and then what `find` has for the cube held so.
fn from_below(
    cube: &Cube,
    base: Colour,
    find: impl FnOnce(&Position) -> Option<Sequence>,
) -> Option<Sequence> {
    let tilt = look::tilt(cube, base);
    Some(joined(&[&tilt, &find(&Position::of(&cube.clone().after(&tilt)))?]))
}

/// For each colour, the length of its shortest cross.
pub fn cross_lengths(cube: &Cube) -> [usize; 6] {
    let mut lengths = [0; 6];
    for tilt in Holding::all(Size::THREE).iter().step_by(SPINS.len()) {
        let held = tilt.of(cube);
        lengths[centre(&held, D).index()] = ONLY_CROSS.bound(&Position::of(&held));
    }
    lengths
}

pub fn cross(cube: &Cube, base: Colour) -> Sequence {
    from_below(cube, base, |position| solve(&ONLY_CROSS, position, &Cancel::default()))
        .unwrap_or_default()
}

/// The cross with whichever pair takes the fewest moves.
pub fn extended_cross(cube: &Cube, base: Colour, cancel: &Cancel) -> Option<Sequence> {
    let targets = SLOTS.map(|slot| with_pairs(&[slot], &[]));
    from_below(cube, base, |position| {
        search::shortest(&targets.each_ref().map(|target| (target, position)), cancel)
            .map(|(_, moves)| moves)
    })
}

/// The cross and these pairs, which are named by their colours.
pub fn pairs(
    cube: &Cube,
    base: Colour,
    pairs: &[[Colour; 2]],
    cancel: &Cancel,
) -> Option<Sequence> {
    let held = cube.clone().after(&look::tilt(cube, base));
    let slot_of = |pair: &[Colour; 2]| {
        SLOTS.into_iter().find(|slot| slot.iter().all(|&face| pair.contains(&centre(&held, face))))
    };
    let slots: Vec<Slot> = pairs.iter().filter_map(slot_of).collect();
    from_below(cube, base, |position| solve(&with_pairs(&slots, &[]), position, cancel))
}

pub fn oll(cube: &Cube, base: Colour, cancel: &Cancel) -> Option<Sequence> {
    let more = [
        (TOP_CORNERS, Aim::FacingUp),
        (BOTTOM_CORNERS, Aim::Home),
        (MIDDLE_EDGES, Aim::Home),
        (TOP_EDGES, Aim::FacingUp),
    ];
    from_below(cube, base, |position| solve(&with_pairs(&SLOTS, &more), position, cancel))
}

/// With the last turn of the top.
pub fn pll(cube: &Cube, cancel: &Cancel) -> Option<Sequence> {
    let options = Options { optimal: true, improve_for: Some(PATIENCE), ..Options::default() };
    let aids = Aids::of_table(LAST_LAYER_TABLE.as_ref());
    let cube = LegalCube::try_from(cube).ok()?;
    let solution = solver::solve_reporting(&cube, &options, aids, cancel, &mut |_| {}).ok()?;
    solution.is_shortest().then(|| solution.moves().clone())
}

/// The five pieces of the block on this side, four at a time.
fn block(side: Face) -> Vec<Vec<Vec<Face>>> {
    let pieces = [vec![D, F, side], vec![D, B, side], vec![F, side], vec![B, side], vec![D, side]];
    pieces.into_iter().combinations(4).collect()
}

fn with_blocks(turns: Turns, sides: &[Face], more: &[(Pieces, Aim)]) -> Target {
    let blocks: Vec<_> = sides.iter().flat_map(|&side| block(side)).collect();
    let blocks: Vec<Vec<&[Face]>> =
        blocks.iter().map(|group| group.iter().map(Vec::as_slice).collect()).collect();
    let mut groups = more.to_vec();
    groups.extend(blocks.iter().map(|group| (&group[..], Aim::Home)));
    Target::new(turns, &groups)
}

/// From whichever way of holding the cube with the block's centre on the left is best.
pub fn first_block(cube: &Cube, frame: Frame, cancel: &Cancel) -> Option<Sequence> {
    let target = with_blocks(Turns::FacesAndMiddle, &[L], &[]);
    let starts: Vec<(&Holding, Position)> = Holding::all(Size::THREE)
        .iter()
        .filter(|holding| centre(&holding.of(cube), L) == frame[L.index()])
        .map(|holding| (holding, Position::within(&holding.of(cube), frame)))
        .collect();
    let tasks: Vec<_> = starts.iter().map(|(_, position)| (&target, position)).collect();
    let (start, moves) = search::shortest(&tasks, cancel)?;
    Some(joined(&[&starts[start].0.moves, &moves]))
}

/// The rotation that brings the first block to the left, and then the moves for a target.
fn from_first_block(
    cube: &Cube,
    frame: Frame,
    target: &Target,
    cancel: &Cancel,
) -> Option<Sequence> {
    let holding = detect_roux::holding(Goal::Block, cube, frame)?;
    Some(joined(&[
        &holding.moves,
        &solve(target, &Position::within(&holding.of(cube), frame), cancel)?,
    ]))
}

pub fn second_block(cube: &Cube, frame: Frame, cancel: &Cancel) -> Option<Sequence> {
    from_first_block(cube, frame, &with_blocks(Turns::RightAndTop, &[R], &[]), cancel)
}

pub fn cmll(cube: &Cube, frame: Frame, cancel: &Cancel) -> Option<Sequence> {
    let more =
        [(TOP_CORNERS, Aim::HomeOnTop), (BOTTOM_CORNERS, Aim::Home), (MIDDLE_EDGES, Aim::Home)];
    from_first_block(cube, frame, &with_blocks(Turns::Faces, &[L, R], &more), cancel)
}

pub fn last_edges(cube: &Cube, frame: Frame, cancel: &Cancel) -> Option<Sequence> {
    let groups: [Pieces; 4] = [
        TOP_EDGES,
        &[&[U, F], &[U, B], &[D, F], &[D, B]],
        &[&[U, L], &[U, R], &[U, F, R], &[U]],
        &[&[D, F], &[D, B], &[U, F, R], &[U]],
    ];
    let target = Target::new(Turns::MiddleAndTop, &groups.map(|group| (group, Aim::Home)));
    from_first_block(cube, frame, &target, cancel)
}
