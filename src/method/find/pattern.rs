//! A cube of which only some stickers matter, and a form of it that is quick to turn and to hash.

use std::sync::LazyLock;

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::layers::{LayerSet, MoveId};
use crate::cube::{Cube, Face, Move, Size, Sticker, geometry};
use crate::method::goal::Goal;
use crate::method::orientation::destinations;
use crate::method::solved_pieces::slot_stickers;
use crate::method::sticker_map::{FaceColours, StickerMap};

/// What a sticker has to be. Stickers with the same label may change places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    Colour(Face),
    /// The sticker by which an edge's orientation is judged, on an edge that may go anywhere.
    Oriented,
}

/// For each sticker position, the label of the sticker that is there, if that sticker matters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    pub size: Size,
    labels: Vec<Option<Label>>,
}

impl Pattern {
    /// A solved cube, of which the stickers with a label matter.
    pub fn new(size: Size, label: impl Fn(Sticker) -> Option<Label>) -> Pattern {
        Pattern { size, labels: Sticker::all(size).map(label).collect() }
    }

    pub fn for_goal(goal: Goal, size: Size) -> Pattern {
        Pattern::new(size, |s| goal.covers(s, size).then(|| Label::Colour(s.face(size))))
    }

    /// Moves this solved pattern's labels to where their stickers are on `cube`.
    pub fn scrambled_as(&self, cube: &Cube, colours: FaceColours) -> Pattern {
        let map = StickerMap::with_colours(cube, colours);
        let mut labels = vec![None; self.labels.len()];
        for (home, &label) in Sticker::all(self.size).zip(&self.labels) {
            labels[map.position_of(home).index()] = label;
        }
        Pattern { labels, ..*self }
    }

    pub fn after(&self, moves: &[Move]) -> Pattern {
        let mut labels = self.labels.clone();
        for &turn in moves {
            geometry::permute(&mut labels, self.size, turn);
        }
        Pattern { labels, ..*self }
    }
}

/// A Zobrist hash of a pattern: the XOR of a random number for each labelled sticker and its position.
pub type PatternHash = u64;

const POSITIONS: usize = 64;
const LABELS: usize = Face::ALL.len() + 1;
/// The corners, edges and centres of a 3x3.
const MAX_PIECES: usize = 26;

static STICKER_HASHES: LazyLock<[[PatternHash; LABELS]; POSITIONS]> = LazyLock::new(|| {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    std::array::from_fn(|_| std::array::from_fn(|_| rng.next_u64()))
});

/// For each sticker position, where a move takes its sticker.
pub struct MoveMaps(Vec<[u8; POSITIONS]>);

impl MoveMaps {
    pub fn new(moves: impl Iterator<Item = Move>, size: Size) -> MoveMaps {
        let map = |turn| {
            let ends = destinations(&[turn], size);
            std::array::from_fn(|from| ends.get(from).map_or(0, |end| end.index() as u8))
        };
        MoveMaps(moves.map(map).collect())
    }

    /// The positions that the moves can take a sticker to.
    fn orbit(&self, start: u8) -> Vec<u8> {
        let mut orbit = vec![start];
        for next in 0.. {
            let Some(&position) = orbit.get(next) else { break };
            let ends = self.0.iter().map(|map| map[usize::from(position)]);
            orbit.extend(ends.filter(|end| !orbit.contains(end)).unique().collect_vec());
        }
        orbit
    }
}

/// Where the first sticker of each tracked piece is.
pub type Positions = [u8; MAX_PIECES];

/// The pieces of a pattern that matter and that the layers can move.
pub struct TrackedPattern {
    pub start: Positions,
    /// For each piece and each position of its first sticker, the hash of all of its stickers.
    piece_hashes: Vec<[PatternHash; POSITIONS]>,
    /// The hash of the pieces that never move.
    fixed: PatternHash,
}

impl TrackedPattern {
    pub fn new(pattern: &Pattern, maps: &MoveMaps) -> TrackedPattern {
        let slots = slot_stickers(pattern.size);
        let mut tracked = TrackedPattern { start: [0; _], piece_hashes: Vec::new(), fixed: 0 };
        for slot in slots {
            let labels = slot.iter().map(|sticker| pattern.labels[sticker.index()]).collect_vec();
            let mut hashes = [0; POSITIONS];
            for other in slots.iter().filter(|other| other.len() == slot.len()) {
                for (twist, first) in other.iter().enumerate() {
                    let placed = other.iter().cycle().skip(twist).zip(&labels);
                    let hash =
                        |(&sticker, label): (_, &Option<_>)| Some(sticker_hash(sticker, (*label)?));
                    hashes[first.index()] = placed.filter_map(hash).fold(0, |all, one| all ^ one);
                }
            }
            let position = slot[0].index();
            if maps.0.iter().all(|map| usize::from(map[position]) == position) {
                tracked.fixed ^= hashes[position];
            } else if labels.iter().any(Option::is_some) {
                tracked.start[tracked.piece_hashes.len()] = position as u8;
                tracked.piece_hashes.push(hashes);
            }
        }
        tracked
    }

    pub fn start_hash(&self) -> PatternHash {
        let pieces = self.piece_hashes.iter().zip(self.start);
        pieces.fold(self.fixed, |hash, (hashes, position)| hash ^ hashes[usize::from(position)])
    }

    /// Makes a move from `from`, leaves the new positions in `to`, and returns their hash.
    #[inline(always)]
    pub fn turn(
        &self,
        from: &Positions,
        turn: MoveId,
        maps: &MoveMaps,
        to: &mut Positions,
    ) -> PatternHash {
        let map = &maps.0[usize::from(turn)];
        let mut hash = self.fixed;
        for ((hashes, from), to) in self.piece_hashes.iter().zip(from).zip(to) {
            *to = map[usize::from(*from) % POSITIONS];
            hash ^= hashes[usize::from(*to) % POSITIONS];
        }
        hash
    }

    /// A number that no move changes. If two patterns differ in it, no moves lead from one to the other.
    fn invariant(&self, maps: &MoveMaps) -> PatternHash {
        let least = |(hashes, start): (&[PatternHash; POSITIONS], u8)| {
            maps.orbit(start).into_iter().map(|position| hashes[usize::from(position)]).min()
        };
        self.piece_hashes
            .iter()
            .zip(self.start)
            .filter_map(least)
            .fold(self.fixed, u64::wrapping_add)
    }
}

fn sticker_hash(sticker: Sticker, label: Label) -> PatternHash {
    let index = match label {
        Label::Colour(face) => face.index(),
        Label::Oriented => LABELS - 1,
    };
    STICKER_HASHES[sticker.index()][index]
}

/// Tests whether the layers can take every piece to a place where it belongs. Even then there may be no solution: R and U
/// can take each corner home, but cannot swap two.
pub fn can_reach(start: &Pattern, goal: &Pattern, layers: &LayerSet) -> bool {
    let maps = MoveMaps::new(layers.moves.iter().copied(), goal.size);
    [start, goal]
        .map(|pattern| TrackedPattern::new(pattern, &maps).invariant(&maps))
        .iter()
        .all_equal()
}
