//! Seeded randomness that is the same on every machine, and scrambles made of random moves.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::{Amount, Cube, Face, Layers, Move, Sequence, Size};

/// Names an endless series of scrambles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

/// A place in a seed's series, from 0.
pub type Serial = u64;

/// The random numbers for one scramble. Each has its own stream, so none depends on another.
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: Seed, serial: Serial) -> Dice {
        Dice::named("", seed, serial)
    }

    /// Each name gives the seed another series. Only its first 24 bytes count.
    pub fn named(name: &str, seed: Seed, serial: Serial) -> Dice {
        let mut key = [0; 32];
        for (byte, value) in
            key.iter_mut().zip(seed.0.to_le_bytes().into_iter().chain(name.bytes()))
        {
            *byte = value;
        }
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(serial);
        Dice(generator)
    }

    /// A uniform number under `bound`. Not `rand`'s ranges, which may change between its versions.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let unbiased = u64::MAX - u64::MAX % bound;
        loop {
            let drawn = self.0.next_u64();
            if drawn < unbiased {
                return (drawn % bound) as usize;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

/// How many random moves a scramble has: at least one, and no more than a sequence may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScrambleLength(usize);

impl ScrambleLength {
    pub fn new(moves: usize) -> Option<ScrambleLength> {
        (1..=super::notation::MAX_MOVES).contains(&moves).then_some(ScrambleLength(moves))
    }

    pub fn moves(self) -> usize {
        self.0
    }

    /// For cubes too large for a random state: 60, 80 and 100 moves from 5x5 up, and 45 for the 4x4.
    pub fn competition(size: Size) -> ScrambleLength {
        ScrambleLength((20 * (usize::from(size.layers()) - 2)).max(45))
    }
}

/// Random outer-block turns, of which none merges with another, and which leave the cube unsolved.
pub fn random_moves(size: Size, length: ScrambleLength, dice: &mut Dice) -> Sequence {
    let blocks = blocks(size);
    loop {
        let mut moves: Vec<Move> = Vec::with_capacity(length.0);
        while moves.len() < length.0 {
            let (face, layers) = dice.pick(&blocks);
            let mut on_axis = moves.iter().rev().take_while(|turn| turn.face.axis() == face.axis());
            if !on_axis.any(|turn| (turn.face, turn.layers) == (face, layers)) {
                moves.push(Move::unchecked(face, layers, dice.pick(&Amount::ALL)));
            }
        }
        if !Cube::solved(size).after(&moves).is_solved() {
            return moves.into();
        }
    }
}

/// One block for each cut through the cube. Both halves of an even cube would be the same cut.
fn blocks(size: Size) -> Vec<(Face, Layers)> {
    let widths = 1..=size.layers() / 2;
    let all = widths.flat_map(|width| Face::ALL.map(|face| (face, width)));
    all.filter(|&(face, width)| 2 * width < size.layers() || face == face.axis())
        .map(|(face, width)| (face, Layers::outer(width)))
        .collect()
}
