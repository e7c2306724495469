//! Looks for the one move that spoilt an attempt: with it put right, the other moves solve the cube.

use itertools::Itertools;

use crate::cube::{Amount, Cube, Move, Size, Sticker, geometry};
use crate::method::cube3::parse_moves;
use crate::method::timeline::MoveIndex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveFault {
    /// The index of the faulty move, or of the one after a missed move.
    pub index: MoveIndex,
    pub kind: MoveFaultKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveFaultKind {
    Reversed(Move),
    Extra(Move),
    Missed(Move),
    Wrong { made: Move, right: Move },
}

impl MoveFaultKind {
    /// Where several repairs work, the likeliest fault has the lowest rank.
    fn rank(self) -> usize {
        match self {
            MoveFaultKind::Reversed(_) => 0,
            MoveFaultKind::Extra(_) => 1,
            MoveFaultKind::Wrong { made, right }
                if (made.face, made.layers) == (right.face, right.layers) =>
            {
                2
            }
            MoveFaultKind::Missed(_) => 3,
            MoveFaultKind::Wrong { .. } => 4,
        }
    }
}

pub fn find(start: &Cube, moves: &[Move]) -> Option<MoveFault> {
    let layers = parse_moves("R U F L D B M E S Rw Uw Fw Lw Dw Bw x y z");
    let candidates = layers
        .iter()
        .flat_map(|&turn| Amount::ALL.map(|amount| Move { amount, ..turn }))
        .collect_vec();
    // For the moves from some index on: where the sticker that ends at each position was before them.
    let origins = |from: MoveIndex| {
        let mut origins = Sticker::all(Size::THREE).collect_vec();
        moves[from..].iter().for_each(|&turn| geometry::permute(&mut origins, Size::THREE, turn));
        origins
    };
    let solves = |cube: &Cube, origins: &[Sticker]| {
        origins.chunks(9).all(|face| face.iter().map(|&origin| cube.sticker(origin)).all_equal())
    };
    let mut faults = Vec::new();
    let mut cube = start.clone();
    for index in 0..=moves.len() {
        let fitting = |origins: &[Sticker]| {
            candidates.iter().copied().find(|&turn| solves(&cube.clone().after(&[turn]), origins))
        };
        let mut kinds = Vec::from_iter(fitting(&origins(index)).map(MoveFaultKind::Missed));
        if let Some(&made) = moves.get(index) {
            let later = origins(index + 1);
            kinds.extend(solves(&cube, &later).then_some(MoveFaultKind::Extra(made)));
            kinds.extend(fitting(&later).map(|right| match right == made.inverse() {
                true => MoveFaultKind::Reversed(made),
                false => MoveFaultKind::Wrong { made, right },
            }));
            cube.apply(made);
        }
        faults.extend(kinds.into_iter().map(|kind| MoveFault { index, kind }));
    }
    faults.into_iter().min_by_key(|fault| fault.kind.rank())
}
