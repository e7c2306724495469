//! Finds the shortest crosses and XCrosses. Of several that are equally short, it takes the easiest to turn.

use std::slice;
use std::sync::LazyLock;

use itertools::Itertools;

use super::cube3::{self, Y_ROTATIONS, concat};
use super::effort::Effort;
use super::hold::Hold;
use super::orientation::Orientation;
use super::search::{self, Pieces, Target};
use super::solved_pieces::{Colour, centre};
use super::sticker_map::StickerMap;
use crate::cube::Face::{self, B, D, F, L, R};
use crate::cube::{Cube, Move, Sequence, Size};
use crate::solver::Cancel;

/// An F2L slot, as the two side faces that it lies between.
pub type Slot = [Face; 2];

pub const SLOTS: [Slot; 4] = [[F, R], [F, L], [B, R], [B, L]];

const CROSS: Pieces = &[&[D, F], &[D, R], &[D, B], &[D, L]];

static CROSS_TARGET: LazyLock<Target> = LazyLock::new(|| Target::new(&[CROSS]));

/// Whether a solution may start with a `y` rotation, as one that is planned during inspection does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Front {
    Kept,
    Free,
}

/// The pair is grouped with two cross edges at a time.
fn xcross_target([front, side]: Slot) -> Target {
    let (corner, edge) = ([D, front, side], [front, side]);
    let near: Pieces = &[&corner, &edge, &[D, front], &[D, side]];
    let far: Pieces = &[&corner, &edge, &[D, front.opposite()], &[D, side.opposite()]];
    Target::new(&[near, far, CROSS])
}

/// Returns the rotation that puts `base` on the bottom, followed by the shortest solution for any of the targets.
fn with_base_down(
    cube: &Cube,
    base: Colour,
    targets: &[Target],
    front: Front,
    cancel: &Cancel,
) -> Option<Sequence> {
    let rotation = cube3::rotate_to_bottom(cube, base);
    let position = StickerMap::new(&cube.clone().after(&rotation));
    let solutions = search::all_shortest(targets, &position, cancel)?;
    let spins = &Y_ROTATIONS[..if front == Front::Free { Y_ROTATIONS.len() } else { 1 }];
    let renamed = spins.iter().cartesian_product(&solutions).map(|(spin, moves)| {
        let hold = Hold::STANDARD.after_all(spin);
        (spin, moves.iter().map(|&turn| hold.as_face_turn(turn)).collect::<Vec<Move>>())
    });
    let (spin, moves) = renamed.min_by_key(|(_, moves)| Effort::of(moves))?;
    Some(concat(&[&rotation, spin, &moves.into()]))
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

pub fn cross(cube: &Cube, base: Colour, front: Front) -> Sequence {
    with_base_down(cube, base, slice::from_ref(&CROSS_TARGET), front, &Cancel::default())
        .unwrap_or_default()
}

/// Returns the shortest XCross: the cross with whichever pair makes it shortest.
pub fn xcross(cube: &Cube, base: Colour, front: Front, cancel: &Cancel) -> Option<Sequence> {
    with_base_down(cube, base, &SLOTS.map(xcross_target), front, cancel)
}
