//! The 24 orientations in which a 2x2 or 3x3 can be held.

use std::sync::LazyLock;

use super::cube3::{AUFS, BOTTOM_ROTATIONS, Y_ROTATIONS, concat};
use crate::cube::{Cube, Move, Sequence, Size, Sticker, geometry};

/// A rotation or an AUF, with its sticker permutation. This lets code read a cube as if the moves had been made.
#[derive(Debug)]
pub struct Orientation {
    pub moves: Sequence,
    /// For each sticker position, where its sticker was before the moves.
    origins: Vec<Sticker>,
}

impl Orientation {
    fn new(moves: Sequence, size: Size) -> Orientation {
        let mut origins: Vec<Sticker> = Sticker::all(size).collect();
        for &turn in &moves {
            geometry::permute(&mut origins, size, turn);
        }
        Orientation { moves, origins }
    }

    /// Returns all 24 orientations. The first is no rotation, and each four in a row share their bottom face.
    pub fn all(size: Size) -> &'static [Orientation] {
        static ALL: LazyLock<[Vec<Orientation>; 2]> = LazyLock::new(|| {
            let rotations = || {
                BOTTOM_ROTATIONS
                    .iter()
                    .flat_map(|bottom| Y_ROTATIONS.iter().map(|y| concat(&[bottom, y])))
            };
            SIZES.map(|size| rotations().map(|moves| Orientation::new(moves, size)).collect())
        });
        &ALL[usize::from(size == Size::THREE)]
    }

    /// Returns the four AUFs: none, `U`, `U'` and `U2`.
    pub fn aufs(size: Size) -> &'static [Orientation] {
        static ALL: LazyLock<[Vec<Orientation>; 2]> = LazyLock::new(|| {
            SIZES.map(|size| AUFS.iter().map(|auf| Orientation::new(auf.clone(), size)).collect())
        });
        &ALL[usize::from(size == Size::THREE)]
    }

    pub fn origin(&self, sticker: Sticker) -> Sticker {
        self.origins[sticker.index()]
    }

    pub fn apply(&self, cube: &Cube) -> Cube {
        Cube::from_stickers(cube.size(), self.origins.iter().map(|&origin| cube.sticker(origin)))
    }
}

pub const SIZES: [Size; 2] = [Size::TWO, Size::THREE];

/// Returns, for each sticker position, where the moves take its sticker.
pub fn destinations(moves: &[Move], size: Size) -> Vec<Sticker> {
    Orientation::new(Sequence::from(moves.to_vec()).inverse(), size).origins
}
