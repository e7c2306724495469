//! Seeded random numbers that are the same on every machine, and random-move scrambles.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::{Amount, Cube, Face, Layers, Move, Sequence, Size};

/// A seed for an endless series of scrambles. It gives the same series on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

/// The index of a scramble in a seed's series, from 0.
pub type Serial = u64;

/// The random numbers for one scramble. Each scramble has its own ChaCha8 stream, so none depends on another.
pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub fn new(seed: Seed, serial: Serial) -> SeededRng {
        SeededRng::with_name("", seed, serial)
    }

    /// Creates a generator for a separate series of the same seed. Only the first 24 bytes of `name` count.
    pub fn with_name(name: &str, seed: Seed, serial: Serial) -> SeededRng {
        let mut key = [0; 32];
        let key_bytes = seed.0.to_le_bytes().into_iter().chain(name.bytes());
        for (byte, value) in key.iter_mut().zip(key_bytes) {
            *byte = value;
        }
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(serial);
        SeededRng(generator)
    }

    /// Returns a uniform number in `0..bound`. This avoids `rand`'s ranges, whose results may change between versions.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let unbiased = u64::MAX - u64::MAX % bound;
        loop {
            let value = self.0.next_u64();
            if value < unbiased {
                return (value % bound) as usize;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn choose<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

/// The number of moves in a random-move scramble, from 1 to `MAX_MOVES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScrambleLength(usize);

impl ScrambleLength {
    pub fn new(moves: usize) -> Option<ScrambleLength> {
        (1..=super::notation::MAX_MOVES).contains(&moves).then_some(ScrambleLength(moves))
    }

    pub fn moves(self) -> usize {
        self.0
    }

    /// Returns the usual length for a big cube: 45 moves for the 4x4, and 60, 80 and 100 for the 5x5, 6x6 and 7x7.
    pub fn competition(size: Size) -> ScrambleLength {
        ScrambleLength((20 * (usize::from(size.layers()) - 2)).max(45))
    }
}

/// Returns a scramble of random outer-block turns. No two of them merge or cancel, and the cube is never left solved.
pub fn random_moves(size: Size, length: ScrambleLength, rng: &mut SeededRng) -> Sequence {
    let blocks = outer_blocks(size);
    loop {
        let mut moves: Vec<Move> = Vec::with_capacity(length.0);
        while moves.len() < length.0 {
            let (face, layers) = rng.choose(&blocks);
            let mut on_axis = moves.iter().rev().take_while(|turn| turn.face.axis() == face.axis());
            if !on_axis.any(|turn| (turn.face, turn.layers) == (face, layers)) {
                moves.push(Move::new_unchecked(face, layers, rng.choose(&Amount::ALL)));
            }
        }
        if !Cube::solved(size).after(&moves).is_solved() {
            return moves.into();
        }
    }
}

/// Lists one outer block for each cut through the cube. An even cube's middle cut is listed only from U, R and F.
fn outer_blocks(size: Size) -> Vec<(Face, Layers)> {
    let widths = 1..=size.layers() / 2;
    let all = widths.flat_map(|width| Face::ALL.map(|face| (face, width)));
    all.filter(|&(face, width)| 2 * width < size.layers() || face == face.axis())
        .map(|(face, width)| (face, Layers::outer(width)))
        .collect()
}
