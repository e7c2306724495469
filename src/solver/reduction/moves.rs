//! The 4x4's turns as small numbers, and what each does to the centres and the wings.

use std::num::NonZeroU32;
use std::sync::LazyLock;

use crate::cube::geometry::permute;
use crate::cube::wings::{self, EDGES, WINGS, Wing};
use crate::cube::{Amount, Cube, Face, Layers, Move, Size, Sticker};
use crate::solver::Length;
use crate::solver::kernel::{Bytes, SELECT_ZERO, Simd};

pub const AXES: [Face; 3] = [Face::U, Face::R, Face::F];
pub const CENTRES: usize = 24;
/// A set of centre positions: four bits for each face, in URFDLB order.
pub type Centres = u32;
/// The wing in each of the first twelve positions, and in each of the other twelve.
pub type Wings = [Bytes; 2];

/// A turn or rotation. Three numbers go to each of U R F D L B Uw Rw Fw, and then to each of y x z.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn444(u8);

pub const TURNS: usize = 27;
const TURNS_AND_ROTATIONS: usize = TURNS + 9;

pub const fn on_face(face: Face) -> Centres {
    0xF << (4 * face.index())
}

pub const fn on_axis(face: Face) -> Centres {
    on_face(face) | on_face(face.opposite())
}

pub fn centre_sticker(i: usize) -> Sticker {
    Sticker::at(Size::FOUR, Face::ALL[i / 4], 1 + i as u8 / 2 % 2, 1 + i as u8 % 2)
}

pub fn centres_where(cube: &Cube, is_wanted: impl Fn(Face) -> bool) -> Centres {
    let bit = |i| Centres::from(is_wanted(cube.sticker(centre_sticker(i)))) << i;
    (0..CENTRES).map(bit).sum()
}

pub struct TurnEffect {
    /// For each byte of a set of centres, where those centres go.
    centres: [[Centres; 256]; 3],
    /// For each position, where its wing comes from.
    pub wing_sources: [Wing; WINGS],
    /// The same as shuffle orders, indexed by the half of the positions that wings enter, then the half they leave.
    wing_orders: [[Bytes; 2]; 2],
}

static EFFECTS: LazyLock<Vec<TurnEffect>> = LazyLock::new(|| {
    (0..TURNS_AND_ROTATIONS as u8).map(|turn| TurnEffect::new(Turn444(turn).into())).collect()
});

impl TurnEffect {
    fn new(turn: Move) -> TurnEffect {
        let mut sources: Vec<Sticker> = Sticker::all(Size::FOUR).collect();
        permute(&mut sources, Size::FOUR, turn);
        let centre_sources: [usize; CENTRES] = std::array::from_fn(|i| {
            let source = sources[centre_sticker(i).index()];
            (0..CENTRES).take_while(|&from| centre_sticker(from) != source).count()
        });
        let moved = |set: Centres| (0..CENTRES).map(|i| (set >> centre_sources[i] & 1) << i).sum();
        let wing_source = |i: usize| {
            let source = sources[wings::stickers(i as Wing)[0].index()];
            wings::all().take_while(|&from| wings::stickers(from)[0] != source).count() as Wing
        };
        let wing_sources: [Wing; WINGS] = std::array::from_fn(wing_source);
        let order = |to: usize, from: usize| {
            let mut order = [SELECT_ZERO; 16];
            for (entry, &source) in order.iter_mut().zip(&wing_sources[to * EDGES..][..EDGES]) {
                if usize::from(source) / EDGES == from {
                    *entry = source % EDGES as Wing;
                }
            }
            order
        };
        TurnEffect {
            centres: [0, 8, 16]
                .map(|shift| std::array::from_fn(|byte| moved((byte as Centres) << shift))),
            wing_sources,
            wing_orders: [0, 1].map(|to| [0, 1].map(|from| order(to, from))),
        }
    }

    #[inline(always)]
    pub fn on_centres(&self, centres: Centres) -> Centres {
        let [low, middle, high, _] = centres.to_le_bytes().map(usize::from);
        self.centres[0][low] | self.centres[1][middle] | self.centres[2][high]
    }

    #[inline(always)]
    pub fn on_wings(&self, wings: &Wings, simd: impl Simd) -> Wings {
        [self.on_half(0, wings, simd), self.on_half(1, wings, simd)]
    }

    #[inline(always)]
    fn on_half(&self, half: usize, wings: &Wings, simd: impl Simd) -> Bytes {
        let mut moved = simd.shuffle(&wings[0], &self.wing_orders[half][0]);
        let from_second = simd.shuffle(&wings[1], &self.wing_orders[half][1]);
        for (wing, other) in moved.iter_mut().zip(from_second) {
            *wing |= other;
        }
        moved
    }
}

impl Turn444 {
    /// The quarter rotation about U, R or F.
    pub fn rotation(about: Face) -> Turn444 {
        Turn444((TURNS + 3 * about.index()) as u8)
    }

