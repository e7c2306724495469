//! The 18 face turns as small numbers, and short lists of them packed into one integer.

use std::num::NonZeroU32;
use std::ops::BitAnd;
use std::sync::LazyLock;

use super::cubie::Cubie;
use crate::cube::{Amount, Cube, Face, Layers, LegalCube, Move, Size};

/// A number of face turns.
pub type Length = u8;

/// A face turn, numbered three to a face in URFDLB order: clockwise, half, anticlockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct FaceTurn(pub u8);

pub const FACES: usize = Face::ALL.len();
pub const TURNS: usize = FACES * Amount::ALL.len();
pub const SECOND_PHASE_TURNS: usize = 10;

const U2: FaceTurn = FaceTurn::new(Face::U, Amount::Half);
const R2: FaceTurn = FaceTurn::new(Face::R, Amount::Half);
const F2: FaceTurn = FaceTurn::new(Face::F, Amount::Half);
const D2: FaceTurn = FaceTurn::new(Face::D, Amount::Half);
const L2: FaceTurn = FaceTurn::new(Face::L, Amount::Half);
const B2: FaceTurn = FaceTurn::new(Face::B, Amount::Half);

/// The turns of the second phase: U and D freely, the other faces by halves. Seeds depend on their order.
pub const SECOND_PHASE: [FaceTurn; SECOND_PHASE_TURNS] = {
    let ([u, u_prime], [d, d_prime]) = (U2.quarters(), D2.quarters());
    [u, U2, u_prime, R2, F2, d, D2, d_prime, L2, B2]
};

/// R, F, L and B: the clockwise turns that the second phase lacks.
pub const SIDE_QUARTERS: [FaceTurn; 4] =
    [R2.quarters()[0], F2.quarters()[0], L2.quarters()[0], B2.quarters()[0]];

static CUBIES: LazyLock<[Cubie; TURNS]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let cube = Cube::solved(Size::THREE).after(&[FaceTurn(index as u8).into()]);
        LegalCube::try_from(&cube).expect("a turn keeps the cube legal").pieces.into()
    })
});

impl FaceTurn {
    /// The "last turn" of an empty path. Any turn may follow it.
    pub const NONE: FaceTurn = FaceTurn(TURNS as u8);

    pub const fn new(face: Face, amount: Amount) -> FaceTurn {
        FaceTurn(FaceTurn::clockwise(face.index()).0 + amount as u8 - 1)
    }

    /// The clockwise turn of the face with this index. One past the last face gives [`FaceTurn::NONE`].
    pub const fn clockwise(face: usize) -> FaceTurn {
        FaceTurn((face * Amount::ALL.len()) as u8)
    }

    pub fn all() -> impl Iterator<Item = FaceTurn> + Clone {
        (0..TURNS as u8).map(FaceTurn)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn face(self) -> usize {
        self.index() / 3
    }

    pub fn cubie(self) -> Cubie {
        CUBIES[self.index()]
    }

    /// A copy of every turn's cube, so that a hot loop need not go through the lazy static.
    pub fn cubies() -> [Cubie; TURNS] {
        *CUBIES
    }

    /// The turns that may follow this one.
    #[inline(always)]
    pub const fn followers(self) -> TurnSet {
        let earlier_opposite = TurnSet::same_face(self).0 >> (TURNS / 2);
        TurnSet(TurnSet::other_faces(self).0 & !earlier_opposite)
    }

    pub const fn half(self) -> FaceTurn {
        FaceTurn(self.0 / 3 * 3 + 1)
    }

    /// The clockwise and anticlockwise turns of this half turn's face.
    pub const fn quarters(self) -> [FaceTurn; 2] {
        [FaceTurn(self.0 - 1), FaceTurn(self.0 + 1)]
    }

    /// Whether the two turns are of the same face, or of opposite faces.
    #[inline(always)]
    pub const fn commutes_with(self, other: FaceTurn) -> bool {
        self.face() % 3 == other.face() % 3
    }

    pub const fn is_clockwise(self) -> bool {
        self.0.is_multiple_of(3)
    }

    pub const fn inverse(self) -> FaceTurn {
        FaceTurn(self.0 / 3 * 3 + 2 - self.0 % 3)
    }

    /// Whether this is a quarter turn of R, F, L or B, which the second phase lacks.
    pub const fn is_first_phase_only(self) -> bool {
        !self.face().is_multiple_of(3) && self.0 % 3 != 1
    }

    /// A face never follows itself, and of two opposite faces only one order is searched.
    pub const fn may_follow(self, last: FaceTurn) -> bool {
        last.0 == FaceTurn::NONE.0 || self.face() != last.face() && self.face() + 3 != last.face()
    }

    /// The half turn of each face that may follow this turn.
    pub fn next_half_turns(self) -> &'static [FaceTurn] {
        static NEXT: [&[FaceTurn]; FACES + 1] = [
            &[R2, F2, D2, L2, B2],
            &[U2, F2, D2, L2, B2],
            &[U2, R2, D2, L2, B2],
            &[R2, F2, L2, B2],
            &[U2, F2, D2, B2],
            &[U2, R2, D2, L2],
            &[U2, R2, F2, D2, L2, B2],
        ];
        NEXT[self.face()]
    }
}