    pub fn effect(self) -> &'static TurnEffect {
        &EFFECTS[usize::from(self.0)]
    }

    fn layer(self) -> u8 {
        self.0 / 3
    }

    pub fn axis(self) -> Face {
        Face::ALL[usize::from(self.layer() % 3)]
    }

    pub fn is_wide(self) -> bool {
        Move::from(self).layers == Layers::outer(2)
    }

    pub fn is_clockwise(self) -> bool {
        self.0.is_multiple_of(3)
    }

    pub fn inverse(self) -> Turn444 {
        Turn444(3 * self.layer() + 2 - self.0 % 3)
    }

    pub fn is_half(self) -> bool {
        Move::from(self).amount == Amount::Half
    }

    pub fn flips_wing_parity(self) -> bool {
        self.is_wide() && !self.is_half()
    }

    /// Whether this is an odd permutation of the corners. A quarter rotation is two 4-cycles, and so is even.
    pub fn flips_corner_parity(self) -> bool {
        !self.is_half() && usize::from(self.0) < TURNS
    }

    /// Turns on one axis commute, so only one order of them is searched.
    fn may_follow(self, last: Turn444) -> bool {
        self.axis() != last.axis() || self.layer() > last.layer()
    }
}

impl From<Turn444> for Move {
    fn from(turn: Turn444) -> Move {
        let (face, layers) = match usize::from(turn.layer()) {
            face @ 0..6 => (Face::ALL[face], Layers::FACE),
            6..9 => (turn.axis(), Layers::outer(2)),
            9.. => (turn.axis(), Layers::Whole),
        };
        Move::new_unchecked(face, layers, Amount::ALL[usize::from(turn.0 % 3)])
    }
}

/// An index into the turns of one phase.
pub type TurnIndex = usize;

/// A value for each turn of a phase. It has an entry for every bit of a [`TurnMask`], which spares bounds checks.
pub type PerTurn<T> = [T; u32::BITS as usize];

/// A set of turn indices, one bit each. It iterates in rising order.
#[derive(Clone, Copy, Default)]
pub struct TurnMask(pub u32);

impl TurnMask {
    /// Filters without branches, because the processor could not predict which turns are kept.
    #[inline(always)]
    pub fn retain(self, is_wanted: impl Fn(TurnIndex) -> bool) -> TurnMask {
        let mut kept = 0;
        for turn in self {
            kept |= u32::from(is_wanted(turn)) << turn;
        }
        TurnMask(kept)
    }

    #[inline(always)]
    pub fn and(self, other: TurnMask) -> TurnMask {
        TurnMask(self.0 & other.0)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for TurnMask {
    type Item = TurnIndex;

    #[inline(always)]
    fn next(&mut self) -> Option<TurnIndex> {
        let lowest = NonZeroU32::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lowest as TurnIndex)
    }
}

/// The turns that one phase may use.
pub struct PhaseTurns {
    pub list: Vec<Turn444>,
    /// For each turn, and last for none, the turns that may follow it.
    followers: Vec<TurnMask>,
}

impl PhaseTurns {
    pub fn new(is_allowed: impl Fn(Turn444) -> bool) -> PhaseTurns {
        let list: Vec<Turn444> =
            (0..TURNS as u8).map(Turn444).filter(|&turn| is_allowed(turn)).collect();
        let following = |last: Option<&Turn444>| {
            TurnMask((1 << list.len()) - 1)
                .retain(|next| last.is_none_or(|&last| list[next].may_follow(last)))
        };
        let followers = (0..=list.len()).map(|last| following(list.get(last))).collect();
        PhaseTurns { list, followers }
    }

    pub fn map<T: Copy>(&self, value: impl Fn(Turn444) -> T) -> PerTurn<T> {
        let mut values = [value(self.list[0]); _];
        for (entry, &turn) in values.iter_mut().zip(&self.list) {
            *entry = value(turn);
        }
        values
    }

    #[inline(always)]
    pub fn followers(&self, last: Option<TurnIndex>) -> TurnMask {
        self.followers[last.unwrap_or(self.list.len())]
    }
}

/// A short list of turns that needs no allocation.
#[derive(Clone, Copy, Default)]
pub struct TurnList {
    list: [Turn444; 30],
    count: u8,
    /// The number of turns, not counting rotations.
    pub length: Length,
}

impl TurnList {
    #[inline(always)]
    pub fn then(mut self, turn: Turn444) -> TurnList {
        self.list[usize::from(self.count)] = turn;
        self.count += 1;
        self.length += Length::from(usize::from(turn.0) < TURNS);
        self
    }

    /// Appends the turns of a search's path.
    pub fn then_all(mut self, path: &[TurnIndex], turns: &PhaseTurns) -> TurnList {
        for (entry, &turn) in self.list[self.count.into()..].iter_mut().zip(path) {
            *entry = turns.list[turn];
        }
        self.count += path.len() as u8;
        self.length += path.len() as Length;
        self
    }

    pub fn as_slice(&self) -> &[Turn444] {
        &self.list[..self.count.into()]
    }

    /// Moves several sets at once, so that their table reads overlap.
    pub fn on_centres<const N: usize>(&self, mut sets: [Centres; N]) -> [Centres; N] {
        for turn in self.as_slice() {
            let effect = turn.effect();
            sets.iter_mut().for_each(|set| *set = effect.on_centres(*set));
        }
        sets
    }

    pub fn on_wings(&self, wings: Wings, simd: impl Simd) -> Wings {
        simd.run(|| {
            self.as_slice().iter().fold(wings, |wings, turn| turn.effect().on_wings(&wings, simd))
        })
    }
}