impl From<FaceTurn> for Move {
    fn from(turn: FaceTurn) -> Move {
        Move::new_unchecked(Face::ALL[turn.face()], Layers::FACE, Amount::ALL[turn.index() % 3])
    }
}

/// A set of turns, one bit each. It iterates in the order of their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TurnSet(pub u32);

impl TurnSet {
    pub const ALL: TurnSet = TurnSet((1 << TURNS) - 1);
    pub const CLOCKWISE: TurnSet = TurnSet(0o111_111);
    pub const HALVES: TurnSet = TurnSet(0o222_222);

    pub const fn single(turn: FaceTurn) -> TurnSet {
        TurnSet(1 << turn.0)
    }

    /// A clockwise turn and its inverse.
    pub const fn with_inverse(turn: FaceTurn) -> TurnSet {
        TurnSet(0o5 << turn.0)
    }

    pub const fn same_face(turn: FaceTurn) -> TurnSet {
        TurnSet(0o7 << FaceTurn::clockwise(turn.face()).0 & TurnSet::ALL.0)
    }

    pub const fn other_faces(turn: FaceTurn) -> TurnSet {
        TurnSet(TurnSet::ALL.0 & !TurnSet::same_face(turn).0)
    }
}

impl BitAnd for TurnSet {
    type Output = TurnSet;

    #[inline(always)]
    fn bitand(self, other: TurnSet) -> TurnSet {
        TurnSet(self.0 & other.0)
    }
}

impl Iterator for TurnSet {
    type Item = FaceTurn;

    #[inline(always)]
    fn next(&mut self) -> Option<FaceTurn> {
        let first = NonZeroU32::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(FaceTurn(first as u8))
    }
}

impl FromIterator<FaceTurn> for TurnSet {
    fn from_iter<I: IntoIterator<Item = FaceTurn>>(turns: I) -> TurnSet {
        TurnSet(turns.into_iter().fold(0, |bits, turn| bits | 1 << turn.0))
    }
}

/// Up to 25 turns, five bits each below a leading 1, so that every search node can carry its own path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path(u128);

impl Path {
    pub const EMPTY: Path = Path(1);
    pub const MAX_LENGTH: Length = (u128::BITS / Path::BITS) as Length;
    const BITS: u32 = 5;
    const MASK: u8 = (1 << Path::BITS) - 1;

    #[must_use]
    pub const fn then(self, turn: FaceTurn) -> Path {
        Path(self.0 << Path::BITS | turn.0 as u128)
    }

    pub const fn length(self) -> Length {
        (self.0.ilog2() / Path::BITS) as Length
    }

    pub const fn last(self) -> FaceTurn {
        if self.0 == 1 { FaceTurn::NONE } else { FaceTurn(self.0 as u8 & Path::MASK) }
    }

    #[must_use]
    pub const fn with_last_reversed(self) -> Path {
        Path(self.0 >> Path::BITS).then(self.last().inverse())
    }

    pub fn turns(self) -> impl DoubleEndedIterator<Item = FaceTurn> {
        let turn =
            move |i: Length| FaceTurn((self.0 >> (Path::BITS * u32::from(i))) as u8 & Path::MASK);
        (0..self.length()).rev().map(turn)
    }

    pub fn applied_to(self, cubie: Cubie) -> Cubie {
        self.turns().fold(cubie, |cubie, turn| cubie * turn.cubie())
    }
}
